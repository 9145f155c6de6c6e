package clock

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	countdown "boutdesk/model/clock"
	"boutdesk/model/hall/slide"
	"boutdesk/model/tournament"
	"boutdesk/views/projector"
	"boutdesk/views/uitest"
)

// fixture is the screen with a watcher that ticks when the test lets time pass.
type fixture struct {
	*uitest.Driver
	world   *apptest.World
	watcher *watcher
	strip   string
	heard   []countdown.Signal
}

func openHall(t *testing.T, stage tournament.Stage, language locale.Language) *fixture {
	t.Helper()
	e, err := demo.New(demo.Options{Stage: stage, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	h := &fixture{world: apptest.NewWorld(t)}
	h.Driver = uitest.Open(t, h.world.NewDesk(t, e), language, New)
	h.watcher = &watcher{ctx: h.Context, show: func(d Display) { h.strip = d.Text }, play: func(s countdown.Signal) error {
		h.heard = append(h.heard, s)
		return nil
	}}
	return h
}

func (h *fixture) pass(d time.Duration) {
	h.watcher.update()
	h.world.Advance(d)
	h.watcher.update()
	h.Settle()
}

func TestABoutFromStartToOverrun(t *testing.T) {
	h := openHall(t, tournament.Preliminary, locale.English)
	h.Expect("Bout 1", large("45:00"), "Not started")
	h.Capture("clock-ready")
	h.Press(fyne.KeyF5)
	h.pass(10 * time.Minute)
	h.Press(fyne.KeyF5)
	h.pass(time.Hour)
	if h.strip != "Bout 1  35:00 paused" {
		t.Errorf("the strip says %q", h.strip)
	}
	h.Press(fyne.KeyF5, fyne.KeyF7)
	h.Type("4\n+")
	h.pass(31 * time.Minute)
	h.Expect("Last 5 minutes", "Table 4: 10:00")
	h.pass(6 * time.Minute)
	h.Expect(large("+01:00"), "finish the game turn")
	if want := []countdown.Signal{countdown.WarningSignal, countdown.EndSignal}; !slices.Equal(h.heard, want) {
		t.Errorf("heard %v, want %v", h.heard, want)
	}
	h.Press(fyne.KeyF6)
	h.pass(time.Second)
	h.Expect("Bout 2", large("45:00"))
	if h.strip != "" {
		t.Errorf("the strip still says %q", h.strip)
	}
}

func TestTheSelectionRunsFromTheSignal(t *testing.T) {
	h := openHall(t, tournament.Main, locale.German)
	h.Tap("Signal geben")
	h.Tap("Gong bei jeder Warnung und am Ende")
	h.Press(fyne.KeyF5, fyne.KeyF9)
	h.Type("Bitte nicht reden\n")
	h.Tap("+1 Min.")
	h.pass(10 * time.Minute)
	h.Expect(large("01:00"), "Letzte Minute")
	h.ExpectFits()
	h.Capture("clock-selection")
	e := h.Context.Event()
	if signal, ok := e.RunningSelection(); !ok || signal.Deadline.Sub(signal.At) != 11*time.Minute || e.Hall.Notice == "" || len(h.heard) > 0 {
		t.Errorf("signal %+v, message %q, heard %v", signal, e.Hall.Notice, h.heard)
	}
}

func TestThePreviewShowsTheProjectorsPage(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 1920, Height: 1080}, {Width: 1024, Height: 768}} {
		h := openHall(t, tournament.Main, locale.English)
		if err := h.Context.Desk.SetSlide(slide.Standings); err != nil {
			t.Fatal(err)
		}
		h.pass(projector.PageTime * 3 / 2)
		h.Press(fyne.KeyF8)
		windows := fyne.CurrentApp().Driver().AllWindows()
		hall := &uitest.Driver{Window: windows[len(windows)-1]}
		hall.Window.Resize(size)
		pages := map[string]bool{}
		for range 8 {
			h.pass(projector.PageTime / 2)
			pages[hall.Text()] = true
			h.Expect(hall.Text())
		}
		if len(pages) < 2 {
			t.Errorf("at %v the projector never turned its page", size)
		}
	}
}

func TestTheProjectorClosesWithTheEvent(t *testing.T) {
	h := openHall(t, tournament.Preliminary, locale.English)
	Watch(h.Context, func(Display) {})
	h.Press(fyne.KeyF8)
	h.Expect("Close projector window")
	h.Shell.Close()
	h.Settle()
	if projector.IsOpen() {
		t.Error("the window outlived its event")
	}
}

func TestQuittingLeavesTheProjectorToFyne(t *testing.T) {
	h := openHall(t, tournament.Preliminary, locale.English)
	Watch(h.Context, func(Display) {})
	h.Press(fyne.KeyF8)
	h.Shell.Host.Post = func(f func()) { f() }
	h.Shell.Close()
	if !projector.IsOpen() {
		t.Error("a window was closed after the main loop had ended")
	}
}

// The clock does this once a second, so 10 ms would be 1% of a core.
func BenchmarkSecondWithProjectorAnd512Players(b *testing.B) {
	e, err := demo.New(demo.Options{Players: tournament.MaxPlayers, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	world := apptest.NewWorld(b)
	d := uitest.Open(b, world.NewDesk(b, e), locale.German, New)
	d.Press(fyne.KeyF5, fyne.KeyF8)
	w := &watcher{ctx: d.Context, show: func(Display) {}, play: func(countdown.Signal) error { return nil }}
	for b.Loop() {
		world.Advance(time.Second)
		w.update()
	}
}

// large is how the driver reads a time that is set character by character.
func large(time string) string { return strings.Join(strings.Split(time, ""), "\n") }
