package page

import (
	"math"
	"strconv"

	"github.com/jung-kurt/gofpdf"
)

// Ink is a shade of grey. The zero value is no ink at all; text and lines take it as Black.
type Ink uint8

// The inks of the house style, which all survive a photocopier.
const (
	Black  Ink = 1
	Dark   Ink = 64
	Grey   Ink = 104
	Silver Ink = 170
	Shade  Ink = 220
	Tint   Ink = 239
	White  Ink = 255
)

// The line widths of the house style.
const (
	Hairline = 0.12
	Thin     = 0.2
	Medium   = 0.35
	Thick    = 0.6
)

// Pen says how a shape is painted. It has an outline if Width is set, and is filled if Fill is.
type Pen struct {
	Width  float64
	Ink    Ink
	Fill   Ink
	Dashed bool
}

const pointsPerMM = 72 / 25.4

// Canvas is a page being drawn.
type Canvas struct {
	doc   *document
	pdf   *gofpdf.Fpdf // nil while tracing
	size  Size
	state graphicsState
	ops   []byte
	marks Marks
	tag   string
}

// graphicsState is what the PDF was last told, so that it is not told twice.
type graphicsState struct {
	width, typeSize float64
	stroke, fill    Ink
	bold            bool
}

func newCanvas(doc *document, pdf *gofpdf.Fpdf, size Size) *Canvas {
	return &Canvas{doc: doc, pdf: pdf, size: size}
}

// Size is the paper that c draws on.
func (c *Canvas) Size() Size { return c.size }

// Line draws a straight black line.
func (c *Canvas) Line(x1, y1, x2, y2, width float64) {
	c.Polyline(Pen{Width: width}, Point{x1, y1}, Point{x2, y2})
}

// Rule draws a line along the lower edge of r.
func (c *Canvas) Rule(r Rect, pen Pen) {
	c.Polyline(pen, Point{r.X, r.Bottom()}, Point{r.Right(), r.Bottom()})
}

// Polyline draws a line through the points.
func (c *Canvas) Polyline(pen Pen, points ...Point) { c.path(pen, points, "") }

// Polygon draws a closed shape.
func (c *Canvas) Polygon(pen Pen, points ...Point) { c.path(pen, points, "h ") }

func (c *Canvas) path(pen Pen, points []Point, end string) {
	if c.pdf == nil {
		c.mark(Mark{Kind: ShapeMark, Box: Bounds(points...), Outline: points})
		return
	}
	c.setPen(pen)
	verb := "m "
	for _, p := range points {
		c.put(verb, p.X, c.size.H-p.Y)
		verb = "l "
	}
	c.put(end)
	c.paint(pen)
}

// Rect draws a rectangle.
func (c *Canvas) Rect(r Rect, pen Pen) {
	if c.pdf == nil {
		c.mark(Mark{Kind: ShapeMark, Box: r})
		return
	}
	c.setPen(pen)
	c.put("re ", r.X, c.size.H-r.Bottom(), r.W, r.H)
	c.paint(pen)
}

// Fill paints a rectangle without an outline.
func (c *Canvas) Fill(r Rect, ink Ink) { c.Rect(r, Pen{Fill: ink}) }

// Circle draws a circle.
func (c *Canvas) Circle(centre Point, radius float64, pen Pen) {
	if c.pdf == nil {
		c.mark(Mark{Kind: CircleMark, Box: Rect{centre.X - radius, centre.Y - radius, 2 * radius, 2 * radius}})
		return
	}
	c.setPen(pen)
	// Around its own origin every pip is the same run of bytes, which compresses to almost nothing.
	c.put("q 1 0 0 1 ")
	c.put("cm ", centre.X, c.size.H-centre.Y)
	r, k := radius, radius*4*(math.Sqrt2-1)/3
	c.put("m ", r, 0)
	c.put("c ", r, k, k, r, 0, r)
	c.put("c ", -k, r, -r, k, -r, 0)
	c.put("c ", -r, -k, -k, -r, 0, -r)
	c.put("c h ", k, -r, r, -k, r, 0)
	c.put(pen.operator() + " Q")
	c.endPath(pen)
}

// Turned runs draw with the page turned anticlockwise about a point, by quarter turns.
func (c *Canvas) Turned(quarters int, about Point, draw func()) {
	if c.pdf == nil {
		first := len(c.marks)
		draw()
		c.marks[first:].turn(quarters, about)
		return
	}
	before := c.state
	c.pdf.TransformBegin()
	c.pdf.TransformRotate(90*float64(quarters), about.X, about.Y)
	draw()
	c.pdf.TransformEnd()
	c.state = before
}

func (p Pen) operator() string {
	switch {
	case p.Width > 0 && p.Fill != 0:
		return "B"
	case p.Width > 0:
		return "S"
	case p.Fill != 0:
		return "f"
	}
	return "n"
}

func (c *Canvas) setPen(pen Pen) {
	if pen.Fill != 0 {
		c.setInk(&c.state.fill, pen.Fill, " g ")
	}
	if pen.Width == 0 {
		return
	}
	c.setInk(&c.state.stroke, pen.Ink, " G ")
	if c.state.width != pen.Width {
		c.state.width = pen.Width
		c.put("w ", pen.Width)
	}
	if pen.Dashed {
		c.put("[2.5 2] 0 d ")
	}
}

func (c *Canvas) setInk(current *Ink, ink Ink, operator string) {
	if ink = max(ink, Black); *current != ink {
		*current = ink
		c.ops = appendHundredths(c.ops, float64(ink-Black)/float64(White-Black))
		c.put(operator)
	}
}

func (c *Canvas) paint(pen Pen) {
	c.put(pen.operator())
	c.endPath(pen)
}

func (c *Canvas) endPath(pen Pen) {
	if pen.Dashed {
		c.put(" [] 0 d")
	}
	c.flush()
}

// put writes lengths and then their operator. gofpdf's own shapes go through
// fmt, which would take most of the time of a sheet with 600 pips.
func (c *Canvas) put(operator string, lengths ...float64) {
	for _, mm := range lengths {
		c.ops = append(appendHundredths(c.ops, mm*pointsPerMM), ' ')
	}
	c.ops = append(c.ops, operator...)
}

func (c *Canvas) flush() {
	if len(c.ops) > 0 {
		c.pdf.RawWriteStr(string(c.ops))
		c.ops = c.ops[:0]
	}
}

func appendHundredths(b []byte, x float64) []byte {
	n := int64(math.Round(math.Abs(x) * 100))
	if x < 0 && n > 0 {
		b = append(b, '-')
	}
	b = strconv.AppendInt(b, n/100, 10)
	if n%100 == 0 {
		return b
	}
	return append(b, '.', byte('0'+n/10%10), byte('0'+n%10))
}
