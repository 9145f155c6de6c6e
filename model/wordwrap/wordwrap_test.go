package wordwrap

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func letters(text string) float64 { return float64(utf8.RuneCountInString(text)) }

func TestLines(t *testing.T) {
	for _, c := range []struct {
		text, breakAfter string
		width            float64
		want             string
	}{
		{"", "", 5, ""},
		{"one two three", "", 7, "one two|three"},
		{"one   two", "", 4, "one|two"},
		{"one\n\ntwo", "", 20, "one||two"},
		{"a Übergröße", "", 4, "a|Über|größ|e"},
		{"ab", "", 0, "a|b"},
		{"a\xffb", "", 2, "a\xff|b"},
		{"my line-up", "", 8, "my|line-up"},
		{"my line-up", "-/", 8, "my line-|up"},
		{"heat -20", "-/", 6, "heat|-20"},
	} {
		w := Wrapper[float64]{Measure: letters, BreakAfter: c.breakAfter}
		if got := strings.Join(w.Lines(c.text, c.width), "|"); got != c.want {
			t.Errorf("%q in %v: got %q, want %q", c.text, c.width, got, c.want)
		}
	}
}
