package printing

import (
	"fmt"
	"slices"
	"strconv"

	"boutdesk/model/award"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

func finalStandings(j *Job) ([]page.Page, error) {
	if !j.Event.Closed() {
		return nil, j.notClosed()
	}
	head := j.head(j.T("document.final-standings.title"))
	switch s := j.Event.Settings; {
	case s.IsChampionship():
		head.Note = j.T("mainpaper.final.key")
	case s.HasKnockOut():
		head.Note = j.T("packpaper.final.key")
	}
	head.Note = page.Dotted(head.Note, j.asOf())
	rows := j.Event.FinalStandings()
	if j.Event.Stage() != tournament.Finished {
		head.Owner = j.T("mainpaper.final.provisional")
	}
	figures := j.finalFigures(rows)
	table, below := j.finalTable(rows, figures), slices.Concat(j.finalKey(figures), j.prizeBlocks(award.Given(j.Event), 9, true))
	layout := func(rowHeight float64) []page.Page {
		table.RowHeight = rowHeight
		return page.Flow{Size: figures.paper, Blocks: append([]page.Block{j.podium(rows), page.Space(4), table}, below...)}.Pages(j.numbered(head))
	}
	return shortest(layout(7), layout(6), layout(5.4), layout(0)), nil
}

func (j *Job) notClosed() error {
	if j.Event.Settings.HasKnockOut() {
		return message.New("knockout.error.not-closed")
	}
	return message.New("packpaper.not-closed")
}

func (j *Job) finalFigures(rows []tournament.FinalRow) figureColumns {
	const size = 9
	records := xslices.Map(rows, func(row tournament.FinalRow) rules.Record { return row.Record })
	if !j.Event.Settings.IsChampionship() {
		return j.fitFigures(records, size, 15.5)
	}
	kills := j.Event.Settings.Pack().Main()
	return figureColumns{
		paper: j.Size, size: size, columns: []page.Column{{Title: j.Say(kills.Short()), Width: 13, Align: page.Centre}},
		cells: xslices.Map(records, func(r rules.Record) []string { return []string{j.Say(r.Tally.Pair(kills))} }),
	}
}

func (j *Job) finalKey(figures figureColumns) []page.Block {
	if j.Event.Settings.IsChampionship() {
		return nil
	}
	return j.figuresKey(figures)
}

// podium sets the first three on steps, second place on the left as at a ceremony.
func (j *Job) podium(rows []tournament.FinalRow) page.Block {
	if len(rows) < 3 || !rows[0].Champion || rows[2].Place == 0 {
		return page.Space(0)
	}
	return page.Drawing{Height: 35, Draw: func(c *page.Canvas, r page.Rect) {
		columns := r.Pad(12, 0).Columns(3, 1)
		for i, column := range []page.Rect{columns[1], columns[0], columns[2]} {
			if !rows[i].EarnsCertificate() {
				continue
			}
			below := float64(min(i, rows[i].Place-1)) // those who share a place stand equally high
			step := column.CutBottom(18 - 4.5*below)
			c.Polygon(page.Pen{Width: page.Thick, Fill: page.Tint}, page.Chamfered(step, 2)...)
			c.Text(step, strconv.Itoa(rows[i].Place), page.Style{Size: 24 - 3*below, Bold: true, Align: page.Centre})
			column.CutBottom(1)
			if club := rows[i].Player.Club; club != "" {
				c.Text(column.CutBottom(4.5), club, page.Style{Size: 8.5, Align: page.Centre})
			}
			c.Text(column.CutBottom(10), rows[i].Player.Name(), page.Style{Size: 15, Floor: 11, Bold: true, Align: page.Centre})
		}
	}}
}

func (j *Job) finalTable(rows []tournament.FinalRow, figures figureColumns) page.Table {
	seeded, why := j.Event.Settings.HasKnockOut(), j.T("wall.standings.why")
	figure := func(title string, width float64) page.Column {
		return page.Column{Title: title, Width: width * figures.size / 9, Align: page.Right}
	}
	table := page.Table{Size: figures.size, RowHeight: 5.2, Columns: []page.Column{
		figure(j.T("mainpaper.final.place"), 10), figure(j.T("mainpaper.number"), 8),
		{Title: j.T("mainpaper.name"), Share: 4, Wrap: true}, {Title: j.T("mainpaper.final.club"), Share: 3.2},
	}}
	table.Columns[0].Bold = true
	who := len(table.Columns)
	if crowded := figures.size < 8; crowded {
		who-- // the club gives way to the figures
		table.Columns[who-1].Share += table.Columns[who].Share
	}
	if table.Columns = table.Columns[:who]; seeded {
		table.Columns, why = append(table.Columns, figure(j.T("mainpaper.final.seed"), 11)), j.T("mainpaper.final.outcome")
	}
	table.Columns = slices.Concat(table.Columns, []page.Column{figure(j.T("mainpaper.final.points"), 12)}, figures.columns, []page.Column{{Title: why, Share: 8.6, Wrap: true}})
	for i, row := range rows {
		if i == len(j.Event.Seeds) && i > 0 {
			table.AddCut(page.Row{Section: true, Cells: []string{j.T("mainpaper.final.rest")}})
		}
		cells := []string{orDash(row.Place), row.Player.Number.String(), row.Player.Name(), row.Player.Club}[:who]
		if seeded {
			cells = append(cells, orDash(row.Seed))
		}
		table.Rows = append(table.Rows, page.Row{Bold: row.Champion, Cells: slices.Concat(cells, []string{j.Number(row.Points)}, figures.cells[i], []string{j.Say(row.Reason)})})
	}
	return table
}

func orDash[N ~int](n N) string {
	if n == 0 {
		return "–"
	}
	return fmt.Sprint(n)
}
