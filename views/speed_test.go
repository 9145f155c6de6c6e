package views

import (
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/model/hall"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

// largeWindow shows an event of 512 players with every preliminary result in.
func largeWindow(b *testing.B) (*Window, *uitest.Driver, *apptest.World) {
	b.Helper()
	world := apptest.NewWorld(b)
	e, err := demo.New(demo.Options{Players: tournament.MaxPlayers, Stage: tournament.Main, Seed: 1, Day: world.Now()})
	if err != nil {
		b.Fatal(err)
	}
	d := uitest.New(b)
	w := NewWindow(d.Window, world.Options(), d.System())
	w.setDesk(world.NewDesk(b, e))
	b.Cleanup(w.Close)
	d.Window.Resize(fyne.NewSize(1366, 720))
	d.Settle()
	return w, d, world
}

// BenchmarkTenHourDay goes through a day second by second with the clock running.
// Each minute the desk changes something and opens another screen. Memory is
// flat if the heap after the tenth hour is about that after the first.
// It runs first, as the test driver never lets go of what other benchmarks have built.
func BenchmarkTenHourDay(b *testing.B) {
	for b.Loop() {
		w, d, world := largeWindow(b)
		players := w.desk.Event().Players
		if err := w.desk.StartClock(hall.TimingOf(w.desk.Event()).Period, 10*time.Hour); err != nil {
			b.Fatal(err)
		}
		for minute := 1; minute <= 600; minute++ {
			for range 60 {
				world.Advance(time.Second)
				w.strip.tick()
			}
			if err := w.desk.CheckIn(minute > len(players), players[minute%len(players)].ID); err != nil {
				b.Fatal(err)
			}
			w.goTo(entries[minute%len(entries)].id, ui.Target{})
			d.Settle()
			if unit, ok := map[int]string{60: "MB-hour-1", 300: "MB-hour-5", 600: "MB-hour-10"}[minute]; ok {
				b.ReportMetric(liveMegabytes(), unit)
			}
		}
	}
}

// BenchmarkOpenScreen builds, fills and lays out each screen as on its first
// opening. Drawing it is the graphics card's part, and previews follow in the background.
func BenchmarkOpenScreen(b *testing.B) {
	w, d, _ := largeWindow(b)
	for _, e := range xslices.Filter(entries, func(e entry) bool { return e.usedIn(w.desk.Event().Settings) }) {
		b.Run(string(e.id), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				w.current = ui.EventScreen
				if e.id == ui.EventScreen {
					w.current = ui.ClockScreen
				}
				d.Settle()
				w.build()
				b.StartTimer()
				w.goTo(e.id, ui.Target{})
			}
		})
	}
}

func liveMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
