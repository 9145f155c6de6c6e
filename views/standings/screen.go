// Package standings is the Standings screen: every place with its reason, the
// sword fights, and closing the preliminary round.
package standings

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/tournament"
	"boutdesk/views/export"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// The tabs of the screen.
const (
	placesTab = iota
	fightsTab
)

type screen struct {
	ctx       *ui.Context
	standings tournament.Standings

	header                 *widgets.Header
	print                  *printout.Offer
	export, finish, toDraw *widgets.Button
	body                   *widgets.Switch
	empty, filled          fyne.CanvasObject
	advice                 *advice
	tabs                   *widgets.Tabs
	places                 *places
	fights                 *fights
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	s := &screen{ctx: ctx, places: newPlaces(ctx), fights: newFights(ctx), body: widgets.NewSwitch(nil)}
	s.print = printout.NewOffer(ctx, ctx.T("standings.print"), printout.Whole("standings"))
	s.export = export.Button(ctx)
	s.finish = widgets.NewButton("", s.closeOrReopen)
	s.header = widgets.NewHeader(ctx.Title(ui.StandingsScreen), s.print.Button, s.export, s.finish)
	s.advice = newAdvice(s)
	s.tabs = widgets.NewTabs(widgets.Tab{Title: ctx.T("standings.tab.places"), Content: s.places.tree}, widgets.Tab{Content: s.fights.tree})
	s.filled = widgets.Column(s.advice.banner, widgets.Grow(s.tabs))
	s.toDraw = widgets.NewButton(ctx.T("players.to_draw"), func() { ctx.Nav.GoTo(ui.DrawScreen) }).Primary()
	s.empty = widgets.EmptyState(theme.ListIcon(), ctx.T("standings.empty.title"), ctx.T("standings.empty.text"), s.toDraw)
	return s
}

func (s *screen) Content() fyne.CanvasObject {
	return widgets.Adaptive(widgets.Page(s.header, s.body.Object), s.places.adapt)
}

func (s *screen) Refresh() {
	e := s.ctx.Event()
	s.standings = e.Standings()
	waiting, body := "", s.filled
	if !e.Drawn() {
		waiting, body = s.ctx.T("standings.empty.title"), s.empty
	}
	s.body.Show(body)
	for _, button := range []*widgets.Button{s.print.Button, s.export, s.finish} {
		button.WaitFor(waiting)
	}
	s.finish.SetText(s.finishText())
	s.showStatus(e)
	seedsOutdated := e.SeedsOutdated()
	s.advice.show(e, s.standings, seedsOutdated)
	s.places.show(e, s.standings, seedsOutdated)
	s.fights.show(s.standings)
	s.tabs.SetTitle(fightsTab, s.fights.title())
}

func (s *screen) finishText() string {
	if s.ctx.Event().Closed() {
		return s.ctx.T("standings.reopen.button")
	}
	return s.ctx.T("standings.close.button")
}

func (s *screen) showStatus(e *tournament.Event) {
	results := e.Results()
	open := len(tournament.Unsettled(results))
	switch status := s.header.Status; {
	case !e.Drawn():
		status.SetText("")
	case open > 0:
		status.Set(s.ctx.T("standings.status.results", "Settled", len(results)-open, "All", len(results)), widgets.Warn)
	case !s.standings.Complete:
		status.Set(s.ctx.T("standings.status.unpaired", "Paired", e.PairedBouts(), "All", e.Settings.Bouts), widgets.Warn)
	case s.standings.Provisional():
		status.Set(s.ctx.T("standings.status.fights", "Count", len(s.standings.Owed)), widgets.Warn)
	case e.Closed():
		status.Set(s.ctx.T("standings.status.closed"), widgets.Muted)
	default:
		status.Set(s.ctx.T("standings.status.complete"), widgets.Good)
	}
}

func (s *screen) FirstFocus() fyne.Focusable {
	switch {
	case !s.ctx.Event().Drawn():
		return s.toDraw
	case s.tabs.Index() == fightsTab:
		return s.fights.table
	}
	return s.places.search
}

// Open selects a player's row.
func (s *screen) Open(target ui.Target) {
	if target.Player != 0 {
		s.tabs.Select(placesTab)
		s.places.find(target.Player)
	}
}

func (s *screen) Shortcuts() []ui.Shortcut {
	return append([]ui.Shortcut{
		{Key: fyne.KeyF2, Label: s.ctx.T("standings.key.fight"), Run: s.fights.refereeNext},
		{Key: fyne.KeyF3, Label: s.ctx.T("standings.key.slips"), Run: s.fights.printSlips},
		{Key: fyne.KeyF4, Label: s.finishText(), Run: s.finish.Press},
		{Key: fyne.KeyF5, Label: s.ctx.T("standings.key.review"), Run: s.reviewSeeds},
		{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: s.ctx.T("drawing.find"), Run: func() { s.tabs.Select(placesTab); s.ctx.Focus.Reset() }},
		{Key: fyne.KeyE, Modifier: ui.Ctrl, Label: s.ctx.T("export.button"), Run: s.export.Press},
	}, s.print.Shortcuts()...)
}

func (s *screen) Help() ui.Help {
	return ui.Help{Text: s.ctx.T("standings.help"), Keys: []ui.KeyHelp{
		{Key: s.ctx.T("key.enter"), Does: s.ctx.T("standings.key.enter")},
		{Key: s.ctx.T("key.delete"), Does: s.ctx.T("standings.key.forget")},
		{Key: "1 … 6", Does: s.ctx.T("standings.key.dice")},
		{Key: "A, B", Does: s.ctx.T("standings.key.winner")},
		{Key: "E", Does: s.ctx.T("standings.key.edge")},
	}}
}
