package views

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
)

func TestHalfAFolderIsNeverLostWithoutAQuestion(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{})
	other, err := demo.Create(demo.Options{}, s.world.Options())
	must(t, err)
	s.Ctrl(fyne.Key6)
	s.Type("7\n2102")
	for _, leave := range []func(){
		s.menuItem(t, "Quit").Action, s.menuItem(t, "Close event").Action, s.menuItem(t, "New event").Action,
		s.menuItem(t, "Deutsch").Action, s.menuItem(t, "Dark").Action, func() { s.window.drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(other)}) },
	} {
		s.Ctrl(fyne.Key7)
		leave()
		s.Expect("would be lost")
		s.Type("\n") // the harmless answer
		s.wantScreen(t, ui.BoutsScreen)
	}
	s.Type("1120\n")
	if lines := s.event().Lines; len(lines) != 4 || lines[0].Made != 2 {
		t.Fatalf("got %+v", lines)
	}

	s.Type("8\n2")
	s.menuItem(t, "Deutsch").Action()
	s.Tap("Go on anyway")
	s.Expect("Nächster Schritt")
}

func TestQuittingAsksOnlyAboutADialogThatWasTypedIn(t *testing.T) {
	s, closed := startDemo(t, locale.English, demo.Options{}), false
	s.Window.SetOnClosed(func() { closed = true })
	s.Ctrl(fyne.Key6)
	s.Press(fyne.KeyF6)
	s.Type("3")
	s.Ctrl(fyne.KeyQ)
	s.Expect("open dialog")
	s.Press(fyne.KeyEscape, fyne.KeyEscape, fyne.KeyF6)
	if closed {
		t.Fatal("the window closed")
	}
	if s.Ctrl(fyne.KeyQ); !closed {
		t.Errorf("the window is still open:\n%s", s.Text())
	}
}

func TestKeysTypedAheadReachTheEventThatIsBeingOpened(t *testing.T) {
	world := newWorld(t, locale.English)
	path, err := demo.Create(demo.Options{}, world.Options())
	must(t, err)
	s := start(t, world)
	s.window.system.Spawn = func(work func()) { work() } // so that it is quick on any machine
	s.window.open(path)
	if s.window.desk == nil {
		t.Fatal("the next key would reach the start screen")
	}
	s.window.open(path) // a double click
	if s.Settle(); s.HasDialog() {
		t.Errorf("the second click was not ignored:\n%s", s.Text())
	}
}

func TestTheStripCountsTheFieldAfterTheDraw(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{})
	must(t, s.window.desk.ChangeField(tournament.FieldChange{Kind: tournament.NoShow, Player: s.event().Players[0].ID, Bout: 1}))
	s.Settle()
	s.Expect("· 31 players")
}
