package printing

import (
	"slices"
	"sync"

	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
	"boutdesk/printing/recordsheet"
)

// playerFolders is each player's tournament sheet and record sheets.
func playerFolders(j *Job) ([]page.Page, error) {
	if !j.Event.Drawn() {
		return nil, message.New("foldersheet.folders-need-draw")
	}
	a := newAssembly(j)
	a.withTournamentSheet, a.withSummary, a.withRecordSheets = true, true, true
	return a.folders(a.heldNumbers)
}

// recordSheetsByNumber needs no names, so it can be printed days before the draw.
func recordSheetsByNumber(j *Job) ([]page.Page, error) {
	a := newAssembly(j)
	if a.withSummary, a.withRecordSheets = true, true; j.Event.Settings.HasForces() {
		return a.forceFolders()
	}
	return a.folders(a.anyNumbers)
}

func tournamentSheets(j *Job) ([]page.Page, error) {
	if !j.Event.Drawn() {
		return nil, message.New("draw.not_drawn")
	}
	a := newAssembly(j)
	a.withTournamentSheet = true
	return a.folders(a.heldNumbers)
}

func folderCovers(j *Job) ([]page.Page, error) {
	a := newAssembly(j)
	a.withCover = true
	return a.folders(a.anyNumbers)
}

// assembly puts preliminary folders together.
type assembly struct {
	*Job
	binder                                                        *folder.Index
	withCover, withTournamentSheet, withSummary, withRecordSheets bool
	// laidOut holds each unit's record sheet, which every folder shares.
	laidOut map[*unit.Entry]*recordsheet.Sheet
	// base is the head of every sheet, before its title and owner.
	base page.Head
	// awaitingSide lists the bouts whose record sheets had to be left out.
	awaitingSide []int
	// sheetSpecs are the pages of a tournament sheet, which every player's shares.
	sheetSpecs func() []form.Spec
	// briefGuide is set if the rule for the points is too long for the foot of the sheet.
	briefGuide bool
}

func newAssembly(j *Job) *assembly {
	a := &assembly{Job: j, binder: folder.NewIndex(j.Event), withCover: j.Covers, laidOut: map[*unit.Entry]*recordsheet.Sheet{}, base: j.folderHead("")}
	a.sheetSpecs = sync.OnceValue(a.planSheet)
	return a
}

// heldNumbers are the chosen numbers of the field. A gap that a no-show left is passed over.
func (a *assembly) heldNumbers() ([]roster.Number, error) {
	numbers := a.binder.Numbers()
	if highest := slices.Max(append(numbers, 0)); a.Players.Highest() > int(highest) {
		return nil, message.New("foldersheet.number-beyond-field", "Number", roster.Number(a.Players.Highest()), "Highest", highest)
	}
	return slices.DeleteFunc(numbers, func(n roster.Number) bool { return !a.Players.HasPlayer(n) }), nil
}

// anyNumbers are the chosen numbers, held or not, or else those of the field; and then the spares.
func (a *assembly) anyNumbers() ([]roster.Number, error) {
	numbers := a.binder.Numbers()
	highest := max(int(slices.Max(append(numbers, 0))), a.Players.Highest())
	if len(a.Players) > 0 {
		numbers = nil
	}
	for _, n := range a.Players {
		numbers = append(numbers, roster.Number(n))
	}
	for spare := 1; spare <= a.Spares; spare++ {
		numbers = append(numbers, roster.Number(highest+spare))
	}
	switch {
	case len(numbers) == 0:
		return nil, message.New("foldersheet.no-numbers")
	case highest+a.Spares > sheetcode.MaxFolder:
		return nil, message.New("foldersheet.number-too-high", "Max", sheetcode.MaxFolder)
	}
	return numbers, nil
}

func (a *assembly) folders(choose func() ([]roster.Number, error)) ([]page.Page, error) {
	if err := a.checkUnits(); err != nil {
		return nil, err
	}
	numbers, err := choose()
	if err != nil {
		return nil, err
	}
	handouts, err := a.handouts()
	if err != nil {
		return nil, err
	}
	pages, err := a.layOut(numbers, handouts...)
	if err != nil {
		return nil, err
	}
	if a.withSummary && a.Event.Settings.HasForces() {
		a.noteForces(xslices.Map(numbers, a.binder.Contents))
	}
	if len(a.awaitingSide) > 0 {
		slices.Sort(a.awaitingSide)
		waiting := message.New("foldersheet.awaiting-side", "Count", len(a.awaitingSide), "Bouts", a.awaitingSide)
		if len(pages) == 0 {
			return nil, waiting
		}
		a.note(waiting)
	}
	return pages, nil
}

