package tournament

import (
	"cmp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// IsBye reports whether A has no opponent.
func (p Pairing) IsBye() bool { return p.B == 0 }

// Has reports whether a player is one of the two.
func (p Pairing) Has(id roster.ID) bool { return id != 0 && (p.A == id || p.B == id) }

// Opponent returns the other player, or zero for a bye.
func (p Pairing) Opponent(id roster.ID) roster.ID {
	if p.A == id {
		return p.B
	}
	return p.A
}

// Message says where the pairing is: "bout 2 table 5".
func (p Pairing) Message() message.Message {
	if p.IsBye() {
		return message.New("schedule.bye_in", "Bout", p.Bout)
	}
	return message.New("schedule.place", "Bout", p.Bout, "Table", p.Table)
}

// exchange puts each of two players where the other was.
func (p *Pairing) exchange(one, other roster.ID) {
	for _, seat := range []*roster.ID{&p.A, &p.B} {
		switch *seat {
		case one:
			*seat = other
		case other:
			*seat = one
		}
	}
}

// PairedBouts counts the bouts that have their pairings.
func (e *Event) PairedBouts() int {
	switch {
	case !e.Drawn():
		return 0
	case len(e.Pairings) == 0:
		return e.boutsFromDraw()
	default:
		return max(e.boutsFromDraw(), e.Pairings[len(e.Pairings)-1].Bout)
	}
}

// Bout lists the pairings of a bout by table, the bye last.
func (e *Event) Bout(bout int) []Pairing { return slices.Clone(e.bout(bout)) }

// bout is a window on e.Pairings, which is kept in order.
func (e *Event) bout(bout int) []Pairing {
	start := func(bout int) int {
		i, _ := slices.BinarySearchFunc(e.Pairings, bout, func(p Pairing, bout int) int { return cmp.Compare(p.Bout, bout) })
		return i
	}
	return e.Pairings[start(bout):start(bout+1)]
}

// PairingOf finds a player's pairing in a bout.
func (e *Event) PairingOf(bout int, id roster.ID) (Pairing, bool) {
	return xslices.Find(e.bout(bout), func(p Pairing) bool { return p.Has(id) })
}

func (e *Event) sortPairings() {
	// As an unsigned number, a bye's table 0 less one sorts last.
	slices.SortStableFunc(e.Pairings, func(a, b Pairing) int {
		return cmp.Or(cmp.Compare(a.Bout, b.Bout), cmp.Compare(uint(a.Table-1), uint(b.Table-1)))
	})
}

// Change is a seat in the schedule that is not what it was. Before or After is zero if there was or is none.
type Change struct {
	Player        roster.ID
	Bout          int
	Before, After Pairing
}

// ScheduleChanges lists whose opponent, side or table differs between two states of an event.
func ScheduleChanges(before, after *Event) []Change {
	var changes []Change
	for bout := 1; bout <= max(before.PairedBouts(), after.PairedBouts()); bout++ {
		was, is := seats(before.bout(bout)), seats(after.bout(bout))
		for _, p := range after.Players {
			if was[p.ID] != is[p.ID] {
				changes = append(changes, Change{p.ID, bout, was[p.ID], is[p.ID]})
			}
		}
	}
	return changes
}

func seats(pairings []Pairing) map[roster.ID]Pairing {
	byPlayer := make(map[roster.ID]Pairing, 2*len(pairings))
	for _, p := range pairings {
		byPlayer[p.A], byPlayer[p.B] = p, p
	}
	return byPlayer
}

// Quality counts what a schedule should have as little of as it can.
type Quality struct{ Rematches, SecondByes, ClubMates int }

// Quality measures the schedule.
func (e *Event) Quality() (q Quality) {
	clubs := make(map[roster.ID]string, len(e.Players))
	for _, p := range e.Players {
		clubs[p.ID] = p.ClubKey()
	}
	met := map[[2]roster.ID]bool{}
	for _, p := range e.Pairings {
		pair := [2]roster.ID{min(p.A, p.B), max(p.A, p.B)}
		if met[pair] && p.IsBye() {
			q.SecondByes++
		} else if met[pair] {
			q.Rematches++
		}
		if clubs[p.A] != "" && clubs[p.A] == clubs[p.B] {
			q.ClubMates++
		}
		met[pair] = true
	}
	return q
}

// IsPlayed reports whether both players are there for a pairing, so that their sheets should have a line for it.
func (e *Event) IsPlayed(p Pairing) bool {
	a, _ := e.Player(p.A)
	b, _ := e.Player(p.B)
	return !p.IsBye() && a.Attends(p.Bout) && b.Attends(p.Bout)
}
