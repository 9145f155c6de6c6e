// Package widgets is the theme, the layouts and the controls that screens are
// made of. It knows nothing of tournaments.
//
// Use these controls rather than Fyne's own, which keep F1, Escape and scanned
// codes from the window. Everything here belongs to the UI thread.
package widgets

import "fyne.io/fyne/v2"

// Host is what controls need from the window. Fyne gives a key to the focused
// widget and to nobody else, so every control passes its keys through the host.
type Host struct {
	Canvas fyne.Canvas
	// RouteKey and RouteRune deliver what was typed in a control; own is that control's handler.
	RouteKey  func(key fyne.KeyName, own func(fyne.KeyName) bool)
	RouteRune func(r rune, own func(rune) bool)
	// WatchText is told each letter that goes into a text field; undo restores the field as it was before.
	WatchText func(r rune, undo func())
	// Edited is told that the user has changed a field's text.
	Edited func()
	// Tooltip shows a text until it is called with none.
	Tooltip func(text string)
	Warn    func(text string)
	// ShowPopUp lays an overlay on the window until Escape is pressed or hide is called.
	ShowPopUp func(overlay *fyne.Container) (hide func())
	// RecoverPanic is deferred around a control's handlers.
	RecoverPanic func()
}

var host Host

// SetHost names the one window that has controls. Call it before any is shown.
func SetHost(window Host) { host = window }
