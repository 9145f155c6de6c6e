// Package ui is what the window offers a screen: small services with one job
// each, which a Context holds together. Everything here belongs to the UI
// thread, except where it says otherwise.
package ui

import (
	"strings"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/widgets"
)

// Context holds the window's services. A part of a screen that needs only one
// of them, or only to translate, takes that instead of the whole.
type Context struct {
	Texts
	// Desk is nil on the start screen only.
	Desk    *app.Desk
	Window  fyne.Window
	Dialogs *Dialogs
	Toasts  *Toasts
	Focus   *Focus
	Files   *Files
	Tasks   *Tasks
	Nav     *Navigator
	Codes   *CodeReader
	// SecondMonitor finds a monitor besides the main one that does not mirror it.
	SecondMonitor func() (Monitor, bool)
}

// Event is the event as it is now. It must not be changed.
func (c *Context) Event() *tournament.Event { return c.Desk.Event() }

// Navigator knows the screen that is shown, and leads to others.
type Navigator struct {
	ctx    *Context
	host   *Host
	screen Screen
	view   *widgets.Switch
	// stale is set, from any goroutine, when the event has changed.
	stale atomic.Bool
}

// GoTo opens another screen.
func (n *Navigator) GoTo(id ScreenID) { n.host.GoTo(id, Target{}) }

// GoToTarget opens another screen at a player, bout or item.
func (n *Navigator) GoToTarget(id ScreenID, target Target) { n.host.GoTo(id, target) }

// OpenEvent closes this event and opens another.
func (n *Navigator) OpenEvent(path string) { n.host.OpenEvent(path) }

// Screen is the screen that is shown.
func (n *Navigator) Screen() Screen { return n.screen }

// MenuChanged tells the window that the screen's commands have changed, though the event has not.
func (n *Navigator) MenuChanged() { n.host.Changed() }

// Sync refreshes the screen now if the event has changed. That happens by
// itself after each handler; call it to work on the refreshed screen within one.
func (n *Navigator) Sync() {
	if n.screen == nil || !n.stale.Swap(false) {
		return
	}
	if IsOutdated(n.screen) {
		n.host.Rebuild()
	} else {
		n.screen.Refresh()
	}
	n.ctx.Focus.resetIfLost()
	n.host.Changed()
}

// Translator puts things into the window's language. A Context is one.
type Translator interface {
	T(key string, pairs ...any) string
	Translate(source message.Source) string
	ErrorText(err error) string
}

// Texts is the Translator for a locale.
type Texts struct{ Loc *locale.Locale }

// T translates a key.
func (t Texts) T(key string, pairs ...any) string { return t.Loc.T(key, pairs...) }

// Translate translates a message or a typed reason.
func (t Texts) Translate(source message.Source) string { return t.Loc.Say(source) }

// ErrorText translates an error, and nil into no text. It suits a button's WaitFor.
func (t Texts) ErrorText(err error) string {
	if err == nil {
		return ""
	}
	return t.Loc.Error(err)
}

// TranslateAll translates a list of messages or typed values.
func TranslateAll[T message.Source](t Translator, sources []T) []string {
	return xslices.Map(sources, func(source T) string { return t.Translate(source) })
}

// TranslateLines translates a list into one text, with a line for each item.
func TranslateLines[T message.Source](t Translator, sources []T) string {
	return strings.Join(TranslateAll(t, sources), "\n")
}

// Title is a screen's name, in the rail and in its header.
func (t Texts) Title(id ScreenID) string { return t.T("screen." + string(id)) }

// KeyText writes a shortcut as it stands on the user's keyboard: "Strg+N".
func (t Texts) KeyText(key fyne.KeyName, modifier fyne.KeyModifier) string {
	var parts []string
	for _, m := range []struct {
		modifier fyne.KeyModifier
		key      string
	}{
		{fyne.KeyModifierControl, "key.ctrl"}, {fyne.KeyModifierSuper, "key.command"},
		{fyne.KeyModifierAlt, "key.alt"}, {fyne.KeyModifierShift, "key.shift"},
	} {
		if modifier&m.modifier != 0 {
			parts = append(parts, t.T(m.key))
		}
	}
	if widgets.IsEnter(key) {
		return strings.Join(append(parts, t.T("key.enter")), "+")
	}
	return strings.Join(append(parts, string(key)), "+")
}
