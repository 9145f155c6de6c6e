// Package widgets is the theme, the layouts and the controls that screens are
// made of. It knows nothing of tournaments.
//
// Use these controls rather than Fyne's own, which keep F1, Escape and scanned
// codes from the window. Everything here belongs to the UI thread.
package widgets

import "fyne.io/fyne/v2"

// Host is what controls need from their window. Fyne gives a key to the focused
// widget and to nobody else, so every control passes its keys through the host.
type Host interface {
	// RouteKey and RouteRune deliver what was typed in a control; own is that control's handler.
	RouteKey(key fyne.KeyName, own func(fyne.KeyName) bool)
	RouteRune(r rune, own func(rune) bool)
	// WatchText is told each letter that goes into a text field; undo restores the field as it was before.
	WatchText(r rune, undo func())
	// Edited is told that the user has changed a field's text.
	Edited()
	// Tooltip shows a text until it is called with none.
	Tooltip(text string)
	Warn(text string)
	HasDialog() bool
	// ShowPopUp lays an overlay on the window until Escape is pressed or hide is called.
	ShowPopUp(overlay *fyne.Container) (hide func())
	// RecoverPanic is deferred around a control's handlers.
	RecoverPanic()
}

var hosts = map[fyne.Canvas]Host{}

// SetHost makes a host serve the controls on a canvas, until remove is called.
func SetHost(canvas fyne.Canvas, host Host) (remove func()) {
	hosts[canvas] = host
	return func() {
		if hosts[canvas] == host {
			delete(hosts, canvas)
		}
	}
}

// canvasOf is nil for an object that has not been drawn yet, unless it has the focus.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	for canvas := range hosts {
		if focused, ok := canvas.Focused().(fyne.CanvasObject); ok && focused == object {
			return canvas
		}
	}
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

func hostOf(control fyne.CanvasObject) Host {
	if host, ok := hosts[canvasOf(control)]; ok {
		return host
	}
	return noHost{}
}

// noHost serves a control that is in no window yet, or no longer.
type noHost struct{}

func (noHost) RouteKey(key fyne.KeyName, own func(fyne.KeyName) bool) { own(key) }
func (noHost) RouteRune(r rune, own func(rune) bool)                  { own(r) }
func (noHost) WatchText(rune, func())                                 {}
func (noHost) Edited()                                                {}
func (noHost) Tooltip(string)                                         {}
func (noHost) Warn(string)                                            {}
func (noHost) HasDialog() bool                                        { return false }
func (noHost) ShowPopUp(*fyne.Container) func()                       { return func() {} }
func (noHost) RecoverPanic()                                          {}
