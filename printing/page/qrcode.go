package page

import (
	"fmt"
	"image"
	"image/color"

	"github.com/boombuler/barcode/qr"
)

// QRCode fills the square r with a QR code, or draws nothing if none can hold the text.
// The caller keeps the quiet zone around it free.
func (c *Canvas) QRCode(r Rect, text string) {
	c.paint(Mark{Kind: PictureMark, Box: r, Text: text}, Pen{Fill: Black}, func(operator string) {
		symbol, err := qr.Encode(text, qr.M, qr.Auto)
		if err != nil {
			return
		}
		// One path for all rows, so that no viewer shows seams between them.
		for y, row := range r.Rows(symbol.Bounds().Dy(), 0) {
			for _, run := range blackRuns(symbol, y, row) {
				c.pdf.RawWriteStr(fmt.Sprintf("%.2f %.2f %.2f %.2f re",
					run.X*pointsPerMM, (c.size.H-run.Bottom())*pointsPerMM, run.W*pointsPerMM, run.H*pointsPerMM))
			}
		}
		c.pdf.RawWriteStr(operator)
	})
}

// blackRuns spreads one row of a symbol across r, and returns its black parts.
func blackRuns(symbol image.Image, y int, r Rect) (runs []Rect) {
	modules := symbol.Bounds().Dx()
	width, start := r.W/float64(modules), 0
	for x := range modules {
		if symbol.At(x, y) != color.Black {
			start = x + 1
		} else if x+1 == modules || symbol.At(x+1, y) != color.Black {
			runs = append(runs, Rect{r.X + float64(start)*width, r.Y, float64(x+1-start) * width, r.H})
		}
	}
	return runs
}
