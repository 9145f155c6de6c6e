package bouts

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/uitest"
)

func withTons(s *rules.Settings) {
	s.Own.Scores = append(s.Own.Scores, rules.Score{ID: "tons", Against: "tons_against", Label: message.Text{EN: "Tons"}, Max: 400})
}

func TestASlipEntersAndCorrectsBothPlayers(t *testing.T) {
	desk := apptest.NewDesk(t, apptest.PackEvent(t, "swiss", 6, withTons))
	d := uitest.Open(t, desk, locale.English, New)
	expect := func(table int, state tournament.ResultState, figures ...int) {
		t.Helper()
		if r := desk.Event().Results()[table-1]; r.State != state || r.ScoreA.Tally != rules.NewTally(figures...) {
			t.Fatalf("table %d is %s with %v:\n%s", table, r.State, r.ScoreA, d.Text())
		}
	}
	d.Type("9\n")
	d.Expect("Bout 1 has no table 9")
	d.Type("2\n12\n155\n\n")
	d.Expect("Bout 1,")
	expect(2, tournament.Open)
	d.Type("21\n60\n")
	d.Expect("each figure runs from 0 to 20")
	expect(2, tournament.Open)
	d.Type("77")
	d.Press(fyne.KeyBackspace)
	d.Type("\n\n")
	expect(2, tournament.Confirmed, 12, 7, 155, 60)
	d.Capture("slip")
	d.ExpectFits()

	d.Type("2\n5\n\n")
	expect(2, tournament.Confirmed, 5, 7, 155, 60)
	d.Type("1\nf\n")
	expect(1, tournament.ByForfeit, 0, 12)
}

func TestASlipIsCheckedAgainstATournamentSheet(t *testing.T) {
	desk := apptest.NewDesk(t, apptest.PackEvent(t, "swiss", 6, nil))
	d := uitest.Open(t, desk, locale.English, New)
	first, _ := desk.Event().Player(desk.Event().Bout(1)[0].A)
	d.Press(fyne.KeyF2)
	d.Type(first.Number.String() + "\n15\t4\n\n")
	d.Press(fyne.KeyF3)
	d.Type("1\n15\n6\n")
	if r := desk.Event().Results()[0]; r.State != tournament.Disputed {
		t.Errorf("a slip of 15:6 against a sheet of 15:4 is %s", r.State)
	}
}

func TestAFolderOfFifteenBoutsAndFourScoresFits(t *testing.T) {
	desk := apptest.NewDesk(t, apptest.PackEvent(t, "round-robin", 16, func(s *rules.Settings) {
		for _, id := range []rules.ScoreID{"bv", "flags", "salvage"}[:rules.MaxScores-len(s.Own.Scores)] {
			s.Own.Scores = append(s.Own.Scores, rules.Score{ID: id, Against: id + "_against", Label: message.Text{EN: string(id)}, Max: rules.MaxScore})
		}
	}))
	d := uitest.Open(t, desk, locale.German, New)
	d.ExpectFits()
	d.Press(fyne.KeyF2)
	d.Type("1\n" + strings.Repeat("1\n2\n12345\n99999\n5\n6\n7\n8\n", 9))
	d.Expect("Gefecht 10")
	d.ExpectFits()
	d.Capture("long-folder")
	d.Type("\n")
	if got := len(desk.Event().Lines); got != 9 {
		t.Errorf("%d lines were saved:\n%s", got, d.Text())
	}
}

func TestACorrectionAfterClosingTakesBothLines(t *testing.T) {
	e := apptest.PackEvent(t, "swiss", 6, func(s *rules.Settings) { s.Bouts = 1 })
	apptest.PlayBout(t, e, 1)
	if err := e.Close(); err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewDesk(t, e)
	d := uitest.Open(t, desk, locale.English, New)
	first, _ := e.Player(e.Bout(1)[0].A)
	d.Press(fyne.KeyF2)
	d.Type(first.Number.String() + "\n1\n9\n")
	d.Expect("Correct the opponent's line too?", "it becomes 9:1")
	d.Type("\n")
	d.Expect("Who moves in the standings")
	d.Type("\n")
	if r := desk.Event().Results()[0]; r.State != tournament.Confirmed || r.ScoreB.Tally != rules.NewTally(9, 1) || !desk.Event().Closed() {
		t.Errorf("the result is %+v:\n%s", r, d.Text())
	}
}

func TestTheEnemysUnitsAreTickedAndAddedUp(t *testing.T) {
	e := apptest.PackEvent(t, "twenty-points", 4, nil)
	apptest.GiveForces(t, e, 4)
	desk, table := apptest.NewDesk(t, e), e.Bout(1)[0]
	d := uitest.Open(t, desk, locale.English, New)
	d.Type("1\n 133")
	d.Expect("What became of the units of " + e.Label(table.B))
	d.Capture("casualties")
	d.Type("\n 2444\n")
	d.Capture("casualties-slip")
	d.Type("\n")
	a, b := playerforce.Judge(e, table.A, armoury.Table()).Units, playerforce.Judge(e, table.B, armoury.Table()).Units
	if got, want := desk.Event().Results()[0].ScoreA.Tally, rules.NewTally(b[0].Adjusted+b[2].Adjusted/2, a[1].Adjusted); got != want {
		t.Errorf("the result is %v, want %v", got, want)
	}
	records := playerforce.UnitRecords(desk.Event(), armoury.Table())
	if r, _ := xslices.Find(records, func(r playerforce.UnitRecord) bool { return r.Name == b[0].Name() }); r.Fielded != 1 || r.Destroyed != 1 {
		t.Errorf("the record of the destroyed unit is %+v", r)
	}
}
