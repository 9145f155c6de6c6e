package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const (
	doubleTap = 400 * time.Millisecond
	// clickTolerance is how far the pointer may move during a click. Fyne allows two pixels, too few for a touchpad.
	clickTolerance = 12
)

// pointer is what a table remembers about the mouse.
type pointer struct {
	lastTap          time.Time
	dragging         bool
	dragFrom, dragAt fyne.Position
	// wheel collects scrolling that is less than a row.
	wheel float32
	// follow keeps the selection in view through a change of size, until the user scrolls away.
	follow bool
	// cutText finds the whole text of a cell that ends in "…".
	cutText func(slot, column int) string
	tooltip string
}

// cellAt returns -1 as the slot for the header.
func (t *Table[T]) cellAt(at fyne.Position) (slot, column int) {
	x := at.X - tableMargin
	for i, width := range t.widths(t.Size().Width) {
		if column = i; x < width {
			break
		}
		x -= width
	}
	if at.Y < t.headerHeight() {
		return -1, column
	}
	return int((at.Y - t.headerHeight()) / t.rowHeight()), column
}

// Tapped implements fyne.Tappable. It spots double clicks itself, as Fyne would delay every single one.
func (t *Table[T]) Tapped(event *fyne.PointEvent) {
	t.TakeFocus()
	clicked(t, func() { t.tap(event.Position) })
}

func (t *Table[T]) tap(at fyne.Position) {
	slot, column := t.cellAt(at)
	switch index := t.top + slot; {
	case slot < 0:
		t.tapHeader(column)
	case t.onScrollBar(at.X):
		t.dragTo(at.Y)
	case index < len(t.rows) && slot < t.rowsInView():
		t.tapRow(index, column)
	}
}

func (t *Table[T]) tapHeader(column int) {
	switch {
	case t.cols[column].Compare == nil:
	case t.sorting == column+1:
		t.sort(-t.sorting)
	case t.sorting == -column-1:
		t.sort(0)
	default:
		t.sort(column + 1)
	}
}

func (t *Table[T]) tapRow(index, column int) {
	if index == t.selected && time.Since(t.lastTap) < doubleTap {
		t.lastTap = time.Time{}
		t.withSelected(t.OnActivate)
		return
	}
	t.lastTap = time.Now()
	row := t.rows[index]
	t.Select(index)
	if t.OnTap != nil {
		t.OnTap(row, column)
	}
}

// Scrolled implements fyne.Scrollable.
func (t *Table[T]) Scrolled(event *fyne.ScrollEvent) {
	const perRow = 10
	if atEnd := t.top >= len(t.rows)-t.rowsInView(); event.Scrolled.DY < 0 && atEnd || event.Scrolled.DY > 0 && t.top == 0 {
		passWheel(t, event)
		return
	}
	t.wheel -= event.Scrolled.DY
	rows := int(t.wheel / perRow)
	t.wheel -= float32(rows * perRow)
	t.scrollTo(t.top + rows)
}

// Dragged implements fyne.Draggable, for the scroll bar.
func (t *Table[T]) Dragged(event *fyne.DragEvent) {
	if !t.dragging {
		t.dragging, t.dragFrom = true, event.Position.Subtract(event.Dragged)
	}
	if t.dragAt = event.Position; t.onScrollBar(t.dragFrom.X) {
		t.dragTo(t.dragAt.Y)
	}
}

// DragEnd implements fyne.Draggable.
func (t *Table[T]) DragEnd() {
	t.dragging = false
	if moved := t.dragAt.Subtract(t.dragFrom); max(moved.X, -moved.X, moved.Y, -moved.Y) < clickTolerance && !t.onScrollBar(t.dragFrom.X) {
		t.Tapped(&fyne.PointEvent{Position: t.dragFrom})
	}
}

func (t *Table[T]) onScrollBar(x float32) bool {
	return len(t.rows) > t.rowsInView() && x > t.Size().Width-WideGap
}

func (t *Table[T]) dragTo(y float32) {
	part := (y - t.headerHeight()) / (t.Size().Height - t.headerHeight())
	t.scrollTo(int(part*float32(len(t.rows))) - t.rowsInView()/2)
}

func (t *Table[T]) scrollTo(top int) {
	t.top, t.follow = top, false
	t.Refresh()
}

// MouseMoved implements desktop.Hoverable: pointing at a shortened text shows all of it.
func (t *Table[T]) MouseMoved(event *desktop.MouseEvent) {
	if text := t.cutText(t.cellAt(event.Position)); text != t.tooltip {
		t.tooltip = text
		hostOf(t).Tooltip(text)
	}
}
