package printjob_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/printjob"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing"
	"boutdesk/printing/papertest"
)

// printed reads back a plan's first pages. BOUTDESK_PAPER names a folder to keep them in.
func printed(t *testing.T, plan *printing.Plan, pages int) *papertest.PDF {
	t.Helper()
	data, err := plan.Part(0, min(pages, plan.Pages())).PDF(t.Context())
	must(t, err)
	if folder := os.Getenv("BOUTDESK_PAPER"); folder != "" {
		must(t, os.WriteFile(filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+".pdf"), data, 0o600))
	}
	return papertest.Read(t, data)
}

func TestThePaperKitAtEveryStage(t *testing.T) {
	for stage, want := range map[tournament.Stage][]string{
		tournament.Registration: {"Reihenfolge der Anmeldung", "Rechenblatt für die Vorrunde", "Turniermappen der Vorrunde"},
		tournament.Preliminary:  {"Rechenblatt für die Vorrunde", "Setzliste", "Viertelfinale: ungedruckte"},
		tournament.Main:         {"Turnierbaum", "Finale: ungedruckte"},
		tournament.Finished:     {"Urkunden"},
	} {
		t.Run(string(stage), func(t *testing.T) {
			plan := apptest.PlanOf(t, apptest.DemoDesk(t, 9, stage), "paper-kit", printing.Selection{Language: locale.German})
			printed(t, plan, 4).Want(1, want...)
			if len(plan.Notes) > 0 || len(plan.Sheets()) > 0 {
				t.Errorf("gaps %v; %d sheets would count as printed", plan.Notes, len(plan.Sheets()))
			}
		})
	}
}

func TestThePaperKitHoldsResultsSoFarAndOnlyUnprintedFolders(t *testing.T) {
	d := apptest.DemoDesk(t, 4, tournament.Preliminary)
	p := d.Event().Pairings[0]
	must(t, d.RecordLines(tournament.SheetLine{Bout: 1, Player: p.A, Tally: rules.NewTally(2, 1)}))
	before, folders := apptest.PlanOf(t, d, "paper-kit", printing.Selection{}), apptest.PlanOf(t, d, "folders", printing.Selection{Players: printing.Numbers{1, 2}})
	printed(t, before, 2).Want(2, "2:1 (2)", "1:2 (0)")
	must(t, printjob.SavePDF(t.Context(), d, folders, filepath.Join(t.TempDir(), "folders.pdf"), nil))
	if after := apptest.PlanOf(t, d, "paper-kit", printing.Selection{}); after.Pages() != before.Pages()-folders.Pages() {
		t.Errorf("%d pages before printing %d, and %d after", before.Pages(), folders.Pages(), after.Pages())
	}
}

func TestThePrintedLogSettlesADispute(t *testing.T) {
	d := apptest.DemoDesk(t, 4, tournament.Preliminary)
	p, other := d.Event().Pairings[0], d.Event().Pairings[1]
	must(t, d.RecordLines(tournament.SheetLine{Bout: 1, Player: p.A, Tally: rules.NewTally(2, 0)}, tournament.SheetLine{Bout: 2, Player: p.A}))
	must(t, d.Rule(tournament.Ruling{Kind: tournament.Forfeit, Bout: 1, Player: other.A, Reason: "another table"}))
	must(t, d.Rule(tournament.Ruling{Kind: tournament.Forfeit, Bout: 1, Player: p.A, Reason: "loaded dice"}))
	must(t, d.Undo())
	player, _ := d.Event().Player(p.B)
	pdf := printed(t, apptest.PlanOf(t, d, "log", printing.Selection{Players: printing.Numbers{int(player.Number)}, Bouts: printing.Numbers{1}}), 1)
	pdf.Want(1, "3 of 5 entries", "09:00:00", "loaded dice", "[undone by no. 5]")
	if strings.Contains(pdf.AllText(), "another table") {
		t.Error("the filter lets another table's entry through")
	}
}

var oddTexts = []string{
	"Anna 🎲👩‍👩‍👧", "Zoe\u0308 a\u0301\u0302\u0303\u0304", "Дмитрий Щербаков", "Αλέξανδρος", "tab\there\x00\x1b[0m\nline\u202e",
	strings.Repeat("W", 300), strings.Repeat("Maria ", 50), "山田 \xff\xfe (\\) {{.Name}} %s",
}

// oddEvent has an odd text wherever users can type one, stored past any cleaning.
func oddEvent(t *testing.T, stage tournament.Stage) *app.Desk {
	t.Helper()
	e, err := demo.New(demo.Options{Players: len(oddTexts), Stage: stage})
	must(t, err)
	all, n := strings.Join(oddTexts, " "), 0
	next := func() string { n++; return oddTexts[n%len(oddTexts)] }
	e.Details.Name, e.Details.Place = all, all
	for i, text := range oddTexts {
		e.Players[i].Person = roster.Person{FirstName: text, LastName: text, Nickname: next(), Club: next(), City: next()}
		e.Tables = append(e.Tables, tournament.Table{Number: i + 1, Name: text, Map: next()})
	}
	for _, pool := range [][]unit.Entry{e.Pools[0].A, e.Main.Plans[0].Pool} {
		for i := range pool {
			pool[i].Unit.Chassis, pool[i].Crew.Name = next(), next()
		}
	}
	d := apptest.NewDesk(t, e)
	must(t, d.Rule(tournament.Ruling{Kind: tournament.AdjustPoints, Player: e.Players[0].ID, Points: 1, Reason: all}))
	return d
}

func TestOddNamesPrintInEveryDocument(t *testing.T) {
	finished, outdated, selecting := oddEvent(t, tournament.Finished), oddEvent(t, tournament.Preliminary), oddEvent(t, tournament.Main)
	must(t, printjob.SavePDF(t.Context(), outdated, apptest.PlanOf(t, outdated, "tournament-sheets", printing.Selection{}), filepath.Join(t.TempDir(), "a.pdf"), nil))
	must(t, outdated.EditPlayer(outdated.Event().Players[2].ID, roster.Person{LastName: oddTexts[0]}, 0))
	for _, document := range printing.DocumentsOf(finished.Event()) {
		t.Run(document.ID, func(t *testing.T) {
			var refusal error
			for _, d := range []*app.Desk{finished, outdated, selecting} {
				plan, err := printjob.Plan(d, document.ID, printing.Selection{Language: locale.German})
				if refusal = err; err != nil {
					continue
				}
				_, err = plan.PDF(t.Context())
				must(t, err)
				printed(t, plan, 2)
				if !slices.ContainsFunc(plan.Notes, func(m message.Message) bool { return m.Key == "printing.missing-letters" }) {
					t.Error("the letters that the font lacks are not pointed out")
				}
				return
			}
			t.Errorf("it could not be printed at any stage: %v", refusal)
		})
	}
}
