package form

import "boutdesk/printing/page"

// DrawMarks draws the corner marks and the QR code. A corner mark has the
// proportions of the QR code's own three, so that one search finds them all.
func DrawMarks(c *page.Canvas, s Spec, l Layout) {
	for _, centre := range l.Marks {
		c.Circle(centre, markRadius, page.Pen{Fill: page.Black})
		c.Circle(centre, markRadius-Module, page.Pen{Fill: page.White})
		c.Circle(centre, markRadius-2*Module, page.Pen{Fill: page.Black})
	}
	c.QRCode(l.QR, s.String())
}

// DrawBoxes draws a line's boxes. Nothing may be printed inside them or within 0.8 mm around them.
func DrawBoxes(c *page.Canvas, line Line) {
	for _, box := range line.Boxes() {
		c.Rect(box, page.Pen{Width: Outline})
	}
}
