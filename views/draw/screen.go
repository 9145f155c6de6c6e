// Package draw is the Draw screen: player numbers, the schedule, tables, and what happens to the field afterwards.
package draw

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
	ui.Basis
	// pairings is there under a pack, where print is for the result slips.
	pairings *widgets.Button
	ctx      *ui.Context
	header   *widgets.Header
	body     *widgets.Switch
	empty    fyne.CanvasObject
	tabs     *widgets.Tabs

	draw, redraw, pair *widgets.Button
	print              *printout.Offer
	// method, on the card offer, is the choice before the first draw.
	method   *methodChoice
	offer    fyne.CanvasObject
	outdated *printout.OutdatedBanner
	schedule *schedule
	tables   *widgets.Table[tournament.Table]
	// currentBout is kept, as the shortcuts ask for it on every key.
	currentBout int
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	s := &screen{ctx: ctx, method: newMethodChoice(ctx), schedule: newSchedule(ctx), tables: newTables(ctx)}
	s.draw = widgets.NewButton(ctx.T("drawing.draw"), func() { ctx.Dialogs.Check(s.drawNumbers(s.method.chosen())) }).Primary()
	s.outdated = printout.NewOutdatedBanner(ctx)
	s.redraw = widgets.NewButton(ctx.T("drawing.redraw"), s.askRedraw)
	s.pair = widgets.NewButton("", s.pairNext).Primary()
	s.print = printout.NewOffer(ctx, ctx.T("drawing.print"), printout.Whole("seeded-list"))
	s.Basis = ui.BuiltFor(ctx, func(in rules.Settings) any { return in.IsChampionship() })
	s.pairings = s.boutOffer("pairings").Button
	if !ctx.Event().Settings.IsChampionship() {
		s.print = s.boutOffer("result-slips")
	}
	return s
}

// boutOffer prints a document for the bout that is being played, or is next.
func (s *screen) boutOffer(id string) *printout.Offer {
	return printout.NewOffer(s.ctx, s.ctx.Translate(printing.Document{ID: id}.Title()), func() (string, printing.Selection) {
		return id, printing.Selection{Bouts: printing.Numbers{s.currentBout}}
	})
}

func currentBout(e *tournament.Event) int {
	if open := tournament.InState(e.Results(), tournament.Open); len(open) > 0 {
		return open[0].Bout
	}
	return max(1, e.PairedBouts())
}

func (s *screen) Content() fyne.CanvasObject {
	t := s.ctx.T
	s.header = widgets.NewHeader(s.ctx.Title(ui.DrawScreen), s.pairings, s.print.Button, s.pair)
	s.schedule.controls.Add(s.redraw)
	s.offer = widgets.Card("", widgets.Column(widgets.Flow(s.method.choice, s.draw.WithReason()), s.method.explanation))
	s.tabs = widgets.NewTabs(
		widgets.Tab{Title: t("drawing.tab.players"), Content: widgets.Column(s.offer, s.outdated.Object, widgets.Grow(s.schedule.object))},
		widgets.Tab{Title: t("drawing.tab.tables"), Content: widgets.Column(widgets.NewHint(t("drawing.tables.hint")), widgets.Grow(s.tables))},
	)
	s.empty = widgets.EmptyState(theme.GridIcon(), t("drawing.empty.title"), t("drawing.empty.text"),
		widgets.NewButton(t("drawing.empty.button"), func() { s.ctx.Nav.GoTo(ui.PlayersScreen) }).Primary())
	s.body = widgets.NewSwitch(s.empty)
	return widgets.Adaptive(widgets.Page(s.header, s.body.Object), func(narrow bool) {
		s.schedule.narrow = narrow
		s.schedule.refresh()
	})
}

func (s *screen) Refresh() {
	e := s.ctx.Event()
	if len(e.Players) == 0 {
		s.body.Show(s.empty)
	} else {
		s.body.Show(s.tabs)
	}
	if !e.Settings.IsChampionship() {
		s.currentBout = currentBout(e)
	}
	widgets.SetVisible(!e.Drawn(), s.offer)
	widgets.SetVisible(e.Drawn(), s.redraw, s.print.Button)
	widgets.SetVisible(e.Drawn() && e.Settings.Pairing == rules.Swiss && e.PairedBouts() < e.Settings.Bouts, s.pair)
	widgets.SetVisible(e.Drawn() && !e.Settings.IsChampionship(), s.pairings)
	s.draw.WaitFor(s.ctx.ErrorText(e.CanDraw()))
	s.redraw.WaitFor(s.ctx.ErrorText(e.CanDraw()))
	s.pair.SetText(s.ctx.T("drawing.pair", "Bout", e.PairedBouts()+1))
	s.pair.WaitFor(s.ctx.ErrorText(e.CanPairNext()))
	s.header.Status.SetText(s.status(e))
	s.outdated.Refresh()
	s.schedule.refresh()

	tables := make([]tournament.Table, e.TableCount())
	for i := range tables {
		tables[i] = e.Table(i + 1)
	}
	s.tables.SetRows(tables)
}

func (s *screen) status(e *tournament.Event) string {
	t := s.ctx.T
	if len(e.Players) == 0 {
		return ""
	}
	if !e.Drawn() {
		return t("drawing.status.entrants", "Count", len(e.Entrants()), "All", len(e.Players))
	}
	q := e.Quality()
	return t("drawing.status.drawn", "Rematches", q.Rematches, "ClubMates", q.ClubMates)
}

