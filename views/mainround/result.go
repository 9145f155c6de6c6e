package mainround

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/model/swordfight"
	"boutdesk/model/xslices"
	"boutdesk/views/referee"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// The ways in which a bout can have ended, in the order offered.
const (
	foughtOut = iota
	surrenderOfA
	surrenderOfB
	winnerOnly
)

// resultForm takes a bout's result. Enter leads from each question that the verdict needs to the next, and then saves.
type resultForm struct {
	*screen
	bout   knockout.Bout
	dialog *ui.Dialog

	ending                        *widgets.Select
	sides                         [2]*sideForm
	sameTurn, fightWinner, winner *widgets.Choice
	referee, later                *widgets.Button
	overrule                      *widgets.Check
	reason                        *widgets.Entry
	verdict                       *widgets.Notice
	fight                         knockout.SwordFight
	// asked holds the questions that have been put. They stay out of the way until the ticks are made.
	asked map[knockout.Need]bool

	endingRow, forces, sameTurnRow, fightRow, winnerRow, reasonRow fyne.CanvasObject
}

func (s *screen) showResult(bout knockout.Bout, recorded func(knockout.BoutID)) {
	if bout.GoesByScores() {
		s.askScores(bout, recorded)
		return
	}
	f := &resultForm{screen: s, bout: bout, asked: map[knockout.Need]bool{}}
	f.dialog = &ui.Dialog{
		Title: s.T("mainround.result.title", "Bout", bout.ID, "Table", bout.Table), Body: f.build(), Width: 560,
		OnOK: f.advance, Then: func() { recorded(bout.ID) }, OnKey: f.key, Extra: []fyne.CanvasObject{f.later}, Focus: f.winner,
	}
	f.load(bout.Result)
	if f.ending.Index != winnerOnly {
		f.dialog.Focus = f.sides[0].units[0].down
	}
	if bout.HasForces() {
		f.dialog.Width = 860
	}
	f.update()
	s.Dialogs.Show(f.dialog)
	f.update()
}

func (f *resultForm) load(result knockout.Result) {
	report := result.Report
	switch {
	case !f.bout.HasForces() || f.bout.HasResult && report.IsZero():
		f.ending.SetIndex(winnerOnly)
	case report.Surrendered != knockout.Nobody:
		f.ending.SetIndex(surrenderOfA + report.Surrendered.Index())
	}
	for _, side := range f.sides {
		side.load(report)
	}
	if report.SameTurn != nil {
		f.sameTurn.SetIndex(slices.Index([]bool{true, false}, *report.SameTurn))
	}
	if result.Winner != knockout.Nobody {
		f.winner.SetIndex(result.Winner.Index())
	}
	f.fight = report.Fight
	f.overrule.SetChecked(result.Reason != "")
	f.reason.SetText(result.Reason)
	for _, need := range f.bout.Contest(report).Questions() {
		f.asked[need] = true
	}
}

func (f *resultForm) report() knockout.Report {
	if f.ending.Index == winnerOnly {
		return knockout.Report{}
	}
	report := knockout.Report{Fight: f.fight}
	for i, side := range f.sides {
		report.Fates[i], report.PilotHits[i] = xslices.Map(side.units, (*unitLine).fate), side.pilotHits()
	}
	if f.ending.Index != foughtOut {
		report.Surrendered = knockout.Sides()[f.ending.Index-surrenderOfA]
	}
	if f.sameTurn.Index >= 0 {
		report.SameTurn = new(f.sameTurn.Index == 0)
	}
	return report
}

// byTheRules is the verdict that the rules give, whatever the desk says.
func (f *resultForm) byTheRules() knockout.Verdict { return f.bout.Contest(f.report()).Judge() }

func (f *resultForm) overruling() bool { return f.overrule.Checked && f.ending.Index != winnerOnly }

func (f *resultForm) deskDecides() bool { return f.overrule.Checked || f.ending.Index == winnerOnly }

func (f *resultForm) result() knockout.Result {
	result := knockout.Result{Bout: f.bout.ID, Report: f.report()}
	if f.deskDecides() && f.winner.Index >= 0 {
		result.Winner = knockout.Sides()[f.winner.Index]
	}
	if f.overruling() {
		result.Reason = f.reason.Text
	}
	return result
}

