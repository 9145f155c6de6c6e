package mainround

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/swordfight"
	"boutdesk/model/xslices"
	"boutdesk/views/referee"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// wrapReasonError puts the complaint about a missing reason beside its field.
func wrapReasonError(field *widgets.Entry, err error) error {
	if errors.Is(err, knockout.ErrNoReason) {
		return field.WrapError(err)
	}
	return err
}

// exitForm excludes one of a bout's players, or takes their exclusion back.
type exitForm struct {
	*screen
	corners []knockout.Corner
	who     *widgets.Choice
	ground  *widgets.Select
	reason  *widgets.Entry
	notice  *widgets.Notice
	fields  fyne.CanvasObject
	dialog  *ui.Dialog
}

func (s *screen) exclude(id knockout.BoutID, side knockout.Side) {
	bout, _ := s.bracket.Bout(id)
	f := &exitForm{screen: s, ground: widgets.NewSelect(ui.TranslateAll(s, knockout.Grounds()), nil), reason: widgets.NewEntry(""), notice: widgets.NewBanner("", widgets.Warn)}
	f.corners = slices.DeleteFunc(bout.Corners[:], func(c knockout.Corner) bool { return c.ID == 0 })
	f.who = widgets.NewChoice(shortNames(ui.TranslateAll(s, f.corners)), func(int) {
		f.update()
		f.nameAction()
	})
	f.who.SetIndex(max(0, slices.IndexFunc(f.corners, func(c knockout.Corner) bool { return c.Side == side })))
	f.fields = widgets.Form(
		widgets.Field{Label: s.T("mainround.exit.ground"), Control: f.ground},
		widgets.Field{Label: s.T("mainround.reason"), Control: f.reason, Hint: s.T("mainround.exit.effect")},
	)
	f.ground.OnChanged = func(int) { f.nameAction() }
	f.update()
	f.dialog = s.Dialogs.Show(&ui.Dialog{
		Title: s.T("mainround.exit.title", "Bout", id), Body: widgets.SpacedColumn(12, widgets.Row(f.who), f.notice, f.fields),
		Width: 620, Danger: true, OnOK: f.save, Then: func() { s.announce(id) }, OnScan: s.handInWhileBusy,
	})
	f.nameAction()
}

// update offers what Boutdesk has noticed as the ground and the reason.
func (f *exitForm) update() {
	corner := f.corners[f.who.Index]
	exit, out := f.bracket.ExitOf(corner.ID)
	widgets.SetVisible(!out, f.fields)
	if out {
		f.notice.Set(f.T("mainround.exit.is-out", "Player", corner.Name, "Out", exit.Ground.Outcome(), "Reason", exit.Reason), widgets.Bad)
		return
	}
	suspicions := f.bracket.Suspicions(corner, f.Desk.Now())
	f.notice.Set(describeSuspicions(f, suspicions), widgets.Warn)
	f.reason.SetText(f.notice.Text())
	// No ground is chosen for the desk, as a wrong one would go into the report unnoticed.
	if f.ground.SetIndex(-1); len(suspicions) > 0 {
		f.ground.SetIndex(slices.Index(knockout.Grounds(), suspicions[0].Ground))
	}
}

func (f *exitForm) nameAction() {
	switch _, out := f.bracket.ExitOf(f.corners[f.who.Index].ID); {
	case out:
		f.dialog.OKButton.SetText(f.T("mainround.exit.take-back"))
	case f.ground.Index < 0 || knockout.Grounds()[f.ground.Index].Excludes():
		f.dialog.OKButton.SetText(f.T("mainround.exit.do"))
	default:
		f.dialog.OKButton.SetText(f.T("mainround.exit.absent"))
	}
}

func (f *exitForm) save() error {
	corner := f.corners[f.who.Index]
	if _, out := f.bracket.ExitOf(corner.ID); out {
		return f.confirmChange(f.Desk.TakeBackExit(corner.ID), f.dialog.Finish)
	}
	if f.ground.Index < 0 {
		f.Focus.Set(f.ground)
		return message.New("mainround.exit.no-ground")
	}
	exit := knockout.Exit{Round: corner.Bout.Round, Player: corner.ID, Ground: knockout.Grounds()[f.ground.Index], Reason: f.reason.Text}
	return wrapReasonError(f.reason, f.confirmChange(f.Desk.PutOut(exit), f.dialog.Finish))
}

