package units

import (
	"boutdesk/app/store/library"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// libraryUndo takes back changes of the library. That belongs to no event, so the event's log does not have them.
type libraryUndo struct {
	pane   *libraryPane
	button *widgets.Button
	last   library.Change
	// made has the changes that were made on this screen, by number, each with the event's action before it.
	made map[uint64]int
}

func newLibraryUndo(p *libraryPane) *libraryUndo {
	u := &libraryUndo{pane: p, made: map[uint64]int{}}
	u.button = widgets.NewButton(p.ctx.T("units.undo"), u.confirm).Quiet()
	return u
}

func (u *libraryUndo) lastAction() int {
	entry, _ := u.pane.ctx.Desk.Log().NextUndo()
	return entry.Number
}

// show notes the library's last change; own says that the desk has just tried to make one.
func (u *libraryUndo) show(last library.Change, own bool) {
	if own && last.Number > u.last.Number {
		u.made[last.Number] = u.lastAction()
	}
	u.last = last
	u.button.WaitIf(last.Number == 0, u.pane.ctx.T("units.undo.nothing"))
	u.pane.ctx.Nav.MenuChanged()
}

func (u *libraryUndo) run() error {
	err := u.pane.store.Undo(u.last)
	u.pane.clearMarks()
	u.pane.load("", false)
	return err
}

// confirm asks first, as the change may be weeks old.
func (u *libraryUndo) confirm() {
	c := u.pane.ctx
	c.Dialogs.Confirm(c.T("units.undo.title"), []string{c.T("units.undo.text", "What", u.last)}, c.T("menu.undo"), u.run)
}

// NextUndo gives Undo to the library while a change of that is the last thing that the desk did.
func (s *screen) NextUndo() (ui.Step, bool) {
	u := s.library.undo
	if action, own := u.made[u.last.Number]; !own || action != u.lastAction() {
		return ui.Step{}, false
	}
	return ui.Step{What: u.last.Message(), Run: u.run}, true
}
