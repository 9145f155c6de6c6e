package printing

import (
	"math"

	"boutdesk/model/folder"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// tournamentSheet is where a player keeps the results of all bouts. Under a pack, many bouts take several pages.
func (a *assembly) tournamentSheet(contents folder.Contents) []page.Page {
	head := a.sheetHead(contents.Number, 0, sheetcode.TournamentSheet)
	head.Title = a.T("foldersheet.tournament-sheet")
	layouts, drawBout := a.sheetLayouts(), a.drawPackBout
	if a.Event.Settings.IsChampionship() {
		drawBout = a.drawBout
	}
	var pages []page.Page
	for n, areas := range layouts {
		pages = append(pages, page.Headed(a.Size, a.numbered(head)(n+1, len(layouts)), func(c *page.Canvas, _ page.Rect) {
			c.Template(sheetFrame{a, n}, func(c *page.Canvas) { a.drawSheetFrame(c, areas) })
			a.drawHolder(c, areas.holder, contents)
			for i, panel := range areas.bouts {
				drawBout(c, panel, contents.Bouts[areas.skipped+i])
			}
		}))
	}
	return pages
}

// sheetFrame is the template key of what one page of all tournament sheets of a job shares.
type sheetFrame struct {
	*assembly
	page int
}

type sheetAreas struct {
	holder, edge, notes, guide page.Rect
	bouts                      []page.Rect
	// skipped counts the bouts on earlier pages.
	skipped int
}

// layOutSheet shares the bouts evenly among as few pages as they need.
func (a *assembly) layOutSheet() (pages []sheetAreas) {
	const holderHeight, leastNotes = 13, 15
	s, guideHeight, lowest, tallest := a.Event.Settings, 21.0, 0.0, 56.0
	if !s.IsChampionship() {
		guideHeight, lowest = a.packGuideHeight(), a.packBoutHeight()
		tallest = lowest + 12
	}
	room := a.Size.Body().H - holderHeight - guideHeight - page.Gap
	count := int(math.Ceil(float64(s.Bouts) / max(1, math.Floor(room/(lowest+page.Gap)))))
	perPage := (s.Bouts + count - 1) / count
	for skipped := 0; skipped < s.Bouts; skipped += perPage {
		body := a.Size.Body()
		areas := sheetAreas{holder: body.CutTop(holderHeight), guide: body.CutBottom(guideHeight), skipped: skipped}
		if s.Edge == rules.EdgePerRound && skipped == 0 {
			areas.edge = areas.holder.CutRight(edgeWidth)
			areas.holder.CutRight(boxGap)
		}
		for range min(perPage, s.Bouts-skipped) {
			body.CutTop(page.Gap)
			areas.bouts = append(areas.bouts, body.CutTop(min(tallest, room/float64(perPage)-page.Gap)))
		}
		if body = body.Pad(0, page.Gap); body.H >= leastNotes {
			areas.notes = body
		}
		pages = append(pages, areas)
	}
	return pages
}

func (a *assembly) drawSheetFrame(c *page.Canvas, areas sheetAreas) {
	if areas.edge.W > 0 {
		a.drawEdgeBox(c, areas.edge)
	}
	if areas.notes.H > 0 {
		drawWritingLines(c, c.Panel(areas.notes, a.T("foldersheet.notes")))
	}
	topics := a.guideTopics()
	for i, column := range a.guideColumns(areas.guide, topics) {
		title := column.CutTop(4)
		c.Text(title, topics[i][0], page.Style{Size: 8, Bold: true})
		c.Rule(title, page.Pen{Width: page.Thin})
		column.CutTop(0.7)
		c.Text(column, topics[i][1], page.Style{Size: page.SmallSize, Wrap: true, Anchor: page.Top})
	}
}

// guideColumns are equal in the championship. A pack's rule for the points can be long, and gets the width for it.
func (a *assembly) guideColumns(r page.Rect, topics [][2]string) []page.Rect {
	if a.Event.Settings.IsChampionship() {
		return r.Columns(len(topics), 4)
	}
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
	if s.Uses(rules.InitiativeBonus) {
		topics = append(topics, [2]string{a.T("foldersheet.initiative"), a.initiativeGuide()})
	}
	if s.Edge != rules.NoEdge {
		topics = append(topics, [2]string{a.T("foldersheet.edge"), a.T("foldersheet.guide.edge." + string(s.Edge))})
	}
	return topics
}

func (a *assembly) drawHolder(c *page.Canvas, r page.Rect, contents folder.Contents) {
	p := contents.Player
	boxes := r.SplitX(boxGap, 2, 1)
	name := p.Name()
	if p.Nickname != "" && p.Nickname != name {
		name = a.T("foldersheet.name-and-nickname", "Name", name, "Nickname", p.Nickname)
	}
	c.Text(c.BiroBox(boxes[0], a.T("foldersheet.name")).Pad(1.5, 0.4), name, page.Style{Size: 19, Floor: 11, Bold: true})
	c.Text(c.BiroBox(boxes[1], a.T("foldersheet.club")).Pad(1.5, 0.4), p.Club, page.Style{Size: 12, Floor: 9})
}
