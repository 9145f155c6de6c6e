package spool

import (
	"context"
	"image"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"

	"boutdesk/printing/raster"
)

var (
	gdi           = windows.NewLazySystemDLL("gdi32.dll")
	createDC      = gdi.NewProc("CreateDCW")
	deleteDC      = gdi.NewProc("DeleteDC")
	getDeviceCaps = gdi.NewProc("GetDeviceCaps")
	startDoc      = gdi.NewProc("StartDocW")
	endDoc        = gdi.NewProc("EndDoc")
	abortDoc      = gdi.NewProc("AbortDoc")
	startPage     = gdi.NewProc("StartPage")
	endPage       = gdi.NewProc("EndPage")
	stretchDIBits = gdi.NewProc("StretchDIBits")
)

// resolution is fine enough for 6 pt text and for barcodes.
const resolution = 300

// submit draws the pages itself, because Windows has no command that prints a PDF.
func submit(ctx context.Context, job Job) (*queuedJob, error) {
	pdf, err := raster.Open(ctx, job.PDF)
	if err != nil {
		return nil, err
	}
	defer pdf.Close()
	name, err := windows.UTF16PtrFromString(job.Printer)
	if err != nil {
		return nil, err
	}
	runtime.LockOSThread() // a device context belongs to the thread that made it
	defer runtime.UnlockOSThread()
	settings, err := settingsFor(name, job)
	if err != nil {
		return nil, err
	}
	handle, _, err := createDC.Call(0, uintptr(unsafe.Pointer(name)), 0, uintptr(unsafe.Pointer(settings)))
	if handle == 0 {
		return nil, err
	}
	defer func() { _, _, _ = deleteDC.Call(handle) }()
	queued := &queuedJob{printer: name}
	if err = device(handle).print(ctx, job.Title, pdf, queued.started); err != nil && queued.id != 0 {
		queued.cancel()
	}
	return queued, err
}

// device is a printer's device context.
type device uintptr

// docInfo is DOCINFOW.
type docInfo struct {
	size int32
	name *uint16
	_    [2]uintptr
	_    uint32
}

func (d device) print(ctx context.Context, title string, pdf *raster.PDF, started func(id uintptr)) (err error) {
	info := docInfo{size: int32(unsafe.Sizeof(docInfo{}))}
	if info.name, err = windows.UTF16PtrFromString(title); err != nil {
		return err
	}
	id, _, err := startDoc.Call(uintptr(d), uintptr(unsafe.Pointer(&info)))
	if int32(id) <= 0 {
		return err
	}
	started(id)
	for index := range pdf.Pages() {
		if err := d.printPage(ctx, pdf, index); err != nil {
			_, _, _ = abortDoc.Call(uintptr(d))
			return err
		}
	}
	return d.do(endDoc)
}

func (d device) printPage(ctx context.Context, pdf *raster.PDF, index int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	picture, err := pdf.AtDPI(index, resolution)
	if err != nil {
		return err
	}
	if err := d.do(startPage); err != nil {
		return err
	}
	const rgbColours, copySource = 0, 0x00CC0020
	grey := uprightGrey(picture)
	size, header := grey.Rect.Size(), greyBitmap(grey.Rect.Size())
	place := d.placeFor(size)
	lines, _, err := stretchDIBits.Call(uintptr(d),
		uintptr(place.Min.X), uintptr(place.Min.Y), uintptr(place.Dx()), uintptr(place.Dy()), 0, 0, uintptr(size.X), uintptr(size.Y),
		uintptr(unsafe.Pointer(&grey.Pix[0])), uintptr(unsafe.Pointer(header)), rgbColours, copySource)
	if int32(lines) == 0 {
		return err
	}
	return d.do(endPage)
}

func (d device) do(step *windows.LazyProc) error {
	if result, _, err := step.Call(uintptr(d)); int32(result) <= 0 {
		return err
	}
	return nil
}

// placeFor centres a page on the paper at its true size, or smaller if the paper is.
// GDI counts from the corner of the printable area, not from that of the paper.
func (d device) placeFor(size image.Point) image.Rectangle {
	const dotsPerInch, paperSize, unprintable = 88, 110, 112
	pair := func(index uintptr, step uintptr) image.Point {
		x, _, _ := getDeviceCaps.Call(uintptr(d), index)
		y, _, _ := getDeviceCaps.Call(uintptr(d), index+step)
		return image.Pt(int(int32(x)), int(int32(y)))
	}
	dots, paper, margin := pair(dotsPerInch, 2), pair(paperSize, 1), pair(unprintable, 1)
	width, height := float64(size.X*dots.X)/resolution, float64(size.Y*dots.Y)/resolution
	scale := min(1, float64(paper.X)/width, float64(paper.Y)/height)
	drawn := image.Pt(int(width*scale), int(height*scale))
	return image.Rectangle{Max: drawn}.Add(paper.Sub(drawn).Div(2)).Sub(margin)
}

// uprightGrey turns a landscape page to portrait and lays it out as a bitmap:
// bottom row first, each row padded to four bytes. Grey keeps the spool file to a third.
func uprightGrey(picture *image.RGBA) *image.Gray {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	turned := width > height
	if turned {
		width, height = height, width
	}
	stride := (width + 3) &^ 3
	grey := &image.Gray{Pix: make([]byte, stride*height), Stride: stride, Rect: image.Rect(0, 0, width, height)}
	for row := range height {
		for x := range width {
			from := image.Pt(x, height-1-row)
			if turned {
				from = image.Pt(row, x)
			}
			c := picture.RGBAAt(from.X, from.Y)
			grey.Pix[row*stride+x] = uint8((77*int(c.R) + 150*int(c.G) + 29*int(c.B)) >> 8)
		}
	}
	return grey
}

// bitmapInfo is BITMAPINFO with a palette of 256 colours.
type bitmapInfo struct {
	headerSize, width, height int32
	planes, bitsPerPixel      uint16
	_                         [6]uint32
	palette                   [256]uint32
}

func greyBitmap(size image.Point) *bitmapInfo {
	info := &bitmapInfo{width: int32(size.X), height: int32(size.Y), planes: 1, bitsPerPixel: 8}
	info.headerSize = int32(unsafe.Offsetof(info.palette))
	for level := range uint32(len(info.palette)) {
		info.palette[level] = level * 0x010101
	}
	return info
}