func (s *screen) drawNumbers(method tournament.DrawMethod) error {
	err := s.ctx.Desk.Draw(tournament.Draw{Method: method, Seed: s.ctx.Desk.Seed()})
	if err == nil {
		s.ctx.Toasts.Success(s.ctx.T("drawing.drawn"))
		s.ctx.Nav.Sync()
		s.schedule.table.Select(0)
		s.schedule.refreshButtons()
		s.ctx.Focus.Reset()
	}
	return err
}

func (s *screen) askRedraw() {
	method := newMethodChoice(s.ctx)
	s.ctx.Dialogs.Show(&ui.Dialog{
		Title: s.ctx.T("drawing.redraw.title"), OK: s.ctx.T("drawing.redraw.title"), Danger: true, Width: 620,
		Body: widgets.Column(widgets.Row(method.choice), method.explanation,
			widgets.NewBanner(s.ctx.T("drawing.redraw.warning", "Count", len(s.ctx.Event().Entrants())), widgets.Warn)),
		OnOK: func() error { return s.drawNumbers(method.chosen()) },
	})
}

func (s *screen) pairNext() {
	err := s.ctx.Desk.PairNext()
	s.ctx.Dialogs.Report(err, s.ctx.T("drawing.paired", "Bout", s.ctx.Event().PairedBouts()))
}

// FirstFocus implements ui.Focuser.
func (s *screen) FirstFocus() fyne.Focusable {
	switch e := s.ctx.Event(); {
	case len(e.Players) == 0 || s.tabs.Index() != 0:
		return nil
	case e.Drawn():
		return s.schedule.search
	default:
		return s.draw
	}
}

// Open implements ui.Targeter.
func (s *screen) Open(target ui.Target) {
	s.tabs.Select(0)
	s.schedule.search.SetText("")
	s.schedule.table.SelectWhere(func(p roster.Player) bool { return p.ID == target.Player })
}

// Shortcuts implements ui.Commander.
func (s *screen) Shortcuts() []ui.Shortcut {
	shortcuts := []ui.Shortcut{
		{Key: fyne.KeyD, Modifier: ui.Ctrl, Label: s.ctx.T("drawing.shortcut.draw"), Run: s.drawOrPair},
		{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: s.ctx.T("drawing.find"), Run: s.find},
	}
	if !s.ctx.Event().Settings.IsChampionship() {
		shortcuts = append(shortcuts, ui.Shortcut{Key: fyne.KeyF9, Label: s.pairings.Text, Run: s.pairings.Press})
	}
	return slices.Concat(shortcuts, s.schedule.shortcuts(), s.print.Shortcuts())
}

func (s *screen) find() {
	if len(s.ctx.Event().Players) > 0 {
		s.tabs.Select(0)
		s.ctx.Focus.Set(s.schedule.search)
	}
}

func (s *screen) drawOrPair() {
	switch e := s.ctx.Event(); {
	case !e.Drawn():
		s.draw.Press()
	case s.pair.Visible() && e.HasResults():
		s.pair.Press()
	default:
		s.redraw.Press()
	}
}

func (s *screen) Help() ui.Help {
	return ui.Help{Text: s.ctx.T("drawing.help"), Keys: []ui.KeyHelp{
		{Key: s.ctx.T("key.up-down"), Does: s.ctx.T("drawing.help.arrows")},
		{Key: s.ctx.T("key.enter"), Does: s.ctx.T("drawing.help.enter")},
	}}
}

// methodChoice offers the ways to give out numbers, and explains the chosen one.
type methodChoice struct {
	choice      *widgets.Choice
	explanation *widgets.Label
}

func newMethodChoice(ctx ui.Translator) *methodChoice {
	m := &methodChoice{explanation: widgets.NewHint("")}
	explain := func(int) { m.explanation.SetText(ctx.T("drawing.explain." + string(m.chosen()))) }
	m.choice = widgets.NewChoice(ui.TranslateAll(ctx, tournament.DrawMethods()), explain)
	explain(0)
	return m
}

func (m *methodChoice) chosen() tournament.DrawMethod {
	return tournament.DrawMethods()[m.choice.Index]
}

// newTables lists the tables; Enter gives one a name and a map, and moves on to the next.
func newTables(ctx *ui.Context) *widgets.Table[tournament.Table] {
	tables := widgets.NewTable(
		widgets.Col[tournament.Table]{Title: ctx.T("drawing.column.table"), Width: 60, Align: fyne.TextAlignTrailing, Text: func(t tournament.Table) string { return strconv.Itoa(t.Number) }},
		widgets.Col[tournament.Table]{Title: ctx.T("drawing.column.name"), Width: 150, Grow: 1, Text: func(t tournament.Table) string { return t.Name }},
		widgets.Col[tournament.Table]{Title: ctx.T("drawing.column.map"), Width: 150, Grow: 1, Text: func(t tournament.Table) string { return t.Map }},
	)
	tables.Empty = ctx.T("drawing.tables.none")
	tables.OnActivate = func(table tournament.Table) {
		name, mapName := widgets.NewEntry("").WithText(table.Name), widgets.NewEntry("").WithText(table.Map)
		ctx.Dialogs.Show(&ui.Dialog{
			Title: ctx.T("drawing.tables.title", "Table", table.Number), OK: ctx.T("drawing.tables.save"),
			Body: widgets.Form(widgets.Field{Label: ctx.T("drawing.column.name"), Control: name}, widgets.Field{Label: ctx.T("drawing.column.map"), Control: mapName}),
			OnOK: func() error {
				return ctx.Desk.SetTable(tournament.Table{Number: table.Number, Name: name.Text, Map: mapName.Text})
			},
			Then: func() { tables.HandleKey(fyne.KeyDown) },
		})
	}
	return tables
}
