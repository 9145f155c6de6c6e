package ui

import (
	"fyne.io/fyne/v2"

	"boutdesk/views/widgets"
)

// Focus moves the keyboard's focus.
type Focus struct {
	canvas fyne.Canvas
	nav    *Navigator
	// pending gets the focus once the dialogs above it have closed.
	pending fyne.Focusable
}

// Set gives a control the keyboard; while a dialog covers it, as soon as that closes.
func (f *Focus) Set(control fyne.Focusable) {
	object, ok := control.(fyne.CanvasObject)
	if !ok {
		return
	}
	if f.covered() && !widgets.Contains(widgets.Top(f.canvas), object) {
		f.pending = control
		return
	}
	widgets.RenderPathTo(widgets.Top(f.canvas), object)
	f.canvas.Focus(control)
}

// Reset puts the focus where the screen starts.
func (f *Focus) Reset() {
	if f.nav.screen == nil {
		return
	}
	start := f.preferred()
	if !f.isShown(start) {
		start = widgets.FirstFocusable(f.nav.view.Object)
	}
	if start == nil && !f.covered() {
		f.canvas.Unfocus()
	}
	f.Set(start)
}

// preferred is where the screen wants the focus to start, or nil.
func (f *Focus) preferred() fyne.Focusable {
	if s, ok := f.nav.screen.(Focuser); ok {
		return s.FirstFocus()
	}
	return nil
}

func (f *Focus) covered() bool { return f.canvas.Overlays().Top() != nil }

// resetIfLost keeps the keyboard alive when the focused control has gone.
func (f *Focus) resetIfLost() {
	if !f.covered() && !f.isShown(f.canvas.Focused()) {
		f.Reset()
	}
}

func (f *Focus) afterDialog() {
	if !f.covered() {
		if f.isShown(f.pending) {
			f.Set(f.pending)
		}
		f.pending = nil
	}
	f.resetIfLost()
}

func (f *Focus) isShown(control fyne.Focusable) bool {
	object, ok := control.(fyne.CanvasObject)
	if !ok || widgets.Contains(f.canvas.Content(), object) {
		return ok
	}
	// It may lie in a widget that is no Group. Fyne places what it cannot find in the corner.
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
	return at.X > 0 || at.Y > 0
}
