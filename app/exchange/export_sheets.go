package exchange

import (
	"slices"

	"boutdesk/app/formats/table"
	"boutdesk/assets/locale"
	"boutdesk/model/award"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// exporter puts an event into tables in one language. No table holds an email address, a pool or a line-up.
type exporter struct {
	event *tournament.Event
	loc   *locale.Locale
}

// details are the columns that say who a row is about.
type details []roster.Field

// wholeName is the first and last name in one column.
const wholeName roster.Field = "name"

var (
	spreadsheetDetails = details{roster.FirstName, roster.LastName, roster.Nickname, roster.Club, roster.City}
	webDetails         = details{wholeName, roster.Club}
)

func (d details) headings(loc *locale.Locale) []string {
	return xslices.Map(d, func(f roster.Field) string { return loc.Say(f) })
}

func (d details) cells(p roster.Player) (cells []any) {
	for _, f := range d {
		if f == wholeName {
			cells = append(cells, p.Name())
		} else {
			cells = append(cells, p.Get(f))
		}
	}
	return cells
}

func (x exporter) columns(names ...string) []string {
	return xslices.Map(names, func(name string) string { return x.loc.T("export.column." + name) })
}

// title speaks of a preliminary round only if a main round follows it.
func (x exporter) title(preliminary, only string) string {
	if x.event.Settings.HasKnockOut() {
		return x.loc.T(preliminary)
	}
	return x.loc.T(only)
}

// rankingSheet starts a sheet of places, whose last columns are named.
func (x exporter) rankingSheet(name string, who details, last ...string) table.Sheet {
	headings := slices.Concat(x.columns("place", "number"), who.headings(x.loc), x.columns("points"))
	for _, column := range x.event.Settings.Pack().Columns() {
		headings = append(headings, x.loc.Say(column))
	}
	for _, figure := range x.event.Settings.FiguresBeyondScores() {
		headings = append(headings, x.loc.Say(figure.Title))
	}
	return table.Sheet{Name: name, Headings: append(headings, x.columns(last...)...)}
}

func (x exporter) rankingRow(place int, p roster.Player, who details, r rules.Record, last ...any) []any {
	cells := slices.Concat([]any{figureOrBlank(place), int(p.Number)}, who.cells(p), []any{r.Points})
	for _, figure := range x.event.Settings.Pack().Figures(r.Tally) {
		cells = append(cells, figure)
	}
	for _, figure := range x.event.Settings.FiguresBeyondScores() {
		if figure.Count != nil {
			cells = append(cells, figure.Count(&r))
		} else {
			cells = append(cells, x.loc.Say(figure.Of(&r)))
		}
	}
	return append(cells, last...)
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
		sheets = append(sheets, x.finalStandings(spreadsheetDetails))
	}
	if len(x.event.Seeds) > 0 {
		sheets = append(sheets, x.mainRound())
	}
	if !x.event.ClosedWithoutCut {
		sheets = append(sheets, x.standings(spreadsheetDetails))
	}
	return slices.Concat(sheets, x.awards(spreadsheetDetails), []table.Sheet{x.bouts(x.event.Results()), x.players()}, x.forces(spreadsheetDetails))
}

// awards is one sheet with each award's ranking and then the prizes, or none if nothing was given.
func (x exporter) awards(who details) []table.Sheet {
	sheet := table.Sheet{Name: x.loc.T("export.sheet.awards"), Headings: slices.Concat(x.columns("award", "place", "number"), who.headings(x.loc), x.columns("mark"))}
	add := func(name message.Source, place int, p roster.Player, mark any) {
		sheet.Rows = append(sheet.Rows, slices.Concat([]any{x.loc.Say(name), figureOrBlank(place), figureOrBlank(int(p.Number))}, who.cells(p), []any{mark}))
	}
	for _, a := range x.event.Settings.Own.Awards {
		for _, row := range award.Ranking(x.event, a.ID) {
			add(a, row.Place, row.Player, row.Mark)
		}
	}
	for _, prize := range award.Given(x.event) {
		winner, _ := x.event.Player(prize.Winner)
		add(prize.Name, 0, winner, "")
	}
	return []table.Sheet{sheet}[:min(1, len(sheet.Rows))]
}

// ranking is the order that counts at this stage.
func (x exporter) ranking(who details) table.Sheet {
	if x.event.Closed() {
		return x.finalStandings(who)
	}
	return x.standings(who)
}

func (x exporter) standings(who details) table.Sheet {
	sheet := x.rankingSheet(x.title("export.sheet.standings", "screen.standings"), who, "reason")
	for _, r := range x.event.Standings().Rows {
		sheet.Rows = append(sheet.Rows, x.rankingRow(r.Place, r.Player, who, r.Record, x.loc.Say(r.Reason)))
	}
	return sheet
}

func (x exporter) finalStandings(who details) table.Sheet {
	if !x.event.Settings.HasKnockOut() {
		sheet := x.rankingSheet(x.loc.T("export.sheet.final"), who, "reason")
		for _, r := range x.event.FinalStandings() {
			sheet.Rows = append(sheet.Rows, x.rankingRow(r.Place, r.Player, who, r.Record, x.loc.Say(r.Outcome)))
		}
		return sheet
	}
	sheet := x.rankingSheet(x.loc.T("export.sheet.final"), who, "seed", "reason")
	for _, r := range x.event.FinalStandings() {
		sheet.Rows = append(sheet.Rows, x.rankingRow(r.Place, r.Player, who, r.Record, figureOrBlank(r.Seed), x.loc.Say(r.Outcome)))
	}
	return sheet
}

// bouts gives each score a column for each side, since Excel reads "2:1" as a time of day.
func (x exporter) bouts(results []tournament.Result) table.Sheet {
	scores := x.event.Settings.Pack().Made()
	names := xslices.Map(scores, func(made rules.Column) string { return x.loc.Say(made) })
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
		Name:     x.title("export.sheet.bouts", "screen.bouts"),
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
	who := slices.Concat(spreadsheetDetails, details{roster.T3Number, roster.Faction})
	sheet := table.Sheet{Name: x.loc.T("export.sheet.players"), Headings: append(x.columns("number"), who.headings(x.loc)...)}
	for _, p := range x.event.Players {
		sheet.Rows = append(sheet.Rows, append([]any{figureOrBlank(int(p.Number))}, who.cells(p)...))
	}
	return sheet
}
