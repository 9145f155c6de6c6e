package standings

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// places is the table of the standings.
type places struct {
	ctx     *ui.Context
	tree    fyne.CanvasObject
	search  *widgets.Entry
	table   *widgets.Table[tournament.Row]
	legend  *widgets.Label
	nobody  *widgets.Label
	event   *tournament.Event
	lastIn  roster.ID
	pending bool
	narrow  bool
}

func newPlaces(ctx *ui.Context) *places {
	p := &places{ctx: ctx, legend: widgets.NewHint("").Aligned(fyne.TextAlignTrailing)}
	p.table = widgets.NewTable(p.columns()...)
	p.table.ID = func(r tournament.Row) any { return r.Player.ID }
	p.table.Style = p.style
	p.table.OnActivate = func(r tournament.Row) {
		p.search.SelectAll() // for the next player who asks
		showBouts(ctx, r)
	}
	p.table.OnTap = func(r tournament.Row, _ int) { showBouts(ctx, r) }
	p.search = widgets.NewSearch(ctx.T("standings.search"), p.table, p.jump)
	p.nobody = widgets.NewLabel(ctx.T("standings.nobody")).Toned(widgets.Warn)
	p.nobody.Hide()
	p.tree = widgets.Column(widgets.Row(widgets.Width(300, p.search), p.nobody, widgets.Grow(p.legend)), widgets.Grow(p.table))
	return p
}

// adapt keeps the reasons whole in a narrow window: they get a second line,
// and the room of the two columns that matter least.
func (p *places) adapt(narrow bool) {
	p.narrow = narrow
	p.fitRows()
	p.table.SetColumns(p.columns()...)
}

// fitRows also gives a second line to a pack's reasons if any of them is long, or many figures leave them little room.
func (p *places) fitRows() {
	const oneLine, perFigure = 115, 12
	settings := p.ctx.Event().Settings
	room := oneLine - perFigure*len(settings.StandingsFigures())
	isLong := func(r tournament.Row) bool { return len(p.ctx.Translate(r.Reason)) > room }
	if p.table.Lines = 1; p.narrow || !settings.IsChampionship() && slices.ContainsFunc(p.table.Rows(), isLong) {
		p.table.Lines = 2
	}
}

func (p *places) columns() []widgets.Col[tournament.Row] {
	type columns = []widgets.Col[tournament.Row]
	figure := func(title string, text func(tournament.Row) string) widgets.Col[tournament.Row] {
		return widgets.Col[tournament.Row]{Title: title, Align: fyne.TextAlignCenter, Text: text}
	}
	who := columns{
		figure(p.ctx.T("standings.column.place"), func(r tournament.Row) string { return strconv.Itoa(r.Place) }),
		{Title: p.ctx.T("standings.column.player"), Width: 170, Grow: 4, Text: func(r tournament.Row) string { return r.Player.Label() }},
	}
	why := columns{figure(p.ctx.T("standings.column.points"), func(r tournament.Row) string { return strconv.Itoa(r.Points) })}
	settings := p.ctx.Event().Settings
	for _, f := range settings.StandingsFigures() {
		column := figure(p.ctx.Translate(f.Title), func(r tournament.Row) string { return p.ctx.Translate(f.Of(&r.Record)) })
		if !settings.IsChampionship() {
			column.Title, column.Width = p.ctx.Translate(f.Short), widgets.NewLabel("").Strong().TextWidth(f.Widest)+16
		}
		why = append(why, column)
	}
	reason := func(r tournament.Row) string { return p.ctx.Translate(r.Reason) }
	why = append(why, widgets.Col[tournament.Row]{Title: p.ctx.T("standings.column.reason"), Grow: 9, Text: reason})
	if p.narrow {
		return slices.Concat(who, why)
	}
	if settings.HasKnockOut() {
		why = append(why, figure(p.ctx.T("standings.column.seed"), p.seed))
	}
	return slices.Concat(who, columns{figure(p.ctx.T("standings.column.bouts"), bouts)}, why)
}

// unconfirmedMark follows the count of bouts if one of them rests on a single sheet.
const unconfirmedMark = "*"

func bouts(r tournament.Row) string {
	if r.Unconfirmed > 0 {
		return strconv.Itoa(r.Bouts) + unconfirmedMark
	}
	return strconv.Itoa(r.Bouts)
}

func (p *places) seed(r tournament.Row) string {
	return widgets.NumberOr(slices.Index(p.event.Seeds, r.Player.ID)+1, "")
}

func (p *places) style(r tournament.Row) widgets.RowStyle {
	style := widgets.RowStyle{Bold: r.Qualifies && !p.pending, RuleBelow: r.Player.ID == p.lastIn}
	if r.SwordFight {
		style.Tint = widgets.Warn
	}
	if r.Player.HasLeft() {
		style.Tone = widgets.Muted
	}
	return style
}

func (p *places) show(e *tournament.Event, s tournament.Standings, seedsOutdated bool) {
	p.event, p.lastIn, p.pending = e, 0, s.Provisional()
	if s.Cut > 0 {
		p.lastIn = s.Rows[s.Cut-1].Player.ID
	}
	legend := p.ctx.T("standings.legend.cut", "Count", s.Cut)
	if !e.Settings.HasKnockOut() {
		legend = p.ctx.T("standings.legend.click")
	} else if seedsOutdated {
		legend = p.ctx.T("standings.legend.kept")
	}
	if !p.narrow && slices.ContainsFunc(s.Rows, func(r tournament.Row) bool { return r.Unconfirmed > 0 }) {
		legend += "  " + p.ctx.T("standings.legend.unconfirmed", "Mark", unconfirmedMark)
	}
	p.legend.SetText(legend)
	p.table.SetRows(s.Rows)
	p.fitRows()
	p.table.Refresh()
}

// jump selects a player and keeps the other rows, as each reason refers to the row above.
func (p *places) jump(typed string) {
	players := xslices.Map(p.table.Rows(), func(r tournament.Row) roster.Player { return r.Player })
	found := roster.Search(players, typed)
	widgets.SetVisible(len(found) == 0, p.nobody)
	if len(found) > 0 {
		p.find(found[0].ID)
	}
}

func (p *places) find(id roster.ID) {
	p.table.SelectWhere(func(r tournament.Row) bool { return r.Player.ID == id })
}
