// Package hall decides what the players see and hear: the clock, and the slides on the projector.
package hall

import (
	"cmp"
	"time"

	"boutdesk/model/clock"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

// Periods lists what the clock can time, in the order of the day.
func Periods(e *tournament.Event) []clock.Period {
	var periods []clock.Period
	for bout := 1; bout <= e.Settings.Bouts; bout++ {
		periods = append(periods, clock.Period{Kind: clock.BoutPeriod, Bout: bout})
	}
	if e.Settings.HasKnockOut() && e.Settings.HasPools() {
		periods = append(periods, clock.Period{Kind: clock.SelectionPeriod})
	}
	if e.Settings.HasKnockOut() {
		periods = append(periods, clock.Period{Kind: clock.KnockOutPeriod}, clock.Period{Kind: clock.FinalPeriod})
	}
	return append(periods, clock.Period{Kind: clock.BreakPeriod})
}

// LengthOf is how long a period lasts unless the desk says otherwise.
func LengthOf(e *tournament.Event, p clock.Period) time.Duration {
	const breakMinutes = 15
	s := e.Settings
	minutes := map[clock.PeriodKind]int{
		clock.BoutPeriod: s.Minutes.Bout, clock.SelectionPeriod: s.Minutes.Selection,
		clock.KnockOutPeriod: s.Minutes.KnockOut, clock.FinalPeriod: s.Minutes.Final, clock.BreakPeriod: breakMinutes,
	}
	return time.Duration(cmp.Or(ScenarioOf(e, p).Minutes, minutes[p.Kind])) * time.Minute
}

// ScenarioOf is what is played in a period. It is empty if the pack names nothing.
func ScenarioOf(e *tournament.Event, p clock.Period) rules.Scenario {
	switch p.Kind {
	case clock.KnockOutPeriod:
		round, _ := roundInPlay(e)
		return tournament.ScenarioOf(e.Settings, round)
	case clock.FinalPeriod:
		return tournament.ScenarioOf(e.Settings, knockout.Final)
	default:
		return e.Settings.Own.Scenario(p.Bout)
	}
}

// NextPeriod is what the clock should time next.
func NextPeriod(e *tournament.Event) clock.Period {
	if !e.Closed() {
		return clock.Period{Kind: clock.BoutPeriod, Bout: upcomingBout(e)}
	}
	bracket := e.Bracket()
	switch round := bracket.Current(); {
	case bracket.Finished() || e.ClosedWithoutCut:
		return clock.Period{Kind: clock.BreakPeriod}
	case bracket.CanSignal(round) == nil:
		return clock.Period{Kind: clock.SelectionPeriod}
	case round == knockout.Final:
		return clock.Period{Kind: clock.FinalPeriod}
	}
	return clock.Period{Kind: clock.KnockOutPeriod}
}

// upcomingBout goes by the clock as well as by results, since under a fixed schedule none may be in until the end.
func upcomingBout(e *tournament.Event) int {
	if e.Settings.Pairing == rules.Swiss {
		return max(1, e.PairedBouts())
	}
	return min(max(e.Hall.LastBout+1, e.FirstOpenBout()), e.Settings.Bouts)
}

// Timing is the hall's clock with what it times.
type Timing struct {
	Period clock.Period
	Title  message.Message
	// Clock is set for the next period, and not started, while nothing is timed.
	Clock    clock.Clock
	Warnings clock.Warnings
	// Signalled is the round whose selection runs from the signal, or zero.
	// That clock cannot be paused or stopped, as late logs are judged by it.
	Signalled knockout.Round
}

// Read reads the clock.
func (t Timing) Read(now time.Time) clock.Reading { return t.Clock.Read(now, t.Warnings) }

// Call is what the hall is told beside the time, if anything.
func (t Timing) Call(r clock.Reading) message.Message {
	switch {
	case r.Paused:
		return message.New("hall.call.paused")
	case r.Phase == clock.Warned:
		return message.New("hall.call.warning", "Count", r.Warning)
	case r.Phase != clock.Over:
		return message.Message{}
	case t.Period.Kind == clock.SelectionPeriod:
		return message.New("hall.call.selection_over")
	case t.Period.Kind == clock.BreakPeriod:
		return message.New("hall.call.break_over")
	}
	return message.New("hall.call.finish_turn")
}

// TimingOf finds the clock that the hall goes by. A selection runs from its
// signal, and a clock ends automatically once its round is closed or decided.
func TimingOf(e *tournament.Event) Timing {
	h := e.Hall
	t := Timing{Period: h.Period, Clock: h.Clock, Warnings: WarningTimes(e)}
	round, latest := roundInPlay(e)
	signal, selecting := e.RunningSelection()
	overtaken := !h.Clock.Started.After(latest.At) || h.StartedIn != round && h.Period.Kind != clock.BreakPeriod
	switch {
	case h.Clock.IsStarted() && !overtaken:
	case selecting:
		t.Period, t.Signalled = clock.Period{Kind: clock.SelectionPeriod}, signal.Round
		t.Clock = clock.Clock{Length: signal.Deadline.Sub(signal.At), Started: signal.At}
	default:
		t.Period = NextPeriod(e)
		t.Clock = clock.Clock{Length: LengthOf(e, t.Period)}
	}
	t.Title = t.Period.Message()
	if t.Period.Kind == clock.KnockOutPeriod && round > knockout.Final {
		t.Title = round.Message()
	}
	return t
}

// roundInPlay is zero outside the main round. The signal is zero until that round's is given.
func roundInPlay(e *tournament.Event) (knockout.Round, knockout.Signal) {
	if len(e.Seeds) == 0 {
		return 0, knockout.Signal{}
	}
	bracket := e.Bracket()
	if bracket.Finished() {
		return 0, knockout.Signal{}
	}
	signal, _ := bracket.Signal(bracket.Current())
	return bracket.Current(), signal
}

// StartClock times a period from now, in place of whatever was timed.
func StartClock(e *tournament.Event, p clock.Period, length time.Duration, now time.Time) error {
	c, err := clock.Start(length, now)
	if err != nil {
		return err
	}
	e.Hall.Clock, e.Hall.Period = c, p
	e.Hall.StartedIn, _ = roundInPlay(e)
	if p.Kind == clock.BoutPeriod && e.Drawn() {
		e.Hall.LastBout = p.Bout
	}
	return nil
}

// CanChangeClock says why the clock cannot be paused, stopped or given extra time, or returns nil.
func (t Timing) CanChangeClock() error {
	switch {
	case t.Signalled != 0:
		return message.New("hall.selection_runs")
	case !t.Clock.IsStarted():
		return message.New("clock.not_running")
	}
	return nil
}

// ChangeClock applies a change to the clock that the desk started.
func ChangeClock(e *tournament.Event, change func(*clock.Clock) error) error {
	if err := TimingOf(e).CanChangeClock(); err != nil {
		return err
	}
	return change(&e.Hall.Clock)
}

// StopClock ends the period. A bout that is ended in its first quarter was a
// false start or a trial of the clock, and is still to come.
func StopClock(e *tournament.Event, now time.Time) error {
	return ChangeClock(e, func(c *clock.Clock) error {
		if h := &e.Hall; h.Period.Kind == clock.BoutPeriod && c.Remaining(now) > c.Length*3/4 {
			h.LastBout = min(h.LastBout, h.Period.Bout-1)
		}
		*c = clock.Clock{}
		return nil
	})
}

// SetExtraTime lets one table play longer. Zero takes its extra time away.
func SetExtraTime(e *tournament.Event, table int, extra time.Duration) error {
	if table < 1 || table > tournament.MaxTable {
		return message.New("schedule.table_range", "Max", tournament.MaxTable)
	}
	return ChangeClock(e, func(c *clock.Clock) error { return c.SetExtra(table, extra) })
}

// WarningTimes are the warnings in force.
func WarningTimes(e *tournament.Event) clock.Warnings {
	if e.Hall.OwnWarnings {
		return e.Hall.Warnings
	}
	return clock.DefaultWarnings()
}
