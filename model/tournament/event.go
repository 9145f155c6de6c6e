// Package tournament holds an event's facts and the rules of its preliminary round.
//
// Methods that change an Event check their input first and return a
// message.Message as the error. The desk calls them on a copy, so a refused
// change is never half applied.
package tournament

import (
	"boutdesk/model/folder/ledger"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/scanned"
	"boutdesk/model/timetable"
	"boutdesk/model/xslices"
)

// Event is everything that the desk typed or drew. Points, places and who
// advances are derived from it, never stored. The JSON names are the file format.
type Event struct {
	Details  Details         `json:"details"`
	Settings rules.Settings  `json:"settings"`
	Players  []roster.Player `json:"players,omitempty"`
	// LastID is the highest ID ever given, so that the log never names two people by one.
	LastID roster.ID `json:"last_id,omitempty"`
	Tables []Table   `json:"tables,omitempty"`
	// Pools holds the units of preliminary bout n at index n-1.
	Pools       []BoutPool   `json:"pools,omitempty"`
	Draw        Draw         `json:"draw,omitzero"`
	Pairings    []Pairing    `json:"pairings,omitempty"`
	Lines       []SheetLine  `json:"lines,omitempty"`
	Rulings     []Ruling     `json:"rulings,omitempty"`
	SwordFights []SwordFight `json:"sword_fights,omitempty"`
	// Seeds are the qualifiers as announced, seed 1 first. They close the preliminary round.
	Seeds   []roster.ID   `json:"seeds,omitempty"`
	Main    MainRound     `json:"main,omitzero"`
	Folders ledger.Ledger `json:"folders,omitempty"`
	Hall    Hall          `json:"hall,omitzero"`
	// ClosedWithoutCut closes the round of an event that has no main round, and so no seeds.
	ClosedWithoutCut bool                `json:"closed_without_cut,omitempty"`
	Marks            []Mark              `json:"marks,omitempty"`
	Prizes           []Prize             `json:"prizes,omitempty"`
	Timetable        timetable.Timetable `json:"timetable,omitempty"`
	Forces           Forces              `json:"forces,omitzero"`
	// Scans are the sheets that were read from scans and photos, the newest last.
	Scans []scanned.Sheet `json:"scans,omitempty"`
}

// New returns an empty event with the championship's settings.
func New(name string, code int) *Event {
	return &Event{Details: Details{Code: code, Name: name, Paper: A4}, Settings: rules.DefaultSettings()}
}

// Like returns a new event with e's settings, tables, pools, timetable, prizes, place, fee,
// paper and logo, and with nothing of who came or what was played. It shares e's lists.
func (e *Event) Like(name string, code int) (*Event, error) {
	next := &Event{Details: Details{Code: code}, Settings: e.Settings, Tables: e.Tables, Pools: e.Pools, Main: e.Main, Timetable: e.Timetable}
	next.resetMainRound()
	next.Prizes = xslices.Map(e.Prizes, func(p Prize) Prize { return Prize{Name: p.Name} })
	if code == e.Details.Code {
		// Last year's sheets must not scan as this year's.
		next.Details.Code = code%MaxCode + 1
	}
	return next, next.ChangeDetails(Details{Name: name, Place: e.Details.Place, Paper: e.Details.Paper, Logo: e.Details.Logo, Fee: e.Details.Fee})
}

// Stage is a part of the day.
type Stage string

// The stages of an event.
const (
	Registration Stage = "registration"
	Preliminary  Stage = "preliminary"
	Main         Stage = "main"
	Finished     Stage = "finished"
)

// Stages lists the stages in order.
func Stages() []Stage { return []Stage{Registration, Preliminary, Main, Finished} }

// Message names the stage.
func (s Stage) Message() message.Message { return message.New("stage." + string(s)) }

// Stage tells how far the event is.
func (e *Event) Stage() Stage {
	switch {
	case !e.Drawn():
		return Registration
	case !e.Closed():
		return Preliminary
	}
	if _, finished := e.MainRoundStep(); finished {
		return Finished
	}
	return Main
}
