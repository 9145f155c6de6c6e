package scan

import (
	"bytes"
	"image"
	"image/jpeg"

	"boutdesk/printing/page"
)

// MaxPictureSize is the most bytes of a Form's picture. It leaves room for a comment within 60 KB.
const MaxPictureSize = 59_900

// smallPicture straightens an area, makes its paper white, and packs it as well as MaxPictureSize allows.
func (p pyramid) smallPicture(t *transform, area page.Rect) []byte {
	const pixels, finest = 560_000.0, 0.2
	pixel := finest
	for area.W*area.H > pixels*pixel*pixel {
		pixel += 0.01
	}
	picture := t.straighten(p, area, pixel)
	whiten(picture)
	var file bytes.Buffer
	for quality := 40; ; quality = quality * 2 / 3 {
		file.Reset()
		_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}) // writing to memory does not fail
		if file.Len() <= MaxPictureSize {
			return bytes.Clone(file.Bytes())
		}
		if quality < 20 {
			picture = halve(picture)
		}
	}
}

// whiten takes shadows and the paper's grain out of a picture.
func whiten(picture *image.Gray) {
	const shrink = 4
	paper := smooth(closing(halve(halve(picture)), 7))
	for y := range picture.Rect.Dy() {
		around := paper.Pix[min(y/shrink, paper.Rect.Dy()-1)*paper.Stride:][:paper.Rect.Dx()]
		row := picture.Pix[y*picture.Stride:][:picture.Rect.Dx()]
		for x, value := range row {
			row[x] = uint8(min(268*uint32(value)/uint32(max(around[min(x/shrink, len(around)-1)], 48)), 255))
		}
	}
}