// update shows the questions that the verdict still depends on, and the verdict so far.
func (f *resultForm) update() {
	if f.dialog == nil {
		return
	}
	questions, verdict := f.bout.Contest(f.report()).Questions(), f.byTheRules()
	shown := func(need knockout.Need) bool { return f.asked[need] && slices.Contains(questions, need) }
	for _, side := range f.sides {
		side.update(shown(knockout.NeedPointsLost), shown(knockout.NeedPilotHits))
	}
	widgets.SetVisible(f.ending.Index != winnerOnly, f.forces, f.overrule)
	widgets.SetVisible(f.bout.HasForces(), f.endingRow)
	widgets.SetVisible(shown(knockout.NeedSameTurn), f.sameTurnRow)
	widgets.SetVisible(shown(knockout.NeedSwordFight), f.fightRow)
	widgets.SetVisible(f.deskDecides(), f.winnerRow)
	widgets.SetVisible(f.overruling(), f.reasonRow)
	widgets.SetVisible(!verdict.Decided() && f.asked[verdict.Need] && !f.deskDecides(), f.later)
	if f.fightWinner.SetIndex(-1); verdict.BySwordFight() && verdict.Decided() {
		f.fightWinner.SetIndex(verdict.Winner.Index())
	}
	f.explain(verdict)
	if button := f.dialog.OKButton; button != nil {
		if button.SetText(f.T("mainround.next")); verdict.Decided() || f.deskDecides() {
			button.SetText(f.T("mainround.save"))
		}
	}
}

func (f *resultForm) explain(verdict knockout.Verdict) {
	sentence := verdict.Explain(f.bout.Names())
	note, unequal := f.bout.Contest(f.report()).UnequalSurvivors(f.bout.Names())
	switch {
	case f.ending.Index == winnerOnly && f.winner.Index < 0:
		f.verdict.Set(f.T("mainround.result.choose"), widgets.Accent)
	case f.ending.Index == winnerOnly:
		f.verdict.Set(f.Translate(f.bout.Judge(f.result()).Explain(f.bout.Names())), widgets.Good)
	case f.overruling() && !verdict.Decided():
		f.verdict.Set(f.T("mainround.result.still-open"), widgets.Warn)
	case f.overruling():
		f.verdict.Set(f.T("mainround.result.by-the-rules", "Verdict", sentence), widgets.Warn)
	case verdict.Warn:
		f.verdict.Set(f.T("mainround.result.warning", "Verdict", sentence), widgets.Warn)
	case !verdict.Decided() && verdict.Kills == [2]int{} && !f.asked[verdict.Need]:
		f.verdict.Set(f.T("mainround.result.tick"), widgets.Accent)
	case unequal:
		f.verdict.Set(f.Translate(sentence)+" "+f.Translate(note), widgets.Warn)
	case verdict.Decided():
		f.verdict.Set(f.Translate(sentence), widgets.Good)
	default:
		f.verdict.Set(f.Translate(sentence), widgets.Accent)
	}
}

// advance puts the next question, or saves once none is left.
func (f *resultForm) advance() error {
	if err := cmp.Or(f.sides[0].checkPoints(), f.sides[1].checkPoints()); err != nil {
		return err
	}
	verdict := f.byTheRules()
	_, unequal := f.bout.Contest(f.report()).UnequalSurvivors(f.bout.Names())
	switch {
	case f.deskDecides() && f.winner.Index < 0:
		f.Focus.Set(f.winner)
	case f.overruling() && f.reason.Text == "" && f.Window.Canvas().Focused() != f.reason:
		f.Focus.Set(f.reason)
	case f.deskDecides():
		return f.save()
	case verdict.Warn:
		f.confirmAndSave(f.T("mainround.result.warning-title"))
	case unequal && verdict.Decided():
		f.confirmAndSave(f.T("mainround.result.unequal-title"))
	case verdict.Decided():
		return f.save()
	default:
		f.asked[verdict.Need] = true
		f.update()
		f.Focus.Set(f.controlFor(verdict.Need))
	}
	return ui.ErrStayOpen
}

func (f *resultForm) confirmAndSave(title string) {
	f.Dialogs.Confirm(title, []string{f.verdict.Text()}, f.T("mainround.save"), func() error {
		f.dialog.Try(f.save)
		return nil
	})
}

func (f *resultForm) controlFor(need knockout.Need) fyne.Focusable {
	switch need {
	case knockout.NeedSameTurn:
		return f.sameTurn
	case knockout.NeedSwordFight:
		return f.referee
	}
	return cmp.Or(f.sides[0].unanswered(need), f.sides[1].unanswered(need))
}

func (f *resultForm) save() error {
	return wrapReasonError(f.reason, f.confirmChange(f.Desk.RecordKnockOut(f.result()), f.dialog.Finish))
}

