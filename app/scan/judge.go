package scan

import (
	"cmp"
	"math"
	"slices"

	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// content is what a box holds.
type content int

const (
	empty content = iota
	// crossed is a cross or a tick.
	crossed
	// filled is a box that was filled in to take a cross back.
	filled
	// stray holds only a grain of dust, or the end of a stroke from a box nearby.
	stray
	// speck is a trace that is next to nothing beside the line's crosses.
	speck
	faint
	// odd is ink that is neither a cross, a tick nor a filling.
	odd
	hidden
)

// thresholds are set for each form from its own empty boxes and outlines, so they follow light, blur and noise.
type thresholds struct {
	// A stroke below trace is nothing, and one above sure is a pen's.
	noise, trace, sure float32
	// blank is the mass of an empty box, flat its relief, and grain how much that varies.
	blank, flat, grain float32
	// outline is the darkness of a printed line.
	outline float32
}

func thresholdsOf(boxes []*box, blackAndWhite bool) thresholds {
	var peaks, masses, reliefs, outlines []float32
	for _, b := range boxes {
		if b.visible() {
			peaks, outlines = append(peaks, b.peak), append(outlines, b.outline)
			masses, reliefs = append(masses, b.mass), append(reliefs, b.relief)
		}
	}
	// Even on a line-up log, some of the boxes are empty. If none is, the limits keep the marks from passing for noise.
	t := thresholds{blank: min(quantile(masses, 0.25), 0.15), outline: quantile(outlines, 0.5), noise: min(quantile(peaks, 0.25), 0.06)}
	t.flat, t.grain = min(quantile(reliefs, 0.25), 0.05), min(quantile(reliefs, 0.4)-quantile(reliefs, 0.05), 0.005)
	if blackAndWhite {
		t.allowForDots(boxes, quantile(peaks, 0.95))
	}
	t.trace = max(2*t.noise+0.004, 0.035*t.outline)
	t.sure = max(2.6*t.noise+0.01, 0.1*t.outline)
	return t
}

// allowForDots raises the noise to that of the worse boxes. Dithering leaves most of a
// nearly white page clean, and sprinkles dots on a few patches. pen is the peak of a cross.
func (t *thresholds) allowForDots(boxes []*box, pen float32) {
	var peaks, reliefs []float32
	for _, b := range boxes {
		if b.peak < min(0.4*pen, 0.1) {
			peaks, reliefs = append(peaks, b.peak), append(reliefs, b.relief-t.flat)
		}
	}
	t.noise, t.grain = max(t.noise, min(quantile(peaks, 0.88)/2, 0.025)), max(t.grain, min(quantile(reliefs, 0.88), 0.007))
}

// A judgedBox is a box with what it holds.
type judgedBox struct {
	*box
	shape
	content content
	// weight is the ink beyond that of an empty box.
	weight, evenness float32
}

func (j *judgedBox) straight() bool { return j.solidity > 0.85 }

// side is the length of the box's side in cells.
func (j *judgedBox) side() float64 { return j.printed.W / cell }

// judge looks at one box by itself.
func (t thresholds) judge(b *box) *judgedBox {
	j := &judgedBox{box: b, weight: max(b.relief-t.flat, 0)}
	// The light changes from box to box, so ink all over counts only where there is much of it.
	if over := b.mass - t.blank; over > j.weight+0.04 || over > 0.12 {
		j.weight = over
	}
	switch {
	case !b.visible() || b.outline < 0.35*t.outline:
		j.content = hidden
		return j
	case b.peak < t.trace && j.weight < t.sure, b.peak < t.sure && j.weight < t.grain+0.001:
		return j
	}
	j.shape, j.evenness = b.shape(), b.evenness(t.blank)
	switch {
	case j.evenness > 0.5 && j.weight > 0.5*t.sure:
		j.content = filled
	case b.peak < t.sure || j.weight < t.grain+0.002:
		j.content = faint
	case j.length < 0.36*j.side() || !j.reaches(0.14*j.side()+0.17*j.length):
		j.content = odd
	default:
		j.content = crossed
	}
	return j
}

// judgeLine judges each box by itself, and then beside the others of its line.
func (t thresholds) judgeLine(boxes []*box) []*judgedBox {
	judged := xslices.Map(boxes, t.judge)
	marked := xslices.Filter(judged, func(j *judgedBox) bool { return j.content != empty && j.content != hidden })
	// The lightest go first, as a stroke that overshoots is no source of another.
	slices.SortStableFunc(marked, byWeight)
	usual := penOf(holding(marked, crossed), 0.5)
	for i, j := range marked {
		switch {
		case j.content == filled:
		case j.isOvershot(marked[i+1:], usual), j.length < 0.3*j.side() && j.weight < 0.25*usual.weight:
			j.content = stray
		case t.isSpeck(j, usual):
			j.content = speck
		}
	}
	crosses := holding(marked, crossed)
	for _, j := range crosses {
		// Of a large tick only the long arm may show. Any other lone line could be a slip of the pen, or a fold.
		if j.straight() && !j.isTickLike(crosses) {
			j.content = odd
		}
	}
	return judged
}

func byWeight(a, b *judgedBox) int { return cmp.Compare(a.weight, b.weight) }

func holding(boxes []*judgedBox, c content) []*judgedBox {
	return xslices.Filter(boxes, func(j *judgedBox) bool { return j.content == c })
}

// A pen is how strong a player's crosses are. It is zero for a line without any.
type pen struct{ peak, weight float32 }

// penOf takes the figures that so large a share of the crosses is below.
func penOf(crosses []*judgedBox, share float64) pen {
	return pen{
		quantile(xslices.Map(crosses, func(j *judgedBox) float32 { return j.peak }), share),
		quantile(xslices.Map(crosses, func(j *judgedBox) float32 { return j.weight }), share),
	}
}

// isSpeck reports whether what a box holds is the paper's grain. A mark that is
// much paler than the others, but has the size and the strokes of one, is not.
func (t thresholds) isSpeck(j *judgedBox, usual pen) bool {
	scattered, short := j.solidity < 0.2 && j.corePeak() < 3*t.noise+0.005, j.length < 0.55*j.side()
	if usual == (pen{}) {
		return j.content == faint && (scattered || short)
	}
	strokeless := short || j.corePeak() < 3*t.noise+0.005 && j.peak < max(0.3*usual.peak, 6*t.noise) || j.solidity < 0.2 || j.weight < 0.003
	return j.peak < 0.7*usual.peak && (j.weight < 0.3*usual.weight && strokeless || j.weight < 0.6*usual.weight && scattered)
}

// isTickLike reports whether a straight mark rises as a tick does, and is not the end of another tick.
func (j *judgedBox) isTickLike(crosses []*judgedBox) bool {
	rising := j.axis.X*j.axis.Y < -0.25
	if slices.ContainsFunc(j.sources(crosses, 2), func(source point) bool { return j.runsInFrom(source) && source.Y > -j.side() && source.X < j.side() }) {
		return false
	}
	return rising && j.length > 0.45*j.side() && j.weight > 0.4*penOf(crosses, 0.5).weight
}

// sources lists where the marks next to a box lie, in cells from its centre, if it has less than a share of their weight.
func (j *judgedBox) sources(marks []*judgedBox, share float32) (sources []point) {
	for _, from := range marks {
		apart := minus(from.printed.Centre(), j.printed.Centre())
		near := from != j && max(math.Abs(apart.X), math.Abs(apart.Y)) < 1.9*j.printed.W
		if near && (from.content == crossed || from.content == filled) && j.weight < share*from.weight {
			sources = append(sources, times(apart, 1/cell))
		}
	}
	return sources
}

// isOvershot reports whether all that a box holds comes in from heavier marks next to it.
func (j *judgedBox) isOvershot(heavier []*judgedBox, usual pen) bool {
	sources := j.sources(heavier, 0.75)
	if len(sources) == 0 {
		return false
	}
	// Blur can hide a stroke in the gap between two boxes, but very little ink needs no such proof.
	atEdge := !j.reaches(0.17 * j.side())
	slight := j.weight < 0.33*usual.weight && (atEdge || j.straight() && j.length < 0.5*j.side())
	if atEdge && (j.weight < 0.45*usual.weight || j.length < 0.5*j.side()) || slight {
		if !slight {
			crossings := j.crossings(0.3 * j.peak)
			sources = xslices.Filter(sources, func(source point) bool {
				return slices.ContainsFunc(crossings, func(c point) bool { return distance(c, source) < distance(point{}, source)-0.05*j.side() })
			})
		}
		if j.liesTowards(sources) {
			return true
		}
	}
	return j.straight() && slices.ContainsFunc(sources, j.runsInFrom)
}

// liesTowards reports whether nearly all of a mark lies on the side of one source or another.
func (j *judgedBox) liesTowards(sources []point) bool {
	strays := xslices.Filter(j.spots, func(at point) bool {
		return !slices.ContainsFunc(sources, func(source point) bool { return dot(at, source) > -0.1*j.side()*distance(point{}, source) })
	})
	return len(sources) > 0 && 8*len(strays) <= len(j.spots)
}

// runsInFrom reports whether a straight mark points at a source, and goes on across the gap towards it.
func (j *judgedBox) runsInFrom(source point) bool {
	towards, axis := minus(source, j.centre), j.axis
	if dot(axis, towards) < 0 {
		axis = times(axis, -1)
	}
	across := page.Pt(-axis.Y, axis.X)
	return math.Abs(dot(across, towards)) < 0.6*j.side() && slices.ContainsFunc(j.crossings(0.3*j.peak), func(c point) bool {
		return dot(minus(c, j.centre), axis) > 0 && math.Abs(dot(minus(c, j.centre), across)) < 4
	})
}
