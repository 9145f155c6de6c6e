package printing

import (
	"slices"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// swordFightSlip is one fight to be held away from the desk. A blank slip has no fight.
type swordFightSlip struct {
	title, note string
	fighters    [2]string
}

// swordFightSlips has a slip for each fight that is owed, two to a page.
func swordFightSlips(j *Job) ([]page.Page, error) {
	const perPage = 2
	slips := j.owedSlips()
	if len(slips) == 0 && !j.Blank {
		j.note(message.New("slip.none-owed"))
	}
	for len(slips) == 0 || len(slips)%perPage != 0 {
		slips = append(slips, swordFightSlip{title: j.T("slip.title")})
	}
	head := j.numbered(j.head(j.T("document.sword-fight-slips.title")))
	var pages []page.Page
	for pair := range slices.Chunk(slips, perPage) {
		own := head(len(pages)+1, len(slips)/perPage)
		pages = append(pages, page.Headed(j.Size, own, func(c *page.Canvas, body page.Rect) {
			halves := body.Rows(perPage, 10)
			c.Rule(body.CutTop(body.H/2), page.Pen{Width: page.Thin, Dashed: true})
			j.drawSlip(c, halves[0], pair[0])
			j.drawSlip(c, halves[1], pair[1])
		}))
	}
	return pages, nil
}

func (j *Job) owedSlips() []swordFightSlip {
	if j.Blank {
		return nil
	}
	standings := j.Event.Standings()
	slips := make([]swordFightSlip, len(standings.Owed))
	for i, fight := range standings.Owed {
		first, last := standings.Span(fight.Tie)
		slips[i] = swordFightSlip{
			title:    j.T("slip.title-of", "Number", i+1, "Total", len(slips)),
			note:     j.T("slip.places", "First", first, "Last", last),
			fighters: [2]string{j.Event.Label(fight.A), j.Event.Label(fight.B)},
		}
	}
	return slips
}

func (j *Job) drawSlip(c *page.Canvas, r page.Rect, slip swordFightSlip) {
	inside := c.NotedPanel(r, slip.title, page.Dotted(slip.note, j.Event.Details.Name)).Inset(1)
	c.SignatureLines(inside.CutBottom(12), 6, j.T("slip.signature", "Side", tournament.SideA), j.T("slip.signature", "Side", tournament.SideB), j.T("slip.referee"))
	c.Text(inside.CutBottom(15), j.T("slip.rules"), page.Style{Size: 8, Wrap: true})
	for i, half := range inside.Rows(2, page.Gap) {
		j.drawFighter(c, half, tournament.Side(i), slip.fighters[i])
	}
}

// drawFighter is one pilot's name, hits and rolls.
func (j *Job) drawFighter(c *page.Canvas, r page.Rect, side tournament.Side, name string) {
	const exchanges, labelWidth = 18, 24.0
	top := r.CutTop(0.42 * r.H)
	r.CutTop(boxGap)
	won := top.CutRight(24)
	c.Rect(won, page.Pen{Width: page.Thick})
	c.TickBox(won.Pad(2.5, 0), j.T("slip.winner"), page.Style{Size: 11, Bold: true})
	top.CutRight(boxGap)
	for i, box := range top.CutRight(66).Columns(tables.FatalPilotHits, 0) {
		needs := j.T("slip.dead")
		if i+1 < tables.FatalPilotHits {
			needs = strconv.Itoa(tables.ConsciousnessTarget(i+1)) + "+"
		}
		c.Text(c.BiroBox(box, j.T("slip.hit", "Number", i+1)), needs, page.Style{Size: 12, Bold: true, Align: page.Centre})
	}
	top.CutRight(boxGap)
	c.Text(c.BiroBox(top, j.T("slip.pilot", "Side", side)).Pad(1.5, 0.3), name, page.Style{Size: 16, Floor: 10, Bold: true})

	rows := r.Rows(2, 0)
	for i, label := range []string{j.T("slip.dice"), j.T("slip.consciousness")} {
		c.Text(rows[i].CutLeft(labelWidth).Pad(0.8, 0), label, page.Style{Size: 8, Wrap: true})
	}
	c.NumberedBoxes(rows[0], 1, exchanges)
	for _, box := range rows[1].Columns(exchanges, 0) {
		c.Rect(box, page.Pen{Width: page.Thin})
	}
}
