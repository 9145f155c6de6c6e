package printing_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/locale"
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

func TestFoldersHoldTheTournamentSheetAndThenTheRecordSheets(t *testing.T) {
	e := sampleEvent(t, 5, tournament.Preliminary)
	pdf := printed(t, e, "folders", printing.Selection{})
	if pdf.Pages() != 45 {
		t.Fatalf("%d pages", pdf.Pages())
	}
	for i, player := range e.Field() {
		first := 9*i + 1
		pdf.Want(first, "Tournament sheet", player.Name(), fmt.Sprintf("Player %s · sheet 1 of 9", player.Number))
		for bout := 1; bout <= 4; bout++ {
			pairing, _ := e.PairingOf(bout, player.ID)
			if pairing.IsBye() {
				pdf.Want(first, "Bye")
			} else {
				pdf.Want(first, e.Label(pairing.A+pairing.B-player.ID))
			}
			for n, entry := range e.BoutEntries(bout, tournament.SideA) {
				sheet := 2*bout + n
				pdf.Want(first+sheet-1, entry.Name(), fmt.Sprintf("Player %s · bout %d · sheet %d of 9", player.Number, bout, sheet))
			}
		}
	}
	for number, want := range map[int]string{10: "X123000201", 13: "X123000204"} {
		if got := pdf.Barcodes(number); !slices.Equal(got, []string{want}) {
			t.Errorf("page %d scans as %v", number, got)
		}
		pdf.Want(number, want)
	}
	pdf.CheckMargins(1)
}

// restock gives an undrawn event another format, with different units for the sides of bout 1.
func restock(t *testing.T, e *tournament.Event, bouts, mechs int) {
	t.Helper()
	e.Settings.Bouts, e.Settings.MechsPerBout = bouts, mechs
	units := unitfile.BuiltIn()
	entries := make([]unit.Entry, (bouts+1)*mechs)
	for i := range entries {
		entries[i] = unit.NewEntry(units[i%len(units)])
	}
	succeed(t, e.DealUnits(entries[mechs:]), e.SetBoutEntries(1, tournament.SideB, entries[:mechs]))
}

