package app_test

import (
	"slices"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/extras"
	"boutdesk/assets/armoury"
	"boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/model/hall/slide"
	"boutdesk/model/message"
	"boutdesk/model/progress"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/timetable"
	"boutdesk/model/tournament"
)

// packDesk has four players with numbers, for one Swiss bout on a ridge.
func packDesk(t *testing.T, cut int) *app.Desk {
	t.Helper()
	e := tournament.New("Cup", 1)
	e.Settings = rulestest.WithEveryKey()
	e.Settings.Bouts, e.Settings.Cut = 1, cut
	e.Settings.Own.Scenarios = []rules.Scenario{{Name: message.Text{EN: "Ridge"}, Minutes: 90}, {Minutes: 70}}
	d := apptest.NewDesk(t, e)
	for _, name := range []string{"Ames", "Bell", "Cole", "Dunn"} {
		must(t, apptest.Register(d, name))
	}
	must(t, d.Draw(tournament.Draw{Method: tournament.InOrder}))
	return d
}

func enterBoutOne(t *testing.T, d *app.Desk) {
	t.Helper()
	for _, p := range d.Event().Bout(1) {
		line := tournament.SheetLine{Bout: 1, Player: p.A, Tally: rules.NewTally(10+p.Table, 2)}
		must(t, d.RecordLines(line, line.Mirror(p.B)))
	}
}

func TestTheHallAndTheNextStepFollowAPackWithoutACut(t *testing.T) {
	d := packDesk(t, 0)
	want := func(step string, first, second slide.Slide) {
		t.Helper()
		timing := hall.TimingOf(d.Event())
		p, next := hall.ProgrammeFor(d.Event(), timing, timing.Read(d.Now())), progress.Next(d.Event(), armoury.Table())
		if p.First != first || p.Second != second || next.What.Key != step {
			t.Errorf("slides %q and %q at %s, want %q and %q at %s", p.First, p.Second, next.What.Key, first, second, step)
		}
	}
	want("step.slips", slide.Seating, slide.Automatic)
	if slides := hall.Slides(d.Event()); !slices.Equal(slides, []slide.Slide{slide.Automatic, slide.Clock, slide.Seating, slide.Standings, slide.Notice}) {
		t.Errorf("the slides are %q", slides)
	}
	if periods, length := hall.Periods(d.Event()), hall.TimingOf(d.Event()).Clock.Length; len(periods) != 2 || length != 90*time.Minute {
		t.Errorf("the periods are %v, and the first lasts %v", periods, length)
	}
	must(t, extras.SetTimetable(d, []timetable.Slot{{Day: 1, Start: 600, Bout: 1}}))
	want("step.slips", slide.Seating, slide.Timetable)
	enterBoutOne(t, d)
	want("step.close", slide.Standings, slide.Timetable)
	must(t, d.CloseRound())
	want("step.certificates", slide.Standings, slide.Automatic)
}

func TestAKnockOutWithoutPoolsHasNoSelectionAndTakesItsScenariosLength(t *testing.T) {
	d := packDesk(t, 3)
	enterBoutOne(t, d)
	must(t, d.CloseRound())
	timing, selection := hall.TimingOf(d.Event()), clock.Period{Kind: clock.SelectionPeriod}
	if timing.Period.Kind != clock.KnockOutPeriod || timing.Clock.Length != 70*time.Minute || slices.Contains(hall.Periods(d.Event()), selection) {
		t.Errorf("next is %+v", timing)
	}
	if next := progress.Next(d.Event(), armoury.Table()); next.Topic != progress.MainRound || next.What.Key != "knockout.step.results" {
		t.Errorf("the next step is %v", next)
	}
}

func TestRulesThatCannotBeRunChangeNothing(t *testing.T) {
	d := packDesk(t, 0)
	before, next := d.Event(), d.Event().Settings
	next.Own.Outcome.By = []rules.ScoreID{"tons"}
	if apptest.WantRefusal(t, d.ChangeSettings(next), "check.choice"); d.Event() != before {
		t.Error("the event has changed")
	}
}
