package views

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app/demo"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/assets/locale"
	"boutdesk/model/clock"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

func TestUndoTakesBackLibraryAndEventInTheOrderOfTheirChanges(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{Players: 4})
	design := unitfile.BuiltIn()[0]
	design.Chassis = "Zaunkönig"
	units := s.world.Home.Library()
	_, err := units.Add([]unit.Unit{design}, nil)
	must(t, errors.Join(err, s.window.desk.SetNotice("before")))
	want := func(notice string, stored bool) {
		t.Helper()
		if _, err := units.Unit(library.Key(design)); s.event().Hall.Notice != notice || (err == nil) != stored {
			t.Fatalf("notice %q, library: %v\n%s", s.event().Hall.Notice, err, s.Text())
		}
	}
	s.window.goTo(ui.UnitsScreen, ui.Target{})
	s.Settle()
	s.Type("zaunk")
	s.Tap("Delete…")
	s.Type("\n")
	s.menuItem(t, "Undo: "+design.Name()+" deleted")
	must(t, s.window.desk.SetNotice("after"))
	s.Ctrl(fyne.KeyZ)
	want("before", false)
	s.Ctrl(fyne.KeyZ)
	want("before", true)
	s.Capture("library-undone")
	s.Ctrl(fyne.KeyZ) // the import was made elsewhere, so the keys leave it alone
	want("", true)
	s.Tap("Undo…")
	s.Expect(design.Name() + " imported")
	s.Type("\n")
	want("", false)
}

func TestNoScanChangesAScore(t *testing.T) {
	s := startDemo(t, locale.German, demo.Options{Players: 8})
	for _, scanned := range []string{"x%)(===/=!", "x(ç_àààèà&", "X1?2011i0", "X 111 1111 11", "4006381333931", "1111111111111"} {
		s.window.goTo(ui.BoutsScreen, ui.Target{Player: s.event().Field()[0].ID})
		s.Type(scanned + "\n")
		if s.Press(fyne.KeyEscape); len(s.event().Lines) != 0 {
			t.Fatalf("%q was saved as %+v", scanned, s.event().Lines)
		}
	}
}

func TestAMessageNeverCoversTheClock(t *testing.T) {
	s := startDemo(t, locale.German, demo.Options{Players: 8})
	place := fyne.CurrentApp().Driver().AbsolutePositionForObject
	for _, text := range []string{"Gespeichert.", strings.Repeat("Eine lange Meldung. ", 12)} {
		s.window.ctx.Toasts.Success(text)
		labels := uitest.All[*widgets.Label](s.Driver)
		toast := labels[slices.IndexFunc(labels, func(l *widgets.Label) bool { return l.Text == text })]
		must(t, s.window.desk.StartClock(clock.Period{Kind: clock.BoutPeriod, Bout: 1}, time.Hour))
		s.Settle()
		s.window.strip.object.Refresh() // the real driver lays out only what has changed its size
		if right, clock := place(toast).X+toast.Size().Width, place(s.window.strip.timeArea).X; right > clock {
			t.Errorf("the message ends at %v, and the clock starts at %v", right, clock)
		}
		must(t, s.window.desk.StopClock())
		s.Settle()
	}
}
