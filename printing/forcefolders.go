package printing

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"

	"boutdesk/assets/armoury"
	"boutdesk/model/folder"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
	"boutdesk/printing/recordsheet"
)

func forceSummaries(j *Job) ([]page.Page, error) {
	a := newAssembly(j)
	a.withSummary = true
	return a.forceFolders()
}

// forceFolders goes by number once there are numbers, and until then by name.
func (a *assembly) forceFolders() ([]page.Page, error) {
	if a.Event.Drawn() {
		return a.folders(a.heldNumbers)
	}
	if len(a.Players) > 0 {
		return nil, message.New("forcepaper.no-numbers-yet")
	}
	handouts, err := a.handouts()
	if err = cmp.Or(err, a.checkBouts()); err != nil {
		return nil, err
	}
	all := xslices.Map(roster.SortedByName(a.Event.Players), func(p roster.Player) folder.Contents { return a.binder.ByName(p.ID) })
	a.noteForces(all)
	return a.layOutByName(all, handouts...)
}

// layOutAhead lays out the forces' record sheets on all cores, as no two folders share one.
// A sheet that fails is left to its folder, which then says why.
func (a *assembly) layOutAhead(all []folder.Contents) {
	var entries []*unit.Entry
	for _, contents := range all {
		for i := range contents.Force {
			if entry := &contents.Force[i].Entry; a.withRecordSheets && entry.Unit.Sheet == nil {
				entries = append(entries, entry)
			}
		}
	}
	sheets := make([]*recordsheet.Sheet, len(entries))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, entry := range entries {
		group.Go(func() (err error) {
			sheets[i], err = recordsheet.New(*entry, a.sheetOptions())
			return err
		})
	}
	_ = group.Wait()
	for i, entry := range entries {
		a.laidOut[entry] = sheets[i]
	}
}

func (a *assembly) layOutByName(all []folder.Contents, handouts ...[]page.Page) (pages []page.Page, err error) {
	a.layOutAhead(all)
	for _, contents := range xslices.Filter(all, func(c folder.Contents) bool { return len(c.Force) > 0 }) {
		sheets, err := a.forceSheets(contents)
		if err != nil {
			return nil, err
		}
		pages = append(pages, bindFolder(contents.Player.NameAmong(a.Event.Players), sheets, handouts...)...)
	}
	return pages, nil
}

// noteForces points out the forces that are not ready, and those with too many sheets.
func (a *assembly) noteForces(all []folder.Contents) {
	s := a.Event.Settings
	var missing, open, short []string
	for _, c := range xslices.Filter(all, func(c folder.Contents) bool { return c.Player.ID != 0 }) {
		if len(c.Force) == 0 {
			missing = append(missing, c.Player.Name())
			continue
		}
		if !playerforce.Judge(a.Event, c.Player.ID, armoury.Table()).State().MayPlay() {
			open = append(open, c.Player.Name())
		}
		if a.withRecordSheets && s.Own.Force.FreshSheets && len(c.Sets(s)) < s.Bouts {
			short = append(short, c.Player.Name())
		}
	}
	const shown = 6
	if len(missing) > 0 {
		a.note(message.New("forcepaper.missing", "Players", tournament.FirstFew(missing, shown)))
	}
	if len(open) > 0 {
		a.note(message.New("forcepaper.not-legal", "Players", tournament.FirstFew(open, shown)))
	}
	if len(short) > 0 {
		a.note(message.New("forcepaper.too-many-sheets", "Players", tournament.FirstFew(short, shown), "Max", sheetcode.MaxSheet))
	}
}

// forceSheets is a player's force summary and record sheets.
func (a *assembly) forceSheets(contents folder.Contents) (pages []page.Page, err error) {
	if a.withSummary {
		pages = a.forceSummary(contents)
	}
	for _, set := range contents.Sets(a.Event.Settings) {
		if !a.withRecordSheets || set.Bout != 0 && !a.Bouts.Has(set.Bout) {
			continue
		}
		sheets := make([]folderSheet, len(contents.Force))
		for i := range contents.Force {
			entry := &contents.Force[i].Entry
			sheets[i] = folderSheet{number: set.First + i, title: a.T("mainpaper.pool-unit", "Number", i+1, "Name", entry.Name())}
			if sheets[i].sheet, err = a.recordSheet(entry); err != nil {
				return nil, err
			}
		}
		pages = append(pages, a.recordPages(sheets, func(numbers Numbers) page.Head { return a.forceHead(contents, set.Bout, numbers) })...)
	}
	return pages, nil
}

// forceHead names the player, as the sheet may be older than the draw. It
// leaves out how many sheets there are, so that one more unit outdates no other.
func (a *assembly) forceHead(contents folder.Contents, bout int, sheets Numbers) page.Head {
	head, game := a.base, ""
	switch id := int(contents.Player.ID); {
	case contents.Number != 0:
		head.Badge, head.Code = contents.Number.String(), a.code(sheetcode.Preliminary, int(contents.Number), sheets[0])
	case id <= sheetcode.MaxFolder:
		head.Code = a.code(sheetcode.ByName, id, sheets[0])
	}
	if bout != 0 {
		game = a.T("foldersheet.bout", "Bout", bout)
	}
	head.Owner = page.Dotted(contents.Player.Name(), game, a.T("forcepaper.sheets", "Count", len(sheets), "Sheet", sheets.inPrint()))
	return head
}
