package recordsheet

import (
	"cmp"
	"slices"

	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// Stack sets sheets one after the other. Small units that follow each other share a page.
type Stack struct {
	waiting []*Sheet
}

// Add takes a sheet, and returns the pages that are complete now. Each has the names of its units as its bookmark.
func (s *Stack) Add(sheet *Sheet, head page.Head) []page.Page {
	var pages []page.Page
	if !shareAPage(append(s.waiting, sheet)) {
		pages = s.Flush(head)
	}
	s.waiting = append(s.waiting, sheet)
	return pages
}

// Flush returns the pages of the sheets that still wait for neighbours.
func (s *Stack) Flush(head page.Head) []page.Page {
	sheets := s.waiting
	if s.waiting = nil; len(sheets) == 0 {
		return nil
	}
	titles, pages := xslices.Map(sheets, (*Sheet).Title), sheets[0].Pages(head)
	if len(sheets) > 1 {
		pages = []page.Page{SharedPage(head, sheets, titles)}
	}
	pages[0].Bookmark = page.Dotted(titles...)
	return pages
}

// Sharing counts the sheets at the start of a list that go onto one page. It is at least 1.
func Sharing(sheets []*Sheet) int {
	count := 1
	for count < len(sheets) && shareAPage(sheets[:count+1]) {
		count++
	}
	return count
}

// SharedPage sets sheets that Sharing has counted on one page, each under its title.
func SharedPage(head page.Head, sheets []*Sheet, titles []string) page.Page {
	first, cards := sheets[0], cardsOf(sheets)
	var key any
	for i, sheet := range sheets {
		cards[i].title, key = titles[i], cardKey{key, sheet, titles[i]}
	}
	head.Title = cmp.Or(head.Title, first.loc.T("recordsheet.small.title", "Count", len(sheets)))
	return page.Headed(first.paper, head, func(c *page.Canvas, area page.Rect) {
		c.Template(key, func(c *page.Canvas) { first.drawer.drawCards(c, area, cards) })
	})
}

// cardKey chains a page's cards into a template key, which a slice cannot be.
type cardKey struct {
	above any
	sheet *Sheet
	title string
}

func cardsOf(sheets []*Sheet) []card {
	return xslices.Map(sheets, func(s *Sheet) card { return *s.card })
}

func shareAPage(sheets []*Sheet) bool {
	if slices.ContainsFunc(sheets, func(s *Sheet) bool { return s.card == nil }) {
		return false
	}
	cards, area := cardsOf(sheets), sheets[0].paper.Body()
	height := xslices.Sum(cards, func(c card) float64 { return c.height + gap }) - gap
	return height+sheets[0].drawer.tablesHeight(area.W, anyByStrength(cards)) <= area.H
}
