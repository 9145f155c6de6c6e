package tournament

import (
	"slices"

	"boutdesk/model/roster"
)

// RulingsOn lists the rulings on a player, and those on an opponent that decided one of the player's bouts.
func (e *Event) RulingsOn(id roster.ID) []Ruling {
	results := ResultsOf(e.Results(), id)
	return slices.DeleteFunc(slices.Clone(e.Rulings), func(ruling Ruling) bool {
		decided := func(r Result) bool { return r.Ruling != nil && *r.Ruling == ruling }
		return ruling.Player != id && !slices.ContainsFunc(results, decided)
	})
}

// FightsOf lists a player's sword fights that count, and then those still owed.
func (s Standings) FightsOf(id roster.ID) []SwordFight {
	return slices.DeleteFunc(slices.Concat(s.Counted, s.Owed), func(f SwordFight) bool { return f.A != id && f.B != id })
}