// callReferee saves as soon as the fight is over, so that its transcript cannot be lost.
func (f *resultForm) callReferee() {
	hits := f.byTheRules().Figures
	duel := referee.Duel{Title: f.T("mainround.result.fight-title", "Bout", f.bout.ID), Names: f.bout.Names(), Hits: hits}
	referee.Show(f.Context, duel, func(winner swordfight.Side, rolls [][2]int, edge []swordfight.Side) error {
		f.fight = knockout.SwordFight{StartingHits: hits, Winner: knockout.SideOf(winner), Rolls: rolls, Edge: edge}
		f.update()
		f.dialog.Try(f.save)
		return nil
	})
}

func (f *resultForm) build() fyne.CanvasObject {
	names := f.bout.Names()
	changed := func(int) { f.update() }
	f.ending = widgets.NewSelect([]string{
		f.T("mainround.result.fought"), f.T("mainround.result.surrender", "Player", names[0]),
		f.T("mainround.result.surrender", "Player", names[1]), f.T("mainround.result.winner-only"),
	}, changed)
	f.sameTurn = question([]string{f.T("mainround.yes"), f.T("mainround.no")}, changed)
	f.winner = question(shortNames(names[:]), changed)
	f.fightWinner = question(shortNames(names[:]), func(index int) {
		f.fight = knockout.SwordFight{StartingHits: f.byTheRules().Figures, Winner: knockout.Sides()[index]}
		f.update()
	})
	f.referee = widgets.NewButton(widgets.Asking(f.T("mainround.result.referee")), f.callReferee)
	f.later = widgets.NewButton(f.T("mainround.result.later"), func() { f.dialog.Try(f.save) })
	f.overrule = f.tick(f.T("mainround.result.overrule"))
	f.reason, f.verdict = widgets.NewEntry(""), widgets.NewBanner("", widgets.Good)
	for i, corner := range f.bout.Corners {
		f.sides[i] = newSideForm(f, corner, f.tick, f.update)
	}
	line := func(label string, controls ...fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Row(append([]fyne.CanvasObject{widgets.Width(116, widgets.NewLabel(label))}, controls...)...)
	}
	f.forces = widgets.Beside(widgets.Grow(f.sides[0].object), widgets.Grow(f.sides[1].object))
	f.endingRow = line(f.T("mainpaper.ending"), widgets.Width(380, f.ending), widgets.Spacer(), f.overrule)
	f.sameTurnRow = line(f.T("mainround.result.same-turn"), f.sameTurn)
	f.fightRow = line(f.T("mainround.result.fight"), f.referee, widgets.NewLabel(f.T("mainround.result.or-winner")), f.fightWinner)
	f.winnerRow = line(f.T("mainpaper.winner"), f.winner)
	f.reasonRow = line(f.T("mainround.reason"), widgets.Grow(f.reason.WithError()))
	return widgets.SpacedColumn(10, f.forces, f.sameTurnRow, f.fightRow, f.endingRow, f.winnerRow, f.reasonRow, f.verdict, f.missingLineUps())
}

// missingLineUps says why only the winner is asked for in a round that has a pool.
func (f *resultForm) missingLineUps() fyne.CanvasObject {
	without := xslices.Filter(f.bout.Corners[:], func(c knockout.Corner) bool { return len(c.Force) == 0 })
	hint := widgets.NewHint(f.T("mainround.result.no-line-up", "Players", without))
	widgets.SetVisible(len(without) > 0 && len(f.bracket.Plan(f.bout.ID.Round).Pool) > 0, hint)
	return hint
}

// shortNames leaves room for two names side by side.
func shortNames(names []string) []string {
	const longest = 26
	return xslices.Map(names, func(name string) string { return widgets.Truncate(name, longest) })
}

// question is a choice that starts without an answer. The keys 1 and 2 give one.
func question(options []string, onChanged func(int)) *widgets.Choice {
	choice := widgets.NewChoice(options, onChanged)
	choice.SetIndex(-1)
	choice.OnRune = func(r rune) bool {
		choice.Choose(int(r - '1'))
		return r == '1' || r == '2'
	}
	return choice
}

// tick is a check that Space ticks, while Enter goes on.
func (f *resultForm) tick(text string) *widgets.Check {
	check := widgets.NewCheck(text, func(bool) { f.update() })
	check.OnKey = widgets.OnEnter(func() { f.dialog.Submit() })
	return check
}

func (f *resultForm) key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyDown:
		f.Window.Canvas().FocusNext()
	case fyne.KeyUp:
		f.Window.Canvas().FocusPrevious()
	default:
		return false
	}
	return true
}
