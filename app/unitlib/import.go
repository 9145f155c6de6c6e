// Package unitlib brings unit files and attached sheets into the unit library, and explains a unit's Battle Value.
package unitlib

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"path/filepath"

	"boutdesk/app"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/app/store/library"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
	"boutdesk/printing/raster"
)

// Read reads unit files, folders and archives, and changes nothing. The units
// of a force list are looked up among those read with it, and then in the library.
func Read(ctx context.Context, dirs home.Dirs, paths []string, progress func(done, total int)) (unitfile.Result, error) {
	files, err := unitfile.ReadContext(ctx, paths, progress)
	return resolved(dirs, files), err
}

// ReadNames is Read for more units than fit into memory; see unitfile.ReadNames.
func ReadNames(ctx context.Context, dirs home.Dirs, paths []string) (unitfile.Result, error) {
	files, err := unitfile.ReadNames(ctx, paths, nil)
	return resolved(dirs, files), err
}

func resolved(dirs home.Dirs, files unitfile.Result) unitfile.Result {
	if !files.HasList() {
		return files
	}
	lib := dirs.Library()
	cards, err := lib.Cards()
	if err != nil {
		files.Skipped = append(files.Skipped, unitfile.Skipped{File: library.FileName, Reason: message.Of(err)})
	}
	known := xslices.Map(cards, func(c library.Card) unit.Unit { return c.Unit })
	files.Resolve(known, func(i int) (unit.Unit, error) { return lib.Unit(cards[i].Key()) })
	return files
}

// Report is what an import into the library did.
type Report struct {
	unitfile.Result
	library.Tally
}

// Message sums the import up.
func (i Report) Message() message.Message {
	return message.New("library.imported", "Count", len(i.Found), "Added", i.Added, "Replaced", i.Replaced,
		"Known", len(i.Found)-i.Added-i.Replaced, "Skipped", len(i.Skipped))
}

// Import reads unit files into the library.
func Import(ctx context.Context, dirs home.Dirs, paths []string, progress func(done, total int)) (Report, error) {
	files, err := Read(ctx, dirs, paths, progress)
	result := Report{Result: files}
	if units := files.Units(); err == nil && len(units) > 0 {
		result.Tally, err = dirs.Library().Add(units, nil)
	}
	return result, err
}

// sheetDPI is the resolution at which an attached PDF is drawn, once.
const sheetDPI = 300

// SheetExtensions lists the endings of the files that can be attached as a sheet.
func SheetExtensions() []string { return []string{".pdf", ".png", ".jpg", ".jpeg", ".gif"} }

// AttachSheet puts a unit into the library that is played from a PDF or a picture.
func AttachSheet(ctx context.Context, dirs home.Dirs, path string, about unit.Attached) (unit.Unit, error) {
	if err := about.Check(); err != nil {
		return unit.Unit{}, err
	}
	pages, err := sheetPages(ctx, path)
	if ctx.Err() != nil {
		return unit.Unit{}, ctx.Err()
	} else if err != nil {
		return unit.Unit{}, unitfile.Skipped{File: filepath.Base(path), Reason: message.Of(err)}.Message()
	}
	var names []string
	pictures := map[string][]byte{}
	for _, data := range pages {
		name := store.AttachmentName(data)
		names, pictures[name] = append(names, name), data
	}
	u := about.Unit(names)
	_, err = dirs.Library().Add([]unit.Unit{u}, pictures)
	return u, err
}

// sheetPages returns a picture for each page.
func sheetPages(ctx context.Context, path string) ([][]byte, error) {
	data, err := unitfile.ReadFile(path, app.MaxAttachmentSize)
	if err != nil {
		return nil, err
	}
	const headerWithin = 1024 // a PDF may have other bytes before its header
	if !bytes.Contains(data[:min(len(data), headerWithin)], []byte("%PDF-")) {
		_, err := page.NewPicture(data)
		return [][]byte{data}, err
	}
	pdf, err := raster.Open(ctx, data)
	if err != nil {
		return nil, err
	}
	defer pdf.Close()
	if pdf.Pages() > unit.MaxAttachedPages {
		return nil, message.New("library.too-many-pages", "Count", pdf.Pages(), "Max", unit.MaxAttachedPages)
	}
	var pages [][]byte
	for i := 0; i < pdf.Pages() && ctx.Err() == nil; i++ {
		picture, err := pdf.AtDPI(i, sheetDPI)
		if err != nil {
			return nil, err
		}
		var out bytes.Buffer
		if err := png.Encode(&out, greyIfColourless(picture)); err != nil {
			return nil, err
		}
		pages = append(pages, out.Bytes())
	}
	return pages, nil
}

// greyIfColourless makes the usual black-and-white sheet a third of the size.
func greyIfColourless(picture *image.RGBA) image.Image {
	grey := image.NewGray(picture.Rect)
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			c := picture.RGBAAt(x, y)
			if c.R != c.G || c.G != c.B {
				return picture
			}
			grey.Pix[grey.PixOffset(x, y)] = c.R
		}
	}
	return grey
}
