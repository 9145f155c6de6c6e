package printing

import (
	"strings"

	"boutdesk/assets/locale"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// A side of the leaf is made of bands, one under the other. A band is made of
// stacks of tables, side by side, which all end level.
type (
	tableBand  []tableStack
	tableStack struct {
		share float64
		grids []tables.Grid
	}
)

func stackOf(share float64, grids ...tables.Grid) tableStack { return tableStack{share, grids} }

// tablesHandout has the game tables for attacks and damage on the two sides of one leaf.
func tablesHandout(j *Job) ([]page.Page, error) {
	t := rulebook.NewGameTables(j.Event.Settings)
	return []page.Page{
		j.tablesSide(1, j.T("handout.tables.front"),
			tableBand{stackOf(1, t.AllAttacks), stackOf(1.1, t.WeaponAttacks, t.Consciousness), stackOf(1.25, t.PhysicalAttacks)},
			tableBand{stackOf(1.3, t.WholeBody), stackOf(1, t.Punch, t.Kick)},
			tableBand{stackOf(1.8, t.Heat), stackOf(1, t.Criticals)},
		),
		j.tablesSide(2, j.T("handout.tables.back"),
			tableBand{stackOf(1, t.GroundHits), stackOf(1.6, t.GroundCriticals)},
			tableBand{stackOf(1, t.Motive, t.MotiveModifiers), stackOf(1.1, t.Cluster)},
			tableBand{stackOf(1, t.VTOLHits), stackOf(1.6, t.VTOLCriticals)},
		),
	}, nil
}

// referenceHandout has, on one side, the tables that a 'Mech's record sheet has no room for.
func referenceHandout(j *Job) ([]page.Page, error) {
	head := j.head(j.T("document.reference.title"))
	return []page.Page{j.referencePage(head)}, nil
}

// ReferencePage is the reference page for record sheets that belong to no event.
func ReferencePage(size page.Size, loc *locale.Locale) page.Page {
	j := &Job{Size: size, Locale: loc}
	return j.referencePage(page.Head{Title: j.T("document.reference.title")})
}

func (j *Job) referencePage(head page.Head) page.Page {
	t := rulebook.NewGameTables(rules.DefaultSettings()) // no house rule changes these tables
	return j.bandedPage(head,
		tableBand{stackOf(1, t.AllAttacks), stackOf(1.1, t.WeaponAttacks), stackOf(1.25, t.PhysicalAttacks)},
		tableBand{stackOf(1, t.Piloting, t.Falls), stackOf(1.5, t.Punch, t.Kick, t.QuadPunch, t.QuadKick)},
	)
}

func (j *Job) tablesSide(number int, subtitle string, bands ...tableBand) page.Page {
	head := j.head(j.T("document.tables.title"))
	head.Owner, head.Note = subtitle, j.T("handout.tables.source", "Mark", tables.HouseMark)
	return j.bandedPage(j.numbered(head)(number, 2), bands...)
}

func (j *Job) bandedPage(head page.Head, bands ...tableBand) page.Page {
	size, heights := j.fitBands(bands)
	return page.Page{Size: j.Size, Draw: func(c *page.Canvas) {
		for i, area := range c.Head(head).SplitY(page.Gap, heights...) {
			for n, column := range bands[i].columns(area) {
				j.drawStack(c, column, bands[i][n], size)
			}
		}
	}}
}

func (b tableBand) columns(area page.Rect) []page.Rect {
	return area.SplitX(page.Gap, xslices.Map(b, func(s tableStack) float64 { return s.share })...)
}

// fitBands finds the largest type in which the bands fit the page, and how high each is then.
func (j *Job) fitBands(bands []tableBand) (size float64, heights []float64) {
	const largest = 8.5 // larger type would break the narrow cells into lines
	body := j.Size.Body()
	for size = largest; ; size -= handoutTypeStep {
		heights = make([]float64, len(bands))
		total := -page.Gap
		for i, band := range bands {
			for n, column := range band.columns(body) {
				heights[i] = max(heights[i], stackHeight(j.gridPanels(band[n].grids, size), column.W))
			}
			total += heights[i] + page.Gap
		}
		if total <= body.H || size < smallestHandoutType {
			return size, heights
		}
	}
}

// drawStack opens up the rows until the stack fills its column.
func (j *Job) drawStack(c *page.Canvas, column page.Rect, stack tableStack, size float64) {
	panels := j.gridPanels(stack.grids, size)
	fits, tooHigh := 0.0, column.H
	for range 16 {
		setRowHeight(panels, (fits+tooHigh)/2)
		if stackHeight(panels, column.W) <= column.H {
			fits = (fits + tooHigh) / 2
		} else {
			tooHigh = (fits + tooHigh) / 2
		}
	}
	setRowHeight(panels, fits)
	for _, p := range panels {
		c.Blocks(c.Panel(column.CutTop(p.height(column.W)), p.title), p.blocks()...)
		column.CutTop(page.Gap)
	}
}

// gridPanel is a table in its frame, with its notes.
type gridPanel struct {
	title string
	table page.Table
	notes []page.Block
}

func (j *Job) gridPanels(grids []tables.Grid, size float64) []gridPanel {
	panels := make([]gridPanel, len(grids))
	for i, g := range grids {
		panels[i] = gridPanel{title: j.Say(g.Title), table: j.gridTable(g, size)}
		for _, note := range g.Notes {
			panels[i].notes = append(panels[i].notes, page.Paragraph{Text: j.Say(note), Style: page.Style{Size: max(size-1, page.FloorSize)}})
		}
	}
	return panels
}

func (p gridPanel) blocks() []page.Block { return append([]page.Block{p.table}, p.notes...) }

func (p gridPanel) height(width float64) float64 {
	return page.PanelFrame + page.Height(width-2*page.PanelPad, p.blocks()...)
}

func stackHeight(panels []gridPanel, width float64) float64 {
	total := -page.Gap
	for _, p := range panels {
		total += p.height(width) + page.Gap
	}
	return total
}

func setRowHeight(panels []gridPanel, height float64) {
	for i := range panels {
		panels[i].table.RowHeight = height
	}
}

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
