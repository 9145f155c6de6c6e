package ui

import (
	"sync/atomic"

	"boutdesk/views/widgets"
)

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
