package scanimport

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"boutdesk/app"
	"boutdesk/app/scan"
	"boutdesk/app/store"
	"boutdesk/model/message"
	"boutdesk/model/scanned"
	"boutdesk/model/tournament"
)

// Enter enters the sure lines of a batch and keeps the others for review, all as one action.
func Enter(d *app.Desk, pages []Page) (report Report, err error) {
	err = d.Do(func(e *tournament.Event) (app.Action, error) {
		b := batch{e: e, attach: d.Attach, action: app.Action{Kind: "scans-imported", Snapshot: true}}
		for _, page := range pages {
			if err := b.enterPage(page); err != nil {
				return b.action, err
			}
		}
		report = b.report
		b.action.What = message.New("scan.log.imported", "Count", b.sheets, "Entered", report.Count(Entered)-report.Repeated(), "Review", report.Count(Review))
		return b.action, nil
	})
	return report, err
}

type batch struct {
	e      *tournament.Event
	attach func(data []byte) (name string, err error)
	action app.Action
	report Report
	// sheets counts those that brought something new.
	sheets int
}

func (b *batch) enterPage(page Page) error {
	for _, f := range page.Forms {
		if err := b.enterForm(page, f); err != nil {
			return err
		}
	}
	if page.Problem != nil {
		row := Row{Path: page.Path, Page: page.Number, State: Unreadable, Reason: message.Of(page.Problem), Undecoded: page.Undecoded}
		if errors.Is(page.Problem, scan.ErrBlank) {
			row.State = Empty
		}
		b.report = append(b.report, row)
	}
	return nil
}

func (b *batch) enterForm(page Page, f scan.Form) (err error) {
	sheet := scanned.Sheet{Form: f.Spec.String(), File: filepath.Base(page.Path), Page: page.Number}
	for _, read := range f.Lines {
		row := Row{Path: page.Path, Page: page.Number, Marks: read.Marks}
		subject, outdated, err := subjectOf(b.e, f.Spec, read.Bout)
		if err != nil {
			row.State, row.Reason, row.Marks = Unreadable, message.Of(err), scanned.Marks{}
			b.report = append(b.report, row)
			break
		}
		if row.Subject, row.State = subject, Empty; !read.IsEmpty() {
			if outdated {
				row.Doubt = scanned.Outdated
			} else if subject.Kind == scanned.ResultSlip && len(row.Ticks) > 0 {
				row.Marks = resultPlace{b.e, subject}.addUp(row.Marks)
			}
			if line, isNew := b.enterLine(&row); isNew {
				sheet.Lines = append(sheet.Lines, line)
				b.action.Concern(b.e, subject.Bout, subject.Player)
			}
		}
		b.report = append(b.report, row)
	}
	if len(sheet.Lines) > 0 {
		sheet.Picture, err = b.attach(store.MarkAsScan(f.Picture))
		b.e.Scans, b.sheets = append(b.e.Scans, sheet), b.sheets+1
	}
	return err
}

// enterLine decides what becomes of a line that has marks, and notes that in its row.
// It returns the line to keep, unless an earlier scan has brought the same.
func (b *batch) enterLine(row *Row) (line scanned.Line, isNew bool) {
	at := placeOf(b.e, row.Subject)
	taken, same := at.compare(row.Marks)
	earlier := latest(b.e, row.Subject)
	seen := earlier != nil && earlier.SameValues(row.Marks)
	switch {
	case same && row.Doubt != scanned.Outdated:
		row.State, row.Repeated, row.Reason = Entered, true, message.New("scan.already-entered")
		if row.Doubt == "" && at.doubt(row.Marks) == "" {
			_ = at.enter(row.Marks) // a slip adds the other player's line; if it cannot, the first stands as it is
		}
		return scanned.Line{Subject: row.Subject, Marks: row.Marks, State: scanned.Entered}, !seen
	case seen && taken && earlier.State == scanned.Decided:
		// Sheets are scanned again after each bout, and the desk is not asked twice.
		row.State, row.Repeated, row.Reason, row.Marks = Empty, true, message.New("scan.already-decided"), scanned.Marks{}
		return line, false
	}
	if row.Doubt = cmp.Or(row.Doubt, at.doubt(row.Marks)); row.Doubt == "" && taken {
		row.Doubt = scanned.Differs
	}
	if row.Doubt == "" && at.enter(row.Marks) != nil {
		row.Doubt = scanned.NotPlayed
	}
	line = scanned.Line{Subject: row.Subject, Marks: row.Marks, State: scanned.Entered}
	if row.State = Entered; row.Doubt != "" {
		row.State, row.Reason, line.State, line.Replaces = Review, row.Doubt.Message(), scanned.Waiting, taken
	}
	if earlier != nil && earlier.State == scanned.Waiting {
		if row.Repeated = seen && earlier.Doubt == row.Doubt && earlier.Replaces == taken; row.Repeated {
			return line, false
		}
		earlier.State = scanned.Superseded
	}
	return line, true
}

// latest finds the newest kept line about a subject, or nil.
func latest(e *tournament.Event, s scanned.Subject) *scanned.Line {
	for _, sheet := range slices.Backward(e.Scans) {
		if i := slices.IndexFunc(sheet.Lines, func(l scanned.Line) bool { return l.Subject == s }); i >= 0 {
			return &sheet.Lines[i]
		}
	}
	return nil
}
