// Package history is the Log screen, and the dialogs that keep an event safe:
// snapshots, the second copy, recovery, and JSON.
package history

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/difference"
	"boutdesk/model/journal"
	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
	ctx    *ui.Context
	header *widgets.Header
	filter *filterBar
	table  *widgets.Table[journal.Entry]
	copies *copiesPane
	print  *printout.Offer

	undo, redo, values *widgets.Button
	when, what, reason *widgets.Label
	takenBack          map[int]int
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	s := &screen{ctx: ctx, copies: newCopiesPane(ctx)}
	s.undo = widgets.NewButton(ctx.T("history.undo"), func() { s.step(ctx.Desk.Undo) }).WithIcon(theme.ContentUndoIcon())
	s.redo = widgets.NewButton(ctx.T("history.redo"), func() { s.step(ctx.Desk.Redo) }).WithIcon(theme.ContentRedoIcon())
	s.print = printout.NewOffer(ctx, ctx.T("history.print"), func() (string, printing.Selection) { return "log", s.filter.selection() })
	s.header = widgets.NewHeader(ctx.Title(ui.HistoryScreen), s.undo, s.redo, s.print.Button)
	s.table = widgets.NewTable(s.columns(false)...)
	s.table.Empty = ctx.T("history.no-match")
	s.table.ID = func(e journal.Entry) any { return e.Number }
	s.table.Style = widgets.MutedIf(func(e journal.Entry) bool { return s.takenBack[e.Number] != 0 })
	s.table.OnSelect = func(journal.Entry) { s.showSelected() }
	s.table.OnActivate = func(e journal.Entry) { showValues(ctx, e) }
	s.filter = newFilterBar(ctx, s.table, func() { s.list(); s.table.Select(0) })
	s.values = widgets.NewButton(ctx.T("history.values"), func() { s.table.HandleKey(fyne.KeyReturn) }).Quiet()
	s.when, s.what, s.reason = widgets.NewLine("").Toned(widgets.Muted), widgets.NewLine(""), widgets.NewLine("")
	return s
}

// columns leaves the reason to the card below the table if the room is narrow.
func (s *screen) columns(narrow bool) []widgets.Col[journal.Entry] {
	c := s.ctx
	columns := []widgets.Col[journal.Entry]{
		{Title: c.T("log.column.number"), Width: 46, Align: fyne.TextAlignTrailing, Text: func(e journal.Entry) string { return strconv.Itoa(e.Number) }},
		{Title: c.T("log.column.time"), Width: 84, Text: s.timeOf},
		{Title: c.T("log.column.what"), Width: 200, Grow: 5, Text: s.describe, Icon: iconOf},
	}
	if narrow {
		return columns
	}
	return append(columns, widgets.Col[journal.Entry]{Title: c.T("log.column.reason"), Width: 90, Grow: 1, Text: func(e journal.Entry) string { return e.Reason }})
}

func iconOf(e journal.Entry) fyne.Resource {
	switch {
	case e.Undoes != 0:
		return theme.ContentUndoIcon()
	case e.Redoes != 0:
		return theme.ContentRedoIcon()
	}
	return nil
}

// timeOf gives the time of day for today's entries, and the date for older ones.
func (s *screen) timeOf(e journal.Entry) string {
	if date := s.ctx.Loc.Date(e.Time); date != s.ctx.Loc.Date(s.ctx.Desk.Now()) {
		return date
	}
	return e.Time.Format(time.TimeOnly)
}

func (s *screen) describe(e journal.Entry) string { return s.ctx.Translate(e.Describe(s.takenBack)) }

func (s *screen) Content() fyne.CanvasObject {
	const sentenceHeight, paneWidth = 42, 215
	selected := widgets.Card("", widgets.SpacedColumn(2, widgets.Row(widgets.Grow(s.when), s.values), widgets.AtLeast(0, sentenceHeight, s.what), s.reason))
	filter := widgets.Row(widgets.Grow(s.filter.player), s.filter.bout, widgets.Grow(s.filter.text))
	log := widgets.Column(filter, widgets.Grow(s.table), selected)
	page := widgets.Page(s.header, widgets.Beside(widgets.Share(3.6, log), widgets.Grow(widgets.Width(paneWidth, widgets.Scroll(s.copies.object)))))
	return widgets.Adaptive(page, func(narrow bool) { s.table.SetColumns(s.columns(narrow)...) })
}

func (s *screen) Refresh() {
	c, log := s.ctx, s.ctx.Desk.Log()
	s.takenBack = log.TakenBack()
	_, canUndo := log.NextUndo()
	_, canRedo := log.NextRedo()
	s.undo.WaitIf(!canUndo, c.T("log.nothing-to-undo"))
	s.redo.WaitIf(!canRedo, c.T("log.nothing-to-redo"))
	s.filter.refresh()
	s.copies.refresh()
	// If the newest entry is selected, the selection moves on to each new one.
	following := s.table.Index() == 0
	if s.list(); following {
		s.table.Select(0)
	}
}

