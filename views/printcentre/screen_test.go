package printcentre_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/printing/papertest"
	"boutdesk/views/preview"
	"boutdesk/views/printcentre"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

func open(t *testing.T, options demo.Options) (*uitest.Driver, *app.Desk) {
	t.Helper()
	e, err := demo.New(options)
	if err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewDesk(t, e)
	return uitest.Open(t, desk, options.Language, printcentre.New), desk
}

func choose(d *uitest.Driver, id string) {
	d.Screen.(ui.Targeter).Open(ui.Target{Item: id})
	d.Settle()
}

func TestChoicesChangeThePreviewAndTheSavedPDF(t *testing.T) {
	d, _ := open(t, demo.Options{Language: locale.English})
	d.Expect("288 pages", "Page 1 of 288")
	first := uitest.All[*preview.Preview](d)[0].Picture()
	d.Press(fyne.KeyRight)
	if d.Expect("Page 2 of 288"); first == nil || first == uitest.All[*preview.Preview](d)[0].Picture() {
		t.Error("the preview shows no new page")
	}
	d.Capture("printcentre")
	d.Type("\t3-x")
	d.Expect("“3-x” is neither a number")
	d.Press(fyne.KeyBackspace)
	d.Type("4")
	d.Expect("18 pages")
	d.Tap("Two-sided")
	d.Tap("German")
	d.Expect("20 pages on 10 sheets of paper")

	path := filepath.Join(t.TempDir(), "folders.pdf")
	d.Ctrl(fyne.KeyS)
	d.Type(path + "\n")
	pdf := papertest.Open(t, path)
	if pdf.Want(11, "Turnierbogen", "Spieler 04"); pdf.Pages() != 20 || len(d.Viewed) != 1 {
		t.Errorf("%d pages, viewed %v", pdf.Pages(), d.Viewed)
	}
}

func TestEveryDocumentFitsInGerman(t *testing.T) {
	d, _ := open(t, demo.Options{Players: 8, Stage: tournament.Finished, Language: locale.German})
	german := locale.For(locale.German)
	for _, document := range printing.DocumentsOf(d.Context.Event()) {
		d.Expect(german.Say(document.About()))
		d.ExpectFits()
		d.Capture("printcentre-de-" + document.ID)
		d.Press(fyne.KeyDown)
	}
	d.Press(fyne.KeyHome)
	if width := d.Shell.MinSize().Width; width > 735 {
		t.Errorf("%.0f wide: at a scale of 150%% the Print button is out of view", width)
	}
	d.Press(fyne.KeyF3)
	d.Expect("Vorschau")
	d.Capture("printcentre-de-enlarged")
}

func TestADocumentSaysWhatItWaitsForAndWhatTheFontLacks(t *testing.T) {
	d, desk := open(t, demo.Options{Players: 4, Stage: tournament.Registration, Language: locale.English})
	d.Expect("The folders need the player numbers")
	d.Capture("printcentre-waiting")
	player := desk.Event().Players[0]
	player.LastName = "李"
	if err := desk.EditPlayer(player.ID, player.Person, 0); err != nil {
		t.Fatal(err)
	}
	choose(d, "check-in-list")
	d.Expect("The font lacks 李")
}

func TestPrintingGoesOnAfterAScannedSheet(t *testing.T) {
	printer := apptest.NewPrinter(t)
	d, desk := open(t, demo.Options{Players: 4, Language: locale.English})
	choose(d, "tournament-sheets")
	d.Press(fyne.KeyReturn)
	d.Expect("Print 4 pages on:", apptest.PrinterName)
	d.Capture("printcentre-printer")
	d.Press(fyne.KeyReturn)
	d.Expect("“Tournament sheets” has been printed.")

	code := sheetcode.Code{Event: desk.Event().Details.Code, Folder: 2, Sheet: 2}
	d.Press(fyne.KeyF4)
	d.Type(code.String() + "\n")
	d.Expect("is not part of “Tournament sheets”")
	d.Capture("printcentre-resume")
	code.Sheet = sheetcode.TournamentSheet
	d.Type(code.String() + "\n")
	d.Expect("Print pages 3 to 4 on:")
	d.Press(fyne.KeyReturn)
	jobs := printer.Output()
	if len(jobs) != 2 {
		t.Fatalf("came out: %v", jobs)
	}
	papertest.Open(t, jobs[1]).Want(1, "Player 03")
}
