package printing

import (
	"boutdesk/model/folder"
	"boutdesk/printing/page"
)

// spareSheets are sets of every sheet with the player left blank, to replace
// one that is lost or spoilt.
func spareSheets(j *Job) ([]page.Page, error) {
	if err := j.checkBouts(); err != nil {
		return nil, err
	}
	a := newAssembly(j)
	set := []page.Page{a.tournamentSheet(a.binder.Contents(0))}
	for bout := 1; bout <= j.Event.Settings.Bouts; bout++ {
		if !j.Bouts.Has(bout) {
			continue
		}
		for _, side := range j.Event.Pool(bout).Sides() {
			sheets, err := a.recordSheets(0, folder.Bout{Bout: bout, Units: j.Event.BoutEntries(bout, side)})
			if err != nil {
				return nil, err
			}
			set = append(set, sheets...)
		}
	}
	var pages []page.Page
	for n := range max(j.Copies, 1) {
		pages = append(pages, bindFolder(j.T("foldersheet.spare-set", "Number", n+1), set)...)
	}
	return pages, nil
}
