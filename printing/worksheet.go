package printing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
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
	if settled == bouts && row.Bouts == bouts {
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

// worksheetPart is columns that stay on one page, with their cells for each row of the standings.
type worksheetPart struct {
	columns []page.Column
	cells   func(tournament.Row) []string
}

func (p worksheetPart) width() float64 {
	return xslices.Sum(p.columns, func(c page.Column) float64 { return c.Width })
}

// packWorksheet is the worksheet with a column for each score. What one page cannot hold goes on the next, with the names again.
func (j *Job) packWorksheet() []page.Page {
	const numberWidth, leastName = 11, 42
	paper, standings := j.Size.Landscape(), j.Event.Standings()
	rows := slices.SortedFunc(slices.Values(standings.Rows), func(a, b tournament.Row) int { return cmp.Compare(a.Player.Number, b.Player.Number) })
	var tables []page.Table
	room := 0.0
	bouts, totals := j.boutParts(), j.totalParts(standings.Complete)
	for n, part := range slices.Concat(bouts, totals) {
		wanted := part.width()
		if n == len(bouts) {
			wanted = xslices.Sum(totals, worksheetPart.width) // the totals are read together
		}
		if wanted > room {
			table := page.Table{Size: 9, RowHeight: page.BiroHeight, Grid: true, Columns: []page.Column{
				{Title: j.T("kit.column.number"), Width: numberWidth, Align: page.Centre, Bold: true}, {Title: j.T("kit.column.name")},
			}}
			for _, row := range rows {
				table.Add(row.Player.Number.String(), j.worksheetName(row))
			}
			tables, room = append(tables, table), paper.Body().W-numberWidth-leastName
		}
		table := &tables[len(tables)-1]
		table.Columns, room = append(table.Columns, part.columns...), room-part.width()
		for i, row := range rows {
			table.Rows[i].Cells = append(table.Rows[i].Cells, part.cells(row)...)
		}
	}
	head := j.head(j.T("packkit.worksheet"))
	head.Owner, head.Note = j.T("packkit.worksheet-key"), j.asOf()
	blocks := xslices.Map(tables, func(t page.Table) page.Block { return page.Together{t} })
	return page.Flow{Size: paper, Blocks: blocks}.Pages(j.numbered(head))
}

// biroWidth is the width of a box in which a text like this is written by hand.
func biroWidth(sample string) float64 { return max(14, 4+2.2*float64(len(sample))) }

func (j *Job) boutParts() (parts []worksheetPart) {
	pack, results := j.Event.Settings.Own, j.Event.Results()
	for bout := 1; bout <= j.Event.Settings.Bouts; bout++ {
		own := xslices.Filter(results, func(r tournament.Result) bool { return r.Bout == bout })
		columns := []page.Column{{Title: page.Stacked(j.T("kit.column.bout", "Bout", bout), j.T("foldersheet.opponent")), Width: 16, Align: page.Centre}}
		for _, made := range pack.Made() {
			columns = append(columns, page.Column{Title: j.Say(made.Short()), Width: biroWidth(fmt.Sprint(made.Score.Max, made.Score.Max)), Align: page.Centre})
		}
		columns = append(columns, page.Column{Title: j.T("kit.column.points"), Width: 12, Align: page.Centre, Bold: true})
		parts = append(parts, worksheetPart{columns, func(row tournament.Row) []string {
			id, cells := row.Player.ID, make([]string, len(columns))
			r, paired := xslices.Find(own, func(r tournament.Result) bool { return r.Has(id) })
			if opponent, _ := j.Event.Player(r.Opponent(id)); paired {
				cells[0] = orDash(opponent.Number)
			}
			if score := r.ScoreOf(id); paired && r.State.Settled() {
				for i, made := range pack.Made() {
					cells[1+i] = j.Say(score.Tally.Pair(made))
				}
				cells[len(cells)-1] = strconv.Itoa(score.Points)
			}
			return cells
		}})
	}
	return parts
}

// totalParts are filled in only once every result is in.
func (j *Job) totalParts(complete bool) (parts []worksheetPart) {
	add := func(title string, width float64, cell func(tournament.Row) string) {
		column := page.Column{Title: title, Width: width, Align: page.Centre, Bold: true}
		parts = append(parts, worksheetPart{[]page.Column{column}, func(row tournament.Row) []string {
			if !complete {
				return []string{""}
			}
			return []string{cell(row)}
		}})
	}
	add(page.Stacked(j.T("mainpaper.total"), j.T("kit.column.points")), 14, func(row tournament.Row) string { return strconv.Itoa(row.Points) })
	for _, figure := range j.Event.Settings.StandingsFigures() {
		add(j.Say(figure.Short), biroWidth(figure.Widest), func(row tournament.Row) string { return j.Say(figure.Of(&row.Record)) })
	}
	add(j.T("kit.column.place"), 14, func(row tournament.Row) string { return strconv.Itoa(row.Place) })
	return parts
}
