package scanfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"testing"

	"golang.org/x/image/tiff"

	"boutdesk/app/scan/scantest"
	"boutdesk/assets/locale"
	_ "boutdesk/assets/locale/localetest"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// pagesOf decodes every page of a file.
func pagesOf(t testing.TB, data []byte) (pages []image.Image, err error) {
	file, err := Open(t.Context(), scantest.Save(t, "scan", data))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for i := range file.Pages() {
		page, err := file.Page(t.Context(), i)
		if err != nil {
			return nil, err
		}
		picture, err := page.Decode()
		if err != nil {
			return nil, err
		}
		pages = append(pages, picture)
	}
	return pages, nil
}

func grey(value uint8) *image.Gray {
	picture := image.NewGray(image.Rect(0, 0, 40, 60))
	for i := range picture.Pix {
		picture.Pix[i] = value
	}
	return picture
}

func TestEveryPageComesInItsOrder(t *testing.T) {
	const three = "( +clone -negate ) ( +clone -negate ) "
	for name, file := range map[string][]byte{
		"LZW":        scantest.Magick(t, grey(255), three+"-compress LZW tif:-"),
		"fax":        scantest.Magick(t, grey(255), three+"-monochrome -compress Group4 tif:-"),
		"big-endian": scantest.Magick(t, grey(255), three+"-define tiff:endian=msb -compress Zip tif:-"),
		"PDF":        scantest.PDF(t, scantest.JPEG(grey(255), 90), scantest.PNG(grey(0)), scantest.PNG(grey(255))),
	} {
		pages, err := pagesOf(t, file)
		got := xslices.Map(pages, func(p image.Image) bool { return color.GrayModel.Convert(p.At(20, 20)).(color.Gray).Y > 128 })
		if err != nil || !slices.Equal(got, []bool{true, false, true}) {
			t.Errorf("%s: the pages are white: %v, %v", name, got, err)
		}
	}
}

// claiming is the start of a PNG file of any size. It has no pixels, so only a check before decoding can call it too large.
func claiming(width, height uint32, depth byte) []byte {
	header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height), depth, 6, 0, 0, 0)
	return binary.BigEndian.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), header...), crc32.ChecksumIEEE(header))
}

// emptyPages is a TIFF file whose pages have no entries.
func emptyPages(count int) []byte {
	file := []byte("II*\x00")
	for range count {
		file = append(binary.LittleEndian.AppendUint32(file, uint32(len(file)+4)), 0, 0)
	}
	return append(file, 0, 0, 0, 0)
}

func TestBadFilesSayWhatIsWrong(t *testing.T) {
	jpeg := scantest.JPEG(grey(200), 90)
	pdf := scantest.PDF(t, jpeg, scantest.PNG(grey(0)))
	for i, c := range []struct {
		file []byte
		want string
	}{
		{nil, "empty"}, {[]byte("bout,player"), "format"}, {[]byte("\x00\x00\x00\x18ftypheic"), "heic"},
		{jpeg[:len(jpeg)-20], "damaged"}, {pdf[:len(pdf)-200], "damaged"}, {[]byte("II*\x00\x08\x00\x00\x00\x00\x00\x08\x00\x00\x00"), "damaged"},
		{claiming(8000, 7000, 8), "too-large"}, {claiming(MaxSide+1, 1, 8), "too-large"}, {claiming(7000, 7000, 16), "too-deep"},
		{[]byte("\xff\xd8\xff\xc2\x00\x11\x08\x17\x70\x17\x70\x03\x01\x11\x00\x02\x11\x00\x03\x11\x00\xff\xda\x00\x0c"), "too-deep"},
		{bytes.Replace(pdf, []byte("/Width 40\n/Height 60"), []byte("/Width 30000/Height 9"), 2), "too-large"},
		{emptyPages(MaxPages + 1), "too-many-pages"}, {scantest.Magick(t, grey(200), "-compress JPEG tif:-"), "compression"},
	} {
		_, err := pagesOf(t, c.file)
		if !errors.Is(err, message.New("scan.file."+c.want)) || locale.For(locale.German).Error(err) == "" {
			t.Errorf("file %d: got %v, want %s", i, err, c.want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	var plain bytes.Buffer
	_ = tiff.Encode(&plain, grey(9), &tiff.Options{Compression: tiff.Deflate})
	for _, file := range [][]byte{scantest.JPEG(grey(200), 50), scantest.PNG(grey(3)), plain.Bytes(), emptyPages(3), scantest.PDF(f, scantest.JPEG(grey(9), 50))} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := pagesOf(t, data); err != nil && message.Of(err).Key == "plain" {
			t.Errorf("an error without a message: %v", err)
		}
	})
}
