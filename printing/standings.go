package printing

import (
	"slices"
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// preliminaryStandings gives every place with its reason, the cut, and what may still change.
func preliminaryStandings(j *Job) ([]page.Page, error) {
	if !j.Event.Drawn() {
		return nil, message.New("draw.not_drawn")
	}
	standings := j.Event.Standings()
	head := j.head(j.T("document.standings.title"))
	head.Owner, head.Note = j.T("wall.standings.final"), j.asOf()
	if !j.Event.Settings.HasKnockOut() {
		head.Owner = j.T("packpaper.after-last-bout")
	}
	if standings.Provisional() {
		head.Title, head.Owner = j.T("wall.standings.provisional"), j.stillOpen(standings)
	}
	remarks := slices.Concat(
		j.remarks(j.T("wall.standings.fights-owed"), j.describeFights(standings.Owed)),
		j.remarks(j.T("wall.standings.fights-held"), j.describeFights(standings.Counted)),
		j.remarks(j.T("wall.standings.remarks"), j.standingsRemarks(standings)),
	)
	records := xslices.Map(standings.Rows, func(row tournament.Row) rules.Record { return row.Record })
	figures := j.championshipFigures(records, j.wallType(9.5))
	if !j.Event.Settings.IsChampionship() {
		figures = j.fitFigures(records, j.wallType(9.5), 14)
		remarks = append(j.figuresKey(figures), remarks...)
	}
	table := j.standingsTable(standings, figures)
	layout := func(rowHeight float64) []page.Page {
		table.RowHeight = rowHeight
		return page.Flow{Size: figures.paper, Blocks: append([]page.Block{table}, remarks...)}.Pages(j.numbered(head))
	}
	pages := shortest(layout(1.12*j.wallRow()), layout(j.wallRow()), layout(0.85*j.wallRow()))
	if standings.Provisional() && len(j.Sheets) == 0 {
		// Provisional standings are marked as such, so they are recorded as printed only if they replace final ones.
		return pages, nil
	}
	return j.notice(folder.StandingsSheet, pages), nil
}

func (j *Job) stillOpen(standings tournament.Standings) string {
	if standings.Complete {
		return j.T("wall.standings.awaits-fights", "Count", len(standings.Owed))
	}
	if open := len(tournament.Unsettled(j.Event.Results())); open > 0 {
		return j.T("wall.standings.awaits-results", "Count", open)
	}
	return j.T("wall.standings.after-bout", "Bout", j.Event.PairedBouts(), "Bouts", j.Event.Settings.Bouts)
}

func (j *Job) standingsTable(standings tournament.Standings, figures figureColumns) page.Table {
	size := figures.size
	table := page.Table{Size: size, Columns: []page.Column{
		{Title: j.T("wall.place"), Width: 1.15 * size, Align: page.Centre, Bold: true},
		{Title: j.T("wall.number"), Width: 0.9 * size, Align: page.Centre},
		{Title: j.T("foldersheet.name"), Share: 4.2},
		{Title: j.T("wall.points"), Width: 1.25 * size, Align: page.Centre, Bold: true},
	}}
	table.Columns = append(table.Columns, figures.columns...)
	table.Columns = append(table.Columns, page.Column{Title: j.T("wall.standings.why"), Share: 8, Wrap: !j.Event.Settings.IsChampionship()})
	for i, row := range standings.Rows {
		name := row.Player.Name()
		if row.Unconfirmed > 0 {
			name += " *"
		}
		who := []string{strconv.Itoa(row.Place), row.Player.Number.String(), name, strconv.Itoa(row.Points)}
		table.Add(slices.Concat(who, figures.cells[i], []string{j.Say(row.Reason)})...)
		if i+1 == standings.Cut {
			table.AddCut(page.Row{Section: true, Cells: []string{j.T("wall.standings.cut", "Count", standings.Cut)}})
		}
	}
	return table
}

func (j *Job) describeFights(fights []tournament.SwordFight) []string {
	return xslices.Map(fights, func(f tournament.SwordFight) string { return j.Say(j.Event.DescribeSwordFight(f)) })
}

// standingsRemarks explain what the bouts alone do not.
func (j *Job) standingsRemarks(standings tournament.Standings) []string {
	var texts []string
	if slices.ContainsFunc(standings.Rows, func(row tournament.Row) bool { return row.Unconfirmed > 0 }) {
		texts = append(texts, j.T("wall.standings.unconfirmed"))
	}
	for _, ruling := range j.Event.Rulings {
		if ruling.Kind == tournament.AdjustPoints {
			texts = append(texts, j.Say(j.Event.DescribeRuling(ruling))+": "+ruling.Reason)
		}
	}
	if j.Event.Closed() && !slices.Equal(j.Event.Seeds, standings.Qualifiers()) {
		texts = append(texts, j.T("wall.standings.other-seeds", "Seeds", j.Event.Labels(j.Event.Seeds)))
	}
	return texts
}

func (j *Job) remarks(title string, texts []string) []page.Block {
	if len(texts) == 0 {
		return nil
	}
	blocks := []page.Block{page.Heading{Text: title, Minor: true, Size: j.wallType(10)}}
	for _, text := range texts {
		blocks = append(blocks, page.Paragraph{Bullet: "•", Text: text, Style: page.Style{Size: j.wallType(9)}})
	}
	return blocks
}
