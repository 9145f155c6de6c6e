package page

import (
	"slices"
	"strings"

	"boutdesk/model/xslices"
)

// MarkKind is what sort of thing was drawn.
type MarkKind uint8

// The kinds of mark.
const (
	TextMark MarkKind = iota
	ShapeMark
	CircleMark
	PictureMark
	BarcodeMark
)

// Mark is one thing on a page: a line of text, a shape, a picture or a barcode.
type Mark struct {
	Kind MarkKind
	Box  Rect
	// Tag is the name given by Canvas.Tagged.
	Tag string
	// Text is a line's words or a barcode's content.
	Text string
	Size float64
	Bold bool
	// Outline holds the corners of a polygon or polyline, before any turn of the page.
	Outline []Point
}

// Marks are all that is on a page, in the order drawn.
type Marks []Mark

// Trace draws a page without making a PDF, and tells what went where.
func Trace(p Page) Marks {
	c := &Canvas{size: p.Size}
	if p.Draw != nil {
		p.Draw(c)
	}
	return c.marks
}

// Tagged runs draw and names what it draws, so that it can be found in a trace.
func (c *Canvas) Tagged(tag string, draw func()) {
	outer := c.tag
	c.tag = tag
	draw()
	c.tag = outer
}

// traced notes a mark if the canvas is tracing, and reports whether it is.
func (c *Canvas) traced(m Mark) bool {
	if m.Tag = c.tag; c.pdf == nil {
		c.marks = append(c.marks, m)
	}
	return c.pdf == nil
}

// Of returns the marks of one kind.
func (ms Marks) Of(kind MarkKind) Marks { return ms.where(func(m Mark) bool { return m.Kind == kind }) }

// Tagged returns the marks with one tag.
func (ms Marks) Tagged(tag string) Marks { return ms.where(func(m Mark) bool { return m.Tag == tag }) }

func (ms Marks) where(keep func(Mark) bool) Marks {
	return slices.DeleteFunc(slices.Clone(ms), func(m Mark) bool { return !keep(m) })
}

// Text joins all lines of text with spaces.
func (ms Marks) Text() string {
	lines := xslices.Map(ms.Of(TextMark), func(m Mark) string { return m.Text })
	return strings.Join(lines, " ")
}

// turn turns the marks' boxes as Canvas.Turned does.
func (ms Marks) turn(quarters int, about Point) {
	for i := range ms {
		for range quarters & 3 {
			r := ms[i].Box
			ms[i].Box = Rect{about.X + r.Y - about.Y, about.Y + about.X - r.Right(), r.H, r.W}
		}
	}
}
