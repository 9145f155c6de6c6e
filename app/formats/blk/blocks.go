package blk

import (
	"cmp"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// file holds the blocks by their normalized tags, and the design that is read from them.
type file struct {
	*design.Design
	blocks map[string]block
	// tags are in the order of the file.
	tags []string
	// truncated is set if the last block is never closed.
	truncated error
}

// block is at line 0 if the file lacks it.
type block struct {
	tag    string
	line   int
	values []string
}

func scan(text string) *file {
	f := &file{Design: design.New(), blocks: map[string]block{}}
	var open *block
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		tag, closing, isTag := tagOf(line)
		switch {
		case line == "" || line[0] == '#':
		case open == nil && isTag && !closing:
			open = &block{tag: tag, line: number}
		case open != nil && closing && equipment.Normalize(tag) == equipment.Normalize(open.tag):
			f.keep(open)
			open = nil
		case open != nil && isTag && !closing && len(tag) > longestProseTag:
			f.keep(open) // its closing tag was forgotten
			open = &block{tag: tag, line: number}
		case open == nil && line[0] == '<' && !strings.Contains(line, ">") && strings.HasSuffix(text, line):
			open = &block{tag: line[1:], line: number} // the file ends within a tag
		case open != nil && !isTag:
			open.values = append(open.values, line)
		}
	}
	if open != nil {
		f.truncated = design.AtLine(open.line, message.New("unitfile.unclosed", "Tag", open.tag))
	}
	return f
}

// Prose may hold HTML such as "<p>" on a line of its own.
const longestProseTag = 2

// keep stores a block. Of two with one tag, the first counts.
func (f *file) keep(b *block) {
	if key := equipment.Normalize(b.tag); f.blocks[key].line == 0 {
		f.blocks[key], f.tags = *b, append(f.tags, key)
	}
}

func tagOf(line string) (tag string, closing, ok bool) {
	const longestTag = 48
	if len(line) < 3 || len(line) > longestTag || line[0] != '<' || strings.IndexByte(line, '>') != len(line)-1 {
		return "", false, false
	}
	tag, closing = strings.CutPrefix(line[1:len(line)-1], "/")
	return tag, closing, true
}

// text is a block's first value, or "" if there is none.
func (f *file) text(key string) string { return cmp.Or(f.blocks[key].values...) }

// numbers reads a block of whole numbers that must be there.
func (f *file) numbers(tag string) []int {
	b := f.blocks[equipment.Normalize(tag)]
	if b.values == nil {
		f.Fail(design.Missing("<" + tag + ">"))
		return []int{0}
	}
	return xslices.Map(b.values, func(value string) int { return f.Number(b.line+1, "<"+b.tag+">", value) })
}

// optional reads a number, which is 0 if it is absent.
func (f *file) optional(key string) int {
	if f.text(key) == "" {
		return 0
	}
	return f.numbers(key)[0]
}
