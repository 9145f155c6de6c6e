package clock

import (
	"time"

	countdown "boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/model/tournament"
	"boutdesk/views/clock/chime"
	"boutdesk/views/projector"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Display is the clock in one line, for the strip.
type Display struct {
	// Active is false, and the rest empty, while nothing is timed.
	Active bool
	Text   string
	Tone   widgets.Tone
}

// Watch keeps time for as long as the context lives, whichever screen is open:
// it sounds the warnings, drives the projector, and calls show when the display changes.
func Watch(ctx *ui.Context, show func(Display)) {
	w := &watcher{ctx: ctx, show: show, play: chime.Play}
	w.timer = time.AfterFunc(time.Second, func() { ctx.Tasks.Post(w.tick) })
	stop := ctx.Desk.Watch(func() { ctx.Tasks.Post(w.tick) })
	ctx.Tasks.OnClose(func() {
		stop()
		w.timer.Stop()
		projector.Release(ctx)
	})
	w.tick()
}

type watcher struct {
	ctx   *ui.Context
	show  func(Display)
	play  func(countdown.Signal) error
	timer *time.Timer

	event   *tournament.Event
	timing  hall.Timing
	reading countdown.Reading
	display Display
}

// tick comes again when the time shown changes, so that everything repaints once a second.
func (w *watcher) tick() {
	w.update()
	wait := time.Second
	if w.timing.Clock.IsRunning() {
		wait = countdown.UntilNextSecond(w.reading.Remaining)
	}
	w.timer.Reset(wait)
}

func (w *watcher) update() {
	before, started := w.reading, w.timing.Clock.Started
	if e := w.ctx.Event(); e != w.event {
		w.event, w.timing = e, hall.TimingOf(e)
	}
	w.reading = w.timing.Read(w.ctx.Desk.Now())
	if w.timing.Clock.Started.Equal(started) {
		w.sound(w.reading.SignalSince(before))
	}
	if display := w.currentDisplay(); display != w.display {
		w.display = display
		w.show(display)
	}
	projector.Update(w.ctx)
	if s, ok := w.ctx.Nav.Screen().(*screen); ok {
		s.showTime()
	}
}

func (w *watcher) sound(signal countdown.Signal) {
	if signal == countdown.Silence {
		return
	}
	w.ctx.Toasts.Warn(w.ctx.T("clock.announcement", "Period", w.timing.Title, "Call", w.timing.Call(w.reading)))
	if !w.event.Hall.Muted {
		// A warning is still seen if it cannot be heard; the button that tries the sound tells why.
		w.ctx.Tasks.Go(func() { _ = w.play(signal) }, nil)
	}
}

func (w *watcher) currentDisplay() Display {
	if w.reading.Phase == countdown.Ready {
		return Display{}
	}
	key := "clock.strip.running"
	switch {
	case w.reading.Paused:
		key = "clock.strip.paused"
	case w.reading.Phase == countdown.Over:
		key = "clock.strip.over"
	}
	return Display{true, w.ctx.T(key, "Period", w.timing.Title, "Time", countdown.Format(w.reading.Remaining)), toneOf(w.reading)}
}

func toneOf(r countdown.Reading) widgets.Tone {
	switch {
	case r.Phase == countdown.Ready || r.Paused:
		return widgets.Muted
	case r.Phase == countdown.Warned:
		return widgets.Warn
	case r.Phase == countdown.Over:
		return widgets.Bad
	}
	return widgets.Normal
}
