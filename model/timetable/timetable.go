// Package timetable says when the bouts and the breaks of an event begin.
package timetable

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// The limits of a timetable.
const (
	MaxDays  = 14
	MaxSlots = 80
)

// TimeOfDay counts the minutes since midnight.
type TimeOfDay int

const midnight TimeOfDay = 24 * 60

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", int(t%midnight/60), int(t%60)) }

// ParseTime reads "9:30", "9.30 Uhr", "930", "9" or "2:30 pm".
func ParseTime(text string) (TimeOfDay, error) {
	text = strings.NewReplacer(" ", "", "uhr", "", ".", ":").Replace(strings.ToLower(strings.TrimSpace(text)))
	if _, err := strconv.Atoi(text); err == nil && len(text) == len("930") {
		text = "0" + text
	}
	for _, layout := range []string{"15:04", "1504", "15", "3:04pm", "3pm"} {
		if t, err := time.Parse(layout, text); err == nil {
			return TimeOfDay(60*t.Hour() + t.Minute()), nil
		}
	}
	return 0, message.New("timetable.bad-time")
}

// Slot is one line of a timetable: a preliminary bout, or anything else, such as a break.
type Slot struct {
	// Day counts from 1.
	Day   int       `json:"day"`
	Start TimeOfDay `json:"start"`
	// Bout is set for a preliminary bout, whose name and length are the event's.
	Bout    int          `json:"bout,omitempty"`
	Title   message.Text `json:"title,omitzero"`
	Minutes int          `json:"minutes,omitempty"`
}

// Length is how many minutes the slot lasts. Zero leaves its end open.
func (s Slot) Length(settings rules.Settings) int {
	if s.Bout > 0 {
		return settings.BoutMinutes(s.Bout)
	}
	return s.Minutes
}

// End is when the slot is over.
func (s Slot) End(settings rules.Settings) TimeOfDay { return s.Start + TimeOfDay(s.Length(settings)) }

// Span writes when the slot starts and, if that is known, ends.
func (s Slot) Span(settings rules.Settings) string {
	if s.Length(settings) == 0 {
		return s.Start.String()
	}
	return s.Start.String() + "–" + s.End(settings).String()
}

// What names the slot, a bout with its scenario.
func (s Slot) What(settings rules.Settings) message.Message {
	if s.Bout == 0 {
		return s.Title.Message()
	}
	return rules.Dotted(message.New("hall.period.bout", "Bout", s.Bout), settings.Own.Scenario(s.Bout).Name.Message())
}

// Timetable is the slots in the order of their start.
type Timetable []Slot

// New checks slots and puts them in order.
func New(slots []Slot) (Timetable, error) {
	var c message.Checker
	c.Count("slots", len(slots), MaxSlots)
	for _, s := range slots {
		c.Range("day", s.Day, 1, MaxDays)
		c.Require(s.Start >= 0 && s.Start < midnight, "start", message.New("timetable.bad-time"))
		c.Range("bout", s.Bout, 0, rules.MaxBouts)
		c.Require(s.Bout > 0 || !s.Title.IsZero(), "title", message.New("check.missing"))
		c.Length("title", s.Title, rules.MaxName)
		c.Range("minutes", s.Minutes, 0, rules.MaxMinutes)
	}
	return slices.SortedStableFunc(slices.Values(slots), func(a, b Slot) int { return cmp.Or(a.Day-b.Day, int(a.Start-b.Start)) }), c.Err
}

// For leaves out the bouts that the event does not have.
func (t Timetable) For(s rules.Settings) Timetable {
	return xslices.Filter(t, func(slot Slot) bool { return slot.Bout <= s.Bouts })
}

// HasDays reports whether the timetable goes beyond the first day.
func (t Timetable) HasDays() bool { return len(t) > 0 && t[len(t)-1].Day > 1 }

// Overlaps reports whether a slot starts before the one above it has ended.
func (t Timetable) Overlaps(index int, s rules.Settings) bool {
	return index > 0 && t[index-1].Day == t[index].Day && t[index].Start < t[index-1].End(s)
}

// Suggest spreads an event's bouts over its days, with a short break after each and a long one around noon.
// name gives the titles of the slots that are no preliminary bouts.
func Suggest(s rules.Settings, days int, start TimeOfDay, name func(message.Message) message.Text) (t Timetable) {
	const pause, lunch, checkIn, noon = 15, 60, 30, 12 * 60
	var games []Slot
	for bout := 1; bout <= s.Bouts; bout++ {
		games = append(games, Slot{Bout: bout})
	}
	for round := knockout.FirstRound(s.Cut, s.Cut); s.HasKnockOut() && round >= knockout.Final; round /= 2 {
		minutes := s.Minutes.KnockOut
		if round == knockout.Final {
			minutes = s.Minutes.Final
		}
		games = append(games, Slot{Title: name(round.Message()), Minutes: cmp.Or(s.Own.Scenario(len(games)+1).Minutes, minutes)})
	}
	days = max(1, min(days, len(games)))
	day, now, hungry := 1, max(0, start-checkIn), start < noon
	add := func(slot Slot) {
		slot.Day, slot.Start = day, min(now, midnight-1)
		t, now = append(t, slot), slot.End(s)
	}
	add(Slot{Title: name(message.New("timetable.check-in")), Minutes: int(start - now)})
	for i, game := range games {
		switch {
		case i == 0:
		case day < MaxDays && (i*days/len(games) >= day || game.Length(s)+int(now)+pause > int(midnight)):
			day, now, hungry = day+1, start, start < noon
		case hungry && now >= noon:
			add(Slot{Title: name(message.New("timetable.lunch")), Minutes: lunch})
			hungry = false
		default:
			now += pause
		}
		add(game)
	}
	now += pause
	add(Slot{Title: name(message.New("timetable.ceremony"))})
	return t
}
