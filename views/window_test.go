package views

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/home"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/progress"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

// session is one run of the program at 1366x768.
type session struct {
	*uitest.Driver
	window *Window
	world  *apptest.World
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newWorld(tb testing.TB, language locale.Language) *apptest.World {
	tb.Helper()
	world := apptest.NewWorld(tb)
	must(tb, world.Options().Home.ChangePreferences(func(p *home.Preferences) { p.Language, p.Folder = string(language), tb.TempDir() }))
	return world
}

func start(tb testing.TB, world *apptest.World, paths ...string) session {
	tb.Helper()
	d := uitest.New(tb)
	w := NewWindow(d.Window, world.Options(), d.System())
	w.Start(paths...)
	tb.Cleanup(w.Close)
	d.Window.Resize(fyne.NewSize(1366, 680))
	d.Settle()
	return session{d, w, world}
}

func startDemo(tb testing.TB, language locale.Language, options demo.Options) session {
	tb.Helper()
	world := newWorld(tb, language)
	path, err := demo.Create(options, world.Options())
	must(tb, err)
	return start(tb, world, path)
}

func (s session) event() *tournament.Event { return s.window.desk.Event() }

func (s session) menuItem(tb testing.TB, begins string) *fyne.MenuItem {
	tb.Helper()
	for _, menu := range s.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if strings.HasPrefix(item.Label, begins) {
				return item
			}
		}
	}
	tb.Fatalf("no menu item begins with %q", begins)
	return nil
}

func (s session) wantScreen(tb testing.TB, want ui.ScreenID) {
	tb.Helper()
	if s.window.current != want {
		tb.Fatalf("%q is open, want %q", s.window.current, want)
	}
}

func TestANewEventIsThereAgainAtTheNextStart(t *testing.T) {
	world := newWorld(t, locale.English)
	s := start(t, world)
	s.Capture("start")
	s.Ctrl(fyne.KeyN)
	s.Type("\n")
	s.Expect(s.window.ctx.T("details.needs_name"))
	s.Type("Köln: Cup 1/2\n")
	s.Capture("new-event")
	s.Type("\n")
	if name := filepath.Base(s.window.desk.Path()); name != "Köln- Cup 1-2.boutdesk" {
		t.Errorf("the file is called %q", name)
	}
	s.wantScreen(t, ui.EventScreen)
	s.Type("\n14.3.2027\nBonn")
	s.Ctrl(fyne.Key9)
	s.window.Close()

	s = start(t, world)
	s.wantScreen(t, ui.ClockScreen)
	if d := s.event().Details; d.Name != "Köln: Cup 1/2" || d.Place != "Bonn" || d.Date.Day() != 14 {
		t.Errorf("got %+v", d)
	}
	s.Ctrl(fyne.KeyW)
	s.Expect("Recent events", "Köln: Cup 1/2")
	s.Tap("Open")
	if got := s.Window.Title(); got != "Köln: Cup 1/2 – Boutdesk" {
		t.Errorf("the title is %q", got)
	}
}

func TestAFileThatIsNoEventIsRefusedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.boutdesk")
	must(t, os.WriteFile(path, []byte("milk, eggs"), 0o600))
	s := start(t, newWorld(t, locale.English), path)
	if data, _ := os.ReadFile(path); !s.HasDialog() || s.window.desk != nil || string(data) != "milk, eggs" {
		t.Errorf("dialog: %v, the file holds %q", s.HasDialog(), data)
	}
	s.Press(fyne.KeyEscape)
	s.Ctrl(fyne.KeyD)
	s.Type("\n")
	s.Expect("Preliminary round · 32 players")
}

func TestEveryScreenHasItsShortcutHelpAndRoom(t *testing.T) {
	for _, stage := range []tournament.Stage{tournament.Registration, tournament.Main} {
		s := startDemo(t, locale.German, demo.Options{Stage: stage})
		for _, e := range entries {
			if e.id == ui.PrintScreen || e.id == ui.UnitsScreen || !e.usedIn(s.event().Settings) {
				continue // their previews start the PDF renderer; their own tests cover them
			}
			s.Ctrl(e.key)
			s.wantScreen(t, e.id)
			s.Text()
			if least := s.window.shell.MinSize(); least.Width > uitest.ViewportSize.Width || least.Height > uitest.ViewportSize.Height {
				t.Errorf("%s needs %v", e.id, least)
			}
			s.Press(fyne.KeyF1)
			s.Expect("Hilfe: " + s.window.ctx.Title(e.id))
			s.Ctrl(fyne.Key1)
			s.wantScreen(t, e.id)
			s.Press(fyne.KeyEscape)
			wantShortcutsOnce(t, s)
		}
	}
}

