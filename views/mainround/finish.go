package mainround

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/views/export"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// finishPage has the final standings, and all that is printed and exported in the evening.
type finishPage struct {
	*screen
	banner       *widgets.Notice
	rows         *widgets.Table[tournament.FinalRow]
	view         *widgets.Switch
	early, ready fyne.CanvasObject
}

func newFinishPage(s *screen) *finishPage {
	type row = tournament.FinalRow
	figure := func(title string, value func(row) int) widgets.Col[row] {
		return widgets.Col[row]{Title: title, Width: 50, Align: fyne.TextAlignTrailing, Text: func(r row) string { return widgets.NumberOr(value(r), "–") }}
	}
	p := &finishPage{screen: s, banner: widgets.NewBanner("", widgets.Good), view: widgets.NewSwitch(nil)}
	p.rows = widgets.NewTable(
		figure(s.T("mainpaper.final.place"), func(r row) int { return r.Place }),
		widgets.Col[row]{Title: s.T("mainround.player"), Width: 150, Grow: 2, Text: func(r row) string { return r.Player.Label() }},
		widgets.Col[row]{Title: s.T("mainpaper.final.club"), Width: 100, Grow: 2, Text: func(r row) string { return r.Player.Club }},
		figure(s.T("mainround.seed"), func(r row) int { return r.Seed }),
		widgets.Col[row]{Title: s.T("mainpaper.final.outcome"), Width: 200, Grow: 5, Text: func(r row) string { return s.Translate(r.Outcome) }},
	)
	p.rows.Style = func(r row) widgets.RowStyle { return widgets.RowStyle{Bold: r.Champion} }
	p.ready = widgets.Column(p.banner, widgets.Grow(p.rows), widgets.Flow(
		s.printButton(s.T("mainround.finish.certificates"), "certificates").Primary(),
		s.printButton(s.T("mainround.finish.standings"), "final-standings"),
		s.printButton(s.T("mainround.finish.report"), "report"),
		export.Button(s.Context),
	))
	p.early = widgets.EmptyState(theme.ListIcon(), s.T("mainround.finish.early"), s.T("knockout.error.not-closed"),
		widgets.NewButton(s.Title(ui.StandingsScreen), func() { s.Nav.GoTo(ui.StandingsScreen) }).Primary())
	return p
}

func (p *finishPage) document() string { return "final-standings" }

func (p *finishPage) firstFocus() fyne.Focusable { return p.rows }

func (p *finishPage) refresh() {
	if !p.Event().Closed() {
		p.view.Show(p.early)
		return
	}
	p.rows.SetRows(p.Event().FinalStandings())
	switch champion, crowned := p.bracket.Champion(); {
	case !p.bracket.Finished():
		p.banner.Set(p.T("mainpaper.final.provisional"), widgets.Warn)
	case crowned:
		p.banner.Set(p.T("mainround.finish.champion", "Player", champion.Name, "Seed", champion.Seed), widgets.Good)
	default:
		p.banner.Set(p.Translate(p.bracket.NextStep()), widgets.Warn)
	}
	p.view.Show(p.ready)
}

func (s *screen) paperShortcuts() []ui.Shortcut {
	own := func() string { return s.pages[s.tab()].document() }
	return []ui.Shortcut{
		{Key: fyne.KeyF7, Label: s.T("mainround.print-folders"), Run: func() { s.output(printout.Ask, "main-folders") }},
		{Key: fyne.KeyF8, Label: s.T("mainround.selection.print-bout-sheets"), Run: func() { s.output(printout.Ask, "bout-sheets") }},
		{Key: fyne.KeyF9, Label: s.T("mainround.bracket.print"), Run: func() { s.output(printout.Ask, "bracket") }},
		{Key: fyne.KeyF10, Label: s.T("mainround.finish.certificates"), Run: func() { s.output(printout.Ask, "certificates") }},
		{Key: fyne.KeyP, Modifier: ui.Ctrl, Label: s.T("mainround.help.print"), Run: func() { s.output(printout.Ask, own()) }},
		{Key: fyne.KeyS, Modifier: ui.Ctrl, Label: s.T("mainround.help.save"), Run: func() { s.output(printout.SaveAndOpen, own()) }},
	}
}

// output prints or saves a document for the round that is shown.
func (s *screen) output(send func(*ui.Context, string, printing.Selection), id string) {
	// A click on a button leaves the focus in a field, whose figure belongs on the paper.
	if s.pool.specs.store(); s.Dialogs.IsOpen() {
		return
	}
	round := s.round
	if s.tab() > selectionTab {
		round = s.bracket.Current() // these tabs do not show which round was chosen on the others
	}
	send(s.Context, id, printing.Selection{Round: s.bracket.Stage(round)})
}

func (s *screen) printButton(text, id string) *widgets.Button {
	return widgets.NewButton(text, func() { s.output(printout.Ask, id) }).WithIcon(theme.DocumentPrintIcon())
}
