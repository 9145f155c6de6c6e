package page

import (
	"math"
	"strconv"
)

// state is what was last set in the PDF, so that it is not written again for every shape. Zero is unknown.
type state struct {
	fill, stroke, text Ink
	width, size        float64
	bold               bool
}

func (c *Canvas) setFill(ink Ink) {
	if ink = max(ink, Black); ink != c.set.fill {
		c.set.fill = ink
		c.pdf.SetFillColor(ink.rgb())
	}
}

func (c *Canvas) setStroke(pen Pen) {
	if ink := max(pen.Ink, Black); ink != c.set.stroke {
		c.set.stroke = ink
		c.pdf.SetDrawColor(ink.rgb())
	}
	if pen.Width != c.set.width {
		c.set.width = pen.Width
		c.pdf.SetLineWidth(pen.Width)
	}
}

func (c *Canvas) setType(s Style) {
	// gofpdf paints text in the colour of fills, unless it knows that the two differ.
	if c.setFill(s.Ink); c.set.text != c.set.fill {
		c.set.text = c.set.fill
		c.pdf.SetTextColor(s.Ink.rgb())
	}
	if s.size() != c.set.size || s.Bold != c.set.bold {
		weight := ""
		if c.set.size, c.set.bold = s.size(), s.Bold; s.Bold {
			weight = "B"
		}
		c.pdf.SetFont(fontFamily, weight, s.size())
	}
}

// appendPoint writes a point in the PDF's units. Formatting with package fmt would take a third of a record sheet's time.
func (c *Canvas) appendPoint(b []byte, p Point) []byte {
	return appendNumber(appendNumber(b, p.X*pointsPerMM), (c.size.H-p.Y)*pointsPerMM)
}

// appendNumber writes two decimals and a space.
func appendNumber(b []byte, x float64) []byte {
	n := int64(math.Round(x * 100))
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	const digits = "0123456789"
	return append(strconv.AppendInt(b, n/100, 10), '.', digits[n/10%10], digits[n%10], ' ')
}
