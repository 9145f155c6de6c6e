//go:build unix

package views

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/demo"
	"boutdesk/app/home"
	"boutdesk/assets/locale"
	"boutdesk/printing"
	"boutdesk/views/printout"
)

// jamPrinter stands in for CUPS with a printer whose job never ends.
func jamPrinter(t *testing.T) {
	t.Helper()
	folder := t.TempDir()
	for name, script := range map[string]string{
		"lp": `/bin/cat >/dev/null; echo Jam-1`, "lpstat": `echo Jam-1`, "cancel": `true`,
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	}
	t.Setenv("PATH", folder)
}

func TestClosingWhilePrintingAsksAndThenStopsTheJob(t *testing.T) {
	jamPrinter(t)
	s := startDemo(t, locale.English, demo.Options{Players: 2})
	must(t, s.world.Options().Home.ChangePreferences(func(p *home.Preferences) { p.Printer = "Jam" }))
	// The driver would wait for the job, so it is started behind its back.
	spawn := s.window.shell.Host.Spawn
	s.window.shell.Host.Spawn = func(work func()) { go work() }
	printout.AtOnce(s.window.ctx, "standings", printing.Selection{})
	s.window.shell.Host.Spawn = spawn
	job := printout.Latest(s.window.desk)
	t.Cleanup(job.Stop)

	s.Ctrl(fyne.KeyW)
	s.Expect("is being printed")
	if s.Tap("Go back"); !job.Status().Running {
		t.Fatalf("the job ended: %+v", job.Status())
	}
	s.Ctrl(fyne.KeyW)
	if s.Tap("Go on anyway"); job.Status().Running || s.window.desk != nil {
		t.Errorf("the job is %+v in:\n%s", job.Status(), s.Text())
	}
}
