package tournament

import (
	"cmp"
	"slices"

	"boutdesk/model/force"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/unit"
)

// Forces is what is stored about the units that the players bring. Package playerforce works with it.
type Forces struct {
	// Lists is in the order of the players' IDs.
	Lists      []PlayerList `json:"lists,omitempty"`
	Choices    []UnitChoice `json:"choices,omitempty"`
	LineUps    []LineUp     `json:"line_ups,omitempty"`
	Casualties []Casualties `json:"casualties,omitempty"`
}

// PlayerList is one player's force.
type PlayerList struct {
	Player roster.ID `json:"player"`
	force.List
	// Source says where the list came from, such as a file's name.
	Source message.Message `json:"source,omitzero"`
	// Received has a hash of each list that was taken from the player, the latest last.
	Received []string `json:"received,omitempty"`
	// Language is the one in which the player was last answered.
	Language string `json:"language,omitempty"`
}

// UnitChoice is the unit that the desk chose for a name which fits several or none.
type UnitChoice struct {
	Name string `json:"name"`
	// Unit is its key in the library.
	Unit string `json:"unit"`
}

// Game is a preliminary bout or else a knock-out round.
type Game struct {
	Bout  int            `json:"bout,omitempty"`
	Round knockout.Round `json:"round,omitempty"`
}

// Message names the bout or the round.
func (g Game) Message() message.Message {
	if g.Round != 0 {
		return g.Round.Message()
	}
	return message.New("hall.period.bout", "Bout", g.Bout)
}

// Appearance is one player in one game.
type Appearance struct {
	Game
	Player roster.ID `json:"player"`
}

// LineUp is the part of a roster that a player fields in a game, by the units' numbers, legal or not.
type LineUp struct {
	Appearance
	Units []int `json:"units"`
}

// Casualties are the units that a player lost in a game, by their numbers.
type Casualties struct {
	Appearance
	Destroyed []int `json:"destroyed,omitempty"`
	Crippled  []int `json:"crippled,omitempty"`
}

// Of returns a player's list, which is empty until one is taken in.
func (f Forces) Of(id roster.ID) PlayerList {
	if i, found := f.find(id); found {
		return f.Lists[i]
	}
	return PlayerList{Player: id}
}

// Edit returns a player's list for changing, and adds it if there is none.
func (f *Forces) Edit(id roster.ID) *PlayerList {
	i, found := f.find(id)
	if !found {
		f.Lists = slices.Insert(f.Lists, i, PlayerList{Player: id})
	}
	return &f.Lists[i]
}

func (f Forces) find(id roster.ID) (int, bool) {
	return slices.BinarySearchFunc(f.Lists, id, func(l PlayerList, id roster.ID) int { return cmp.Compare(l.Player, id) })
}

func (f *Forces) forget(id roster.ID) {
	f.Lists = slices.DeleteFunc(f.Lists, func(l PlayerList) bool { return l.Player == id })
	f.LineUps = slices.DeleteFunc(f.LineUps, func(l LineUp) bool { return l.Player == id })
	f.Casualties = slices.DeleteFunc(f.Casualties, func(c Casualties) bool { return c.Player == id })
}

// AllEntries points to every unit in the event: those of the pools, and those that the players bring.
func AllEntries(e *Event) (entries []*unit.Entry) {
	add := func(pool []unit.Entry) {
		for i := range pool {
			entries = append(entries, &pool[i])
		}
	}
	for _, pool := range e.Pools {
		add(pool.A)
		add(pool.B)
	}
	for _, plan := range e.Main.Plans {
		add(plan.Pool)
	}
	for _, list := range e.Forces.Lists {
		for i := range list.Members {
			entries = append(entries, &list.Members[i].Entry)
		}
	}
	return entries
}

func (c *checker) forces() {
	var last roster.ID
	checkEach(c, "forces/lists", c.Forces.Lists, func(l PlayerList) bool {
		inOrder := l.Player > last
		last = l.Player
		return inOrder && c.players[l.Player] && l.Check() == nil &&
			!slices.ContainsFunc(l.Members, func(m force.Member) bool { return !validUnit(m.Unit) || !between(m.Network, 0, force.MaxUnits) }) &&
			!slices.ContainsFunc(l.Open, func(line force.OpenLine) bool { return !between(line.Count, 1, force.MaxUnits) })
	})
	valid := func(a Appearance, numbers []int) bool {
		isGame := a.Round == 0 && between(a.Bout, 1, rules.MaxBouts) || a.Bout == 0 && isRound(a.Round)
		sorted, size := slices.Sorted(slices.Values(numbers)), len(c.Forces.Of(a.Player).Members)
		return isGame && c.players[a.Player] && len(slices.Compact(sorted)) == len(numbers) &&
			!slices.ContainsFunc(numbers, func(n int) bool { return !between(n, 1, size) })
	}
	checkEach(c, "forces/line_ups", c.Forces.LineUps, func(l LineUp) bool { return valid(l.Appearance, l.Units) && c.once(l.Appearance) })
	checkEach(c, "forces/casualties", c.Forces.Casualties, func(lost Casualties) bool {
		return valid(lost.Appearance, slices.Concat(lost.Destroyed, lost.Crippled)) && c.once([1]Appearance{lost.Appearance})
	})
}
