package printcentre_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/printing/papertest"
	"boutdesk/printing/spool"
	"boutdesk/views/printcentre"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

func TestAJamIsPointedOutAndPrintingGoesOnAfterIt(t *testing.T) {
	printer, world := apptest.NewPrinter(t), apptest.NewWorld(t)
	e, err := demo.New(demo.Options{Players: 5, Language: locale.English})
	if err != nil {
		t.Fatal(err)
	}
	d := uitest.Open(t, world.NewDesk(t, e), locale.English, printcentre.New)
	tick := d.Screen.(ui.Ticker).Tick
	printer.JamAt(2)
	d.Ctrl(fyne.KeyP)

	// The driver waits for all work that it knows of, and this job hangs.
	spawn, ended := d.Shell.Host.Spawn, make(chan struct{})
	d.Shell.Host.Spawn = func(job func()) {
		d.Shell.Host.Spawn = spawn
		go func() { job(); close(ended) }()
	}
	d.Press(fyne.KeyReturn)
	printer.AwaitJam()
	tick()
	d.Expect("18 of 45 pages")
	d.ExpectNo("has taken no pages")

	world.Advance(4 * time.Minute)
	tick()
	d.Expect(apptest.PrinterName + " has taken no pages")
	d.ExpectFits()
	d.Capture("printcentre-stalled")
	d.Tap("Hide")
	d.ExpectNo("has taken no pages")

	d.Ctrl(fyne.KeyP)
	d.Expect("is still printing", "Save as PDF…")
	d.Press(fyne.KeyEscape, fyne.KeyF8)
	<-ended
	d.Settle()
	d.Expect("stopped after 18 of 45 pages")
	d.Capture("printcentre-stopped")

	d.Tap("Go on…")
	d.Type("18\n\n")
	d.ExpectNo("stopped after")
	jobs := printer.Output()
	if len(jobs) != 3 {
		t.Fatalf("came out: %v", jobs)
	}
	papertest.Open(t, jobs[1]).Want(1, "Player 03")
}

func TestAnEmptyTrayIsShownWhileTheJobWaits(t *testing.T) {
	printer := apptest.NewPrinter(t)
	e, err := demo.New(demo.Options{Players: 2, Language: locale.English})
	if err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewDesk(t, e)
	d := uitest.Open(t, desk, locale.English, printcentre.New)
	printer.RunOutAt(1)
	d.Ctrl(fyne.KeyP)
	d.Shell.Host.Spawn = func(job func()) { go job() } // the driver would wait for it
	d.Press(fyne.KeyReturn)
	job := printout.Latest(desk)
	defer job.Stop()
	for status := job.Status(); status.Running && status.Trouble == spool.NoTrouble; status = job.Status() {
		time.Sleep(20 * time.Millisecond)
	}
	d.Screen.(ui.Ticker).Tick()
	d.Expect(apptest.PrinterName + " is out of paper")
}
