package printing

import (
	"slices"

	"boutdesk/model/roster"
	"boutdesk/printing/page"
)

// checkInList is for ticking off arrivals at the door, with room for walk-ins.
func checkInList(j *Job) ([]page.Page, error) {
	const walkIns = 5
	head := j.head(j.T("document.check-in-list.title"))
	head.Owner, head.Note = j.T("wall.registered", "Registered", len(j.Event.Players), "Here", j.Event.CheckedIn()), j.asOf()
	registered, blank := j.checkInTable(roster.SortedByName(j.Event.Players)), j.checkInTable(make([]roster.Player, walkIns))
	if len(registered.Rows) == 0 {
		return j.flow(head, j.checkInTable(make([]roster.Player, int(j.Size.Body().H/page.BiroHeight)-1))), nil
	}
	for i := range blank.Columns {
		blank.Columns[i].Title = ""
	}
	totals := page.Paragraph{Lead: j.Say(roster.TakingsOf(j.Event.Players, j.Event.Details.Fee)), Style: page.Style{Size: 11}}
	return j.flow(head, registered, blank, totals), nil
}

func (j *Job) checkInTable(players []roster.Player) page.Table {
	table := page.Table{Size: 10, RowHeight: page.BiroHeight, Grid: true, Columns: []page.Column{
		{Title: j.T("wall.here"), Width: 12, Align: page.Centre},
		{Title: j.T("foldersheet.name"), Share: 5, Bold: true},
		{Title: j.T("wall.nickname"), Share: 2.6},
		{Title: j.T("foldersheet.club"), Share: 4},
		{Title: j.T("wall.city"), Share: 3},
		{Title: j.T("wall.number"), Width: 13, Align: page.Centre, Bold: true},
	}}
	usual := j.Event.Details.Fee
	hasFees := usual > 0 || slices.ContainsFunc(j.Event.Players, func(p roster.Player) bool { return p.Account.Paid || p.Account.Due(usual) > 0 })
	hasNotes := slices.ContainsFunc(j.Event.Players, func(p roster.Player) bool { return p.Account.Note != "" })
	const cityColumn = 4
	if hasNotes {
		// The door needs a note more than a city.
		table.Columns[cityColumn] = page.Column{Title: j.T("packpaper.note"), Share: 5}
	}
	if hasFees {
		table.Columns = append(table.Columns,
			page.Column{Title: j.T("packpaper.fee"), Width: 16, Align: page.Right}, page.Column{Title: j.T("packpaper.paid"), Width: 14, Align: page.Centre})
	}
	for _, p := range players {
		cells := []string{"", p.ListName(), p.Nickname, p.Club, p.City, numberOf(p), ""}
		if hasNotes {
			cells[cityColumn] = p.Account.Note
		}
		if p.ID != 0 {
			cells[len(cells)-1] = j.Say(p.Account.Due(usual))
		}
		table.Rows = append(table.Rows, page.Row{Cells: cells, Draw: func(c *page.Canvas, cells []page.Rect) {
			if tickedIf(c, cells[0], p.CheckedIn); hasFees {
				tickedIf(c, cells[len(cells)-1], p.Account.Paid)
			}
		}})
	}
	return table
}

func tickedIf(c *page.Canvas, cell page.Rect, ticked bool) {
	box := cell.Centred(page.TickSize, page.TickSize)
	if c.Rect(box, page.Pen{Width: page.Medium}); ticked {
		c.Tick(box)
	}
}
