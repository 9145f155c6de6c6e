package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// passWheel scrolls the page round a control. Fyne gives the wheel to the
// innermost object that might scroll, even if that has nowhere to go.
func passWheel(control fyne.CanvasObject, event *fyne.ScrollEvent) {
	for _, o := range pathOnTop(canvasOf(control), control) {
		if scroll, ok := o.(*container.Scroll); ok && scroll.Content.Size().Height > scroll.Size().Height {
			scroll.Scrolled(event)
			return
		}
	}
}

// wheelCover lies on a field, whose own scroller would swallow the wheel.
type wheelCover struct {
	Box
	field fyne.CanvasObject
}

func newWheelCover(field fyne.CanvasObject) *wheelCover {
	w := &wheelCover{field: field}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheelCover) Scrolled(event *fyne.ScrollEvent) { passWheel(w.field, event) }

// ScrollByKey scrolls on the up and down arrows and Page Up and Down, and reports whether the key is one of them.
func ScrollByKey(scroll *container.Scroll, key fyne.KeyName, line float32) bool {
	page := scroll.Size().Height - line
	step, ok := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: page, fyne.KeyPageDown: -page}[key]
	if ok {
		scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, step)})
	}
	return ok
}
