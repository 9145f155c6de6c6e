package bouts

import (
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// leaders shows the standings beside the form, so that they are seen to follow each entry.
type leaders struct {
	ctx    *ui.Context
	object fyne.CanvasObject
	state  *widgets.Label
	table  *widgets.Table[tournament.Row]
	// lastIn is the last player above the cut line.
	lastIn tournament.Row
}

func newLeaders(c *ui.Context) *leaders {
	type row = tournament.Row
	l := &leaders{ctx: c, state: widgets.NewLine("").Toned(widgets.Muted).Aligned(fyne.TextAlignTrailing)}
	columns := []widgets.Col[row]{
		{Title: c.T("bouts.place"), Align: fyne.TextAlignTrailing, Text: func(r row) string { return strconv.Itoa(r.Place) }},
		{Title: c.T("bouts.player"), Grow: 1, Width: 90, Text: func(r row) string { return r.Player.Label() }},
		{Title: c.T("bouts.points.short"), Align: fyne.TextAlignTrailing, Text: func(r row) string { return strconv.Itoa(r.Points) }},
	}
	made := c.Event().Settings.Pack().Made()[0]
	pair := func(r row) string { return c.Translate(r.Tally.Pair(made)) }
	width := max(46, float32(10+18*len(strconv.Itoa(made.Score.Max*c.Event().Settings.Bouts))))
	columns = append(columns, widgets.Col[row]{Title: c.Translate(made.Initials()), Width: width, Align: fyne.TextAlignTrailing, Text: pair})
	l.table = widgets.NewTable(columns...)
	l.table.Style = func(r row) widgets.RowStyle { return widgets.RowStyle{RuleBelow: r.Player.ID == l.lastIn.Player.ID} }
	l.table.OnActivate = func(r row) { c.Nav.GoToTarget(ui.StandingsScreen, ui.Target{Player: r.Player.ID}) }
	title := widgets.Row(widgets.NewHeading(c.Title(ui.StandingsScreen)), widgets.Grow(l.state))
	l.object = widgets.SpacedColumn(10, widgets.AtLeast(0, widgets.ControlHeight, title), widgets.Grow(l.table))
	return l
}

func (l *leaders) refresh() {
	standings := l.ctx.Event().Standings()
	if l.lastIn = (tournament.Row{}); standings.Cut > 0 && standings.Cut < len(standings.Rows) {
		l.lastIn = standings.Rows[standings.Cut-1]
	}
	l.table.SetRows(standings.Rows)
	switch {
	case len(standings.Owed) > 0:
		l.state.Set(l.ctx.T("bouts.fights-owed", "Count", len(standings.Owed)), widgets.Warn)
	case standings.Provisional():
		l.state.Set(l.ctx.T("bouts.provisional"), widgets.Muted)
	default:
		l.state.SetText("")
	}
}
