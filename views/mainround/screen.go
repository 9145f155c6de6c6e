// Package mainround is the screen of the knock-out: pools and specifications,
// the selection, the bracket with its results, and the finish.
package mainround

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/model/knockout"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// The tabs, in the order of the day.
const (
	poolTab = iota
	selectionTab
	bracketTab
	finishTab
)

// page is the content of one tab.
type page interface {
	refresh()
	firstFocus() fyne.Focusable
	// document is the id of what Ctrl+P prints on this tab.
	document() string
}

// phase is where the desk is needed.
type phase struct {
	round knockout.Round
	tab   int
}

type screen struct {
	*ui.Context
	ui.Basis
	// firstTab is bracketTab if the organiser provides no units, so that nobody selects any.
	firstTab int
	bracket  *knockout.Bracket
	// round is the one that the pool and selection tabs show.
	round knockout.Round
	// due is the phase as last seen, and away is set while another screen is shown.
	due  phase
	away bool

	header    *widgets.Header
	rounds    *widgets.Select
	tabs      *widgets.Tabs
	pages     []page
	pool      *poolPage
	selection *selectionPage
	tree      *bracketPage
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	s := &screen{Context: ctx, bracket: ctx.Event().Bracket(), away: true}
	s.Basis = ui.BuiltFor(ctx, func(in rules.Settings) any { return [2]bool{in.HasPools(), in.HasKnockOut()} })
	if !ctx.Event().Settings.HasPools() {
		s.firstTab = bracketTab
	}
	s.rounds = widgets.NewSelect(nil, func(index int) { s.show(phase{s.bracket.Rounds()[index], s.tab()}) })
	s.header = widgets.NewHeader(ctx.Title(ui.MainRoundScreen), widgets.Width(170, s.rounds))
	s.pool, s.selection, s.tree = newPoolPage(s), newSelectionPage(s), newBracketPage(s)
	finish := newFinishPage(s)
	s.pages = []page{s.pool, s.selection, s.tree, finish}
	s.tabs = widgets.NewTabs([]widgets.Tab{
		{Title: s.T("mainround.pool.title"), Content: s.pool.object},
		{Title: s.T("mainround.selection.title"), Content: s.selection.object},
		{Title: s.T("mainround.bracket.title"), Content: s.tree.object},
		{Title: s.T("mainround.finish.title"), Content: finish.view.Object},
	}[s.firstTab:]...)
	s.tabs.OnChanged = func(int) { s.refreshPage() }
	return s
}

func (s *screen) tab() int { return s.firstTab + s.tabs.Index() }

func (s *screen) Content() fyne.CanvasObject { return widgets.Page(s.header, s.tabs) }

// Refresh moves on with the day, but changes the tab only when the desk comes from another screen.
func (s *screen) Refresh() {
	s.bracket = s.Event().Bracket()
	due, next := s.duePhase(), phase{s.round, s.tab()}
	switch {
	case s.away && due != s.due:
		next = due
	case due.round != s.due.round || !slices.Contains(s.bracket.Rounds(), s.round):
		next.round = due.round
	}
	s.due, s.away = due, false
	s.show(next)
}

func (s *screen) duePhase() phase {
	round := s.bracket.Current()
	switch {
	case !s.Event().Closed():
		return phase{round, poolTab}
	case s.bracket.Finished():
		return phase{round, finishTab}
	case s.bracket.Selecting(round):
		return phase{round, selectionTab}
	}
	return phase{round, bracketTab}
}

func (s *screen) show(p phase) {
	s.round = p.round
	if tab := max(p.tab, s.firstTab); tab == s.tab() {
		s.refreshPage()
	} else {
		s.tabs.Select(tab - s.firstTab)
	}
}

// turnTo shows a tab and gives it the keyboard.
func (s *screen) turnTo(p phase) {
	s.show(p)
	s.Focus.Reset()
}

func (s *screen) refreshPage() {
	s.rounds.SetOptions(ui.TranslateAll(s, s.bracket.Rounds()))
	s.rounds.SetIndex(s.bracket.Stage(s.round) - 1)
	widgets.SetVisible(s.tab() <= selectionTab, s.rounds)
	if s.Event().Closed() {
		decided, all := s.bracket.Progress()
		s.header.Status.SetText(s.T("mainround.progress", "Decided", decided, "Count", all))
	} else {
		s.header.Status.SetText(s.T("mainround.not-closed"))
	}
	s.pages[s.tab()].refresh()
}

