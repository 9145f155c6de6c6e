package printing

import (
	"strconv"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// lineUpForm is a page on which a player crosses the units that they field.
type lineUpForm struct {
	head page.Head
	code sheetcode.Code
	// bout is 0 in the main round. There the holder is nobody, as its folders are printed before the cut.
	bout   int
	holder roster.Player
	// units are numbered from 1. There is at least one, and at most form.MaxUnits.
	units []lineUpUnit
	// limits draws what a line-up must meet, in a strip 18 mm high.
	limits func(*page.Canvas, page.Rect)
	how    string
}

type lineUpUnit struct {
	name     string
	tons, bv int
}

func (j *Job) lineUpPage(log lineUpForm) page.Page {
	spec := form.Spec{
		Code: log.code, Kind: form.LineUpLog, Paper: form.PaperOf(j.Size), FirstBout: log.bout, Holders: form.Holders(rules.Pack{}, log.holder),
		Units: [2]int{len(log.units)}, UnitNames: form.FingerprintOf(xslices.Map(log.units, func(u lineUpUnit) string { return u.name })...),
	}
	p := page.Headed(j.Size, log.head, func(c *page.Canvas, _ page.Rect) {
		layout := spec.Layout()
		form.DrawMarks(c, spec, layout)
		c.Text(c.BiroBox(layout.Left, j.T("mainpaper.name")).Pad(1.5, 0.4), log.holder.Name(), page.Style{Size: 19, Floor: 10, Bold: true})
		j.tickHelp().drawStacked(c, layout.Right)
		log.limits(c, layout.Spare.CutTop(18))
		c.Text(layout.Spare.Pad(0, 1.2), log.how, page.Style{Size: 10.5, Wrap: true})
		line := layout.Lines[0]
		j.drawLineUpUnits(c, line, log.units)
		foot := line.Extra.CutTop(min(line.Extra.H, 14))
		foot.CutTop(page.Gap)
		c.BiroBox(foot.CutRight(28), j.T("formpaper.log.total-bv"))
		c.BiroBox(foot.CutRight(28), j.T("formpaper.log.total-tons"))
		c.BiroBox(foot.CutLeft(foot.W-page.Gap), j.T("mainpaper.signature"))
		j.drawDeskBoxes(c, layout.Foot)
	})
	p.Boxes = func() []page.CrossBox {
		return unitBoxes(log.code.Folder, log.bout, spec.Layout().Lines[0].Units, "unit")
	}
	return p
}

// drawLineUpUnits leaves out the tons, and then the BV, where the columns get narrow.
func (j *Job) drawLineUpUnits(c *page.Canvas, line form.Line, units []lineUpUnit) {
	first := line.Units[0]
	size, figures := 9.0, 1
	switch {
	case first.Area.W > 150:
		size, figures = 12, 2
	case first.Area.W > 80:
		figures = 2
	case first.Area.W < 55:
		size, figures = 8, 0
	}
	row := func(r page.Rect, number, name string, style page.Style, values ...string) {
		r.CutLeft(first.Boxes[0].W + 4)
		r.CutRight(1)
		c.Text(r.CutLeft(0.62*size), number, page.Style{Size: style.Size, Bold: true, Ink: style.Ink})
		for _, value := range values[:figures] {
			c.Text(r.CutRight(1.5*size), value, page.Style{Size: style.Size, Bold: style.Bold, Ink: style.Ink, Align: page.Right})
		}
		c.Text(r.Pad(0, 0.2), name, style)
	}
	for i, u := range line.Units {
		if u.Area.Y == first.Area.Y {
			heading := page.Box(u.Area.X, line.Area.Y, u.Area.W, form.LogHeading)
			c.Fill(heading, page.Black)
			row(heading, "#", j.T("mainpaper.unit"), page.Style{Size: 8.5, Bold: true, Ink: page.White}, j.T("mainpaper.bv"), j.T("mainpaper.tons"))
		}
		c.Rule(u.Area, page.Pen{Width: page.Hairline, Ink: page.Grey})
		row(u.Area, strconv.Itoa(i+1), units[i].name, page.Style{Size: size, Floor: page.FloorSize}, j.Number(units[i].bv), j.Number(units[i].tons))
	}
	form.DrawBoxes(c, line)
}

func (j *Job) drawDeskBoxes(c *page.Canvas, r page.Rect) {
	parts := c.Panel(r, j.T("mainpaper.log.desk")).Columns(4, 2*page.Gap)
	c.BiroBox(parts[0], j.T("mainpaper.log.time"))
	for i, label := range []string{j.T("mainpaper.log.in-time"), j.T("mainpaper.log.legible"), j.T("mainpaper.log.legal")} {
		c.TickBox(parts[i+1].Centred(parts[i+1].W, 5), label, page.Style{})
	}
}
