package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const (
	tableMargin = 5
	cellMargin  = 6
	cellIcon    = 16
)

func (t *Table[T]) rowHeight() float32 { return float32(6 + 20*max(1, t.Lines)) }

func (t *Table[T]) headerHeight() float32 {
	if slices.ContainsFunc(t.cols, func(col Col[T]) bool { return col.Title != "" }) {
		return 28
	}
	return 3
}

func (t *Table[T]) rowsInView() int {
	return max(1, int((t.Size().Height-t.headerHeight()-2)/t.rowHeight()))
}

func (t *Table[T]) leastWidths() (least, weights []float32) {
	for _, col := range t.cols {
		title := fyne.MeasureText(col.Title, SmallText+1, fyne.TextStyle{Bold: true}).Width + 2*cellMargin + 1
		if col.Compare != nil {
			title += cellIcon + 3
		}
		least, weights = append(least, max(col.Width, title)), append(weights, col.Grow)
	}
	return least, weights
}

func (t *Table[T]) widths(total float32) []float32 {
	least, weights := t.leastWidths()
	return share(total-2*tableMargin-4, least, weights)
}

// CreateRenderer implements fyne.Widget.
func (t *Table[T]) CreateRenderer() fyne.WidgetRenderer {
	r := &tableRenderer[T]{
		table: t, header: newTableRow(), surface: NewBox(ColorSurface, ""), ring: NewBox("", ""),
		thumb: NewBox(theme.ColorNameScrollBar, ""), empty: NewHint("").Aligned(fyne.TextAlignCenter),
	}
	r.thumb.Radius = 2
	r.ring.SetFocused(t.focused, theme.ColorNameSeparator)
	t.cutText = r.cutText
	r.Layout(t.Size())
	return r
}

// tableRenderer keeps one tableRow for each row in view, and fills them anew on scrolling.
type tableRenderer[T any] struct {
	table                *Table[T]
	header               *tableRow
	slots                []*tableRow
	surface, ring, thumb *Box
	empty                *Label
	objects              []fyne.CanvasObject
	least                fyne.Size
	height               float32
}

func (r *tableRenderer[T]) Layout(size fyne.Size) {
	t := r.table
	r.measure()
	r.surface.Resize(size)
	r.ring.Resize(size)
	r.objects = []fyne.CanvasObject{r.surface}
	if size.Height > 0 {
		if size.Height > r.height && t.follow && t.selected < t.rowsInView() {
			t.top = 0 // a table that grows shows the rows that it had to scroll away
		}
		if r.height = size.Height; t.follow {
			t.revealSelected()
		}
		t.top = clamp(t.top, len(t.rows)-t.rowsInView())
		widths := t.widths(size.Width)
		r.layOutHeader(widths, size.Width)
		r.layOutRows(widths, size.Width)
		r.layOutExtras(size)
	}
	r.objects = append(r.objects, r.ring)
}

func (r *tableRenderer[T]) measure() {
	t, rows := r.table, r.table.LeastRows
	if rows == 0 {
		rows = 3
	}
	r.least = fyne.NewSize(2*tableMargin+4, t.headerHeight()+float32(rows)*t.rowHeight()+3)
	least, _ := t.leastWidths()
	for _, width := range least {
		r.least.Width += width
	}
}

func (r *tableRenderer[T]) layOutHeader(widths []float32, width float32) {
	t := r.table
	if t.headerHeight() < t.rowHeight()/4 {
		return
	}
	cells := make([]cell, len(t.cols))
	for i, col := range t.cols {
		cells[i] = cell{text: col.Title, tone: Muted, bold: true, size: SmallText + 1, align: col.Align}
		switch t.sorting {
		case i + 1:
			cells[i].icon, cells[i].tone = theme.MenuDropUpIcon(), Accent
		case -i - 1:
			cells[i].icon, cells[i].tone = theme.MenuDropDownIcon(), Accent
		}
	}
	area := fyne.NewSize(width, t.headerHeight()-1)
	r.objects = append(r.objects, r.header.place(1, area, widths, cells, theme.Color(theme.ColorNameHeaderBackground))...)
}

func (r *tableRenderer[T]) layOutRows(widths []float32, width float32) {
	t := r.table
	count := min(t.rowsInView(), len(t.rows)-t.top)
	for len(r.slots) < count {
		r.slots = append(r.slots, newTableRow())
	}
	r.slots = r.slots[:count]
	var rules []fyne.CanvasObject
	for i, slot := range r.slots {
		row, y := t.rows[t.top+i], t.headerHeight()+float32(i)*t.rowHeight()
		var style RowStyle
		if t.Style != nil {
			style = t.Style(row)
		}
		area := fyne.NewSize(width, t.rowHeight())
		r.objects = append(r.objects, slot.place(y, area, widths, r.cells(row, style), r.background(t.top+i, style))...)
		if style.RuleBelow {
			rule := canvas.NewRectangle(Accent.Color())
			rule.Move(fyne.NewPos(1, y+area.Height-1))
			rule.Resize(fyne.NewSize(width-2, 2))
			rules = append(rules, rule)
		}
	}
	r.objects = append(r.objects, rules...)
}

