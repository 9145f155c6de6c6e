package locale

import (
	"errors"
	"fmt"
	"testing"

	"boutdesk/model/message"
)

func TestSay(t *testing.T) {
	for _, c := range []struct {
		language Language
		message  message.Message
		want     string
	}{
		{German, message.New("plain", "Text", 6003), "6.003"},
		{English, message.New("plain", "Text", 6003), "6,003"},
		{English, message.New("plain", "Text", []int{7, 12, 30}), "7, 12, 30"},
		{English, message.Plain("{{.Text}} <no value> %d"), "{{.Text}} <no value> %d"},
		{English, message.Of(errors.New("from the system")), "from the system"},
		{German, message.Of(fmt.Errorf("wrapped: %w", message.Plain("innen"))), "innen"},
		{German, message.Message{}, ""},
		{German, message.New("no.such.key"), "no.such.key"},
	} {
		if got := For(c.language).Say(c.message); got != c.want {
			t.Errorf("%v in %s = %q, want %q", c.message, c.language, got, c.want)
		}
	}
}

func TestParse(t *testing.T) {
	for tag, want := range map[string]Language{"de_AT.UTF-8": German, "DE": German, "en-GB": English, "fr": English, "": English} {
		if got, _ := Parse(tag); got != want {
			t.Errorf("Parse(%q) = %s, want %s", tag, got, want)
		}
	}
}
