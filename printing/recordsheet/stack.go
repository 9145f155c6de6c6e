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
	first := sheets[0]
	var pages []page.Page
	if len(sheets) == 1 {
		pages = first.Pages(head)
	} else {
		head.Title = cmp.Or(head.Title, first.loc.T("recordsheet.small.title", "Count", len(sheets)))
		pages = append(pages, page.Headed(first.paper, head, func(c *page.Canvas, area page.Rect) { first.drawer.drawCards(c, area, cardsOf(sheets)) }))
	}
	pages[0].Bookmark = page.Dotted(xslices.Map(sheets, func(s *Sheet) string { return s.title })...)
	return pages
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
