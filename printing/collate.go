package printing

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/sheetcode"
	"boutdesk/printing/page"
)

// collate applies the choices that work alike for every document.
func (j *Job) collate(pages []page.Page) ([]page.Page, error) {
	if len(j.Sheets) > 0 {
		pages = onlySheets(pages, j.Sheets)
	}
	if len(pages) == 0 {
		return nil, message.New("printing.nothing")
	}
	if j.ByUnit {
		pages = j.byUnit(pages)
	}
	if j.TwoSided {
		pages = padded(pages)
	}
	if len(j.Pages) == 0 {
		return pages, nil
	}
	if last := j.Pages.Highest(); last > len(pages) {
		return nil, message.New("printing.no-such-page", "Page", last, "Count", len(pages))
	}
	pages = keep(pages, func(index int) bool { return j.Pages.Has(index+1) && pages[index].Draw != nil })
	if len(pages) == 0 {
		return nil, message.New("printing.nothing")
	}
	if j.TwoSided {
		// With pages left out, a front page may now fall on the back of a leaf.
		pages = padded(pages)
	}
	return pages, nil
}

func onlySheets(pages []page.Page, codes []sheetcode.Code) []page.Page {
	wanted := make(map[sheetcode.Code]bool, len(codes))
	for _, code := range codes {
		wanted[code] = true
	}
	return keep(pages, func(index int) bool {
		return slices.ContainsFunc(codesOf(pages[index]), func(code sheetcode.Code) bool { return wanted[code] })
	})
}

// keep drops pages, and moves a dropped page's bookmark to the next that stays.
func keep(pages []page.Page, wanted func(index int) bool) []page.Page {
	var kept []page.Page
	bookmark := ""
	for index, p := range pages {
		bookmark = cmp.Or(p.Bookmark, bookmark)
		if wanted(index) {
			p.Bookmark, bookmark = bookmark, ""
			kept = append(kept, p)
		}
	}
	return kept
}

// byUnit makes a pile of each sheet. Handouts, which have no code, come last.
func (j *Job) byUnit(pages []page.Page) []page.Page {
	const uncoded = sheetcode.MaxSheet + 1
	piles := map[int][]page.Page{}
	for _, p := range pages {
		sheet := uncoded
		if code, ok := codeOf(p); ok {
			sheet = code.Sheet
		}
		p.Bookmark = ""
		piles[sheet] = append(piles[sheet], p)
	}
	sorted := make([]page.Page, 0, len(pages))
	for _, sheet := range slices.Sorted(maps.Keys(piles)) {
		if sheet != uncoded && sheet != sheetcode.Cover {
			piles[sheet][0].Bookmark = j.T("printing.sheet", "Number", sheet)
		}
		sorted = append(sorted, piles[sheet]...)
	}
	return sorted
}

// padded adds a blank back wherever the next page must not be on the same leaf,
// and at the end, so that stacks printed one after the other stay apart too.
func padded(pages []page.Page) []page.Page {
	var all []page.Page
	for i, p := range pages {
		all = append(all, p)
		if len(all)%2 == 1 && (i+1 == len(pages) || !shareLeaf(p, pages[i+1])) {
			all = append(all, page.Page{Size: p.Size, Folder: p.Folder})
		}
	}
	return all
}

func shareLeaf(front, back page.Page) bool {
	return front.Folder == back.Folder && (front.Code == back.Code || !standsAlone(front) && !standsAlone(back))
}

// standsAlone is true of a cover, which must hide what follows, and of a
// line-up log, which is handed in by itself.
func standsAlone(p page.Page) bool {
	code, ok := codeOf(p)
	return ok && (code.Sheet == sheetcode.Cover || code.IsLineUpLog() || code.Round == sheetcode.RosterLogs)
}

// copies repeats a handout, each copy on leaves of its own.
func (j *Job) copies(pages []page.Page) []page.Page {
	all := slices.Clone(pages)
	for n := 2; n <= j.Copies; n++ {
		for _, p := range pages {
			p.Folder, p.Bookmark = p.Folder+strconv.Itoa(n), ""
			all = append(all, p)
		}
	}
	return all
}
