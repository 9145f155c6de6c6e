package page

import (
	"slices"

	"boutdesk/model/xslices"
)

// Margin is the blank edge of every page, which cheap printers cannot reach.
const Margin = 10.0

// Size is a sheet of paper, in millimetres like every length in this package.
type Size struct{ W, H float64 }

// The paper sizes, upright.
var (
	A4     = Size{210, 297}
	A3     = Size{297, 420}
	Letter = Size{215.9, 279.4}
)

// SizeOf returns the paper called "letter" or "a3", and A4 for any other name.
func SizeOf[Name ~string](paper Name) Size {
	switch paper {
	case "letter":
		return Letter
	case "a3":
		return A3
	}
	return A4
}

// Landscape turns the paper on its side.
func (s Size) Landscape() Size { return Size{max(s.W, s.H), min(s.W, s.H)} }

// Printable is the area inside the margins.
func (s Size) Printable() Rect { return Rect{0, 0, s.W, s.H}.Inset(Margin) }

// Point is a place on the page, measured from the top left corner.
type Point struct{ X, Y float64 }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Rect is an area of the page.
type Rect struct{ X, Y, W, H float64 }

// Box is short for Rect{X: x, Y: y, W: w, H: h}.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Bounds is the smallest rectangle that holds the points, of which there must be one at least.
func Bounds(points ...Point) Rect {
	low, high := points[0], points[0]
	for _, p := range points {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Right is the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the Y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle of r.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset shrinks r on every side.
func (r Rect) Inset(by float64) Rect { return r.Pad(by, by) }

// Pad shrinks r by x on the left and right, and by y at the top and bottom.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Move shifts r.
func (r Rect) Move(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Centred is a rectangle of the given size in the middle of r.
func (r Rect) Centred(w, h float64) Rect { return r.Pad((r.W-w)/2, (r.H-h)/2) }

// CutTop takes a strip off the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Rows splits r into n equal rows with a gap between them.
func (r Rect) Rows(n int, gap float64) []Rect { return r.SplitY(gap, equalShares(n)...) }

// Columns splits r into n equal columns with a gap between them.
func (r Rect) Columns(n int, gap float64) []Rect { return r.SplitX(gap, equalShares(n)...) }

// SplitX splits r into columns whose widths are in proportion to the shares.
func (r Rect) SplitX(gap float64, shares ...float64) []Rect {
	return split(r.W, r.CutLeft, gap, shares)
}

// SplitY splits r into rows whose heights are in proportion to the shares.
func (r Rect) SplitY(gap float64, shares ...float64) []Rect {
	return split(r.H, r.CutTop, gap, shares)
}

func split(length float64, cut func(float64) Rect, gap float64, shares []float64) []Rect {
	total := xslices.Sum(shares, func(share float64) float64 { return share })
	unit := (length - gap*float64(len(shares)-1)) / total
	parts := make([]Rect, len(shares))
	for i, share := range shares {
		parts[i] = cut(share * unit)
		cut(gap)
	}
	return parts
}

func equalShares(n int) []float64 { return slices.Repeat([]float64{1}, max(n, 0)) }

// slack absorbs rounding, far below what a printer can show.
const slack = 0.01

// Overlaps reports whether r and o share more than an edge.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right()-slack && o.X < r.Right()-slack && r.Y < o.Bottom()-slack && o.Y < r.Bottom()-slack
}

// Contains reports whether o lies wholly inside r.
func (r Rect) Contains(o Rect) bool {
	return o.X > r.X-slack && o.Y > r.Y-slack && o.Right() < r.Right()+slack && o.Bottom() < r.Bottom()+slack
}
