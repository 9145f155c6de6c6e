package scan

import (
	"math"
	"slices"

	"boutdesk/printing/page"
)

// A shape describes the mark in a box. Its lengths are in cells.
type shape struct {
	// spots are the inked cells, counted from the box's centre.
	spots  []point
	centre point
	// axis is the direction in which the mark is longest.
	axis   point
	length float64
	// solidity is about 1 for a straight line or a dot, and much less for a cross or a tick.
	solidity float64
}

// shape takes the cells that lie on a stroke, and so leaves out specks and the grain of dithering.
func (b *box) shape() (s shape) {
	const near = 2
	n, middle, total := b.ink.side, float64(b.ink.side-1)/2, 0.0
	for y := range n {
		for x := range n {
			if b.ink.at(x, y) > 0.5*b.peak && b.strokes.most(x, y, near) > 0.4*b.peak {
				at := page.Pt(float64(x)-middle, float64(y)-middle)
				s.spots, s.centre, total = append(s.spots, at), plus(s.centre, at), total+1
			}
		}
	}
	if total == 0 {
		return shape{solidity: 1}
	}
	s.centre = times(s.centre, 1/total)
	var xx, xy, yy float64
	for _, at := range s.spots {
		d := minus(at, s.centre)
		xx, xy, yy = xx+d.X*d.X/total, xy+d.X*d.Y/total, yy+d.Y*d.Y/total
	}
	spread := math.Hypot((xx-yy)/2, xy)
	s.axis.Y, s.axis.X = math.Sincos(math.Atan2(2*xy, xx-yy) / 2)
	// A rectangle's side is the root of twelve times the variance along it.
	s.length = math.Sqrt(12*((xx+yy)/2+spread) + 1)
	s.solidity = total / (s.length * math.Sqrt(12*max((xx+yy)/2-spread, 0)+1))
	return s
}

// reaches reports whether the mark comes within so many cells of the box's centre.
func (s shape) reaches(radius float64) bool {
	return slices.ContainsFunc(s.spots, func(at point) bool { return distance(at, point{}) < radius })
}

// most is the highest value within reach of a cell.
func (g grid) most(x, y, reach int) (most float32) {
	for row := max(y-reach, 0); row <= min(y+reach, g.side-1); row++ {
		for _, value := range g.cells[row*g.side:][max(x-reach, 0) : min(x+reach, g.side-1)+1] {
			if value > most {
				most = value
			}
		}
	}
	return most
}

// mean is the average of the cells within reach of a place, which is counted from the grid's centre.
func (g grid) mean(place point, reach int) (mean float32) {
	middle := float64(g.side-1) / 2
	x, y := int(math.Round(middle+place.X)), int(math.Round(middle+place.Y))
	for row := y - reach; row <= y+reach; row++ {
		for _, value := range g.cells[row*g.side:][x-reach : x+reach+1] {
			mean += value
		}
	}
	return mean / float32((2*reach+1)*(2*reach+1))
}

// evenness compares the lightest patches of a box with the darkest. A cross or
// a tick leaves some white, however thick it is, and a filling leaves none.
func (b *box) evenness(blank float32) float32 {
	const patches, reach = 12, 2
	radius := 0.25 * b.printed.W / cell
	means := []float32{b.darkness.mean(point{}, reach) - blank}
	for i := range patches {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) / patches))
		means = append(means, b.darkness.mean(page.Pt(radius*cos, radius*sin), reach)-blank)
	}
	slices.Sort(means)
	return max(means[0]+means[1]+means[2], 0) / max(means[patches]+means[patches-1]+means[patches-2], 0.03)
}

// crossings lists the places around a box where ink darker than least lies in the gap to its neighbours.
func (b *box) crossings(least float32) (places []point) {
	n := b.darkness.side
	middle, gap := float64(n-1)/2, make([]float32, n)
	for which := range 4 {
		for along := range n {
			gap[along] = (b.darkness.edge(which, along, 0) + b.darkness.edge(which, along, 1)) / 2
		}
		// What the whole side has is the blurred outline, or a printed line beside the box.
		floor := quantile(slices.Clone(gap[ring:n-ring]), 0.3)
		for along, darkness := range gap {
			if darkness-floor < least {
				continue
			}
			place := page.Pt(0.5-middle, float64(along)-middle)
			if which&1 == 1 {
				place.X = -place.X
			}
			if which&2 == 2 {
				place.X, place.Y = place.Y, place.X
			}
			places = append(places, place)
		}
	}
	return places
}

// halo is the darkness just outside the middle of each of the four sides.
func (b *box) halo() (sides [4]float32) {
	const reach = 4
	for which := range sides {
		for along := b.darkness.side/2 - reach; along <= b.darkness.side/2+reach; along++ {
			sides[which] += (b.darkness.edge(which, along, 0) + b.darkness.edge(which, along, 1) + b.darkness.edge(which, along, 2)) / (3 * (2*reach + 1))
		}
	}
	return sides
}

// corePeak is the clearest stroke through the middle of the box.
func (b *box) corePeak() float32 { return b.strokes.most(b.strokes.side/2, b.strokes.side/2, 4) }
