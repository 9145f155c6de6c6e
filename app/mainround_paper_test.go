package app_test

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/printjob"
	"boutdesk/assets/locale"
	"boutdesk/model/folder"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/printing/papertest"
)

// mainRoundPDF reads a document back. BOUTDESK_PAPER names a folder that keeps it, to be looked at.
func mainRoundPDF(t *testing.T, d *app.Desk, id string, s printing.Selection) *papertest.PDF {
	t.Helper()
	plan, err := printjob.Plan(d, id, s)
	succeed(t, err)
	path := filepath.Join(cmp.Or(os.Getenv("BOUTDESK_PAPER"), t.TempDir()), id+"-"+string(s.Language)+".pdf")
	succeed(t, printjob.SavePDF(t.Context(), d, plan, path, nil))
	return papertest.Open(t, path)
}

func TestMainFoldersPrintBeforeAnyoneHasQualified(t *testing.T) {
	d, _ := mainRoundDesk(t, tournament.Registration)
	pool := d.Event().Bracket().Plan(knockout.QuarterFinal).Units()
	pdf := mainRoundPDF(t, d, "main-folders", printing.Selection{Language: locale.English})
	if want := 8 * (3 + len(pool)); pdf.Pages() != want {
		t.Errorf("%d pages, want %d", pdf.Pages(), want)
	}
	pdf.Want(1, "DO NOT OPEN", "Seed 1")
	pdf.Want(3, "Line-up log", "3,500")
	for _, u := range pool {
		pdf.Want(2, u.Name)
		pdf.Want(3+u.Number, u.Name, "No. "+strconv.Itoa(u.Number))
		if strings.Contains(pdf.Text(1), u.Name) {
			t.Errorf("the cover shows %s", u.Name)
		}
	}
	log := sheetcode.Code{Event: d.Event().Details.Code, Round: 1, Folder: 1, Sheet: sheetcode.LineUpLog}
	if got := pdf.Barcodes(3); !slices.Equal(got, []string{log.String()}) {
		t.Errorf("the log scans as %v", got)
	}
	mainRoundPDF(t, d, "main-folders", printing.Selection{Language: locale.German, Round: 2, Players: printing.Numbers{1}}).Want(1, "Sieger aus 1–8")

	succeed(t, d.SetSpecs(knockout.QuarterFinal, knockout.Specs{MaxBV: 3000}))
	if outdated := folder.OutdatedSheets(d.Event()); len(outdated) != 2*(8+1) || !slices.Contains(outdated, log) {
		t.Errorf("new specifications outdate %v, want each printed tournament sheet and log", outdated)
	}
}

func TestBoutSheetsWaitForEveryLog(t *testing.T) {
	d, _ := mainRoundDesk(t, tournament.Main)
	for _, id := range d.Event().Seeds {
		if _, err := printjob.Plan(d, "bout-sheets", printing.Selection{}); !errors.Is(err, message.New("mainpaper.bout.secret")) {
			t.Fatalf("with a log out: %v", err)
		}
		succeed(t, d.TypeLineUp(knockout.QuarterFinal, id, []int{1, 2, 12}))
	}
	pdf := mainRoundPDF(t, d, "bout-sheets", printing.Selection{Language: locale.German})
	bout := d.Event().Bracket().Bouts[3]
	pdf.Want(4, "Tisch 4", bout.Corners[0].Name, bout.Corners[1].Name, bout.Corners[1].Force[2].Name)
}

func TestDocumentsOfTheFinish(t *testing.T) {
	d, _ := mainRoundDesk(t, tournament.Finished)
	rows := d.Event().FinalStandings()
	for _, language := range locale.Languages() {
		s, words := printing.Selection{Language: language}, locale.For(language)
		bracket, report := mainRoundPDF(t, d, "bracket", s), mainRoundPDF(t, d, "report", s).AllText()
		for _, bout := range d.Event().Bracket().Bouts {
			bracket.Want(1, words.Say(bout))
			if !strings.Contains(report, words.Say(bout)) {
				t.Errorf("the report lacks: %s", words.Say(bout))
			}
		}
		standings, certificates := mainRoundPDF(t, d, "final-standings", s), mainRoundPDF(t, d, "certificates", s)
		for i, row := range rows {
			standings.Want(1, row.Player.Name())
			certificates.Want(i+1, row.Player.Name())
		}
	}
}
