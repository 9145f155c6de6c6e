package views

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/app/home"
	"boutdesk/model/roster"
	eventrules "boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/views/bouts"
	"boutdesk/views/clock"
	"boutdesk/views/draw"
	"boutdesk/views/event"
	"boutdesk/views/folders"
	"boutdesk/views/forces"
	"boutdesk/views/history"
	"boutdesk/views/mainround"
	"boutdesk/views/players"
	"boutdesk/views/printcentre"
	"boutdesk/views/rules"
	"boutdesk/views/scans"
	"boutdesk/views/standings"
	"boutdesk/views/ui"
	"boutdesk/views/units"
)

// entry is a screen's place in the rail.
type entry struct {
	id    ui.ScreenID
	build func(*ui.Context) ui.Screen
	// key opens the screen, together with Ctrl.
	key fyne.KeyName
	// icon is an SVG path to be stroked, on a grid of 20.
	icon string
}

const mechIcon = "M8.5 5V2.5H11.5V5M6 5H14L13 11H7ZM6 6H3V11M14 6H17V11M8 11L6.5 14V17.5H4.5M12 11L13.5 14V17.5H15.5"

// entries follow the day. Units and Forces share a key, as no event has both.
var entries = []entry{
	{ui.EventScreen, event.New, fyne.Key1, "M3 5H17V17H3ZM3 9H17M7 3V6M13 3V6"},
	{ui.PlayersScreen, players.New, fyne.Key2, "M10 3C14.5 3 14.5 10 10 10C5.5 10 5.5 3 10 3ZM3.5 17C4 11.5 16 11.5 16.5 17"},
	{ui.UnitsScreen, units.New, fyne.Key3, mechIcon},
	{ui.ForcesScreen, forces.New, fyne.Key3, mechIcon},
	{ui.DrawScreen, draw.New, fyne.Key4, "M3 3H17V17H3ZM6.5 6.5H7V7H6.5ZM9.8 9.8H10.3V10.3H9.8ZM13 13H13.5V13.5H13Z"},
	{ui.FoldersScreen, folders.New, fyne.Key5, "M2.5 4.5H8L10 7H17.5V16H2.5Z"},
	{ui.BoutsScreen, bouts.New, fyne.Key6, "M3 3L16.5 16.5M17 3L3.5 16.5M11.5 16L16 11.5M4 11.5L8.5 16"},
	{ui.ScansScreen, scans.New, fyne.KeyJ, "M2.5 6.5V2.5H6.5M13.5 2.5H17.5V6.5M17.5 13.5V17.5H13.5M6.5 17.5H2.5V13.5M7 7L13 13M13 7L7 13"},
	{ui.StandingsScreen, standings.New, fyne.Key7, "M7.5 16.5V4H12.5V16.5M7.5 9H2.5V16.5H17.5V11.5H12.5"},
	{ui.MainRoundScreen, mainround.New, fyne.Key8, "M2.5 3H7V8H2.5M2.5 12H7V17H2.5M7 5.5H12V14.5H7M12 10H17.5"},
	{ui.ClockScreen, clock.New, fyne.Key9, "M10 2.5C14 2.5 17.5 6 17.5 10C17.5 14 14 17.5 10 17.5C6 17.5 2.5 14 2.5 10C2.5 6 6 2.5 10 2.5ZM10 6V10L13 12"},
	{ui.PrintScreen, printcentre.New, fyne.Key0, "M6 7V3H14V7M6 14H2.5V7H17.5V14H14M6 11H14V17H6Z"},
	{ui.RulesScreen, rules.New, fyne.KeyR, "M10 5.5L7.5 4H2.5V15H7.5L10 16.5L12.5 15H17.5V4H12.5ZM10 5.5V16.5"},
	{ui.HistoryScreen, history.New, fyne.KeyL, "M3 5H4M7.5 5H17M3 10H4M7.5 10H17M3 15H4M7.5 15H17"},
}

// usedIn reports whether the screen has anything to do under these rules.
func (e entry) usedIn(s eventrules.Settings) bool {
	return (e.id != ui.MainRoundScreen || s.HasKnockOut()) && (e.id != ui.UnitsScreen || s.HasPools()) && (e.id != ui.ForcesScreen || s.HasForces())
}

// indexOf is -1 for a screen that is not in the rail.
func indexOf(id ui.ScreenID) int {
	return slices.IndexFunc(entries, func(e entry) bool { return e.id == id })
}

type builtScreen struct {
	screen  ui.Screen
	content fyne.CanvasObject
}

// goTo opens a screen, and builds it first if this is its first time.
func (w *Window) goTo(id ui.ScreenID, target ui.Target) {
	index := indexOf(id)
	if index < 0 || w.desk == nil {
		return
	}
	if !entries[index].usedIn(w.desk.Event().Settings) {
		w.goTo(ui.EventScreen, ui.Target{})
		return
	}
	defer w.ctx.Tasks.RecoverPanic() // or a screen that cannot open would end each start
	built := w.screenOf(entries[index])
	w.current = id
	w.rail.show(index)
	w.shell.ShowScreen(built.screen, built.content)
	if s, ok := built.screen.(ui.Targeter); ok && target != (ui.Target{}) {
		s.Open(target)
	}
	w.setMenu()
	path := w.desk.Path()
	w.changePreferences(func(p *home.Preferences) { p.OpenEvent, p.Screen = path, string(id) })
}

func (w *Window) screenOf(e entry) builtScreen {
	built, ok := w.screens[e.id]
	if !ok || ui.IsOutdated(built.screen) {
		built.screen = e.build(w.ctx)
		built.content = built.screen.Content()
		w.screens[e.id] = built
	}
	return built
}

func (w *Window) goToNextStep() {
	w.goTo(ui.ScreenID(scans.NextStep(w.desk.Event()).Topic), ui.Target{Due: true})
}

// scan opens the folder that a sheet belongs to: in Bouts, where its results
// are entered, or for a knock-out round in the main round.
func (w *Window) scan(text string) {
	if w.desk == nil {
		w.ctx.Toasts.Warn(w.ctx.T("window.scan-no-event"))
		return
	}
	e := w.desk.Event()
	code, err := sheetcode.ParseFor(e.Details.Code, text)
	player, held := e.PlayerByNumber(roster.Number(code.Folder))
	switch {
	case err != nil:
		w.ctx.Toasts.Warn(w.ctx.ErrorText(err))
	case code.Round == sheetcode.Slips:
		w.scanOn(ui.BoutsScreen, text)
	case code.Round == sheetcode.RosterLogs, code.Round == sheetcode.ByName:
		w.scanOn(ui.ForcesScreen, text)
	case code.IsKnockOut():
		w.scanOn(ui.MainRoundScreen, text)
	case code.Folder == 0:
		w.ctx.Toasts.Warn(w.ctx.T("window.scan-spare"))
	case held && e.Drawn():
		w.goTo(ui.BoutsScreen, ui.Target{Player: player.ID})
	default:
		w.scanOn(ui.FoldersScreen, text)
	}
}

func (w *Window) scanOn(id ui.ScreenID, code string) {
	w.goTo(id, ui.Target{})
	if s, ok := w.ctx.Nav.Screen().(ui.Scanner); !ok || !s.Scan(code) {
		w.ctx.Toasts.Warn(w.ctx.T("window.scan-unknown", "Code", code))
	}
}
