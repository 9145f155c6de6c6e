// Package forces is the Forces screen, where the players' own lists are taken in and checked, and their line-ups entered.
package forces

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/assets/armoury"
	"boutdesk/model/folder"
	"boutdesk/model/forcerule"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
	ui.Basis
	ctx     *ui.Context
	library *libraryState
	all     []playerforce.Status

	header         *widgets.Header
	takeIn         *widgets.Button
	printSheets    *printout.Offer
	outdated       *printout.OutdatedBanner
	misspelt       *widgets.Notice
	search         *widgets.Entry
	players        *widgets.Table[playerforce.Status]
	detail         *detail
	body           *widgets.Switch
	content, empty fyne.CanvasObject
	// tabs and lineUps are there only where players field a part of their roster.
	tabs    *widgets.Tabs
	lineUps *lineUps
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	return &screen{ctx: ctx, library: newLibraryState(ctx), Basis: ui.BuiltFor(ctx, func(s rules.Settings) any { return s.Own.Force.HasLineUps() })}
}

func (s *screen) Content() fyne.CanvasObject {
	c := s.ctx
	s.takeIn = widgets.NewButton(c.T("forces.take-in"), s.pickLists).WithIcon(theme.FolderOpenIcon()).Primary()
	s.printSheets = printout.NewOffer(c, c.T("forces.print"), printout.Whole("record-sheets"))
	s.header = widgets.NewHeader(c.Title(ui.ForcesScreen),
		s.printSheets.Button, widgets.NewButton(c.T("forces.paste"), s.paste).WithIcon(theme.ContentPasteIcon()), s.takeIn)
	s.outdated, s.misspelt = printout.NewOutdatedBanner(c), widgets.NewBanner("", widgets.Warn)
	s.players = widgets.NewTable(playerColumns(c)...)
	s.players.ID, s.players.Empty = func(status playerforce.Status) any { return status.Player.ID }, c.T("forces.nobody-found")
	s.detail = newDetail(c, s.library, func() { c.Focus.Set(s.search) })
	s.players.OnSelect = s.detail.show
	s.players.OnActivate = func(playerforce.Status) { s.detail.enter() }
	s.search = widgets.NewSearch(c.T("forces.search"), s.players, func(typed string) {
		if s.filter(); typed != "" {
			s.players.Select(0)
		}
	})
	s.content = widgets.Beside(widgets.Share(4, widgets.Column(s.search, widgets.Grow(s.players))), widgets.Share(7, s.detail.object))
	if c.Event().Settings.Own.Force.HasLineUps() {
		s.lineUps = newLineUps(c)
		s.tabs = widgets.NewTabs(widgets.Tab{Title: c.T("forces.tab.lists"), Content: s.content}, widgets.Tab{Title: c.T("forces.tab.line-ups"), Content: s.lineUps.object})
		s.tabs.OnChanged = func(int) { c.Nav.MenuChanged() }
		s.content = s.tabs
	}
	s.empty = widgets.EmptyState(theme.ListIcon(), c.T("forces.empty.title"), c.T("forces.empty.text"),
		widgets.NewButton(c.T("drawing.empty.button"), func() { c.Nav.GoTo(ui.PlayersScreen) }).Primary())
	s.body = widgets.NewSwitch(nil)
	page := widgets.Page(s.header, widgets.Column(s.library.banner, s.misspelt, s.outdated.Object, widgets.Grow(s.body.Object)))
	return widgets.Adaptive(page, s.fit)
}

// fit leaves out the totals, the pilots and the tons in a narrow window, which has no room for them.
func (s *screen) fit(narrow bool) {
	players, lines := playerColumns(s.ctx), lineColumns(s.ctx)
	if narrow {
		players, lines = slices.Delete(players, 2, 3), slices.Concat(lines[:2], lines[3:5], lines[6:])
	}
	s.players.SetColumns(players...)
	s.detail.lines.SetColumns(lines...)
	widgets.SetVisible(!narrow, s.header.Status)
}

