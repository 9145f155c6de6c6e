package printing

import (
	"strconv"

	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

func (j *Job) drawResultSlip(c *page.Canvas, slip placedSlip, layout form.Layout) {
	if slip.isBlank() {
		j.drawBlankSlipHead(c, layout)
	} else {
		j.drawSlipHead(c, slip, layout)
	}
	line := layout.Lines[0]
	c.Text(line.Names[0].Pad(0.6, 0), j.T("formpaper.scored-by"), page.Style{Size: 9.5})
	for i, r := range line.Names[1:] {
		if c.Rect(r, page.Pen{Width: page.Medium}); slip.isBlank() {
			c.BiroBox(r, j.T("resultslip.player"))
		}
		if r = r.Pad(1.5, 0.2); slip.players[i].caption != "" {
			c.Text(r.CutRight(11), slip.players[i].caption, page.Style{Size: 8, Align: page.Right})
		}
		c.Text(r, slip.players[i].name, page.Style{Size: 15, Floor: 7.5, Bold: true})
		signature := page.Box(line.Names[i+1].X, line.Extra.Y, line.Names[i+1].W-7.5, line.Extra.H-0.8)
		c.Rule(signature, page.Pen{Width: page.Thin})
		c.Text(signature.CutBottom(2.9), j.T("mainpaper.signature"), page.Style{Size: 6.5, Ink: page.Dark})
	}
	j.drawScoreGrid(c, line)
	if len(line.Units) > 0 {
		j.drawEnemies(c, line, slip.enemies)
	}
	j.scoreHelp().drawInLine(c, &layout.Foot)
	c.Text(layout.Foot, j.T("formpaper.both-sign"), page.Style{Size: 7, Align: page.Right})
}

func (j *Job) drawSlipHead(c *page.Canvas, slip placedSlip, layout form.Layout) {
	form.DrawMarks(c, slip.spec, layout)
	head := page.Head{Badge: strconv.Itoa(slip.code.Folder), Title: j.slipTitle(slip.code), Owner: j.T("resultslip.title"), Logo: j.logo}
	c.Text(c.HeadIn(layout.Left, head).Pad(0, 0.5), slip.scenario, page.Style{Size: 11, Floor: 7, Bold: true})
	right := layout.Right
	bars := right.CutTop(11.8)
	bars.CutRight(page.Gap) // the corner mark must not pass for a bar
	c.Barcode(&bars, slip.code.String())
	c.Text(right.Pad(page.Gap, 0.4), j.folderHead("").Event, page.Style{Size: 8, Align: page.Right, Anchor: page.Bottom})
}

// drawBlankSlipHead has no marks and no code: only its handwriting says whose the slip is.
func (j *Job) drawBlankSlipHead(c *page.Canvas, layout form.Layout) {
	top := page.Box(layout.Frame.X, layout.Left.Y, layout.Frame.W, layout.Left.H)
	left := top.CutLeft(layout.Lines[0].Names[2].X - top.X - page.Gap)
	c.HeadIn(left, j.folderHead(j.T("resultslip.title")))
	top.CutLeft(page.Gap)
	rows := top.Rows(2, 0)
	places := rows[0].Columns(2, 0)
	c.BiroBox(places[0], j.T("mainpaper.report.bout-column"))
	c.BiroBox(places[1], j.T("foldersheet.table"))
	c.BiroBox(rows[1], j.T("resultslip.scenario"))
}

// drawEnemies lists in each player's column the units that they fought.
func (j *Job) drawEnemies(c *page.Canvas, line form.Line, enemies [2][]string) {
	top := line.Fields[len(line.Fields)-1].Area.Bottom()
	block := func(column page.Rect) page.Rect { return page.Box(column.X, top, column.W, line.Area.Bottom()-top) }
	margin, units := block(line.Names[0]), line.Units
	c.Line(margin.X, top, margin.Right(), top, page.Thin)
	margin = margin.Pad(0.6, 0.5)
	c.Text(margin.CutTop(4), j.T("formpaper.enemy-units"), page.Style{Size: 9, Bold: true})
	c.Text(margin, j.T("formpaper.or-units"), page.Style{Size: 7, Ink: page.Dark, Anchor: page.Top, Wrap: true})
	for side, names := range enemies {
		area := block(line.Names[side+1])
		strip := page.Box(area.X, top, area.W, form.DigitsHeight)
		c.Fill(strip, page.Shade)
		c.Rect(area, page.Pen{Width: page.Medium})
		for i, name := range names {
			row := units[i].Area
			c.Text(row.CutLeft(units[i].Boxes[0].X-row.X-1).Pad(1.5, 0), name, page.Style{Size: 10, Floor: page.FloorSize})
		}
		if len(names) > 0 {
			for i, caption := range []string{j.T("formpaper.destroyed"), j.T("formpaper.crippled")} {
				c.Text(page.Box(units[0].Boxes[i].Centre().X-7.3, top, 14.6, strip.H), caption, page.Style{Size: page.SmallSize, Floor: page.FloorSize, Bold: true, Align: page.Centre})
			}
		}
		units = units[len(names):]
	}
}
