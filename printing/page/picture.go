package page

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // Logos come in this format too.
	"image/jpeg"
	"image/png"

	"github.com/jung-kurt/gofpdf"

	"boutdesk/model/message"
)

// MaxMegapixels is the largest picture accepted: an A4 scan at 600 dpi has 35.
const MaxMegapixels = 64

// Picture is a logo or a scanned sheet. A PDF holds it once, however often it is drawn.
type Picture struct {
	name   string
	format string
	data   []byte
	pixels image.Point
}

// NewPicture reads a PNG, JPEG or GIF file.
func NewPicture(data []byte) (*Picture, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width == 0 || config.Height == 0 {
		return nil, message.New("page.picture.unreadable")
	}
	if int64(config.Width)*int64(config.Height) > MaxMegapixels*1e6 {
		return nil, message.New("page.picture.too-large", "Limit", MaxMegapixels)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, message.New("page.picture.unreadable")
	}
	sum := sha256.Sum256(data)
	p := &Picture{hex.EncodeToString(sum[:]), format, data, decoded.Bounds().Size()}
	if !embedsAsItIs(format, config, data) {
		err = p.encode(OnWhite(decoded))
	}
	return p, err
}

// embedsAsItIs is true of the files that gofpdf copies without unpacking them.
func embedsAsItIs(format string, config image.Config, data []byte) bool {
	if format == "jpeg" {
		return config.ColorModel == color.GrayModel || config.ColorModel == color.YCbCrModel
	}
	const depth, colourType, interlace, grey, rgb = 24, 25, 28, 0, 2
	return format == "png" && data[depth] == 8 && data[interlace] == 0 &&
		(data[colourType] == grey || data[colourType] == rgb) && !bytes.Contains(data, []byte("tRNS"))
}

// OnWhite copies a picture, with white paper behind what is transparent.
func OnWhite(picture image.Image) *image.RGBA {
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, flat.Rect.Min, draw.Over)
	return flat
}

func (p *Picture) encode(picture image.Image) (err error) {
	var file bytes.Buffer
	if p.format == "jpeg" {
		err = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92})
	} else {
		p.format = "png"
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	}
	p.data = file.Bytes()
	return err
}

// Aspect is the picture's width divided by its height.
func (p *Picture) Aspect() float64 { return float64(p.pixels.X) / float64(p.pixels.Y) }

// Picture draws p as large as fits in the middle of r.
func (c *Canvas) Picture(r Rect, p *Picture) {
	width := min(r.W, r.H*p.Aspect())
	r = r.Centred(width, width/p.Aspect())
	if c.traced(Mark{Kind: PictureMark, Box: r, Text: p.name}) {
		return
	}
	options := gofpdf.ImageOptions{ImageType: p.format, AllowNegativePosition: true}
	c.pdf.RegisterImageOptionsReader(p.name, options, bytes.NewReader(p.data))
	c.pdf.ImageOptions(p.name, r.X, r.Y, r.W, r.H, false, options, 0, "")
}
