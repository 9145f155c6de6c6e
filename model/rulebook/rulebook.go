// Package rulebook puts an event's rules into words. The handouts and the
// Rules screen both show these chapters, so neither can disagree with the
// other, or with the settings that the program runs by.
package rulebook

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
)

// Chapter is a run of topics.
type Chapter struct {
	Title  message.Message
	Topics []Topic
}

// Topic answers one question, in passages, in a table, or in both.
type Topic struct {
	ID       string
	Title    message.Message
	Passages []Passage
	// Grid follows the passages. It has no rows if the topic has no table.
	Grid tables.Grid
}

// Passage is a paragraph, or an item of a list.
type Passage struct {
	Text message.Message
	// Number is its place in a numbered list, from 1.
	Number int

	isReading bool
}

// ReadingMark follows a passage that is our reading of a point which the championship leaves open.
const ReadingMark = "°"

// HasReading reports whether any passage carries ReadingMark.
func (t Topic) HasReading() bool {
	return slices.ContainsFunc(t.Passages, func(p Passage) bool { return p.isReading })
}

// ReadingNote explains ReadingMark.
func ReadingNote() message.Message { return message.New("rulebook.reading-note", "Mark", ReadingMark) }

// All returns every chapter, BattleTech first.
func All(s rules.Settings) []Chapter {
	all := append(Rules(s), Tables(s))
	for _, c := range Vehicles40k() {
		all = append(all, Chapter{message.New("rulebook.chapter.40k"), c.Topics})
	}
	return all
}

// Rules returns the chapters of the tournament rules and the house rules.
func Rules(s rules.Settings) []Chapter {
	return []Chapter{preliminaryRound(s), mainRound(s), swordFight(s), houseRules(s)}
}

func topic(id string, passages ...Passage) Topic {
	return Topic{ID: id, Title: message.New("rulebook.topic." + id), Passages: passages}
}

func (t *Topic) add(passages ...Passage) { t.Passages = append(t.Passages, passages...) }

// rule is something that the championship prescribes.
func rule(text message.Message) Passage { return Passage{Text: text} }

// reading is one of our defaults.
func reading(text message.Message) Passage {
	return Passage{Text: message.New("rulebook.reading", "Text", text, "Mark", ReadingMark), isReading: true}
}

func numbered(texts ...message.Message) []Passage {
	passages := make([]Passage, len(texts))
	for i, text := range texts {
		passages[i] = Passage{Text: text, Number: i + 1}
	}
	return passages
}

func either(condition bool, yes, no message.Message) message.Message {
	if condition {
		return yes
	}
	return no
}

func figure(value any) tables.Cell { return tables.Cell{Text: message.New("plain", "Text", value)} }
