package printing

import (
	"slices"

	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/printing/page"
)

// outdatedSheets prints again what a change has outdated.
func outdatedSheets(j *Job) ([]page.Page, error) {
	if j.Sheets = folder.OutdatedSheets(j.Event); len(j.Sheets) == 0 {
		return nil, message.New("foldersheet.none-outdated")
	}
	return chosenSheets(j)
}

// singleSheets is whatever sheets a selection names. The catalogue does not list it.
func singleSheets() Document {
	return Document{ID: "single-sheets", Group: FolderGroup, pages: chosenSheets}
}

// chosenSheets lays out the folders of the selection's sheets, from which collate then picks them.
func chosenSheets(j *Job) ([]page.Page, error) {
	if len(j.Sheets) == 0 {
		return nil, message.New("printing.nothing")
	}
	var numbers []roster.Number
	var others []otherPart
	for _, code := range j.Sheets {
		switch {
		case code.Round == sheetcode.Slips:
			others = append(others, otherPart{id: "result-slips"})
		case code.Round == sheetcode.RosterLogs:
			others = append(others, otherPart{id: "line-up-logs"})
		case code.Round == sheetcode.ByName:
			others = append(others, otherPart{id: "record-sheets"})
		case code.IsKnockOut():
			others = append(others, otherPart{"main-folders", code.Round})
		case code.Folder == 0:
			others = append(others, otherPart{id: noticeDocuments[code.Sheet]})
		default:
			numbers = append(numbers, roster.Number(code.Folder))
		}
	}
	pages, err := j.wholeFolders(slices.Compact(numbers))
	if err != nil {
		return nil, err
	}
	for _, other := range slices.Compact(others) {
		j.Round = other.round
		more, err := j.pagesOf(other.id)
		if err != nil {
			return nil, err
		}
		pages = append(pages, more...)
	}
	return pages, nil
}

// otherPart is a document that holds sheets from outside the preliminary folders.
type otherPart struct {
	id    string
	round int
}

// wholeFolders lays out every sheet of these folders whose facts are known.
func (j *Job) wholeFolders(numbers []roster.Number) ([]page.Page, error) {
	a := newAssembly(j)
	a.withCover, a.withTournamentSheet, a.withSummary, a.withRecordSheets = true, true, true, true
	return a.layOut(numbers)
}

// pagesOf lays out another document as part of this one.
func (j *Job) pagesOf(id string) ([]page.Page, error) {
	document, err := Find(id)
	if err != nil {
		return nil, err
	}
	return document.layOut(j)
}
