package printing

import (
	"strings"

	"boutdesk/model/xslices"
	"boutdesk/printing/page"
	"boutdesk/printing/recordsheet"
)

// folderSheet is a unit's record sheet with its number in a folder.
type folderSheet struct {
	sheet  *recordsheet.Sheet
	number int
	title  string
}

// recordPages sets a folder's record sheets in their order. Small units that follow each other share
// a page, which shows the first one's code and answers to the codes of all.
// headOf gives the head of a page with these sheets.
func (j *Job) recordPages(sheets []folderSheet, headOf func(numbers Numbers) page.Head) []page.Page {
	var pages []page.Page
	laidOut := xslices.Map(sheets, func(s folderSheet) *recordsheet.Sheet { return s.sheet })
	for len(sheets) > 0 {
		count := recordsheet.Sharing(laidOut)
		own, drawn := sheets[:count], laidOut[:count]
		sheets, laidOut = sheets[count:], laidOut[count:]
		head := headOf(xslices.Map(own, func(s folderSheet) int { return s.number }))
		if count == 1 {
			head.Title = own[0].title
			pages = append(pages, drawn[0].Pages(head)...)
			continue
		}
		shared := recordsheet.SharedPage(head, drawn, xslices.Map(own, func(s folderSheet) string {
			return j.T("foldersheet.sheet-number", "Sheet", s.number) + ": " + s.title
		}))
		for _, s := range own[1:] {
			shared.MoreCodes = append(shared.MoreCodes, headOf(Numbers{s.number}).Code)
		}
		pages = append(pages, shared)
	}
	return pages
}

// inPrint writes the numbers with a dash for each range.
func (ns Numbers) inPrint() string { return strings.ReplaceAll(ns.String(), "-", "–") }

func (j *Job) sheetOptions() recordsheet.Options {
	return recordsheet.Options{Paper: j.Size, Locale: j.Locale, Settings: j.Event.Settings, Attachment: j.Attachment}
}
