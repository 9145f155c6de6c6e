package printing

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/printing/page"
)

// Plan is a document laid out but not yet drawn. It keeps showing the event as
// it was then. Its pages count from 0.
type Plan struct {
	Document Document
	// Selection has the paper filled in.
	Selection Selection
	// Title is the document's title in the chosen language.
	Title string
	// Notes are what the desk should know before printing.
	Notes []message.Message
	// Skipped counts the document's pages in front of this plan, which is then a part of it.
	Skipped int

	event *tournament.Event
	pages []page.Page
}

// NewPlan lays out the document with this id.
func NewPlan(id string, source Source, s Selection) (*Plan, error) {
	document, err := Find(id)
	if err != nil {
		return nil, err
	}
	if err := s.check(); err != nil {
		return nil, err
	}
	j := newJob(source, s)
	pages, err := document.layOut(j)
	if err != nil {
		return nil, err
	}
	if document.Group == RulesGroup {
		pages = j.copies(pages)
	}
	if pages, err = j.collate(pages); err != nil {
		return nil, err
	}
	notes := slices.Concat(j.notes, missingLetters(source.Event, j.Locale, document.Group))
	return &Plan{Document: document, Selection: j.Selection, Title: j.Say(document.Title()), Notes: notes, event: source.Event, pages: pages}, nil
}

// Pages is the number of pages.
func (p *Plan) Pages() int { return len(p.pages) }

// Event is the event as the pages show it.
func (p *Plan) Event() *tournament.Event { return p.event }

// Part is the plan of the pages from one index up to, but without, another.
func (p *Plan) Part(from, to int) *Plan {
	part := *p
	part.pages, part.Skipped = p.pages[from:to], p.Skipped+from
	return &part
}

// Batches cuts the plan into parts of at most size pages, which is even, and
// between folders where it can.
func (p *Plan) Batches(size int) []*Plan {
	var batches []*Plan
	for from := 0; from < len(p.pages); {
		to := min(from+size, len(p.pages))
		for end := to; to < len(p.pages) && end > from+size/2; end-- {
			if p.pages[end].Folder != p.pages[end-1].Folder {
				to = end
				break
			}
		}
		batches, from = append(batches, p.Part(from, to)), to
	}
	return batches
}

// Write draws the PDF. progress may be nil.
func (p *Plan) Write(ctx context.Context, w io.Writer, progress func(done, total int)) error {
	return page.Write(ctx, w, p.pages, page.Options{Title: page.Dotted(p.event.Details.Name, p.Title), Progress: progress})
}

// PDF is Write into memory.
func (p *Plan) PDF(ctx context.Context) ([]byte, error) {
	var pdf bytes.Buffer
	err := p.Write(ctx, &pdf, nil)
	return pdf.Bytes(), err
}

// Sheets lists the code of every sheet that has one.
func (p *Plan) Sheets() []sheetcode.Code {
	var codes []sheetcode.Code
	for _, sheet := range p.pages {
		codes = append(codes, codesOf(sheet)...)
	}
	return slices.Compact(codes)
}

// After is what remains to be printed after a jam. lastGood is the code of the
// last sheet that came out well, or the number of its page.
func (p *Plan) After(lastGood string) (*Plan, error) {
	next, err := p.pageAfter(strings.TrimSpace(lastGood))
	if err != nil {
		return nil, err
	}
	for next < len(p.pages) && p.pages[next].Draw == nil {
		next++
	}
	if next == len(p.pages) {
		return nil, message.New("printing.resume.at-end")
	}
	if p.Selection.TwoSided {
		next -= next % 2 // a back cannot be printed without its front
	}
	return p.Part(next, len(p.pages)), nil
}

func (p *Plan) pageAfter(lastGood string) (int, error) {
	if lastGood == "" {
		return 0, message.New("printing.resume.which")
	}
	if number, err := strconv.Atoi(lastGood); err == nil {
		if number < 0 || number > len(p.pages) {
			return 0, message.New("printing.no-such-page", "Page", number, "Count", len(p.pages))
		}
		return number, nil
	}
	code, err := sheetcode.ParseFor(p.event.Details.Code, lastGood)
	if err != nil {
		return 0, err
	}
	// If several pages have that code, only the first counts as printed, since reprinting a page does no harm.
	text := code.String()
	index := slices.IndexFunc(p.pages, func(sheet page.Page) bool { return sheet.Code == text || slices.Contains(sheet.MoreCodes, text) })
	if index < 0 {
		return 0, message.New("printing.resume.not-here", "Code", code, "Document", p.Document.Title())
	}
	return index + 1, nil
}

// codesOf lists the codes of all the sheets on a page.
func codesOf(p page.Page) []sheetcode.Code {
	var codes []sheetcode.Code
	for _, text := range append([]string{p.Code}, p.MoreCodes...) {
		if code, err := sheetcode.Parse(text); err == nil {
			codes = append(codes, code)
		}
	}
	return codes
}

func codeOf(p page.Page) (sheetcode.Code, bool) {
	if p.Code == "" {
		return sheetcode.Code{}, false
	}
	code, err := sheetcode.Parse(p.Code)
	return code, err == nil
}
