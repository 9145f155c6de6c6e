package widgets

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	tableMargin = 5
	// tableSides is the width that belongs to no column: the margins and the scroll bar.
	tableSides = 2*tableMargin + 4
	cellMargin = 6
	cellIcon   = 16
	titleText  = SmallText + 1
)

func (t *Table[T]) rowHeight() float32 { return float32(6 + 20*max(1, t.Lines)) }

func (t *Table[T]) headerHeight() float32 {
	if slices.ContainsFunc(t.cols, func(col Col[T]) bool { return col.Title != "" }) {
		return 28
	}
	return 3
}

// CreateRenderer implements fyne.Widget.
func (t *Table[T]) CreateRenderer() fyne.WidgetRenderer {
	t.view.Layout(t.Size())
	return t.view
}

// tableView is a table's renderer. It keeps one tableRow for each row in view, and fills them anew on scrolling.
type tableView[T any] struct {
	table         *Table[T]
	surface, ring *Box
	header        *tableRow
	empty         *Label
	scroll        *container.Scroll
	wheel         *wheelCover
	// body is as high as all rows, and holds the slots, of which the first shows the row top.
	body  *fyne.Container
	slots []*tableRow
	top   int

	widths []float32
	least  fyne.Size
	// follow keeps the selection in view, until the user scrolls away.
	follow bool
}

func newTableView[T any](t *Table[T]) *tableView[T] {
	v := &tableView[T]{
		table: t, surface: NewBox(ColorSurface, ""), ring: NewBox("", theme.ColorNameSeparator), header: newTableRow(),
		empty: NewHint("").Aligned(fyne.TextAlignCenter),
	}
	v.body = container.New(Layout{Least: func() fyne.Size { return fyne.NewSize(0, float32(len(t.rows))*t.rowHeight()) }})
	v.scroll = container.NewVScroll(v.body)
	v.wheel = newWheelCover(t, v.scroll)
	return v
}

func (v *tableView[T]) Layout(size fyne.Size) {
	t, weights := v.table, make([]float32, len(v.table.cols))
	v.widths = make([]float32, len(t.cols))
	v.least = fyne.NewSize(tableSides, t.headerHeight()+float32(cmp.Or(t.LeastRows, 3))*t.rowHeight()+3)
	for i, col := range t.cols {
		title := fyne.MeasureText(col.Title, titleText, fyne.TextStyle{Bold: true}).Width + 2*cellMargin + 1
		if col.Compare != nil {
			title += cellIcon + 3
		}
		v.widths[i], weights[i] = max(col.Width, title), col.Grow
		v.least.Width += v.widths[i]
	}
	if size.Height <= 0 {
		return // it cannot tell yet what is in view
	}
	v.widths = share(size.Width-tableSides, v.widths, weights)
	v.surface.Resize(size)
	v.ring.Resize(size)
	v.wheel.Resize(size)
	v.empty.SetText(t.Empty)
	v.empty.Hidden = len(t.rows) > 0
	Place(v.empty, WideGap, t.headerHeight()+WideGap, size.Width-2*WideGap, HeightFor(v.empty, size.Width-2*WideGap))
	v.fillHeader(size.Width)
	v.layOutScroll(size.SubtractWidthHeight(2, t.headerHeight()+2))
	v.fillRows()
}

func (v *tableView[T]) layOutScroll(room fyne.Size) {
	t, grows := v.table, room.Height > v.scroll.Size().Height
	v.scroll.OnScrolled = nil // what follows is not the user's doing
	v.body.Objects = nil
	Place(v.scroll, 1, t.headerHeight(), room.Width, room.Height)
	v.scroll.Refresh()
	if v.follow {
		start := float32(t.selected) * t.rowHeight()
		offset, least := v.scroll.Offset.Y, start+t.rowHeight()-room.Height
		if grows && least <= 0 {
			offset = 0 // a table that grows shows the rows that it had to scroll away
		}
		v.scroll.ScrollToOffset(fyne.NewPos(0, min(max(offset, least), start)))
	}
	v.scroll.OnScrolled = func(fyne.Position) {
		v.follow = false
		v.fillRows()
	}
}

func (v *tableView[T]) fillHeader(width float32) {
	t := v.table
	cells := make([]cell, len(t.cols))
	for i, col := range t.cols {
		cells[i] = cell{text: col.Title, tone: Muted, bold: true, size: titleText, align: col.Align}
		switch t.sorting {
		case i + 1:
			cells[i].icon, cells[i].tone = theme.MenuDropUpIcon(), Accent
		case -i - 1:
			cells[i].icon, cells[i].tone = theme.MenuDropDownIcon(), Accent
		}
	}
	v.header.Hidden = t.headerHeight() < cellIcon
	Place(v.header, 1, 1, width-2, t.headerHeight()-1)
	v.header.fill(v.widths, cells, theme.Color(theme.ColorNameHeaderBackground))
}

