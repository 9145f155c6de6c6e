package message_test

import (
	"errors"
	"fmt"
	"testing"

	"boutdesk/model/message"
)

func TestErrorsIsFindsAMessageAndItsCauses(t *testing.T) {
	errMissing := message.New("file.missing")
	missing := errMissing.With("Path", "cup.boutdesk")
	for name, c := range map[string]struct {
		err  error
		want bool
	}{
		"with placeholders": {missing, true},
		"quoted":            {message.New("import.refused", "Cause", missing), true},
		"quoted in a list":  {message.New("import.refused", "Causes", []error{missing}), true},
		"wrapped":           {fmt.Errorf("opening: %w", missing), true},
		"another message":   {message.New("file.exists", "Path", "cup.boutdesk"), false},
		"the key as text":   {message.Plain("file.missing"), false},
		"no error":          {nil, false},
	} {
		if got := errors.Is(c.err, errMissing); got != c.want {
			t.Errorf("%s: errors.Is = %v, want %v", name, got, c.want)
		}
	}
}

func TestWithLeavesItsReceiverAlone(t *testing.T) {
	base := message.New("key", "A", 1, "B", 2, "C", 3)
	first, _ := base.With("D", "first"), base.With("D", "second")
	if len(base.Args) != 3 || first.Args[3].Text != "first" {
		t.Errorf("base = %v, first = %v", base, first)
	}
}
