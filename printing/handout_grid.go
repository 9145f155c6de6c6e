package printing

import (
	"strings"

	"boutdesk/model/tables"
	"boutdesk/printing/page"
)

// gridTable sets a game table, with a frame round each cell that a house rule has changed.
func (j *Job) gridTable(g tables.Grid, size float64) page.Table {
	table := page.Table{Size: size, Columns: make([]page.Column, g.Columns())}
	for i, title := range g.Head {
		table.Columns[i].Title = j.Say(title)
	}
	for _, cells := range g.Rows {
		row := page.Row{Section: len(cells) == 1, Draw: frameHouseCells(cells)}
		for _, cell := range cells {
			row.Cells = append(row.Cells, j.Say(cell.Text))
		}
		table.Rows = append(table.Rows, row)
	}
	shapeColumns(table)
	return table
}

func frameHouseCells(cells []tables.Cell) func(*page.Canvas, []page.Rect) {
	return func(c *page.Canvas, boxes []page.Rect) {
		for i, cell := range cells {
			if cell.House {
				c.Rect(boxes[i].Inset(0.15), page.Pen{Width: page.Thin})
			}
		}
	}
}

// shapeColumns shares the width out by what each column holds. Figures are
// centred and words are not; of two columns, the one with the figures is bold.
func shapeColumns(table page.Table) {
	style := page.Style{Size: table.Size, Bold: true}
	const wordWeight = 1.2
	figures, padding := style.Width("10–17"), style.Width("nn")
	for i := range table.Columns {
		column, widest, widestWord := &table.Columns[i], 0.0, 0.0
		for _, row := range table.Rows {
			if !row.Section {
				widest = max(widest, style.Width(row.Cells[i]))
				widestWord = max(widestWord, style.Widest(strings.Fields(row.Cells[i])...))
			}
		}
		needed := max(widest, style.Width(column.Title)) + padding
		switch {
		case widest > figures:
			// A phrase can be broken, but a long word cannot, so it weighs more.
			column.Share, column.Wrap = max(needed, wordWeight*widestWord+padding), true
		case len(table.Columns) == 2 || i == 0:
			column.Width, column.Align, column.Bold = needed, page.Centre, true
		default:
			column.Share, column.Align = max(needed, figures), page.Centre
		}
	}
}
