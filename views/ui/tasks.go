package ui

import (
	"context"
	"errors"
	"runtime/debug"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"boutdesk/model/message"
	"boutdesk/views/widgets"
)

// Tasks runs work in the background, and brings its results back to the UI thread.
type Tasks struct {
	ctx  *Context
	host *Host
	// alive ends when the screens are thrown away, and with it all background work.
	alive      context.Context
	closers    []func()
	panicShown bool
}

// Work is a long job. It runs off the UI thread, and should stop when ctx is cancelled.
type Work func(ctx context.Context, progress func(done, total int)) error

// progressDelay is how long the window waits for a job before it shows its progress.
const progressDelay = 300 * time.Millisecond

// Post runs a function on the UI thread, unless the screens have been thrown
// away by then. It may be called from any goroutine. Use it in place of fyne.Do.
func (t *Tasks) Post(f func()) {
	t.host.Post(func() {
		defer t.RecoverPanic()
		if t.alive.Err() == nil {
			f()
		}
	})
}

// OnClose registers clean-up for when the screens are thrown away: the event
// is closed, or the language or theme changes.
func (t *Tasks) OnClose(cleanUp func()) { t.closers = append(t.closers, cleanUp) }

func (t *Tasks) close() {
	for _, cleanUp := range t.closers {
		cleanUp()
	}
	t.closers = nil
}

// PostAlways is Post for a function that must run even if the screens have been thrown away.
func (t *Tasks) PostAlways(f func()) { t.host.Post(f) }

// Go runs quiet work off the UI thread, and afterwards then, which may be nil, on it.
func (t *Tasks) Go(work, then func()) {
	t.host.Spawn(func() {
		defer t.RecoverPanic()
		work()
		if then != nil {
			t.Post(then)
		}
	})
}

// Run runs work with progress and Cancel. On success it calls then,
// which may be nil; an error is shown.
func (t *Tasks) Run(title string, work Work, then func()) {
	t.RunThen(title, work, func(err error) {
		if errors.Is(err, context.Canceled) {
			t.ctx.Toasts.Warn(t.ctx.T("ui.cancelled"))
		} else if t.ctx.Dialogs.Check(err) && then != nil {
			then()
		}
	})
}

// RunThen is Run for a caller that deals with the error itself.
// A quick job is waited for, and then is called before this returns: no dialog
// flashes, and keys that are typed ahead go to whatever comes after the job.
func (t *Tasks) RunThen(title string, work Work, then func(error)) {
	ctx, cancel := context.WithCancel(t.alive)
	bar, report := t.newProgress()
	ended := make(chan error, 1)
	t.host.Spawn(func() {
		var err error
		defer func() { ended <- err }()
		defer t.recoverAsError(&err)
		err = work(ctx, report)
	})
	finish := func(err error) {
		cancel()
		t.ctx.Nav.Sync()
		then(err)
	}
	select {
	case err := <-ended:
		finish(err)
	case <-time.After(progressDelay):
		dialog := t.ctx.Dialogs.Show(&Dialog{Title: title, Body: bar, Cancel: t.ctx.T("ui.cancel"), OnClosed: cancel})
		dialog.OKButton.OnKey = widgets.IsEnter // one that was meant for the screen must not cancel the job
		var err error
		t.Go(func() { err = <-ended }, func() {
			dialog.Close()
			finish(err)
		})
	}
}

// newProgress returns a bar and what moves it, which passes on only the newest figures, however fast they come.
func (t *Tasks) newProgress() (view fyne.CanvasObject, report func(done, total int)) {
	bar, count := widget.NewProgressBar(), widgets.NewLabel("").Toned(widgets.Muted)
	bar.TextFormatter = func() string { return "" }
	var newest atomic.Pointer[[2]int]
	show := func() {
		figures := newest.Swap(nil)
		bar.SetValue(float64(figures[0]) / float64(max(1, figures[1])))
		count.SetText(t.ctx.T("ui.progress", "Done", figures[0], "Total", figures[1]))
	}
	return widgets.Column(bar, count), func(done, total int) {
		if newest.Swap(&[2]int{done, total}) == nil {
			t.Post(show)
		}
	}
}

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
