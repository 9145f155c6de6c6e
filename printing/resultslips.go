package printing

import (
	"slices"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// resultSlip is the form on which one table reports one bout. A blank slip has no pairing.
type resultSlip struct {
	head     page.Head
	scenario string
	players  [2]slipPlayer
}

// slipPlayer is one row of a slip's form.
type slipPlayer struct{ caption, name string }

const (
	slipsPerPage     = 4
	scoreTitleHeight = 8.0
)

// resultSlips has a slip for each table at which a chosen bout is played.
func resultSlips(j *Job) ([]page.Page, error) {
	if j.Blank {
		return j.slipPages(nil), nil
	}
	if err := j.checkPaired(); err != nil {
		return nil, err
	}
	bouts := j.listedBouts()
	if j.Event.Settings.Pairing == rules.Swiss && len(j.Bouts)+len(j.Sheets) == 0 {
		bouts = bouts[len(bouts)-1:]
	}
	var slips []resultSlip
	for _, bout := range bouts {
		for _, p := range j.Event.Bout(bout) {
			code := sheetcode.Code{Event: j.Event.Details.Code, Round: sheetcode.Slips, Folder: p.Table, Sheet: bout}
			if j.Event.IsPlayed(p) && (len(j.Sheets) == 0 || slices.Contains(j.Sheets, code)) {
				slips = append(slips, j.resultSlip(p, code))
			}
		}
	}
	if len(slips) == 0 {
		return nil, message.New("printing.nothing")
	}
	return j.slipPages(slips), nil
}

func (j *Job) resultSlip(p tournament.Pairing, code sheetcode.Code) resultSlip {
	s, table := j.Event.Settings, j.Event.Table(p.Table)
	slip := resultSlip{head: j.folderHead(page.Dotted(j.T("foldersheet.bout", "Bout", p.Bout), j.T("mainpaper.table-number", "Table", p.Table)))}
	slip.head.Badge, slip.head.Code, slip.head.Owner = strconv.Itoa(p.Table), code.String(), j.T("resultslip.title")
	slip.scenario = page.Dotted(j.scenarioLine(s.Own.Scenario(p.Bout), s.BoutMinutes(p.Bout)), table.Name, table.Map)
	for i, id := range []roster.ID{p.A, p.B} {
		slip.players[i].name = j.Event.Label(id)
		if j.Event.Pool(p.Bout).Split {
			slip.players[i].caption = j.T("foldersheet.side", "Side", tournament.Side(i))
		}
	}
	return slip
}

// scenarioLine gives a scenario's name, map and turn limit, and the bout's length.
func (j *Job) scenarioLine(scenario rules.Scenario, minutes int) string {
	return page.Dotted(j.Say(scenario), j.T("foldersheet.minutes", "Count", minutes))
}

// slipPages fills the last page with blank slips, as a spoilt one is soon needed.
func (j *Job) slipPages(slips []resultSlip) []page.Page {
	const cutGap = 7.0
	for len(slips) == 0 || len(slips)%slipsPerPage != 0 {
		slips = append(slips, resultSlip{head: j.folderHead(j.T("resultslip.title"))})
	}
	var pages []page.Page
	for own := range slices.Chunk(slips, slipsPerPage) {
		// A folder of its own keeps the back of a page that is cut up blank.
		p := page.Page{Size: j.Size, Code: own[0].head.Code, Folder: strconv.Itoa(len(pages)), Draw: func(c *page.Canvas) {
			for i, r := range j.Size.Printable().Rows(slipsPerPage, cutGap) {
				if j.drawResultSlip(c, r, own[i]); i < slipsPerPage-1 {
					c.Rule(r.Move(0, cutGap/2), page.Pen{Width: page.Thin, Ink: page.Grey, Dashed: true})
				}
			}
		}}
		if p.Code != "" {
			p.Bookmark = own[0].head.Title
		}
		for _, slip := range own[1:] {
			if slip.head.Code != "" {
				p.MoreCodes = append(p.MoreCodes, slip.head.Code)
			}
		}
		pages = append(pages, p)
	}
	return pages
}

func (j *Job) drawResultSlip(c *page.Canvas, r page.Rect, slip resultSlip) {
	r = c.HeadIn(r, slip.head)
	c.Text(r.CutBottom(3.8), j.T("resultslip.how"), page.Style{Size: page.SmallSize, Ink: page.Dark, Anchor: page.Bottom})
	if line := r.CutTop(9).Pad(0, 0.6); slip.head.Code != "" {
		c.Text(line, slip.scenario, page.Style{Size: 12, Floor: 9, Bold: true})
	} else {
		boxes := line.Move(0, 0.7).SplitX(boxGap, 1, 1, 6)
		for i, caption := range []string{j.T("mainpaper.report.bout-column"), j.T("foldersheet.table"), j.T("resultslip.scenario")} {
			c.BiroBox(boxes[i], caption)
		}
	}
	j.drawResultForm(c, r.Pad(page.Thick/2, 0.8), slip.players)
}

// drawResultForm has a row for each player: the name, a box for each score, and a signature.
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
