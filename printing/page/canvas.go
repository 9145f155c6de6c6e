package page

import (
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
	pdf  *gofpdf.Fpdf // nil while tracing
	size Size
	// templates are shared by the pages of one PDF. Without them, everything is drawn afresh.
	templates map[templateKey]gofpdf.Template
	marks     Marks
	tag       string
	set       state
}

// Line draws a straight black line.
func (c *Canvas) Line(x1, y1, x2, y2, width float64) {
	c.Polyline(Pen{Width: width}, Point{x1, y1}, Point{x2, y2})
}

// Rule draws a line along the lower edge of r.
func (c *Canvas) Rule(r Rect, pen Pen) {
	c.Polyline(pen, Point{r.X, r.Bottom()}, Point{r.Right(), r.Bottom()})
}

// Polyline draws a line through the points.
func (c *Canvas) Polyline(pen Pen, points ...Point) { c.path(pen, points, false) }

// Polygon draws a closed shape.
func (c *Canvas) Polygon(pen Pen, points ...Point) { c.path(pen, points, true) }

func (c *Canvas) path(pen Pen, points []Point, closed bool) {
	c.paint(Mark{Kind: ShapeMark, Box: Bounds(points...), Outline: points}, pen, func(operator string) {
		b := append(c.appendPoint(make([]byte, 0, 256), points[0]), "m "...)
		for _, p := range points[1:] {
			b = append(c.appendPoint(b, p), "l "...)
		}
		if closed {
			b = append(b, "h "...)
		}
		c.pdf.RawWriteStr(string(append(b, operator...)))
	})
}

// Rect draws a rectangle.
func (c *Canvas) Rect(r Rect, pen Pen) {
	c.paint(Mark{Kind: ShapeMark, Box: r}, pen, func(operator string) { c.pdf.Rect(r.X, r.Y, r.W, r.H, operator) })
}

// Fill paints a rectangle without an outline.
func (c *Canvas) Fill(r Rect, ink Ink) { c.Rect(r, Pen{Fill: ink}) }

// unitCircle is moved and scaled into place. Every pip is then the same run of bytes, which compresses
// to almost nothing. gofpdf's own circles would take most of the time and the size of a sheet with 600 pips.
const unitCircle = "1 0 m 1 .552 .552 1 0 1 c -.552 1 -1 .552 -1 0 c -1 -.552 -.552 -1 0 -1 c .552 -1 1 -.552 1 0 c h"

// Circle draws a circle.
func (c *Canvas) Circle(centre Point, radius float64, pen Pen) {
	c.paint(Mark{Kind: CircleMark, Box: Bounds(centre).Inset(-radius)}, pen, func(operator string) {
		b := append(appendNumber(append(make([]byte, 0, 256), "q "...), radius*pointsPerMM), "0 0 "...)
		b = append(c.appendPoint(appendNumber(b, radius*pointsPerMM), centre), "cm "...)
		c.pdf.RawWriteStr(string(strconv.AppendFloat(b, pen.Width/radius, 'f', 3, 64)) + " w " + unitCircle + " " + operator + " Q")
	})
}

// Turned runs draw with the page turned anticlockwise about a point, by quarter turns.
func (c *Canvas) Turned(quarters int, about Point, draw func()) {
	if c.pdf != nil {
		c.pdf.TransformBegin()
		c.pdf.TransformRotate(90*float64(quarters), about.X, about.Y)
		defer func() {
			c.pdf.TransformEnd()
			c.set = state{} // which that has restored
		}()
	}
	first := len(c.marks)
	draw()
	c.marks[first:].turn(quarters, about)
}

// paint sets the pen, and hands draw the PDF operator that paints with it. A trace only notes the mark.
func (c *Canvas) paint(m Mark, pen Pen, draw func(operator string)) {
	if c.traced(m) {
		return
	}
	operator := "S"
	if pen.Fill != 0 {
		operator = "B"
		c.setFill(pen.Fill)
	}
	if pen.Width == 0 {
		draw("f")
		return
	}
	if c.setStroke(pen); pen.Dashed {
		c.pdf.SetDashPattern([]float64{0.88, 0.7}, 0)
		defer c.pdf.SetDashPattern(nil, 0)
	}
	draw(operator)
}

func (i Ink) rgb() (r, g, b int) {
	grey := int(max(i, Black)-Black) * 255 / int(White-Black)
	return grey, grey, grey
}

type templateKey struct {
	key  any
	size Size
}

// Template draws what many pages have in common. Only the first call with a
// key runs draw; later pages of the same size refer to that drawing, which
// saves time and bytes. The key must be comparable, and must differ whenever
// the drawing does: a pointer, or a struct type of the caller's own.
func (c *Canvas) Template(key any, draw func(*Canvas)) {
	if c.templates == nil {
		draw(c)
		return
	}
	id := templateKey{key, c.size}
	template, drawn := c.templates[id]
	if !drawn {
		fresh := c.pdf.CreateTemplate(func(t *gofpdf.Tpl) { draw(&Canvas{pdf: &t.Fpdf, size: c.size}) })
		template = namedTemplate{fresh, fresh.ID()}
		c.templates[id] = template
	}
	c.pdf.UseTemplate(template)
}

// namedTemplate remembers its ID, for which gofpdf would hash the whole drawing on every use.
type namedTemplate struct {
	gofpdf.Template
	id string
}

func (t namedTemplate) ID() string { return t.id }
