// Package pairing decides who meets whom, on which side and at which table.
// It knows players only by their index in a list.
package pairing

import (
	"cmp"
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
	// ByeOrder gives the bye to the lowest that brings no repeat. If it is zero for all, the points decide.
	ByeOrder int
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

// costOf weighs, in this order, repeats, the order for the bye, distance, and meetings of club mates.
// A negative distance marks a pair that costs nothing, club mates or not.
func costOf(field []Entrant, distance func(a, b int) int) func(a, b int) int64 {
	n := len(field) + len(field)%2
	farthest, lastInOrder := 0, 0
	for a := range field {
		lastInOrder = max(lastInOrder, field[a].ByeOrder)
		for b := a + 1; b < n; b++ {
			farthest = max(farthest, distance(a, playerAt(b, field)))
		}
	}
	// Each weight is larger than the sum of all lower criteria, so that they only break ties.
	perDistance := int64(n)
	perByeOrder := perDistance * int64(n) * int64(farthest+1)
	perRepeat := perByeOrder * int64(lastInOrder+1)
	return func(a, b int) int64 {
		cost := perRepeat * int64(count(field[a].Met, b))
		d := distance(a, b)
		if d < 0 {
			return cost
		}
		if b == Bye {
			cost += perByeOrder * int64(field[a].ByeOrder)
		} else if field[a].Club != "" && field[a].Club == field[b].Club {
			cost++
		}
		return cost + perDistance*int64(d)
	}
}

func count(list []int, value int) int {
	return xslices.Count(list, func(v int) bool { return v == value })
}

// smallField is the largest field that is searched ahead. A larger one always has
// enough opponents left while there are at most half as many bouts as players.
const smallField = 10

// SwissAhead is Swiss for a bout that so many more will follow. In a small field
// the closest pairing can leave no way to pair those without a rematch or a
// second bye; it then gives way to the closest one that does.
func SwissAhead(field []Entrant, later int) []Pair {
	closest := Swiss(field)
	for _, e := range field { // with more bouts than opponents, the repeats are to come last
		later = max(0, min(later, len(field)+len(field)%2-2-opponentsMet(e)))
	}
	if len(field) > smallField || canPairWithoutRepeat(after(field, closest), later) {
		return closest
	}
	cost := costOf(field, pointsApart(field))
	total := func(pairs []Pair) int64 { return xslices.Sum(pairs, func(p Pair) int64 { return cost(p.A, p.B) }) }
	choices := pairingsWithoutRepeat(field)
	slices.SortStableFunc(choices, func(a, b []Pair) int { return cmp.Compare(total(a), total(b)) })
	for _, pairs := range choices {
		if canPairWithoutRepeat(after(field, pairs), later) {
			return pairs
		}
	}
	return closest
}

// canPairWithoutRepeat reports whether so many bouts can be paired without any repeat.
func canPairWithoutRepeat(field []Entrant, bouts int) bool {
	if bouts == 0 {
		return true
	}
	opponents := len(field) + len(field)%2 - 1
	if slices.ContainsFunc(field, func(e Entrant) bool { return opponents-opponentsMet(e) < bouts }) {
		return false
	}
	return slices.ContainsFunc(pairingsWithoutRepeat(field), func(pairs []Pair) bool { return canPairWithoutRepeat(after(field, pairs), bouts-1) })
}

// opponentsMet counts the different opponents that a player has had, a bye as one.
func opponentsMet(e Entrant) int { return len(slices.Compact(slices.Sorted(slices.Values(e.Met)))) }

// pairingsWithoutRepeat lists every way to pair the field without a repeat.
func pairingsWithoutRepeat(field []Entrant) (bouts [][]Pair) {
	var extend func(waiting []int, pairs []Pair)
	extend = func(waiting []int, pairs []Pair) {
		if len(waiting) == 0 {
			bouts = append(bouts, slices.Clone(pairs))
			return
		}
		for i, b := range waiting[1:] {
			if a := waiting[0]; !slices.Contains(field[a].Met, b) {
				extend(slices.Concat(waiting[1:i+1], waiting[i+2:]), append(pairs, Pair{A: a, B: b}))
			}
		}
	}
	everybody := make([]int, len(field)+len(field)%2)
	for vertex := range everybody {
		everybody[vertex] = playerAt(vertex, field)
	}
	extend(everybody, nil)
	return bouts
}

// after returns the field once these pairs have met.
func after(field []Entrant, pairs []Pair) []Entrant {
	next := slices.Clone(field)
	for _, p := range pairs {
		next[p.A].Met = append(slices.Clip(next[p.A].Met), p.B)
		if p.B != Bye {
			next[p.B].Met = append(slices.Clip(next[p.B].Met), p.A)
		}
	}
	return next
}
