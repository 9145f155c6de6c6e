// Package widgets is the theme, the layouts and the controls that screens are
// made of. It knows nothing of tournaments.
//
// Use these controls rather than Fyne's own, which keep F1, Escape and scanned
// codes from the window. Everything here belongs to the UI thread.
package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Control is the base of a widget that takes the focus. Embed it and call Extend.
type Control struct {
	widget.DisableableWidget
	// OnKey and OnRune are asked first; on true the key goes no further.
	OnKey  func(fyne.KeyName) bool
	OnRune func(rune) bool
	// OnFocus is told when the focus comes and goes.
	OnFocus func(focused bool)

	self             fyne.Widget
	ownKey           func(fyne.KeyName) bool
	ownRune          func(rune) bool
	focused, hovered bool
	// takesTab makes Tab a key like any other.
	takesTab bool
}

// Extend ties the control to the widget that embeds it, and to that widget's
// handlers, which may be nil. Space arrives as a rune.
func (c *Control) Extend(self fyne.Widget, key func(fyne.KeyName) bool, letter func(rune) bool) {
	c.self, c.ownKey, c.ownRune = self, key, letter
	c.ExtendBaseWidget(self)
}

// Focused reports whether the control has the keyboard.
func (c *Control) Focused() bool { return c.focused }

// TakeFocus gives the control the keyboard, as after a click.
func (c *Control) TakeFocus() {
	if focusable, ok := c.self.(fyne.Focusable); ok {
		host.Canvas.Focus(focusable)
	}
}

// click takes the focus, and runs what a click on the control does.
func (c *Control) click(do func()) {
	defer host.RecoverPanic()
	c.TakeFocus()
	do()
}

// FocusGained implements fyne.Focusable.
func (c *Control) FocusGained() {
	c.setFocused(true)
	scrollIntoView(c.self)
}

// FocusLost implements fyne.Focusable.
func (c *Control) FocusLost() { c.setFocused(false) }

func (c *Control) setFocused(focused bool) {
	c.focused = focused
	if c.OnFocus != nil {
		c.OnFocus(focused)
	}
	c.self.Refresh()
}

func (c *Control) tone(enabled Tone) Tone {
	if c.Disabled() {
		return Tone(theme.ColorNameDisabled)
	}
	return enabled
}

// AcceptsTab implements fyne.Tabbable.
func (c *Control) AcceptsTab() bool { return c.takesTab }

// TypedKey implements fyne.Focusable.
func (c *Control) TypedKey(event *fyne.KeyEvent) {
	host.RouteKey(event.Name, func(key fyne.KeyName) bool { return handles(c.OnKey, key) || handles(c.ownKey, key) })
}

// TypedRune implements fyne.Focusable.
func (c *Control) TypedRune(r rune) {
	host.RouteRune(r, func(r rune) bool { return handles(c.OnRune, r) || handles(c.ownRune, r) })
}

// MouseIn implements desktop.Hoverable.
func (c *Control) MouseIn(*desktop.MouseEvent) { c.hovered = true; c.self.Refresh() }

// MouseMoved implements desktop.Hoverable.
func (c *Control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *Control) MouseOut() { c.hovered = false; c.self.Refresh(); host.Tooltip("") }

// OnEnter makes a key handler that calls do on Enter.
func OnEnter(do func()) func(fyne.KeyName) bool {
	return func(key fyne.KeyName) bool { return callIf(IsEnter(key), do) }
}

// OnSpace makes a rune handler that calls do on Space.
func OnSpace(do func()) func(rune) bool {
	return func(r rune) bool { return callIf(r == ' ', do) }
}

func callIf(condition bool, do func()) bool {
	if condition {
		do()
	}
	return condition
}

func handles[T any](handler func(T) bool, value T) bool { return handler != nil && handler(value) }

func notify[T any](listener func(T), value T) {
	if listener != nil {
		listener(value)
	}
}

// Area makes any drawing a control, with a focus ring; set OnKey, OnRune and OnTap.
type Area struct {
	Control
	OnTap   func(at fyne.Position)
	content fyne.CanvasObject
}

// NewArea returns an area around content.
func NewArea(content fyne.CanvasObject) *Area {
	a := &Area{content: content}
	a.Extend(a, nil, nil)
	return a
}

// NewLink returns an area that calls follow on a click or Enter.
func NewLink(content fyne.CanvasObject, follow func()) *Area {
	a := NewArea(content)
	a.OnTap, a.OnKey = func(fyne.Position) { follow() }, OnEnter(follow)
	return a
}

// Tapped implements fyne.Tappable.
func (a *Area) Tapped(event *fyne.PointEvent) {
	a.click(func() { notify(a.OnTap, event.Position) })
}

// CreateRenderer implements fyne.Widget.
func (a *Area) CreateRenderer() fyne.WidgetRenderer {
	ring := NewBox("", "")
	return Draw(container.NewStack(a.content, ring), func() { ring.SetFocused(a.focused, "") })
}

// IsEnter reports whether a key is Enter, on the keypad or off it.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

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
