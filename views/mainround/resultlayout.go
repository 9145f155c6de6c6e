package mainround

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/model/xslices"
	"boutdesk/views/widgets"
)

func (f *resultForm) build() fyne.CanvasObject {
	names := f.bout.Names()
	changed := func(int) { f.update() }
	f.ending = widgets.NewSelect([]string{
		f.T("mainround.result.fought"), f.T("mainround.result.surrender", "Player", names[0]),
		f.T("mainround.result.surrender", "Player", names[1]), f.T("mainround.result.winner-only"),
	}, changed)
	f.sameTurn = question([]string{f.T("mainround.yes"), f.T("mainround.no")}, changed)
	f.winner = question(names[:], changed)
	f.fightWinner = question(names[:], func(index int) {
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