func (a *assembly) folderName(contents folder.Contents) string {
	return page.Dotted(a.T("foldersheet.player", "Number", contents.Number), contents.Player.Name())
}

func (a *assembly) checkUnits() error {
	empty := slices.DeleteFunc(a.Event.BoutsWithoutUnits(), func(bout int) bool { return !a.Bouts.Has(bout) })
	if a.withRecordSheets && len(empty) > 0 {
		return message.New("foldersheet.needs-units", "Count", len(empty), "Bouts", empty)
	}
	return a.checkBouts()
}

// checkBouts refuses a choice of bouts that the event does not have.
func (j *Job) checkBouts() error {
	if bout := j.Bouts.Highest(); bout > j.Event.Settings.Bouts {
		return message.New("results.no_such_bout", "Bout", bout, "Bouts", j.Event.Settings.Bouts)
	}
	return nil
}

func (a *assembly) sheetsOf(contents folder.Contents) ([]page.Page, error) {
	var pages []page.Page
	if a.withCover {
		pages = append(pages, a.cover(contents))
	}
	if a.withTournamentSheet && contents.Player.ID != 0 {
		pages = append(pages, a.tournamentSheet(contents)...)
	}
	if len(contents.Force) > 0 {
		sheets, err := a.forceSheets(contents)
		return append(pages, sheets...), err
	}
	for _, bout := range contents.Bouts {
		if !a.withRecordSheets || !a.Bouts.Has(bout.Bout) {
			continue
		}
		if bout.Split && bout.Seating == folder.NotYetPaired && !slices.Contains(a.awaitingSide, bout.Bout) {
			a.awaitingSide = append(a.awaitingSide, bout.Bout)
		}
		sheets, err := a.recordSheets(contents.Number, bout)
		if err != nil {
			return nil, err
		}
		pages = append(pages, sheets...)
	}
	return pages, nil
}

func (a *assembly) recordSheets(number roster.Number, bout folder.Bout) ([]page.Page, error) {
	var sheets []folderSheet
	for i := range bout.Units {
		entry := &bout.Units[i]
		sheet, err := a.recordSheet(entry)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, folderSheet{sheet, folder.RecordSheet(a.Event.Settings, bout.Bout, i), entry.Name()})
	}
	return a.recordPages(sheets, func(numbers Numbers) page.Head { return a.sheetHead(number, bout.Bout, numbers...) }), nil
}

func (a *assembly) recordSheet(entry *unit.Entry) (sheet *recordsheet.Sheet, err error) {
	if a.laidOut[entry] == nil {
		a.laidOut[entry], err = recordsheet.New(*entry, a.sheetOptions())
	}
	return a.laidOut[entry], err
}

// sheetHead says whose a page is and which sheets it holds. For number 0 the player is left blank.
func (a *assembly) sheetHead(number roster.Number, bout int, sheets ...int) page.Head {
	head, written, sheet := a.base, "______", sheets[0]
	if number != 0 {
		head.Badge, written = number.String(), number.String()
	}
	// The higher codes of folder 0 stand for the notices on the wall.
	if number != 0 || sheet < folder.SeededListSheet {
		head.Code = a.code(sheetcode.Preliminary, int(number), sheet)
	}
	switch total := folder.SheetCount(a.Event.Settings); {
	case sheet == sheetcode.Cover:
		head.Owner = a.T("foldersheet.owner.cover", "Number", written)
	case total == 1:
		head.Owner = a.T("foldersheet.player", "Number", written)
	case bout == 0:
		head.Owner = a.T("foldersheet.owner", "Number", written, "Sheet", sheet, "Total", total)
	default:
		head.Owner = a.T("foldersheet.owner.bout", "Number", written, "Bout", bout, "Count", len(sheets), "Sheet", Numbers(sheets).inPrint(), "Total", total)
	}
	return head
}

// layOut makes the pages of these folders, each with the handouts behind it.
func (a *assembly) layOut(numbers []roster.Number, handouts ...[]page.Page) ([]page.Page, error) {
	var pages []page.Page
	all := xslices.Map(numbers, a.binder.Contents)
	a.layOutAhead(all)
	for _, contents := range all {
		sheets, err := a.sheetsOf(contents)
		if err != nil {
			return nil, err
		}
		pages = append(pages, bindFolder(a.folderName(contents), sheets, handouts...)...)
	}
	return pages, nil
}

// spareSheets are sets of every sheet with the player left blank, to replace
// one that is lost or spoilt.
func spareSheets(j *Job) ([]page.Page, error) {
	if err := j.checkBouts(); err != nil {
		return nil, err
	}
	a := newAssembly(j)
	set := a.tournamentSheet(a.binder.Contents(0))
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
