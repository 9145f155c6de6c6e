package rules

import (
	"fyne.io/fyne/v2"

	"boutdesk/views/widgets"
)

// pairLayout sets two forms side by side, or one below the other in a narrow window.
type pairLayout struct{ width float32 }

const pairGap = 2 * widgets.WideGap

func (l *pairLayout) stacked(first, second fyne.Size) bool {
	return 2*max(first.Width, second.Width)+pairGap > l.width
}

func (l *pairLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	first, second := objects[0].MinSize(), objects[1].MinSize()
	width := (size.Width - pairGap) / 2
	objects[1].Move(fyne.NewPos(width+pairGap, 0))
	if l.stacked(first, second) {
		width = size.Width - widgets.WideGap // clear of the scroll bar
		objects[1].Move(fyne.NewPos(0, first.Height+widgets.Gap))
	}
	objects[0].Resize(fyne.NewSize(width, first.Height))
	objects[1].Resize(fyne.NewSize(width, second.Height))
}

func (l *pairLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	first, second := objects[0].MinSize(), objects[1].MinSize()
	least := first.Max(second).AddWidthHeight(widgets.WideGap, 0)
	if l.stacked(first, second) {
		least.Height = first.Height + widgets.Gap + second.Height
	}
	return least
}
