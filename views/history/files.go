package history

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/backup"
	"boutdesk/app/exchange"
	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// writeEvent asks for the name of a new event file, has it written, and goes on with its path.
func writeEvent(c *ui.Context, title, name string, write func(path string) error, then func(path string)) {
	var picker *ui.Dialog
	picker = c.Files.PickNewFile(title, name+app.Extension, func(path string) error {
		return picker.Run(func(context.Context, func(int, int)) error { return write(path) }, func() { then(path) })
	})
}

// SaveCopy writes the event to a new file, and offers to go on with that one.
func SaveCopy(c *ui.Context) {
	title := c.T("history.save-copy.title")
	writeEvent(c, title, c.T("history.save-copy.name", "Name", app.Stem(c.Desk.Path())), c.Desk.Backups().SaveCopy, func(path string) {
		c.Dialogs.Show(&ui.Dialog{
			Title: title, Width: 560, Body: widgets.NewParagraph(c.T("history.save-copy.done", "Path", path)), Cancel: c.T("history.save-copy.stay"),
			Extra: []fyne.CanvasObject{widgets.NewButton(c.T("history.save-copy.switch"), func() { c.Nav.OpenEvent(path) })},
		})
	})
}

// ExportJSON writes the whole event as JSON.
func ExportJSON(c *ui.Context) {
	c.Files.Save(c.T("history.export.title"), app.Stem(c.Desk.Path())+".json", func(_ context.Context, path string, _ func(int, int)) error {
		return app.WriteFile(path, func(w io.Writer) error { return exchange.WriteJSON(c.Desk, w) })
	})
}

// ImportJSON makes a new event file from an export, and opens it. It needs no open event.
func ImportJSON(c *ui.Context) {
	var picker *ui.Dialog
	picker = c.Files.PickFile(c.T("history.import.title"), []string{".json"}, func(source string) error {
		var imported *exchange.ImportedEvent
		read := func(context.Context, func(int, int)) (err error) {
			imported, err = exchange.ReadJSON(source, app.Options{})
			return err
		}
		return picker.Run(read, func() {
			writeEvent(c, c.T("history.import.save"), app.Stem(source), imported.Create, c.Nav.OpenEvent)
		})
	})
}

// NewLikeThis makes an event with this one's settings, tables and pools, and opens it.
func NewLikeThis(c *ui.Context) {
	title, name := c.T("history.like.title"), widgets.NewEntry("").WithText(c.Event().Details.Name)
	create := func(path string) error { return exchange.CreateLikeThis(c.Desk, path, name.Text) }
	c.Dialogs.Show(&ui.Dialog{
		Title: title, OK: c.T("history.like.next"), Width: 560,
		Body: widgets.Column(widgets.NewParagraph(c.T("history.like.about")), widgets.Form(widgets.Field{Label: c.T("history.like.name"), Control: name})),
		OnOK: func() error {
			_, err := c.Event().Like(name.Text, 1)
			return name.WrapError(err)
		},
		Then: func() { writeEvent(c, title, name.Text, create, c.Nav.OpenEvent) },
	})
	name.SelectAll()
}

// ShowOpenError says why an event file was not opened, and offers its newest sound state if there is one.
func ShowOpenError(c *ui.Context, err error) {
	dialog := &ui.Dialog{Title: c.T("history.open.title"), Width: 680, Body: widgets.NewBanner(c.ErrorText(err), widgets.Bad)}
	if unusable, ok := errors.AsType[*backup.UnusableError](err); ok && unusable.Rescue != nil {
		offerRescue(c, dialog, unusable.Problem, unusable.Rescue)
	}
	c.Dialogs.Show(dialog)
}

func offerRescue(c *ui.Context, dialog *ui.Dialog, problem error, rescue *backup.Rescue) {
	path := rescue.SuggestedPath()
	dialog.Body = widgets.Column(
		widgets.NewBanner(c.ErrorText(problem), widgets.Bad),
		widgets.Card(c.T("history.open.found", "Source", rescue.Source), widgets.NewParagraph(c.Translate(rescue.Summary))),
		widgets.NewParagraph(c.T("history.open.about", "File", filepath.Base(path))))
	dialog.OK = c.T("history.open.recover")
	dialog.OnOK = func() error {
		return dialog.Run(func(context.Context, func(int, int)) error { return rescue.Recover(path) }, func() { c.Nav.OpenEvent(path) })
	}
	// Offer another folder, as the drive that damaged the file may damage the new one too.
	dialog.Extra = []fyne.CanvasObject{widgets.NewButton(c.T("history.open.elsewhere"), func() {
		writeEvent(c, dialog.OK, app.Stem(path), rescue.Recover, func(path string) {
			dialog.Close()
			c.Nav.OpenEvent(path)
		})
	})}
}

// FinishOnPaper prints what is needed to finish the event without the laptop.
func FinishOnPaper(c *ui.Context) { printout.Ask(c, "paper-kit", printing.Selection{}) }
