// Package players is the Players screen: registration, import and check-in.
package players

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/exchange"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// The choices of the filter.
const (
	everybody = iota
	missing
	present
)

type screen struct {
	ctx *ui.Context

	header        *widgets.Header
	add, importer *widgets.Button
	paste         *widgets.Button
	checkInList   *printout.Offer
	body          *widgets.Switch
	empty, desk   fyne.CanvasObject
	emptyImporter *widgets.Button
	search        *widgets.Entry
	filter        *widgets.Choice
	table         *widgets.Table[roster.Player]
	enterDoes     *widgets.Label
	details       *details

	byName []roster.Player
	hints  map[roster.ID][]message.Message
	// pointed is set once the desk has moved the selection, so that a stray Enter checks nobody in.
	pointed bool
	// searched is the length of the search text before its latest change.
	searched int
	// narrow and fees are what the columns were made for.
	narrow, fees bool
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	s := &screen{ctx: ctx, enterDoes: widgets.NewLine("").Toned(widgets.Muted)}
	s.add = widgets.NewButton(ctx.T("players.add"), func() { s.addPlayer(roster.Person{}, ctx.Event().CheckedIn() > 0) }).WithIcon(theme.ContentAddIcon())
	s.importer = widgets.NewButton(ctx.T("players.import"), s.pickList).WithIcon(theme.FolderOpenIcon())
	s.paste = widgets.NewButton(ctx.T("players.paste"), s.pasteList).WithIcon(theme.ContentPasteIcon())
	s.checkInList = printout.NewOffer(ctx, ctx.T("players.check_in_list"), printout.Whole("check-in-list"))
	s.header = widgets.NewHeader(ctx.Title(ui.PlayersScreen), s.add, s.importer, s.paste, s.checkInList.Button)

	s.table = s.newTable()
	s.search = widgets.NewSearch(ctx.T("players.search"), s.table, s.searchChanged)
	s.search.OnEnter = s.checkInFromSearch
	s.filter = widgets.NewChoice([]string{ctx.T("players.filter.all"), ctx.T("players.filter.missing"), ctx.T("players.filter.here")},
		func(int) { s.restartList() })
	s.details = newDetails(s)

	s.desk = widgets.Beside(
		widgets.Share(3, widgets.Column(widgets.Row(widgets.Grow(s.search), s.filter), s.enterDoes, widgets.Grow(s.table))),
		widgets.Grow(widgets.Width(230, s.details.object)))
	s.emptyImporter = widgets.NewButton(ctx.T("players.import"), s.pickList).Primary()
	s.empty = widgets.EmptyState(theme.AccountIcon(), ctx.T("players.empty.title"), ctx.T("players.empty.text"),
		s.emptyImporter, widgets.NewButton(ctx.T("players.paste"), s.pasteList), widgets.NewButton(ctx.T("players.add"), s.add.Press))
	s.body = widgets.NewSwitch(s.empty)
	return s
}

func (s *screen) Content() fyne.CanvasObject {
	return widgets.Adaptive(widgets.Page(s.header, s.body.Object), func(narrow bool) {
		widgets.SetVisible(!narrow, s.paste)
		s.narrow = narrow
		s.table.SetColumns(s.columns()...)
	})
}

func (s *screen) Refresh() {
	e := s.ctx.Event()
	s.byName, s.hints = roster.SortedByName(e.Players), exchange.PlayerHints(e.Players)
	if s.fees != hasFees(e) {
		s.fees = !s.fees
		s.table.SetColumns(s.columns()...)
	}
	s.checkInList.Button.WaitIf(len(e.Players) == 0, s.ctx.T("players.empty.title"))
	if len(e.Players) == 0 {
		s.table.SetRows(nil)
		s.body.Show(s.empty)
		s.header.Status.SetText("")
		return
	}
	s.body.Show(s.desk)
	s.header.Status.SetText(s.ctx.T("players.count", "Here", e.CheckedIn(), "All", len(e.Players)))
	s.fillList()
}

