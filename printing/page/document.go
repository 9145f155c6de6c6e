// Package page is the toolkit that every document is drawn with. It hides
// gofpdf and holds the house style.
//
// A document is a []Page. Its length is known before anything is drawn, and
// any part of it can be written by itself. Lengths are in millimetres from the
// top left corner, and type sizes in points.
package page

import (
	"context"
	"io"
	"time"

	"github.com/jung-kurt/gofpdf"

	"boutdesk/assets"
)

// Page is one side of a leaf.
type Page struct {
	Size Size
	// Draw is called each time the page is written or traced. Without it the page is blank.
	Draw func(*Canvas)
	// Bookmark, if set, lists the page in the PDF's outline.
	Bookmark string
	// Code is the short code in the page's head, by which the desk finds it after a jam.
	Code string
	// MoreCodes are those of further sheets on the page, such as slips that are cut apart.
	MoreCodes []string
	// Folder is the same on all pages that are handed out together.
	Folder string
	// Boxes, if set, lists the boxes that a scan of the page is read from.
	Boxes func() []CrossBox
}

// CrossBox is a box to cross, with what a cross in it means.
type CrossBox struct {
	Rect
	Player, Bout int
	Field        string
	Place, Value int
}

// Options say how a PDF is written.
type Options struct {
	Title string
	// Progress, if set, is called after each page.
	Progress func(done, total int)
	// Afresh draws templates again on every page. It is the baseline of the benchmarks.
	Afresh bool
}

const fontFamily = "text"

// Write draws the pages as one PDF, or stops early with the context's error.
// Nothing depends on the time, so the same pages give the same file,
// except that gofpdf stores pictures of equal width in any order.
func Write(ctx context.Context, w io.Writer, pages []Page, o Options) error {
	first := A4
	if len(pages) > 0 {
		first = pages[0].Size
	}
	pdf := newPDF(first, o.Title)
	var templates map[templateKey]gofpdf.Template
	if !o.Afresh {
		templates = map[templateKey]gofpdf.Template{}
	}
	for i, p := range pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		pdf.AddPageFormat("P", gofpdf.SizeType{Wd: p.Size.W, Ht: p.Size.H})
		if p.Bookmark != "" {
			pdf.Bookmark(oneLine(p.Bookmark), 0, 0)
		}
		if p.Draw != nil {
			p.Draw(&Canvas{pdf: pdf, size: p.Size, templates: templates})
		}
		if o.Progress != nil {
			o.Progress(i+1, len(pages))
		}
	}
	return pdf.Output(w)
}

func newPDF(size Size, title string) *gofpdf.Fpdf {
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: size.W, Ht: size.H}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCatalogSort(true)
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(fixed)
	pdf.SetModificationDate(fixed)
	pdf.SetCreator("Boutdesk", false)
	pdf.SetTitle(oneLine(title), true)
	pdf.SetLineJoinStyle("round")
	// gofpdf writes into the font's bytes, so each document gets a copy.
	pdf.AddUTF8FontFromBytes(fontFamily, "", []byte(assets.FontRegular))
	pdf.AddUTF8FontFromBytes(fontFamily, "B", []byte(assets.FontBold))
	// Bookmarks are only encoded as Unicode while such a font is chosen.
	pdf.SetFont(fontFamily, "", BodySize)
	return pdf
}
