package scantest

import (
	"bytes"
	"image"
	"maps"
	"math"
	"slices"

	"boutdesk/printing"
	"boutdesk/printing/page"
)

// A Stroke is a line of ink through points on the page, in millimetres.
type Stroke struct {
	Points []page.Point
	Width  float64
	// Darkness goes from 0 for none to 1 for black.
	Darkness float64
	// Patchy is how much of that the pen loses here and there.
	Patchy float64
}

// A Hand is one player's pen, and their way of marking.
type Hand struct {
	Dice
	Name                    string
	Width, Darkness, Patchy float64
	// Size is that of a mark, as a share of its box. Shaky is how far its points stray.
	Size, Shaky float64
	// Overshoot is the share of marks with a stroke that runs on into the next box.
	Overshoot float64
	Mark      Figure
	Filling   Figure
}

// A Figure gives the lines of a mark in a box that reaches from -1 to 1.
type Figure func(h Hand) [][]page.Point

// Neat is a careful hand with a blue biro.
func Neat(seed int) Hand {
	return Hand{Dice: NewDice(0, seed), Name: "neat", Width: 0.4, Darkness: 0.65, Size: 0.85, Shaky: 0.1, Mark: Cross, Filling: Zigzag}
}

// Cross is two strokes.
func Cross(Hand) [][]page.Point {
	return [][]page.Point{{page.Pt(-1, -1), page.Pt(0, 0), page.Pt(1, 1)}, {page.Pt(1, -1), page.Pt(0, 0), page.Pt(-1, 1)}}
}

// Tick is a short stroke down and a long one up.
func Tick(Hand) [][]page.Point {
	return [][]page.Point{{page.Pt(-0.9, 0), page.Pt(-0.25, 0.8), page.Pt(1, -1)}}
}

// LoopedCross is drawn without lifting the pen.
func LoopedCross(h Hand) [][]page.Point {
	return [][]page.Point{{page.Pt(0.9, -1), page.Pt(-0.8, 0.9), page.Pt(h.Between(-1.2, -0.9), 0), page.Pt(-0.8, -0.9), page.Pt(1, 1)}}
}

// SweptTick has a round foot and a curved arm.
func SweptTick(Hand) [][]page.Point {
	return [][]page.Point{{page.Pt(-0.8, -0.1), page.Pt(-0.55, 0.55), page.Pt(-0.3, 0.8), page.Pt(0, 0.15), page.Pt(0.5, -0.55), page.Pt(1.1, -1.05)}}
}

// LeaningCross has one steep stroke and one flat one.
func LeaningCross(Hand) [][]page.Point {
	return [][]page.Point{{page.Pt(-0.55, -1), page.Pt(0.5, 1)}, {page.Pt(-1, 0.7), page.Pt(1, -0.55)}}
}

// passes is how often a pen goes across a box to fill it: closely, or with white between its lines.
func (h Hand) passes() int { return int(5 / h.Width * h.Between(0.65, 1.6)) }

// Zigzag fills a box from side to side.
func Zigzag(h Hand) [][]page.Point {
	var line []page.Point
	passes, upright := h.passes(), h.Chance(0.5)
	for i := range passes + 1 {
		p := page.Pt(float64(i%2*2-1), 2*float64(i)/float64(passes)-1)
		if upright {
			p.X, p.Y = p.Y, p.X
		}
		line = append(line, p)
	}
	return [][]page.Point{line}
}

// Spiral fills a box round and round, and leaves its corners.
func Spiral(h Hand) [][]page.Point {
	var line []page.Point
	steps := 6 * h.passes()
	for i := range steps {
		sin, cos := math.Sincos(float64(i) * math.Pi / 6)
		radius := 1.1 * (1 - float64(i)/float64(steps))
		line = append(line, page.Pt(radius*cos, radius*sin))
	}
	return [][]page.Point{line}
}

// Hatching fills a box with slanting lines.
func Hatching(h Hand) (lines [][]page.Point) {
	passes := h.passes() * 3 / 2
	for i := range passes {
		at := 4*(float64(i)+0.5)/float64(passes) - 2
		lines = append(lines, []page.Point{page.Pt(max(at-1, -1), min(at+1, 1)), page.Pt(min(at+1, 1), max(at-1, -1))})
	}
	return lines
}

