package scanfile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"io"

	"boutdesk/model/message"
	"boutdesk/printing/raster"
)

const (
	// drawnSide is the longer side of A4 at 200 dpi, which is enough for any pen.
	drawnSide = 2339
	// mostUnpacked is the pixels of A4 at 300 dpi, and a little. A larger picture is drawn at a smaller size.
	mostUnpacked = 10_000_000
	// pagesPerOpening bounds memory, as PDFium keeps every picture that it has read until the file is closed.
	pagesPerOpening = 16
)

type pdfFile struct {
	source
	pdf   *raster.PDF
	pages int
	// read counts the pages since the file was last opened.
	read int
}

func openPDF(ctx context.Context, s source) (File, error) {
	// PDFium would make do with the first part of a file, and its other pages would be lost without a word.
	end := make([]byte, min(s.Size(), 4096))
	if _, err := s.ReadAt(end, s.Size()-int64(len(end))); err != nil || !bytes.Contains(end, []byte("%%EOF")) {
		return nil, ErrDamaged
	}
	f := &pdfFile{source: s}
	if err := f.reopen(ctx); err != nil {
		return nil, err
	}
	if f.pages = f.pdf.Pages(); f.pages == 0 {
		f.pdf.Close()
		return nil, ErrDamaged
	}
	return f, nil
}

func (f *pdfFile) reopen(ctx context.Context) (err error) {
	if f.pdf != nil {
		f.pdf.Close()
	}
	f.pdf, err = raster.OpenStream(ctx, f.fresh(), f.Size())
	if f.read = 0; errors.Is(err, message.New("raster.unreadable")) {
		return ErrDamaged
	}
	return err
}

func (f *pdfFile) Pages() int { return f.pages }

func (f *pdfFile) Page(ctx context.Context, index int) (Page, error) {
	if f.pdf == nil || f.read == pagesPerOpening {
		if err := f.reopen(ctx); err != nil {
			return Page{}, err
		}
	}
	f.read++
	scan, err := f.pdf.Scan(index)
	if err = cmp.Or(err, checkSize(scan.Size)); err != nil {
		return Page{}, err
	}
	// A JPEG file in CMYK needs the PDF's own word on what is black.
	if config, err := jpeg.DecodeConfig(bytes.NewReader(scan.JPEG)); err == nil && config.ColorModel != color.CMYKModel {
		return jpegFormat.page(func() io.Reader { return bytes.NewReader(scan.JPEG) })
	}
	var drawn *image.Gray
	if scan.Size.X*scan.Size.Y <= mostUnpacked {
		drawn = f.pdf.Unpack(scan)
	}
	if drawn == nil {
		if drawn, err = f.pdf.Gray(index, drawnSide); err != nil {
			return Page{}, err
		}
	}
	return Page{int64(len(drawn.Pix)), func() (image.Image, error) { return drawn, nil }}, nil
}

func (f *pdfFile) Close() {
	if f.pdf != nil {
		f.pdf.Close()
	}
	f.source.Close()
}
