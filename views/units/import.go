package units

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/app/unitlib"
	"boutdesk/model/knockout"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) pickFiles() {
	s.ctx.Files.PickFiles(s.ctx.T("units.import.title"), unitfile.Extensions(), func(paths []string) error {
		s.ctx.Tasks.Post(func() { s.importFiles(paths) })
		return nil
	})
}

// Drop imports what was dropped on the window, or offers to attach a single PDF or picture.
func (s *screen) Drop(paths []string) {
	if len(paths) == 1 && slices.Contains(unitlib.SheetExtensions(), strings.ToLower(filepath.Ext(paths[0]))) {
		describeSheet(s.ctx, paths[0], s.showAttached)
	} else {
		s.importFiles(paths)
	}
}

func (s *screen) importFiles(paths []string) {
	var result unitlib.Report
	home := s.ctx.Desk.Home()
	s.ctx.Tasks.Run(s.ctx.T("units.import.working"), func(ctx context.Context, progress func(done, total int)) (err error) {
		result, err = unitlib.Import(ctx, home, paths, progress)
		return err
	}, func() {
		first := ""
		if len(result.Found) > 0 {
			first = library.Key(result.Found[0].Entry.Unit)
		}
		s.library.load(first, true)
		s.ctx.Focus.Set(s.library.search)
		s.report(result)
	})
}

// remark is a line of an import's report.
type remark struct {
	file, text string
	tone       widgets.Tone
}

// remarksOn ends with the unsupported kinds, of which a whole collection has thousands that would bury the faults.
func remarksOn(ctx ui.Translator, result unitlib.Report) []remark {
	var remarks, unsupported []remark
	for _, skipped := range result.Skipped {
		r := remark{filepath.Base(skipped.File), ctx.T("units.import.skipped", "Reason", skipped.Reason), widgets.Bad}
		if skipped.IsUnsupported() {
			unsupported = append(unsupported, r)
		} else {
			remarks = append(remarks, r)
		}
	}
	for _, found := range result.Found {
		for _, warning := range found.Warnings() {
			remarks = append(remarks, remark{found.Entry.Name(), ctx.Translate(warning), widgets.Warn})
		}
	}
	return append(remarks, unsupported...)
}

// report says what was read and skipped, and offers to put a handful of units to use at once.
func (s *screen) report(result unitlib.Report) {
	t := s.ctx.T
	remarks, entries := remarksOn(s.ctx, result), result.Entries()
	if len(remarks) == 0 && len(result.Found) == 1 && result.Found[0].Member == nil {
		s.ctx.Toasts.Success(t("units.import.one", "Name", entries[0].Name()))
		return
	}
	var advice []string
	if result.HasList() {
		advice = append(advice, t("units.import.listed", "Count", len(entries)))
	} else if len(entries) > placesNeeded(s.ctx.Event()) {
		advice = append(advice, t("units.import.next"))
	}
	dialog := reportDialog(s.ctx, result, remarks, advice...)
	s.offerPools(dialog, entries)
	s.ctx.Dialogs.Show(dialog)
}

// ReportImport says what an import into the library has read and skipped.
func ReportImport(ctx *ui.Context, result unitlib.Report) {
	ctx.Dialogs.Show(reportDialog(ctx, result, remarksOn(ctx, result)))
}

func reportDialog(ctx ui.Translator, result unitlib.Report, remarks []remark, advice ...string) *ui.Dialog {
	body := widgets.Column(widgets.NewParagraph(ctx.Translate(result)))
	for _, text := range advice {
		body.Add(widgets.NewParagraph(text))
	}
	dialog := &ui.Dialog{Title: ctx.T("units.import.done"), Body: body, Width: 620}
	if len(remarks) > 0 {
		body.Add(widgets.Grow(remarkTable(ctx, remarks)))
		dialog.Width = 900
	}
	return dialog
}

// offerPools gives the report a button for each place that has room for all the units.
func (s *screen) offerPools(dialog *ui.Dialog, entries []unit.Entry) {
	t, e := s.ctx.T, s.ctx.Event()
	if len(entries) == placesNeeded(e) {
		dialog.OK, dialog.Cancel = t("units.deal"), t("units.import.keep")
		dialog.OnOK = func() error {
			s.ctx.Tasks.Post(func() { s.deal(entries, func() {}) })
			return nil
		}
	}
	offered := []app.PoolID{s.pools.target()}
	if !offered[0].IsMain() {
		offered = append(offered, app.PoolID{Round: e.Bracket().First})
	}
	for _, pool := range offered {
		if len(entries) > 0 && len(entries) <= s.pools.room(pool) && (pool.IsMain() || dialog.OnOK == nil) {
			dialog.Extra = append(dialog.Extra, widgets.NewButton(t("units.add", "Count", len(entries), "Pool", pool.Name(e)), func() {
				dialog.Close()
				s.pools.selectFreePlace(pool)
				s.add(entries, func() {})
			}))
		}
	}
}

// room is how many units can be added at a pool.
func (p *poolPane) room(from app.PoolID) int {
	if from.IsMain() {
		return knockout.MaxPool - len(from.Entries(p.ctx.Event()))
	}
	free, reached := 0, false
	for _, row := range p.table.Rows() {
		if reached = reached || row.pool == from; reached && row.kind == freeRow && !row.pool.IsMain() {
			free++
		}
	}
	return free
}

func remarkTable(ctx ui.Translator, remarks []remark) fyne.CanvasObject {
	const mostRows = 8
	table := widgets.NewTable(
		widgets.Col[remark]{
			Title: ctx.T("units.import.file"), Width: 280, Text: func(r remark) string { return r.file },
			Icon: func(r remark) fyne.Resource { return r.tone.Icon() },
		},
		widgets.Col[remark]{Title: ctx.T("units.import.remark"), Grow: 1, Text: func(r remark) string { return r.text }})
	table.Lines, table.LeastRows = 2, min(len(remarks), mostRows)
	table.SetRows(remarks)
	return table
}
