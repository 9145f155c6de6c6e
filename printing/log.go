package printing

import (
	"strconv"
	"time"

	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/printing/page"
)

// logPages prints the log, or its entries about some players and bouts, for settling a dispute.
func logPages(j *Job) ([]page.Page, error) {
	filter := journal.Filter{Bouts: j.Bouts}
	for _, p := range j.Event.Players {
		if len(j.Players) > 0 && p.Number != 0 && j.Players.HasPlayer(p.Number) {
			filter.Players = append(filter.Players, p.ID)
		}
	}
	if len(j.Players) > 0 && len(filter.Players) == 0 {
		return nil, message.New("logpaper.no-such-player", "Numbers", j.Players)
	}
	entries := j.Log.Select(filter)
	head := j.head(j.T("document.log.title"))
	head.Owner, head.Note = j.logScope(filter, len(entries)), j.asOf()
	if len(entries) == 0 {
		return j.flow(head, page.Paragraph{Text: j.T("logpaper.no-entries")}), nil
	}
	return j.flow(head, j.logTable(entries)), nil
}

func (j *Job) logScope(filter journal.Filter, shown int) string {
	var players, bouts string
	if len(filter.Players) == 1 {
		players = j.Event.Label(filter.Players[0])
	} else if len(filter.Players) > 1 {
		players = j.T("logpaper.players", "Numbers", j.Players)
	}
	if len(j.Bouts) > 0 {
		bouts = j.T("logpaper.bouts", "Numbers", j.Bouts)
	}
	return page.Dotted(j.T("log.shown", "Shown", shown, "Count", len(j.Log)), bouts, players)
}

func (j *Job) logTable(entries []journal.Entry) page.Table {
	table := page.Table{Size: 8.5, Columns: []page.Column{
		{Title: j.T("log.column.number"), Width: 12, Align: page.Right},
		{Title: j.T("log.column.time"), Width: 16, Align: page.Centre},
		{Title: j.T("log.column.what"), Share: 3, Wrap: true},
		{Title: j.T("log.column.reason"), Wrap: true},
	}}
	takenBack, day := j.Log.TakenBack(), ""
	for _, e := range entries {
		if date := j.Date(e.Time); date != day {
			day, table.Rows = date, append(table.Rows, page.Row{Cells: []string{date}, Section: true})
		}
		table.Add(strconv.Itoa(e.Number), e.Time.Format(time.TimeOnly), j.Say(e.Describe(takenBack)), e.Reason)
	}
	return table
}
