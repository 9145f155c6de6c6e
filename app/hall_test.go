package app_test

import (
	"errors"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func hallDesk(t *testing.T, stage tournament.Stage) (*apptest.World, *app.Desk) {
	t.Helper()
	e, err := demo.New(demo.Options{Players: 8, Stage: stage, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	world := apptest.NewWorld(t)
	return world, world.NewDesk(t, e)
}

func wantClock(t *testing.T, d *app.Desk, kind clock.PeriodKind, phase clock.Phase, shown string, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
	timing := hall.TimingOf(d.Event())
	if r := timing.Read(d.Now()); timing.Period.Kind != kind || r.Phase != phase || clock.Format(r.Remaining) != shown {
		t.Fatalf("the clock times %v and reads %+v, want %s in phase %d at %s", timing.Period, r, kind, phase, shown)
	}
}

func TestTheClockRunsOnWhileTheEventIsClosed(t *testing.T) {
	world, d := hallDesk(t, tournament.Preliminary)
	wantClock(t, d, clock.BoutPeriod, clock.Running, "45:00", d.StartClock(hall.NextPeriod(d.Event()), 45*time.Minute))
	world.Advance(47 * time.Minute)
	d = world.Reopen(t, d)
	wantClock(t, d, clock.BoutPeriod, clock.Over, "+02:00")
	wantClock(t, d, clock.BoutPeriod, clock.Ready, "45:00", d.StopClock())
	wantClock(t, d, clock.BreakPeriod, clock.Running, "30:00", d.StartClock(clock.Period{Kind: clock.BreakPeriod}, 30*time.Minute))
	if next := hall.NextPeriod(d.Event()); next.Bout != 2 {
		t.Errorf("after the break comes %+v", next)
	}
}

func TestATrialOfTheClockSkipsNoBout(t *testing.T) {
	world, d := hallDesk(t, tournament.Preliminary)
	wantClock(t, d, clock.BoutPeriod, clock.Running, "45:00", d.StartClock(hall.NextPeriod(d.Event()), 45*time.Minute))
	world.Advance(2 * time.Minute)
	wantClock(t, d, clock.BoutPeriod, clock.Ready, "45:00", d.StopClock())
	if next := hall.NextPeriod(d.Event()); next.Bout != 1 {
		t.Errorf("after the trial comes %+v", next)
	}
}

func TestTheSignalTakesTheClockOverUntilAllLogsAreIn(t *testing.T) {
	world, d := hallDesk(t, tournament.Main)
	wantClock(t, d, clock.SelectionPeriod, clock.Ready, "10:00")
	wantClock(t, d, clock.BreakPeriod, clock.Running, "30:00", d.StartClock(clock.Period{Kind: clock.BreakPeriod}, 30*time.Minute))
	world.Advance(time.Minute)
	wantClock(t, d, clock.SelectionPeriod, clock.Running, "10:00", d.GiveSignal(knockout.QuarterFinal))
	if err := d.PauseClock(); !errors.Is(err, message.New("hall.selection_runs")) {
		t.Errorf("pausing the selection: %v", err)
	}
	world.Advance(9 * time.Minute)
	for _, id := range d.Event().Seeds {
		wantClock(t, d, clock.SelectionPeriod, clock.Warned, "01:00")
		if err := d.HandInLog(knockout.QuarterFinal, id); err != nil {
			t.Fatal(err)
		}
	}
	wantClock(t, d, clock.KnockOutPeriod, clock.Ready, "80:00")
}

func TestAClockThatTheEventHasMovedOnFromIsOver(t *testing.T) {
	_, d := hallDesk(t, tournament.Main)
	wantClock(t, d, clock.KnockOutPeriod, clock.Running, "80:00", d.StartClock(clock.Period{Kind: clock.KnockOutPeriod}, 80*time.Minute))
	e := *d.Event()
	e.Hall.StartedIn = knockout.Last16
	if timing := hall.TimingOf(&e); timing.Clock.IsStarted() {
		t.Errorf("the last round's clock still runs: %+v", timing)
	}
}
