// Package export is the dialog that writes the results to a file.
package export

import (
	"context"

	"boutdesk/app/exchange"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Button returns a button that opens the dialog.
func Button(ctx *ui.Context) *widgets.Button {
	return widgets.NewButton(ctx.T("export.button"), func() { Show(ctx) })
}

// Show asks for a format, and then where to save the file.
func Show(ctx *ui.Context) {
	formats := widgets.NewList(func(f exchange.ExportFormat) string { return ctx.Translate(f) })
	formats.LeastRows = len(exchange.ExportFormats())
	formats.SetRows(exchange.ExportFormats())
	about, notes := widgets.NewParagraph(""), widgets.NewBanner("", widgets.Warn)
	dialog := &ui.Dialog{
		Title: ctx.T("export.title"), OK: ctx.T("export.save"), Width: 560, Height: 400,
		Body: widgets.Column(formats, about, notes),
	}
	dialog.Then = formats.WithSelected(func(format exchange.ExportFormat) {
		ctx.Files.Save(ctx.Translate(format), format.FileName(ctx.Desk.Path(), ctx.Loc), func(_ context.Context, path string, _ func(int, int)) error {
			return exchange.Export(ctx.Desk, format, path, ctx.Loc, exchange.SeparatorFor(ctx.Loc.Language()))
		})
	})
	formats.OnActivate = func(exchange.ExportFormat) { dialog.Submit() }
	formats.OnSelect = func(format exchange.ExportFormat) {
		about.SetText(ctx.Translate(format.About()))
		if err := exchange.CanExport(ctx.Desk, format); err != nil {
			notes.Set(ctx.ErrorText(err), widgets.Warn)
			dialog.OKButton.WaitFor(ctx.ErrorText(err))
			return
		}
		notes.Set(ui.TranslateLines(ctx, exchange.ExportNotes(ctx.Desk, format)), widgets.Accent)
		dialog.OKButton.WaitFor("")
	}
	ctx.Dialogs.Show(dialog)
	formats.Select(0)
	formats.SelectWhere(func(f exchange.ExportFormat) bool { return exchange.CanExport(ctx.Desk, f) == nil })
}
