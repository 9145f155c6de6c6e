package scanimport

import (
	"slices"

	"boutdesk/app"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
)

// Item is a scanned line that the event keeps.
type Item struct {
	scanned.Line
	Sheet scanned.Sheet
	// Key tells it from every other.
	Key  Key
	spec form.Spec
}

// Key is the place of a line among an event's scans.
type Key struct{ sheet, line int }

// items lists the kept lines that a test picks and that still have their place in the event, the oldest first.
func items(e *tournament.Event, wanted func(scanned.Line) bool) (found []Item) {
	for i, sheet := range e.Scans {
		for j, line := range sheet.Lines {
			if !wanted(line) {
				continue
			}
			spec, err := form.Parse(sheet.Form)
			if err != nil || !slices.ContainsFunc(spec.Layout().Lines, func(l form.Line) bool { return l.Bout == line.Bout && len(l.Fields) == len(line.Figures) }) {
				continue
			}
			subject, outdated, err := subjectOf(e, spec, line.Bout)
			if outdated {
				line.Doubt = scanned.Outdated
			}
			if err == nil && subject == line.Subject {
				found = append(found, Item{line, sheet, Key{i, j}, spec})
			}
		}
	}
	return found
}

// Waiting lists the lines that wait for the desk. One that has since been typed in waits no longer.
func Waiting(e *tournament.Event) []Item {
	return slices.DeleteFunc(items(e, func(l scanned.Line) bool { return l.State == scanned.Waiting }), func(item Item) bool {
		taken, same := placeOf(e, item.Subject).compare(item.Marks)
		return same || taken && !item.Replaces
	})
}

// Newest finds the latest scan that shows a player's bout: their tournament sheet, or the table's slip.
func Newest(e *tournament.Event, bout int, player roster.ID) (Item, bool) {
	pairing, _ := e.PairingOf(bout, player)
	found := items(e, func(l scanned.Line) bool {
		return l.Bout == bout && (l.Kind == scanned.TournamentSheet && l.Player == player || l.Kind == scanned.ResultSlip && pairing.Has(l.Player))
	})
	if len(found) == 0 {
		return Item{}, false
	}
	return found[len(found)-1], true
}

// Entry words what the event has for the item now. It is zero if that is nothing.
func (item Item) Entry(e *tournament.Event) message.Message { return placeOf(e, item.Subject).entry() }

// Reading words the marks as they were read.
func (item Item) Reading(e *tournament.Event) message.Message {
	return placeOf(e, item.Subject).describe(item.Marks)
}

// JudgeLineUp words the line-up that values for a log would give, and says whether it is legal.
func (item Item) JudgeLineUp(e *tournament.Event, values scanned.Marks) (verdict message.Message, legal bool) {
	return logPlaceOf(e, item.Subject).judge(values)
}

// Accept enters values for the item in a copy of an event, as Decide does.
func (item Item) Accept(e *tournament.Event, values scanned.Marks) error {
	if err := item.close(e); err != nil {
		return err
	}
	return placeOf(e, item.Subject).enter(values)
}

func (item Item) close(e *tournament.Event) error {
	if k := item.Key; k.sheet < len(e.Scans) && e.Scans[k.sheet].Picture == item.Sheet.Picture && k.line < len(e.Scans[k.sheet].Lines) {
		e.Scans[k.sheet].Lines[k.line].State = scanned.Decided
		return nil
	}
	return message.New("scan.gone")
}

// Decide enters the values that the desk has accepted or typed for a waiting line.
func Decide(d *app.Desk, item Item, values scanned.Marks) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		former, key := item.Entry(e), "scan.log.corrected"
		if values.SameValues(item.Marks) {
			key = "scan.log.accepted"
		}
		a := app.Action{Kind: "scan-reviewed", What: message.New(key,
			"Subject", Title(e, item.Subject), "Values", placeOf(e, item.Subject).describe(values), "Read", item.Reading(e))}
		if !former.IsZero() {
			a.What = message.New("scan.log.replacing", "What", a.What, "Former", former)
		}
		a.Concern(e, item.Bout, item.Player)
		return a, item.Accept(e, values)
	})
}

// Discard takes lines off the review without entering anything.
func Discard(d *app.Desk, discarded ...Item) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		titles := xslices.Map(discarded, func(item Item) message.Message { return Title(e, item.Subject) })
		a := app.Action{Kind: "scan-discarded", What: message.New("scan.log.discarded", "Count", len(titles), "Subjects", tournament.FirstFew(titles, 3))}
		for _, item := range discarded {
			if err := item.close(e); err != nil {
				return a, err
			}
			a.Concern(e, item.Bout, item.Player)
		}
		return a, nil
	})
}