func playerColumns(c *ui.Context) []widgets.Col[playerforce.Status] {
	type status = playerforce.Status
	return []widgets.Col[status]{
		{Title: c.T("players.column.number"), Align: fyne.TextAlignTrailing, Text: func(s status) string { return widgets.NumberOr(s.Player.Number, "") }},
		{
			Title: c.T("players.column.name"), Width: 90, Grow: 1, Text: func(s status) string { return s.Player.ListName() },
			Compare: func(a, b status) int { return roster.Compare(a.Player.Person, b.Player.Person) },
		},
		{Title: c.T("mainpaper.bv"), Width: 58, Align: fyne.TextAlignTrailing, Text: func(s status) string { return totalOf(c, s.Verdict) }, Compare: widgets.By(status.BV)},
		{
			Title: c.T("forces.column.state"), Width: 122, Text: func(s status) string { return c.Translate(s.State()) },
			Tone: func(s status) widgets.Tone { return toneOf(s.State()) }, Icon: func(s status) fyne.Resource { return iconOf(s.State()) },
			Compare: widgets.By(func(s status) int { return slices.Index(forcerule.States(), s.State()) }),
		},
	}
}

func totalOf(c *ui.Context, v forcerule.Verdict) string {
	if len(v.Units) == 0 {
		return ""
	}
	return c.Loc.Number(v.BV())
}

func toneOf(state forcerule.State) widgets.Tone {
	return map[forcerule.State]widgets.Tone{
		forcerule.Missing: widgets.Muted, forcerule.Unresolved: widgets.Warn, forcerule.Illegal: widgets.Bad, forcerule.Legal: widgets.Good, forcerule.Accepted: widgets.Accent,
	}[state]
}

func iconOf(state forcerule.State) fyne.Resource {
	if state == forcerule.Missing {
		return theme.ContentRemoveIcon()
	}
	return toneOf(state).Icon()
}

func (s *screen) Refresh() {
	c, e := s.ctx, s.ctx.Event()
	s.all = playerforce.Statuses(e, armoury.Table())
	slices.SortStableFunc(s.all, func(a, b playerforce.Status) int {
		return cmp.Or(cmp.Compare(tournament.NumberOrder(a.Player.Number), tournament.NumberOrder(b.Player.Number)), roster.Compare(a.Player.Person, b.Player.Person))
	})
	s.library.refresh()
	s.outdated.Refresh()
	s.header.Status.SetText(s.summary())
	s.printSheets.Button.WaitIf(!folder.HasForces(e), c.T("printing.unused.forces"))
	text := ""
	if unknown := e.Settings.Own.Force.UnknownEquipment(armoury.Table()); len(unknown) > 0 {
		text = c.T("forcerule.unknown-equipment", "Names", unknown)
	}
	s.misspelt.Set(text, widgets.Warn)
	if s.filter(); s.lineUps != nil {
		s.lineUps.refresh()
	}
	if len(s.all) == 0 {
		s.body.Show(s.empty)
	} else {
		s.body.Show(s.content)
	}
}

// summary counts the lists in each state: "2 missing · 14 legal".
func (s *screen) summary() string {
	var parts []string
	for _, state := range forcerule.States() {
		if n := xslices.Count(s.all, func(status playerforce.Status) bool { return status.State() == state }); n > 0 {
			parts = append(parts, s.ctx.Loc.Number(n)+" "+s.ctx.Translate(state))
		}
	}
	if playerforce.Locked(s.ctx.Event()) {
		parts = append(parts, s.ctx.T("forces.locked"))
	}
	return strings.Join(parts, " · ")
}

func (s *screen) filter() {
	s.players.SetRows(matching(s.all, func(status playerforce.Status) roster.Player { return status.Player }, s.search.Text))
	selected, _ := s.players.Selected()
	s.detail.show(selected)
}

// matching finds rows by their players' numbers or names, the best match first.
func matching[T any](rows []T, playerOf func(T) roster.Player, typed string) []T {
	if strings.TrimSpace(typed) == "" {
		return rows
	}
	return xslices.Map(roster.Search(xslices.Map(rows, playerOf), typed), func(p roster.Player) T {
		row, _ := xslices.Find(rows, func(row T) bool { return playerOf(row).ID == p.ID })
		return row
	})
}

func (s *screen) showLists() {
	if s.tabs != nil {
		s.tabs.Select(0)
	}
}

func (s *screen) selectPlayer(id roster.ID) bool {
	s.showLists()
	s.search.SetText("")
	return s.players.SelectWhere(func(status playerforce.Status) bool { return status.Player.ID == id })
}

