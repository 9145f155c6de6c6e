package scan

import (
	"cmp"
	"math"
	"slices"

	"boutdesk/model/xslices"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// A placement is one guess at which targets are a form's corner marks.
type placement struct {
	matches []match
	// cost is how far the matches are from any flat sheet in millimetres, plus a price for each missing mark.
	cost float64
}

// placements lists the likeliest guesses, the best first. The marks of the
// next slip look like this one's, and a corner may be folded or cut off.
func placements(s symbol, layout form.Layout, targets []target) []placement {
	const tried, nearest, missingMark = 5, 4, 0.5
	squares := layout.QR.Inset(3.5 * form.Module)
	all := []placement{{matches: []match{
		{page.Pt(squares.X, squares.Y), s.corner}, {page.Pt(squares.Right(), squares.Y), s.right}, {page.Pt(squares.X, squares.Bottom()), s.down},
	}}}
	rough := fit(all[0].matches)
	module := form.Module * rough.pixelsPerMM(squares.Centre())
	for _, mark := range layout.Marks {
		expected := rough.apply(mark)
		near := slices.DeleteFunc(slices.Clone(targets), func(t target) bool {
			return distance(t.centre, expected) > distance(expected, s.centre()) || t.module < 0.4*module || t.module > 2.5*module
		})
		slices.SortFunc(near, func(a, b target) int { return cmp.Compare(distance(a.centre, expected), distance(b.centre, expected)) })
		for i, without := range all {
			for _, t := range near[:min(len(near), nearest)] {
				all = append(all, placement{append(slices.Clip(without.matches), match{mark, t.centre}), without.cost})
			}
			all[i].cost += missingMark
		}
	}
	for i := range all {
		t, squared := fit(all[i].matches), 0.0
		for _, m := range all[i].matches {
			squared += math.Pow(distance(t.apply(m.paper), m.picture)/t.pixelsPerMM(m.paper), 2)
		}
		all[i].cost += math.Sqrt(squared / float64(len(all[i].matches)))
	}
	all = slices.DeleteFunc(all, func(p placement) bool { return !(p.cost < 5) })
	slices.SortFunc(all, func(a, b placement) int { return cmp.Compare(a.cost, b.cost) })
	return all[:min(len(all), tried)]
}

// A view is a form's lines as one transform shows them.
type view struct {
	transform transform
	// boxes holds the boxes of each line, in the order of Line.Boxes.
	boxes [][]*box
	// found has the boxes of the lines that lie where they should, and missing counts the boxes that were not seen.
	found   []match
	missing int
}

// bestView tries each placement, first with perspective. If the marks are too
// few to tell that, the sheet may be better taken as flat, as it is on a scanner.
func (p pyramid) bestView(layout form.Layout, guesses []placement) (best *view) {
	for _, guess := range guesses {
		for _, fitting := range []func([]match) transform{fit, fitFlat} {
			if v := p.settle(layout, guess.matches, fitting); best == nil || v.missing < best.missing {
				best = v
			}
			// A few boxes may really be hidden. Then no other guess does better.
			if best.missing == 0 || best.missing*20 <= len(best.found) {
				return best
			}
		}
	}
	return best
}

// settle lets the lines that were found correct the transform, and so works its way down a sheet that lacks its lower marks.
func (p pyramid) settle(layout form.Layout, marks []match, fitting func([]match) transform) *view {
	v := p.look(layout, fitting(marks))
	for v.missing > 0 && len(v.found) > 0 {
		better := p.look(layout, fitting(slices.Concat(marks, v.found)))
		if better.missing >= v.missing {
			break
		}
		v = better
	}
	return v
}

func (p pyramid) look(layout form.Layout, t transform) *view {
	v := &view{transform: t}
	for _, line := range layout.Lines {
		var boxes []*box
		if printed := line.Boxes(); len(printed) > 0 {
			area := areaAround(printed)
			boxes = newStrip(area, t.straighten(p, area, cell)).locate(printed)
		}
		v.boxes = append(v.boxes, boxes)
		seen := xslices.Filter(boxes, (*box).visible)
		// In a line that is out of place, other print passes for a box here and there.
		if v.missing += len(boxes) - len(seen); 8*len(seen) < 7*len(boxes) {
			continue
		}
		for _, b := range seen {
			v.found = append(v.found, match{b.printed.Centre(), t.apply(plus(b.printed.Centre(), b.shift))})
		}
	}
	return v
}