// leaveForm is for a qualifier who leaves before the first bout: everyone moves up, or their opponent has a walkover.
type leaveForm struct {
	*screen
	next      []roster.Player
	who       *widgets.Select
	way       *widgets.Choice
	successor *widgets.Select
	// rolls is the transcript of the sword fight that picked the successor.
	rolls  [][2]int
	edge   []swordfight.Side
	reason *widgets.Entry
	dialog *ui.Dialog
}

func (s *screen) qualifierLeaves() {
	f := &leaveForm{screen: s, next: s.Event().Successors(), reason: widgets.NewEntry("")}
	qualifiers := xslices.Map(s.bracket.Qualifiers, func(q knockout.Qualifier) string {
		return s.T("mainround.leave.qualifier", "Seed", q.Seed, "Name", q.Name)
	})
	names := xslices.Map(f.next, roster.Player.Label)
	f.who, f.successor = widgets.NewSelect(qualifiers, nil), widgets.NewSelect(names, func(int) { f.rolls, f.edge = nil, nil })
	moving := f.successorFields()
	f.way = widgets.NewChoice([]string{s.T("mainround.leave.move-up"), s.T("mainround.leave.walkover")}, func(way int) { widgets.SetVisible(way == 0, moving) })
	f.dialog = s.Dialogs.Show(&ui.Dialog{
		Title: s.T("mainround.leave.title"), OK: s.T("mainround.next"), Width: 640, OnOK: f.save,
		Body: widgets.SpacedColumn(12, widgets.Form(
			widgets.Field{Label: s.T("mainround.player"), Control: f.who},
			widgets.Field{Label: s.T("mainround.reason"), Control: f.reason},
			widgets.Field{Label: s.T("mainround.leave.way"), Control: widgets.Row(f.way)},
		), moving),
	})
}

func (f *leaveForm) successorFields() fyne.CanvasObject {
	switch len(f.next) {
	case 0:
		return widgets.NewBanner(f.T("mainround.leave.nobody"), widgets.Accent)
	case 1:
		return widgets.NewBanner(f.T("mainround.leave.next", "Player", f.next[0].Label()), widgets.Accent)
	}
	f.successor.SetIndex(-1)
	row := widgets.Row(widgets.NewLabel(f.T("mainround.leave.successor")), widgets.Grow(f.successor))
	if len(f.next) == 2 {
		row.Add(widgets.NewButton(widgets.Asking(f.T("mainround.result.referee")), func() {
			duel := referee.Duel{Title: f.T("mainround.leave.fight"), Names: [2]string{f.next[0].Label(), f.next[1].Label()}}
			referee.Show(f.Context, duel, func(winner swordfight.Side, rolls [][2]int, edge []swordfight.Side) error {
				f.rolls, f.edge = rolls, edge
				f.successor.SetIndex(int(winner))
				return nil
			})
		}))
	}
	return widgets.Column(widgets.NewBanner(f.T("mainround.leave.shared", "Count", len(f.next)), widgets.Warn), row)
}

func (f *leaveForm) save() error {
	leaver := f.bracket.Qualifiers[f.who.Index].ID
	if f.way.Index == 1 {
		exit := knockout.Exit{Round: f.bracket.First, Player: leaver, Ground: knockout.Absent, Reason: f.reason.Text}
		corner, _ := f.bracket.Corner(exit.Round, leaver)
		f.dialog.Then = func() { f.announce(corner.Bout) }
		return wrapReasonError(f.reason, f.confirmChange(f.Desk.PutOut(exit), f.dialog.Finish))
	}
	move := knockout.MoveUp{Leaver: leaver, Reason: f.reason.Text, Rolls: f.rolls, Edge: f.edge}
	if len(f.next) > 0 && f.successor.Index >= 0 {
		move.Successor = f.next[f.successor.Index].ID
	}
	f.dialog.Then = func() { f.Toasts.Success(f.T("mainround.leave.done")) }
	return wrapReasonError(f.reason, f.confirmChange(f.Desk.MoveUp(move), f.dialog.Finish))
}
