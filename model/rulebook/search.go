package rulebook

import (
	"cmp"
	"slices"
	"sync"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// Translator puts a message into one language.
type Translator func(message.Source) string

// Index finds topics by words of any language that it was given.
type Index struct {
	languages []Translator
	topics    []Found
	// entries are translated at the first search, so that merely reading costs nothing.
	entries func() []entry
}

// Found is a topic with the title of its chapter.
type Found struct {
	Chapter message.Message
	Topic
}

type entry struct {
	Found
	title, whole roster.Text
}

// NewIndex prepares the chapters for searching.
func NewIndex(chapters []Chapter, languages ...Translator) *Index {
	x := &Index{languages: languages}
	for _, c := range chapters {
		for _, t := range c.Topics {
			x.topics = append(x.topics, Found{c.Title, t})
		}
	}
	x.entries = sync.OnceValue(func() (entries []entry) {
		for _, f := range x.topics {
			entries = append(entries, entry{f, x.text(f.Title), x.text(append(f.texts(), f.Chapter)...)})
		}
		return entries
	})
	return x
}

func (t Topic) texts() []message.Message {
	texts := slices.Concat([]message.Message{t.Title}, t.Grid.Head, t.Grid.Notes)
	for _, p := range t.Passages {
		texts = append(texts, p.Text)
	}
	for _, cell := range slices.Concat(t.Grid.Rows...) {
		texts = append(texts, cell.Text)
	}
	return texts
}

func (x *Index) text(messages ...message.Message) roster.Text {
	var parts []string
	for _, say := range x.languages {
		for _, m := range messages {
			parts = append(parts, say(m))
		}
	}
	return roster.NewText(parts...)
}

// Search returns the topics that hold every typed word, the likeliest first:
// by title before by text, and by the start of a word before by its middle.
// With nothing typed it returns all, in the book's order.
func (x *Index) Search(typed string) []Found {
	if roster.Fold(typed) == "" {
		return x.topics
	}
	query := roster.NewQuery(typed)
	matches := slices.DeleteFunc(slices.Clone(x.entries()), func(e entry) bool { return !query.Matches(e.whole) })
	rank := func(e entry) int {
		return slices.Index([]bool{query.Begins(e.title), query.Matches(e.title), query.Begins(e.whole), true}, true)
	}
	slices.SortStableFunc(matches, func(a, b entry) int { return cmp.Compare(rank(a), rank(b)) })
	return xslices.Map(matches, func(e entry) Found { return e.Found })
}

// Mentions reports whether these texts, such as a row of a table, hold every
// typed word in some language. It is false if no word was typed.
func (x *Index) Mentions(typed string, texts ...message.Message) bool {
	return roster.Fold(typed) != "" && roster.NewQuery(typed).Matches(x.text(texts...))
}
