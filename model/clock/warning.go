package clock

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Warnings are the minutes before the end at which the hall is warned, the earliest first.
type Warnings []int

// DefaultWarnings serve a bout, and the last two a ten-minute selection too.
func DefaultWarnings() Warnings { return Warnings{15, 5, 1} }

// ParseWarnings reads minutes such as "15, 5, 1". No text means no warnings.
func ParseWarnings(text string) (Warnings, error) {
	var w Warnings
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		minutes, err := strconv.Atoi(field)
		if err != nil || minutes < 1 || minutes > MaxMinutes {
			return nil, message.New("clock.bad_warning", "Text", field, "Max", MaxMinutes)
		}
		w = append(w, minutes)
	}
	slices.Sort(w)
	slices.Reverse(w)
	return slices.Compact(w), nil
}

// String is the text that ParseWarnings reads.
func (w Warnings) String() string {
	fields := xslices.Map(w, strconv.Itoa)
	return strings.Join(fields, ", ")
}

// Phase is how far a clock has got.
type Phase int

// The phases of a clock.
const (
	Ready Phase = iota
	Running
	// Warned is the time from the first warning to the end.
	Warned
	Over
)

// Reading is a clock at one instant.
type Reading struct {
	Phase     Phase
	Paused    bool
	Remaining time.Duration
	// Warning is the minutes of the latest warning while the phase is Warned.
	Warning int
	// Extras holds the time left at each table that was given more.
	Extras []Extra
}

// Read reads the clock. A warning that is not shorter than the clock itself is passed over.
func (c Clock) Read(now time.Time, warnings Warnings) Reading {
	r := Reading{Phase: Running, Paused: c.IsPaused(), Remaining: c.Remaining(now)}
	for _, x := range c.Extras {
		r.Extras = append(r.Extras, Extra{x.Table, r.Remaining + x.Time})
	}
	switch {
	case !c.IsStarted():
		r.Phase = Ready
	case r.Remaining <= 0:
		r.Phase = Over
	default:
		for _, minutes := range warnings {
			if mark := time.Duration(minutes) * time.Minute; r.Remaining <= mark && mark < c.Length {
				r.Phase, r.Warning = Warned, minutes
			}
		}
	}
	return r
}

// Signal is what the hall should hear.
type Signal int

// The signals, from the least urgent.
const (
	Silence Signal = iota
	WarningSignal
	EndSignal
)

// SignalSince tells what fell due between an earlier reading of the same clock
// and this one. However long ago that was, it is one signal at most.
func (r Reading) SignalSince(before Reading) Signal {
	if before.Phase == Ready || r.Remaining >= before.Remaining {
		return Silence
	}
	passed := before.Remaining - r.Remaining
	tableEnded := slices.ContainsFunc(r.Extras, func(x Extra) bool { return x.Time <= 0 && x.Time+passed > 0 })
	switch {
	case r.Phase == Over && before.Phase != Over, tableEnded:
		return EndSignal
	case r.Phase == Warned && before.Remaining > time.Duration(r.Warning)*time.Minute:
		return WarningSignal
	}
	return Silence
}
