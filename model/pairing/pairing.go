// Package pairing decides who meets whom, on which side and at which table.
// It knows players only by their index in a list.
package pairing

import (
	"slices"

	"boutdesk/model/xslices"
)

// Bye stands for the missing opponent in an odd field.
const Bye = -1

// Pair is two players, with A on side A. A bye has B set to Bye, and no table.
type Pair struct {
	A, B  int
	Table int
}

// Entrant is what pairing one bout needs to know about a player.
type Entrant struct {
	Points int
	// Club is the same for club mates, and empty for a player without a club.
	Club string
	// Met lists the opponents of all other bouts, once per meeting; a bye is Bye.
	Met []int
}

// Swiss pairs one bout with as few rematches and second byes as can be, then
// the closest points, then club mates apart. A bye counts as the lowest points.
// Among equals it pairs from the top of the list.
func Swiss(field []Entrant) []Pair { return pairBy(field, pointsApart(field)) }

// pointsApart measures how unequal a pair is. A bye stands level with the lowest.
func pointsApart(field []Entrant) func(a, b int) int {
	lowest := slices.MinFunc(field, func(a, b Entrant) int { return a.Points - b.Points }).Points
	return func(a, b int) int {
		gap := field[a].Points - lowest
		if b != Bye {
			gap = field[a].Points - field[b].Points
		}
		// Squared, so that two small gaps are better than one large one.
		return gap * gap
	}
}

// Mend pairs a bout whose field has changed. It keeps as many of the former
// pairs as it can without adding a rematch or a second bye.
func Mend(field []Entrant, former []Pair) []Pair {
	opponent := make([]int, len(field))
	for i := range opponent {
		opponent[i] = i
	}
	for _, p := range former {
		opponent[p.A] = p.B
		if p.B != Bye {
			opponent[p.B] = p.A
		}
	}
	kept := func(a, b int) bool { return opponent[a] == b }
	// A rematch that is already there was unavoidable or the desk's own choice.
	adjusted := make([]Entrant, len(field))
	for a, e := range field {
		adjusted[a] = Entrant{Club: e.Club, Met: xslices.Filter(e.Met, func(b int) bool { return b == Bye || !kept(a, b) })}
	}
	return pairBy(adjusted, func(a, b int) int {
		if kept(a, b) {
			return -1
		}
		return 1
	})
}

// pairBy finds the pairs that cost least together.
func pairBy(field []Entrant, distance func(a, b int) int) []Pair {
	cost := costOf(field, distance)
	partner := cheapestMatching(len(field)+len(field)%2, func(a, vertex int) int64 { return cost(a, playerAt(vertex, field)) })
	var pairs []Pair
	for a, b := range partner {
		if a < b {
			pairs = append(pairs, Pair{A: a, B: playerAt(b, field)})
		}
	}
	return pairs
}

// playerAt gives the player at a vertex of the matching. An odd field has one more vertex, for the bye.
func playerAt(vertex int, field []Entrant) int {
	if vertex == len(field) {
		return Bye
	}
	return vertex
}

// costOf weighs repeats above distance, and that above meetings of club mates.
// A negative distance marks a pair that costs nothing, club mates or not.
func costOf(field []Entrant, distance func(a, b int) int) func(a, b int) int64 {
	n := len(field) + len(field)%2
	farthest := 0
	for a := range field {
		for b := a + 1; b < n; b++ {
			farthest = max(farthest, distance(a, playerAt(b, field)))
		}
	}
	// Each weight exceeds all that the lesser criteria can add up to.
	perDistance := int64(n)
	perRepeat := perDistance * int64(n) * int64(farthest+1)
	return func(a, b int) int64 {
		cost := perRepeat * int64(count(field[a].Met, b))
		d := distance(a, b)
		if d < 0 {
			return cost
		}
		if b != Bye && field[a].Club != "" && field[a].Club == field[b].Club {
			cost++
		}
		return cost + perDistance*int64(d)
	}
}

func count(list []int, value int) int {
	return xslices.Count(list, func(v int) bool { return v == value })
}
