package widgets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Col is a column of a Table whose rows are of type T.
type Col[T any] struct {
	Title string
	// Width is the least width; it is widened to fit the title.
	Width float32
	// Grow is the column's share of the spare width.
	Grow  float32
	Align fyne.TextAlign
	Text  func(T) string
	// Tone and Icon, if set, colour the cell and put a theme icon before its text.
	Tone func(T) Tone
	Icon func(T) fyne.Resource
	// Compare, if set, lets the user sort by this column.
	Compare func(a, b T) int
}

// By makes a column's Compare from a key.
func By[T any, K cmp.Ordered](key func(T) K) func(a, b T) int {
	return func(a, b T) int { return cmp.Compare(key(a), key(b)) }
}

// RowStyle sets a row apart.
type RowStyle struct {
	Bold bool
	// Tone colours the text, and Tint the background.
	Tone, Tint Tone
	// RuleBelow draws a strong line under the row, such as the cut.
	RuleBelow bool
}

// MutedIf makes a table's Style that greys out some rows.
func MutedIf[T any](muted func(T) bool) func(T) RowStyle {
	return func(row T) (style RowStyle) {
		if muted(row) {
			style.Tone = Muted
		}
		return style
	}
}

// Table is a list with columns that draws only the rows in view. The arrows,
// Page Up and Down, Home and End move; Enter or a double click activates; left
// and right change the sorting. Without titles it is a plain list.
type Table[T any] struct {
	Control
	// ID, if set, gives a comparable identity by which the selection survives SetRows.
	ID    func(T) any
	Style func(T) RowStyle
	// OnSelect is called when the selection is moved, but not by SetRows.
	OnSelect   func(T)
	OnActivate func(T)
	OnDelete   func(T)
	// OnTap is called on a single click, after OnSelect, with the column's index.
	OnTap func(row T, column int)
	// Empty is shown while there are no rows.
	Empty string
	// Lines is how many lines of text a row has room for; zero means one.
	Lines int
	// LeastRows is how many rows the table asks room for; zero means three.
	LeastRows int

	cols        []Col[T]
	given, rows []T
	selected    int
	// sorting is 0 for the given order, n for up by the nth column, and -n for down.
	sorting int
	view    *tableView[T]
	lastTap time.Time
	tooltip string
}

// NewTable returns an empty table.
func NewTable[T any](cols ...Col[T]) *Table[T] {
	t := &Table[T]{cols: cols}
	t.view = newTableView(t)
	t.Extend(t, t.HandleKey, nil)
	return t
}

// NewList returns a table with one column and no header.
func NewList[T any](text func(T) string) *Table[T] { return NewTable(Col[T]{Grow: 1, Text: text}) }

// SetColumns replaces the columns.
func (t *Table[T]) SetColumns(cols ...Col[T]) {
	t.cols, t.sorting = cols, 0
	t.SetRows(t.given)
}

// SetRows replaces the rows. One of them is always selected, if there is any.
func (t *Table[T]) SetRows(rows []T) {
	before, had := t.Selected()
	t.given, t.rows = rows, rows
	if t.sorting != 0 {
		compare, sign := t.cols[max(t.sorting, -t.sorting)-1].Compare, cmp.Compare(t.sorting, 0)
		t.rows = slices.Clone(rows)
		slices.SortStableFunc(t.rows, func(a, b T) int { return sign * compare(a, b) })
	}
	index := t.selected
	if had && t.ID != nil {
		id := t.ID(before)
		if found := slices.IndexFunc(t.rows, func(row T) bool { return t.ID(row) == id }); found >= 0 {
			index = found
		}
	}
	if index = clamp(index, len(t.rows)-1); index != t.selected {
		t.selected, t.view.follow = index, true
	}
	t.Refresh()
}

// Rows are the rows in the order shown.
func (t *Table[T]) Rows() []T { return t.rows }

// Selected is the selected row; there is none in an empty table.
func (t *Table[T]) Selected() (row T, ok bool) {
	if t.selected >= len(t.rows) {
		return row, false
	}
	return t.rows[t.selected], true
}

// WithSelected makes a command that acts on the selected row, if there is one.
func (t *Table[T]) WithSelected(do func(T)) func() { return func() { t.withSelected(do) } }

// Index is the selected row's place in Rows.
func (t *Table[T]) Index() int { return t.selected }

// Select selects a row and scrolls to it.
func (t *Table[T]) Select(index int) {
	t.selected, t.view.follow = clamp(index, len(t.rows)-1), true
	t.Refresh()
	t.withSelected(t.OnSelect)
}

// SelectWhere selects the first row that matches, if there is one.
func (t *Table[T]) SelectWhere(match func(T) bool) bool {
	index := slices.IndexFunc(t.rows, match)
	if index >= 0 {
		t.Select(index)
	}
	return index >= 0
}

// HandleKey does what a key does in the table, and reports whether that is anything.
func (t *Table[T]) HandleKey(key fyne.KeyName) bool {
	page := max(1, int(t.view.scroll.Size().Height/t.rowHeight())-1)
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		fyne.KeyHome: -len(t.rows), fyne.KeyEnd: len(t.rows),
	}
	if step, ok := steps[key]; ok {
		t.Select(t.selected + step)
		return true
	}
	switch {
	case IsEnter(key):
		return t.withSelected(t.OnActivate)
	case key == fyne.KeyDelete:
		return t.withSelected(t.OnDelete)
	case key == fyne.KeyLeft:
		return t.stepSorting(-1)
	case key == fyne.KeyRight:
		return t.stepSorting(1)
	}
	return false
}

func (t *Table[T]) withSelected(handler func(T)) bool {
	row, ok := t.Selected()
	if ok {
		notify(handler, row)
	}
	return ok && handler != nil
}

func (t *Table[T]) stepSorting(step int) bool {
	sortings := []int{0}
	for i, col := range t.cols {
		if col.Compare != nil {
			sortings = append(sortings, i+1, -i-1)
		}
	}
	if len(sortings) == 1 {
		return false
	}
	t.sort(sortings[(slices.Index(sortings, t.sorting)+step+len(sortings))%len(sortings)])
	return true
}

// sort changes the order when the user asks for it, and then shows the top of the list.
func (t *Table[T]) sort(sorting int) {
	t.sorting = sorting
	t.SetRows(t.given)
	t.Select(0)
}

func clamp(n, most int) int { return max(0, min(n, most)) }

// NumberCol is a column of whole numbers.
func NumberCol[T any](title string, align fyne.TextAlign, value func(T) int) Col[T] {
	return Col[T]{Title: title, Align: align, Text: func(row T) string { return strconv.Itoa(value(row)) }}
}

// NumberOr writes a number, or for zero the text that stands for none.
func NumberOr[N ~int](number N, none string) string {
	if number == 0 {
		return none
	}
	return fmt.Sprint(number)
}

// Numbers writes the numbers from first to last, as the options of a Choice.
func Numbers(first, last int) (texts []string) {
	for n := first; n <= last; n++ {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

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
