package printing

import (
	"math"

	"boutdesk/model/folder"
	"boutdesk/model/roster"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// tournamentSheet is where a player keeps the results of all bouts. Under a pack, many bouts take several pages.
func (a *assembly) tournamentSheet(contents folder.Contents) []page.Page {
	head := a.sheetHead(contents.Number, 0, sheetcode.TournamentSheet)
	head.Title = a.T("foldersheet.tournament-sheet")
	specs, drawBout := a.sheetSpecs(), a.drawPackBout
	if a.Event.Settings.IsChampionship() {
		drawBout = a.drawBout
	}
	var pages []page.Page
	for n, spec := range specs {
		spec = a.issue(spec, contents)
		p := page.Headed(a.Size, a.numbered(head)(n+1, len(specs)), func(c *page.Canvas, _ page.Rect) {
			layout := spec.Layout()
			name, club, edge := a.holderAreas(layout.Left, n == 0)
			c.Template(sheetFrame{a, n}, func(c *page.Canvas) { a.drawSheetFrame(c, layout, edge) })
			form.DrawMarks(c, spec, layout)
			a.drawHolder(c, name, club, contents.Player)
			for _, line := range layout.Lines {
				drawBout(c, line, contents.Bouts[line.Bout-1])
			}
		})
		p.Boxes = func() (boxes []page.CrossBox) {
			for _, line := range spec.Layout().Lines {
				boxes = append(boxes, a.scoreBoxes(contents.Number, line)...)
			}
			return boxes
		}
		pages = append(pages, p)
	}
	return pages
}

// sheetFrame is the template key of what one page of all tournament sheets of a job shares.
type sheetFrame struct {
	*assembly
	page int
}

// planSheet shares the bouts evenly among as few pages as they need.
func (a *assembly) planSheet() (pages []form.Spec) {
	s := a.Event.Settings
	spec := form.Spec{Kind: form.CompactSheet, Paper: form.PaperOf(a.Size), Scales: form.ScalesOf(s.Pack()), Guide: a.guideHeight()}
	if !s.IsChampionship() {
		spec.Kind, spec.ExtraRows = form.GridSheet, extraRows(s)
	}
	if spec.Guide > form.MaxGuide || spec.BoutsPerPage() == 0 {
		a.briefGuide = true
		spec.Guide = a.guideHeight()
	}
	// The largest bout fits any page, if need be above a guide in smaller type.
	for spec.Guide = min(spec.Guide, form.MaxGuide); spec.BoutsPerPage() == 0; {
		spec.Guide--
	}
	count := (s.Bouts + spec.BoutsPerPage() - 1) / spec.BoutsPerPage()
	perPage := (s.Bouts + count - 1) / count
	for spec.FirstBout = 1; spec.FirstBout <= s.Bouts; spec.FirstBout += perPage {
		spec.Bouts = min(perPage, s.Bouts+1-spec.FirstBout)
		pages = append(pages, spec)
	}
	return pages
}

// issue makes a page of the tournament sheet one player's own.
func (a *assembly) issue(spec form.Spec, contents folder.Contents) form.Spec {
	spec.Code = sheetcode.Code{Event: a.Event.Details.Code, Folder: int(contents.Number), Sheet: sheetcode.TournamentSheet}
	spec.Holders = form.Holders(a.Event.Settings.Pack(), contents.Player)
	for i, bout := range contents.Bouts[spec.FirstBout-1:][:spec.Bouts] {
		if bout.Seating == folder.AtTable {
			spec.Seats[i] = form.Against(bout.Opponent.ID)
		} else if bout.Seating != folder.NotYetPaired {
			spec.Seats[i] = form.Unplayed
		}
	}
	return spec
}

// guideHeight is what the longest text at the foot of the sheet needs.
func (a *assembly) guideHeight() int {
	const title = 4.8
	topics, height := a.guideTopics(), 0.0
	for i, column := range guideColumns(page.Rect{W: form.FootWidth(a.Size)}, topics) {
		height = max(height, guideStyle.Height(topics[i][1], column.W))
	}
	return int(math.Ceil(title + height))
}

var guideStyle = page.Style{Size: page.SmallSize, Wrap: true, Anchor: page.Top}

func (a *assembly) drawSheetFrame(c *page.Canvas, layout form.Layout, edge page.Rect) {
	const leastNotes = 15
	if edge.W > 0 {
		a.drawEdgeBox(c, edge)
	}
	a.scoreHelp().drawStacked(c, layout.Right)
	if layout.Spare.H >= leastNotes {
		drawWritingLines(c, c.Panel(layout.Spare, a.T("foldersheet.notes")))
	}
	topics := a.guideTopics()
	for i, column := range guideColumns(layout.Foot, topics) {
		title := column.CutTop(4)
		c.Text(title, topics[i][0], page.Style{Size: 8, Bold: true})
		c.Rule(title, page.Pen{Width: page.Thin})
		column.CutTop(0.7)
		c.Text(column, topics[i][1], guideStyle)
	}
}

// guideColumns gives a long text, such as a pack's rule for the points, the width for it.
func guideColumns(r page.Rect, topics [][2]string) []page.Rect {
	return r.SplitX(4, xslices.Map(topics, func(topic [2]string) float64 { return float64(len(topic[1]) + 100) })...)
}

func drawWritingLines(c *page.Canvas, r page.Rect) {
	for r = r.Pad(1.5, 0); r.H >= page.BiroHeight+2; {
		c.Rule(r.CutTop(page.BiroHeight), page.Pen{Width: page.Hairline, Ink: page.Grey})
	}
}

// guideTopics are the titles and texts at the foot, from this event's settings.
func (a *assembly) guideTopics() [][2]string {
	s := a.Event.Settings
	topics := [][2]string{
		{a.T("foldersheet.guide.filling-in"), a.T("foldersheet.guide.filling-in.text")},
		{a.T("foldersheet.guide.points"), a.T("foldersheet.guide.points.text", "Win", s.Points.Win, "Draw", s.Points.Draw, "Loss", s.Points.Loss)},
	}
	if !s.IsChampionship() {
		topics[0][1], topics[1][1] = a.T("packsheet.filling-in")+" "+a.Say(rulebook.Reporting(s)), a.pointsGuide()
	}
	if a.briefGuide {
		topics[1][1] = a.T("formpaper.points-in-rules")
	}
	if s.Uses(rules.InitiativeBonus) {
		topics = append(topics, [2]string{a.T("foldersheet.initiative"), a.initiativeGuide()})
	}
	if s.Edge != rules.NoEdge {
		topics = append(topics, [2]string{a.T("foldersheet.edge"), a.T("foldersheet.guide.edge." + string(s.Edge))})
	}
	return topics
}

// holderAreas has room for an Edge point only on the first page, and only if there is one for the whole round.
func (a *assembly) holderAreas(r page.Rect, first bool) (name, club, edge page.Rect) {
	if a.Event.Settings.Edge == rules.EdgePerRound && first {
		edge = r.CutRight(edgeWidth)
		r.CutRight(boxGap)
	}
	rows := r.SplitY(0, 11.9, 7.6)
	return rows[0], rows[1], edge
}

func (a *assembly) drawHolder(c *page.Canvas, nameBox, clubBox page.Rect, p roster.Player) {
	name := p.Name()
	if p.Nickname != "" && p.Nickname != name {
		name = a.T("foldersheet.name-and-nickname", "Name", name, "Nickname", p.Nickname)
	}
	c.Text(c.BiroBox(nameBox, a.T("foldersheet.name")).Pad(1.5, 0.3), name, page.Style{Size: 19, Floor: 10, Bold: true})
	c.Text(c.BiroBox(clubBox, a.T("foldersheet.club")).Pad(1.5, 0.1), p.Club, page.Style{Size: 11, Floor: 7})
}
