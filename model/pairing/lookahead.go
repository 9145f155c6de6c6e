package pairing

import (
	"cmp"
	"slices"

	"boutdesk/model/xslices"
)

// smallField is the largest field in which one bout can force a rematch on a
// later one. In six bouts, each of twelve players has enough opponents left.
const smallField = 10

// SwissAhead is Swiss for a bout that so many more will follow. In a small field
// the closest pairing can leave no way to pair those without a rematch or a
// second bye; it then gives way to the closest one that does.
func SwissAhead(field []Entrant, later int) []Pair {
	closest := Swiss(field)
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
