package apptest

import (
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// GiveForces gives every player so many of the built-in units, each starting with another one. Every first unit has a better crew.
func GiveForces(tb testing.TB, e *tournament.Event, size int) {
	tb.Helper()
	stock := unitfile.BuiltIn()
	for n, p := range e.Players {
		var list force.List
		for i := range size {
			list.Members = append(list.Members, force.Member{Entry: unit.NewEntry(stock[(n+5*i)%len(stock)])})
		}
		list.Members[0].Crew = unit.Crew{Name: "Captain " + p.LastName, Gunnery: 3, Piloting: 4}
		if _, err := playerforce.Set(e, p.ID, list, armoury.Table()); err != nil {
			tb.Fatal(err)
		}
	}
}

// FieldAtMost has players pick up to so many units of their roster for each bout.
func FieldAtMost(units int) func(*rules.Settings) {
	return func(s *rules.Settings) {
		s.Own.Force.Rules = []forcerule.Rule{{ID: "fielded", Kind: forcerule.Count, On: forcerule.Fielded, Range: forcerule.Range{Max: &units}}}
	}
}
