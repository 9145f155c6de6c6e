// Package ui is what the window offers a screen: small services with one job
// each, which a Context holds together. Everything here belongs to the UI
// thread, except where it says otherwise.
package ui

import (
	"sync/atomic"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/model/tournament"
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

// Sync refreshes the screen now if the event has changed. That happens by
// itself after each handler; call it to work on the refreshed screen within one.
func (n *Navigator) Sync() {
	if n.screen == nil || !n.stale.Swap(false) {
		return
	}
	n.screen.Refresh()
	n.ctx.Focus.resetIfLost()
	n.host.Changed()
}
