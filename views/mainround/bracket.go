package mainround

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// bracketPage has the tree, and below it the selected bout's verdict and what can be done about it.
type bracketPage struct {
	*screen
	object                    fyne.CanvasObject
	tree                      *tree
	verdict                   *widgets.Label
	result, clear, out, leave *widgets.Button
}

func newBracketPage(s *screen) *bracketPage {
	p := &bracketPage{screen: s, tree: newTree(s.Context), verdict: widgets.NewParagraph("")}
	p.result = widgets.NewButton(withKey(s.T("mainround.bracket.result"), s.T("key.enter")), func() { s.showResult(p.selected(), p.recorded) }).Primary()
	p.clear = widgets.NewButton(s.T("mainround.bracket.clear"), func() {
		id := p.tree.selected
		s.change(s.Desk.ClearKnockOut(id), func() { s.announce(id) })
	})
	p.out = widgets.NewButton(withKey(s.T("mainround.exit.button"), "E"), func() { s.exclude(p.tree.selected, p.sideInQuestion()) })
	p.leave = widgets.NewButton(widgets.Asking(s.T("mainround.leave.button")), s.qualifierLeaves)
	p.tree.onSelect, p.tree.onActivate = p.showSelected, p.result.Press
	p.tree.area.OnKey, p.tree.area.OnRune = p.key, p.letter
	filled := p.printButton(p.T("mainround.bracket.print"), "bracket")
	blank := widgets.NewButton(widgets.Asking(p.T("mainround.bracket.print-blank")), func() { p.Nav.GoToTarget(ui.PrintScreen, ui.Target{Item: "bracket"}) })
	sheets := p.printButton(s.T("mainround.selection.print-bout-sheets"), "bout-sheets")
	widgets.SetVisible(s.firstTab > selectionTab, sheets)
	p.object = widgets.Column(widgets.Grow(p.tree.area), p.verdict, widgets.Flow(p.result, p.clear, p.out, p.leave, sheets, filled, blank))
	return p
}

func (p *bracketPage) document() string { return "bracket" }

func (p *bracketPage) firstFocus() fyne.Focusable { return p.tree.area }

func (p *bracketPage) selected() knockout.Bout {
	bout, _ := p.bracket.Bout(p.tree.selected)
	return bout
}

// sideInQuestion is the player whom the desk most likely means to exclude, or to let back in.
func (p *bracketPage) sideInQuestion() knockout.Side {
	for _, corner := range p.selected().Corners {
		if corner.Out() || len(p.bracket.Suspicions(corner, p.Desk.Now())) > 0 {
			return corner.Side
		}
	}
	return knockout.A
}

func (p *bracketPage) refresh() {
	p.tree.show(p.bracket)
	widgets.SetVisible(p.Event().CanMoveUp() == nil, p.leave)
	p.showSelected()
}

func (p *bracketPage) showSelected() {
	bout := p.selected()
	p.verdict.SetText(describeBout(p, bout))
	p.result.WaitFor(p.ErrorText(bout.CanRecord()))
	p.clear.WaitIf(!bout.HasResult, p.T("knockout.error.no-result"))
	p.out.WaitIf(bout.Corners[0].ID == 0 && bout.Corners[1].ID == 0, p.T("knockout.need.players"))
}

// announce says how a bout stands now.
func (s *screen) announce(id knockout.BoutID) {
	bout, _ := s.bracket.Bout(id)
	s.Toasts.Success(describeBout(s, bout))
}

func describeBout(t ui.Translator, bout knockout.Bout) string {
	return t.Translate(bout.ID) + ": " + t.Translate(bout)
}

// recorded says the verdict and moves on to the next open bout.
func (p *bracketPage) recorded(id knockout.BoutID) {
	p.announce(id)
	if p.selected().Verdict.Decided() {
		p.tree.selectOpen()
	}
}

func (p *bracketPage) key(key fyne.KeyName) bool {
	switch {
	case widgets.IsEnter(key):
		p.result.Press()
	case key == fyne.KeyDelete:
		p.clear.Press()
	default:
		return p.tree.handleKey(key)
	}
	return true
}

func (p *bracketPage) letter(r rune) bool {
	switch r {
	case 'e', 'E':
		p.out.Press()
	case '1', '2':
		// One key is enough where there is no result to overwrite and no force to report on.
		// After the signal the form opens instead, as the digit may have been meant to hand in a log.
		bout := p.selected()
		if _, signalled := p.bracket.Signal(bout.ID.Round); bout.Playable() && !bout.HasResult && !bout.HasForces() && !bout.GoesByScores() && !signalled {
			p.change(p.Desk.RecordKnockOut(knockout.Result{Bout: bout.ID, Winner: knockout.Sides()[r-'1']}), func() { p.recorded(bout.ID) })
		} else {
			p.result.Press()
		}
	default:
		return false
	}
	return true
}
