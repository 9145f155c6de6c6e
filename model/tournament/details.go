package tournament

import (
	"time"
	"unicode/utf8"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/timetable"
)

// Details say which event this is.
type Details struct {
	// Code, from 1 to MaxCode, is part of every barcode and tells this event's sheets from others.
	Code  int       `json:"code"`
	Name  string    `json:"name"`
	Date  time.Time `json:"date,omitzero"`
	Place string    `json:"place,omitempty"`
	Paper Paper     `json:"paper"`
	// Logo names an attachment of the event file.
	Logo string `json:"logo,omitempty"`
	// T3Number is the event's number in T3, kept for the result file.
	T3Number string `json:"t3_number,omitempty"`
	// LastDay is set for an event of several days.
	LastDay time.Time `json:"last_day,omitzero"`
	// Fee is what a player usually pays.
	Fee roster.Money `json:"fee,omitempty"`
}

// Days counts the event's days.
func (d Details) Days() int {
	if d.LastDay.IsZero() {
		return 1
	}
	return 1 + int(d.LastDay.Sub(d.Date)/(24*time.Hour))
}

// Day is the date of one of the event's days, counted from 1. It is zero if the event has no date.
func (d Details) Day(day int) time.Time {
	if d.Date.IsZero() {
		return d.Date
	}
	return d.Date.AddDate(0, 0, day-1)
}

// DayName names one of the event's days, with its date if there is one.
func (d Details) DayName(day int) message.Message {
	date := d.Day(day)
	if date.IsZero() {
		return message.New("timetable.day", "Day", day)
	}
	return message.New("timetable.dated-day", "Day", day, "Year", date.Format("2006"), "Month", date.Format("01"), "Date", date.Format("02"))
}

// MaxCode is the highest event code.
const MaxCode = 999

// Paper is a paper size.
type Paper string

// The paper sizes of an event.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// maxDetail is the most letters that an event's name or place may have.
const maxDetail = 300

// ChangeDetails sets the event's name, days, place, fee, paper and logo. The code stays, as it is on every sheet.
func (e *Event) ChangeDetails(next Details) error {
	next.Code, next.Name, next.Place = e.Details.Code, roster.CleanText(next.Name), roster.CleanText(next.Place)
	switch {
	case next.Name == "":
		return message.New("details.needs_name")
	case max(utf8.RuneCountInString(next.Name), utf8.RuneCountInString(next.Place)) > maxDetail:
		return message.New("details.too_long", "Max", maxDetail)
	case next.Paper != A4 && next.Paper != Letter:
		return message.New("details.unknown_paper", "Paper", string(next.Paper))
	}
	next.Date, next.LastDay = dayOf(next.Date), dayOf(next.LastDay)
	if !next.Date.Equal(e.Details.Date) && next.LastDay.Equal(e.Details.LastDay) {
		next.LastDay = next.Day(e.Details.Days()) // a postponed event keeps its length
	}
	if next.LastDay.Equal(next.Date) {
		next.LastDay = time.Time{}
	}
	if next.Days() < 1 || next.Days() > timetable.MaxDays {
		return message.New("details.last_day", "Max", timetable.MaxDays)
	}
	if err := next.Fee.Validate(); err != nil {
		return err
	}
	e.Details = next
	return nil
}

// dayOf drops the time and the zone, so that a day reads the same on every laptop.
func dayOf(t time.Time) time.Time {
	if t.IsZero() {
		return time.Time{}
	}
	year, month, day := t.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}
