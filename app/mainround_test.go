package app_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func mainRoundDesk(t *testing.T, stage tournament.Stage) (*app.Desk, *apptest.World) {
	t.Helper()
	world := apptest.NewWorld(t)
	e, err := demo.New(demo.Options{Players: 16, Stage: stage, Seed: 1, Day: world.Now()})
	if err != nil {
		t.Fatal(err)
	}
	return world.NewDesk(t, e), world
}

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestSelectionSurvivesARestartAndPointsOutALateLog(t *testing.T) {
	d, world := mainRoundDesk(t, tournament.Main)
	const round = knockout.QuarterFinal
	first, second := d.Event().Seeds[0], d.Event().Seeds[1]
	succeed(t, d.GiveSignal(round))
	world.Advance(10*time.Minute + 900*time.Millisecond)
	d = world.Reopen(t, d)
	succeed(t, d.HandInLog(round, first))
	world.Advance(12 * time.Second)
	succeed(t, d.HandInLog(round, second), d.TypeLineUp(round, first, []int{1, 2}))
	if err := d.HandInLog(round, first); !errors.Is(err, message.New("knockout.error.stamped")) {
		t.Errorf("a second stamp: %v", err)
	}
	lateness := func() []time.Duration {
		a, _ := d.Event().Bracket().Corner(round, first)
		b, _ := d.Event().Bracket().Corner(round, second)
		return []time.Duration{a.Late, b.Late}
	}
	if got := lateness(); !slices.Equal(got, []time.Duration{0, 12 * time.Second}) {
		t.Errorf("late by %v", got)
	}
	signal, running := d.Event().RunningSelection()
	if err := d.CorrectHandIn(round, second, signal.Deadline, " "); !running || !errors.Is(err, knockout.ErrNoReason) {
		t.Errorf("running %t; without a reason: %v", running, err)
	}
	succeed(t, d.CorrectHandIn(round, second, signal.Deadline, "stood in the queue"))
	if got := lateness(); got[1] != 0 || d.Event().Bracket().LineUpsArePublic(round) {
		t.Errorf("late by %v, or line-ups public with six logs out", got)
	}
}

func TestACorrectionShowsItsConsequencesFirst(t *testing.T) {
	d, _ := mainRoundDesk(t, tournament.Finished)
	before := d.Event()
	bout := before.Bracket().Bouts[0]
	err := d.RecordKnockOut(knockout.Result{Bout: bout.ID, Report: bout.Result.Report, Winner: bout.Verdict.Winner.Other(), Reason: "sheets swapped"})
	var unconfirmed *app.UnconfirmedError
	if !errors.As(err, &unconfirmed) || d.Event() != before {
		t.Fatalf("got %v, want the consequences and no change", err)
	}
	if text := locale.For(locale.English).Error(err); !strings.Contains(text, "Semi-final 1: this result is discarded") {
		t.Error(text)
	}
	succeed(t, unconfirmed.Confirm())
	semi, _ := d.Event().Bracket().Bout(bout.ID.Next())
	if semi.HasResult || semi.Corners[0].ID != bout.Loser().ID || !semi.Corners[1].Log.Typed {
		t.Errorf("the semi-final is %+v", semi)
	}
}

func TestPoolsFollowTheRoundBeforeAndKeepPickedNumbers(t *testing.T) {
	d, _ := mainRoundDesk(t, tournament.Main)
	pool := d.Event().Bracket().Plan(knockout.QuarterFinal).Pool
	size := func(round knockout.Round) int { return len(d.Event().Bracket().Plan(round).Pool) }
	succeed(t, d.FollowEarlierPool(knockout.Final), d.SetMainPool(knockout.SemiFinal, pool[:5]), d.SetMainPool(knockout.QuarterFinal, pool[:7]))
	if size(knockout.QuarterFinal) != 7 || size(knockout.SemiFinal) != 5 || size(knockout.Final) != 5 {
		t.Error("the final should follow the semi-finals, which have their own pool")
	}
	succeed(t, d.TypeLineUp(knockout.QuarterFinal, d.Event().Seeds[0], []int{2, 3}), d.SetMainPool(knockout.QuarterFinal, pool))
	if err := d.SetMainPool(knockout.QuarterFinal, pool[1:]); !errors.Is(err, message.New("knockout.error.unit-picked")) {
		t.Errorf("renumbering picked units: %v", err)
	}
	if err := d.SetSpecs(knockout.Final, knockout.Specs{MaxBV: 10}); !errors.Is(err, message.New("knockout.error.no-line-up")) {
		t.Errorf("impossible specifications: %v", err)
	}
}

func TestCarriedLineUpsNeedNoSecondSelection(t *testing.T) {
	d, _ := mainRoundDesk(t, tournament.Main)
	settings := d.Event().Settings
	settings.CarryLineUps = true
	succeed(t, d.ChangeSettings(settings))
	for _, bout := range d.Event().Bracket().BoutsOf(knockout.QuarterFinal) {
		succeed(t, d.TypeLineUp(bout.ID.Round, bout.Corners[0].ID, []int{1, 2}), d.RecordKnockOut(knockout.Result{Bout: bout.ID, Winner: knockout.A}))
	}
	semi := d.Event().Bracket().BoutsOf(knockout.SemiFinal)[0]
	if err := d.GiveSignal(knockout.SemiFinal); !semi.HasForces() || !errors.Is(err, message.New("knockout.error.nobody-chooses")) {
		t.Errorf("forces carried over: %t; signal: %v", semi.HasForces(), err)
	}
}

func TestTheDemoPlaysEveryKindOfVerdict(t *testing.T) {
	d, _ := mainRoundDesk(t, tournament.Finished)
	kinds := map[knockout.Basis]bool{}
	for _, bout := range d.Event().Bracket().Bouts {
		kinds[bout.Verdict.Basis] = true
	}
	if _, crowned := d.Event().Bracket().Champion(); !crowned || len(kinds) < 4 {
		t.Errorf("champion: %t, verdicts: %v", crowned, kinds)
	}
}
