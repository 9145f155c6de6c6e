// Package scanfile opens what scanners and cameras save, and hands it on page by page: PDF, JPEG, PNG and TIFF.
package scanfile

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boutdesk/app/store"
	"boutdesk/model/message"

	"golang.org/x/image/tiff"
)

// The limits of a file. Each is checked before anything is decoded.
const (
	// MaxPages is the most pages in one file.
	MaxPages = 2000
	// MaxMegapixels is the size of the largest page or photo. Phones have up to 50.
	MaxMegapixels = 51
	// MaxSide is the most pixels along one side.
	MaxSide = 20_000
	// maxDecoded is the most bytes that decoding one page may take. It lowers
	// the limit for 16-bit colour and for progressive JPEG.
	maxDecoded = 300 << 20
)

// A File is the pages of a scan, or one photo. It is for one goroutine at a time.
type File interface {
	Pages() int
	// Page checks the page with this index, counted from 0, against the limits, and prepares it for decoding.
	Page(ctx context.Context, index int) (Page, error)
	// Close must wait until all pages are decoded.
	Close()
}

// A Page can be decoded on any goroutine.
type Page struct {
	// Bytes is about how much memory decoding takes.
	Bytes  int64
	Decode func() (image.Image, error)
}

// The errors of a file as a whole.
var (
	// ErrDamaged is also what a file gives while the scanner is still writing it.
	ErrDamaged      = message.New("scan.file.damaged")
	ErrTooManyPages = message.New("scan.file.too-many-pages")
	ErrTooLarge     = message.New("scan.file.too-large")
	ErrFormat       = message.New("scan.file.format")
	ErrHEIC         = message.New("scan.file.heic")
)

// IsFinal reports whether an error would be the same once more of the file had been written.
func IsFinal(err error) bool {
	return slices.ContainsFunc([]error{ErrHEIC, ErrTooLarge, ErrTooManyPages}, func(final error) bool { return errors.Is(err, final) })
}

// IsScanName reports whether a file's name is that of a scan or a photo, even in a format that cannot be read.
func IsScanName(path string) bool {
	return slices.Contains(Extensions(), strings.ToLower(filepath.Ext(path))) && !strings.HasPrefix(filepath.Base(path), ".")
}

// Extensions lists the endings of scans and photos. Those that cannot be read get an explanation.
func Extensions() []string {
	return []string{".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif", ".avif", ".webp", ".bmp"}
}

// Open tells the format from a file's first bytes, and counts its pages.
func Open(ctx context.Context, path string) (File, error) {
	info, err := os.Stat(path)
	if err == nil && !store.IsFile(info.Mode()) {
		return nil, message.New("file.not-a-file", "Path", path)
	}
	handle, err := os.Open(path)
	if err != nil {
		return nil, store.ReadError(path, err)
	}
	file, err := open(ctx, source{io.NewSectionReader(handle, 0, info.Size()), handle})
	if err != nil {
		_ = handle.Close() // it was only read
		return nil, err
	}
	if file.Pages() > MaxPages {
		file.Close()
		return nil, ErrTooManyPages.With("Max", MaxPages)
	}
	return file, nil
}

// source is an open file that several goroutines can read at once.
type source struct {
	*io.SectionReader
	handle io.Closer
}

func (s source) fresh() *io.SectionReader { return io.NewSectionReader(s, 0, s.Size()) }

func (s source) Close() { _ = s.handle.Close() } // it was only read

func open(ctx context.Context, s source) (File, error) {
	start := make([]byte, 1024)
	n, _ := s.ReadAt(start, 0) // a short file shows below
	switch head := string(start[:n]); {
	case n == 0:
		return nil, message.New("scan.file.empty")
	case strings.HasPrefix(head, "\xff\xd8"):
		return picture{s, jpegFormat}, nil
	case strings.HasPrefix(head, "\x89PNG"):
		return picture{s, format{png.DecodeConfig, png.Decode}}, nil
	case strings.HasPrefix(head, "II*\x00"), strings.HasPrefix(head, "MM\x00*"):
		return openTIFF(s)
	case strings.Contains(head, "%PDF-"):
		return openPDF(ctx, s)
	case strings.Index(head, "ftyp") == 4:
		return nil, ErrHEIC
	}
	return nil, ErrFormat
}

// format is the two functions of an image package.
type format struct {
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

var jpegFormat = format{jpeg.DecodeConfig, jpeg.Decode}

// picture is a file of one page. A photo's rotation tag does not matter, as a sheet is found any way up.
type picture struct {
	source
	format
}

func (picture) Pages() int { return 1 }

func (p picture) Page(context.Context, int) (Page, error) {
	return p.page(func() io.Reader { return bufio.NewReader(p.fresh()) })
}

func (f format) page(read func() io.Reader) (Page, error) {
	config, err := f.config(read())
	if err != nil {
		return Page{}, decodeError(err)
	}
	if err := checkSize(image.Pt(config.Width, config.Height)); err != nil {
		return Page{}, err
	}
	size := int64(config.Width) * int64(config.Height) * bytesPerPixel(config.ColorModel)
	if isProgressive(read()) {
		size *= 5 // four more bytes are kept for each sample
	}
	if size > maxDecoded {
		return Page{}, message.New("scan.file.too-deep")
	}
	return Page{size, func() (image.Image, error) {
		decoded, err := f.decode(read())
		return decoded, decodeError(err)
	}}, nil
}

// isProgressive goes through the segments of a JPEG file to the one that gives its kind.
func isProgressive(file io.Reader) bool {
	const start, progressive, pixels = 0xffd8, 0xffc2, 0xffda
	var first uint16
	if binary.Read(file, binary.BigEndian, &first) != nil || first != start {
		return false
	}
	var segment struct{ Marker, Length uint16 }
	for binary.Read(file, binary.BigEndian, &segment) == nil && segment.Marker != pixels && segment.Marker != progressive {
		_, _ = io.CopyN(io.Discard, file, int64(segment.Length)-2) // the next read fails too
	}
	return segment.Marker == progressive
}

func checkSize(size image.Point) error {
	if max(size.X, size.Y) > MaxSide || size.X*size.Y > MaxMegapixels*1_000_000 {
		return ErrTooLarge.With("Width", size.X, "Height", size.Y, "Max", MaxMegapixels, "Side", MaxSide)
	}
	return nil
}

func bytesPerPixel(model color.Model) int64 {
	if _, paletted := model.(color.Palette); paletted {
		return 1
	}
	switch model {
	case color.GrayModel:
		return 1
	case color.YCbCrModel, color.Gray16Model:
		return 3
	case color.RGBA64Model, color.NRGBA64Model:
		return 8
	}
	return 4
}

func decodeError(err error) error {
	_, inJPEG := errors.AsType[jpeg.UnsupportedError](err)
	_, inTIFF := errors.AsType[tiff.UnsupportedError](err)
	switch {
	case err == nil:
		return nil
	case inJPEG || inTIFF:
		return message.New("scan.file.compression")
	}
	return ErrDamaged
}
