package folder_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"boutdesk/model/folder"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// stockedEvent has players whose ids are the numbers that they will draw, and a unit of its own on every sheet.
func stockedEvent(tb testing.TB, players int) *tournament.Event {
	tb.Helper()
	e := tournament.New("Open", 5)
	for n := range players {
		_, err := e.AddPlayer(roster.Person{FirstName: "Player", LastName: strconv.Itoa(n + 1)})
		must(tb, err)
	}
	entries := make([]unit.Entry, 8)
	for i := range entries {
		entries[i] = unit.NewEntry(unit.Unit{Chassis: "Unit " + strconv.Itoa(i)})
	}
	must(tb, e.DealUnits(entries))
	return e
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func drawFolders(tb testing.TB, e *tournament.Event) {
	tb.Helper()
	must(tb, e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
}

// printSheets marks sheets first to last of the folders from 1 to a number as printed.
func printSheets(e *tournament.Event, folders, first, last int) {
	var codes []sheetcode.Code
	for number := 1; number <= folders; number++ {
		for sheet := first; sheet <= last; sheet++ {
			codes = append(codes, sheetcode.Code{Event: 5, Folder: number, Sheet: sheet})
		}
	}
	folder.MarkPrinted(e, codes, e)
}

func wantCodes(t *testing.T, got []sheetcode.Code, sheet int, folders ...roster.ID) {
	t.Helper()
	var want []sheetcode.Code
	for _, number := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		want = append(want, sheetcode.Code{Event: 5, Folder: int(number), Sheet: sheet})
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func opponentsOf(e *tournament.Event, id roster.ID, bouts ...int) (opponents []roster.ID) {
	for _, bout := range bouts {
		pairing, _ := e.PairingOf(bout, id)
		opponents = append(opponents, pairing.A+pairing.B-id)
	}
	return opponents
}

func TestAChangeOutdatesExactlyTheSheetsThatShowIt(t *testing.T) {
	everybody := []roster.ID{1, 2, 3, 4, 5, 6, 7, 8}
	for name, change := range map[string]func(e *tournament.Event) (sheet int, folders []roster.ID){
		"a name": func(e *tournament.Event) (int, []roster.ID) {
			e.Players[0].LastName = "Other"
			return 1, append(opponentsOf(e, 1, 1, 2, 3, 4), 1)
		},
		"a club": func(e *tournament.Event) (int, []roster.ID) {
			e.Players[2].Club = "Other"
			return 1, []roster.ID{3}
		},
		"what no sheet shows": func(e *tournament.Event) (int, []roster.ID) {
			e.Players[0].Email, e.Details.Place, e.Details.Paper, e.Settings.Cut = "a@b.example", "Hall", tournament.Letter, 4
			return 0, nil
		},
		"a crew": func(e *tournament.Event) (int, []roster.ID) {
			e.Pools[1].A[1].Crew.Gunnery = 3
			return 5, everybody
		},
		"the Edge rule": func(e *tournament.Event) (int, []roster.ID) {
			e.Settings.Edge = rules.NoEdge
			return 1, everybody
		},
		"a withdrawal": func(e *tournament.Event) (int, []roster.ID) {
			must(t, e.ChangeField(tournament.FieldChange{Kind: tournament.Withdrawal, Player: 2, Bout: 3}))
			return 1, opponentsOf(e, 2, 3, 4)
		},
		"a swap": func(e *tournament.Event) (int, []roster.ID) {
			one, other := e.Bout(2)[0], e.Bout(2)[1]
			must(t, e.ChangeField(tournament.FieldChange{Kind: tournament.SeatSwap, Player: one.A, Other: other.A, Bout: 2}))
			return 1, []roster.ID{one.A, one.B, other.A, other.B}
		},
		"a folder that is back": func(e *tournament.Event) (int, []roster.ID) {
			e.Players[2].Club = "Other"
			must(t, folder.Move(e, []roster.Number{3}, ledger.Returned))
			return 0, nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			e := stockedEvent(t, 8)
			printSheets(e, 10, 2, 9) // days ahead, with spare numbers
			drawFolders(t, e)
			printSheets(e, 8, 1, 1)
			wantCodes(t, folder.OutdatedSheets(e), 0)
			sheet, folders := change(e)
			wantCodes(t, folder.OutdatedSheets(e), sheet, folders...)
		})
	}
}

func TestPairingASwissBoutOutdatesOnlyTheSeededList(t *testing.T) {
	e := stockedEvent(t, 8)
	e.Settings.Pairing = rules.Swiss
	drawFolders(t, e)
	printSheets(e, 8, 1, 9)
	folder.MarkPrinted(e, []sheetcode.Code{{Sheet: folder.SeededListSheet}}, e)
	for _, p := range e.Bout(1) {
		must(t, e.Record(tournament.SheetLine{Bout: 1, Player: p.A, Tally: rules.NewTally(1, 0)}))
	}
	must(t, e.PairNext())
	wantCodes(t, folder.OutdatedSheets(e), folder.SeededListSheet, 0)

	printSheets(e, 1, 1, 1) // folder 1 now shows bout 2
	before := *e
	before.Pairings = slices.Clone(e.Pairings)
	other := e.Bout(2)[3].A
	must(t, e.ChangeField(tournament.FieldChange{Kind: tournament.SeatSwap, Player: 1, Other: other, Bout: 2}))
	wantCodes(t, folder.OutdatedBy(&before, e), 1, 1)
}

func TestAFolderGoesFromPrintedToEntered(t *testing.T) {
	e := stockedEvent(t, 3)
	expect := func(want folder.State, unprinted ...roster.ID) {
		t.Helper()
		folders := folder.Statuses(e)
		if folders[0].State != want {
			t.Errorf("got %s, want %s", folders[0].State, want)
		}
		wantCodes(t, folder.UnprintedSheets(e, folders), 1, unprinted...)
		if step, due := folder.PrintingStep(e); due != (want == folder.NotPrinted || len(unprinted) > 0) {
			t.Errorf("%s: %v is due: %t", want, step, due)
		}
	}
	expect(folder.NotPrinted)
	if err := folder.Move(e, []roster.Number{1}, ledger.HandedOut); !errors.Is(err, message.New("folder.not-held")) {
		t.Errorf("handing out before the draw: %v", err)
	}
	printSheets(e, 3, 2, 9)
	expect(folder.PartlyPrinted)
	drawFolders(t, e)
	expect(folder.PartlyPrinted, 1, 2, 3)
	printSheets(e, 3, 1, 1)
	expect(folder.Printed)
	must(t, folder.Move(e, []roster.Number{1}, ledger.HandedOut))
	expect(folder.HandedOut)
	must(t, folder.Move(e, []roster.Number{1}, ledger.Returned))
	for _, p := range e.Pairings {
		if p.Has(1) && !p.IsBye() {
			expect(folder.Returned)
			must(t, e.Record(tournament.SheetLine{Bout: p.Bout, Player: 1}))
		}
	}
	expect(folder.Entered)
}

func TestMarkingSheets(t *testing.T) {
	e := stockedEvent(t, 2)
	drawFolders(t, e)
	for _, mark := range []ledger.SheetFault{
		{Sheet: 7, Condition: ledger.SheetMissing}, {Sheet: 3, Condition: ledger.SheetMissing},
		{Sheet: 7, Condition: ledger.SheetIllegible},
		{Sheet: 4, Condition: ledger.SheetMissing}, {Sheet: 4, Condition: ledger.SheetIntact},
	} {
		must(t, folder.MarkSheet(e, 2, mark.Sheet, mark.Condition))
	}
	if got := fmt.Sprint(e.Folders.Entry(sheetcode.Preliminary, 2).Faults); got != "[{3 missing} {7 illegible}]" {
		t.Errorf("got %s", got)
	}
	if err := folder.MarkSheet(e, 2, 10, ledger.SheetMissing); !errors.Is(err, message.New("folder.no-such-sheet")) {
		t.Errorf("sheet 10: %v", err)
	}
}

func BenchmarkOutdatedSheets(b *testing.B) {
	e := stockedEvent(b, 512)
	drawFolders(b, e)
	printSheets(e, 512, 1, 9)
	folder.MarkPrinted(e, []sheetcode.Code{{Sheet: folder.SeededListSheet}}, e)
	for b.Loop() {
		folder.OutdatedSheets(e)
	}
}
