// Package standings is the Standings screen: every place with its reason, the
// sword fights, and closing the preliminary round.
package standings

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/views/awards"
	"boutdesk/views/export"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// pane is a tab beside the places.
type pane struct {
	widgets.Tab
	refresh func()
	focus   fyne.Focusable
}

// placesTab comes first.
const placesTab = 0

type screen struct {
	ui.Basis
	panes     []pane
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
	s.Basis = ui.BuiltFor(ctx, func(in rules.Settings) any {
		return []any{in.Own.Scores, in.Own.Awards, in.Own.Ranking, in.HasKnockOut()}
	})
	s.print = printout.NewOffer(ctx, ctx.T("standings.print"), func() (string, printing.Selection) {
		if ctx.Event().ClosedWithoutCut {
			return "final-standings", printing.Selection{}
		}
		return "standings", printing.Selection{}
	})
	s.export = export.Button(ctx)
	s.finish = widgets.NewButton("", s.closeOrReopen)
	s.header = widgets.NewHeader(ctx.Title(ui.StandingsScreen), s.print.Button, s.export, s.finish)
	s.advice = newAdvice(s)
	s.panes = s.newPanes()
	s.tabs = widgets.NewTabs(xslices.Map(s.panes, func(p pane) widgets.Tab { return p.Tab })...)
	s.tabs.OnChanged = func(index int) { s.panes[index].refresh() }
	s.filled = widgets.Column(s.advice.banner, widgets.Grow(s.tabs))
	s.toDraw = widgets.NewButton(ctx.T("players.to_draw"), func() { ctx.Nav.GoTo(ui.DrawScreen) }).Primary()
	s.empty = widgets.EmptyState(theme.ListIcon(), ctx.T("standings.empty.title"), ctx.T("standings.empty.text"), s.toDraw)
	return s
}

func (s *screen) newPanes() []pane {
	ctx, pack := s.ctx, s.ctx.Event().Settings.Pack()
	panes := []pane{{widgets.Tab{Title: ctx.T("standings.tab.places"), Content: s.places.tree}, func() {}, s.places.search}}
	if pack.RanksBy(rules.BySwordFight) {
		panes = append(panes, pane{widgets.Tab{Content: s.fights.tree}, func() {}, s.fights.table})
	}
	if len(pack.Awards) > 0 {
		marks := awards.NewMarks(ctx)
		panes = append(panes, pane{widgets.Tab{Title: ctx.Translate(rules.SettingAwards), Content: marks.Object}, marks.Refresh, marks.Mark})
	}
	prizes := awards.NewPrizes(ctx)
	return append(panes, pane{widgets.Tab{Title: ctx.T("rulebook.topic.prizes"), Content: prizes.Object}, prizes.Refresh, prizes.Table})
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
	if tab := slices.IndexFunc(s.panes, func(p pane) bool { return p.Content == s.fights.tree }); tab >= 0 {
		s.tabs.SetTitle(tab, s.fights.title())
	}
	s.panes[s.tabs.Index()].refresh()
}

func (s *screen) finishText() string {
	switch e := s.ctx.Event(); {
	case e.ClosedWithoutCut:
		return s.ctx.T("standings.final.reopen")
	case e.Closed():
		return s.ctx.T("standings.reopen.button")
	case !e.Settings.HasKnockOut():
		return s.ctx.T("standings.final.button")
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
	case e.ClosedWithoutCut:
		status.Set(s.ctx.T("standings.final.status"), widgets.Muted)
	case e.Closed():
		status.Set(s.ctx.T("standings.status.closed"), widgets.Muted)
	default:
		status.Set(s.ctx.T("standings.status.complete"), widgets.Good)
	}
}

func (s *screen) FirstFocus() fyne.Focusable {
	if !s.ctx.Event().Drawn() {
		return s.toDraw
	}
	return s.panes[s.tabs.Index()].focus
}

// Open selects a player's row.
func (s *screen) Open(target ui.Target) {
	if target.Player != 0 {
		s.tabs.Select(placesTab)
		s.places.find(target.Player)
	}
}

func (s *screen) Shortcuts() (shortcuts []ui.Shortcut) {
	settings := s.ctx.Event().Settings
	if settings.Pack().RanksBy(rules.BySwordFight) {
		shortcuts = []ui.Shortcut{
			{Key: fyne.KeyF2, Label: s.ctx.T("standings.key.fight"), Run: s.fights.refereeNext},
			{Key: fyne.KeyF3, Label: s.ctx.T("standings.key.slips"), Run: s.fights.printSlips},
		}
	}
	last := ui.Shortcut{Key: fyne.KeyF5, Label: s.ctx.T("standings.key.review"), Run: s.reviewSeeds}
	if !settings.HasKnockOut() {
		last = ui.Shortcut{Key: fyne.KeyF10, Label: s.advice.certificates.Text, Run: s.advice.certificates.Press}
	}
	return slices.Concat(shortcuts, []ui.Shortcut{
		{Key: fyne.KeyF4, Label: s.finishText(), Run: s.finish.Press},
		last,
		{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: s.ctx.T("drawing.find"), Run: func() { s.tabs.Select(placesTab); s.ctx.Focus.Reset() }},
		{Key: fyne.KeyE, Modifier: ui.Ctrl, Label: s.ctx.T("export.button"), Run: s.export.Press},
	}, s.print.Shortcuts())
}

func (s *screen) Help() ui.Help {
	if !s.ctx.Event().Settings.Pack().RanksBy(rules.BySwordFight) {
		return ui.Help{Text: s.ctx.T("standings.help.pack"), Keys: []ui.KeyHelp{{Key: s.ctx.T("key.enter"), Does: s.ctx.T("standings.key.working")}}}
	}
	return ui.Help{Text: s.ctx.T("standings.help"), Keys: []ui.KeyHelp{
		{Key: s.ctx.T("key.enter"), Does: s.ctx.T("standings.key.enter")},
		{Key: s.ctx.T("key.delete"), Does: s.ctx.T("standings.key.forget")},
		{Key: "1 … 6", Does: s.ctx.T("standings.key.dice")},
		{Key: "A, B", Does: s.ctx.T("standings.key.winner")},
		{Key: "E", Does: s.ctx.T("standings.key.edge")},
	}}
}
