package standings

import (
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/swordfight"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/views/correction"
	"boutdesk/views/printout"
	"boutdesk/views/referee"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// fightState is also the end of its translation's key.
type fightState string

const (
	owed    fightState = "owed"
	counted fightState = "counted"
	lapsed  fightState = "lapsed"
)

type fightRow struct {
	tournament.SwordFight
	state fightState
	// order is the turn of a fight that is owed, from 1.
	order int
}

// fights lists the sword fights: those owed in their order, and then those held.
type fights struct {
	ctx       *ui.Context
	tree      fyne.CanvasObject
	table     *widgets.Table[fightRow]
	standings tournament.Standings
}

func newFights(ctx *ui.Context) *fights {
	f := &fights{ctx: ctx}
	f.table = widgets.NewTable(f.columns()...)
	f.table.OnActivate = f.open
	f.table.OnDelete = func(row fightRow) { ctx.Dialogs.Check(f.forget(row)) }
	f.table.Style = func(row fightRow) widgets.RowStyle {
		return map[fightState]widgets.RowStyle{owed: {Bold: true}, lapsed: {Tone: widgets.Muted}}[row.state]
	}
	f.tree = widgets.Column(widgets.Grow(f.table), widgets.NewHint(ctx.T("standings.fights.hint")))
	return f
}

func (f *fights) columns() []widgets.Col[fightRow] {
	ctx := f.ctx
	return []widgets.Col[fightRow]{
		{Title: ctx.T("standings.column.order"), Align: fyne.TextAlignCenter, Text: func(row fightRow) string {
			if row.state != owed {
				return ""
			}
			return strconv.Itoa(row.order)
		}},
		{Title: ctx.T("referee.title"), Grow: 8, Text: func(row fightRow) string { return ctx.Translate(ctx.Event().DescribeSwordFight(row.SwordFight)) }},
		{Title: ctx.T("standings.column.tie"), Width: 130, Grow: 2, Text: f.tie},
		{Title: ctx.T("standings.column.state"), Width: 115, Text: func(row fightRow) string { return ctx.T("standings.fight." + string(row.state)) }},
		{Title: ctx.T("standings.column.rolls"), Align: fyne.TextAlignCenter, Text: func(row fightRow) string { return widgets.NumberOr(len(row.Rolls), "") }},
	}
}

// tie says what a fight is about: "for places 8 to 10".
func (f *fights) tie(row fightRow) string {
	first, last := f.standings.Span(row.Tie)
	switch {
	case row.state == lapsed:
		return ""
	case row.Pass > 1:
		return f.ctx.T("standings.fight.again", "First", first, "Last", last, "Pass", row.Pass)
	}
	return f.ctx.T("standings.fight.places", "First", first, "Last", last)
}

func (f *fights) show(s tournament.Standings) {
	f.standings = s
	var rows []fightRow
	add := func(state fightState, list []tournament.SwordFight) {
		for i, fight := range list {
			rows = append(rows, fightRow{fight, state, i + 1})
		}
	}
	add(owed, s.Owed)
	add(counted, s.Counted)
	add(lapsed, s.Lapsed)
	f.table.Empty = f.noneOwed()
	f.table.SetRows(rows)
}

func (f *fights) noneOwed() string {
	if f.standings.Complete {
		return f.ctx.T("standings.fights.none")
	}
	return f.ctx.T("standings.fights.not-yet")
}

func (f *fights) title() string {
	if n := len(f.standings.Owed); n > 0 {
		return f.ctx.T("standings.tab.fights-owed", "Owed", n)
	}
	return f.ctx.T("standings.tab.fights")
}

func (f *fights) printSlips() { printout.Ask(f.ctx, "sword-fight-slips", printing.Selection{}) }

func (f *fights) refereeNext() {
	if len(f.standings.Owed) == 0 {
		f.ctx.Toasts.Warn(f.noneOwed())
		return
	}
	f.open(f.table.Rows()[0])
}

func (f *fights) open(row fightRow) {
	e := f.ctx.Event()
	duel := referee.Duel{Names: [2]string{e.Label(row.A), e.Label(row.B)}}
	if row.state != owed {
		f.showTranscript(row, duel)
		return
	}
	duel.Title = f.ctx.T("standings.fight.title", "Tie", f.tie(row))
	referee.Show(f.ctx, duel, func(winner swordfight.Side, rolls []swordfight.Roll, edge []swordfight.Side) error {
		fight := row.SwordFight
		fight.Winner, fight.Rolls, fight.Edge = [2]roster.ID{fight.A, fight.B}[winner], rolls, edge
		err := f.ctx.Desk.RecordSwordFight(fight)
		if err == nil {
			f.ctx.Toasts.Success(f.ctx.Translate(e.DescribeSwordFight(fight)))
		}
		return err
	})
}

func (f *fights) showTranscript(row fightRow, duel referee.Duel) {
	body := widgets.Column(referee.Transcript(f.ctx, duel, row.Rolls, row.Edge))
	if row.state == lapsed {
		body.Add(widgets.NewBanner(f.ctx.T("standings.fight.lapsed-why"), widgets.Warn))
	}
	dialog := &ui.Dialog{Title: f.ctx.Translate(f.ctx.Event().DescribeSwordFight(row.SwordFight)), Body: body, Width: 700}
	dialog.Extra = []fyne.CanvasObject{widgets.NewButton(f.ctx.T("standings.fight.forget"), func() {
		dialog.Close()
		f.ctx.Dialogs.Check(f.forget(row))
	})}
	f.ctx.Dialogs.Show(dialog)
}

// forget takes a fight's result back, so that it can be entered again.
func (f *fights) forget(row fightRow) error {
	if row.state == owed {
		return nil
	}
	return correction.Apply(f.ctx, correction.Change{
		Try:  func(e *tournament.Event) error { e.ForgetSwordFight(row.SwordFight); return nil },
		Save: func() error { return f.ctx.Desk.ForgetSwordFight(row.SwordFight) },
	})
}
