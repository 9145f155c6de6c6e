package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// wheelCover lies on a control and passes the wheel to the page round it. Fyne gives
// the wheel to the innermost object that might scroll, even if that has nowhere to go.
type wheelCover struct {
	Box
	control fyne.CanvasObject
	// rows, if set, is a table's scroller, which goes first.
	rows *container.Scroll
}

func newWheelCover(control fyne.CanvasObject, rows *container.Scroll) *wheelCover {
	w := &wheelCover{control: control, rows: rows}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheelCover) Scrolled(event *fyne.ScrollEvent) {
	const rowsPerNotch = 3
	if w.rows != nil && scrollBy(w.rows, rowsPerNotch*event.Scrolled.DY) {
		return
	}
	for _, o := range pathOnTop(host.Canvas, w.control) {
		if scroll, ok := o.(*container.Scroll); ok && scrollBy(scroll, event.Scrolled.DY) {
			return
		}
	}
}

// scrollBy reports whether anything moved.
func scrollBy(scroll *container.Scroll, up float32) bool {
	before := scroll.Offset
	scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, up)})
	return scroll.Offset != before
}

// ScrollByKey scrolls on the up and down arrows and Page Up and Down, and reports whether the key is one of them.
func ScrollByKey(scroll *container.Scroll, key fyne.KeyName, line float32) bool {
	page := scroll.Size().Height - line
	step, ok := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: page, fyne.KeyPageDown: -page}[key]
	if ok {
		scrollBy(scroll, step)
	}
	return ok
}
