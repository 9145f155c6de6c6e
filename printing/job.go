package printing

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"boutdesk/assets/locale"
	"boutdesk/model/folder"
	"boutdesk/model/journal"
	"boutdesk/model/message"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// Source is what documents are made from.
type Source struct {
	Event *tournament.Event
	// Now dates the documents that go out of date, such as the standings.
	Now time.Time
	Log journal.Log
	// Attachment reads a picture from the event file.
	Attachment func(name string) ([]byte, error)
}

// Job is one document being laid out. It translates with T and Say.
type Job struct {
	Source
	Selection
	*locale.Locale
	// Size is the chosen paper, upright.
	Size page.Size

	logo  *page.Picture
	notes []message.Message
}

func newJob(source Source, s Selection) *Job {
	s.Paper = cmp.Or(s.Paper, source.Event.Details.Paper, tournament.A4)
	j := &Job{Source: source, Selection: s, Locale: locale.For(s.Language), Size: page.SizeOf(s.Paper)}
	if name := source.Event.Details.Logo; name != "" {
		var err error
		if j.logo, err = j.readLogo(name); err != nil {
			j.note(message.New("printing.no-logo", "Cause", err))
		}
	}
	return j
}

func (j *Job) readLogo(name string) (*page.Picture, error) {
	data, err := j.Attachment(name)
	if err != nil {
		return nil, err
	}
	return page.NewPicture(data)
}

// note points something out to the desk without refusing the document.
func (j *Job) note(m message.Message) { j.notes = append(j.notes, m) }

// head is a page's head with the event's name, date, place and logo.
func (j *Job) head(title string) page.Head {
	details := j.Event.Details
	event := page.Stacked(details.Name, page.Dotted(j.days(), details.Place))
	return page.Head{Title: title, Event: event, Logo: j.logo}
}

// folderHead is head for a sheet of a folder. The place is left out: the barcode
// needs the room, and so a late change of venue does not outdate the sheets.
func (j *Job) folderHead(title string) page.Head {
	head := j.head(title)
	head.Event = page.Stacked(j.Event.Details.Name, j.days())
	return head
}

// days is the event's date, or its first and last.
func (j *Job) days() string { return j.Dates(j.Event.Details.Date, j.Event.Details.LastDay) }

// numbered gives each page of a page.Flow this head and, if there are several, its number.
func (j *Job) numbered(head page.Head) func(number, total int) page.Head {
	return func(number, total int) page.Head {
		if total > 1 {
			head.Number = j.T("printing.page-of", "Number", number, "Total", total)
		}
		return head
	}
}

// flow runs blocks down upright pages under a head.
func (j *Job) flow(head page.Head, blocks ...page.Block) []page.Page {
	return page.Flow{Size: j.Size, Blocks: blocks}.Pages(j.numbered(head))
}

// shortest picks the layout with the fewest pages, and of those the first.
func shortest(layouts ...[]page.Page) []page.Page {
	return slices.MinFunc(layouts, func(a, b []page.Page) int { return len(a) - len(b) })
}

// asOf says when a document was made, for the foot of those that go out of date.
func (j *Job) asOf() string {
	return j.T("printing.as-of", "Date", j.Date(j.Now), "Time", j.Now.Format("15:04"))
}

// code is the short code of one of this event's sheets.
func (j *Job) code(round, folder, sheet int) string {
	return sheetcode.Code{Event: j.Event.Details.Code, Round: round, Folder: folder, Sheet: sheet}.String()
}

// notice gives the pages of a list for the wall a code that is not printed, by
// which the desk is told when the list is outdated.
func (j *Job) notice(sheet int, pages []page.Page) []page.Page {
	for i := range pages {
		pages[i].Code = j.code(sheetcode.Preliminary, 0, sheet)
	}
	return bindFolder(j.T("document."+noticeDocuments[sheet]+".title"), pages)
}

// noticeDocuments gives the id of each notice's document.
var noticeDocuments = map[int]string{
	folder.SeededListSheet: "seeded-list", folder.SeededListByNameSheet: "seeded-list-by-name",
	folder.StandingsSheet: "standings", folder.BracketSheet: "bracket",
}

// handouts lays out the handouts that were chosen to go into every folder.
func (j *Job) handouts() ([][]page.Page, error) {
	var all [][]page.Page
	for _, id := range j.Handouts {
		document, err := Find(id)
		if err != nil {
			return nil, err
		}
		if !document.Handout {
			return nil, message.New("printing.no-handout", "Name", id)
		}
		pages, err := document.layOut(j)
		if err != nil {
			return nil, err
		}
		all = append(all, pages)
	}
	return all, nil
}

// bindFolder puts sheets and handouts together under one bookmark.
func bindFolder(name string, sheets []page.Page, handouts ...[]page.Page) []page.Page {
	pages := slices.Clone(sheets)
	for i := range pages {
		pages[i].Folder, pages[i].Bookmark = name, ""
	}
	for n, handout := range handouts {
		for _, p := range handout {
			// Each handout gets its own folder name, which makes it start on a new leaf.
			p.Folder, p.Bookmark = name+strings.Repeat("+", n+1), ""
			pages = append(pages, p)
		}
	}
	if len(pages) > 0 {
		pages[0].Bookmark = name
	}
	return pages
}
