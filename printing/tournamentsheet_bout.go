package printing

import (
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/rules"
	"boutdesk/printing/page"
)

// The measures of a bout's panel on the tournament sheet.
const (
	scoreWidth = 24.0
	// trackTurns is more game turns than a bout of 45 minutes has.
	trackTurns = 14
)

// boutAreas are the boxes of one bout. Those that the settings switch off have no width.
type boutAreas struct {
	table, opponent, units, edge, initiative, signatures page.Rect
	// scores has a box for each of the pack's columns.
	scores []page.Rect
}

func (a *assembly) boutAreas(panel page.Rect) boutAreas {
	var areas boutAreas
	inside := page.InsidePanel(panel)
	foot := inside.CutBottom(max(page.BiroHeight, 0.27*inside.H))
	inside.CutBottom(boxGap)
	columns := len(a.Event.Settings.Pack().Columns())
	areas.signatures = foot.CutRight(float64(columns)*(scoreWidth+boxGap) + edgeWidth)
	if foot.CutRight(2 * boxGap); a.Event.Settings.Uses(rules.InitiativeBonus) {
		areas.initiative = foot
	}
	if a.Event.Settings.Edge == rules.EdgePerBout {
		areas.edge = inside.CutRight(edgeWidth)
		inside.CutRight(boxGap)
	}
	areas.scores = inside.CutRight(inside.Right()-areas.signatures.X).Columns(columns, boxGap)
	inside.CutRight(2 * boxGap)
	rows := inside.Rows(2, boxGap)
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

func (a *assembly) drawBout(c *page.Canvas, panel page.Rect, bout folder.Bout) {
	areas := a.boutAreas(panel)
	played := bout.Seating == folder.AtTable || bout.Seating == folder.NotYetPaired
	c.Template(boutFrame{a, bout.Bout, played}, func(c *page.Canvas) {
		c.NotedPanel(panel, a.T("foldersheet.bout", "Bout", bout.Bout), a.T("foldersheet.minutes", "Count", a.Event.Settings.Minutes.Bout))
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
	a.drawUnits(c, areas.units, bout)
}

func (a *assembly) drawBoutForm(c *page.Canvas, areas boutAreas) {
	c.BiroBox(areas.table, a.T("foldersheet.table"))
	c.BiroBox(areas.opponent, a.T("foldersheet.opponent"))
	for i, box := range areas.scores {
		if pack := a.Event.Settings.Pack(); a.Event.Settings.IsChampionship() {
			drawScoreBox(c, box, a.Say(pack.Columns()[i]), "0–"+strconv.Itoa(pack.Main().Score.Max))
		} else {
			a.drawScorePair(c, box, pack.Made()[i])
		}
	}
	if areas.edge.W > 0 {
		a.drawEdgeBox(c, areas.edge)
	}
	if areas.initiative.W > 0 {
		a.drawInitiativeTrack(c, areas.initiative, trackTurns)
	}
	c.SignatureLines(areas.signatures.Pad(0.6, 0), 3, a.T("foldersheet.own-signature"), a.T("foldersheet.opponent-signature"))
}

// drawScoreBox has a heavy frame, as the desk reads only these.
func drawScoreBox(c *page.Canvas, r page.Rect, title, hint string) {
	strip := page.Box(r.X, r.Y, r.W, 4.4)
	c.Fill(strip, page.Shade)
	c.Rect(r, page.Pen{Width: page.Thick})
	strip = strip.Pad(1.2, 0)
	c.Text(strip.CutRight(5), hint, page.Style{Size: 6.5, Ink: page.Dark, Align: page.Right})
	c.Text(strip, title, page.Style{Size: 9, Bold: true})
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
	c.Text(opponent, bout.Opponent.Label(), page.Style{Size: 15, Floor: 10, Bold: true})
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
