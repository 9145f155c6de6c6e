package units

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/home"
	"boutdesk/app/sharedtest"
	"boutdesk/app/unitlib"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

func open(t *testing.T, language locale.Language) (*uitest.Driver, *app.Desk) {
	t.Helper()
	desk := apptest.NewDesk(t, tournament.New("Autumn Cup", 7))
	return uitest.Open(t, desk, language, New), desk
}

func drop(d *uitest.Driver, paths ...string) {
	d.Screen.(ui.Dropper).Drop(paths)
	d.Settle()
}

func wantUnits(t *testing.T, entries []unit.Entry, want ...string) {
	t.Helper()
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Unit.Chassis)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("pool has %v, want %v", got, want)
	}
}

func TestTypingANameAndEnterFillsTheBoutsInTurn(t *testing.T) {
	d, desk := open(t, locale.English)
	d.Expect("Bouts 1, 2, 3, 4 still need units")
	d.Capture("units-empty")
	d.Type("sisk\nburg\nfwl5l\n")
	wantUnits(t, desk.Event().Pool(1).A, "Siskin", "Burgrave")
	wantUnits(t, desk.Event().Pool(2).A, "Fowler")
	d.Expect("Add to Bout 2")

	d.Press(fyne.KeyF6, fyne.KeyUp, fyne.KeyReturn)
	d.Type("Ada\t3\t4")
	d.Expect("1,474") // 1,117 × 1.32
	d.Capture("units-crew")
	d.Press(fyne.KeyReturn)
	if crew := desk.Event().Pool(2).A[0].Crew; crew != (unit.Crew{Name: "Ada", Gunnery: 3, Piloting: 4}) {
		t.Errorf("crew is %+v", crew)
	}
	d.Press(fyne.KeyDelete)
	wantUnits(t, desk.Event().Pool(2).A)
}

func TestUnevenSidesAreWarnedOf(t *testing.T) {
	d, desk := open(t, locale.German)
	d.Ctrl(fyne.KeyB)
	if lacking := desk.Event().BoutsWithoutUnits(); lacking != nil {
		t.Fatalf("bouts %v have no units", lacking)
	}
	d.Tap("Seite A und B mit eigenen Einheiten")
	d.Ctrl(fyne.KeyF)
	d.Type("sisk\ndunl\n")
	wantUnits(t, desk.Event().Pool(1).B, "Siskin", "Dunlin")
	d.Expect("Gefecht 1: Die Seiten liegen")
	d.Press(fyne.KeyEscape)
	d.ExpectFits()
	d.Capture("units-uneven")
	d.Tap("BV-Rechenweg")
	d.Expect("Defensivwert")
	d.Capture("units-working")
}

func TestMarkedUnitsAreDealtInTheOrderOfMarking(t *testing.T) {
	d, desk := open(t, locale.English)
	for _, name := range []string{"wood", "sisk", "burg", "dunl", "pole", "fowl", "marg", "iron"} {
		d.Type(name)
		d.Ctrl(fyne.KeyK)
	}
	d.Press(fyne.KeyEscape)
	d.Capture("units-marked")
	d.Ctrl(fyne.KeyD)
	wantUnits(t, desk.Event().Pool(1).A, "Woodreeve", "Siskin")
	wantUnits(t, desk.Event().Pool(4).A, "Margrave", "Ironmonger")
}

func TestDroppedFilesAreImportedAndTheSkippedListed(t *testing.T) {
	d, desk := open(t, locale.English)
	paths, _ := filepath.Glob(filepath.Join(sharedtest.Path(t, "units", "mtf"), "Ar*"))
	rhino := filepath.Join(t.TempDir(), "Rhino.mtf")
	if err := os.WriteFile(rhino, bytes.ReplaceAll(sharedtest.Read(t, "units", "mtf", "Rhino.mtf"), []byte("Ram Plate"), []byte("Ram Plate II")), 0o600); err != nil {
		t.Fatal(err)
	}
	drop(d, append(paths[:7:7], rhino,
		sharedtest.Path(t, "units", "blk", "Rapier_RPR-200.blk"), sharedtest.Path(t, "units", "ssw", "Puma_Adder.ssw"))...)
	d.Expect("8 units read", "fighters are not supported", "line 2", "Ram Plate")
	d.Capture("units-import")
	d.Tap("Deal to the bouts")
	if lacking := desk.Event().BoutsWithoutUnits(); lacking != nil {
		t.Fatalf("bouts %v have no units", lacking)
	}

	d.Ctrl(fyne.KeyF)
	d.Type("rhino")
	d.Expect("BV unknown")
	d.Capture("units-unknown")
	d.Ctrl(fyne.KeyE)
	d.Type("2124\n")
	d.Expect("BV 2,124, entered", "*2,124")
	if got := desk.Event().Pool(4).A[1].BV(); got != 2124 {
		t.Errorf("the pool's copy has BV %d", got)
	}
}

func TestTheReportPutsFaultsBeforeUnsupportedKinds(t *testing.T) {
	d, _ := open(t, locale.English)
	files, err := unitlib.Read(t.Context(), home.Dirs{}, []string{
		sharedtest.Path(t, "units", "blk", "Rapier_RPR-200.blk"), sharedtest.Path(t, "units", "ssw", "Puma_Adder.ssw"),
	}, nil)
	if remarks := remarksOn(d.Screen.(*screen).ctx, unitlib.Report{Result: files}); err != nil || len(remarks) != 2 || remarks[0].file != "Puma_Adder.ssw" {
		t.Errorf("got %v, %v", remarks, err)
	}
}

func TestAnAttachedSheetGoesIntoTheMainRound(t *testing.T) {
	d, desk := open(t, locale.English)
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 210, 297))); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "Rifle_Platoon.png")
	if err := os.WriteFile(path, picture.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	drop(d, path)
	d.Type("\t\t3\n")
	if !d.HasDialog() {
		t.Fatal("the form closed without a BV")
	}
	d.Capture("units-attach")
	d.Type("94\n")
	d.Screen.(ui.Targeter).Open(ui.Target{Item: "main-8"})
	d.Press(fyne.KeyReturn)
	pool := desk.Event().Bracket().Plan(knockout.Round(8)).Pool
	wantUnits(t, pool, "Rifle Platoon")
	if data, err := desk.Attachment(pool[0].Unit.Sheet.Pages[0]); err != nil || !bytes.Equal(data, picture.Bytes()) || pool[0].BV() != 94 {
		t.Errorf("the event has BV %d, and for its picture %v", pool[0].BV(), err)
	}
}

func TestLongNamesKeepTheirModel(t *testing.T) {
	for want, u := range map[string]unit.Unit{
		"Mad Cat (Timber Wolf) B":   {Chassis: "Mad Cat", ClanName: "Timber Wolf", Model: "B"},
		"Mad Cat Prime":             {Chassis: "Mad Cat", ClanName: "Timber Wolf", Model: "Prime"},
		"Cavalry Attac… (Infantry)": {Chassis: "Cavalry Attack Helicopter", Model: "(Infantry)"},
	} {
		if got := listName(u); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
