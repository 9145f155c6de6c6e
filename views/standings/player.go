package standings

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// showBouts answers "why am I ninth?" with everything that went into a player's row.
func showBouts(ctx *ui.Context, row tournament.Row) {
	e, id := ctx.Event(), row.Player.ID
	results := tournament.ResultsOf(e.Results(), id)
	table := widgets.NewTable(boutColumns(ctx, e, row)...)
	table.LeastRows = min(max(1, len(results)), 10)
	table.SetRows(results)

	body := widgets.Column(widgets.NewParagraph(ctx.T("standings.player.place", "Place", row.Place, "Reason", row.Reason)), table)
	if notes := append(working(ctx, e, row), notesOn(ctx, e, id, results)...); len(notes) > 0 {
		body.Add(widgets.Bullets(notes))
	}
	dialog := &ui.Dialog{Title: row.Player.Label(), Body: body, Width: 720}
	dialog.Extra = []fyne.CanvasObject{widgets.NewButton(ctx.T("standings.player.correct"), func() {
		dialog.Close()
		ctx.Nav.GoToTarget(ui.BoutsScreen, ui.Target{Player: id})
	})}
	ctx.Dialogs.Show(dialog)
}

func boutColumns(ctx ui.Translator, e *tournament.Event, row tournament.Row) []widgets.Col[tournament.Result] {
	id, pack := row.Player.ID, e.Settings.Pack()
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
		{Title: ctx.T("standings.column.opponent"), Grow: 1, Width: 150, Text: func(r tournament.Result) string { return cmp.Or(e.Label(r.Opponent(id)), "–") }},
		counted(ctx.T("standings.column.points"), func(s rules.Result) int { return s.Points }),
	}
	for _, score := range pack.Columns() {
		title := score.Message()
		if !score.Score.Label.IsZero() {
			title = score.Short()
		}
		column := counted(ctx.Translate(title), func(s rules.Result) int { return s.Tally.Get(score) })
		column.Width = float32(14 + 9*len(strconv.Itoa(score.Score.Max)))
		columns = append(columns, column)
	}
	if pack.RanksBy(rules.BySchedule) {
		columns = append(columns, widgets.Col[tournament.Result]{Title: ctx.T("standings.column.average"), Width: 150, Align: fyne.TextAlignCenter, Text: func(r tournament.Result) string {
			m, met := xslices.Find(row.Meetings, func(m rules.Meeting) bool { return m.Bout == r.Bout })
			if !met {
				return "–"
			}
			return ctx.T("standings.average", "Points", m.Opponent.BoutPoints, "Bouts", m.Opponent.Bouts, "Value", m.Opponent.Average())
		}})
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

// working shows how a pack's figures come about that the table of bouts does not add up to by itself.
func working(ctx ui.Translator, e *tournament.Event, row tournament.Row) (notes []string) {
	pack := e.Settings.Pack()
	if pack.RanksBy(rules.BySchedule) && len(row.Meetings) > 0 {
		averages := xslices.Map(row.Meetings, func(m rules.Meeting) string { return ctx.Translate(m.Opponent.Average()) })
		notes = append(notes, ctx.T("standings.working.schedule", "Sum", strings.Join(averages, " + "), "Meetings", len(averages), "Value", row.Schedule()))
	}
	for i, a := range pack.Awards {
		if a.Counts {
			notes = append(notes, ctx.T("standings.working.award", "Award", a, "Mark", row.Marks[i]))
		}
	}
	return notes
}
