package bouts

import (
	"boutdesk/app/exchange"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
)

// askImport asks for a table of tournament sheet lines, and imports it.
func askImport(ctx *ui.Context) {
	ctx.Files.PickFile(ctx.T("import.results.title"), exchange.ListExtensions(), func(path string) error { return importFile(ctx, path) })
}

// importFile imports a file. If that would change the seeds, it shows how first.
func importFile(ctx *ui.Context, path string) error {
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
		Then: func() { reportImport(ctx, done) },
	})
}

func reportImport(ctx *ui.Context, done exchange.ResultImport) {
	if done.Disputes == 0 {
		ctx.Toasts.Success(ctx.Translate(done))
		return
	}
	ctx.Toasts.Warn(ctx.T("import.results.disputes", "Summary", done, "Count", done.Disputes))
}
