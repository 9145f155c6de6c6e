package library

import (
	"slices"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/roster"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Card is what a list shows of a unit: all but its sections and equipment.
type Card struct {
	unit.Unit
	BuiltIn bool `json:"-"`

	key, sortName string
	text          roster.Text
	// names are the ways to write the unit's name whole, and designs those without the model.
	names, designs []string
	model          string
}

// Key tells units apart. Spaces, case and punctuation in a name do not count,
// but a 'Mech and a vehicle may share one.
func Key(u unit.Unit) string {
	names := []string{nameKey(u.Chassis), nameKey(u.ClanName)}
	slices.Sort(names) // a Clan design's two names come in either order
	return strings.Join(append(names, nameKey(u.Model), string(u.Type)), "|")
}

// nameKey keeps the plus sign, which tells some variants apart.
func nameKey(name string) string { return equipment.Normalize(strings.ReplaceAll(name, "+", "plus")) }

func cardOf(u unit.Unit) Card {
	u.Sections, u.Equipment, u.Bays, u.Build, u.HeatSinks = nil, nil, nil, unit.Build{}, unit.HeatSinks{}
	return Card{Unit: u}
}

func (c Card) indexed() Card {
	c.key, c.sortName = Key(c.Unit), roster.Fold(c.Name())
	c.text = roster.NewText(c.Name(), equipment.Normalize(c.Chassis), c.SecondName(), equipment.Normalize(c.SecondName()), equipment.Normalize(c.Model))
	chassis, clan := nameKey(c.Chassis), nameKey(c.SecondName())
	c.model, c.designs = nameKey(c.Model), []string{chassis}
	if clan != "" {
		c.designs = append(c.designs, clan, chassis+clan, clan+chassis)
	}
	c.names = xslices.Map(c.designs, func(design string) string { return design + c.model })
	return c
}

// Key finds the card's unit in the library.
func (c *Card) Key() string { return c.key }

// SortName orders cards by name as a reader expects it.
func (c *Card) SortName() string { return c.sortName }

// Span is a range of figures. An end of 0 is open.
type Span struct{ From, To int }

func (s Span) holds(n int) bool { return n >= s.From && (s.To == 0 || n <= s.To) }

// Query chooses cards. The zero value allows all.
type Query struct {
	Text string
	// Types, Tech and Rules allow everything while they are empty.
	Types          []unit.Type
	Tech           []unit.TechBase
	Rules          []unit.RulesLevel
	Tons, BV, Year Span
}

// Find returns the cards that the query allows, the closest match first.
func (q Query) Find(cards []Card) []*Card {
	typed := newSearch(q.Text)
	var found [noMatch + 1][]*Card
	for i := range cards {
		if c := &cards[i]; q.admits(c) {
			rank := typed.rank(c)
			found[rank] = append(found[rank], c)
		}
	}
	return slices.Concat(found[:noMatch]...)
}

// match is how well a card fits what was typed. Less is better.
type match int

const (
	wholeName  match = iota // "Mad Cat Prime", which is not the Mad Cat Mk IV Prime
	wholePart               // "PXH-1" or "Mad Cat"
	wholeModel              // "phoenix PXH-1"
	wordStarts
	anywhere
	noMatch
)

// search is typed text, made ready for comparing with many cards.
type search struct {
	words roster.Query
	// whole and parts are the text and its words as name keys.
	whole string
	parts []string
}

func newSearch(text string) search {
	return search{roster.NewQuery(text), nameKey(text), xslices.Map(strings.Fields(text), nameKey)}
}

func (s search) rank(c *Card) match {
	switch {
	case s.whole != "" && slices.Contains(c.names, s.whole):
		return wholeName
	case s.whole != "" && (c.model == s.whole || slices.Contains(c.designs, s.whole)):
		return wholePart
	case !s.words.Matches(c.text):
		return noMatch
	case c.model != "" && slices.Contains(s.parts, c.model):
		return wholeModel
	case s.words.Begins(c.text):
		return wordStarts
	}
	return anywhere
}

func (q Query) admits(c *Card) bool {
	return allows(q.Types, c.Type) && allows(q.Tech, c.Tech) && allows(q.Rules, c.Rules) && q.Tons.holds(c.Tons) && q.BV.holds(c.BV.Value()) &&
		(q.Year == Span{} || c.Year > 0 && q.Year.holds(c.Year))
}

func allows[T comparable](allowed []T, value T) bool {
	return len(allowed) == 0 || slices.Contains(allowed, value)
}
