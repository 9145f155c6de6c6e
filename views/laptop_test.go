package views

import (
	"errors"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/demo"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/assets/locale"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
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
