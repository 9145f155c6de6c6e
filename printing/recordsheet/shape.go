package recordsheet

import (
	"math"
	"slices"

	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// shape is a run of corners.
type shape []page.Point

// path makes a shape from pairs of x and y.
func path(xy ...float64) shape {
	var s shape
	for pair := range slices.Chunk(xy, 2) {
		s = append(s, page.Pt(pair[0], pair[1]))
	}
	return s
}

// symmetric completes the right half of a shape, given from top to bottom.
func symmetric(xy ...float64) shape {
	right := path(xy...)
	left := right.mapped(mirror)
	slices.Reverse(left)
	return append(right, left...)
}

// block is a rectangle with its corners cut.
func block(left, top, right, bottom, cut float64) shape {
	return path(left+cut, top, right-cut, top, right, top+cut, right, bottom-cut,
		right-cut, bottom, left+cut, bottom, left, bottom-cut, left, top+cut)
}

// disc is a circle as a polygon, so that it stretches with its figure.
func disc(x, y, radius float64) shape {
	s := make(shape, 16+4*int(radius))
	for i := range s {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(s)))
		s[i] = page.Pt(x+radius*cos, y+radius*sin)
	}
	return s
}

// rounded smooths a closed shape by cutting its corners again and again.
func (s shape) rounded(radius float64) shape {
	for range 3 {
		var cut shape
		for i, from := range s {
			to := s[(i+1)%len(s)]
			dx, dy := to.X-from.X, to.Y-from.Y
			share := min(0.25, radius/math.Hypot(dx, dy))
			cut = append(cut, page.Pt(from.X+share*dx, from.Y+share*dy), page.Pt(to.X-share*dx, to.Y-share*dy))
		}
		s, radius = cut, radius/2
	}
	return s
}

// turned rotates a shape about a point.
func (s shape) turned(degrees float64, about page.Point) shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return xslices.Map(s, func(p page.Point) page.Point {
		x, y := p.X-about.X, p.Y-about.Y
		return page.Pt(about.X+x*cos-y*sin, about.Y+x*sin+y*cos)
	})
}

// mapping scales and then moves.
type mapping struct{ scaleX, scaleY, moveX, moveY float64 }

var mirror = mapping{-1, 1, 0, 0}

func lowered(by float64) mapping { return mapping{1, 1, 0, by} }

// flipped turns upside down about the line y.
func flipped(y float64) mapping { return mapping{1, -1, 0, 2 * y} }

func (m mapping) point(p page.Point) page.Point {
	return page.Pt(p.X*m.scaleX+m.moveX, p.Y*m.scaleY+m.moveY)
}

func (s shape) mapped(m mapping) shape { return xslices.Map(s, m.point) }

// decoration is a part of a figure that takes no damage: a joint, a track, a visor.
// It is a closed shape if its pen has a fill, and otherwise a line.
type decoration struct {
	shape shape
	pen   page.Pen
}

func casing(s shape) decoration { return decoration{s, page.Pen{Width: 0.3, Fill: page.Tint}} }
func metal(s shape) decoration  { return decoration{s, page.Pen{Width: 0.3, Fill: page.Silver}} }
func glass(s shape) decoration  { return decoration{s, page.Pen{Width: page.Thin, Fill: page.Dark}} }

func seam(xy ...float64) decoration   { return decoration{path(xy...), page.Pen{Width: page.Thin}} }
func aerial(xy ...float64) decoration { return decoration{path(xy...), page.Pen{Width: page.Medium}} }

// repeated returns n copies of a decoration, each a step from the last.
func repeated(t decoration, n int, stepX, stepY float64) []decoration {
	decorations := make([]decoration, n)
	for i := range decorations {
		decorations[i] = decoration{t.shape.mapped(mapping{1, 1, float64(i) * stepX, float64(i) * stepY}), t.pen}
	}
	return decorations
}

// paired returns decorations of the right side together with their mirror images.
func paired(right ...decoration) []decoration {
	return slices.Concat(right, mapDecorations(right, mirror))
}

func mapDecorations(decorations []decoration, m mapping) []decoration {
	return xslices.Map(decorations, func(t decoration) decoration { return decoration{t.shape.mapped(m), t.pen} })
}

func drawDecorations(c *page.Canvas, decorations []decoration) {
	for _, t := range decorations {
		if t.pen.Fill == 0 {
			c.Polyline(t.pen, t.shape...)
		} else {
			c.Polygon(t.pen, t.shape...)
		}
	}
}
