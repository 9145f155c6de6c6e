package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// SetEnabled enables or disables controls.
func SetEnabled(enabled bool, controls ...fyne.Disableable) {
	for _, c := range controls {
		if enabled {
			c.Enable()
		} else {
			c.Disable()
		}
	}
}

// Check is ticked by a click, Enter or Space.
type Check struct {
	Control
	Text    string
	Checked bool
	// OnChanged is called when the user changes it, and never by SetChecked.
	OnChanged func(checked bool)
}

// NewCheck returns a check that is not ticked.
func NewCheck(text string, onChanged func(checked bool)) *Check {
	c := &Check{Text: text, OnChanged: onChanged}
	c.Extend(c, OnEnter(c.toggle), OnSpace(c.toggle))
	return c
}

// SetChecked shows a value.
func (c *Check) SetChecked(checked bool) {
	if checked != c.Checked {
		c.Checked = checked
		c.Refresh()
	}
}

func (c *Check) toggle() {
	if !c.Disabled() {
		c.SetChecked(!c.Checked)
		notify(c.OnChanged, c.Checked)
	}
}

// Tapped implements fyne.Tappable.
func (c *Check) Tapped(*fyne.PointEvent) { c.click(c.toggle) }

// CreateRenderer implements fyne.Widget.
func (c *Check) CreateRenderer() fyne.WidgetRenderer {
	ring, box, label := NewBox("", ""), NewBox("", ""), NewLabel("")
	box.Radius = 3
	tick := widget.NewIcon(Tone(theme.ColorNameForegroundOnPrimary).Paint(theme.ConfirmIcon()))
	content := Pad(5, 0, Row(container.NewStack(box, tick, AtLeast(18, 18, container.NewStack())), label))
	return Draw(AtLeast(0, ControlHeight-2, container.NewStack(ring, content)), func() {
		ring.SetFocused(c.focused, "")
		box.Fill, box.Border, tick.Hidden = theme.ColorNameInputBackground, c.tone(Muted).name(), !c.Checked
		if c.Checked {
			box.Fill, box.Border = c.tone(Accent).name(), ""
		}
		label.Set(c.Text, c.tone(Normal))
	})
}

// CheckIcon is a tick box for a table's cell.
func CheckIcon(checked bool) fyne.Resource {
	if checked {
		return theme.CheckButtonCheckedIcon()
	}
	return theme.CheckButtonIcon()
}