func (s *screen) list() {
	log := s.ctx.Desk.Log()
	entries := s.filter.apply(log)
	slices.Reverse(entries)
	s.table.SetRows(entries)
	s.header.Status.SetText(s.ctx.T("log.shown", "Shown", len(entries), "Count", len(log)))
	_, typed := s.filter.players()
	s.print.Button.WaitIf(typed && len(s.filter.selection().Players) == 0, s.ctx.T("history.print-needs-number"))
	s.showSelected()
}

func (s *screen) showSelected() {
	var when, what, reason string
	e, ok := s.table.Selected()
	if ok {
		when, what = entryTitle(s.ctx.Texts, e), s.describe(e)
	}
	if e.Reason != "" {
		reason = s.ctx.T("history.reason", "Reason", e.Reason)
	}
	s.when.SetText(when)
	s.what.SetText(what)
	s.reason.SetText(reason)
	widgets.SetVisible(ok, s.values)
}

func entryTitle(c ui.Texts, e journal.Entry) string {
	return c.T("history.entry", "Number", strconv.Itoa(e.Number), "Date", c.Loc.Date(e.Time), "Time", e.Time.Format(time.TimeOnly))
}

func (s *screen) step(undoOrRedo func() error) {
	err := undoOrRedo()
	s.ctx.Dialogs.Report(err, s.ctx.Translate(s.ctx.Desk.Log().Last().What))
}

// Tick keeps the age of the copies true, which changes without any action.
func (s *screen) Tick() { s.copies.refresh() }

// Open shows the entries about a player or bout.
func (s *screen) Open(target ui.Target) { s.filter.set(target) }

func (s *screen) FirstFocus() fyne.Focusable { return s.filter.player }

func (s *screen) Shortcuts() []ui.Shortcut {
	c := s.ctx
	return append([]ui.Shortcut{
		{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: c.T("history.search"), Run: func() { c.Focus.Set(s.filter.text) }},
		{Key: fyne.KeyF2, Label: c.T("history.copy.title"), Run: func() { ShowSecondCopy(c) }},
		{Key: fyne.KeyF3, Label: c.T("history.snapshots.title"), Run: func() { ShowSnapshots(c) }},
		{Key: fyne.KeyF4, Label: c.T("document.paper-kit.title"), Run: func() { FinishOnPaper(c) }},
	}, s.print.Shortcuts()...)
}

func (s *screen) Help() ui.Help {
	c := s.ctx
	return ui.Help{Text: c.T("history.help"), Keys: []ui.KeyHelp{
		{Key: c.T("key.up-down"), Does: c.T("history.help.move")},
		{Key: c.T("key.enter"), Does: c.T("history.help.values")},
		{Key: c.T("key.escape"), Does: c.T("history.help.clear")},
	}}
}

// showValues shows an entry in full, with each thing that it changed before and after.
func showValues(c *ui.Context, e journal.Entry) {
	var differences []difference.Difference
	c.Tasks.RunThen(entryTitle(c.Texts, e), func(context.Context, func(int, int)) (err error) {
		differences, err = c.Desk.Differences(e)
		return err
	}, func(err error) {
		body := widgets.Column(widgets.NewParagraph(c.Translate(e.What)))
		if e.Reason != "" {
			body.Add(widgets.NewParagraph(c.T("history.reason", "Reason", e.Reason)))
		}
		if err != nil {
			body.Add(widgets.NewBanner(c.ErrorText(err), widgets.Warn))
		} else if len(differences) > 0 {
			body.Add(widgets.Grow(differenceTable(c, differences)))
		}
		c.Dialogs.Show(&ui.Dialog{Title: entryTitle(c.Texts, e), Body: body, Width: 860})
	})
}

func differenceTable(c ui.Translator, differences []difference.Difference) *widgets.Table[difference.Difference] {
	type row = difference.Difference
	const nothing = "–"
	table := widgets.NewTable(
		widgets.Col[row]{Title: c.T("history.values.field"), Width: 160, Grow: 1, Text: func(d row) string { return c.Translate(d.Subject) }},
		widgets.Col[row]{Title: c.T("history.values.before"), Width: 120, Grow: 1, Text: func(d row) string { return cmp.Or(c.Translate(d.Before), nothing) }},
		widgets.Col[row]{Title: c.T("history.values.after"), Width: 120, Grow: 1, Text: func(d row) string { return cmp.Or(c.Translate(d.After), nothing) }},
	)
	table.Lines, table.LeastRows = 2, min(len(differences), 5)
	table.SetRows(differences)
	return table
}
