package mainround

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/model/playerforce"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/forces"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// scoresForm takes a knock-out bout's result under a pack: both players' scores, from which the rules find the winner.
type scoresForm struct {
	*screen
	bout knockout.Bout
	// fields has one for each column of the pack. What the first player conceded is what the second made.
	fields               []*widgets.NumberEntry
	overrule             *widgets.Check
	winner               *widgets.Choice
	reason               *widgets.Entry
	verdict              *widgets.Notice
	winnerRow, reasonRow fyne.CanvasObject
	dialog               *ui.Dialog
}

func (s *screen) askScores(bout knockout.Bout, recorded func(knockout.BoutID)) {
	names, pack, result := bout.Names(), s.Event().Settings.Pack(), bout.Result
	f := &scoresForm{screen: s, bout: bout, reason: widgets.NewEntry("").WithText(result.Reason), verdict: widgets.NewBanner("", widgets.Good)}
	f.winner = question(names[:], func(int) { f.update() })
	f.overrule = widgets.NewCheck(s.T("mainround.result.overrule"), func(bool) { f.update() })
	f.overrule.SetChecked(result.Reason != "" || bout.HasResult && result.Report.Scores == nil)
	if result.Winner != knockout.Nobody {
		f.winner.SetIndex(result.Winner.Index())
	}
	var sides [2][]widgets.Field
	for _, column := range pack.Columns() {
		field := widgets.NewNumberEntry(0, column.Score.Max)
		if result.Report.Scores != nil {
			field.SetValue(result.Report.Scores.Get(column))
		}
		field.OnChanged = func(string) { f.update() }
		f.fields = append(f.fields, field)
		sides[column.Index%2] = append(sides[column.Index%2], widgets.Field{Label: s.Translate(pack.Made()[column.Index/2]), Control: f.withTicks(field, column)})
	}
	ending := widgets.Form(widgets.Field{Label: s.T("mainpaper.winner"), Control: f.winner}, widgets.Field{Label: s.T("mainround.reason"), Control: f.reason})
	f.winnerRow, f.reasonRow = ending.Objects[0], ending.Objects[1]
	f.update()
	f.dialog = s.Dialogs.Show(&ui.Dialog{
		Title: s.T("mainround.result.title", "Bout", bout.ID, "Table", bout.Table), Width: 680, OK: s.T("mainround.save"),
		Body: widgets.SpacedColumn(10,
			widgets.Beside(widgets.Grow(widgets.Card(names[0], widgets.Form(sides[0]...))), widgets.Grow(widgets.Card(names[1], widgets.Form(sides[1]...)))),
			f.overrule, ending, f.verdict),
		OnOK: f.advance, Then: func() { recorded(bout.ID) },
	})
}

// withTicks puts a button beside a score that is the enemy's BV, which adds it up from ticks.
func (f *scoresForm) withTicks(field *widgets.NumberEntry, column rules.Column) fyne.CanvasObject {
	if column.Score.From != rules.EnemyBV || !playerforce.SlipsListUnits(f.Event()) {
		return field
	}
	victim := tournament.Appearance{Game: tournament.Game{Round: f.bout.ID.Round}, Player: f.bout.Players()[1-column.Index%2]}
	return widgets.SpacedColumn(2, widgets.Row(field, widgets.NewButton(widgets.Asking(f.T("casualties.button")), func() {
		forces.AskCasualties(f.Context, victim, column.Score, func(bv int) {
			field.SetValue(bv)
			f.Focus.Set(field)
		})
	})), field.ErrorLabel())
}

// scores is nil unless every field holds a possible figure. Otherwise open is the first that does not, player by player.
func (f *scoresForm) scores() (tally *rules.Tally, open *widgets.NumberEntry) {
	figures := make([]int, len(f.fields))
	for side := range 2 {
		for i := side; i < len(f.fields); i += 2 {
			var err error
			if figures[i], err = f.fields[i].Value(); err != nil {
				return nil, f.fields[i]
			}
		}
	}
	return new(rules.NewTally(figures...)), nil
}

// result has a winner only where the desk names one: after a draw that is the desk's to decide, or against the rules.
func (f *scoresForm) result() (result knockout.Result, deskDecides bool) {
	result.Bout = f.bout.ID
	result.Report.Scores, _ = f.scores()
	deskDecides = f.overrule.Checked || f.bout.Judge(result).Need == knockout.NeedChoice
	if deskDecides && f.winner.Index >= 0 {
		result.Winner = knockout.Sides()[f.winner.Index]
	}
	if f.overrule.Checked {
		result.Reason = f.reason.Text
	}
	return result, deskDecides
}

func (f *scoresForm) update() {
	result, deskDecides := f.result()
	widgets.SetVisible(deskDecides, f.winnerRow)
	widgets.SetVisible(f.overrule.Checked, f.reasonRow)
	switch verdict := f.bout.Judge(result); {
	case verdict.Decided():
		f.verdict.Set(f.Translate(verdict.Explain(f.bout.Names())), widgets.Good)
	case result.Report.Scores != nil:
		f.verdict.Set(f.Translate(verdict.Explain(f.bout.Names())), widgets.Accent)
	default:
		f.verdict.Set(f.T("mainround.scores.enter"), widgets.Accent)
	}
}

// advance leads to the next thing that is missing, or saves.
func (f *scoresForm) advance() error {
	result, deskDecides := f.result()
	_, open := f.scores()
	typed := slices.ContainsFunc(f.fields, func(field *widgets.NumberEntry) bool { return field.Text != "" })
	switch {
	case open != nil && open.Text != "":
		_, err := open.Value()
		return err
	case open != nil && (typed || !f.overrule.Checked):
		f.Focus.Set(open)
	case deskDecides && f.winner.Index < 0:
		f.Focus.Set(f.winner)
	default:
		return wrapReasonError(f.reason, f.confirmChange(f.Desk.RecordKnockOut(result), f.dialog.Finish))
	}
	return ui.ErrStayOpen
}