func (r *tableRenderer[T]) cells(row T, style RowStyle) []cell {
	cells := make([]cell, len(r.table.cols))
	for i, col := range r.table.cols {
		cells[i] = cell{tone: style.Tone, bold: style.Bold, size: BodyText, align: col.Align}
		if col.Text != nil {
			cells[i].text = col.Text(row)
		}
		if col.Tone != nil && col.Tone(row) != Normal {
			cells[i].tone = col.Tone(row)
		}
		if col.Icon != nil {
			cells[i].icon = col.Icon(row)
		}
	}
	return cells
}

func (r *tableRenderer[T]) background(index int, style RowStyle) color.Color {
	switch {
	case index == r.table.selected && r.table.focused:
		return theme.Color(theme.ColorNameSelection)
	case index == r.table.selected:
		return Accent.Tint()
	case style.Tint != Normal:
		return style.Tint.Tint()
	case index%2 == 1:
		return theme.Color(ColorStripe)
	}
	return color.Transparent
}

// layOutExtras adds the scroll bar of a long table, or the text of an empty one.
func (r *tableRenderer[T]) layOutExtras(size fyne.Size) {
	t := r.table
	if hidden := len(t.rows) - t.rowsInView(); hidden > 0 {
		track := size.Height - t.headerHeight() - Gap
		length := max(24, track*float32(t.rowsInView())/float32(len(t.rows)))
		r.thumb.Move(fyne.NewPos(size.Width-9, t.headerHeight()+Gap/2+(track-length)*float32(t.top)/float32(hidden)))
		r.thumb.Resize(fyne.NewSize(5, length))
		r.objects = append(r.objects, r.thumb)
	}
	if len(t.rows) == 0 {
		r.empty.SetText(t.Empty)
		r.empty.Move(fyne.NewPos(WideGap, t.headerHeight()+WideGap))
		r.empty.Resize(fyne.NewSize(size.Width-2*WideGap, HeightFor(r.empty, size.Width-2*WideGap)))
		r.objects = append(r.objects, r.empty)
	}
}

func (r *tableRenderer[T]) cutText(slot, column int) string {
	if slot >= 0 && slot < len(r.slots) && r.slots[slot].labels[column].IsCut() {
		return r.slots[slot].labels[column].Text
	}
	return ""
}

func (r *tableRenderer[T]) Refresh() {
	r.Layout(r.table.Size())
	r.ring.SetFocused(r.table.focused, theme.ColorNameSeparator)
	r.ring.Refresh()
	canvas.Refresh(r.table)
}

func (r *tableRenderer[T]) MinSize() fyne.Size           { return r.least }
func (r *tableRenderer[T]) Objects() []fyne.CanvasObject { return r.objects }
func (r *tableRenderer[T]) Destroy()                     {}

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
	background *canvas.Rectangle
	labels     []*Label
	icons      []*widget.Icon
}

func newTableRow() *tableRow { return &tableRow{background: canvas.NewRectangle(color.Transparent)} }

// place fills the row and returns its objects.
func (row *tableRow) place(y float32, area fyne.Size, widths []float32, cells []cell, fill color.Color) []fyne.CanvasObject {
	for len(row.labels) < len(cells) {
		row.labels, row.icons = append(row.labels, NewLine("")), append(row.icons, nil)
	}
	row.background.FillColor = fill
	row.background.Move(fyne.NewPos(1, y))
	row.background.Resize(area.SubtractWidthHeight(2, 0))
	objects := []fyne.CanvasObject{row.background}
	x := float32(tableMargin)
	for i, c := range cells {
		left, right := x+cellMargin, x+widths[i]-cellMargin
		x += widths[i]
		if c.icon != nil {
			objects = append(objects, row.icon(i, c.tone.Paint(c.icon), fyne.NewPos(left, y+(area.Height-cellIcon)/2)))
			left += cellIcon + 3
		}
		if label := row.labels[i]; c.text != "" {
			label.Align, label.TextSize = c.align, c.size
			label.set(c.text, c.tone, c.bold)
			label.Move(fyne.NewPos(left, y))
			label.Resize(fyne.NewSize(right-left, area.Height))
			objects = append(objects, label)
		} else {
			label.SetText("")
		}
	}
	return objects
}

func (row *tableRow) icon(column int, resource fyne.Resource, at fyne.Position) *widget.Icon {
	if row.icons[column] == nil {
		row.icons[column] = widget.NewIcon(resource)
	}
	setIcon(row.icons[column], resource)
	row.icons[column].Move(at)
	row.icons[column].Resize(fyne.NewSquareSize(cellIcon))
	return row.icons[column]
}
