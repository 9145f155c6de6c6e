package printing

import (
	"strconv"

	"boutdesk/assets/armoury"
	"boutdesk/model/playerforce"
	"boutdesk/printing/page"
)

// playersUnits says which of the players' units were fielded most, and how they did.
func (r report) playersUnits() []page.Block {
	figure := func(title string) page.Column { return page.Column{Title: title, Width: 22, Align: page.Right} }
	table := page.Table{Size: 9, Columns: []page.Column{
		{Title: r.T("mainpaper.unit")}, figure(r.T("forcepaper.report.lists")), figure(r.T("mainpaper.report.fielded")),
		figure(r.T("mainpaper.report.wins")), figure(r.T("mainpaper.report.draws")), figure(r.T("forcepaper.report.won")),
	}}
	if len(r.Event.Forces.Casualties) > 0 {
		table.Columns = append(table.Columns, figure(r.T("formpaper.destroyed")))
	}
	for _, u := range playerforce.UnitRecords(r.Event, armoury.Table()) {
		share := "–"
		if u.Fielded > 0 {
			share = r.T("forcepaper.report.percent", "Value", (200*u.Wins+u.Fielded)/(2*u.Fielded))
		}
		table.Add(u.Name, strconv.Itoa(u.Lists), strconv.Itoa(u.Fielded), strconv.Itoa(u.Wins), strconv.Itoa(u.Draws), share, strconv.Itoa(u.Destroyed))
	}
	if len(table.Rows) == 0 {
		return nil
	}
	about := r.T("forcepaper.report.about")
	if r.Event.Settings.Own.Force.HasLineUps() {
		about += " " + r.T("forcepaper.report.line-ups")
	}
	return []page.Block{page.Paragraph{Text: about, Style: page.Style{Size: 9}}, table}
}
