// Package resultimport enters a table of tournament sheet lines from a file.
package resultimport

import (
	"boutdesk/app/exchange"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Button returns a button that asks for the file.
func Button(ctx *ui.Context) *widgets.Button {
	return widgets.NewButton(ctx.T("import.results.button"), func() { Show(ctx) })
}

// Show asks for the file and imports it.
func Show(ctx *ui.Context) {
	ctx.Files.PickFile(ctx.T("import.results.title"), exchange.ListExtensions(), func(path string) error { return File(ctx, path) })
}

// File imports a file. If that would change the seeds, it shows how first.
func File(ctx *ui.Context, path string) error {
	source, err := exchange.OpenList(path)
	if err != nil {
		return err
	}
	var done exchange.ResultImport
	return correction.Apply(ctx, correction.Change{
		Try: source.TryResults,
		Save: func() (err error) {
			done, err = exchange.ImportResults(ctx.Desk, source, "")
			return err
		},
		Then: func() { report(ctx, done) },
	})
}

func report(ctx *ui.Context, done exchange.ResultImport) {
	if done.Disputes == 0 {
		ctx.Toasts.Success(ctx.Translate(done))
		return
	}
	ctx.Toasts.Warn(ctx.T("import.results.disputes", "Summary", done, "Count", done.Disputes))
}