// Cross marks a box in this hand's way.
func (h Hand) Cross(box printing.MappedBox) []Stroke {
	strokes := h.draw(box, h.Mark, h.Size*h.Between(0.88, 1.12), h.Shaky)
	if h.Chance(h.Overshoot) {
		s := &strokes[len(strokes)-1]
		from, end := s.Points[len(s.Points)-2], s.Points[len(s.Points)-1]
		more := h.Between(1.5, 4.5) / math.Hypot(end.X-from.X, end.Y-from.Y)
		next := page.Pt(end.X+more*(end.X-from.X), end.Y+more*(end.Y-from.Y))
		if h.Chance(0.4) {
			next = page.Pt(box.X+box.W+h.Between(2.5, 4.8), end.Y+h.Around(1)+0.5*(box.Y+box.H/2-end.Y))
		}
		s.Points = append(s.Points, next)
	}
	return strokes
}

// Fill takes a cross back. Most wrong boxes were crossed first.
func (h Hand) Fill(box printing.MappedBox) []Stroke {
	filling := h.draw(box, h.Filling, h.Between(0.82, 1.05), 0.05)
	if h.Chance(0.7) {
		return append(h.draw(box, h.Mark, h.Size, h.Shaky), filling...)
	}
	return filling
}

func (h Hand) draw(box printing.MappedBox, figure Figure, size, shaky float64) (strokes []Stroke) {
	centre := page.Pt(box.X+box.W*(0.5+h.Around(0.7*shaky)), box.Y+box.H*(0.5+h.Around(0.7*shaky)))
	sin, cos := math.Sincos(h.Around(1.2 * shaky))
	pressure := h.Between(0.8, 1.15)
	for _, line := range figure(h) {
		s := Stroke{Width: h.Width * h.Between(0.9, 1.1), Darkness: min(h.Darkness*pressure, 1), Patchy: h.Patchy}
		for _, p := range line {
			x, y := size*box.W/2*(p.X+h.Around(shaky)), size*box.H/2*(p.Y+h.Around(shaky))
			s.Points = append(s.Points, page.Pt(centre.X+x*cos-y*sin, centre.Y+x*sin+y*cos))
		}
		strokes = append(strokes, s)
	}
	return strokes
}

// Write crosses the figures of a line, by field, and leaves out leading zeros.
func (h Hand) Write(line Line, figures map[string]int) (strokes []Stroke) {
	for _, field := range slices.Sorted(maps.Keys(figures)) {
		for _, box := range line.Figure(field, figures[field], false) {
			strokes = append(strokes, h.Cross(box)...)
		}
	}
	return strokes
}

// Marked returns a copy of the page with the strokes on it.
func (p *Printed) Marked(strokes []Stroke) *image.Gray {
	clean := p.Picture()
	paper := &image.Gray{Pix: bytes.Clone(clean.Pix), Stride: clean.Stride, Rect: clean.Rect}
	for _, s := range strokes {
		s.draw(paper)
	}
	return paper
}

func (s Stroke) draw(paper *image.Gray) {
	radius, cover := s.Width*pixelsPerMM/2, map[image.Point]float64{}
	for i, to := range s.Points[1:] {
		from := s.Points[i]
		steps := 2*pixelsPerMM*math.Hypot(to.X-from.X, to.Y-from.Y) + 1
		for step := 0.0; step <= steps; step++ {
			x, y := pixelsPerMM*(from.X+(to.X-from.X)*step/steps), pixelsPerMM*(from.Y+(to.Y-from.Y)*step/steps)
			flow := 1 - s.Patchy*(0.5+0.5*math.Sin(x/3.1+2*math.Sin(y/4.3)))
			for py := int(y - radius - 1); py <= int(y+radius+1); py++ {
				for px := int(x - radius - 1); px <= int(x+radius+1); px++ {
					if inked := flow * min(radius+0.5-math.Hypot(float64(px)+0.5-x, float64(py)+0.5-y), 1); inked > 0 {
						cover[image.Pt(px, py)] = max(cover[image.Pt(px, py)], inked)
					}
				}
			}
		}
	}
	for at, inked := range cover {
		if at.In(paper.Rect) {
			i := paper.PixOffset(at.X, at.Y)
			paper.Pix[i] = uint8(float64(paper.Pix[i]) * (1 - inked*s.Darkness))
		}
	}
}
