package views

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"boutdesk/assets/icon"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

const (
	railWidth   = 168
	railRow     = 31
	stripHeight = 46
	railText    = widgets.Tone(widgets.ColorRailText)
	railQuiet   = widgets.Tone(theme.ColorNamePlaceHolder)
	helpSymbol  = "M6.5 7C6.5 2 13.5 2 13.5 7C13.5 9.5 10 9.5 10 12.5M10 16.3V16.7"
)

// rail lists the screens. It is one stop of the Tab key; the arrows and Enter work within it.
type rail struct {
	widgets.Control
	object fyne.CanvasObject
	rows   []*railEntry
	// cursor is the row that Enter would open.
	cursor int
}

func newRail(w *Window) *rail {
	r := &rail{}
	r.Extend(r, r.key, nil)
	for _, e := range entries {
		r.rows = append(r.rows, newRailEntry(w.ctx.Title(e.id), string(e.key), e.icon, func() { w.goTo(e.id, ui.Target{}) }))
	}
	r.OnFocus = func(bool) { r.moveCursor(r.cursor) }
	brand := widgets.AtLeast(0, stripHeight, widgets.Pad(14, 0, widgets.Row(logo(26), widgets.NewHeading(programName).Toned(railText))))
	help := newRailEntry(w.ctx.T("menu.help"), "F1", helpSymbol, w.showHelp)
	list := widgets.Scroll(widgets.SpacedColumn(0, brand, widgets.Pad(0, 4, r), widgets.Spacer(), widgets.Pad(0, 6, help)))
	r.object = widgets.Width(railWidth, container.NewStack(widgets.NewFill(widgets.ColorRail), list))
	return r
}

func logo(size float32) fyne.CanvasObject {
	image := canvas.NewImageFromResource(fyne.NewStaticResource("boutdesk.png", icon.PNG))
	image.SetMinSize(fyne.NewSquareSize(size))
	return image
}

func (r *rail) show(index int) {
	for i, row := range r.rows {
		if row.open != (i == index) {
			row.open = i == index
			row.Refresh()
		}
	}
	r.moveCursor(index)
}

func (r *rail) moveCursor(index int) {
	r.cursor = (index + len(r.rows)) % len(r.rows)
	for i, row := range r.rows {
		if pointed := r.Focused() && i == r.cursor; pointed != row.pointed {
			row.pointed = pointed
			row.Refresh()
		}
	}
}

// step passes over the screens that the event does not use.
func (r *rail) step(by int) {
	for r.moveCursor(r.cursor + by); !r.rows[r.cursor].Visible(); {
		r.moveCursor(r.cursor + by)
	}
}

func (r *rail) key(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyUp:
		r.step(-1)
	case key == fyne.KeyDown:
		r.step(1)
	case widgets.IsEnter(key):
		r.rows[r.cursor].onTapped()
	default:
		return false
	}
	return true
}

func (r *rail) CreateRenderer() fyne.WidgetRenderer {
	rows := widgets.SpacedColumn(0)
	for _, row := range r.rows {
		rows.Objects = append(rows.Objects, row)
	}
	return widget.NewSimpleRenderer(rows)
}

type railEntry struct {
	widget.BaseWidget
	title, key, icon       string
	onTapped               func()
	open, pointed, hovered bool
}

func newRailEntry(title, key, icon string, onTapped func()) *railEntry {
	e := &railEntry{title: title, key: key, icon: icon, onTapped: onTapped}
	e.ExtendBaseWidget(e)
	return e
}

func (e *railEntry) Tapped(*fyne.PointEvent)        { e.onTapped() }
func (e *railEntry) MouseIn(*desktop.MouseEvent)    { e.hovered = true; e.Refresh() }
func (e *railEntry) MouseMoved(*desktop.MouseEvent) {}
func (e *railEntry) MouseOut()                      { e.hovered = false; e.Refresh() }

func (e *railEntry) CreateRenderer() fyne.WidgetRenderer {
	face, title := widgets.NewBox("", ""), widgets.NewLabel(e.title).Toned(railText)
	quiet, lit := e.symbol("9fb0be"), e.symbol("f2a93b")
	symbol := widget.NewIcon(quiet)
	row := widgets.SpacedRow(10, symbol, widgets.Grow(title), widgets.NewLabel(e.key).Sized(widgets.SmallText-1).Toned(railQuiet))
	return widgets.Draw(widgets.AtLeast(0, railRow, widgets.Pad(widgets.Gap, 1, container.NewStack(face, widgets.Pad(10, 0, row)))), func() {
		face.Fill, face.Border, title.Bold = "", "", e.open
		if e.open || e.hovered {
			face.Fill = widgets.ColorRailFocus
		}
		if e.pointed {
			face.Border, face.BorderWidth = widgets.ColorBrand, 2
		}
		if symbol.Resource = quiet; e.open {
			symbol.SetResource(lit)
		}
	})
}

// symbol draws the entry's icon in a fixed colour, as the rail is dark in both themes.
func (e *railEntry) symbol(colour string) fyne.Resource {
	const frame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" width="20" height="20">` +
		`<path d="%s" fill="none" stroke="#%s" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/></svg>`
	return fyne.NewStaticResource("rail-"+e.key+colour+".svg", fmt.Appendf(nil, frame, e.icon, colour))
}
