package scan

import (
	"image"
	"math"

	"boutdesk/printing/page"
)

// Boxes are looked at in cells of this many millimetres. The other lengths here are in cells.
const cell = 0.2

const (
	// search is how far bent paper may move a box from where the corner marks put it.
	search = 12
	// ring is how far outside its outline the paper around a box is looked at.
	ring = 5
	// widestStroke is half the width of the widest line that still counts as ink and not as shadow.
	widestStroke = 7
)

// A strip is the straightened area around the boxes of one line.
type strip struct {
	area page.Rect
	// seen is the picture, and paper the same without anything written or printed on it.
	seen, paper *image.Gray
	// sums is the integral image of how much darker seen is than paper.
	sums []int32
}

// areaAround leaves room to search for the boxes.
func areaAround(boxes []page.Rect) page.Rect {
	var corners []point
	for _, b := range boxes {
		corners = append(corners, page.Pt(b.X, b.Y), page.Pt(b.Right(), b.Bottom()))
	}
	return page.Bounds(corners...).Inset(-(search + ring + 10) * cell)
}

func newStrip(area page.Rect, straightened *image.Gray) *strip {
	s := &strip{area: area, seen: smoothGrain(straightened)}
	s.paper = closing(s.seen, widestStroke)
	w := s.seen.Stride
	s.sums = make([]int32, len(s.seen.Pix)+w)
	for y := range s.seen.Rect.Dy() {
		var row int32
		for i := y * w; i < (y+1)*w; i++ {
			s.sums[i+w] = s.sums[i] + row
			row += 256 * max(int32(s.paper.Pix[i])-int32(s.seen.Pix[i]), 0) / (int32(s.paper.Pix[i]) + 16)
		}
	}
	return s
}

// sum adds up the darkness of the cells from (x, y) on, w across and h down.
func (s *strip) sum(x, y, w, h int) int32 {
	i, down := y*s.seen.Stride+x, h*s.seen.Stride
	return s.sums[i+down+w] - s.sums[i+down] - s.sums[i+w] + s.sums[i]
}

// outline rates how well a box's outline fits at a place. The weakest side
// counts most, so that another line on the page is not taken for the box.
func (s *strip) outline(at image.Point, side int) int32 {
	top, bottom := s.sum(at.X, at.Y-1, side, 2), s.sum(at.X, at.Y+side-1, side, 2)
	left, right := s.sum(at.X-1, at.Y, 2, side), s.sum(at.X+side-1, at.Y, 2, side)
	return top + bottom + left + right + 4*min(top, bottom, left, right)
}

// fits rates each shift of a box within the search.
type fits [2*search + 1][2*search + 1]int32

// best returns the best shift within reach of another.
func (f *fits) best(around image.Point, reach int) image.Point {
	best := around
	for y := max(around.Y-reach, -search); y <= min(around.Y+reach, search); y++ {
		for x := max(around.X-reach, -search); x <= min(around.X+reach, search); x++ {
			if f[y+search][x+search] > f[best.Y+search][best.X+search] {
				best = image.Pt(x, y)
			}
		}
	}
	return best
}

// locate finds each box of a line by its outline. Neighbours decide together
// where they roughly are, so that a filled or hidden box cannot wander off.
func (s *strip) locate(printed []page.Rect) []*box {
	const neighbourhood = 16.0
	side := int(math.Round(printed[0].W / cell))
	expected, rated := make([]image.Point, len(printed)), make([]fits, len(printed))
	for i, r := range printed {
		expected[i] = image.Pt(int(math.Round((r.X-s.area.X)/cell)), int(math.Round((r.Y-s.area.Y)/cell)))
		for y := range rated[i] {
			for x := range rated[i][y] {
				rated[i][y][x] = s.outline(expected[i].Add(image.Pt(x-search, y-search)), side)
			}
		}
	}
	boxes := make([]*box, len(printed))
	for i, r := range printed {
		var together fits
		for j, other := range printed {
			if math.Abs(r.X-other.X) < neighbourhood && math.Abs(r.Y-other.Y) < neighbourhood {
				together.add(&rated[j])
			}
		}
		shift := rated[i].best(together.best(image.Point{}, search), 1)
		boxes[i] = s.cut(expected[i].Add(shift), side)
		boxes[i].printed, boxes[i].shift = r, page.Pt(float64(shift.X)*cell, float64(shift.Y)*cell)
	}
	return boxes
}

func (f *fits) add(other *fits) {
	for y := range f {
		for x := range f[y] {
			f[y][x] += other[y][x]
		}
	}
}
