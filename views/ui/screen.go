package ui

import (
	"reflect"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

// Screen is one entry of the rail. It is built when first opened, and again
// after a change of language or theme.
type Screen interface {
	// Content returns the screen's objects, usually a Page. It is called once.
	Content() fyne.CanvasObject
	// Refresh shows the event as it is now. It is called each time the screen
	// is opened, and while it is shown after each change of the event, once the
	// handler that made the change has returned.
	Refresh()
	// Help is what F1 shows.
	Help() Help
}

// Help explains a screen.
type Help struct {
	// Text is a few sentences; "\n" starts a new paragraph.
	Text string
	// Keys lists the keys that are not among the screen's Shortcuts.
	Keys []KeyHelp
}

// KeyHelp says what a key does. The texts "key.enter", "key.escape",
// "key.space", "key.delete", "key.up-down" and "key.left-right" name keys.
type KeyHelp struct{ Key, Does string }

// What a Screen may do besides.
type (
	// Focuser says where the focus starts; otherwise that is the first control.
	Focuser interface{ FirstFocus() fyne.Focusable }
	// Commander has shortcuts, which work wherever the focus is.
	Commander interface{ Shortcuts() []Shortcut }
	// KeyHandler gets the keys that the focused control has no use for.
	KeyHandler interface{ Key(key fyne.KeyName) bool }
	// RuneHandler gets the letters that the focused control has no use for.
	RuneHandler interface{ Rune(r rune) }
	// Dropper takes files that are dropped on the window.
	Dropper interface{ Drop(paths []string) }
	// Scanner is offered each sheet code first; on false the window opens that folder.
	Scanner interface{ Scan(code string) bool }
	// Targeter can be opened at a player or bout. Open is called after Refresh.
	Targeter interface{ Open(target Target) }
	// Ticker is called every second while it is shown.
	Ticker interface{ Tick() }
	// Drafter may hold typing that is not saved yet. Unsaved says in a sentence what that is, or nothing.
	Drafter interface{ Unsaved() string }
	// Undoer changes something besides the event. While it has a step, Undo is about that.
	Undoer interface{ NextUndo() (Step, bool) }
	// Leaver is told when another screen replaces it.
	Leaver interface{ Leave() }
)

// Step is what Undo or Redo would do next.
type Step struct {
	What message.Message
	Run  func() error
}

// Target is where on a screen to go. Zero values mean nowhere in particular.
type Target struct {
	Player roster.ID
	Bout   int
	// Item is the screen's own name for something, such as a document's id.
	Item string
	// Due asks for whatever the next step is about.
	Due bool
}

// SettleItem asks the Bouts screen to settle the disagreement of a Target's player and bout.
const SettleItem = "settle"

// ScreenID names a screen.
type ScreenID string

// The screens, in the rail's order.
const (
	EventScreen     ScreenID = "event"
	PlayersScreen   ScreenID = "players"
	UnitsScreen     ScreenID = "units"
	ForcesScreen    ScreenID = "forces"
	DrawScreen      ScreenID = "draw"
	FoldersScreen   ScreenID = "folders"
	BoutsScreen     ScreenID = "bouts"
	ScansScreen     ScreenID = "scans"
	StandingsScreen ScreenID = "standings"
	MainRoundScreen ScreenID = "mainround"
	ClockScreen     ScreenID = "clock"
	PrintScreen     ScreenID = "printcentre"
	RulesScreen     ScreenID = "rules"
	HistoryScreen   ScreenID = "history"
)

// Basis is embedded by a screen whose parts follow the event's rules, such as a column for each score.
// The window builds such a screen anew once what it was built for has changed.
type Basis struct {
	ctx   *Context
	of    func(rules.Settings) any
	built any
}

// BuiltFor notes the part of the settings that a screen's parts depend on.
func BuiltFor(c *Context, part func(rules.Settings) any) Basis {
	return Basis{c, part, part(c.Event().Settings)}
}

func (b Basis) outdated() bool { return !reflect.DeepEqual(b.built, b.of(b.ctx.Event().Settings)) }

// IsOutdated reports whether a screen was built for other rules.
func IsOutdated(s Screen) bool {
	built, ok := s.(interface{ outdated() bool })
	return ok && built.outdated()
}
