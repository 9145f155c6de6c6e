package views

import (
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	eventrules "boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

func TestNothingIsCutOffAt100Or150Percent(t *testing.T) {
	for _, language := range locale.Languages() {
		e, err := demo.New(demo.Options{Language: language})
		if err != nil {
			t.Fatal(err)
		}
		checkWidths(t, string(language), language, e)
		e = apptest.PackEvent(t, "twenty-points", 8, func(s *eventrules.Settings) { apptest.FieldAtMost(3)(s); s.Cut = 4 })
		apptest.GiveForces(t, e, 5)
		apptest.PlayBout(t, e, 1)
		checkWidths(t, string(language)+"-pack", language, e)
	}
}

func TestTheStripShowsTheWholeNextStepAt150Percent(t *testing.T) {
	for _, stage := range []tournament.Stage{tournament.Registration, tournament.Main, tournament.Finished} {
		s := startDemo(t, locale.German, demo.Options{Stage: stage})
		s.Window.Resize(fyne.NewSize(910, 470))
		if s.Text(); s.window.strip.step.IsCut() {
			t.Errorf("%q is cut short", s.window.strip.step.Text)
		}
	}
}

func checkWidths(t *testing.T, name string, language locale.Language, e *tournament.Event) {
	t.Helper()
	desk := apptest.NewDesk(t, e)
	for _, entry := range xslices.Filter(entries, func(entry entry) bool { return entry.usedIn(e.Settings) }) {
		t.Run(name+"/"+string(entry.id), func(t *testing.T) {
			d := uitest.Open(t, desk, language, entry.build)
			pages := 1
			if tabs := uitest.All[*widgets.Tabs](d); len(tabs) > 0 {
				pages = len(tabs[0].Bar.Options)
			}
			for _, room := range []fyne.Size{uitest.ViewportSize, {Width: 740, Height: 420}} {
				d.Window.Resize(room)
				for page := range pages {
					for _, label := range xslices.Filter(uitest.All[*widgets.Label](d), (*widgets.Label).IsCut) {
						t.Errorf("tab %d cuts %q short in a width of %.0f", page+1, label.Text, room.Width)
					}
					if width := d.Shell.MinSize().Width; width > room.Width {
						t.Errorf("tab %d needs a width of %.0f, but has %.0f", page+1, width, room.Width)
					}
					d.Ctrl(fyne.KeyTab)
				}
			}
		})
	}
}
