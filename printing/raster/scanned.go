package raster

import (
	"bytes"
	"context"
	"image"
	"io"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"boutdesk/model/message"
)

// OpenStream reads a PDF piece by piece, so that its size does not matter. The caller closes both.
func OpenStream(ctx context.Context, file io.ReadSeeker, size int64) (*PDF, error) {
	return open(ctx, &requests.OpenDocument{FileReader: file, FileReaderSize: size})
}

// Scan is what a page holds of pictures, found out without decoding any.
type Scan struct {
	// Size is that of the page's largest picture, in pixels.
	Size image.Point
	// JPEG is set if the page shows nothing but one JPEG file. Go decodes that far faster than PDFium.
	JPEG []byte
	// only is the picture of a page that shows nothing else.
	only references.FPDF_PAGEOBJECT
}

// Scan examines the page with this index, counted from 0.
func (p *PDF) Scan(index int) (s Scan, err error) {
	// A page with more objects was not made by a scanner, even with a layer of recognised text.
	const mostObjects = 5000
	objects, err := p.pdfium.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: p.page(index)})
	if err != nil {
		return s, message.New("raster.page", "Page", index+1)
	}
	var pictures []references.FPDF_PAGEOBJECT
	notes, err := p.pdfium.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: p.page(index)})
	alone := err == nil && notes.Count == 0 && objects.Count <= mostObjects
	for i := range min(objects.Count, mostObjects) {
		object, kind := p.object(index, i)
		if kind == enums.FPDF_PAGEOBJ_IMAGE {
			pictures = append(pictures, object)
		} else if alone {
			alone = kind == enums.FPDF_PAGEOBJ_TEXT && p.isInvisible(object)
		}
	}
	for _, picture := range pictures {
		size, err := p.pdfium.FPDFImageObj_GetImagePixelSize(&requests.FPDFImageObj_GetImagePixelSize{ImageObject: picture})
		if err == nil && int(size.Width)*int(size.Height) > s.Size.X*s.Size.Y {
			s.Size = image.Pt(int(size.Width), int(size.Height))
		}
	}
	if alone && len(pictures) == 1 {
		s.only, s.JPEG = pictures[0], p.jpeg(pictures[0])
	}
	return s, nil
}

func (p *PDF) object(page, index int) (references.FPDF_PAGEOBJECT, enums.FPDF_PAGEOBJ) {
	object, err := p.pdfium.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: p.page(page), Index: index})
	if err != nil {
		return "", enums.FPDF_PAGEOBJ_UNKNOWN
	}
	kind, err := p.pdfium.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
	if err != nil {
		return "", enums.FPDF_PAGEOBJ_UNKNOWN
	}
	return object.PageObject, kind.Type
}

func (p *PDF) isInvisible(text references.FPDF_PAGEOBJECT) bool {
	mode, err := p.pdfium.FPDFTextObj_GetTextRenderMode(&requests.FPDFTextObj_GetTextRenderMode{PageObject: text})
	return err == nil && mode.TextRenderMode == enums.FPDF_TEXTRENDERMODE_INVISIBLE
}

// jpeg returns a picture's file, or nil if it is packed in another way.
func (p *PDF) jpeg(picture references.FPDF_PAGEOBJECT) []byte {
	filter, err := p.pdfium.FPDFImageObj_GetImageFilter(&requests.FPDFImageObj_GetImageFilter{ImageObject: picture})
	if err != nil || filter.ImageFilter != "DCTDecode" {
		return nil
	}
	raw, err := p.pdfium.FPDFImageObj_GetImageDataRaw(&requests.FPDFImageObj_GetImageDataRaw{ImageObject: picture})
	if err != nil {
		return nil
	}
	return raw.Data
}

// Unpack decodes the only picture of the page that was last examined, in a quarter of the time that drawing takes.
// It returns nil if the page has more, or if the picture is mostly dark, as a stencil is before it is drawn.
func (p *PDF) Unpack(s Scan) *image.Gray {
	got, err := p.pdfium.FPDFImageObj_GetBitmap(&requests.FPDFImageObj_GetBitmap{ImageObject: s.only})
	if err != nil {
		return nil
	}
	defer p.pdfium.FPDFBitmap_Destroy(&requests.FPDFBitmap_Destroy{Bitmap: got.Bitmap}) //nolint:errcheck // closing the PDF frees it too
	format, errFormat := p.pdfium.FPDFBitmap_GetFormat(&requests.FPDFBitmap_GetFormat{Bitmap: got.Bitmap})
	pixels, errPixels := p.pdfium.FPDFBitmap_GetBuffer(&requests.FPDFBitmap_GetBuffer{Bitmap: got.Bitmap})
	if errFormat != nil || errPixels != nil || s.Size.Y == 0 {
		return nil
	}
	step := map[enums.FPDF_BITMAP_FORMAT]int{enums.FPDF_BITMAP_FORMAT_GRAY: 1, enums.FPDF_BITMAP_FORMAT_BGR: 3, enums.FPDF_BITMAP_FORMAT_BGRX: 4}[format.Format]
	stride := (s.Size.X*step + 3) &^ 3
	if step == 0 || len(pixels.Buffer) != stride*s.Size.Y {
		return nil
	}
	gray, light := image.NewGray(image.Rectangle{Max: s.Size}), 0
	for y := range s.Size.Y {
		from, to := pixels.Buffer[y*stride:], gray.Pix[y*gray.Stride:][:s.Size.X]
		for x := range to {
			if to[x] = from[x*step]; step > 1 {
				to[x] = uint8((29*int(from[x*step]) + 150*int(from[x*step+1]) + 77*int(from[x*step+2])) >> 8)
			}
			light += int(to[x])
		}
	}
	if light < 128*len(gray.Pix) {
		return nil
	}
	return gray
}

// Gray draws the page with this index, counted from 0, in grey, with so many pixels along its longer side.
func (p *PDF) Gray(index, pixels int) (*image.Gray, error) {
	drawn, err := p.pdfium.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: p.page(index), Width: min(pixels, maxSide), Height: min(pixels, maxSide),
		RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT, ImageFormat: requests.RenderImageFormatGrayscale,
	})
	if err != nil {
		return nil, message.New("raster.page", "Page", index+1)
	}
	defer drawn.Cleanup()
	gray := drawn.Result.RenderedImage.(*image.Gray)
	return &image.Gray{Pix: bytes.Clone(gray.Pix), Stride: gray.Stride, Rect: gray.Rect}, nil
}
