package app

import (
	"time"

	"boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/model/hall/slide"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

func wholeMinutes(d time.Duration) int { return int(d / time.Minute) }

// StartClock times a period. Starting the selection that is due gives its signal.
func (d *Desk) StartClock(period clock.Period, length time.Duration) error {
	if e := d.Event(); period.Kind == clock.SelectionPeriod && hall.NextPeriod(e) == period {
		return d.GiveSignal(e.Bracket().Current())
	}
	what := message.New("hall.log.started", "Period", period, "Minutes", wholeMinutes(length))
	return d.act(Action{Kind: "clock-started", What: what, Bout: period.Bout}, func(e *tournament.Event) error {
		return hall.StartClock(e, period, length, d.Now())
	})
}

// PauseClock holds the clock.
func (d *Desk) PauseClock() error {
	return d.actOnClock("clock-paused", "hall.log.paused", func(c *clock.Clock) error { return c.Pause(d.Now()) })
}

// ResumeClock lets a paused clock run on.
func (d *Desk) ResumeClock() error {
	return d.actOnClock("clock-resumed", "hall.log.resumed", func(c *clock.Clock) error { return c.Resume(d.Now()) })
}

// StopClock ends the period, and sets the clock for the next.
func (d *Desk) StopClock() error {
	timed, now := d.Event().Hall, d.Now()
	what := message.New("hall.log.stopped", "Period", timed.Period, "Old", clock.Format(timed.Clock.Remaining(now)))
	return d.act(Action{Kind: "clock-stopped", What: what, Bout: timed.Period.Bout}, func(e *tournament.Event) error { return hall.StopClock(e, now) })
}

// AddTime gives everybody more time, or less. In a selection it moves the deadline.
func (d *Desk) AddTime(amount time.Duration) error {
	if round := hall.TimingOf(d.Event()).Signalled; round != 0 {
		return d.ExtendSelection(round, amount)
	}
	return d.actOnClock("clock-changed", "hall.log.changed", func(c *clock.Clock) error { return c.Add(amount) })
}

// actOnClock logs a change under a key that may tell the time left before and after it.
func (d *Desk) actOnClock(kind, key string, change func(*clock.Clock) error) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		now := d.Now()
		before := clock.Format(e.Hall.Clock.Remaining(now))
		err := hall.ChangeClock(e, change)
		what := message.New(key, "Period", e.Hall.Period, "Old", before, "New", clock.Format(e.Hall.Clock.Remaining(now)))
		return Action{Kind: kind, What: what, Bout: e.Hall.Period.Bout}, err
	})
}

// SetExtraTime lets one table play longer. Zero takes its extra time away.
func (d *Desk) SetExtraTime(table int, extra time.Duration) error {
	what := message.New("hall.log.extra", "Table", table, "Minutes", wholeMinutes(extra))
	return d.act(Action{Kind: "extra-time-set", What: what, Bout: d.Event().Hall.Period.Bout}, func(e *tournament.Event) error {
		return hall.SetExtraTime(e, table, extra)
	})
}

// SetWarnings says how many minutes before the end the hall is warned.
func (d *Desk) SetWarnings(warnings clock.Warnings) error {
	old := hall.WarningTimes(d.Event()).String()
	if warnings.String() == old {
		return nil
	}
	what := message.New("hall.log.warnings", "Old", old, "New", warnings.String())
	return d.actOnHall("warnings-set", what, func(h *tournament.Hall) { h.Warnings, h.OwnWarnings = warnings, true })
}

// SetMuted turns the clock's sound off or on.
func (d *Desk) SetMuted(muted bool) error {
	what := message.New("hall.log.sound_on")
	if muted {
		what = message.New("hall.log.sound_off")
	}
	return d.actOnHall("sound-set", what, func(h *tournament.Hall) { h.Muted = muted })
}

// SetSlide chooses what the projector shows.
func (d *Desk) SetSlide(slide slide.Slide) error {
	what := message.New("hall.log.slide", "Slide", slide)
	return d.actOnHall("slide-set", what, func(h *tournament.Hall) { h.Slide = slide })
}

func (d *Desk) actOnHall(kind string, what message.Message, change func(*tournament.Hall)) error {
	return d.act(Action{Kind: kind, What: what}, func(e *tournament.Event) error {
		change(&e.Hall)
		return nil
	})
}

// SetNotice puts a message on the projector, or with no text takes it off.
func (d *Desk) SetNotice(text string) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		err := hall.SetNotice(e, text)
		what := message.New("hall.log.notice", "Text", e.Hall.Notice)
		if e.Hall.Notice == "" {
			what = message.New("hall.log.notice_off")
		}
		return Action{Kind: "notice-set", What: what}, err
	})
}
