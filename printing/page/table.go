package page

import (
	"cmp"
	"slices"

	"boutdesk/model/xslices"
)

// Table is a Block of rows. Its head is repeated in every column that it runs into.
type Table struct {
	Columns []Column
	Rows    []Row
	// Size is the type size, by default BodySize.
	Size float64
	// RowHeight is the least height of a row. Rows grow with their text.
	RowHeight float64
	// Grid rules every cell, for tables that are filled in by hand. Others have shaded rows.
	Grid bool
}

// Column describes one column. A table whose columns have no titles has no head.
type Column struct {
	Title string
	// Width is fixed. Columns without one divide the rest by their Share, by default 1.
	Width, Share float64
	Align        Align
	Bold         bool
	// Wrap breaks long cells at full size. Other cells shrink first.
	Wrap bool
}

// Row is one row of a table.
type Row struct {
	Cells []string
	Bold  bool
	Ink   Ink
	// Fill overrides the shading.
	Fill Ink
	// Below is smaller text under the cells, from the second column to the end.
	Below string
	// Section sets the first cell across the table, as a title for the rows below.
	Section bool
	// RuleBelow draws a heavy line under the row, such as the cut.
	RuleBelow bool
	// Draw, if set, adds to the row once its text is set.
	Draw func(c *Canvas, cells []Rect)
}

// Add appends a plain row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, Row{Cells: cells}) }

// AddCut rules off the rows so far, and appends the row that follows the line.
func (t *Table) AddCut(below Row) {
	t.Rows[len(t.Rows)-1].RuleBelow = true
	t.Rows = append(t.Rows, below)
}

func (t Table) size() float64 { return cmp.Or(t.Size, BodySize) }

// padding grows with the type, so that small tables are also tight.
func (t Table) padding() (x, y float64) { return 0.12 * t.size(), 0.13*t.size() - 0.55 }

func (t Table) strips(width float64) []strip {
	widths := t.widths(width)
	var strips []strip
	var head *strip
	if slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Title != "" }) {
		head = new(t.headStrip(widths))
		strips = append(strips, *head)
	}
	for i, row := range t.Rows {
		if row.Fill == 0 && i%2 == 1 && !t.Grid {
			row.Fill = Tint
		}
		s := t.rowStrip(row, widths, width, i == len(t.Rows)-1)
		s.head, s.keep = head, row.Section
		strips = append(strips, s)
	}
	return append(strips, strip{height: lineHeight(t.size()) / 2, space: true})
}

func (t Table) widths(total float64) []float64 {
	shares := 0.0
	for _, column := range t.Columns {
		if total -= column.Width; column.Width == 0 {
			shares += cmp.Or(column.Share, 1)
		}
	}
	return xslices.Map(t.Columns, func(column Column) float64 { return cmp.Or(column.Width, total*cmp.Or(column.Share, 1)/shares) })
}

// cell is a text with its place in a row.
type cell struct {
	text  string
	width float64
	style Style
}

func (t Table) headStrip(widths []float64) strip {
	cells := make([]cell, len(widths))
	for i, column := range t.Columns {
		style := Style{Size: max(min(t.size(), FloorSize), 0.88*t.size()), Bold: true, Ink: White, Align: column.Align}
		cells[i] = cell{column.Title, widths[i], style}
	}
	return strip{height: t.heightOf(cells), keep: true, draw: func(c *Canvas, r Rect) {
		c.Fill(r, Black)
		t.setCells(c, r, cells)
	}}
}

func (t Table) rowStrip(row Row, widths []float64, width float64, last bool) strip {
	cells := make([]cell, len(widths))
	for i, column := range t.Columns {
		style := Style{Size: t.size(), Bold: row.Bold || column.Bold, Ink: row.Ink, Align: column.Align, Wrap: column.Wrap}
		cells[i] = cell{width: widths[i], style: style}
		if i < len(row.Cells) {
			cells[i].text = row.Cells[i]
		}
	}
	least := t.RowHeight
	if row.Section {
		cells, least = []cell{{cells[0].text, width, Style{Size: t.size(), Bold: true, Wrap: true}}}, 0
		row.Fill = Shade
	}
	padX, padY := t.padding()
	below, belowHeight := Style{Size: max(FloorSize, 0.8*t.size()), Wrap: true, Anchor: Top}, 0.0
	if row.Below != "" {
		belowHeight = below.Height(row.Below, width-widths[0]-2*padX) + padY + 0.5
	}
	return strip{height: max(least, t.heightOf(cells)) + belowHeight, draw: func(c *Canvas, r Rect) {
		if row.Fill != 0 {
			// The shading leaves the rule of the row above whole.
			c.Fill(Rect{r.X, r.Y + Thick/2, r.W, r.H - Thick/2}, row.Fill)
		}
		top := r
		if under := top.CutBottom(belowHeight); row.Below != "" {
			under.CutLeft(widths[0])
			c.Text(under.Pad(padX, 0), row.Below, below)
		}
		boxes := t.setCells(c, top, cells)
		t.rule(c, r, boxes, row, last)
		if row.Draw != nil {
			row.Draw(c, boxes)
		}
	}}
}

func (t Table) rule(c *Canvas, r Rect, boxes []Rect, row Row, last bool) {
	if t.Grid {
		for _, box := range boxes {
			c.Rect(box, Pen{Width: Thin})
		}
	}
	if row.RuleBelow {
		c.Rule(r, Pen{Width: Thick})
	} else if last {
		c.Rule(r, Pen{Width: Thin})
	}
}

func (t Table) heightOf(cells []cell) float64 {
	padX, padY := t.padding()
	height := 0.0
	for _, cell := range cells {
		height = max(height, cell.style.LineHeight(), cell.style.Height(cell.text, cell.width-2*padX))
	}
	return height + 2*padY
}

func (t Table) setCells(c *Canvas, r Rect, cells []cell) []Rect {
	boxes := make([]Rect, len(cells))
	for i, cell := range cells {
		boxes[i] = r.CutLeft(cell.width)
		c.Text(boxes[i].Pad(t.padding()), cell.text, cell.style)
	}
	return boxes
}
