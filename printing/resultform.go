package printing

import (
	"boutdesk/model/rules"
	"boutdesk/printing/page"
)

// slipPlayer is one player of a result slip, or one row of a knock-out bout's form.
type slipPlayer struct{ caption, name string }

const scoreTitleHeight = 8.0

// drawResultForm takes a knock-out bout in writing. It has a row for each player: the name, a box for each score, and a signature.
func (j *Job) drawResultForm(c *page.Canvas, r page.Rect, players [2]slipPlayer) {
	scores := j.Event.Settings.Pack().Made()
	signatures := r.CutRight(58 - 5*float64(len(scores)))
	boxes := r.CutRight(20+19*float64(len(scores))).Pad(boxGap, 0).Columns(len(scores), boxGap)
	for i, box := range boxes {
		j.drawScoreTitle(c, box.CutTop(scoreTitleHeight), scores[i])
		c.Rule(box.Rows(2, 0)[0], page.Pen{Width: page.Medium})
		c.Rect(boxes[i], page.Pen{Width: page.Thick})
	}
	column := func(r page.Rect, title string) []page.Rect {
		c.Text(r.CutTop(scoreTitleHeight).Pad(0.8, 0.6), title, page.Style{Size: 9, Bold: true, Anchor: page.Bottom})
		return r.Rows(2, 0)
	}
	for i, row := range column(r, j.T("resultslip.player")) {
		if inside := c.BiroBox(row, players[i].caption); players[i].caption != "" {
			row = inside
		}
		c.Text(row.Pad(1.5, 0.3), players[i].name, page.Style{Size: 16, Floor: 10, Bold: true})
	}
	for _, row := range column(signatures, j.T("mainpaper.signature")) {
		c.BiroBox(row, "")
	}
}

// drawScoreTitle names a score and its range on a shaded strip.
func (j *Job) drawScoreTitle(c *page.Canvas, r page.Rect, made rules.Column) {
	c.Fill(r, page.Shade)
	r = r.Pad(0.8, 0.3)
	title, style := j.Say(made), page.Style{Size: 9.5, Floor: 7, Bold: true, Align: page.Centre}
	limits := "0–" + j.Number(made.Score.Max)
	if style.Width(title)*style.Floor/style.Size > r.W {
		c.Text(r, title, style) // a long title needs the room of the range
		return
	}
	c.Text(r.CutBottom(2.9), limits, page.Style{Size: 7, Ink: page.Dark, Align: page.Centre})
	c.Text(r, title, style)
}