func (s *screen) FirstFocus() fyne.Focusable { return s.pages[s.tab()].firstFocus() }

// Unsaved names specifications that were typed but refused. Any others are stored now.
func (s *screen) Unsaved() string {
	s.pool.specs.store()
	return s.pool.specs.refusal()
}

func (s *screen) Leave() { s.away = true }

func (s *screen) Tick() {
	if s.tab() == selectionTab {
		s.selection.tick()
	}
}

// Open leads to the tab, round and bout that are due, whatever the target.
func (s *screen) Open(ui.Target) {
	s.turnTo(s.due)
	if s.due.tab == bracketTab {
		s.tree.tree.selectOpen()
	}
}

// Scan stamps a line-up log. Any other sheet of a knock-out folder leads to its bout.
func (s *screen) Scan(text string) bool {
	code, err := sheetcode.ParseFor(s.Event().Details.Code, text)
	if err != nil || !code.IsKnockOut() {
		return false
	}
	folder, err := s.Desk.MainFolder(code)
	switch {
	case err != nil:
		s.Toasts.Warn(s.ErrorText(err))
	case code.IsLineUpLog():
		s.turnTo(phase{folder.Bout.Round, selectionTab})
		s.selection.selectPlayer(folder.ID)
		s.recordHandIn(folder.Corner)
	default:
		s.tree.tree.selected = folder.Bout
		s.turnTo(phase{folder.Bout.Round, bracketTab})
		s.tree.result.Press()
	}
	return true
}

func (s *screen) Shortcuts() []ui.Shortcut {
	var shortcuts []ui.Shortcut
	for tab, key := range []fyne.KeyName{fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5}[s.firstTab:] {
		shortcuts = append(shortcuts, ui.Shortcut{Key: key, Label: s.tabs.Bar.Options[tab], Run: func() { s.turnTo(phase{s.round, s.firstTab + tab}) }})
	}
	if s.firstTab > selectionTab {
		return append(shortcuts, s.paperShortcuts()[1:]...) // all but the folders
	}
	signal := ui.Shortcut{Key: fyne.KeyF6, Label: s.T("mainround.selection.signal"), Run: func() {
		s.turnTo(phase{s.bracket.Current(), selectionTab})
		s.selection.signal.Press()
	}}
	return slices.Concat(shortcuts, []ui.Shortcut{signal}, s.paperShortcuts())
}

func (s *screen) Help() ui.Help {
	return ui.Help{Text: s.T("mainround.help.text"), Keys: []ui.KeyHelp{
		{Key: "1 – 8", Does: s.T("mainround.help.digits")},
		{Key: s.T("key.space"), Does: s.T("mainround.help.space")},
		{Key: s.T("key.enter"), Does: s.T("mainround.help.enter")},
		{Key: "R", Does: s.T("mainround.help.ready")},
		{Key: "T", Does: s.T("mainround.help.time")},
		{Key: "E", Does: s.T("mainround.help.exclude")},
		{Key: "1, 2", Does: s.T("mainround.help.winner")},
		{Key: s.T("key.delete"), Does: s.T("mainround.help.delete")},
	}}
}

// confirmChange finishes a change. One that has consequences is shown first, and done
// only when the desk agrees; meanwhile the dialog that it came from stays open.
func (s *screen) confirmChange(err error, done func()) error {
	if unconfirmed, ok := errors.AsType[*app.UnconfirmedError](err); ok {
		s.Dialogs.Confirm(s.T("mainround.consequences"), ui.TranslateAll(s, unconfirmed.Consequences), s.T("mainround.go-ahead"),
			func() error { return s.confirmChange(unconfirmed.Confirm(), done) })
		return ui.ErrStayOpen
	}
	if err == nil {
		s.Nav.Sync()
		done()
	}
	return err
}

// change is confirmChange for a change that comes from no dialog.
func (s *screen) change(err error, done func()) {
	if err := s.confirmChange(err, done); !errors.Is(err, ui.ErrStayOpen) {
		s.Dialogs.Check(err)
	}
}

// withKey adds to a button's text the key that presses it.
func withKey(text, key string) string { return text + " (" + key + ")" }
