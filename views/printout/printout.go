// Package printout gets a document from any screen onto paper or into a file.
package printout

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/printjob"
	"boutdesk/printing"
	"boutdesk/printing/spool"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// SaveAndOpen asks where to save a document, and opens it in the system's viewer.
// The language is the window's unless the selection has one.
func SaveAndOpen(c *ui.Context, id string, s printing.Selection) {
	if plan, ok := planned(c, id, s); ok {
		Save(c, plan)
	}
}

// Ask is what a print button does: it shows the number of pages and asks for
// the printer. Without any printer, it asks where to save the PDF.
func Ask(c *ui.Context, id string, s printing.Selection) {
	if plan, ok := planned(c, id, s); ok {
		Print(c, plan)
	}
}

// AtOnce sends a few sheets to the printer that was used last, without a question.
// Until there is one, it asks.
func AtOnce(c *ui.Context, id string, s printing.Selection) {
	plan, ok := planned(c, id, s)
	if !ok {
		return
	}
	printer := c.Desk.Home().Preferences().Printer
	if printer == "" || busy() {
		Print(c, plan)
	} else {
		start(c, plan, plan, printer)
	}
}

func planned(c *ui.Context, id string, s printing.Selection) (*printing.Plan, bool) {
	s.Language = cmp.Or(s.Language, c.Loc.Language())
	plan, err := printjob.Plan(c.Desk, id, s)
	return plan, c.Dialogs.Check(err)
}

// Save is SaveAndOpen for a document that is already laid out.
func Save(c *ui.Context, plan *printing.Plan) { save(c, saveTitle(c, plan), plan, plan) }

func saveTitle(c ui.Translator, plan *printing.Plan) string {
	return c.T("printout.save", "Document", plan.Document.Title(), "Count", plan.Pages())
}

func save(c *ui.Context, title string, whole, rest *printing.Plan) {
	if len(rest.Notes) > 0 { // which only the choice of a printer shows otherwise
		c.Toasts.Warn(strings.Join(ui.TranslateAll(c, rest.Notes), " "))
	}
	c.Files.SaveAndOpen(title, printjob.PDFName(rest), func(ctx context.Context, path string, progress func(done, total int)) error {
		if err := printjob.SavePDF(ctx, c.Desk, rest, path, progress); err != nil {
			return err
		}
		c.Tasks.Post(func() {
			if !busy() {
				latest = finishedJob(c.Desk, whole)
			}
		})
		return nil
	}, ui.TranslateAll(c, rest.Notes)...)
}

// Print is Ask for a document that is already laid out.
func Print(c *ui.Context, plan *printing.Plan) {
	if !busy() {
		choosePrinter(c, plan, plan)
		return
	}
	c.Dialogs.Show(&ui.Dialog{
		Title: c.Translate(plan.Document.Title()), OK: c.T("printout.save-pdf"), Then: func() { Save(c, plan) },
		Body: widgets.NewBanner(c.T("printout.busy", "Document", latest.Whole.Document.Title()), widgets.Warn),
	})
}

func busy() bool { return latest != nil && latest.Status().Running }

func choosePrinter(c *ui.Context, whole, rest *printing.Plan) {
	var printers []spool.Printer
	list := func(ctx context.Context, _ func(int, int)) (err error) {
		printers, err = spool.Printers(ctx)
		return cmp.Or(ctx.Err(), err)
	}
	c.Tasks.RunThen(c.T("printout.looking"), list, func(err error) {
		switch {
		case errors.Is(err, context.Canceled):
		case len(printers) == 0:
			save(c, c.T("printout.no-printer", "Save", saveTitle(c, rest)), whole, rest)
		default:
			c.Dialogs.Show(printerDialog(c, whole, rest, printers))
		}
	})
}

func printerDialog(c *ui.Context, whole, rest *printing.Plan, printers []spool.Printer) *ui.Dialog {
	list := widgets.NewList(func(p spool.Printer) string { return p.Name })
	list.SetRows(printers)
	used := c.Desk.Home().Preferences().Printer
	list.Select(max(0, slices.IndexFunc(printers, func(p spool.Printer) bool { return p.Default })))
	list.SelectWhere(func(p spool.Printer) bool { return p.Name == used })

	body := widgets.Column(widgets.NewParagraph(describe(c, rest)), widgets.Grow(list))
	for _, note := range rest.Notes {
		body.Add(widgets.NewBanner(c.Translate(note), widgets.Warn))
	}
	dialog := &ui.Dialog{Title: c.Translate(whole.Document.Title()), Body: body, OK: c.T("printout.print"), Width: 540}
	dialog.OnOK = func() error {
		printer, _ := list.Selected()
		rememberPrinter(c.Desk, printer.Name)
		start(c, whole, rest, printer.Name)
		return nil
	}
	list.OnActivate = func(spool.Printer) { dialog.Submit() }
	dialog.Extra = []fyne.CanvasObject{widgets.NewButton(c.T("printout.save-pdf"), func() {
		dialog.Close()
		save(c, saveTitle(c, rest), whole, rest)
	}).WithIcon(theme.DocumentSaveIcon())}
	return dialog
}

func describe(c ui.Translator, rest *printing.Plan) string {
	if rest.Skipped > 0 {
		return c.T("printout.rest-on", "First", rest.Skipped+1, "Last", rest.Skipped+rest.Pages())
	}
	return c.T("printout.pages-on", "Count", rest.Pages())
}

// Resume asks for the last good sheet after a jam, and prints a plan from the next one on.
func Resume(c *ui.Context, whole *printing.Plan) {
	entry := widgets.NewEntry(c.T("printout.resume.placeholder"))
	dialog := &ui.Dialog{Title: c.T("printout.resume.title"), OK: c.T("printout.resume.go-on"), Width: 600, Height: 270, Body: widgets.Column(
		widgets.NewParagraph(c.T("printout.resume.text", "Document", whole.Document.Title(), "Count", whole.Pages())),
		widgets.Form(widgets.Field{Label: c.T("printout.resume.last-good"), Control: entry}),
	)}
	dialog.OnOK = func() error {
		rest, err := whole.After(entry.Text)
		if err == nil {
			choosePrinter(c, whole, rest)
		}
		return entry.WrapError(err)
	}
	dialog.OnScan = func(code string) {
		entry.SetText(code)
		dialog.Submit()
	}
	c.Dialogs.Show(dialog)
}
