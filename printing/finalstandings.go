package printing

import (
	"fmt"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

func finalStandings(j *Job) ([]page.Page, error) {
	if !j.Event.Closed() {
		return nil, message.New("knockout.error.not-closed")
	}
	head := j.head(j.T("document.final-standings.title"))
	head.Note = page.Dotted(j.T("mainpaper.final.key"), j.asOf())
	rows := j.Event.FinalStandings()
	if !j.Event.Bracket().Finished() {
		head.Owner = j.T("mainpaper.final.provisional")
	}
	layout := func(rowHeight float64) []page.Page {
		table := j.finalTable(rows)
		table.RowHeight = rowHeight
		return j.flow(head, j.podium(rows), page.Space(4), table)
	}
	return shortest(layout(7), layout(6), layout(5.4), layout(0)), nil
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
			step := column.CutBottom(18 - 4.5*float64(i))
			c.Polygon(page.Pen{Width: page.Thick, Fill: page.Tint}, page.Chamfered(step, 2)...)
			c.Text(step, strconv.Itoa(rows[i].Place), page.Style{Size: 24 - 3*float64(i), Bold: true, Align: page.Centre})
			column.CutBottom(1)
			if club := rows[i].Player.Club; club != "" {
				c.Text(column.CutBottom(4.5), club, page.Style{Size: 8.5, Align: page.Centre})
			}
			c.Text(column.CutBottom(10), rows[i].Player.Name(), page.Style{Size: 15, Floor: 11, Bold: true, Align: page.Centre})
		}
	}}
}

func (j *Job) finalTable(rows []tournament.FinalRow) page.Table {
	figure := func(title string, width float64) page.Column {
		return page.Column{Title: title, Width: width, Align: page.Right}
	}
	table := page.Table{Size: 9, RowHeight: 5.2, Columns: []page.Column{
		{Title: j.T("mainpaper.final.place"), Width: 10, Align: page.Right, Bold: true}, figure(j.T("mainpaper.number"), 8),
		{Title: j.T("mainpaper.name"), Share: 4, Wrap: true}, {Title: j.T("mainpaper.final.club"), Share: 3.2},
		figure(j.T("mainpaper.final.seed"), 11), figure(j.T("mainpaper.final.points"), 12),
	}}
	scores := j.Event.Settings.Pack().Made()
	for _, made := range scores {
		table.Columns = append(table.Columns, page.Column{Title: j.Say(made.Short()), Width: 13, Align: page.Centre})
	}
	table.Columns = append(table.Columns, page.Column{Title: j.T("mainpaper.final.outcome"), Share: 8.6, Wrap: true})
	for i, row := range rows {
		if i == len(j.Event.Seeds) && i > 0 {
			table.AddCut(page.Row{Section: true, Cells: []string{j.T("mainpaper.final.rest")}})
		}
		cells := []string{orDash(row.Place), row.Player.Number.String(), row.Player.Name(), row.Player.Club, orDash(row.Seed), j.Number(row.Points)}
		for _, made := range scores {
			cells = append(cells, j.Say(row.Tally.Pair(made)))
		}
		table.Rows = append(table.Rows, page.Row{Bold: row.Champion, Cells: append(cells, j.Say(row.Reason))})
	}
	return table
}

func orDash[N ~int](n N) string {
	if n == 0 {
		return "–"
	}
	return fmt.Sprint(n)
}