func wantShortcutsOnce(t *testing.T, s session) {
	t.Helper()
	taken := map[string]string{}
	for _, menu := range s.Window.MainMenu().Items {
		for _, item := range menu.Items {
			shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut)
			if hidden, isHidden := item.Shortcut.(hiddenShortcut); isHidden {
				shortcut, ok = hidden.keys, true
			}
			if ok {
				key := s.window.ctx.KeyText(shortcut.Key(), shortcut.Mod())
				if other, twice := taken[key]; twice {
					t.Errorf("%s: %s is both %q and %q", s.window.current, key, other, item.Label)
				}
				if runtime.GOOS != "darwin" && !strings.HasSuffix(item.Label, " "+key) {
					t.Errorf("%q does not name its key %s", item.Label, key)
				}
				taken[key] = item.Label
			}
		}
	}
	if len(taken) == 0 {
		t.Error("the menus have no shortcuts")
	}
}

func TestUndoIsNamedAndTakesBackTypingFirst(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{})
	s.Ctrl(fyne.Key6)
	s.Type("7\n21021120\n8\n21")
	s.Ctrl(fyne.KeyZ)
	if label := s.menuItem(t, "Undo: ").Label; len(s.event().Lines) != 4 || !strings.Contains(label, "07") {
		t.Fatalf("%d lines, the menu says %q", len(s.event().Lines), label)
	}
	s.Ctrl(fyne.KeyZ)
	s.ExpectNo("Saved 4 lines")
	if len(s.event().Lines) != 0 {
		t.Errorf("%d lines after undo", len(s.event().Lines))
	}
	s.Ctrl(fyne.KeyY)
	s.Expect("31 folders")
}

func TestAScanOpensItsFolderFromAnyScreen(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{})
	details := s.event().Details
	for i, key := range []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key4, fyne.Key6, fyne.Key7, fyne.Key8, fyne.Key9, fyne.KeyR, fyne.KeyL} {
		s.Ctrl(key)
		s.Type(sheetcode.Code{Event: details.Code, Folder: i + 1, Sheet: 3}.String() + "\n")
		s.wantScreen(t, ui.BoutsScreen)
		s.Type("10\n")
		if lines := s.event().Lines; len(lines) != i+1 || !strings.HasPrefix(s.event().Label(lines[i].Player), roster.Number(i+1).String()) {
			t.Fatalf("from Ctrl+%s: %+v", key, lines)
		}
	}
	if s.event().Details != details {
		t.Errorf("a code landed in a field: %+v", s.event().Details)
	}
	s.Ctrl(fyne.Key7)
	s.Type(sheetcode.Code{Event: details.Code%tournament.MaxCode + 1, Folder: 1}.String() + "\n")
	s.Expect("another event")
	s.wantScreen(t, ui.StandingsScreen)
}

func TestLanguageAndThemeChangeAtOnceAndAreKept(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{})
	s.Ctrl(fyne.Key7)
	s.menuItem(t, "Deutsch").Action()
	s.menuItem(t, "Dunkel").Action()
	s.Expect("Nächster Schritt", "Rangliste")
	s.wantScreen(t, ui.StandingsScreen)
	s.Ctrl(fyne.KeyG)
	s.wantScreen(t, ui.ScreenID(progress.Next(s.event(), armoury.Table()).Topic))
	if p := s.world.Options().Home.Preferences(); p.Language != "de" || p.Theme != "dark" {
		t.Errorf("got %+v", p)
	}
}

// BenchmarkEnterToStandings times the Enter that ends a folder in a field of 512:
// the check, the commit, and the new standings, strip and menu, laid out for drawing.
func BenchmarkEnterToStandings(b *testing.B) {
	world := newWorld(b, locale.English)
	e, err := demo.New(demo.Options{Players: tournament.MaxPlayers, Stage: tournament.Main, Seed: 1})
	must(b, err)
	must(b, e.Reopen(true))
	e.SwordFights, e.Lines = nil, e.Lines[:len(e.Lines)-2] // one table is still out, as it is until the last folder
	desk := world.NewDesk(b, e)
	must(b, desk.Close())
	s := start(b, world, desk.Path())
	s.Ctrl(fyne.Key6)
	for i := 0; b.Loop(); i++ {
		b.StopTimer()
		s.Type([]string{"7\n210211", "7\n122000"}[i%2])
		logged := len(s.window.desk.Log())
		b.StartTimer()
		s.Press(fyne.KeyReturn)
		if len(s.window.desk.Log()) == logged {
			b.Fatalf("nothing was saved:\n%s", s.Text())
		}
	}
}

func TestALanguageAskedForAtTheStartIsNotSaved(t *testing.T) {
	world, d := newWorld(t, locale.English), uitest.New(t)
	w := NewWindow(d.Window, world.Options(), d.System())
	w.UseLanguage(locale.German)
	w.Start()
	d.Settle()
	d.Expect("Turnier")
	if w.Close(); world.Home.Preferences().Language != string(locale.English) {
		t.Errorf("the preferences now say %q", world.Home.Preferences().Language)
	}
}

func TestTheStripTellsOfASnapshotThatFailed(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{Players: 2})
	folder := s.world.Home.SnapshotFolder()
	must(t, errors.Join(os.RemoveAll(folder), os.MkdirAll(filepath.Dir(folder), 0o700), os.WriteFile(folder, nil, 0o600)))
	must(t, s.window.desk.Draw(tournament.Draw{Method: tournament.ByLot, Seed: 7}))
	s.Settle()
	s.Expect("The last snapshot could not be taken.")
}
