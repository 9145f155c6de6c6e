package printing

import (
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// extraRows counts what a bout's panel has beneath its scores: the units, and Edge and initiative.
func extraRows(s rules.Settings) (rows int) {
	if s.HasPools() {
		rows++
	}
	if s.Edge == rules.EdgePerBout || s.Uses(rules.InitiativeBonus) {
		rows++
	}
	return rows
}

func (a *assembly) packBoutAreas(line form.Line) boutAreas {
	s, extra := a.Event.Settings, line.Extra
	areas := boutAreas{table: line.Names[0], opponent: line.Names[2]}
	areas.table.CutRight(boxGap)
	row := func() page.Rect {
		extra.CutTop(boxGap)
		return extra.CutTop(form.ExtraHeight - boxGap)
	}
	if s.HasPools() {
		areas.units = row()
	}
	tracks := row()
	if s.Edge == rules.EdgePerBout {
		areas.edge = tracks.CutRight(edgeWidth)
		tracks.CutRight(boxGap)
	}
	if s.Uses(rules.InitiativeBonus) {
		areas.initiative = tracks
	}
	return areas
}

func (a *assembly) drawPackBout(c *page.Canvas, line form.Line, bout folder.Bout) {
	const signatureWidth = 29.0
	s, played, areas := a.Event.Settings, len(line.Fields) > 0, a.packBoutAreas(line)
	own := line.Names[1]
	signatures := [2]page.Rect{own.CutRight(signatureWidth), areas.opponent.CutRight(signatureWidth)}
	c.Template(boutFrame{a, bout.Bout, played}, func(c *page.Canvas) {
		scenario := s.Own.Scenario(bout.Bout)
		if (page.Style{Size: page.SmallSize}).Width(a.Say(scenario)) > 0.75*line.Area.W {
			scenario.Map = message.Text{} // the slip and the briefing have it
		}
		c.NotedPanel(line.Area, a.T("foldersheet.bout", "Bout", bout.Bout), a.scenarioLine(scenario, s.BoutMinutes(bout.Bout)))
		if !played {
			return
		}
		c.BiroBox(areas.table, a.T("foldersheet.table"))
		c.BiroBox(own, "")
		c.BiroBox(areas.opponent, a.T("foldersheet.opponent"))
		c.Text(page.Box(own.X+1.5, own.Y, 20, own.H), a.T("packsheet.own"), page.Style{Size: 13, Bold: true})
		c.BiroBox(signatures[0], a.T("foldersheet.own-signature"))
		c.BiroBox(signatures[1], a.T("foldersheet.opponent-signature"))
		a.drawScoreGrid(c, line)
		a.drawTracks(c, areas)
	})
	if !played {
		a.drawUnplayedBout(c, page.InsidePanel(line.Area), bout)
		return
	}
	if bout.Seating == folder.AtTable {
		// The margin is too narrow for a map's name.
		own.CutLeft(22)
		c.Text(own.Pad(0.8, 0.3), bout.Table.Map, page.Style{Size: 8, Wrap: true, Align: page.Right})
		bout.Table.Map = ""
		a.drawSeat(c, areas, bout)
	}
	if s.HasPools() {
		a.drawUnits(c, areas.units, bout)
	}
}
