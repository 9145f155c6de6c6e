// Package raster turns the pages of a PDF into pictures, for the preview, for
// Windows printers and for sheets that the organiser attaches.
//
// It runs PDFium as WebAssembly. The first Open of a process can take seconds,
// so call it off the window's thread.
package raster

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"boutdesk/model/message"
	"boutdesk/printing/page"
)

const (
	// maxSide is the longer side of A3 at 300 dpi. Larger pages are scaled down to it.
	maxSide       = 4961
	pointsPerInch = 72
)

// PDF is an open document. It is for one goroutine at a time.
type PDF struct {
	pdfium   pdfium.Pdfium
	document references.FPDF_DOCUMENT
	pages    int
}

// Open reads a PDF. The caller closes it.
func Open(ctx context.Context, data []byte) (*PDF, error) {
	return open(ctx, &requests.OpenDocument{File: &data})
}

func open(ctx context.Context, document *requests.OpenDocument) (*PDF, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	worker, err := instance(ctx)
	if err != nil {
		return nil, cmp.Or[error](ctx.Err(), message.New("raster.not-started", "Cause", err))
	}
	pdf := &PDF{pdfium: worker}
	if err := pdf.load(document); err != nil {
		pdf.Close()
		if errors.Is(err, pdfiumerrors.ErrPassword) {
			return nil, message.New("raster.locked")
		}
		return nil, message.New("raster.unreadable")
	}
	return pdf, nil
}

func (p *PDF) load(document *requests.OpenDocument) error {
	opened, err := p.pdfium.OpenDocument(document)
	if err != nil {
		return err
	}
	p.document = opened.Document
	count, err := p.pdfium.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: p.document})
	if err != nil {
		return err
	}
	p.pages = count.PageCount
	return nil
}

// Close frees the document's memory.
func (p *PDF) Close() {
	_ = p.pdfium.Close() // nothing was written, so nothing can be lost
}

// Pages is the number of pages.
func (p *PDF) Pages() int { return p.pages }

// AtDPI draws the page with this index, counted from 0, at a resolution.
func (p *PDF) AtDPI(index, dpi int) (*image.RGBA, error) {
	size, err := p.pdfium.GetPageSize(&requests.GetPageSize{Page: p.page(index)})
	if err != nil {
		return nil, message.New("raster.page", "Page", index+1)
	}
	pixels := func(points float64) int { return int(math.Round(points * float64(dpi) / pointsPerInch)) }
	return p.Within(index, image.Pt(pixels(size.Width), pixels(size.Height)))
}

// Within draws the page with this index, counted from 0, as large as fits into a box of pixels.
func (p *PDF) Within(index int, box image.Point) (*image.RGBA, error) {
	drawn, err := p.pdfium.RenderPageInPixels(&requests.RenderPageInPixels{
		Page:        p.page(index),
		Width:       min(max(box.X, 1), maxSide),
		Height:      min(max(box.Y, 1), maxSide),
		RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT,
	})
	if err != nil {
		return nil, message.New("raster.page", "Page", index+1)
	}
	defer drawn.Cleanup()
	return copyOnWhite(drawn.Result.RenderedImage), nil
}

func (p *PDF) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: p.document, Index: index}}
}

// copyOnWhite copies a picture out of PDFium's memory, with white behind what is transparent.
func copyOnWhite(drawn image.Image) *image.RGBA {
	if rgba, ok := drawn.(*image.RGBA); ok {
		// PDFium does not premultiply its colours.
		drawn = &image.NRGBA{Pix: rgba.Pix, Stride: rgba.Stride, Rect: rgba.Rect}
	}
	return page.OnWhite(drawn)
}

// FirstPage draws the first page of a PDF as large as fits into a box of pixels.
func FirstPage(ctx context.Context, data []byte, box image.Point) (*image.RGBA, error) {
	pdf, err := Open(ctx, data)
	if err != nil {
		return nil, err
	}
	defer pdf.Close()
	return pdf.Within(0, box)
}
