package printing

import (
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/rules"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// trackTurns is more game turns than a bout of 45 minutes has.
const trackTurns = 14

// boutAreas are the parts of one bout that are not read. Those that the settings switch off have no width.
type boutAreas struct{ table, opponent, units, edge, initiative, signatures page.Rect }

func (a *assembly) boutAreas(line form.Line) boutAreas {
	var areas boutAreas
	inside, scores, foot := page.InsidePanel(line.Area), line.Fields[0].Area, line.Extra
	areas.signatures = foot.CutRight(foot.Right() - scores.X)
	foot.CutRight(2 * boxGap)
	if a.Event.Settings.Edge == rules.EdgePerBout {
		areas.edge = foot.CutRight(edgeWidth)
		foot.CutRight(boxGap)
	}
	if a.Event.Settings.Uses(rules.InitiativeBonus) {
		areas.initiative = foot
	}
	rows := page.Box(inside.X, inside.Y, scores.X-inside.X-2*boxGap, scores.H).Rows(2, boxGap)
	tableShare := 0.6
	if len(a.Event.Tables) > 0 || a.Event.SidesDiffer() {
		tableShare = 2
	}
	top := rows[0].SplitX(boxGap, tableShare, 3)
	areas.table, areas.opponent, areas.units = top[0], top[1], rows[1]
	return areas
}

// boutFrame is the template key of the empty form of one bout.
type boutFrame struct {
	*assembly
	bout   int
	played bool
}

func (a *assembly) drawBout(c *page.Canvas, line form.Line, bout folder.Bout) {
	played := len(line.Fields) > 0
	c.Template(boutFrame{a, bout.Bout, played}, func(c *page.Canvas) {
		c.NotedPanel(line.Area, a.T("foldersheet.bout", "Bout", bout.Bout), a.T("foldersheet.minutes", "Count", a.Event.Settings.Minutes.Bout))
		if played {
			a.drawBoutForm(c, line)
		}
	})
	if !played {
		a.drawUnplayedBout(c, page.InsidePanel(line.Area), bout)
		return
	}
	areas := a.boutAreas(line)
	if bout.Seating == folder.AtTable {
		a.drawSeat(c, areas, bout)
	}
	a.drawUnits(c, areas.units, bout)
}

func (a *assembly) drawBoutForm(c *page.Canvas, line form.Line) {
	areas := a.boutAreas(line)
	c.BiroBox(areas.table, a.T("foldersheet.table"))
	c.BiroBox(areas.opponent, a.T("foldersheet.opponent"))
	for i, column := range a.Event.Settings.Pack().Columns() {
		drawScoreField(c, line.Fields[i], a.Say(column))
	}
	form.DrawBoxes(c, line)
	a.drawTracks(c, areas)
	c.SignatureLines(areas.signatures.Pad(0.6, 0), 3, a.T("foldersheet.own-signature"), a.T("foldersheet.opponent-signature"))
}

func (a *assembly) drawTracks(c *page.Canvas, areas boutAreas) {
	if areas.edge.W > 0 {
		a.drawEdgeBox(c, areas.edge)
	}
	if areas.initiative.W > 0 {
		a.drawInitiativeTrack(c, areas.initiative, trackTurns)
	}
}

// drawScoreField has a heavy frame, as the desk reads only these.
func drawScoreField(c *page.Canvas, field form.Field, title string) {
	r, row := field.Area, field.Rows[0]
	digitsEnd := row.Boxes[0].Y - 0.5
	strip := page.Box(r.X, r.Y, r.W, min(4.4, digitsEnd-r.Y-2.9))
	c.Fill(strip, page.Shade)
	c.Rect(r, page.Pen{Width: page.Thick})
	c.Text(strip.Pad(1.2, 0), title, page.Style{Size: 9, Bold: true, Align: page.Centre})
	height := min(5, digitsEnd-strip.Bottom())
	drawDigits(c, page.Box(r.X, digitsEnd-height, r.W, height), row, 12)
}

func (a *assembly) drawSeat(c *page.Canvas, areas boutAreas, bout folder.Bout) {
	table := areas.table.Pad(1.5, 0.3)
	number, large := strconv.Itoa(bout.Table.Number), page.Style{Size: 22, Bold: true}
	figure := table.CutLeft(max(9, large.Width(number)+2))
	figure.CutTop(page.CaptionHeight - 0.3)
	c.Text(figure, number, large)
	side := ""
	if bout.Split {
		side = a.T("foldersheet.side", "Side", bout.Side)
	}
	c.Text(table, page.Stacked(side, bout.Table.Name, bout.Table.Map), page.Style{Size: 9, Wrap: true})

	opponent := areas.opponent.Pad(1.5, 0.3)
	opponent.CutTop(page.CaptionHeight)
	c.Text(opponent, bout.Opponent.Label(), page.Style{Size: 15, Floor: 8, Bold: true})
}

// drawUnits names the 'Mechs, each with a box to tick if it starts.
func (a *assembly) drawUnits(c *page.Canvas, r page.Rect, bout folder.Bout) {
	count := a.Event.Settings.MechsPerBout
	for i, box := range r.Columns(count, boxGap) {
		caption := a.T("foldersheet.sheet-number", "Sheet", folder.RecordSheet(a.Event.Settings, bout.Bout, i))
		name := ""
		if i < len(bout.Units) {
			name = bout.Units[i].Name()
		}
		c.Rect(box, page.Pen{Width: page.Medium})
		box = box.Pad(0.8, 0.3)
		top := box.CutTop(page.CaptionHeight + 0.4)
		if count > 1 {
			label, small := a.T("foldersheet.starts"), page.Style{Size: 6.5}
			c.TickBox(top.CutRight(small.Width(label)+4).Move(0, 0.2), label, small)
		}
		c.Text(top, caption, page.Style{Size: 6.5, Ink: page.Dark, Anchor: page.Top})
		c.Text(box.Pad(0.7, 0), name, page.Style{Size: 12, Floor: 8.5, Bold: true})
	}
}

// drawUnplayedBout says why there is nothing to fill in, and what the bout counts.
func (a *assembly) drawUnplayedBout(c *page.Canvas, all page.Rect, bout folder.Bout) {
	pack := a.Event.Settings.Pack()
	counts := a.T("foldersheet.walkover", "Points", pack.Walkover().Points, "Scores", pack.Listed(pack.Walkover().Tally))
	if !a.Event.Settings.IsChampionship() {
		counts = a.T("foldersheet.walkover", "Points", pack.Walkover().Points, "Scores", pack.Totals(pack.Walkover().Tally))
	}
	switch bout.Seating {
	case folder.OpponentAway:
		counts = a.T("foldersheet.opponent-away.text", "Opponent", bout.Opponent.Label()) + " " + counts
	case folder.PlayerAway:
		counts = a.T("foldersheet.player-away.text")
	case folder.HasBye, folder.AtTable, folder.NotYetPaired:
	}
	var sheets []string
	for i, entry := range bout.Units {
		sheets = append(sheets, a.T("foldersheet.sheet-number", "Sheet", folder.RecordSheet(a.Event.Settings, bout.Bout, i))+": "+entry.Name())
	}
	all = all.Pad(6, 1)
	if a.Event.Settings.HasPools() {
		c.Text(all.CutBottom(4.5), page.Dotted(sheets...), page.Style{Size: page.SmallSize, Ink: page.Dark, Align: page.Centre})
	}
	rows := all.SplitY(0.5, 1.5, 1)
	c.Text(rows[0], a.seating(bout), page.Style{Size: 20, Bold: true, Align: page.Centre, Anchor: page.Bottom})
	c.Text(rows[1], counts, page.Style{Size: 10, Align: page.Centre, Anchor: page.Top, Wrap: true})
}

// seating names a bout that is not played in a word or two.
func (j *Job) seating(bout folder.Bout) string {
	switch bout.Seating {
	case folder.HasBye:
		return j.T("foldersheet.bye")
	case folder.OpponentAway:
		return j.T("foldersheet.opponent-away")
	case folder.PlayerAway:
		return j.T("foldersheet.player-away")
	case folder.AtTable, folder.NotYetPaired:
	}
	return ""
}
