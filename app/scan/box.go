package scan

import (
	"image"
	"math"
	"slices"

	"boutdesk/printing/page"
)

// rim is the cells inside a box's outline that blur may darken, and that are therefore not looked at.
const rim = 3

// A grid is a square of cells, each with its darkness from 0 for paper to 1 for black.
type grid struct {
	side  int
	cells []float32
}

func newGrid(side int) grid { return grid{side, make([]float32, side*side)} }

func (g grid) at(x, y int) float32 { return g.cells[y*g.side+x] }

// A box is what was measured in one printed box.
type box struct {
	printed page.Rect
	// shift is how far from its expected place it was found, in millimetres.
	shift point
	// darkness covers the box and the ring around it.
	darkness grid
	// outline is the darkness of the second faintest side. The edge of a shadow can hide one.
	outline float32

	// ink is the darkness inside the rim, without lines that run right through the box.
	ink grid
	// strokes says for each cell of ink how clearly a line passes through it, and peak is the most.
	strokes grid
	peak    float32
	// mass is the mean darkness inside the rim, and relief the same without what all of the box has.
	mass, relief float32
}

// cut takes a box out of the strip.
func (s *strip) cut(at image.Point, side int) *box {
	b := &box{darkness: newGrid(side + 2*ring)}
	n, first := b.darkness.side, s.seen.PixOffset(at.X-ring, at.Y-ring)
	// The strip's paper takes a filled box for a shadow. A real shadow also falls on the ring.
	around := make([]uint8, 0, 4*n)
	for i := range n {
		for _, place := range [4]image.Point{{i, 0}, {i, n - 1}, {0, i}, {n - 1, i}} {
			around = append(around, s.paper.Pix[first+place.Y*s.seen.Stride+place.X])
		}
	}
	shade := quantile(around, 0.2)
	for y := range n {
		for x := range n {
			i := first + y*s.seen.Stride + x
			b.darkness.cells[y*n+x] = max(1-float32(s.seen.Pix[i])/float32(max(s.paper.Pix[i], shade, 1)), 0)
		}
	}
	b.measureOutline(side)
	return b
}

// quantile sorts the values and returns the one with this share of them below it.
func quantile[T uint8 | float32](values []T, share float64) T {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)-1))]
}

// edge returns the darkness at a depth from one of the four edges of the grid.
func (g grid) edge(which, along, depth int) float32 {
	if which&1 == 1 {
		depth = g.side - 1 - depth
	}
	if which&2 == 2 {
		return g.at(along, depth)
	}
	return g.at(depth, along)
}

func (b *box) measureOutline(side int) {
	const pieces = 5
	var sides [4]float32
	for which := range sides {
		var line [pieces]float32
		for i := range side {
			line[i*pieces/side] += max(b.darkness.edge(which, ring+i, ring-1), b.darkness.edge(which, ring+i, ring)) * pieces / float32(side)
		}
		sides[which] = quantile(line[:], 0.25)
	}
	b.outline = quantile(sides[:], 0.34)
}

// visible reports whether the box can be seen.
func (b *box) visible() bool { return b.outline > 0.08 }

// measureInk fills in ink, strokes, peak, mass and relief.
func (b *box) measureInk() {
	n := b.darkness.side - 2*(ring+rim)
	b.ink, b.strokes = newGrid(n), newGrid(n)
	// What a whole column or row has in common is the blurred outline, or a streak from the scanner.
	columns, rows, line := make([]float32, n), make([]float32, n), make([]float32, n)
	for i := range n {
		for which, floors := range [][]float32{0: columns, 1: rows} {
			for j := range n {
				line[j] = b.darkness.edge(2*which, ring+rim+j, ring+rim+i)
			}
			floors[i] = quantile(line, 0.2)
		}
	}
	for y := range n {
		for x := range n {
			darkness := b.darkness.at(ring+rim+x, ring+rim+y)
			b.ink.cells[y*n+x] = max(darkness-max(columns[x], rows[y]), 0)
			b.mass += darkness / float32(n*n)
		}
	}
	// The outermost cells are left out, as they vary with the blur of the outline.
	b.relief = b.darkness.mean(point{}, (n-3)/2) - quantile(slices.Concat(columns[1:n-1], rows[1:n-1]), 0.4)
	b.findStrokes()
}

// directions are steps along eight lines through a cell. The nearest cells are
// left out, so that a speck of dust or a dot of dithering gives no stroke.
var directions = func() (all [8][4]image.Point) {
	for i := range all {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(len(all)))
		for step := range all[i] {
			all[i][step] = image.Pt(int(math.Round(cos*float64(step+2))), int(math.Round(sin*float64(step+2))))
		}
	}
	return all
}()

func (b *box) findStrokes() {
	const reach = 5
	n := b.ink.side
	padded := newGrid(n + 2*reach)
	for y := range n {
		copy(padded.cells[(y+reach)*padded.side+reach:], b.ink.cells[y*n:][:n])
	}
	for _, steps := range directions {
		var d [4]int
		for i, step := range steps {
			d[i] = step.Y*padded.side + step.X
		}
		for y := range n {
			for x := range n {
				i, c := (y+reach)*padded.side+x+reach, padded.cells
				ahead, behind := c[i+d[0]]+c[i+d[1]]+c[i+d[2]]+c[i+d[3]], c[i-d[0]]+c[i-d[1]]+c[i-d[2]]+c[i-d[3]]
				if behind < ahead {
					ahead = behind
				}
				// Two separate dots with nothing between them are no line.
				if most := 4 * 2 * c[i]; most < ahead {
					ahead = most
				}
				if ahead/4 > b.strokes.cells[y*n+x] {
					b.strokes.cells[y*n+x] = ahead / 4
				}
			}
		}
	}
	b.peak = slices.Max(b.strokes.cells)
}
