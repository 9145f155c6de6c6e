// Package bouts is the Bouts screen, where the tournament sheets are entered and disagreements settled.
package bouts

import (
	"slices"
	"strings"

	"boutdesk/app/formats/table"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/exchange"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

const (
	folderTab = iota
	boutTab
	settleTab
	rulingsTab
)

// pane is one of the screen's tabs.
type pane interface {
	refresh()
	focus() fyne.Focusable
}

type screen struct {
	ui.Basis
	ctx *ui.Context
	// results are those of the event as last refreshed.
	results []tournament.Result

	header        *widgets.Header
	rule, imports *widgets.Button
	tabs          *widgets.Tabs
	panes         []pane
	byFolder      *byFolder
	byBout        *byBout
	toSettle      *toSettle
	leaders       *leaders
	body          *widgets.Switch
	work, empty   fyne.CanvasObject
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	return &screen{ctx: ctx, Basis: ui.BuiltFor(ctx, func(s rules.Settings) any { return []any{s.Own.Scores, s.IsChampionship() || s.Edge != rules.NoEdge} })}
}

// entryTab is where results are usually entered: folder by folder in the championship, and else slip by slip.
func (s *screen) entryTab() int {
	if s.byBout.slips != nil {
		return boutTab
	}
	return folderTab
}

func (s *screen) Content() fyne.CanvasObject {
	c := s.ctx
	s.rule = widgets.NewButton(widgets.Asking(c.T("bouts.ruling")), func() { askRuling(c, s.suggestion()) }).WithIcon(theme.DocumentCreateIcon())
	s.imports = widgets.NewButton(c.T("import.results.button"), func() { askImport(c) })
	s.header = widgets.NewHeader(c.Title(ui.BoutsScreen), s.imports, s.rule)

	s.byFolder, s.byBout, s.toSettle, s.leaders = newByFolder(s), newByBout(s), newToSettle(s), newLeaders(c)
	rulings := newRulings(s)
	s.panes = []pane{s.byFolder, s.byBout, s.toSettle, rulings}
	s.tabs = widgets.NewTabs(
		widgets.Tab{Title: c.T("bouts.by-folder"), Content: s.byFolder.object},
		widgets.Tab{Title: s.byBoutTitle(), Content: s.byBout.object},
		widgets.Tab{Title: c.T("bouts.to-settle"), Content: s.toSettle.object},
		widgets.Tab{Title: c.T("bouts.rulings"), Content: rulings.object})
	s.tabs.Select(s.entryTab())
	roomForLeaders := len(c.Event().Settings.Own.Scores) <= 2
	widgets.SetVisible(roomForLeaders, s.leaders.object)
	s.tabs.OnChanged = func(index int) {
		s.Leave()
		if s.panes[index].refresh(); !s.tabs.Bar.Focused() {
			c.Focus.Set(s.panes[index].focus())
		}
	}
	s.work = widgets.Beside(widgets.Share(5, s.tabs), widgets.Share(2.3, s.leaders.object))
	s.empty = widgets.EmptyState(theme.DocumentCreateIcon(), c.T("bouts.empty.title"), c.T("bouts.empty.text"),
		widgets.NewButton(c.T("bouts.to-draw"), func() { c.Nav.GoTo(ui.DrawScreen) }).Primary())
	s.body = widgets.NewSwitch(nil)
	return widgets.Adaptive(widgets.Page(s.header, s.body.Object), func(narrow bool) {
		widgets.SetVisible(!narrow && roomForLeaders, s.leaders.object)
		s.byFolder.sheet.cramped = narrow
	})
}

func (s *screen) Refresh() {
	c, e := s.ctx, s.ctx.Event()
	s.results = e.Results()
	waiting := ""
	if len(s.results) == 0 {
		waiting = c.T("draw.not_drawn")
	}
	s.rule.WaitFor(waiting)
	s.imports.WaitFor(waiting)
	s.header.Status.SetText(s.status())
	if waiting != "" {
		s.body.Show(s.empty)
		return
	}
	title := c.T("bouts.to-settle")
	if n := len(tournament.Disagreements(s.results)); n > 0 {
		title = c.T("bouts.to-settle-n", "Count", n)
	}
	s.tabs.SetTitle(settleTab, title)
	s.panes[s.tabs.Index()].refresh()
	s.leaders.refresh()
	s.body.Show(s.work)
}

func (s *screen) byBoutTitle() string {
	if s.byBout.slips != nil {
		return s.ctx.T("bouts.by-slip")
	}
	return s.ctx.T("bouts.by-bout")
}

func (s *screen) status() string {
	if len(s.results) == 0 {
		return ""
	}
	c, total := s.ctx, len(s.results)
	parts := []string{c.T("bouts.settled", "Done", total-len(tournament.Unsettled(s.results)), "Total", total)}
	if n := len(tournament.InState(s.results, tournament.Unconfirmed)); n > 0 {
		parts = append(parts, c.T("bouts.unconfirmed", "Count", n))
	}
	if n := len(tournament.Disagreements(s.results)); n > 0 {
		parts = append(parts, c.T("bouts.disagreements", "Count", n))
	}
	return strings.Join(parts, " · ")
}

// suggestion starts a ruling from the line that the desk is looking at.
func (s *screen) suggestion() tournament.Ruling {
	var form *sheet
	switch s.tabs.Index() {
	case folderTab:
		form = s.byFolder.sheet
	case boutTab:
		form = s.byBout.sheet
	case settleTab:
		r, _ := s.toSettle.table.Selected()
		return tournament.Ruling{Player: r.A, Bout: r.Bout}
	}
	if form == nil || len(form.rows) == 0 {
		return tournament.Ruling{}
	}
	r := form.rows[min(form.at, len(form.rows)-1)]
	return tournament.Ruling{Player: r.player, Bout: r.result.Bout}
}

func (s *screen) show(tab int) {
	if len(s.results) > 0 {
		s.tabs.Select(tab)
		s.ctx.Focus.Set(s.panes[tab].focus())
	}
}

func (s *screen) FirstFocus() fyne.Focusable { return s.panes[s.tabs.Index()].focus() }

// Rune sends a digit to the form, wherever the focus was.
func (s *screen) Rune(r rune) {
	form := s.FirstFocus()
	if r < '0' || r > '9' || len(s.results) == 0 || s.ctx.Window.Canvas().Focused() == form {
		return
	}
	s.ctx.Focus.Set(form)
	form.TypedRune(r)
}

// Key does the same for the keys that end or mend a sheet, as a click beside it takes the focus away.
func (s *screen) Key(key fyne.KeyName) bool {
	form, typing := s.FirstFocus().(*sheet)
	if !typing || s.ctx.Window.Canvas().Focused() != nil {
		return false
	}
	s.ctx.Focus.Set(form)
	return form.key(key)
}

// Drop imports a table of results.
func (s *screen) Drop(paths []string) {
	if reason := s.imports.Waiting(); reason != "" {
		s.ctx.Toasts.Warn(reason)
		return
	}
	s.ctx.Dialogs.Check(importFile(s.ctx, paths[0]))
}

// Leave warns of lines that stay behind in their boxes.
func (s *screen) Leave() {
	if players := s.unsavedPlayers(); len(players) > 0 {
		s.ctx.Toasts.Warn(s.ctx.T("bouts.left-unsaved", "Player", players))
	}
}

// Unsaved implements ui.Drafter.
func (s *screen) Unsaved() string {
	if players := s.unsavedPlayers(); len(players) > 0 {
		return s.ctx.T("bouts.would-be-lost", "Player", players)
	}
	return ""
}

func (s *screen) unsavedPlayers() (labels []string) {
	e := s.ctx.Event()
	for _, form := range []*sheet{s.byFolder.sheet, s.byBout.sheet} {
		if at := slices.IndexFunc(form.rows, row.edited); at >= 0 && e.Drawn() {
			labels = append(labels, e.Label(form.rows[at].player))
		}
	}
	return labels
}

// Open shows a player's folder, or else a bout.
func (s *screen) Open(target ui.Target) {
	player, known := s.ctx.Event().Player(target.Player)
	switch {
	case len(s.results) == 0:
	case target.Item == ui.SettleItem:
		s.show(settleTab)
		if s.toSettle.table.SelectWhere(func(r tournament.Result) bool { return r.Bout == target.Bout && r.Has(target.Player) }) {
			s.toSettle.settle.Press()
		}
	case target.Due && !slices.ContainsFunc(s.results, isOpen) && len(tournament.Disagreements(s.results)) > 0:
		s.show(settleTab)
	case target.Due && s.tabs.Index() > boutTab:
		s.show(s.entryTab())
	case known && player.Number != 0:
		s.show(folderTab)
		s.byFolder.open(player.Number, target.Bout)
	case slices.ContainsFunc(s.results, func(r tournament.Result) bool { return r.Bout == target.Bout }):
		s.show(boutTab)
		s.byBout.turnTo(target.Bout - 1)
	}
}

func (s *screen) Shortcuts() []ui.Shortcut {
	c := s.ctx
	return []ui.Shortcut{
		{Key: fyne.KeyF2, Label: c.T("bouts.by-folder"), Run: func() { s.show(folderTab) }},
		{Key: fyne.KeyF3, Label: s.byBoutTitle(), Run: func() { s.show(boutTab) }},
		{Key: fyne.KeyF4, Label: c.T("bouts.to-settle"), Run: func() { s.show(settleTab) }},
		{Key: fyne.KeyF5, Label: c.T("bouts.rulings"), Run: func() { s.show(rulingsTab) }},
		{Key: fyne.KeyF6, Label: widgets.Asking(c.T("bouts.new-ruling")), Run: s.rule.Press},
		{Key: fyne.KeyI, Modifier: ui.Ctrl, Label: s.imports.Text, Run: s.imports.Press},
	}
}

func (s *screen) Help() ui.Help {
	c := s.ctx
	keys := xslices.Map(append(markLetters(c), confirmLetter(c)), func(key letterKey) ui.KeyHelp { return key.KeyHelp })
	text := c.T("bouts.help")
	if s.byBout.slips != nil {
		text = c.T("bouts.slip.help") + "\n" + text
	}
	if playerforce.SlipsListUnits(c.Event()) {
		keys = append(keys, unitsLetter(c).KeyHelp)
	}
	return ui.Help{Text: text, Keys: append(keys,
		ui.KeyHelp{Key: c.T("key.enter"), Does: c.T("bouts.key.save")},
		ui.KeyHelp{Key: c.T("key.delete"), Does: c.T("bouts.key.clear")},
		ui.KeyHelp{Key: c.T("key.escape"), Does: c.T("bouts.key.discard")},
	)}
}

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
			done, err = exchange.ImportResults(ctx.Desk, source, table.Options{})
			return err
		},
		Then: func() { reportImport(ctx, done) },
	})
}

func reportImport(ctx *ui.Context, done exchange.ResultImport) {
	if len(done.Warnings) > 0 {
		ctx.Dialogs.Inform(ctx.T("import.results.notes"), ui.TranslateLines(ctx, done.Warnings))
	}
	if done.Disputes == 0 {
		ctx.Toasts.Success(ctx.Translate(done))
		return
	}
	ctx.Toasts.Warn(ctx.T("import.results.disputes", "Summary", done, "Count", done.Disputes))
}
