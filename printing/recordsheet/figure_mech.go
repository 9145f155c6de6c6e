package recordsheet

import (
	"slices"

	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

// on returns the figure with all its plates on one layer.
func (f figure) on(l layer) figure {
	f.plates = slices.Clone(f.plates)
	for i := range f.plates {
		f.plates[i].layer = l
	}
	return f
}

func (d drawer) hasHand(arm unit.Location) bool {
	section, _ := d.Section(arm)
	return slices.ContainsFunc(section.Slots, func(s unit.Slot) bool { return s.System == unit.Hand })
}

var mechBounds = page.Box(-37.3, -5, 74.6, 95)

// addCore adds the head and the centre torso, which biped and quad share.
func (f *figure) addCore(torsoLabel float64) {
	head := plate{
		at: unit.Head, outline: symmetric(3.2, 0, 5.8, 2.4, 5.8, 12, 4.6, 14.2),
		fields: []field{upright(0, 4.9, 13.5, 9)},
	}
	centre := plate{
		at: unit.CentreTorso, outline: symmetric(5, 15, 6.5, 12.6, 8, 14.6, 8, 40, 7.2, 43, 4.5, 45.4),
		fields: []field{upright(0, 16, 42.6, 14.4)},
	}
	f.add(head.labelled(0, -1.3), centre.labelled(0, torsoLabel))
	f.under = append(f.under, metal(symmetric(7.5, 7, 12, 14, 12, 36, 7, 45)))
	f.over = append(f.over, glass(symmetric(2.8, 1.3, 4.6, 3, 4, 4, 1.2, 4, 0.6, 3.4)))
}

// bipedFigure is seen from the front. An arm without a hand ends in gun barrels.
func (d drawer) bipedFigure() figure {
	f := figure{bounds: mechBounds}
	f.under = slices.Concat(
		paired(
			metal(block(20, 12, 26, 21, 0)), metal(block(26.6, 22, 32.6, 32, 0)), casing(disc(29.8, 26.6, 3.6)), metal(disc(29.8, 26.6, 1.3)),
			metal(path(0, 40, 12, 37, 14, 44, 7, 51, 0, 50)), metal(block(10.5, 58, 18, 66, 0)), metal(block(13, 79, 20.5, 85, 0)),
			casing(path(12, 82.6, 21.4, 82.6, 26, 87, 26, 89.6, 7.6, 89.6, 7.6, 87)),
			seam(14.6, 82.6, 13, 87, 13, 89.6), seam(18.8, 82.6, 20.6, 87, 20.6, 89.6), seam(7.6, 87, 26, 87),
		),
		[]decoration{casing(symmetric(4, 46.2, 4, 49, 2.4, 54)), seam(-2, 49, 2, 49), seam(-1.6, 50.6, 1.6, 50.6), aerial(5.8, 6, 7.4, 4.6, 7.4, -2)},
		armEnd(d.hasHand(unit.RightArm)), mapDecorations(armEnd(d.hasHand(unit.LeftArm)), mirror),
	)
	f.addCore(58.4)
	f.addPair(plate{
		at:      unit.RightTorso,
		outline: path(8.8, 14.2, 7.2, 11.8, 7.2, 8, 9.2, 5.6, 19.4, 5.6, 22.4, 9, 22.4, 29.5, 21.2, 33.4, 12.6, 39, 8.8, 39),
		fields:  []field{upright(15.5, 10.6, 32.4, 12)}, label: page.Pt(15, 4.2),
	}, unit.LeftTorso)
	f.addPair(plate{
		at:      unit.RightArm,
		outline: path(23.2, 8.6, 25.6, 6.2, 31.6, 7.6, 35.6, 11.6, 35.6, 21.8, 33.6, 24.2, 25, 24.2, 23.2, 22.2),
		fields:  []field{upright(29.3, 10.8, 23.2, 10), leaning(31, 31.2, 31.6, 45.6, 10)}, label: page.Pt(30.5, 4.2),
		lower: path(27, 29.4, 34.4, 28.6, 36.8, 31.4, 37.2, 44.6, 35.2, 47.8, 28.2, 47.8, 25.8, 44.8, 25, 31.8),
	}, unit.LeftArm)
	f.addPair(plate{
		at:      unit.RightLeg,
		outline: path(5, 48, 7.4, 43.6, 14.4, 39.8, 18, 42.6, 19.8, 56.4, 17.8, 60, 9.4, 60.4, 7.2, 57.6),
		fields:  []field{leaning(12.2, 44.4, 13.6, 58.6, 10), leaning(15.4, 66.4, 16.6, 80.6, 10)}, label: page.Pt(29.6, 72),
		lower: path(9, 65.4, 11, 62.8, 18.6, 62.4, 21.6, 65.6, 23.4, 77, 21.8, 81.8, 11.8, 81.8, 10, 77),
	}, unit.LeftLeg)
	f.over = append(f.over, paired(append(
		repeated(glass(path(11, 7, 12, 7, 12.8, 9.2, 11.8, 9.2)), 4, 2, 0),
		casing(path(11.6, 59.4, 16.8, 59.1, 18.2, 61.8, 16.4, 65, 12.8, 65.2, 10.5, 62.3)),
	)...)...)
	return f
}

func armEnd(hand bool) []decoration {
	if !hand {
		return []decoration{
			metal(block(28.6, 47, 31, 57, 0)), metal(block(32.4, 47, 34.8, 57, 0)), casing(block(27.8, 47, 35.6, 51, 0.8)),
			glass(block(28.2, 56, 31.4, 58, 0.4)), glass(block(32, 56, 35.2, 58, 0.4)),
		}
	}
	return slices.Concat(
		[]decoration{metal(block(29.4, 47, 34, 50, 0)), casing(path(28.6, 49.6, 26.2, 52, 26.6, 55, 28.2, 54.6, 28.8, 52))},
		repeated(casing(block(28.6, 52, 30.3, 57, 0.5)), 4, 1.7, 0),
		[]decoration{casing(block(28.2, 49, 35.6, 53.6, 0.9))},
	)
}

// quadFigure is seen from the front, with its rear legs showing between the front ones.
func (drawer) quadFigure() figure {
	f := figure{bounds: mechBounds}
	f.under = slices.Concat(
		paired(
			// The gun pod and its mount.
			metal(path(20, 11, 26, 9, 26, 16, 20, 19)), casing(path(24, 6.6, 26, 4.6, 33, 4.6, 35.4, 8, 35.4, 16, 33, 18.4, 24, 18.4)),
			metal(disc(29.8, 8.4, 2.5)), glass(disc(29.8, 8.4, 1.4)), metal(disc(29.8, 14.4, 2.5)), glass(disc(29.8, 14.4, 1.4)),
			// The rear leg's joints and foot.
			metal(path(0, 40, 16, 36, 16, 46, 0, 49)), metal(block(9, 57, 15.6, 65, 0)), metal(block(10.4, 78, 16, 82, 0)),
			casing(path(9.6, 80.4, 16.8, 80.4, 19, 83.4, 19, 85, 7.4, 85, 7.4, 83.4)), seam(7.4, 83.4, 19, 83.4),
			// The front leg's.
			metal(path(19, 26, 26, 24, 27, 36, 18, 38)), casing(disc(25, 29.6, 5.6)), metal(disc(25, 29.6, 3.8)),
			metal(block(28, 51, 34.6, 60, 0)), metal(block(27, 78, 33, 85, 0)),
			casing(path(26.4, 83, 33.6, 83, 37.2, 87.2, 37.2, 89.6, 22.8, 89.6, 22.8, 87.2)),
			seam(28.4, 83, 27.4, 87.2, 27.4, 89.6), seam(31.6, 83, 32.6, 87.2, 32.6, 89.6), seam(22.8, 87.2, 37.2, 87.2),
		),
		[]decoration{casing(symmetric(4, 46.2, 3, 50)), aerial(5.8, 6, 7.4, 4.6, 7.4, -2)},
	)
	f.addCore(54.4)
	f.addPair(plate{
		at:      unit.RightTorso,
		outline: path(8.8, 14.2, 7.2, 11.8, 7.2, 8, 8.6, 6.4, 15, 6.4, 22.4, 11, 22.4, 34, 19.6, 37.6, 12, 40, 8.8, 40),
		fields:  []field{upright(15.5, 12.4, 34.4, 12)}, label: page.Pt(15, 4.6),
	}, unit.LeftTorso)
	f.addPair(plate{
		at:      unit.FrontRightLeg,
		outline: path(23.2, 33.4, 26, 30.2, 31.6, 30.2, 34.4, 33, 37.2, 49.6, 35, 53.6, 27.4, 53.6, 24.8, 50.6),
		fields:  []field{leaning(28.8, 33.6, 31, 51, 10), leaning(31.2, 60.6, 30.2, 78.6, 10)}, label: page.Pt(31.4, 22.6),
		lower: path(25, 60, 27.6, 57, 34.8, 57, 37.2, 60, 36, 78.6, 33.6, 81.6, 26.6, 81.6, 24.2, 78.6),
	}, unit.FrontLeftLeg)
	f.addPair(plate{
		at:      unit.RearRightLeg,
		outline: path(6, 46, 8.4, 42.2, 16.6, 39.8, 18.6, 42.6, 19, 57, 17, 59.6, 8.6, 59.6, 6.6, 57),
		fields:  []field{leaning(12.5, 43.8, 12.8, 58.2, 10), upright(13.2, 64, 78.2, 10)}, label: page.Pt(13.2, 89),
		lower: path(7, 64, 9, 61.8, 17, 61.8, 19.4, 64, 19.2, 77.4, 17.4, 79.6, 9, 79.6, 7.2, 77.4),
	}, unit.RearLeftLeg)
	f.over = append(f.over, paired(append(
		repeated(glass(path(9.6, 8, 10.6, 8, 11.4, 10.2, 10.4, 10.2)), 3, 2, 0),
		casing(path(28.6, 52.4, 33.8, 52.4, 35.2, 55.4, 33.4, 58.8, 29, 58.8, 27.2, 55.4)),
		casing(path(10.6, 59, 15, 59, 16.2, 60.8, 15, 62.8, 10.8, 62.8, 9.6, 60.8)),
	)...)...)
	return f
}

// withBack adds the three rear torsos below a 'Mech's figure.
func (f figure) withBack() figure {
	const above, depth = 1.5, 22.2
	m := lowered(f.bounds.Bottom() + above)
	f.bounds.H += above + depth
	f.under = slices.Concat(f.under, mapDecorations(slices.Concat(
		[]decoration{metal(symmetric(14, 3, 14, 15)), casing(symmetric(2.6, -4.4, 4.6, -2.6, 4.6, 1)), seam(-2.4, -2.6, 2.4, -2.6), seam(-2.4, -1.4, 2.4, -1.4)},
		paired(metal(block(30, 4, 34, 10, 0)), casing(path(31.6, 1.4, 34.6, 2.2, 37.2, 5, 37.2, 11, 36, 12.4, 33.8, 12.4, 33.8, 4))),
	), m))
	f.add(plate{
		at: unit.CentreTorso, layer: rear, outline: symmetric(10, 0, 11.6, 1.4, 11.6, 17.4, 10, 18.8),
		fields: []field{upright(0, 1, 17.8, 21.4)}, label: page.Pt(0, depth-0.4),
	}.mapped(m))
	f.addPair(plate{
		at: unit.RightTorso, layer: rear, outline: path(12.4, 0.8, 29.4, 0.8, 33, 4.4, 33, 11, 30, 17, 26, 18, 12.4, 18),
		fields: []field{upright(21.6, 2, 16.4, 16.8)}, label: page.Pt(22, depth-0.4),
	}.mapped(m), unit.LeftTorso)
	return f
}
