// Package rulebook puts an event's rules into words. The handouts and the
// Rules screen both show these chapters, so neither can disagree with the
// other, or with the settings that the program runs by.
package rulebook

import (
	"iter"
	"slices"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/tournament"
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

	// reading is set for one of our defaults, which the organiser can reword. marked is set if it carries ReadingMark.
	reading string
	marked  bool
}

// ReadingMark follows a passage that is our reading of a point which the championship leaves open.
const ReadingMark = "°"

// HasReading reports whether any passage carries ReadingMark.
func (t Topic) HasReading() bool {
	return slices.ContainsFunc(t.Passages, func(p Passage) bool { return p.marked })
}

// ReadingNote explains ReadingMark.
func ReadingNote() message.Message { return message.New("rulebook.reading-note", "Mark", ReadingMark) }

// All returns every chapter, BattleTech first.
func All(e *tournament.Event) []Chapter {
	all := Handout(e)
	if e.Settings.FollowsTotalWarfare() {
		all = append(all, Tables(e.Settings))
	}
	for _, c := range Vehicles40k() {
		all = append(all, Chapter{message.New("rulebook.chapter.40k"), c.Topics})
	}
	return all
}

// Handout returns what the organisers have to say, if anything, and then the rules.
func Handout(e *tournament.Event) []Chapter {
	if own := organisers(e); len(own.Topics) > 0 {
		return append([]Chapter{own}, Rules(e.Settings)...)
	}
	return Rules(e.Settings)
}

// Rules returns the chapters of the tournament rules and the house rules, in the organiser's wording where there is one.
func Rules(s rules.Settings) []Chapter {
	chapters := ourWording(s)
	for _, p := range readingsIn(chapters) {
		if own := s.Texts.Reading(p.reading); !own.IsZero() {
			p.Text = own.Message()
		}
		if p.marked = s.IsChampionship(); p.marked {
			p.Text = message.New("rulebook.reading", "Text", p.Text, "Mark", ReadingMark)
		}
	}
	return chapters
}

func ourWording(s rules.Settings) []Chapter {
	if s.IsChampionship() {
		return []Chapter{preliminaryRound(s), mainRound(s), swordFight(s), houseRules(s)}
	}
	chapters := []Chapter{packBouts(s), packScoring(s)}
	if s.HasKnockOut() {
		chapters = append(chapters, packKnockOut(s))
	}
	if s.Own.RanksBy(rules.BySwordFight) {
		chapters = append(chapters, swordFight(s))
	}
	return append(chapters, houseRules(s))
}

// Reading is one of our defaults, which an organiser can put into their own words.
type Reading struct {
	ID          string
	Topic, Ours message.Message
}

// Readings lists those that an event's rules have.
func Readings(s rules.Settings) (readings []Reading) {
	for t, p := range readingsIn(ourWording(s)) {
		readings = append(readings, Reading{p.reading, t.Title, p.Text})
	}
	return readings
}

func readingsIn(chapters []Chapter) iter.Seq2[Topic, *Passage] {
	return func(yield func(Topic, *Passage) bool) {
		for _, c := range chapters {
			for _, t := range c.Topics {
				for i := range t.Passages {
					if t.Passages[i].reading != "" && !yield(t, &t.Passages[i]) {
						return
					}
				}
			}
		}
	}
}

func topic(id string, passages ...Passage) Topic {
	return Topic{ID: id, Title: message.New("rulebook.topic." + id), Passages: passages}
}

func (t *Topic) add(passages ...Passage) { t.Passages = append(t.Passages, passages...) }

// rule is something that the championship prescribes.
func rule(text message.Message) Passage { return Passage{Text: text} }

// reading is one of our defaults.
func reading(text message.Message) Passage {
	return Passage{Text: text, reading: strings.TrimPrefix(text.Key, "rulebook.")}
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
