package store_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/forces"
	"boutdesk/app/printjob"
	"boutdesk/app/store"
	"boutdesk/assets/armoury"
	"boutdesk/model/folder"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/printing"
)

// writeForcesSample stores an event in which players bring forces, with every kind of their sheets printed.
func writeForcesSample(t *testing.T) {
	t.Helper()
	e := apptest.PackEvent(t, "twenty-points", 0, func(s *rules.Settings) { apptest.FieldAtMost(2)(s); s.Own.Force.FreshSheets = true })
	d := apptest.NewDesk(t, e)
	printAll := func(ids ...string) {
		for _, id := range ids {
			must(t, printjob.SavePDF(t.Context(), d, apptest.PlanOf(t, d, id, printing.Selection{}), filepath.Join(t.TempDir(), id+".pdf"), nil))
		}
	}
	known, err := forces.NewCatalogue(nil, d.Home().Library())
	must(t, errors.Join(err, apptest.Register(d, "Ames"), apptest.Register(d, "Bell")))
	for id, text := range []string{"Siskin SSK-1A 3/4 800 BV\n2x Dunlni DNL-2C", "Polecat PLC-3S\nHedgerow Battle Tank 4/4\nZzyzx ZZ-9 4/5"} {
		list := forces.Pasted(d.Event(), text, known)
		list.Player = roster.ID(id + 1)
		must(t, forces.Take(d, []forces.Arrival{list}, ""))
	}
	line, ames := d.Event().Forces.Of(1).Open[0], tournament.Appearance{Game: tournament.Game{Bout: 1}, Player: 1}
	dunlin, err := known.Unit(known.Candidates(line)[0])
	must(t, errors.Join(err, forces.Editor{Desk: d, Player: 1}.Choose(line, dunlin)))
	printAll("record-sheets")
	must(t, errors.Join(d.Draw(tournament.Draw{Method: tournament.InOrder}), forces.SetLineUp(d, ames, []int{1, 3}),
		forces.SetCasualties(d, tournament.Casualties{Appearance: ames, Destroyed: []int{1}, Crippled: []int{3}})))
	printAll("tournament-sheets", "covers", "result-slips", "line-up-logs")
	must(t, d.Close())
	pack(t, d.Path(), samplePath(store.Format, "-forces.boutdesk.gz"))
}

func TestASampleWithForcesOpensAndItsSheetsStayGood(t *testing.T) {
	if *writeSample {
		writeForcesSample(t)
	}
	path, options := unpack(t, samplePath(2, "-forces.boutdesk.gz")), apptest.NewWorld(t).Options()
	_, err := app.Check(path, options)
	must(t, err)
	e, table := apptest.Open(t, path, options).Event(), armoury.Table()
	ames := tournament.Appearance{Game: tournament.Game{Bout: 1}, Player: 1}
	lost, _ := playerforce.CasualtiesOf(e, ames)
	got := fmt.Sprint(playerforce.Judge(e, 1, table).BV(), " ", playerforce.Judge(e, 2, table).State(), " ",
		playerforce.EnemyBV(e.Settings.Own.Scores[0], playerforce.Fielded(e, ames, table).Units, lost), " ", len(e.Forces.Choices))
	if want := "2470 unresolved 1235 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if outdated, unprinted := folder.OutdatedSheets(e), folder.UnprintedSheets(e, folder.Statuses(e)); len(outdated)+len(unprinted) > 0 {
		t.Errorf("%v are outdated, and %v were never printed", outdated, unprinted)
	}
}
