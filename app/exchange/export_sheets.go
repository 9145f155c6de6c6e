package exchange

import (
	"slices"

	"boutdesk/app/formats/table"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
)

// exporter puts an event into tables in one language. No table holds an email address, a pool or a line-up.
type exporter struct {
	event *tournament.Event
	loc   *locale.Locale
}

// details are the columns that say who a row is about.
type details struct {
	wholeName bool
	fields    []roster.Field
}

var (
	spreadsheetDetails = details{fields: []roster.Field{roster.FirstName, roster.LastName, roster.Nickname, roster.Club, roster.City}}
	webDetails         = details{wholeName: true, fields: []roster.Field{roster.Club}}
)

func (d details) headings(loc *locale.Locale) []string {
	var headings []string
	if d.wholeName {
		headings = append(headings, loc.T("export.column.name"))
	}
	for _, f := range d.fields {
		headings = append(headings, loc.Say(f))
	}
	return headings
}

func (d details) cells(p roster.Player) []any {
	var cells []any
	if d.wholeName {
		cells = append(cells, p.Name())
	}
	for _, f := range d.fields {
		cells = append(cells, p.Get(f))
	}
	return cells
}

func (x exporter) columns(names ...string) []string {
	headings := make([]string, len(names))
	for i, name := range names {
		headings[i] = x.loc.T("export.column." + name)
	}
	return headings
}

func (x exporter) resultHeadings() []string {
	headings := x.columns("points")
	for _, column := range x.event.Settings.Pack().Columns() {
		headings = append(headings, x.loc.Say(column))
	}
	return headings
}

func (x exporter) resultCells(r rules.Result) []any {
	cells := []any{r.Points}
	for _, figure := range x.event.Settings.Pack().Figures(r.Tally) {
		cells = append(cells, figure)
	}
	return cells
}

// figureOrBlank leaves a cell empty for a place, seed or table that there is none of.
func figureOrBlank(n int) any {
	if n == 0 {
		return ""
	}
	return n
}

func (x exporter) workbook() []table.Sheet {
	var sheets []table.Sheet
	if x.event.Closed() {
		sheets = append(sheets, x.finalStandings(spreadsheetDetails), x.mainRound())
	}
	return append(sheets, x.standings(spreadsheetDetails), x.bouts(x.event.Results()), x.players())
}

// ranking is the order that counts at this stage.
func (x exporter) ranking(who details) table.Sheet {
	if x.event.Closed() {
		return x.finalStandings(who)
	}
	return x.standings(who)
}

func (x exporter) standings(who details) table.Sheet {
	sheet := table.Sheet{
		Name:     x.loc.T("export.sheet.standings"),
		Headings: slices.Concat(x.columns("place", "number"), who.headings(x.loc), x.resultHeadings(), x.columns("reason")),
	}
	for _, r := range x.event.Standings().Rows {
		sheet.Rows = append(sheet.Rows, slices.Concat(
			[]any{r.Place, int(r.Player.Number)}, who.cells(r.Player), x.resultCells(r.Result), []any{x.loc.Say(r.Reason)}))
	}
	return sheet
}

func (x exporter) finalStandings(who details) table.Sheet {
	sheet := table.Sheet{
		Name:     x.loc.T("export.sheet.final"),
		Headings: slices.Concat(x.columns("place", "number"), who.headings(x.loc), x.resultHeadings(), x.columns("seed", "reason")),
	}
	for _, r := range x.event.FinalStandings() {
		sheet.Rows = append(sheet.Rows, slices.Concat([]any{figureOrBlank(r.Place), int(r.Player.Number)}, who.cells(r.Player),
			x.resultCells(r.Result), []any{figureOrBlank(r.Seed), x.loc.Say(r.Outcome)}))
	}
	return sheet
}

// bouts gives each score a column for each side, since Excel reads "2:1" as a time of day.
func (x exporter) bouts(results []tournament.Result) table.Sheet {
	scores := x.event.Settings.Pack().Made()
	var names []string
	for _, made := range scores {
		names = append(names, x.loc.Say(made))
	}
	side := func(id roster.ID, result rules.Result, counts bool) []any {
		cells := []any{x.event.Label(id)}
		for _, made := range scores {
			if cells = append(cells, ""); counts {
				cells[len(cells)-1] = result.Tally.Get(made)
			}
		}
		return cells
	}
	sheet := table.Sheet{
		Name:     x.loc.T("export.sheet.bouts"),
		Headings: slices.Concat(x.columns("bout", "table", "player"), names, x.columns("opponent"), names, x.columns("state")),
	}
	for _, r := range results {
		sheet.Rows = append(sheet.Rows, slices.Concat([]any{r.Bout, figureOrBlank(r.Table)},
			side(r.A, r.ScoreA, r.Counts), side(r.B, r.ScoreB, r.Counts && !r.IsBye()), []any{x.loc.Say(r.State)}))
	}
	return sheet
}

func (x exporter) mainRound() table.Sheet {
	sheet := table.Sheet{Name: x.loc.T("export.sheet.main"), Headings: x.columns("bout", "player", "opponent", "verdict")}
	for _, b := range x.event.Bracket().Bouts {
		sheet.Rows = append(sheet.Rows, []any{x.loc.Say(b.ID), x.loc.Say(b.Corners[0]), x.loc.Say(b.Corners[1]), x.loc.Say(b)})
	}
	return sheet
}

// players can be imported into another event.
func (x exporter) players() table.Sheet {
	who := details{fields: append(slices.Clone(spreadsheetDetails.fields), roster.T3Number, roster.Faction)}
	sheet := table.Sheet{Name: x.loc.T("export.sheet.players"), Headings: append(x.columns("number"), who.headings(x.loc)...)}
	for _, p := range x.event.Players {
		sheet.Rows = append(sheet.Rows, append([]any{figureOrBlank(int(p.Number))}, who.cells(p)...))
	}
	return sheet
}
