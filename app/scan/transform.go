package scan

import (
	"image"
	"math"

	"boutdesk/printing/page"
)

// point is a place in a picture in pixels, or on paper in millimetres.
type point = page.Point

func plus(a, b point) point          { return point{X: a.X + b.X, Y: a.Y + b.Y} }
func minus(a, b point) point         { return point{X: a.X - b.X, Y: a.Y - b.Y} }
func times(a point, f float64) point { return point{X: a.X * f, Y: a.Y * f} }
func dot(a, b point) float64         { return a.X*b.X + a.Y*b.Y }
func distance(a, b point) float64    { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// A match is a place on paper and where it was found in the picture.
type match struct{ paper, picture point }

// A transform maps paper to picture, with perspective.
type transform struct {
	// origin and scale keep the figures near 1, and so the fit accurate.
	origin match
	scale  float64
	h      [8]float64
}

// paperUnit is the length that counts as 1 in a fit.
const paperUnit = 100.0

// fit finds the transform that is closest to three or more matches. Where
// they leave the perspective open, it assumes as little as it can.
func fit(matches []match) transform { return fitWith(matches, 1e-3) }

// fitFlat is fit without perspective.
func fitFlat(matches []match) transform { return fitWith(matches, 1e6) }

// fitWith takes the price of perspective.
func fitWith(matches []match, price float64) transform {
	var t transform
	for _, m := range matches {
		share := 1 / float64(len(matches))
		t.origin = match{plus(t.origin.paper, times(m.paper, share)), plus(t.origin.picture, times(m.picture, share))}
	}
	var inPicture, onPaper float64
	for _, m := range matches {
		inPicture += distance(m.picture, t.origin.picture)
		onPaper += distance(m.paper, t.origin.paper)
	}
	t.scale = paperUnit * inPicture / onPaper
	var normal [8][9]float64
	normal[6][6], normal[7][7] = price, price
	for _, m := range matches {
		p, q := times(minus(m.paper, t.origin.paper), 1/paperUnit), times(minus(m.picture, t.origin.picture), 1/t.scale)
		for _, row := range [2][9]float64{
			{p.X, p.Y, 1, 0, 0, 0, -p.X * q.X, -p.Y * q.X, q.X},
			{0, 0, 0, p.X, p.Y, 1, -p.X * q.Y, -p.Y * q.Y, q.Y},
		} {
			for i := range normal {
				for j := range row {
					normal[i][j] += row[i] * row[j]
				}
			}
		}
	}
	t.h = solve(normal)
	return t
}

// solve eliminates without pivoting, which normal equations do not need.
func solve(m [8][9]float64) (x [8]float64) {
	for i := range m {
		for j := range m {
			if factor := m[j][i] / m[i][i]; j != i {
				for k := i; k < 9; k++ {
					m[j][k] -= factor * m[i][k]
				}
			}
		}
	}
	for i := range x {
		x[i] = m[i][8] / m[i][i]
	}
	return x
}

func (t *transform) apply(paper point) point {
	x, y := (paper.X-t.origin.paper.X)*(1/paperUnit), (paper.Y-t.origin.paper.Y)*(1/paperUnit)
	w := t.scale / (t.h[6]*x + t.h[7]*y + 1)
	return point{X: t.origin.picture.X + w*(t.h[0]*x+t.h[1]*y+t.h[2]), Y: t.origin.picture.Y + w*(t.h[3]*x+t.h[4]*y+t.h[5])}
}

// pixelsPerMM is the picture's resolution at a place on paper.
func (t *transform) pixelsPerMM(paper point) float64 {
	here := t.apply(paper)
	return math.Sqrt(distance(here, t.apply(plus(paper, page.Pt(1, 0)))) * distance(here, t.apply(plus(paper, page.Pt(0, 1)))))
}

// straighten returns an area of the paper as if seen from straight above, with pixels of the given size.
func (t *transform) straighten(p pyramid, area page.Rect, pixel float64) *image.Gray {
	to := image.NewGray(image.Rect(0, 0, int(area.W/pixel), int(area.H/pixel)))
	level := p.level(pixel * t.pixelsPerMM(area.Centre()))
	for y := range to.Rect.Dy() {
		row := to.Pix[y*to.Stride:][:to.Rect.Dx()]
		for x := range row {
			row[x] = uint8(p.at(level, t.apply(page.Pt(area.X+(float64(x)+0.5)*pixel, area.Y+(float64(y)+0.5)*pixel))) + 0.5)
		}
	}
	return to
}
