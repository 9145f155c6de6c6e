package playerforce

import (
	"fmt"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/force"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// CasualtiesOf returns what the desk ticked of a player's units in a game, which may be nothing.
func CasualtiesOf(e *tournament.Event, at tournament.Appearance) (lost tournament.Casualties, ticked bool) {
	lost, ticked = xslices.Find(e.Forces.Casualties, func(c tournament.Casualties) bool { return c.Appearance == at })
	lost.Appearance = at
	return lost, ticked
}

// SetCasualties stores which of a player's units were destroyed and which crippled.
func SetCasualties(e *tournament.Event, lost tournament.Casualties) error {
	if err := checkNumbers(e, lost.Appearance, slices.Concat(lost.Destroyed, lost.Crippled)); err != nil {
		return err
	}
	lost.Destroyed, lost.Crippled = slices.Sorted(slices.Values(lost.Destroyed)), slices.Sorted(slices.Values(lost.Crippled))
	e.Forces.Casualties = xslices.Put(e.Forces.Casualties, lost, func(c tournament.Casualties) bool { return c.Appearance == lost.Appearance })
	return nil
}

// CrippledWorth is what a crippled unit gives the opponent, rounded down.
func CrippledWorth(score rules.Score, u force.Unit) int { return u.Adjusted * score.Crippled / 100 }

// Worth is what a unit gives the opponent for what became of it.
func Worth(score rules.Score, u force.Unit, lost tournament.Casualties) int {
	switch {
	case slices.Contains(lost.Destroyed, u.Number):
		return u.Adjusted
	case slices.Contains(lost.Crippled, u.Number):
		return CrippledWorth(score, u)
	}
	return 0
}

// EnemyBV is the opponent's score from a player's casualties. It is capped, as a force may have been accepted above the limit.
func EnemyBV(score rules.Score, fielded []force.Unit, lost tournament.Casualties) int {
	return min(score.Max, xslices.Sum(fielded, func(u force.Unit) int { return Worth(score, u, lost) }))
}

// SlipsListUnits reports whether result slips have boxes for the units that were destroyed or crippled.
func SlipsListUnits(e *tournament.Event) bool {
	return e.Settings.HasForces() && len(e.Settings.FromEnemyBV()) > 0
}

// SlipUnits names a player's units as the opponent's column of a slip lists them, alike in every language.
// It has the whole roster, as slips are printed while line-ups are still secret.
func SlipUnits(e *tournament.Event, id roster.ID, table *equipment.Table) []string {
	if !SlipsListUnits(e) {
		return nil
	}
	return xslices.Map(Units(e, id, table), func(u force.Unit) string {
		return fmt.Sprintf("%d  %s · %d", u.Number, u.Name(), u.Adjusted)
	})
}