// nextOpen goes round to the next list that has come in and cannot play yet.
func (s *screen) nextOpen(skip int) bool {
	s.search.SetText("")
	rows := s.players.Rows()
	for i := range rows {
		if status := rows[(s.players.Index()+skip+i)%len(rows)]; status.State() != forcerule.Missing && !status.State().MayPlay() {
			s.selectPlayer(status.Player.ID)
			s.detail.enter()
			return true
		}
	}
	return false
}

// Open selects a player, or the first list that needs the desk.
func (s *screen) Open(target ui.Target) {
	if target.Player != 0 {
		s.selectPlayer(target.Player)
	} else if target.Due {
		s.nextOpen(0)
	}
}

// Scan opens the line-up of a log, or the force of a sheet that was printed by name.
func (s *screen) Scan(text string) bool {
	code, err := sheetcode.ParseFor(s.ctx.Event().Details.Code, text)
	switch {
	case err == nil && code.Round == sheetcode.ByName:
		return s.selectPlayer(roster.ID(code.Folder))
	case err == nil && code.Round == sheetcode.RosterLogs && s.lineUps != nil:
		s.tabs.Select(1)
		return s.lineUps.open(code)
	}
	return false
}

// Leave forgets the library, which may change while another screen is shown.
func (s *screen) Leave() { s.library.forget() }

func (s *screen) showsLineUps() bool { return s.tabs != nil && s.tabs.Index() == 1 }

func (s *screen) FirstFocus() fyne.Focusable {
	if s.showsLineUps() {
		return s.lineUps.search
	}
	return s.search
}

func (s *screen) Shortcuts() []ui.Shortcut {
	c, d := s.ctx, s.detail
	find := ui.Shortcut{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: c.T("forces.key.find"), Run: c.Focus.Reset}
	if s.showsLineUps() {
		logs := s.lineUps.logs
		return append([]ui.Shortcut{find, {Key: fyne.KeyF9, Label: logs.Button.Text, Run: logs.Button.Press}}, logs.Shortcuts()...)
	}
	press := func(key fyne.KeyName, modifier fyne.KeyModifier, b *widgets.Button) ui.Shortcut {
		return ui.Shortcut{Key: key, Modifier: modifier, Label: b.Text, Run: b.Press}
	}
	return append([]ui.Shortcut{
		press(fyne.KeyI, ui.Ctrl, s.takeIn), {Key: fyne.KeyF6, Label: c.T("forces.paste"), Run: s.paste}, find,
		{Key: fyne.KeyF2, Label: c.T("forces.key.next"), Run: func() {
			if !s.nextOpen(1) {
				c.Toasts.Success(c.T("forces.none-open"))
			}
		}},
		press(fyne.KeyN, ui.Ctrl, d.add), press(fyne.KeyF3, 0, d.ammunition), press(fyne.KeyF4, 0, d.networks), press(fyne.KeyE, ui.Ctrl, d.enterBV),
		{Key: fyne.KeyF5, Label: c.T("forces.key.advice"), Run: d.advice.Press}, press(fyne.KeyF7, 0, d.reply), press(fyne.KeyF8, 0, d.ruling),
		{Key: fyne.KeyD, Modifier: ui.Ctrl, Label: c.T("forces.key.clear"), Run: d.clear},
		{Key: fyne.KeyU, Modifier: ui.Ctrl, Label: c.T("forces.import-units"), Run: s.library.pickFiles},
		{Key: fyne.KeyT, Modifier: ui.Ctrl, Label: c.T("units.attach"), Run: s.library.attachSheet},
	}, s.printSheets.Shortcuts()...)
}

func (s *screen) Help() ui.Help {
	c := s.ctx
	text := c.T("forces.help")
	if s.lineUps != nil {
		text += "\n" + c.T("forces.help.line-ups")
	}
	return ui.Help{Text: text, Keys: []ui.KeyHelp{
		{Key: c.T("key.enter"), Does: c.T("forces.key.enter")},
		{Key: c.T("key.space"), Does: c.T("forces.key.tick")},
		{Key: c.T("key.delete"), Does: c.T("forces.key.delete")},
		{Key: c.T("key.escape"), Does: c.T("forces.key.back")},
	}}
}
