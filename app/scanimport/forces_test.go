package scanimport_test

import (
	"slices"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/scanimport"
	"boutdesk/assets/armoury"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
)

func forcesDesk(t *testing.T) *app.Desk {
	e := apptest.PackEvent(t, "twenty-points", 4, apptest.FieldAtMost(2))
	apptest.GiveForces(t, e, 3)
	return apptest.NewDesk(t, e)
}

func inBoutOne(e *tournament.Event, n roster.Number) tournament.Appearance {
	return tournament.Appearance{Player: numbered(e, n), Game: tournament.Game{Bout: 1}}
}

func TestALogOfAPlayersOwnForce(t *testing.T) {
	t.Parallel()
	d := forcesDesk(t)
	log := func(player int) *paper {
		return firstPage(t, d.Event(), "line-up-logs", printing.Selection{Players: printing.Numbers{player}}).cross(0, "unit", 1, "unit", 3)
	}
	later := log(3).scan()
	wantRows(t, importFiles(t, d, log(1).scan(), log(2).cross(0, "unit", 2).scan()), "entered review:illegal")
	if got := playerforce.Fielded(d.Event(), inBoutOne(d.Event(), 1), armoury.Table()).Numbers(); !slices.Equal(got, []int{1, 3}) {
		t.Errorf("fielded: %v", got)
	}
	if missing := xslices.Filter(scanimport.Missing(d.Event()), func(m message.Message) bool { return m.Key == "scan.subject.log" }); len(missing) != 2 {
		t.Errorf("missing: %v", missing)
	}
	must(t, d.Do(func(e *tournament.Event) (app.Action, error) {
		apptest.GiveForces(t, e, 4)
		return app.Action{Kind: "lists", What: message.Plain("lists")}, nil
	}))
	wantRows(t, importFiles(t, d, later), "review:outdated")
}

func TestTheEnemyUnitsOnASlipAddUpToItsScore(t *testing.T) {
	t.Parallel()
	d := forcesDesk(t)
	e := d.Event()
	bv := func(n roster.Number, unit int) int {
		return playerforce.Fielded(e, inBoutOne(e, n), armoury.Table()).Units[unit-1].Adjusted
	}
	// The form map gives each player of a slip a line, with the units that they fought.
	slips := firstPage(t, e, "result-slips", printing.Selection{}).
		cross(0, "destroyed", 2, "crippled", 3).cross(1, "destroyed", 1).cross(0, "bv_against", bv(1, 1)).
		cross(2, "destroyed", 1, "bv", bv(4, 1)+10, "bv_against", 0)
	wantRows(t, importFiles(t, d, slips.scan()), "entered review:other-sum")
	wantLine(t, d, 1, 1, bv(2, 2)+bv(2, 3)/2, bv(1, 1))
	if lost, _ := playerforce.CasualtiesOf(d.Event(), inBoutOne(e, 2)); !slices.Equal(lost.Destroyed, []int{2}) || !slices.Equal(lost.Crippled, []int{3}) {
		t.Errorf("the second player lost %+v", lost)
	}
}
