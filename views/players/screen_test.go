package players

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/printing/papertest"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

func open(t *testing.T, language locale.Language, people ...roster.Person) (*uitest.Driver, *app.Desk) {
	t.Helper()
	e := tournament.New("Cup", 1)
	for _, p := range people {
		if _, err := e.AddPlayer(p); err != nil {
			t.Fatal(err)
		}
	}
	desk := apptest.NewDesk(t, e)
	return uitest.Open(t, desk, language, New), desk
}

func drop(d *uitest.Driver, path string) {
	d.Screen.(ui.Dropper).Drop([]string{path})
	d.Settle()
}

func file(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestImportByKeyboardAndThenAgain(t *testing.T) {
	d, desk := open(t, locale.German)
	d.Capture("players-empty")
	d.Ctrl(fyne.KeyI)
	d.Type(sharedtest.Path(t, "registration", "google-forms-sheet.csv") + "\n")
	d.Expect("12 neu, 0 aktualisiert", "Żółtowąsik")
	d.Capture("players-preview")
	d.Type("\n")
	drop(d, sharedtest.Path(t, "registration", "excel-mac-roman.csv"))
	d.Expect("0 neu, 0 aktualisiert, 12 schon vorhanden")
	d.Type("\nmoell")
	d.ExpectFits()
	d.Capture("players-search")
	if n := len(desk.Event().Players); n != 12 || d.HasDialog() {
		t.Errorf("%d players; a dialog is open: %v", n, d.HasDialog())
	}
}

func TestCheckInByAFewLetters(t *testing.T) {
	d, desk := open(t, locale.English,
		roster.Person{FirstName: "Jan", LastName: "Müller", Club: "Nord"}, roster.Person{FirstName: "Jan", LastName: "Müller", Club: "Süd"},
		roster.Person{FirstName: "Eva", LastName: "Aue"})
	d.Type("mueller")
	d.Press(fyne.KeyDown)
	d.Expect("Enter checks in Jan Müller (Süd).")
	d.Type("\n\n\n")
	d.Expect("1 of 3 checked in")
	d.Type("mull\nmull\n")
	d.Expect("2 of 3 checked in", "is already checked in")

	d.Type("Kim von Roth\n\n")
	if p := desk.Event().Players[3]; p.LastName != "von Roth" || !p.CheckedIn {
		t.Errorf("the walk-in is %+v", p)
	}
	d.Type("eva\n")
	d.Expect("Everybody is here.")
}

func TestAddEditAndRemove(t *testing.T) {
	d, desk := open(t, locale.English)
	d.Ctrl(fyne.KeyN)
	d.Type("\n")
	d.Expect("The name is missing.")
	d.Type("?ucja\tAue")
	d.Expect("seems to have lost letters")
	d.Capture("players-form")
	d.Type("\n")
	d.Press(fyne.KeyF2)
	d.Type("聚景")
	d.Expect("The font for printing lacks 聚景")
	d.Type("\t\t\t\t\t\t\t\t3\n")
	if p := desk.Event().Players[0]; p.Name() != "聚景 Aue" || p.FixedTable != 3 || p.CheckedIn {
		t.Errorf("edited to %+v", p)
	}
	d.Press(fyne.KeyF8)
	d.Expect("No players yet")
}

func TestAScheduledPlayerIsSentToTheDraw(t *testing.T) {
	e, err := demo.New(demo.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	d := uitest.Open(t, apptest.NewDesk(t, e), locale.German, New)
	d.Capture("players-drawn")
	d.Type("7")
	d.Press(fyne.KeyF8, fyne.KeyReturn)
	if p, _ := e.PlayerByNumber(7); d.WentTo != ui.DrawScreen || d.Target.Player != p.ID {
		t.Errorf("went to %s at %+v", d.WentTo, d.Target)
	}
}

func TestGuessesAreCorrectedInThePreview(t *testing.T) {
	d, desk := open(t, locale.English)
	drop(d, file(t, "wer;woher\njan aue;Bonn\neva ohm;Köln\n"))
	d.Expect("no column of names")
	d.Capture("players-preview-refused")
	uitest.All[*widgets.Select](d)[2].Choose(1) // the headings are in line 1
	roles := uitest.All[*widgets.Select](d)[3:]
	roles[0].Choose(3)
	roles[1].Choose(7)
	d.Type(" \n")
	want := roster.Person{FirstName: "eva", LastName: "ohm", City: "Köln"}
	if players := desk.Event().Players; len(players) != 1 || players[0].Person != want {
		t.Errorf("imported %+v", players)
	}
}

func TestPasteAndAWrongFile(t *testing.T) {
	d, desk := open(t, locale.English)
	drop(d, file(t, "%PDF-1.7"))
	d.Expect("list.csv: This is a PDF")
	d.Press(fyne.KeyEscape)
	fyne.CurrentApp().Clipboard().SetContent("- jan aue\r\n- Eva Ohm (Nord)\r\n")
	d.Press(fyne.KeyF6, fyne.KeyReturn)
	if players := desk.Event().Players; len(players) != 2 || players[1].Club != "Nord" {
		t.Errorf("pasted %+v", players)
	}

	fyne.CurrentApp().Clipboard().SetContent("Eva Ohm\nKim Roth")
	uitest.All[*widgets.Entry](d)[0].TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
	d.Settle()
	d.Expect("1 new, 0 updated, 1 already there")
}

func BenchmarkRefreshOfASearchAmong512Players(b *testing.B) {
	e, err := demo.New(demo.Options{Players: tournament.MaxPlayers, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	d := uitest.Open(b, apptest.NewDesk(b, e), locale.German, New)
	d.Type("e")
	for b.Loop() {
		d.Screen.Refresh()
	}
}

func TestWithoutAPrinterTheCheckInListIsTwoKeysFromAPDF(t *testing.T) {
	d, _ := open(t, locale.English, roster.Person{FirstName: "Ada", LastName: "King"})
	programs := os.Getenv("PATH")
	t.Setenv("PATH", "") // no lpstat, so no printer
	d.Ctrl(fyne.KeyP)
	t.Setenv("PATH", programs)
	d.Expect("No printer was found.", "“Check-in list” as a PDF (1 page)")
	d.Type("\n")
	if len(d.Viewed) != 1 {
		t.Fatalf("viewed %v", d.Viewed)
	}
	papertest.Open(t, d.Viewed[0]).Want(1, "King")
}

func TestTheCheckInListWaitsForPlayers(t *testing.T) {
	d, _ := open(t, locale.English)
	d.Tap("Print check-in list")
	if d.Ctrl(fyne.KeyS); d.HasDialog() {
		t.Errorf("a dialog for an empty list:\n%s", d.Text())
	}
}

func TestTheHintFollowsTheFocusIntoTheList(t *testing.T) {
	d, _ := open(t, locale.English, roster.Person{FirstName: "Ada", LastName: "King"})
	d.Type("ada")
	d.Expect("Enter checks in Ada King.")
	d.Type("\t\t")
	d.Expect("Enter edits.")
	d.Type("\n")
	d.Expect("Edit player")
}

func TestThePreviewNamesWhatIsLeftOutAndCanTakeIt(t *testing.T) {
	d, desk := open(t, locale.English)
	drop(d, sharedtest.Path(t, "faults", "waiting-list.xlsx"))
	d.Expect("Lines 5, 6 are left out", "Left out: under “Warteliste”", "2 new")
	d.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
	d.Type(" \n")
	if players := desk.Event().Players; len(players) != 3 || players[2].LastName != "Rennweg" {
		t.Errorf("imported %+v", players)
	}
	for name, want := range map[string]string{
		"last-year-first.xlsx": "The sheet “2025” was left out", "hidden-row.xlsx": "Line 3 may not be meant", "windows-1250.csv": "was assumed",
	} {
		drop(d, sharedtest.Path(t, "faults", name))
		d.Expect(want)
		d.Press(fyne.KeyEscape)
	}
}
