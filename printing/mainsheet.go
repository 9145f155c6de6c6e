package printing

import (
	"slices"
	"strconv"

	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

// tournamentSheet has what a player needs to pick a force, and a box for every figure that a verdict can need.
func (f mainFolder) tournamentSheet() []page.Page {
	head := f.sheetHead(f.T("mainpaper.sheet.title"), sheetcode.TournamentSheet)
	head.Note = f.T("mainpaper.sheet.note", "Count", tournament.MinutesOf(f.Event.Settings, f.place.Bout))
	head.Note = page.Dotted(f.Say(tournament.ScenarioOf(f.Event.Settings, f.place.Bout.Round).Name), head.Note)
	layout := func(scale float64, lists int) []page.Page { return f.flow(head, f.sheetBlocks(scale, lists)...) }
	return shortest(layout(1.15, 1), layout(1.3, 2), layout(1.15, 2), layout(1, 2))
}

// sheetBlocks sets the sheet with its boxes at a scale of 1 or more, and the pool in so many lists.
func (f mainFolder) sheetBlocks(scale float64, lists int) []page.Block {
	pool, fates := f.poolTable(lists), f.fatesTable()
	pool.Size, pool.RowHeight, fates.RowHeight = min(scale*pool.Size, 10.5), scale*pool.RowHeight, scale*fates.RowHeight
	gap := page.Space(scale * page.Gap)
	blocks := []page.Block{page.Drawing{Height: scale * 10, Draw: f.whoAndWhere}, gap, f.specsPanel(), gap, pool}
	if f.Event.Settings.Edge != rules.NoEdge || f.Event.Settings.Uses(rules.InitiativeBonus) {
		blocks = append(blocks, page.Drawing{Height: 13, Draw: f.edgeAndInitiative}, gap)
	}
	if !f.Event.Settings.IsChampionship() {
		return append(blocks, f.scoredResult([2]slipPlayer{{caption: f.T("packsheet.own")}, {caption: f.T("foldersheet.opponent")}}, scale*32)...)
	}
	how := page.Paragraph{Lead: f.T("mainpaper.sheet.afterwards"), Text: f.T("mainpaper.sheet.how"), Style: page.Style{Size: 8.5}}
	return append(blocks, page.Together{how, fates},
		page.Together{page.Drawing{Height: scale * 32, Draw: f.decision}, page.Drawing{Height: scale * 12, Draw: f.signatures}})
}

func (f mainFolder) whoAndWhere(c *page.Canvas, r page.Rect) {
	fields := r.SplitX(page.Gap, 5, 5, 1)
	c.BiroBox(fields[0], f.T("mainpaper.name"))
	c.BiroBox(fields[1], f.T("mainpaper.sheet.opponent", "Place", f.place.Opponent.Label))
	f.tableBox(c, fields[2])
}

func (f mainFolder) tableBox(c *page.Canvas, r page.Rect) {
	c.Text(c.BiroBox(r, f.T("mainpaper.table")).Move(0, -0.5).Pad(0, -0.5), strconv.Itoa(f.place.Table), page.Style{Size: 30, Bold: true, Align: page.Centre})
}

// poolTable lists the pool down the page, in one list or in several side by side.
func (f mainFolder) poolTable(lists int) page.Table {
	wide := 2.0 / float64(lists)
	columns := []page.Column{
		{Title: f.T("mainpaper.number"), Width: 9, Align: page.Right, Bold: true}, {Title: f.T("mainpaper.sheet.pool")},
		{Title: f.T("mainpaper.skills"), Width: 10 * wide, Align: page.Centre}, {Title: f.T("mainpaper.tons-short"), Width: 9 * wide, Align: page.Right},
		{Title: f.T("mainpaper.bv"), Width: 13 * wide, Align: page.Right, Bold: true}, {Width: 3},
	}
	table := page.Table{Size: 9, RowHeight: 4.6, Columns: slices.Repeat(columns, lists)}
	table.Rows = make([]page.Row, (len(f.pool)+lists-1)/lists)
	for i := range lists * len(table.Rows) {
		cells := make([]string, len(columns))
		if i < len(f.pool) {
			u, entry := f.pool[i], f.plan.Pool[i]
			copy(cells, []string{strconv.Itoa(u.Number), page.Dotted(f.poolName(entry), entry.Crew.Name), entry.Skills(), strconv.Itoa(u.Tons), f.Number(u.BV)})
		}
		row := &table.Rows[i%len(table.Rows)]
		row.Cells = append(row.Cells, cells...)
	}
	return table
}

// poolName marks what is no 'Mech, as the specifications count those apart.
func (j *Job) poolName(entry unit.Entry) string {
	if entry.Unit.Descriptor().Class == unit.Vehicles {
		return j.T("mainpaper.vehicle", "Name", entry.Name())
	}
	return entry.Name()
}

func (f mainFolder) edgeAndInitiative(c *page.Canvas, r page.Rect) {
	const turns = 20 // more than two hours of play have
	if f.Event.Settings.Edge != rules.NoEdge {
		f.drawEdgeBox(c, r.CutRight(edgeWidth))
		r.CutRight(page.Gap)
	}
	if f.Event.Settings.Uses(rules.InitiativeBonus) {
		c.Text(r.CutBottom(3.8).Pad(0.4, 0), f.initiativeGuide(), page.Style{Size: page.SmallSize, Anchor: page.Bottom})
		f.drawInitiativeTrack(c, r, turns)
	}
}

// fatesTable has a line for each unit of either force.
func (f mainFolder) fatesTable() page.Table {
	half := func(whose string) []page.Column {
		return []page.Column{
			{Title: whose, Bold: true}, {Title: f.T("mainpaper.shot-down"), Width: 21, Align: page.Centre},
			{Title: f.T("mainpaper.bv"), Width: 18, Align: page.Centre}, {Title: f.T("mainpaper.points-lost"), Width: 24, Align: page.Centre},
		}
	}
	table := page.Table{Grid: true, Size: 8, RowHeight: page.BiroHeight}
	table.Columns = slices.Concat(half(f.T("mainpaper.sheet.mine")), half(f.T("mainpaper.sheet.theirs")))
	divide := func(c *page.Canvas, cells []page.Rect) {
		c.Line(cells[4].X, cells[4].Y, cells[4].X, cells[4].Bottom(), page.Thick)
	}
	for range f.plan.Specs.MostUnitsFrom(f.pool) {
		table.Rows = append(table.Rows, page.Row{Cells: make([]string, 8), Draw: func(c *page.Canvas, cells []page.Rect) {
			divide(c, cells)
			emptyTick(c, cells[1])
			emptyTick(c, cells[5])
		}})
	}
	total := f.T("mainpaper.total")
	table.AddCut(page.Row{Cells: []string{total, "", "", "", total, "", "", ""}, Draw: divide})
	return table
}

func emptyTick(c *page.Canvas, cell page.Rect) {
	c.Rect(cell.Centred(page.TickSize, page.TickSize), page.Pen{Width: page.Thin})
}

func (f mainFolder) decision(c *page.Canvas, r page.Rect) {
	halves := r.Columns(2, page.Gap)
	f.verdictSteps(c, halves[0])
	f.endingBoxes(c, halves[1], f.T("mainpaper.sheet.me"), f.T("mainpaper.sheet.them"))
}

func (f mainFolder) signatures(c *page.Canvas, r page.Rect) {
	c.SignatureLines(r, 4*page.Gap, f.T("mainpaper.signature"), f.T("mainpaper.sheet.their-signature"))
}