func (v *tableView[T]) fillRows() {
	t, room, height := v.table, v.scroll.Size(), v.table.rowHeight()
	v.top, v.body.Objects = int(v.scroll.Offset.Y/height), nil
	for index := v.top; index < len(t.rows) && float32(index)*height < v.scroll.Offset.Y+room.Height; index++ {
		if index-v.top == len(v.slots) {
			v.slots = append(v.slots, newTableRow())
		}
		var style RowStyle
		if t.Style != nil {
			style = t.Style(t.rows[index])
		}
		slot := v.slots[index-v.top]
		Place(slot, 0, float32(index)*height, room.Width, height)
		slot.fill(v.widths, v.cells(t.rows[index], style), v.background(index, style))
		if style.RuleBelow {
			rule := canvas.NewRectangle(Accent.Color())
			Place(rule, 0, height-2, room.Width, 2)
			slot.Add(rule)
		}
		v.body.Objects = append(v.body.Objects, slot.Container)
	}
}

func (v *tableView[T]) cells(row T, style RowStyle) []cell {
	cells := make([]cell, len(v.table.cols))
	for i, col := range v.table.cols {
		cells[i] = cell{tone: style.Tone, bold: style.Bold, size: BodyText, align: col.Align}
		if col.Text != nil {
			cells[i].text = col.Text(row)
		}
		if col.Tone != nil {
			cells[i].tone = cmp.Or(col.Tone(row), style.Tone)
		}
		if col.Icon != nil {
			cells[i].icon = col.Icon(row)
		}
	}
	return cells
}

func (v *tableView[T]) background(index int, style RowStyle) color.Color {
	switch {
	case index == v.table.selected && v.table.focused:
		return theme.Color(theme.ColorNameSelection)
	case index == v.table.selected:
		return Accent.Tint()
	case style.Tint != Normal:
		return style.Tint.Tint()
	case index%2 == 1:
		return theme.Color(ColorStripe)
	}
	return color.Transparent
}

func (v *tableView[T]) cutText(index, column int) string {
	if slot := index - v.top; slot >= 0 && slot < len(v.body.Objects) && v.slots[slot].labels[column].IsCut() {
		return v.slots[slot].labels[column].Text
	}
	return ""
}

func (v *tableView[T]) Refresh() {
	v.Layout(v.table.Size())
	v.ring.SetFocused(v.table.focused, theme.ColorNameSeparator)
	v.ring.Refresh()
	canvas.Refresh(v.table)
}

func (v *tableView[T]) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{v.surface, v.header.Container, v.scroll, v.empty, v.wheel, v.ring}
}

func (v *tableView[T]) MinSize() fyne.Size { return v.least }
func (v *tableView[T]) Destroy()           {}

// cell is what one column of one row shows.
type cell struct {
	text  string
	tone  Tone
	bold  bool
	size  float32
	align fyne.TextAlign
	icon  fyne.Resource
}

type tableRow struct {
	*fyne.Container
	background *canvas.Rectangle
	labels     []*Label
	icons      []*widget.Icon
}

func newTableRow() *tableRow {
	return &tableRow{Container: container.NewWithoutLayout(), background: canvas.NewRectangle(color.Transparent)}
}

func (row *tableRow) fill(widths []float32, cells []cell, background color.Color) {
	row.background.FillColor = background
	row.background.Resize(row.Size())
	row.Objects = []fyne.CanvasObject{row.background}
	x, height := float32(tableMargin-1), row.Size().Height
	for i, c := range cells {
		if i == len(row.labels) {
			row.labels, row.icons = append(row.labels, NewLine("")), append(row.icons, widget.NewIcon(nil))
		}
		left, right := x+cellMargin, x+widths[i]-cellMargin
		x += widths[i]
		if c.icon != nil {
			setIcon(row.icons[i], c.tone.Paint(c.icon))
			Place(row.icons[i], left, (height-cellIcon)/2, cellIcon, cellIcon)
			row.Add(row.icons[i])
			left += cellIcon + 3
		}
		label := row.labels[i]
		label.Align, label.TextSize = c.align, c.size
		if label.set(c.text, c.tone, c.bold); c.text != "" {
			Place(label, left, 0, right-left, height)
			row.Add(label)
		}
	}
}
