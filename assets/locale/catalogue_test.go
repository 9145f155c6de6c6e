package locale

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"boutdesk/assets"
)

// forms is a translation: a string, or a table with "one" and "other".
type forms struct{ one, other string }

func (f *forms) UnmarshalTOML(value any) error {
	if table, ok := value.(map[string]any); ok {
		f.one, _ = table["one"].(string)
		f.other, _ = table["other"].(string)
	} else {
		f.other, _ = value.(string)
		f.one = f.other
	}
	if f.one == "" || f.other == "" {
		return fmt.Errorf("want a text, or a table with one and other, got %v", value)
	}
	return nil
}

// catalogue reads the files more strictly than load: it panics on an empty text or a repeated key.
func catalogue(l Language) map[string]forms {
	all := map[string]forms{}
	for _, file := range files(l) {
		var texts map[string]forms
		if _, err := toml.DecodeFS(assets.Translations, file, &texts); err != nil {
			panic(fmt.Errorf("%s: %w", file, err))
		}
		for key, text := range texts {
			if _, twice := all[key]; twice {
				panic(fmt.Errorf("%s: %q is already translated in another file", file, key))
			}
			all[key] = text
		}
	}
	return all
}

func TestEveryTextIsLoadedForOneAndMany(t *testing.T) {
	for _, l := range Languages() {
		for key, want := range catalogue(l) {
			for count, form := range map[int]string{1: want.one, 2: want.other} {
				got, err := For(l).localizer.Localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: count, TemplateData: map[string]string{}})
				if start, _, _ := strings.Cut(form, "{{"); err != nil || !strings.HasPrefix(got, start) {
					t.Errorf("%s in %s for %d: %q, %v", key, l, count, got, err)
				}
			}
		}
	}
}
