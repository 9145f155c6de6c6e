package printing

import (
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/printing/page"
)

// packRowHeight is that of the units, and of Edge and initiative, in a bout's panel under a pack.
const packRowHeight = 9.5

// packGuideHeight is what the longest text at the foot of the sheet needs.
func (a *assembly) packGuideHeight() float64 {
	const title = 4.8
	topics, height := a.guideTopics(), 0.0
	for i, column := range a.guideColumns(a.Size.Body(), topics) {
		height = max(height, page.Style{Size: page.SmallSize, Wrap: true}.Height(topics[i][1], column.W))
	}
	return title + height
}

// packBoutHeight is the least height of a bout's panel.
func (a *assembly) packBoutHeight() float64 {
	s, height := a.Event.Settings, page.PanelFrame+scoreTitleHeight+12
	if stacksScores(s.Own) {
		height += 5
	}
	for _, row := range []bool{s.HasPools(), hasTracks(s)} {
		if row {
			height += packRowHeight + boxGap
		}
	}
	return height
}

// stacksScores sets the opponent's figure below the player's own, as there is no room beside it.
func stacksScores(p rules.Pack) bool { return len(p.Scores) > 2 }

func hasTracks(s rules.Settings) bool {
	return s.Edge == rules.EdgePerBout || s.Uses(rules.InitiativeBonus)
}

// packBoutAreas has one box in scores for each score, made and conceded.
func (a *assembly) packBoutAreas(panel page.Rect) boutAreas {
	var areas boutAreas
	s, inside := a.Event.Settings, page.InsidePanel(panel)
	row := func() page.Rect {
		defer inside.CutBottom(boxGap)
		return inside.CutBottom(packRowHeight)
	}
	if hasTracks(s) {
		tracks := row()
		if s.Edge == rules.EdgePerBout {
			areas.edge = tracks.CutRight(edgeWidth)
			tracks.CutRight(boxGap)
		}
		if s.Uses(rules.InitiativeBonus) {
			areas.initiative = tracks
		}
	}
	if s.HasPools() {
		areas.units = row()
	}
	count := len(s.Own.Scores)
	areas.scores = inside.CutRight([...]float64{56, 88, 84, 100}[count-1]).Columns(count, boxGap)
	inside.CutRight(2 * boxGap)
	rows := inside.SplitY(0, 1.2, 1)
	tableShare := 0.7
	if len(a.Event.Tables) > 0 || a.Event.SidesDiffer() {
		tableShare = 2.4
	}
	top := rows[0].SplitX(boxGap, tableShare, 3)
	areas.table, areas.opponent, areas.signatures = top[0], top[1], rows[1]
	return areas
}

func (a *assembly) drawPackBout(c *page.Canvas, panel page.Rect, bout folder.Bout) {
	s, areas := a.Event.Settings, a.packBoutAreas(panel)
	played := bout.Seating == folder.AtTable || bout.Seating == folder.NotYetPaired
	c.Template(boutFrame{a, bout.Bout, played}, func(c *page.Canvas) {
		scenario := s.Own.Scenario(bout.Bout)
		if (page.Style{Size: page.SmallSize}).Width(a.Say(scenario)) > 0.75*panel.W {
			scenario.Map = message.Text{} // the slip and the briefing have it
		}
		c.NotedPanel(panel, a.T("foldersheet.bout", "Bout", bout.Bout), a.scenarioLine(scenario, s.BoutMinutes(bout.Bout)))
		if played {
			a.drawBoutForm(c, areas)
		}
	})
	if !played {
		a.drawUnplayedBout(c, page.InsidePanel(panel), bout)
		return
	}
	if bout.Seating == folder.AtTable {
		a.drawSeat(c, areas, bout)
	}
	if s.HasPools() {
		a.drawUnits(c, areas.units, bout)
	}
}

// drawScorePair has a box for the player's own figure and one for the opponent's.
func (a *assembly) drawScorePair(c *page.Canvas, r page.Rect, made rules.Column) {
	frame := r
	a.drawScoreTitle(c, r.CutTop(scoreTitleHeight), made)
	halves := r.Columns(2, 0)
	if stacksScores(a.Event.Settings.Own) {
		halves = r.Rows(2, 0)
	}
	c.BiroBox(halves[0], a.T("packsheet.own"))
	c.BiroBox(halves[1], a.T("foldersheet.opponent"))
	c.Rect(frame, page.Pen{Width: page.Thick})
}
