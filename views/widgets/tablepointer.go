package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const doubleTap = 400 * time.Millisecond

// cellAt returns -1 as the index for the header.
func (t *Table[T]) cellAt(at fyne.Position) (index, column int) {
	x := at.X - tableMargin
	for i, width := range t.view.widths {
		if column = i; x < width {
			break
		}
		x -= width
	}
	if at.Y < t.headerHeight() {
		return -1, column
	}
	return int((at.Y - t.headerHeight() + t.view.scroll.Offset.Y) / t.rowHeight()), column
}

// Tapped implements fyne.Tappable. It spots double clicks itself, as Fyne would delay every single one.
func (t *Table[T]) Tapped(event *fyne.PointEvent) {
	defer host.RecoverPanic()
	t.TakeFocus()
	if index, column := t.cellAt(event.Position); index < 0 {
		t.tapHeader(column)
	} else if index < len(t.rows) {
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

// MouseMoved implements desktop.Hoverable: pointing at a shortened text shows all of it.
func (t *Table[T]) MouseMoved(event *desktop.MouseEvent) {
	if text := t.view.cutText(t.cellAt(event.Position)); text != t.tooltip {
		t.tooltip = text
		host.Tooltip(text)
	}
}
