package views

import (
	"context"

	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// unsaved lists the typing that would be lost with the screens, and the screen that holds the last of it.
func (w *Window) unsaved() (losses []string, on ui.ScreenID) {
	canvas := w.frame.Canvas()
	focused := canvas.Focused()
	canvas.Unfocus() // which saves a field that is being edited
	w.ctx.Focus.Set(focused)
	for _, e := range entries {
		if s, ok := w.screens[e.id].screen.(ui.Drafter); ok && s.Unsaved() != "" {
			losses, on = append(losses, s.Unsaved()), e.id
		}
	}
	return losses, on
}

// rebuild runs a change that makes all screens anew, unless the desk wants to keep its typing.
func (w *Window) rebuild(change func()) {
	losses, on := w.unsaved()
	w.askIfAny(losses, on, change)
}

// leave is rebuild for a change that also closes the event, and with that ends its print job.
func (w *Window) leave(change func(), otherLosses ...string) {
	losses, on := w.unsaved()
	losses = append(losses, otherLosses...)
	job := printout.Latest(w.desk)
	if job == nil || !job.Status().Running {
		w.askIfAny(losses, on, change)
		return
	}
	c := w.ctx
	losses = append(losses, c.T("leave.printing", "Done", job.Status().Done, "Total", job.Whole.Pages()))
	w.askIfAny(losses, on, func() {
		c.Tasks.Run(c.T("leave.stopping"), func(context.Context, func(int, int)) error { job.Stop(); return nil }, change)
	})
}

func (w *Window) askIfAny(losses []string, on ui.ScreenID, change func()) {
	if len(losses) == 0 {
		change()
		return
	}
	if w.question != nil {
		w.question.Close()
	}
	c, agreed := w.ctx, false
	w.question = c.Dialogs.Show(&ui.Dialog{
		Title: c.T("leave.title"), Body: widgets.Bullets(losses), Width: 560,
		OK: c.T("leave.anyway"), Cancel: c.T("leave.back"), Danger: true,
		OnOK: func() error { agreed = true; return nil },
		OnClosed: func() {
			switch w.question = nil; {
			case agreed:
				change()
			case !c.Dialogs.IsOpen() && c.Nav.Screen() != nil:
				w.goTo(on, ui.Target{})
			}
		},
	})
}

func (w *Window) quit() {
	if w.ctx.Dialogs.HasInput() {
		w.leave(w.frame.Close, w.ctx.T("leave.dialog"))
	} else {
		w.leave(w.frame.Close)
	}
}
