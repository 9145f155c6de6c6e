package printing

import (
	"strconv"

	"boutdesk/model/knockout"
	"boutdesk/model/tables"
	"boutdesk/printing/page"
)

// The boxes that a player marks during a bout look the same in both rounds.
const (
	boxGap    = 1.2
	edgeWidth = 19.0
)

func (j *Job) drawEdgeBox(c *page.Canvas, r page.Rect) {
	const lowest = 12
	if r.H < lowest {
		// In a low box the caption stands beside the circle.
		c.Rect(r, page.Pen{Width: page.Medium})
		c.Text(r.CutLeft(r.W-8.5).Pad(0.8, 0.3), j.T("formpaper.edge"), page.Style{Size: 6.5, Ink: page.Dark, Anchor: page.Top})
	} else {
		r = c.BiroBox(r, j.T("foldersheet.edge"))
	}
	radius := min(4.5, min(r.W, r.H)/2-0.8)
	c.Circle(r.Centre(), radius, page.Pen{Width: page.Thick})
	c.Text(r.Centred(radius, 1.4*radius), "E", page.Style{Size: 12, Bold: true, Ink: page.Grey, Align: page.Centre})
}

// drawInitiativeTrack has a box for each game turn, as the bonus changes and ink cannot be erased.
func (j *Job) drawInitiativeTrack(c *page.Canvas, r page.Rect, turns int) {
	c.Text(r.CutLeft(19).Pad(0.4, 0), j.T("foldersheet.initiative-by-turn"), page.Style{Size: 6.5, Wrap: true})
	c.NumberedBoxes(r, 1, turns)
}

// initiativeGuide explains the bonus in one sentence.
func (j *Job) initiativeGuide() string {
	return j.T("foldersheet.guide.initiative.text", "Two", tables.InitiativeBonus(2), "Three", tables.InitiativeBonus(3), "Four", tables.InitiativeBonus(4))
}

// verdictSteps is the verdict table in a line for each step.
func (j *Job) verdictSteps(c *page.Canvas, r page.Rect) {
	note := ""
	if j.Event.Settings.WipedOutLoses {
		note = j.T("mainpaper.wiped-out-loses")
	}
	for i, line := range c.NotedPanel(r, j.T("mainpaper.who-wins"), note).Rows(knockout.Steps, 0) {
		number := strconv.Itoa(i + 1)
		c.Text(line.CutLeft(4), number, page.Style{Size: 8, Bold: true})
		c.Text(line, j.T("mainpaper.step."+number), page.Style{Size: 8})
	}
}

// endingBoxes takes what the table of units cannot: a surrender, the last units' pilots, and the winner.
func (j *Job) endingBoxes(c *page.Canvas, r page.Rect, a, b string) {
	small := page.Style{Size: 8}
	rows := c.Panel(r, j.T("mainpaper.ending")).SplitY(1, 4.5, 4.5, 8.5, 4.5)
	choice := func(row page.Rect, label string, style page.Style) {
		parts := row.SplitX(1, 2, 3, 3)
		c.Text(parts[0], label, style)
		c.TickBox(parts[1], a, style)
		c.TickBox(parts[2], b, style)
	}
	choice(rows[0], j.T("mainpaper.surrender"), small)
	c.TickBox(rows[1], j.T("mainpaper.same-turn"), small)
	hits := rows[2].SplitX(1, 2, 3, 3)
	c.Text(hits[0], j.T("mainpaper.pilot-hits"), page.Style{Size: 8, Wrap: true})
	c.BiroBox(hits[1].CutLeft(11), "")
	c.BiroBox(hits[2].CutLeft(11), "")
	c.Text(hits[1].Pad(1, 0), a, small)
	c.Text(hits[2].Pad(1, 0), b, small)
	choice(rows[3], j.T("mainpaper.winner"), page.Style{Size: 8, Bold: true})
}
