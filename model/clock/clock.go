// Package clock is the hall's countdown. A Clock holds only instants and
// lengths, so it is right after a restart or after the laptop has slept.
package clock

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"boutdesk/model/message"
)

// MaxMinutes is the longest that a clock can be set to.
const MaxMinutes = 600

// Clock counts down from Length. The zero Clock is not set.
type Clock struct {
	Length  time.Duration `json:"length"`
	Started time.Time     `json:"started,omitzero"`
	// PausedAt is set while the clock stands. Paused sums the pauses that are over.
	PausedAt time.Time     `json:"paused_at,omitzero"`
	Paused   time.Duration `json:"paused,omitempty"`
	// Extras are in order of table.
	Extras []Extra `json:"extras,omitempty"`
}

// Extra is time that one table plays on for.
type Extra struct {
	Table int           `json:"table"`
	Time  time.Duration `json:"time"`
}

// Start returns a running clock.
func Start(length time.Duration, now time.Time) (Clock, error) {
	if length < time.Minute || length > MaxMinutes*time.Minute {
		return Clock{}, message.New("clock.bad_length", "Max", MaxMinutes)
	}
	return Clock{Length: length, Started: wallTime(now)}, nil
}

// wallTime drops the monotonic reading, which stands still while the computer sleeps.
func wallTime(t time.Time) time.Time { return t.Round(0) }

// IsStarted reports whether the clock runs or is paused.
func (c Clock) IsStarted() bool { return !c.Started.IsZero() }

// IsPaused reports whether the clock was started and now stands.
func (c Clock) IsPaused() bool { return !c.PausedAt.IsZero() }

// IsRunning reports whether time passes on the clock.
func (c Clock) IsRunning() bool { return c.IsStarted() && !c.IsPaused() }

// Remaining is the time left. It is negative in the overrun.
func (c Clock) Remaining(now time.Time) time.Duration {
	if !c.IsStarted() {
		return c.Length
	}
	if c.IsPaused() {
		now = c.PausedAt
	}
	return c.Length - max(0, wallTime(now).Sub(c.Started)-c.Paused)
}

// Pause stops a running clock.
func (c *Clock) Pause(now time.Time) error {
	if !c.IsRunning() {
		return message.New("clock.not_running")
	}
	c.PausedAt = wallTime(now)
	return nil
}

// Resume lets a paused clock run on.
func (c *Clock) Resume(now time.Time) error {
	if !c.IsPaused() {
		return message.New("clock.not_paused")
	}
	c.Paused += wallTime(now).Sub(c.PausedAt)
	c.PausedAt = time.Time{}
	return nil
}

// Add gives everybody more time, or with a negative amount less.
func (c *Clock) Add(amount time.Duration) error {
	if !c.IsStarted() {
		return message.New("clock.not_running")
	}
	if length := c.Length + amount; length < time.Minute || length > MaxMinutes*time.Minute {
		return message.New("clock.bad_length", "Max", MaxMinutes)
	}
	c.Length += amount
	return nil
}

// SetExtra says how much longer one table plays. Zero takes its extra time away.
func (c *Clock) SetExtra(table int, extra time.Duration) error {
	if !c.IsStarted() {
		return message.New("clock.not_running")
	}
	if extra < 0 || extra > MaxMinutes*time.Minute {
		return message.New("clock.bad_length", "Max", MaxMinutes)
	}
	c.Extras = slices.DeleteFunc(slices.Clone(c.Extras), func(x Extra) bool { return x.Table == table })
	if extra > 0 {
		c.Extras = append(c.Extras, Extra{table, extra})
		slices.SortFunc(c.Extras, func(a, b Extra) int { return cmp.Compare(a.Table, b.Table) })
	}
	return nil
}

// Format writes the time left as "09:58", and an overrun as "+01:12". It rounds
// up, so that "00:00" shows only once the time is over.
func Format(remaining time.Duration) string {
	sign, seconds := "", int((remaining+time.Second-1)/time.Second)
	if remaining <= -time.Second {
		sign, seconds = "+", int(-remaining/time.Second)
	}
	return fmt.Sprintf("%s%02d:%02d", sign, seconds/60, seconds%60)
}

// UntilNextSecond is how long Format goes on giving the same text for a running clock.
func UntilNextSecond(remaining time.Duration) time.Duration {
	rest := remaining % time.Second
	if rest <= 0 {
		rest += time.Second
	}
	return rest
}

// Period is a part of the day that is timed.
type Period struct {
	Kind PeriodKind `json:"kind"`
	// Bout is set for a preliminary bout.
	Bout int `json:"bout,omitempty"`
}

// PeriodKind is what the clock times.
type PeriodKind string

// The kinds of period.
const (
	BoutPeriod      PeriodKind = "bout"
	SelectionPeriod PeriodKind = "selection"
	KnockOutPeriod  PeriodKind = "knock-out"
	FinalPeriod     PeriodKind = "final"
	BreakPeriod     PeriodKind = "break"
)

// Message names the period: "Bout 2".
func (p Period) Message() message.Message {
	return message.New("hall.period."+string(p.Kind), "Bout", p.Bout)
}
