package folders_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/home"
	"boutdesk/app/printjob"
	"boutdesk/assets/locale"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/printing/papertest"
	"boutdesk/views/folders"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// deskThatPrinted has eight players, and has printed one document.
func deskThatPrinted(t *testing.T, id string) *app.Desk {
	t.Helper()
	e, err := demo.New(demo.Options{Players: 8})
	succeed(t, err)
	desk := apptest.NewDesk(t, e)
	plan, err := printjob.Plan(desk, id, printing.Selection{})
	succeed(t, err)
	succeed(t, printjob.SavePDF(t.Context(), desk, plan, filepath.Join(t.TempDir(), "out.pdf"), nil))
	return desk
}

func TestFoldersAreHandedOutAndTakenBackByKeyboard(t *testing.T) {
	desk := deskThatPrinted(t, "folders")
	d := uitest.Open(t, desk, locale.English, folders.New)
	d.Expect("8 printed")
	d.Press(fyne.KeyF4)
	d.Expect("8 handed out")
	d.Type("7")
	d.Press(fyne.KeyF3)
	d.Expect("7 handed out · 1 returned")

	d.Type(sheetcode.Code{Event: desk.Event().Details.Code, Folder: 3, Sheet: 5}.String() + "\n")
	d.Press(fyne.KeyF7)
	d.Expect("sheet 5 missing")
	d.Press(fyne.KeyF8)
	d.Expect("sheet 5 illegible")
	d.Capture("folders")
	e := desk.Event()
	if e.Folders.Entry(0, 7).Whereabouts != ledger.Returned || e.Folders.Entry(0, 3).Condition(5) != ledger.SheetIllegible {
		t.Errorf("stored: %+v", e.Folders)
	}
	d.Press(fyne.KeyF8)
	d.ExpectNo("sheet 5 illegible")
	d.Press(fyne.KeyReturn)
	if d.WentTo != ui.BoutsScreen || d.Target.Player != e.Field()[2].ID {
		t.Errorf("Enter went to %s %+v", d.WentTo, d.Target)
	}
}

func TestOneButtonPrintsTheOutdatedSheets(t *testing.T) {
	printer, desk := apptest.NewPrinter(t), deskThatPrinted(t, "folders")
	succeed(t, desk.Home().ChangePreferences(func(p *home.Preferences) { p.Printer = apptest.PrinterName }))
	player := desk.Event().Field()[4]
	player.Club = "Neuer Verein"
	succeed(t, desk.EditPlayer(player.ID, player.Person, 0))
	d := uitest.Open(t, desk, locale.German, folders.New)
	d.Expect("Seit dem Druck veraltet: Turnierbogen 05.", "Bogen 1: veraltet")
	d.ExpectFits()
	if width := d.Shell.MinSize().Width; width > 735 {
		t.Errorf("%.0f wide: at a scale of 150%% the folder is out of view", width)
	}
	d.Capture("folders-de-outdated")
	d.Tap("Neu drucken")
	d.ExpectNo("veraltet")
	pdf := papertest.Open(t, printer.Output()[0])
	if pdf.Want(1, "Neuer Verein"); pdf.Pages() != 1 {
		t.Errorf("%d pages", pdf.Pages())
	}
}

func TestAPrinterThatIsGoneIsNotUsedTwice(t *testing.T) {
	apptest.NewPrinter(t)
	desk := deskThatPrinted(t, "record-sheets")
	succeed(t, desk.Home().ChangePreferences(func(p *home.Preferences) { p.Printer = "Gone" }))
	d := uitest.Open(t, desk, locale.English, folders.New)
	d.Press(fyne.KeyF6)
	d.Expect("The printer Gone did not take the job", "8 partly printed")
	d.Press(fyne.KeyF6)
	d.Expect("Print 8 pages on:")
}

func TestTournamentSheetsAreOfferedAfterTheRecordSheets(t *testing.T) {
	printer := apptest.NewPrinter(t)
	d := uitest.Open(t, deskThatPrinted(t, "record-sheets"), locale.English, folders.New)
	d.Expect("8 partly printed", "Not printed yet: 8 tournament sheets")
	d.Press(fyne.KeyF6, fyne.KeyReturn)
	d.Expect("8 printed")
	papertest.Open(t, printer.Output()[0]).Want(8, "Tournament sheet", "Player 08")
}

func TestAnEmptyEventLeadsToThePlayers(t *testing.T) {
	d := uitest.Open(t, apptest.NewDesk(t, tournament.New("Open", 1)), locale.English, folders.New)
	d.Expect("No folders yet")
	d.Press(fyne.KeyF2, fyne.KeyF7)
	d.Tap("Go to Players")
	if d.WentTo != ui.PlayersScreen {
		t.Errorf("went to %s", d.WentTo)
	}
}
