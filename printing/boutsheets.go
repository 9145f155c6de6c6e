package printing

import (
	"strconv"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// boutSheets shows each table both forces, so it waits until every log of the round is in.
func boutSheets(j *Job) ([]page.Page, error) {
	bracket := j.Event.Bracket()
	round, err := j.chosenRound(bracket)
	if err != nil {
		return nil, err
	}
	if !bracket.LineUpsArePublic(round) {
		return nil, message.New("mainpaper.bout.secret", "Round", round)
	}
	var pages []page.Page
	for _, bout := range bracket.BoutsOf(round) {
		switch {
		case bout.Playable() && bout.HasForces():
			pages = append(pages, bindFolder(j.Say(bout.ID), j.boutSheet(bout, bracket.Plan(round)))...)
		case bout.Playable():
			j.note(message.New("mainpaper.bout.untyped", "Table", bout.Table))
		}
	}
	if len(pages) == 0 {
		return nil, message.New("mainpaper.bout.none", "Round", round)
	}
	return pages, nil
}

func (j *Job) boutSheet(bout knockout.Bout, plan knockout.Plan) []page.Page {
	head := j.head(j.T("mainpaper.bout.title", "Table", bout.Table))
	head.Badge = strconv.Itoa(bout.Table)
	table := j.Event.Table(bout.Table)
	head.Owner = page.Dotted(j.Say(bout.ID), j.T("mainpaper.minutes", "Count", tournament.MinutesOf(j.Event.Settings, bout.ID)), table.Name, table.Map)
	head.Note = j.Say(plan.Specs)
	var blocks []page.Block
	for _, corner := range bout.Corners {
		blocks = append(blocks, page.Together{
			page.Heading{Text: j.T("mainpaper.bout.player", "Name", corner.Name, "Seed", corner.Seed), Size: 16},
			j.forceTable(corner.Force, plan),
		}, page.Space(3))
	}
	names := bout.Names()
	return j.flow(head, append(blocks, page.Together{
		page.Paragraph{Lead: j.T("mainpaper.sheet.afterwards"), Text: j.T("mainpaper.bout.how")}, page.Space(page.Gap),
		page.Drawing{Height: 48, Draw: func(c *page.Canvas, r page.Rect) {
			halves := r.SplitX(page.Gap, 2, 3)
			j.verdictSteps(c, halves[0])
			j.endingBoxes(c, halves[1], names[0], names[1])
		}},
		page.Drawing{Height: 20, Draw: func(c *page.Canvas, r page.Rect) { c.SignatureLines(r, 4*page.Gap, names[:]...) }},
	})...)
}

func (j *Job) forceTable(force knockout.Force, plan knockout.Plan) page.Table {
	table := page.Table{Grid: true, Size: 10.5, RowHeight: 10.5, Columns: []page.Column{
		{Title: j.T("mainpaper.number"), Width: 10, Align: page.Centre, Bold: true}, {Title: j.T("mainpaper.unit")},
		{Title: j.T("mainpaper.skills"), Width: 12, Align: page.Centre}, {Title: j.T("mainpaper.tons-short"), Width: 11, Align: page.Right},
		{Title: j.T("mainpaper.bv"), Width: 15, Align: page.Right}, {Title: j.T("mainpaper.shot-down"), Width: 24, Align: page.Centre},
		{Title: j.T("mainpaper.bout.points"), Width: 32, Align: page.Centre}, {Title: j.T("mainpaper.bout.lost"), Width: 26, Align: page.Centre},
	}}
	for _, u := range force {
		entry, points := plan.Pool[u.Number-1], ""
		if u.Points > 0 {
			points = j.Number(u.Points)
		}
		table.Rows = append(table.Rows, page.Row{
			Cells: []string{strconv.Itoa(u.Number), page.Dotted(j.poolName(entry), entry.Crew.Name), entry.Crew.Skills(), strconv.Itoa(u.Tons), j.Number(u.BV), "", points, ""},
			Draw:  func(c *page.Canvas, cells []page.Rect) { emptyTick(c, cells[5]) },
		})
	}
	totals := force.Totals()
	table.AddCut(page.Row{Bold: true, Cells: []string{"", j.T("mainpaper.total"), "", j.Number(totals.Tons), j.Number(totals.BV), "", "", ""}})
	return table
}
