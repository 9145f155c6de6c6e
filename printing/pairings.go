package printing

import (
	"slices"
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// pairingLists says of each chosen bout who sits where, by table and by name.
func pairingLists(j *Job) ([]page.Page, error) {
	if err := j.checkPaired(); err != nil {
		return nil, err
	}
	bouts := j.listedBouts()
	if len(j.Bouts) == 0 {
		bouts = []int{dueBout(j.Event)}
	}
	binder, s, size := folder.NewIndex(j.Event), j.Event.Settings, j.wallType(12)
	var pages []page.Page
	for _, bout := range bouts {
		head := j.head(j.T("pairings.title", "Bout", bout))
		head.Note = j.asOf()
		scenario := page.Paragraph{Text: j.scenarioLine(s.Own.Scenario(bout), s.BoutMinutes(bout)), Style: page.Style{Size: 1.1 * size, Bold: true}}
		byTable := []page.Block{page.Heading{Text: j.T("wall.by-table"), Size: size, Minor: true}, j.pairingTable(binder, j.Event.Bout(bout), size)}
		byName := []page.Block{page.Heading{Text: j.T("wall.by-name"), Size: size, Minor: true}, j.seatTable(binder, bout, size)}
		lists := j.flow(head, slices.Concat([]page.Block{scenario}, byTable, []page.Block{page.Space(3)}, byName)...)
		if len(lists) > 1 {
			// Lists that need pages of their own can be put up apart.
			lists = nil
			for _, list := range []struct {
				order string
				table page.Block
			}{{j.T("wall.by-table"), byTable[1]}, {j.T("wall.by-name"), byName[1]}} {
				head.Owner = list.order
				lists = append(lists, j.flow(head, scenario, list.table)...)
			}
		}
		pages = append(pages, bindFolder(head.Title, lists)...)
	}
	return pages, nil
}

// dueBout is the first bout that still lacks a result, or else the latest that is paired. Under Swiss it is always the latest.
func dueBout(e *tournament.Event) int {
	if open := tournament.InState(e.Results(), tournament.Open); len(open) > 0 && e.Settings.Pairing != rules.Swiss {
		return open[0].Bout
	}
	return e.PairedBouts()
}

// seatTable lists by name those who take part in a bout.
func (j *Job) seatTable(binder *folder.Index, bout int, size float64) page.Table {
	table := page.Table{Size: size, RowHeight: j.wallRow(), Columns: []page.Column{
		{Title: j.T("foldersheet.name"), Bold: true},
		{Title: j.T("wall.number"), Width: 1.2 * size, Align: page.Centre},
		{Title: j.T("foldersheet.table"), Width: 1.8 * size, Align: page.Centre, Bold: true},
		{Title: j.T("foldersheet.opponent")},
	}}
	for _, p := range roster.SortedByName(j.Event.Field()) {
		switch seat := binder.BoutOf(p, bout); {
		case seat.Seating == folder.AtTable:
			table.Add(p.ListName(), p.Number.String(), strconv.Itoa(seat.Table.Number), seat.Opponent.Label())
		case seat.Seating != folder.PlayerAway:
			table.Add(p.ListName(), p.Number.String(), "–", j.seating(seat))
		}
	}
	return table
}
