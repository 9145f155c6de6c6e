package printing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// worksheet has a row for each player, to add up the preliminary round by hand.
// What counts already is filled in.
func (j *Job) worksheet() []page.Page {
	const opponentWidth, boxWidth = 10, 17
	table := page.Table{Size: 9, RowHeight: page.BiroHeight, Grid: true, Columns: []page.Column{
		{Title: j.T("kit.column.number"), Width: 11, Align: page.Centre, Bold: true},
		{Title: j.T("kit.column.name")},
	}}
	for bout := 1; bout <= j.Event.Settings.Bouts; bout++ {
		table.Columns = append(table.Columns,
			page.Column{Title: j.T("kit.column.opponent"), Width: opponentWidth, Align: page.Centre},
			page.Column{Title: j.T("kit.column.bout", "Bout", bout), Width: boxWidth, Align: page.Centre, Bold: true})
	}
	titles := []string{j.T("kit.column.points")}
	for _, column := range j.Event.Settings.Pack().Columns() {
		titles = append(titles, j.Say(column))
	}
	for _, title := range append(titles, j.T("kit.column.place")) {
		table.Columns = append(table.Columns, page.Column{Title: title, Width: boxWidth, Align: page.Centre, Bold: true})
	}
	rows, results := j.Event.Standings().Rows, j.Event.Results()
	slices.SortStableFunc(rows, func(a, b tournament.Row) int { return cmp.Compare(a.Player.Number, b.Player.Number) })
	for _, row := range rows {
		table.Add(j.worksheetRow(row, tournament.ResultsOf(results, row.Player.ID))...)
	}
	head := j.head(j.T("kit.worksheet"))
	head.Owner, head.Note = j.T("kit.worksheet-key"), j.asOf()
	return page.Flow{Size: j.Size.Landscape(), Blocks: []page.Block{table}}.Pages(j.numbered(head))
}

func (j *Job) worksheetRow(row tournament.Row, results []tournament.Result) []string {
	id, bouts, pack := row.Player.ID, j.Event.Settings.Bouts, j.Event.Settings.Pack()
	cells := make([]string, 2+2*bouts)
	cells[0], cells[1] = row.Player.Number.String(), j.worksheetName(row)
	settled := 0
	for _, r := range results {
		opponent, _ := j.Event.Player(r.Opponent(id))
		cells[2*r.Bout] = orDash(opponent.Number)
		if r.State.Settled() {
			score := r.ScoreOf(id)
			cells[2*r.Bout+1] = fmt.Sprintf("%s (%d)", j.Say(pack.Describe(score.Tally)), score.Points)
			settled++
		}
	}
	if settled == bouts && row.Played == bouts {
		return slices.Concat(cells, []string{strconv.Itoa(row.Points)}, pack.Texts(row.Tally))
	}
	return cells
}

func (j *Job) worksheetName(row tournament.Row) string {
	var adjusted, left string
	if row.Adjustment != 0 {
		adjusted = j.T("kit.adjusted", "Points", fmt.Sprintf("%+d", row.Adjustment))
	}
	if row.Player.HasLeft() {
		left = j.T("kit.left")
	}
	return page.Dotted(row.Player.Name(), adjusted, left)
}
