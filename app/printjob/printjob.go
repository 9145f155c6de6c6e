// Package printjob sends an event's documents to a file or a printer, and notes which sheets were printed.
package printjob

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing"
	"boutdesk/printing/page"
	"boutdesk/printing/recordsheet"
	"boutdesk/printing/spool"
)

// NotRecorded is among a plan's notes if the event cannot note its sheets as printed.
var NotRecorded = message.New("print.read-only") //nolint:errname // a note, not an error

// Plan lays out a document from the event as it is now, or says what the document waits for.
func Plan(d *app.Desk, id string, s printing.Selection) (*printing.Plan, error) {
	plan, err := printing.NewPlan(id, printing.Source{Event: d.Event(), Now: d.Now(), Log: d.Log(), Attachment: d.Attachment}, s)
	if err == nil && d.ReadOnly() && len(plan.Sheets()) > 0 {
		plan.Notes = append(plan.Notes, NotRecorded)
	}
	return plan, err
}

// SavePDF writes a plan to a file, whole or not at all, and remembers its sheets
// as printed unless the event is only being read. progress may be nil.
func SavePDF(ctx context.Context, d *app.Desk, plan *printing.Plan, path string, progress func(done, total int)) error {
	if err := app.WriteFile(path, func(w io.Writer) error { return plan.Write(ctx, w, progress) }); err != nil {
		return err
	}
	if err := rememberPrinted(d, plan); err != nil {
		return message.New("print.not-remembered", "Path", path, "Cause", err)
	}
	return nil
}

func rememberPrinted(d *app.Desk, plan *printing.Plan) error {
	sheets := plan.Sheets()
	if len(sheets) == 0 || d.ReadOnly() {
		return nil
	}
	what := message.New("print.log.printed", "Document", plan.Document.Title(), "Count", len(sheets))
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		folder.MarkPrinted(e, sheets, plan.Event())
		return app.Action{Kind: "sheets-printed", What: what, Remark: true}, nil
	})
}

// PDFName suggests a file name for a plan that every system accepts.
func PDFName(plan *printing.Plan) string {
	const longest = 60 // letters of up to four bytes, in a name of 255 at most
	words := strings.FieldsFunc(plan.Title+" "+plan.Event().Details.Name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	name := []rune(strings.Join(words, "-"))
	return string(name[:min(len(name), longest)]) + ".pdf"
}

// batchPages is about a minute's work for a slow printer. At most so many pages come out after Cancel.
const batchPages = 20

// Destination is a printer, and who is told how a job fares there. The functions may be nil.
type Destination struct {
	Printer   string
	Progress  func(done, total int)
	OnTrouble func(spool.Trouble)
}

// Print sends a plan to a printer batch by batch, each once the one before has
// left the queue. It returns how many pages went out, also after an error or a
// cancellation, and remembers their sheets as printed.
func Print(ctx context.Context, d *app.Desk, plan *printing.Plan, to Destination) (printed int, err error) {
	size := batchPages
	switch abilities := spool.Inspect(ctx, to.Printer); {
	case abilities.OneSidedOnly && plan.Selection.TwoSided:
		return 0, message.New("spool.one-sided", "Printer", to.Printer)
	case abilities.ToFile:
		size = plan.Pages() // each batch would be a file of its own
	}
	for _, batch := range plan.Batches(size) {
		if err = printBatch(ctx, batch, to); err != nil {
			break
		}
		if printed += batch.Pages(); to.Progress != nil {
			to.Progress(printed, plan.Pages())
		}
	}
	failure := rememberPrinted(d, plan.Part(0, printed))
	if failure == nil {
		return printed, err
	}
	// Report this error even if the job was cancelled; the cancellation itself needs no message.
	unrecorded := message.New("print.printed-not-remembered", "Page", plan.Skipped+printed, "Cause", failure)
	if err == nil || errors.Is(err, context.Canceled) {
		return printed, unrecorded
	}
	return printed, message.New("print.two-failures", "First", err, "Second", unrecorded)
}

func printBatch(ctx context.Context, batch *printing.Plan, to Destination) error {
	pdf, err := batch.PDF(ctx)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("%s %d-%d", batch.Title, batch.Skipped+1, batch.Skipped+batch.Pages())
	media := map[tournament.Paper]string{tournament.A4: "A4", tournament.Letter: "Letter", printing.A3: "A3"}[batch.Selection.Paper]
	return spool.Print(ctx, spool.Job{Printer: to.Printer, Title: title, Media: media, TwoSided: batch.Selection.TwoSided, PDF: pdf, OnTrouble: to.OnTrouble})
}

// UnitSheet lays out an entry's record sheet as this event prints it. It returns
// the number of pages, and a function that makes a PDF of one of them.
func UnitSheet(d *app.Desk, entry unit.Entry, loc *locale.Locale) (pages int, pdf func(n int) ([]byte, error), err error) {
	e := d.Event()
	sheet, err := recordsheet.New(entry, recordsheet.Options{
		Paper: page.SizeOf(e.Details.Paper), Locale: loc, Settings: e.Settings, Attachment: d.SheetPicture,
	})
	if err != nil {
		return 0, nil, err
	}
	all := sheet.Pages(page.Head{Event: e.Details.Name})
	return len(all), func(n int) ([]byte, error) {
		var out bytes.Buffer
		err := page.Write(context.Background(), &out, all[n:n+1], page.Options{})
		return out.Bytes(), err
	}, nil
}
