package library

import (
	"slices"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/roster"
	"boutdesk/model/unit"
)

// Card is what a list shows of a unit: all but its sections and equipment.
type Card struct {
	unit.Unit
	BuiltIn bool `json:"-"`

	key, sortName string
	text          roster.Text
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
	c.text = roster.NewText(c.Name(), equipment.Normalize(c.Chassis), equipment.Normalize(c.ClanName), equipment.Normalize(c.Model))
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
	Types    []unit.Type
	Tech     []unit.TechBase
	Rules    []unit.RulesLevel
	Tons, BV Span
}

// Find returns the cards that the query allows. Those in which the typed words begin a word come first.
func (q Query) Find(cards []Card) []*Card {
	typed := roster.NewQuery(q.Text)
	var beginning, others []*Card
	for i := range cards {
		c := &cards[i]
		switch {
		case !q.admits(c):
		case typed.Begins(c.text):
			beginning = append(beginning, c)
		case typed.Matches(c.text):
			others = append(others, c)
		}
	}
	return append(beginning, others...)
}

func (q Query) admits(c *Card) bool {
	return allows(q.Types, c.Type) && allows(q.Tech, c.Tech) && allows(q.Rules, c.Rules) && q.Tons.holds(c.Tons) && q.BV.holds(c.BV.Value())
}

func allows[T comparable](allowed []T, value T) bool {
	return len(allowed) == 0 || slices.Contains(allowed, value)
}
