package timetable_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"boutdesk/assets/locale"
	_ "boutdesk/assets/locale/localetest" // fails tests on a missing translation
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/timetable"
	"boutdesk/model/xslices"
)

func english(m message.Message) message.Text {
	return message.Text{EN: locale.For(locale.English).Say(m)}
}

func TestParseTime(t *testing.T) {
	for text, want := range map[string]string{
		"9:30": "09:30", " 9.30 Uhr": "09:30", "0930": "09:30", "930": "09:30", "130": "01:30", "9": "09:00", "14": "14:00", "2:30 PM": "14:30", "12am": "00:00",
		"": "", "24:00": "", "9:75": "", "-30": "", "noon": "",
	} {
		if got, err := timetable.ParseTime(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q reads as %v (%v), want %q", text, got, err, want)
		}
	}
}

func TestSuggestSpreadsTheGamesOverTheDays(t *testing.T) {
	s := rulestest.WithEveryKey()
	s.Bouts, s.Cut, s.Minutes.Bout = 3, 3, 120
	s.Own.Scenarios = []rules.Scenario{{Name: message.Text{EN: "Ridge"}, Minutes: 150}, {}, {}, {Minutes: 60}}
	got := xslices.Map(timetable.Suggest(s, 2, 10*60, english), func(slot timetable.Slot) string {
		return fmt.Sprint(slot.Day, " ", slot.Span(s), " ", english(slot.What(s)).EN)
	})
	want := []string{
		"1 09:30–10:00 Check-in", "1 10:00–12:30 Bout 1 · Ridge", "1 12:30–13:30 Lunch break", "1 13:30–15:30 Bout 2", "1 15:45–17:45 Bout 3",
		"2 10:00–11:00 Semi-finals", "2 11:15–13:15 Final", "2 13:30 Prize-giving",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEverySuggestionIsValidAndUsesEachDay(t *testing.T) {
	s := rulestest.WithEveryKey()
	for _, s.Minutes.Bout = range []int{20, 150, rules.MaxMinutes} {
		for s.Bouts = 1; s.Bouts <= rules.MaxBouts; s.Bouts++ {
			for days := range timetable.MaxDays + 1 {
				slots, err := timetable.New(timetable.Suggest(s, days, 9*60, english))
				last := slots[len(slots)-1].Day
				if err != nil || last < min(days, s.Bouts) || s.Minutes.Bout == 20 && last > max(1, days) {
					t.Fatalf("%d bouts of %d minutes on %d days end on day %d: %v", s.Bouts, s.Minutes.Bout, days, last, err)
				}
			}
		}
	}
}

func TestNewOrdersAndChecksSlots(t *testing.T) {
	s, pause := rules.DefaultSettings(), message.Text{EN: "Break"}
	slots, err := timetable.New([]timetable.Slot{{Day: 2, Start: 540, Bout: 5}, {Day: 1, Start: 630, Title: pause}, {Day: 1, Start: 600, Bout: 1}})
	if err != nil || slots[0].Bout != 1 || !slots.Overlaps(1, s) || slots.Overlaps(2, s) || !slots.HasDays() || slots.For(s).HasDays() {
		t.Errorf("got %v: %v", slots, err)
	}
	for path, slot := range map[string]timetable.Slot{
		"day": {Bout: 1}, "start": {Day: 1, Start: 24 * 60, Bout: 1}, "bout": {Day: 1, Bout: 16}, "title": {Day: 1}, "minutes": {Day: 1, Title: pause, Minutes: -1},
	} {
		_, err := timetable.New([]timetable.Slot{slot})
		if fault, _ := errors.AsType[message.FieldError](err); fault.Path != path {
			t.Errorf("%+v: got %v, want a fault in %s", slot, err, path)
		}
	}
}
