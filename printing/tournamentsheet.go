package printing

import (
	"boutdesk/model/folder"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/printing/page"
)

// tournamentSheet is the page on which a player keeps the results of all bouts.
func (a *assembly) tournamentSheet(contents folder.Contents) page.Page {
	head := a.sheetHead(contents.Number, 0, sheetcode.TournamentSheet)
	head.Title = a.T("foldersheet.tournament-sheet")
	return page.Headed(a.Size, head, func(c *page.Canvas, body page.Rect) {
		areas := a.sheetAreas(body)
		c.Template(sheetFrame{a}, func(c *page.Canvas) { a.drawSheetFrame(c, areas) })
		a.drawHolder(c, areas.holder, contents)
		for i, bout := range contents.Bouts {
			a.drawBout(c, areas.bouts[i], bout)
		}
	})
}

// sheetFrame is the template key of what all tournament sheets of a job share.
type sheetFrame struct{ *assembly }

type sheetAreas struct {
	holder, edge, notes, guide page.Rect
	bouts                      []page.Rect
}

func (a *assembly) sheetAreas(body page.Rect) sheetAreas {
	const holderHeight, guideHeight, tallestBout, leastNotes = 13, 21, 56, 15
	var areas sheetAreas
	areas.holder = body.CutTop(holderHeight)
	if a.Event.Settings.Edge == rules.EdgePerRound {
		areas.edge = areas.holder.CutRight(edgeWidth)
		areas.holder.CutRight(boxGap)
	}
	areas.guide = body.CutBottom(guideHeight)
	count := a.Event.Settings.Bouts
	height := min(tallestBout, (body.H-page.Gap)/float64(count)-page.Gap)
	for range count {
		body.CutTop(page.Gap)
		areas.bouts = append(areas.bouts, body.CutTop(height))
	}
	if body = body.Pad(0, page.Gap); body.H >= leastNotes {
		areas.notes = body
	}
	return areas
}

func (a *assembly) drawSheetFrame(c *page.Canvas, areas sheetAreas) {
	if areas.edge.W > 0 {
		a.drawEdgeBox(c, areas.edge)
	}
	if areas.notes.H > 0 {
		drawWritingLines(c, c.Panel(areas.notes, a.T("foldersheet.notes")))
	}
	topics := a.guideTopics()
	for i, column := range areas.guide.Columns(len(topics), 4) {
		title := column.CutTop(4)
		c.Text(title, topics[i][0], page.Style{Size: 8, Bold: true})
		c.Rule(title, page.Pen{Width: page.Thin})
		column.CutTop(0.7)
		c.Text(column, topics[i][1], page.Style{Size: page.SmallSize, Wrap: true, Anchor: page.Top})
	}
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
