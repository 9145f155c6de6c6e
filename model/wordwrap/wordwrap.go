// Package wordwrap breaks text into lines, for paper and screen alike. The
// caller says how wide a text is, in whatever unit it lays out.
package wordwrap

import (
	"sort"
	"strings"
)

// Wrapper breaks text at spaces, and anywhere in a word that is wider than a line.
type Wrapper[W float32 | float64] struct {
	// Measure gives the width of a text. It is called word by word, so a cache behind it pays off.
	Measure func(text string) W
	// BreakAfter lists ASCII characters, such as "-", after which a word may be broken too.
	BreakAfter string
}

// Lines breaks text into lines of at most the given width. Its own line breaks stay.
func (w Wrapper[W]) Lines(text string, width W) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for more := true; more; more = rest != "" {
			var line string
			line, rest = w.Cut(rest, width)
			lines = append(lines, line)
		}
	}
	return lines
}

// Cut splits off the first line of a text that has no line breaks.
func (w Wrapper[W]) Cut(text string, width W) (line, rest string) {
	var used W
	for start := 0; start < len(text); {
		end := w.nextBreak(text, start)
		if used += w.Measure(text[start:end]); used > width {
			if start == 0 {
				start = len(w.Prefix(text[:end], width))
			}
			return strings.TrimRight(text[:start], " "), strings.TrimLeft(text[start:], " ")
		}
		start = end
	}
	return text, ""
}

// Prefix is the longest start of text that fits the width, but one letter at least.
func (w Wrapper[W]) Prefix(text string, width W) string {
	var starts []int
	for i := range text {
		starts = append(starts, i)
	}
	starts = append(starts, len(text))
	n := sort.Search(len(starts)-1, func(n int) bool { return w.Measure(text[:starts[n+1]]) > width })
	return text[:starts[min(max(n, 1), len(starts)-1)]]
}

// nextBreak finds the first place after start where a line may end. A sign
// that begins a word, as in "-2", stays with it.
func (w Wrapper[W]) nextBreak(text string, start int) int {
	for i := start + 1; i < len(text); i++ {
		if text[i] == ' ' || i > 1 && text[i-2] != ' ' && strings.IndexByte(w.BreakAfter, text[i-1]) >= 0 {
			return i
		}
	}
	return len(text)
}
