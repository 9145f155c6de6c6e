package folder

import (
	"slices"

	"boutdesk/model/folder/ledger"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
)

// The notices on the wall are remembered as sheets of folder 0, numbered above the spare sheets that have a code.
const (
	SeededListSheet = 31 + iota
	SeededListByNameSheet
	StandingsSheet
	BracketSheet
)

// MarkPrinted remembers that these sheets went onto paper as they are in shown,
// which is the event at the time when they were laid out.
func MarkPrinted(e *tournament.Event, sheets []sheetcode.Code, shown *tournament.Event) {
	present := newDigester(NewIndex(shown))
	byFolder := map[[2]int][]int{}
	for _, code := range sheets {
		key := [2]int{code.Round, code.Folder}
		byFolder[key] = append(byFolder[key], code.Sheet)
	}
	for key, numbers := range byFolder {
		digests := present.folder(key[0], key[1])
		for _, sheet := range numbers {
			if digestAt(digests, sheet) == 0 {
				continue
			}
			folder := e.Folders.Edit(key[0], key[1])
			folder.Printed = append(folder.Printed, make([]ledger.Digest, max(0, sheet+1-len(folder.Printed)))...)
			folder.Printed[sheet] = digests[sheet]
		}
	}
}

// OutdatedSheets lists the printed sheets that no longer say what they should
// and that somebody still needs, in the order of their codes.
func OutdatedSheets(e *tournament.Event) []sheetcode.Code {
	if len(e.Folders) == 0 {
		return nil
	}
	return newTracker(e).outdated()
}

func (t tracker) outdated() []sheetcode.Code {
	e, present := t.event, newDigester(t.Index)
	var outdated []sheetcode.Code
	for _, folder := range t.ledger {
		if folder.Round == sheetcode.Preliminary && folder.Number != 0 && !t.inUse(roster.Number(folder.Number)) {
			continue
		}
		digests := present.folder(folder.Round, folder.Number)
		for sheet, printed := range folder.Printed {
			if now := digestAt(digests, sheet); printed != 0 && now != 0 && printed != now && !present.onlyLacksPairings(folder, sheet) {
				outdated = append(outdated, sheetcode.Code{Event: e.Details.Code, Round: folder.Round, Folder: folder.Number, Sheet: sheet})
			}
		}
	}
	return outdated
}

// OutdatedBy lists the printed sheets that are outdated in changed, but not yet in e.
func OutdatedBy(e *tournament.Event, changed *tournament.Event) []sheetcode.Code {
	already := map[sheetcode.Code]bool{}
	for _, code := range OutdatedSheets(e) {
		already[code] = true
	}
	return slices.DeleteFunc(OutdatedSheets(changed), func(code sheetcode.Code) bool { return already[code] })
}

// DescribeSheets sums up a list of sheets: "tournament sheets 03, 07, seeded list".
func DescribeSheets(sheets []sheetcode.Code) message.Message {
	const shown = 12
	var kinds []string
	numbers := map[string][]roster.Number{}
	for _, code := range sheets {
		kind := sheetKind(code)
		if numbers[kind] == nil {
			kinds = append(kinds, kind)
		}
		numbers[kind] = append(numbers[kind], roster.Number(code.Folder))
	}
	parts := make([]message.Message, len(kinds))
	for i, kind := range kinds {
		folders := slices.Compact(slices.Clone(numbers[kind]))
		parts[i] = message.New("folder.sheets."+kind, "Count", len(numbers[kind]), "Numbers", tournament.FirstFew(folders, shown))
	}
	return message.New("plain", "Text", parts)
}

func sheetKind(code sheetcode.Code) string {
	switch {
	case code.Round == sheetcode.Slips:
		return "slips"
	case code.Round == sheetcode.RosterLogs:
		return "roster-logs"
	case code.Round == sheetcode.ByName:
		return "by-name"
	case code.IsKnockOut():
		return "main-round"
	case code.Folder == 0 && code.Sheet == StandingsSheet:
		return "standings"
	case code.Folder == 0 && code.Sheet == BracketSheet:
		return "bracket"
	case code.Folder == 0:
		return "seeded-list"
	case code.Sheet == sheetcode.Cover:
		return "cover"
	case code.Sheet == sheetcode.TournamentSheet:
		return "tournament"
	}
	return "record"
}

func digestAt(digests []ledger.Digest, sheet int) ledger.Digest {
	if sheet >= len(digests) {
		return 0
	}
	return digests[sheet]
}
