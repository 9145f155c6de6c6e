package ui

import (
	"runtime/debug"

	"boutdesk/model/message"
)

// RecoverPanic turns a panic into a report and a message; it must be deferred. The event
// is unharmed, as an action is saved whole or not at all, and the desk can go on.
func (t *Tasks) RecoverPanic() {
	if recovered := recover(); recovered != nil {
		fault := t.report(recovered)
		t.Post(func() { t.showPanic(fault) })
	}
}

// recoverAsError is RecoverPanic for work whose caller shows its error.
func (t *Tasks) recoverAsError(err *error) {
	if recovered := recover(); recovered != nil {
		*err = t.report(recovered)
	}
}

func (t *Tasks) report(recovered any) error {
	return message.New("ui.fault", "Path", t.host.Report(recovered, debug.Stack()))
}

// showPanic shows one at a time, as a fault may recur with every key.
func (t *Tasks) showPanic(fault error) {
	if !t.panicShown {
		dialog := t.ctx.Dialogs.failure(fault)
		dialog.Width, dialog.OnClosed = 600, func() { t.panicShown = false }
		t.panicShown = true
		t.ctx.Dialogs.Show(dialog)
	}
}
