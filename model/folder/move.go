package folder

import (
	"slices"

	"boutdesk/model/folder/ledger"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
)

// Move records where preliminary folders are.
func Move(e *tournament.Event, numbers []roster.Number, to ledger.Whereabouts) error {
	index := NewIndex(e)
	for _, number := range numbers {
		if err := index.checkHeld(number); err != nil {
			return err
		}
		e.Folders.Edit(sheetcode.Preliminary, int(number)).Whereabouts = to
	}
	return nil
}

// MarkSheet records the condition of a sheet of a preliminary folder.
func MarkSheet(e *tournament.Event, number roster.Number, sheet int, condition ledger.SheetCondition) error {
	if err := NewIndex(e).checkHeld(number); err != nil {
		return err
	}
	if count := SheetCount(e.Settings); sheet < sheetcode.TournamentSheet || sheet > count {
		return message.New("folder.no-such-sheet", "Sheet", sheet, "Total", count)
	}
	folder := e.Folders.Edit(sheetcode.Preliminary, int(number))
	folder.Faults = slices.DeleteFunc(folder.Faults, func(f ledger.SheetFault) bool { return f.Sheet == sheet })
	if condition != ledger.SheetIntact {
		folder.Faults = append(folder.Faults, ledger.SheetFault{sheet, condition})
		slices.SortFunc(folder.Faults, func(a, b ledger.SheetFault) int { return a.Sheet - b.Sheet })
	}
	return nil
}

func (b *Index) checkHeld(number roster.Number) error {
	if b.holders[number] == 0 {
		return message.New("folder.not-held", "Number", number)
	}
	return nil
}
