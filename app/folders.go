package app

import (
	"boutdesk/model/folder"
	"boutdesk/model/folder/ledger"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
)

// MoveFolders notes that preliminary folders were handed out, have come back, or are still at the desk.
func (d *Desk) MoveFolders(numbers []roster.Number, to ledger.Whereabouts) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		chosen := printing.Numbers(xslices.Map(numbers, func(n roster.Number) int { return int(n) }))
		what := message.New("folder.log.moved", "Count", len(numbers), "Numbers", chosen, "To", to)
		return Action{Kind: "folders-moved", What: what, Players: holdersOf(e, numbers...)}, folder.Move(e, numbers, to)
	})
}

// MarkSheet notes that a sheet of a preliminary folder is missing, illegible, or in order after all.
func (d *Desk) MarkSheet(number roster.Number, sheet int, condition ledger.SheetCondition) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		before := e.Folders.Entry(sheetcode.Preliminary, int(number)).Condition(sheet)
		what := message.New("folder.log.marked", "Number", number, "Sheet", sheet, "From", before, "To", condition)
		return Action{Kind: "sheet-marked", What: what, Players: holdersOf(e, number)}, folder.MarkSheet(e, number, sheet, condition)
	})
}

// KeepOutdatedSheets takes the outdated sheets off the list without printing
// them, as when the desk has corrected them by hand.
func (d *Desk) KeepOutdatedSheets() error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		sheets := folder.OutdatedSheets(e)
		folder.MarkPrinted(e, sheets, d.Event())
		return Action{Kind: "outdated-sheets-kept", What: message.New("folder.log.kept", "Sheets", folder.DescribeSheets(sheets))}, nil
	})
}

func holdersOf(e *tournament.Event, numbers ...roster.Number) []roster.ID {
	var ids []roster.ID
	for _, number := range numbers {
		if p, held := e.PlayerByNumber(number); held {
			ids = append(ids, p.ID)
		}
	}
	return ids
}
