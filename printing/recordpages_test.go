package printing_test

import (
	"slices"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/model/folder"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing"
)

func squad(name string) unit.Entry {
	return unit.NewEntry(unit.Unit{
		Chassis: name, Type: unit.BattleArmour, Suit: unit.LightSuit, BV: unit.BattleValue{Entered: 100},
		Sections: []unit.Section{{Location: unit.Trooper(1), Armour: 6, Structure: 1}},
	})
}

// eventWithSquads has two folders. Sheets 2 to 4 are squads, 5 is a 'Mech, and 6 to 9 are the squads of bout 2.
func eventWithSquads(t *testing.T) *tournament.Event {
	t.Helper()
	e := sampleEvent(t, 2, tournament.Registration)
	e.Settings.Bouts, e.Settings.MechsPerBout = 2, 4
	succeed(t, e.DealUnits([]unit.Entry{
		squad("Ant"), squad("Bee"), squad("Cricket"), unit.NewEntry(unitfile.BuiltIn()[0]), squad("Dor"), squad("Earwig"), squad("Flea"), squad("Gnat"),
	}))
	drawInOrder(t, e)
	return e
}

func TestSmallUnitsOfABoutShareAPageAndKeepTheirCodes(t *testing.T) {
	e := eventWithSquads(t)
	plan := planOf(t, e, "folders", printing.Selection{})
	wantSheets(t, plan, "01/1 01/2 01/5 01/6 02/1 02/2 02/5 02/6")
	pdf := printed(t, e, "folders", printing.Selection{})
	pdf.Want(6, "Player 02 · bout 1 · sheets 2–4 of 9", "SHEET 3: BEE", "X123000202")
	pdf.Want(7, "Player 02 · bout 1 · sheet 5 of 9")
	if folder.MarkPrinted(e, plan.Sheets(), e); folder.Statuses(e)[1].State != folder.Printed {
		t.Errorf("never printed: %v", folder.Statuses(e)[1].Unprinted)
	}
	for _, lastGood := range []string{"X123000202", "X123000204"} {
		rest, err := plan.After(lastGood)
		succeed(t, err)
		wantSheets(t, rest, "02/5 02/6")
	}
	wantSheets(t, planOf(t, e, "single-sheets", printing.Selection{Sheets: []sheetcode.Code{{Event: 123, Folder: 2, Sheet: 8}}}), "02/6")
}

func TestAChangeOnASharedPageReplacesAllThatWasOnIt(t *testing.T) {
	for want, replacement := range map[string]unit.Entry{"01/1 01/2 02/1 02/2": squad("Wasp"), "01/1 01/2 01/3 01/4 02/1 02/2 02/3 02/4": unit.NewEntry(unitfile.BuiltIn()[1])} {
		e := eventWithSquads(t)
		folder.MarkPrinted(e, planOf(t, e, "folders", printing.Selection{}).Sheets(), e)
		entries := slices.Clone(e.BoutEntries(1, tournament.SideA))
		entries[1] = replacement
		succeed(t, e.SetBoutEntries(1, tournament.SideA, entries))
		plan := planOf(t, e, "outdated-sheets", printing.Selection{})
		wantSheets(t, plan, want)
		if folder.MarkPrinted(e, plan.Sheets(), e); len(folder.OutdatedSheets(e)) > 0 {
			t.Errorf("still outdated: %v", folder.OutdatedSheets(e))
		}
	}
}

func TestSmallUnitsOfAPoolShareAPageUnderTheirPoolNumbers(t *testing.T) {
	e := sampleEvent(t, 12, tournament.Main)
	bracket := e.Bracket()
	pool := bracket.Plan(bracket.First).Pool
	pool[0], pool[1] = squad("Ant"), squad("Bee")
	s := printing.Selection{Players: []int{1}}
	printed(t, e, "main-folders", s).Want(4, "sheets 3–4 of", "SHEET 4: NO. 2 · BEE")
	folder.MarkPrinted(e, planOf(t, e, "main-folders", s).Sheets(), e)
	pool[1] = unit.NewEntry(unitfile.BuiltIn()[0])
	if outdated := folder.OutdatedSheets(e); !slices.Contains(outdated, sheetcode.Code{Event: 123, Round: 1, Folder: 1, Sheet: 3}) {
		t.Errorf("the squad that shared the page is not among %v", outdated)
	}
}