// fillList puts those who are still missing first while searching, as they are the ones to be checked in.
func (s *screen) fillList() {
	rows := slices.DeleteFunc(slices.Clone(s.byName), func(p roster.Player) bool {
		return s.filter.Index == missing && p.CheckedIn || s.filter.Index == present && !p.CheckedIn
	})
	s.table.Empty = s.ctx.T("players.nobody")
	if s.typed() != "" {
		slices.SortStableFunc(rows, hereLast)
		rows = roster.Search(rows, s.typed())
	}
	s.table.SetRows(rows)
	s.showSelected()
}

func hereLast(a, b roster.Player) int {
	rank := map[bool]int{true: 1}
	return cmp.Compare(rank[a.CheckedIn], rank[b.CheckedIn])
}

func (s *screen) typed() string { return strings.TrimSpace(s.search.Text) }

// searchChanged takes several lines that are pasted into the field for a list to import.
func (s *screen) searchChanged(text string) {
	// Typed letters come one by one, and reading the clipboard is slow.
	if len(text) > s.searched+utf8.UTFMax {
		copied := strings.TrimSpace(fyne.CurrentApp().Clipboard().Content())
		if strings.Contains(copied, "\n") && slices.Equal(strings.Fields(copied), strings.Fields(text)) {
			s.ctx.Tasks.Post(func() {
				s.search.SetText("")
				s.pasteList()
			})
		}
	}
	s.searched = len(text)
	s.restartList()
}

func (s *screen) restartList() {
	s.fillList()
	s.table.Select(0)
	s.pointed = false
	s.showSelected()
}

func (s *screen) showSelected() {
	p, ok := s.table.Selected()
	s.details.show(p, ok)
	switch {
	case s.table.Focused():
		s.enterDoes.Set(s.ctx.T("players.enter.in_list"), widgets.Muted)
	case s.typed() == "" && !s.pointed:
		s.enterDoes.Set(s.ctx.T("players.enter.idle"), widgets.Muted)
	case !ok:
		s.enterDoes.Set(s.ctx.T("players.enter.walk_in", "Name", s.typed()), widgets.Accent)
	case p.CheckedIn:
		s.enterDoes.Set(s.ctx.T("players.already_here", "Name", describe(p)), widgets.Muted)
	default:
		s.enterDoes.Set(s.ctx.T("players.enter.check_in", "Name", describe(p)), widgets.Accent)
	}
}

// describe names a player so that namesakes can be told apart.
func describe(p roster.Player) string {
	if more := cmp.Or(p.Club, p.Nickname, p.City); more != "" && more != p.Name() {
		return p.Label() + " (" + more + ")"
	}
	return p.Label()
}

func (s *screen) checkInFromSearch() {
	p, found := s.table.Selected()
	switch {
	case s.typed() == "" && (!s.pointed || !found):
	case !found:
		s.walkIn()
	case p.CheckedIn:
		s.ctx.Toasts.Warn(s.ctx.T("players.already_here", "Name", describe(p)))
		s.search.SetText("")
	default:
		s.toggle(p)
		s.search.SetText("")
		s.reveal(p.ID)
	}
}

// walkIn offers to add whoever was typed, unless it is only the filter that hides them.
func (s *screen) walkIn() {
	if len(roster.Search(s.byName, s.typed())) > 0 {
		s.filter.Choose(everybody)
		return
	}
	s.addPlayer(roster.SplitName(s.typed(), false), true)
}

func (s *screen) toggle(p roster.Player) {
	done := "players.checked_in"
	if p.CheckedIn {
		done = "players.checked_out"
	}
	s.ctx.Dialogs.Report(s.ctx.Desk.CheckIn(!p.CheckedIn, p.ID), s.ctx.T(done, "Name", describe(p)))
}

func (s *screen) checkInAll() {
	absent := xslices.Filter(s.byName, func(p roster.Player) bool { return !p.CheckedIn })
	s.ctx.Dialogs.Check(s.ctx.Desk.CheckIn(true, xslices.Map(absent, func(p roster.Player) roster.ID { return p.ID })...))
}

