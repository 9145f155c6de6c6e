package localetest

import (
	"testing"

	"boutdesk/assets/locale"
)

func TestAnIncompleteTranslationPanics(t *testing.T) {
	for _, key := range []string{"no.such.key", "table.at_line"} {
		t.Run(key, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			locale.For(locale.German).T(key)
		})
	}
}
