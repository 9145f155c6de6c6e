// Package ui is what the window offers a screen: small services with one job
// each, which a Context holds together. Everything here belongs to the UI
// thread, except where it says otherwise.
package ui

import (
	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/model/tournament"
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