// reveal selects a player on the refreshed list.
func (s *screen) reveal(id roster.ID) {
	s.ctx.Nav.Sync()
	s.table.SelectWhere(func(p roster.Player) bool { return p.ID == id })
	s.pointed = false
	s.showSelected()
}

func (s *screen) remove(p roster.Player) {
	if err := s.ctx.Event().CanRemove(p.ID); err != nil {
		s.ctx.Dialogs.Show(&ui.Dialog{
			Title: s.ctx.T("players.cannot_remove"), Body: widgets.NewParagraph(s.ctx.ErrorText(err)), Width: 560,
			OK: s.ctx.T("players.to_draw"), Then: func() { s.toDraw(p) },
		})
		return
	}
	s.ctx.Dialogs.Report(s.ctx.Desk.RemovePlayer(p.ID), s.ctx.T("players.removed", "Name", describe(p), "Key", s.ctx.KeyText(fyne.KeyZ, ui.Ctrl)))
}

func (s *screen) toDraw(p roster.Player) {
	s.ctx.Nav.GoToTarget(ui.DrawScreen, ui.Target{Player: p.ID})
}

func (s *screen) FirstFocus() fyne.Focusable {
	if len(s.byName) == 0 {
		return s.emptyImporter
	}
	return s.search
}

func (s *screen) Open(target ui.Target) {
	if target.Player != 0 {
		s.filter.Choose(everybody)
		s.search.SetText("")
		s.reveal(target.Player)
	}
}

// Rune sends a letter to the search field, wherever the focus was.
func (s *screen) Rune(r rune) {
	if len(s.byName) > 0 && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
		s.search.SetText("")
		s.ctx.Focus.Set(s.search)
		s.search.TypedRune(r)
	}
}

func (s *screen) Drop(paths []string) {
	if len(paths) > 1 {
		s.ctx.Toasts.Warn(s.ctx.T("players.one_file"))
	}
	if len(paths) > 0 {
		s.ctx.Dialogs.Check(s.importFile(paths[0]))
	}
}

func (s *screen) Shortcuts() []ui.Shortcut {
	return append([]ui.Shortcut{
		{Key: fyne.KeyN, Modifier: ui.Ctrl, Label: s.add.Text, Run: s.add.Press},
		{Key: fyne.KeyI, Modifier: ui.Ctrl, Label: s.importer.Text, Run: s.importer.Press},
		{Key: fyne.KeyF6, Label: s.paste.Text, Run: s.paste.Press},
		{Key: fyne.KeyF, Modifier: ui.Ctrl, Label: s.ctx.T("players.find"), Run: s.ctx.Focus.Reset},
		{Key: fyne.KeyF2, Label: s.ctx.T("players.edit"), Run: s.table.WithSelected(s.editPlayer)},
		{Key: fyne.KeyF3, Label: widgets.Asking(s.ctx.T("fee.button")), Run: s.table.WithSelected(s.editAccount)},
		{Key: fyne.KeyF5, Label: s.ctx.T("fee.toggle"), Run: s.table.WithSelected(s.togglePaid)},
		{Key: fyne.KeyF4, Label: s.ctx.T("players.toggle"), Run: s.table.WithSelected(s.toggle)},
		{Key: fyne.KeyF7, Label: s.details.all.Text, Run: s.details.all.Press},
		{Key: fyne.KeyF8, Label: s.ctx.T("players.remove"), Run: s.table.WithSelected(s.remove)},
	}, s.checkInList.Shortcuts()...)
}

func (s *screen) Help() ui.Help {
	return ui.Help{Text: s.ctx.T("players.help"), Keys: []ui.KeyHelp{
		{Key: s.ctx.T("key.enter"), Does: s.ctx.T("players.help.enter")},
		{Key: s.ctx.T("key.up-down"), Does: s.ctx.T("players.help.arrows")},
		{Key: s.ctx.T("key.space"), Does: s.ctx.T("players.help.space")},
		{Key: s.ctx.T("key.delete"), Does: s.ctx.T("players.help.delete")},
	}}
}
