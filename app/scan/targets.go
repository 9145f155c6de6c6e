package scan

import (
	"image"
	"math"
	"slices"
)

// A target is a corner mark, or one of the three squares of a QR code. A line
// through its centre crosses dark, light, dark, light and dark as 1:1:3:1:1.
type target struct {
	centre point
	// module is the width of a ring in pixels.
	module float64
	// hits counts the rows in which it was seen.
	hits int
}

const (
	// mostTargets bounds the work on a picture that is full of patterns.
	mostTargets = 150
	mostHits    = 4000
)

// A bitmap is a level of the pyramid in black and white.
type bitmap struct {
	dark []bool
	w, h int
}

// binarize compares each pixel with the mean around it, which it takes from a coarser level.
func binarize(picture, coarse *image.Gray, shift int) bitmap {
	b := bitmap{w: picture.Rect.Dx(), h: picture.Rect.Dy()}
	b.dark = make([]bool, b.w*b.h)
	means := smooth(coarse)
	for y := range b.h {
		around := means.Pix[min(y>>shift, means.Rect.Dy()-1)*means.Stride:][:means.Rect.Dx()]
		dark := b.dark[y*b.w:][:b.w]
		for x, value := range picture.Pix[y*picture.Stride:][:b.w] {
			mean := int(around[min(x>>shift, len(around)-1)])
			dark[x] = int(value) < mean-mean/12-2
		}
	}
	return b
}

// findTargets adds the targets on one level to those that are known.
// The threshold is the mean of a window that is three times 1<<shift pixels wide.
func (p pyramid) findTargets(known []target, level, shift int) []target {
	if level+shift >= len(p) {
		return known
	}
	picture := p[level]
	if level == 0 {
		picture = smooth(picture)
	}
	b, scale, hits := binarize(picture, p[level+shift], shift), float64(int(1)<<level), 0
	for y := 0; y < b.h && hits < mostHits; y++ {
		var runs [5]int
		row, start := b.dark[y*b.w:][:b.w], 0
		for x := 1; x < len(row); x++ {
			if row[x] == row[x-1] {
				continue
			}
			runs, start = [5]int{runs[1], runs[2], runs[3], runs[4], x - start}, x
			if row[x] || !proportioned(runs) {
				continue
			}
			if found, ok := b.confirm(x-runs[4]-runs[3]-(runs[2]+1)/2, y); ok {
				known = merge(known, target{times(found.centre, scale), found.module * scale, 1})
				hits++
			}
		}
	}
	slices.SortStableFunc(known, func(a, b target) int { return b.hits - a.hits })
	return known[:min(len(known), mostTargets)]
}

// proportioned measures from an edge to the next edge of the same kind, as ink that spreads moves both alike.
func proportioned(runs [5]int) bool {
	if runs[0] == 0 || runs[2] < max(runs[0], runs[4], 3) {
		return false
	}
	module := moduleOf(runs)
	for i, want := range [4]float64{2, 4, 4, 2} {
		if math.Abs(float64(runs[i]+runs[i+1])-want*module) > 0.5*module+0.6 {
			return false
		}
	}
	return true
}

func moduleOf(runs [5]int) float64 {
	return float64(runs[0]+2*(runs[1]+runs[2]+runs[3])+runs[4]) / 12
}

// confirm checks down, across and along both diagonals that a target lies around a pixel.
func (b bitmap) confirm(x, y int) (found target, ok bool) {
	tall, down, ok := b.cross(x, y, 0, 1)
	if !ok {
		return found, false
	}
	found.centre.Y = float64(y) + 0.5 + down
	y = int(found.centre.Y)
	wide, across, ok := b.cross(x, y, 1, 0)
	found.centre.X = float64(x) + 0.5 + across
	x = int(found.centre.X)
	falling, _, fallingOK := b.cross(x, y, 1, 1)
	rising, _, risingOK := b.cross(x, y, 1, -1)
	straight, diagonal := (tall+wide)/2, (falling+rising)/math.Sqrt2
	found.module = straight
	if fallingOK && risingOK {
		found.module = min(straight, diagonal)
	}
	return found, ok && (fallingOK || risingOK) && max(tall, wide) < 2*min(tall, wide) && diagonal < 1.8*straight
}

// cross measures the five runs along a line through a dark pixel, and how far their middle lies from it.
func (b bitmap) cross(x, y, dx, dy int) (module, offset float64, ok bool) {
	ahead, behind := b.runsFrom(x, y, dx, dy), b.runsFrom(x, y, -dx, -dy)
	runs := [5]int{behind[2], behind[1], ahead[0] + behind[0] - 1, ahead[1], ahead[2]}
	offset = float64(3*(ahead[0]-behind[0])+2*(ahead[1]-behind[1])+ahead[2]-behind[2]) / 6
	return moduleOf(runs), offset, runs[4] > 0 && proportioned(runs)
}

func (b bitmap) runsFrom(x, y, dx, dy int) (runs [3]int) {
	const longest = 60
	for i := range runs {
		for x >= 0 && y >= 0 && x < b.w && y < b.h && b.dark[y*b.w+x] == (i != 1) && runs[i] < longest {
			x, y, runs[i] = x+dx, y+dy, runs[i]+1
		}
	}
	return runs
}

func merge(known []target, found target) []target {
	for i := range known {
		t := &known[i]
		if math.Abs(t.centre.Y-found.centre.Y) < 2*t.module && math.Abs(t.centre.X-found.centre.X) < 2*t.module {
			t.hits++
			t.centre = plus(t.centre, times(minus(found.centre, t.centre), 1/float64(t.hits)))
			t.module += (found.module - t.module) / float64(t.hits)
			return known
		}
	}
	return append(known, found)
}
