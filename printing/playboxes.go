package printing

import (
	"boutdesk/model/tables"
	"boutdesk/printing/page"
)

// The boxes that a player marks during a bout look the same in both rounds.
const (
	boxGap    = 1.2
	edgeWidth = 19.0
)

func (j *Job) drawEdgeBox(c *page.Canvas, r page.Rect) {
	r = c.BiroBox(r, j.T("foldersheet.edge"))
	radius := min(4.5, r.H/2-0.8)
	c.Circle(r.Centre(), radius, page.Pen{Width: page.Thick})
	c.Text(r.Centred(radius, 1.4*radius), "E", page.Style{Size: 12, Bold: true, Ink: page.Grey, Align: page.Centre})
}

// drawInitiativeTrack has a box for each game turn, since biro cannot be rubbed out when a run of losses ends.
func (j *Job) drawInitiativeTrack(c *page.Canvas, r page.Rect, turns int) {
	c.Text(r.CutLeft(19).Pad(0.4, 0), j.T("foldersheet.initiative-by-turn"), page.Style{Size: 6.5, Wrap: true})
	c.NumberedBoxes(r, 1, turns)
}

// initiativeGuide explains the bonus in one sentence.
func (j *Job) initiativeGuide() string {
	return j.T("foldersheet.guide.initiative.text", "Two", tables.InitiativeBonus(2), "Three", tables.InitiativeBonus(3), "Four", tables.InitiativeBonus(4))
}
