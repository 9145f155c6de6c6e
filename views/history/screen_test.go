package history

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// morning is an event with a snapshot, a result, its correction, and a ruling at another table.
type morning struct {
	*uitest.Driver
	world *apptest.World
	desk  *app.Desk
}

func openMorning(t *testing.T, language locale.Language) morning {
	t.Helper()
	e, err := demo.New(demo.Options{Players: 8})
	must(t, err)
	world := apptest.NewWorld(t)
	desk := world.NewDesk(t, e)
	first, second := e.Pairings[0], e.Pairings[1]
	must(t, desk.Backups().TakeSnapshot())
	world.Advance(time.Minute)
	must(t, errors.Join(
		desk.RecordLines(tournament.SheetLine{Bout: 1, Player: first.A, Tally: rules.NewTally(2, 0)}),
		desk.RecordLines(tournament.SheetLine{Bout: 1, Player: first.A, Tally: rules.NewTally(1, 0)}),
		desk.Rule(tournament.Ruling{Kind: tournament.Forfeit, Bout: 1, Player: second.A, Reason: "own dice"})))
	d := uitest.Open(t, desk, language, New)
	d.Context.Files.Folder = t.TempDir()
	return morning{d, world, desk}
}

func TestTheLogFiltersAndShowsOldAndNewValues(t *testing.T) {
	m := openMorning(t, locale.English)
	m.Expect("4 of 4 entries", "Reason: own dice", "09:01:00")
	player, _ := m.desk.Event().Player(m.desk.Event().Pairings[0].B)
	m.Type(player.Number.String())
	m.Expect("2 of 4 entries")
	m.ExpectNo("own dice")
	m.Type("\n")
	m.Expect(", bout 1\n2:0\n1:0")
	m.Press(fyne.KeyEscape)
	m.Tap("2")
	m.Expect("0 of 4 entries")
	m.Screen.(ui.Targeter).Open(ui.Target{Bout: 1})
	m.Ctrl(fyne.KeyF)
	m.Type("dice")
	m.Expect("1 of 4 entries")
}

func TestUndoIsLoggedAndAFailedOneChangesNothing(t *testing.T) {
	m := openMorning(t, locale.German)
	m.Tap("Rückgängig")
	m.Expect("5 von 5 Einträgen", "[durch Nr. 5 zurückgenommen]")
	m.ExpectFits()
	m.Capture("log")
	m.world.SetDiskFull(true)
	m.Tap("Wiederholen")
	m.Expect("Der Datenträger ist voll", "5 von 5 Einträgen")
	m.Press(fyne.KeyEscape, fyne.KeyDown, fyne.KeyReturn)
	m.Expect("Entscheidung\n–\n", ": „own dice“")
	m.Capture("values")
}

func TestRestoringShowsWhatItTakesBack(t *testing.T) {
	m := openMorning(t, locale.German)
	m.Tap("Wiederherstellen…")
	m.Expect("Ergebniszeilen: 0", "diese 3 Aktionen")
	m.Capture("snapshots")
	m.Press(fyne.KeyReturn)
	if m.HasDialog() || len(m.desk.Event().Lines) != 0 {
		t.Fatalf("not restored:\n%s", m.Text())
	}
	m.Tap("Wiederherstellen…")
	m.Expect("vor dem Wiederherstellen", "Ergebniszeilen: 1")
}

func TestNamingTheSecondFolder(t *testing.T) {
	m := openMorning(t, locale.German)
	ShowSecondCopy(m.Context)
	m.Type("\n\n")
	if path := m.desk.Backups().SecondCopy().Path; m.HasDialog() || filepath.Dir(path) != m.Context.Files.Folder {
		t.Fatalf("the copy is at %q:\n%s", path, m.Text())
	}
	ShowSecondCopy(m.Context)
	m.Capture("copy")
	m.Tap("Nicht mehr kopieren")
	if status := m.desk.Backups().SecondCopy(); status.Folder != "" {
		t.Errorf("still copying: %+v", status)
	}
}

func (m morning) wantOpened(t *testing.T, name string, lines int) {
	t.Helper()
	if summary, err := app.Check(m.Opened, m.world.Options()); err != nil || summary.Name != name || summary.Lines != lines {
		t.Fatalf("opened %q: %+v, %v\n%s", m.Opened, summary, err, m.Text())
	}
}

func TestExportImportAndLikeThis(t *testing.T) {
	m := openMorning(t, locale.English)
	m.Tap("Export as JSON…")
	m.Type(filepath.Join(t.TempDir(), "test.json") + "\n")
	ImportJSON(m.Context)
	m.Type("test.json\n\n")
	m.wantOpened(t, m.desk.Event().Details.Name, 1)

	m.Tap("New event like this one…")
	m.Type("Cup 2027\n\n")
	m.wantOpened(t, "Cup 2027", 0)

	m.Tap("Save a copy…")
	m.Type("\n")
	m.Tap("Go on with the copy")
	m.wantOpened(t, m.desk.Event().Details.Name, 1)
}

func TestADamagedFileOffersItsSnapshot(t *testing.T) {
	m := openMorning(t, locale.German)
	path := filepath.Join(t.TempDir(), "Pokal"+app.Extension)
	must(t, errors.Join(m.desk.Backups().TakeSnapshot(), m.desk.Backups().SaveCopy(path)))
	data, err := os.ReadFile(path)
	must(t, err)
	clear(data[:4096+100]) // both meta pages
	must(t, os.WriteFile(path, data, 0o600))
	_, err = app.Open(path, m.world.Options())
	ShowOpenError(m.Context, err)
	m.Expect("beschädigt", "aus einer Sicherung", "Pokal-recovered.boutdesk")
	m.Capture("recover")
	m.Press(fyne.KeyReturn)
	m.wantOpened(t, m.desk.Event().Details.Name, 1)
}
