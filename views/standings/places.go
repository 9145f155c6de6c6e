package standings

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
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
	p.narrow, p.table.Lines = narrow, 1
	if narrow {
		p.table.Lines = 2
	}
	p.table.SetColumns(p.columns()...)
}

func (p *places) columns() []widgets.Col[tournament.Row] {
	type columns = []widgets.Col[tournament.Row]
	figure := func(title string, text func(tournament.Row) string) widgets.Col[tournament.Row] {
		return widgets.Col[tournament.Row]{Title: title, Align: fyne.TextAlignCenter, Text: text}
	}
	who := columns{
		figure(p.ctx.T("standings.column.place"), func(r tournament.Row) string { return strconv.Itoa(r.Place) }),
		{Title: p.ctx.T("standings.column.player"), Width: 170, Grow: 3, Text: func(r tournament.Row) string { return r.Player.Label() }},
	}
	why := columns{figure(p.ctx.T("standings.column.points"), func(r tournament.Row) string { return strconv.Itoa(r.Points) })}
	for _, score := range p.ctx.Event().Settings.Pack().Columns() {
		why = append(why, figure(p.ctx.Translate(score), func(r tournament.Row) string { return strconv.Itoa(r.Tally.Get(score)) }))
	}
	reason := func(r tournament.Row) string { return p.ctx.Translate(r.Reason) }
	why = append(why, widgets.Col[tournament.Row]{Title: p.ctx.T("standings.column.reason"), Grow: 9, Text: reason})
	if p.narrow {
		return slices.Concat(who, why)
	}
	return slices.Concat(who, columns{figure(p.ctx.T("standings.column.bouts"), bouts)}, why, columns{figure(p.ctx.T("standings.column.seed"), p.seed)})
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
	if seedsOutdated {
		legend = p.ctx.T("standings.legend.kept")
	}
	if !p.narrow && slices.ContainsFunc(s.Rows, func(r tournament.Row) bool { return r.Unconfirmed > 0 }) {
		legend += "  " + p.ctx.T("standings.legend.unconfirmed", "Mark", unconfirmedMark)
	}
	p.legend.SetText(legend)
	p.table.SetRows(s.Rows)
}

// jump goes to a player rather than hiding the others, since a reason speaks of the row above.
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

// showBouts answers "why am I ninth?" with everything that went into a player's row.
func showBouts(ctx *ui.Context, row tournament.Row) {
	e, id := ctx.Event(), row.Player.ID
	results := tournament.ResultsOf(e.Results(), id)
	table := widgets.NewTable(boutColumns(ctx, e, id)...)
	table.LeastRows = max(1, len(results))
	table.SetRows(results)

	body := widgets.Column(widgets.NewParagraph(ctx.T("standings.player.place", "Place", row.Place, "Reason", row.Reason)), table)
	if notes := notesOn(ctx, e, id, results); len(notes) > 0 {
		body.Add(widgets.Bullets(notes))
	}
	dialog := &ui.Dialog{Title: row.Player.Label(), Body: body, Width: 720}
	dialog.Extra = []fyne.CanvasObject{widgets.NewButton(ctx.T("standings.player.correct"), func() {
		dialog.Close()
		ctx.Nav.GoToTarget(ui.BoutsScreen, ui.Target{Player: id})
	})}
	ctx.Dialogs.Show(dialog)
}

func boutColumns(ctx ui.Translator, e *tournament.Event, id roster.ID) []widgets.Col[tournament.Result] {
	counted := func(title string, part func(rules.Result) int) widgets.Col[tournament.Result] {
		return widgets.Col[tournament.Result]{Title: title, Align: fyne.TextAlignCenter, Text: func(r tournament.Result) string {
			if !r.Counts {
				return "–"
			}
			return strconv.Itoa(part(r.ScoreOf(id)))
		}}
	}
	columns := []widgets.Col[tournament.Result]{
		{Title: ctx.T("standings.column.bout"), Align: fyne.TextAlignCenter, Text: func(r tournament.Result) string { return strconv.Itoa(r.Bout) }},
		{Title: ctx.T("standings.column.opponent"), Grow: 1, Text: func(r tournament.Result) string { return cmp.Or(e.Label(r.Opponent(id)), "–") }},
		counted(ctx.T("standings.column.points"), func(s rules.Result) int { return s.Points }),
	}
	for _, score := range e.Settings.Pack().Columns() {
		columns = append(columns, counted(ctx.Translate(score), func(s rules.Result) int { return s.Tally.Get(score) }))
	}
	state := func(r tournament.Result) string { return ctx.Translate(r.State) }
	return append(columns, widgets.Col[tournament.Result]{Title: ctx.T("standings.column.state"), Width: 120, Text: state, Tone: stateTone})
}

func stateTone(r tournament.Result) widgets.Tone {
	if r.State == tournament.Unconfirmed || !r.State.Settled() {
		return widgets.Warn
	}
	return widgets.Muted
}

// notesOn lists the disputes, rulings and sword fights that concern a player.
func notesOn(ctx ui.Translator, e *tournament.Event, id roster.ID, results []tournament.Result) (notes []string) {
	for _, r := range tournament.InState(results, tournament.Disputed, tournament.Unreadable) {
		notes = append(notes, ctx.Translate(e.DescribeDispute(r)))
	}
	for _, ruling := range e.RulingsOn(id) {
		notes = append(notes, ctx.T("standings.player.ruling", "Ruling", e.DescribeRuling(ruling), "Reason", ruling.Reason))
	}
	for _, f := range e.Standings().FightsOf(id) {
		notes = append(notes, ctx.T("standings.player.fight", "Fight", e.DescribeSwordFight(f)))
	}
	return notes
}
