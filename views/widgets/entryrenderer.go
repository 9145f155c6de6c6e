package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	r := &entryRenderer{WidgetRenderer: e.Entry.CreateRenderer(), entry: e, ring: NewBox("", ""), cover: newWheelCover(e.self, nil)}
	r.showState()
	return r
}

// entryRenderer adds a focus ring that can be seen from across the desk.
type entryRenderer struct {
	fyne.WidgetRenderer
	entry *Entry
	ring  *Box
	cover *wheelCover
}

func (r *entryRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
	r.cover.Resize(size)
	r.fitPlaceholder(size.Width)
}

func (r *entryRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring, r.cover)
}

// fitPlaceholder shortens one that is too long, for which Fyne would show a scroll bar.
func (r *entryRenderer) fitPlaceholder(width float32) {
	const margins, icon = 16, 28
	e := r.entry
	if e.placeholder == "" {
		return
	}
	if e.ActionItem != nil {
		width -= icon
	}
	if lines, _ := NewLine(e.placeholder).cutLines(width-margins, 1); lines[0] != e.PlaceHolder {
		e.SetPlaceHolder(lines[0])
	}
}

func (r *entryRenderer) Refresh() {
	r.showState()
	r.WidgetRenderer.Refresh()
}

func (r *entryRenderer) showState() {
	if r.ring.SetFocused(r.entry.focused, ""); r.entry.Problem() != "" {
		r.ring.Border = theme.ColorNameError
	}
	if r.ring.Fill = ""; r.entry.Disabled() {
		r.ring.Fill, r.ring.Border = theme.ColorNameHover, theme.ColorNameSeparator
	}
	r.ring.Refresh()
}
