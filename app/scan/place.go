package scan

import (
	"cmp"
	"math"
	"slices"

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
			return distance(t.centre, expected) > 0.5*distance(expected, s.centre()) || t.module < 0.5*module || t.module > 2*module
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
	// found has the boxes whose outline is where it should be, and missing counts the others.
	found   []match
	missing int
}

// bestView tries each placement, and then lets the boxes that it found correct it.
func (p pyramid) bestView(layout form.Layout, guesses []placement) (best *view) {
	for _, guess := range guesses {
		v := p.look(layout, fit(guess.matches))
		for range 3 {
			if v.missing == 0 || len(v.found) == 0 {
				break
			}
			better := p.look(layout, fit(slices.Concat(guess.matches, v.found)))
			if better.missing >= v.missing {
				break
			}
			v = better
		}
		if best == nil || v.missing < best.missing {
			best = v
		}
		// A few boxes may really be hidden. Then no other guess does better.
		if best.missing*8 <= len(best.found) {
			break
		}
	}
	return best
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
		for _, b := range boxes {
			if b.visible() {
				v.found = append(v.found, match{b.printed.Centre(), t.apply(plus(b.printed.Centre(), b.shift))})
			} else {
				v.missing++
			}
		}
	}
	return v
}
