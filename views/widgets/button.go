package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is pressed by a click, Enter or Space.
type Button struct {
	Control
	Text     string
	Icon     fyne.Resource
	OnTapped func()

	fill, border fyne.ThemeColorName
	tone         Tone
	// reason is what the button waits for.
	reason *Label
	// interrupted had the focus when the mouse went down, which Fyne then takes away.
	interrupted fyne.Focusable
}

// NewButton returns an ordinary button.
func NewButton(text string, onTapped func()) *Button {
	b := &Button{
		Text: text, OnTapped: onTapped, reason: NewHint(""),
		fill: theme.ColorNameButton, border: theme.ColorNameInputBorder,
	}
	b.Extend(b, OnEnter(b.Press), OnSpace(b.Press))
	return b
}

// Asking marks the text of a button or menu item that asks something before it acts.
func Asking(text string) string { return strings.TrimSuffix(text, "…") + "…" }

// Primary marks a new button as the one thing to do here.
func (b *Button) Primary() *Button {
	b.fill, b.border, b.tone = theme.ColorNamePrimary, "", Tone(theme.ColorNameForegroundOnPrimary)
	return b
}

// Danger marks a new button as hard to take back.
func (b *Button) Danger() *Button {
	b.fill, b.border, b.tone = theme.ColorNameError, "", Tone(theme.ColorNameForegroundOnError)
	return b
}

// Quiet makes a new button look like a link.
func (b *Button) Quiet() *Button {
	b.fill, b.border, b.tone = "", "", Accent
	return b
}

// WithIcon gives a new button an icon from Fyne's theme package.
func (b *Button) WithIcon(icon fyne.Resource) *Button { b.Icon = icon; return b }

// WithReason lays the button out with what it waits for always shown beside it.
func (b *Button) WithReason() *fyne.Container { return Row(b, Grow(b.reason)) }

// SetText changes the text.
func (b *Button) SetText(text string) {
	if text != b.Text {
		b.Text = text
		b.Refresh()
	}
}

// WaitFor disables the button with a sentence that says why; the empty one
// enables it. It keeps its place in the Tab order, and says the sentence when
// pointed at or pressed.
func (b *Button) WaitFor(reason string) {
	if reason != b.reason.Text {
		b.reason.SetText(reason)
		b.Refresh()
	}
}

// WaitIf is WaitFor while a condition holds, and otherwise enables the button.
func (b *Button) WaitIf(waits bool, reason string) {
	if !waits {
		reason = ""
	}
	b.WaitFor(reason)
}

// Waiting is what the button waits for, or nothing.
func (b *Button) Waiting() string { return b.reason.Text }

// Press does what a click does. It suits a Shortcut's Run.
func (b *Button) Press() {
	if b.Waiting() != "" {
		host.Warn(b.Waiting())
	} else if b.OnTapped != nil {
		b.OnTapped()
	}
}

// Tapped implements fyne.Tappable. The focus stays where the typing is.
func (b *Button) Tapped(*fyne.PointEvent) {
	defer host.RecoverPanic()
	if b.interrupted != nil {
		host.Canvas.Focus(b.interrupted)
	}
	b.Press()
}

// MouseDown implements desktop.Mouseable.
func (b *Button) MouseDown(*desktop.MouseEvent) { b.interrupted = host.Canvas.Focused() }

// MouseUp implements desktop.Mouseable.
func (b *Button) MouseUp(*desktop.MouseEvent) {}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Control.MouseIn(event)
	host.Tooltip(b.Waiting())
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	face, hover, ring, inner := NewBox("", ""), NewBox("", ""), NewBox("", ""), NewBox("", "")
	inner.Radius = Radius - 2
	label, icon := NewLabel(""), widget.NewIcon(nil)
	content := Pad(11, 0, container.NewCenter(SpacedRow(6, icon, label)))
	return Draw(AtLeast(0, ControlHeight, container.NewStack(face, hover, ring, Pad(2, 2, inner), content)), func() {
		face.Fill, face.Border, label.Tone = b.fill, b.border, b.tone
		solid := b.fill != "" && b.border == ""
		label.Text, label.Bold, hover.Fill, inner.Border = b.Text, solid, "", ""
		switch {
		case b.Waiting() != "":
			face.Fill, face.Border, label.Tone = theme.ColorNameDisabledButton, "", Tone(theme.ColorNameDisabled)
		case b.focused && solid:
			inner.Border = ColorSurface
		case b.focused:
			hover.Fill = theme.ColorNameFocus
		case b.hovered:
			hover.Fill = theme.ColorNameHover
		}
		if ring.SetFocused(b.focused, ""); b.focused && solid {
			ring.Border = theme.ColorNameForeground
		}
		icon.Hidden, label.Hidden = b.Icon == nil, b.Text == ""
		setIcon(icon, label.Tone.Paint(b.Icon))
		label.Refresh() // before the row measures it
	})
}