func drawInOrder(t *testing.T, e *tournament.Event) {
	t.Helper()
	succeed(t, e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
}

func TestTournamentSheetFitsEveryFormat(t *testing.T) {
	edges := []rules.EdgeRule{rules.EdgePerBout, rules.EdgePerRound, rules.NoEdge}
	var samples []page.Page
	for format := range 6 * 4 {
		e := sampleEvent(t, 5, tournament.Registration)
		restock(t, e, format/4+1, format%4+1)
		e.Settings.Edge, e.Details.Logo = edges[format%3], "logo"
		if format%5 == 0 {
			e.Settings.Pairing, e.Settings.RulesOff = rules.Swiss, rules.HouseRules()
		}
		drawInOrder(t, e)
		succeed(t, e.SetTable(tournament.Table{Number: 1, Name: "Am Fenster", Map: "Wüstenhügel"}))
		s := printing.Selection{Language: locale.Languages()[format%2], Paper: []tournament.Paper{tournament.A4, tournament.Letter}[format/2%2]}
		pages := planOf(t, e, "tournament-sheets", s).PageList()
		if len(pages) != 5 {
			t.Fatalf("%d pages for 5 players", len(pages))
		}
		papertest.CheckLayout(t, pages)
		for _, mark := range page.Trace(pages[0]) {
			if mark.Kind == page.TextMark && mark.Size < page.FloorSize-0.1 {
				t.Errorf("%d bouts of %d: %q is set in %.1f pt", e.Settings.Bouts, e.Settings.MechsPerBout, mark.Text, mark.Size)
			}
		}
		samples = append(samples, pages[0])
	}
	pdf := papertest.Write(t, samples)
	pdf.Want(2, "Am Fenster", "Wüstenhügel", "Edgepunkt", "Initiativebonus")
	if text := pdf.Text(21); strings.Contains(text, "Edge") || strings.Contains(text, "Initiative") {
		t.Errorf("rules that are off are printed: %s", text)
	}
}

func TestRecordSheetsNeedOnlyNumbers(t *testing.T) {
	e := sampleEvent(t, 4, tournament.Registration)
	for _, c := range []struct {
		selection printing.Selection
		want      string
	}{
		{printing.Selection{Bouts: []int{2}, Spares: 1}, "01/4 01/5 02/4 02/5 03/4 03/5 04/4 04/5 05/4 05/5"},
		{printing.Selection{Bouts: []int{4}, Players: []int{2, 40}, Covers: true}, "02/0 02/8 02/9 40/0 40/8 40/9"},
	} {
		wantSheets(t, planOf(t, e, "record-sheets", c.selection), c.want)
	}
}

func wantSheets(t *testing.T, plan *printing.Plan, want string) {
	t.Helper()
	if got := strings.Join(sheetsOf(plan), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestSheetsOfUnevenSidesWaitForTheDraw(t *testing.T) {
	e := sampleEvent(t, 2, tournament.Registration)
	restock(t, e, 2, 1)
	plan := planOf(t, e, "record-sheets", printing.Selection{})
	wantSheets(t, plan, "01/3 02/3")
	if len(plan.Notes) != 1 || plan.Notes[0].Key != "foldersheet.awaiting-side" {
		t.Errorf("notes: %v", plan.Notes)
	}
	drawInOrder(t, e)
	pairing := e.Bout(1)[0]
	pdf := printed(t, e, "folders", printing.Selection{})
	for side, id := range []roster.ID{pairing.A, pairing.B} {
		player, _ := e.Player(id)
		own := e.BoutEntries(1, tournament.Side(side))[0].Name()
		pdf.Want(3*int(player.Number)-2, "Side "+tournament.Side(side).String(), own)
		pdf.Want(3*int(player.Number)-1, own)
	}
}

func TestDocumentsSayWhatTheyWaitFor(t *testing.T) {
	early, drawn, bare := sampleEvent(t, 4, tournament.Registration), sampleEvent(t, 4, tournament.Preliminary), sampleEvent(t, 4, tournament.Preliminary)
	succeed(t, bare.SetBoutEntries(3, tournament.SideA, nil))
	for _, c := range []struct {
		event     *tournament.Event
		id        string
		selection printing.Selection
		want      string
	}{
		{early, "folders", printing.Selection{}, "foldersheet.folders-need-draw"},
		{early, "tournament-sheets", printing.Selection{}, "draw.not_drawn"},
		{early, "seeded-list", printing.Selection{}, "draw.not_drawn"},
		{early, "record-sheets", printing.Selection{Players: []int{1000}}, "foldersheet.number-too-high"},
		{early, "record-sheets", printing.Selection{Spares: 201}, "printing.too-many-copies"},
		{tournament.New("Empty", 1), "covers", printing.Selection{}, "foldersheet.no-numbers"},
		{bare, "folders", printing.Selection{}, "foldersheet.needs-units"},
		{drawn, "folders", printing.Selection{Players: []int{5}}, "foldersheet.number-beyond-field"},
		{drawn, "folders", printing.Selection{Bouts: []int{5}}, "results.no_such_bout"},
		{drawn, "folders", printing.Selection{Pages: []int{37}}, "printing.no-such-page"},
		{drawn, "folders", printing.Selection{Handouts: []string{"folders"}}, "printing.no-handout"},
		{drawn, "outdated-sheets", printing.Selection{}, "foldersheet.none-outdated"},
		{drawn, "menu", printing.Selection{}, "printing.unknown-document"},
	} {
		if _, err := tryPlan(c.event, c.id, c.selection); !errors.Is(err, message.New(c.want)) {
			t.Errorf("%s %+v: got %v, want %s", c.id, c.selection, err, c.want)
		}
	}
}

func TestOutdatedSheetsAreExactlyThosePrintedAgain(t *testing.T) {
	e := sampleEvent(t, 8, tournament.Preliminary)
	folder.MarkPrinted(e, planOf(t, e, "folders", printing.Selection{}).Sheets(), e)
	leaver := e.Field()[0]
	pairing, _ := e.PairingOf(4, leaver.ID)
	opponent, _ := e.Player(pairing.A + pairing.B - leaver.ID)
	succeed(t, e.ChangeField(tournament.FieldChange{Kind: tournament.Withdrawal, Player: leaver.ID, Bout: 4}))

	plan := planOf(t, e, "outdated-sheets", printing.Selection{})
	wantSheets(t, plan, opponent.Number.String()+"/1")
	papertest.Write(t, plan.PageList()).Want(1, "Win by forfeit", leaver.Label())
	if folder.MarkPrinted(e, plan.Sheets(), e); len(folder.OutdatedSheets(e)) > 0 {
		t.Errorf("still outdated: %v", folder.OutdatedSheets(e))
	}
}

func TestACorrectionOutdatesTheFinalStandingsOnTheWall(t *testing.T) {
	e := sampleEvent(t, 12, tournament.Main)
	for _, id := range []string{"folders", "seeded-list", "standings"} {
		folder.MarkPrinted(e, planOf(t, e, id, printing.Selection{}).Sheets(), e)
	}
	last := e.Standings().Rows[11].Player
	succeed(t, e.Rule(tournament.Ruling{Kind: tournament.AdjustPoints, Player: last.ID, Points: 9, Reason: "Miscounted"}))
	if got := locale.For(locale.English).Say(folder.DescribeSheets(folder.OutdatedSheets(e))); got != "the standings" {
		t.Errorf("outdated: %s", got)
	}
	printed(t, e, "outdated-sheets", printing.Selection{}).Want(1, "Miscounted", "The main round is played with these seeds")
}

func TestSpareSheetsAndCovers(t *testing.T) {
	e := sampleEvent(t, 4, tournament.Preliminary)
	wantSheets(t, planOf(t, e, "spare-sheets", printing.Selection{Copies: 2, Bouts: []int{1}}), "00/1 00/2 00/3 00/1 00/2 00/3")
	pages := slices.Concat(planOf(t, e, "spare-sheets", printing.Selection{}).PageList()[:1], planOf(t, e, "covers", printing.Selection{}).PageList())
	papertest.CheckLayout(t, pages)
	pdf := papertest.Write(t, pages)
	pdf.Want(1, "Player ______", e.BoutEntries(4, tournament.SideA)[1].Name())
	pdf.Want(3, "Player 02 · cover", e.Field()[1].Name(), "Sheet 9")
}
