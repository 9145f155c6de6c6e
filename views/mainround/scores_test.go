package mainround

import (
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/views/uitest"
)

func TestAPacksKnockOutGoesByScores(t *testing.T) {
	e := apptest.PackEvent(t, "swiss", 8, func(s *rules.Settings) { s.Bouts, s.Cut, s.Own.Outcome.KnockOutDraw = 1, 4, rules.DeskDecides })
	apptest.PlayBout(t, e, 1)
	if err := e.Close(); err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewDesk(t, e)
	d := uitest.Open(t, desk, locale.English, New)
	d.ExpectNo("Selection")
	d.Type("\n8\n14")
	d.Expect("wins by 14 to 8 in Victory points")
	d.Capture("scores")
	d.Type("\n\n9\n9\n")
	d.Expect("Choose who advances")
	d.Type("1\n")
	d.Capture("scored-bracket")
	bouts := desk.Event().Bracket().Bouts
	if bouts[0].Verdict.Winner != knockout.B || bouts[1].Verdict.Winner != knockout.A {
		t.Errorf("the verdicts are %+v and %+v:\n%s", bouts[0].Verdict, bouts[1].Verdict, d.Text())
	}
}

func TestAKnockOutBoutsUnitsAreTicked(t *testing.T) {
	e := apptest.PackEvent(t, "twenty-points", 4, func(s *rules.Settings) { s.Bouts, s.Cut, s.Own.Awards = 1, 2, nil })
	apptest.GiveForces(t, e, 3)
	apptest.PlayBout(t, e, 1)
	if err := e.Close(); err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewDesk(t, e)
	d := uitest.Open(t, desk, locale.English, New)
	d.Type("\n\t\n2\n\n0")
	d.Capture("scores-ticked")
	d.Type("\n")
	final := desk.Event().Bracket().Bouts[0]
	want := rules.NewTally(playerforce.Judge(e, final.Players()[1], armoury.Table()).Units[1].Adjusted, 0)
	if got := final.Result.Report.Scores; got == nil || *got != want {
		t.Errorf("the scores are %v, want %v", got, want)
	}
}
