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

func (d drawer) hasActuator(arm unit.Location, actuator unit.System) bool {
	section, _ := d.Section(arm)
	return slices.ContainsFunc(section.Slots, func(s unit.Slot) bool { return s.System == actuator })
}

// armament counts the launchers and the other weapons that fire forward from a location.
func (d drawer) armament(at unit.Location) (launchers, guns int) {
	for _, m := range d.Mounts(unit.Weapon) {
		switch {
		case m.Location != at || m.Rear || maxRange(m) == 0:
		case m.IsLauncher():
			launchers++
		default:
			guns++
		}
	}
	return launchers, guns
}

var mechBounds = page.Box(-37.3, -3, 74.6, 93)

// addSides adds what draw makes for the right side, and its mirror image of what it makes for the left.
func (f *figure) addSides(right, left unit.Location, draw func(at unit.Location) figure) {
	for _, side := range []figure{draw(right), draw(left).mapped(mirror)} {
		f.under, f.over = append(f.under, side.under...), append(f.over, side.over...)
		f.add(side.plates...)
	}
}

// bipedFigure is seen from the front. Its head goes by the 'Mech's weight, and its
// shoulders, arms and legs by its weapons and actuators.
func (d drawer) bipedFigure() figure {
	f := d.head()
	f.bounds = mechBounds
	f.under = slices.Concat(
		paired(metal(path(0, 38, 15, 36, 16, 45, 7, 50, 0, 49)), seam(8, 42.4, 14, 40.6), metal(block(20, 13, 27, 21, 0))),
		[]decoration{metal(symmetric(8, 9, 12, 14, 12, 38)), casing(symmetric(5, 44, 5, 49, 2.6, 54.6)), seam(-2.4, 49, 2.4, 49), seam(-1.8, 51, 1.8, 51)},
		f.under,
	)
	f.add(plate{
		at: unit.CentreTorso, outline: symmetric(4.6, 16.6, 7, 14, 8.6, 16.6, 8.2, 42.6, 5, 46.6), fields: []field{upright(0, 17.6, 43.4, 14)},
	}.labelled(0, 58.6))
	f.addSides(unit.RightTorso, unit.LeftTorso, d.shoulder)
	f.addSides(unit.RightArm, unit.LeftArm, d.arm)
	leg := birdLeg
	if d.hasActuator(unit.LeftArm, unit.Hand) || d.hasActuator(unit.RightArm, unit.Hand) {
		leg = uprightLeg
	}
	f.addSides(unit.RightLeg, unit.LeftLeg, leg)
	return f
}

func (d drawer) head() figure {
	const heaviestLight, heaviestHeavy = 45, 75
	head := plate{at: unit.Head, fields: []field{upright(0, 6.6, 14.6, 8.6)}}.labelled(0, -0.2)
	var f figure
	switch {
	case d.Tons <= heaviestLight:
		head.outline = symmetric(1.2, 1, 5.4, 5, 5.8, 13.4, 4.2, 15.8)
		f.under = paired(aerial(5.6, 8, 7, 5, 7, -2), casing(path(5, 6, 7.6, 3.4, 7.2, 10, 5, 12)))
		f.over = []decoration{glass(symmetric(0.8, 2.4, 3.8, 5.2, 0.8, 6))}
	case d.Tons <= heaviestHeavy:
		head.outline = symmetric(3.4, 1, 5.8, 3.6, 5.8, 13.4, 4.2, 15.8)
		f.under = []decoration{aerial(5.8, 7, 7.2, 5.6, 7.2, -2), metal(block(-7.2, 6, 7.2, 11, 0.8))}
		f.over = []decoration{glass(block(-1.4, 2.2, 1.4, 5.6, 0.3))}
		f.over = append(f.over, paired(glass(path(2, 2.2, 3, 2.2, 4.8, 4.2, 4.8, 5.6, 2, 5.6)))...)
	default:
		head.outline = symmetric(3.4, 1, 6.4, 3.4, 6.2, 13.6, 4.4, 15.8).rounded(1)
		f.under = []decoration{casing(symmetric(6, 3.6, 8, 5.6, 8.6, 14))}
		f.over = paired(glass(path(0.7, 4, 4.6, 2.8, 4.8, 5, 1.2, 5.6)))
	}
	f.add(head)
	return f
}

// shoulder is a side torso, with a missile rack or a gun on top if it has one inside.
func (d drawer) shoulder(at unit.Location) figure {
	var f figure
	switch launchers, guns := d.armament(at); {
	case launchers > 0:
		f.under = append(f.under, metal(block(12, 6, 20, 10, 0)), casing(block(9.6, -2, 23, 7.6, 1.4)))
		for row := range 3 {
			f.under = append(f.under, repeated(glass(disc(12.1, 0.2+2.6*float64(row), 0.85)), 4, 2.8, 0)...)
		}
	case guns > 0:
		f.under = append(f.under, casing(path(10.6, 10, 12, 2.6, 14.4, 0.4, 18.4, 0.4, 20.8, 2.6, 22, 10)), metal(disc(16.4, 4.6, 3.1)), glass(disc(16.4, 4.6, 1.7)))
	default:
		f.under = append(repeated(seam(13, 6.4, 12.6, 9), 5, 1.5, 0), f.under...)
		f.under = slices.Insert(f.under, 0, casing(path(9.6, 10, 11.4, 5.4, 19.4, 5.4, 21.6, 10)))
	}
	f.add(plate{
		at: at, outline: path(7.4, 12, 9.2, 9, 20.4, 9, 23.2, 12, 22.8, 35, 20.2, 38.4, 12, 40.4, 9.2, 38, 9.4, 16.2),
		fields: []field{upright(15.9, 14.8, 36.2, 12)},
	}.labelled(15.6, 13.2))
	return f
}

// arm is a pod of weapons if it has no elbow. Otherwise its forearm ends in a hand or in its weapons.
func (d drawer) arm(at unit.Location) figure {
	if !d.hasActuator(at, unit.LowerArm) {
		return figure{under: d.muzzles(at, 38, 14), plates: []plate{plate{
			at: at, outline: path(24.4, 12, 27, 8.6, 33, 8.6, 37.2, 14, 37.2, 37, 35, 40, 27, 40, 24.8, 37),
			fields: []field{upright(31, 15.6, 37.8, 10.4)},
		}.labelled(30.2, 13.8)}}
	}
	end := d.muzzles(at, 52, 9)
	if d.hasActuator(at, unit.Hand) {
		end = slices.Concat(
			[]decoration{metal(path(28.6, 54.6, 26, 57, 26.4, 60, 28.2, 59.6))},
			repeated(metal(block(28.4, 57, 30.1, 62, 0.5)), 4, 1.7, 0), []decoration{casing(block(27.8, 52, 35.6, 58.6, 0.9))},
		)
	}
	return figure{
		under: append(end,
			metal(block(27.4, 18, 33.4, 29, 0)), seam(29.4, 20, 29.4, 26), seam(31.4, 20, 31.4, 26), casing(disc(30.6, 27, 3.2)),
			casing(path(23.8, 10.4, 26, 7, 32, 8.4, 37.2, 13.4, 36.4, 20, 33, 22, 25.6, 21.4, 23.8, 19)), seam(26.4, 9.4, 31.2, 10.4, 35.2, 14),
		),
		plates: []plate{plate{
			at: at, outline: path(25, 31, 27.6, 28, 34.4, 27.4, 37.2, 30.4, 37.2, 51, 35, 54, 27.6, 54, 25.2, 51),
			fields: []field{upright(31.1, 30.2, 52, 10.2)},
		}.labelled(30, 18.4)},
	}
}

// muzzles hang from the end of an arm: up to three barrels, or a launcher's box, or a plain cap.
func (d drawer) muzzles(at unit.Location, top, length float64) []decoration {
	const middle, spacing = 31.0, 3.2
	launchers, guns := d.armament(at)
	if guns == 0 {
		box := []decoration{casing(block(26.4, top, 35.6, top+6.4, 1))}
		return append(box, repeated(glass(disc(28.3, top+4.1, 0.95)), 3*min(launchers, 1), 2.7, 0)...)
	}
	guns = min(guns, 3)
	half := 0.7 + 1.2/float64(guns)
	x := middle - spacing*float64(guns-1)/2
	return slices.Concat(
		repeated(metal(block(x-half+0.3, top, x+half-0.3, top+length+2, 0)), guns, spacing, 0),
		repeated(glass(block(x-half, top+length, x+half, top+length+2.4, 0.3)), guns, spacing, 0),
		[]decoration{casing(block(26.4, top, 35.6, top+4.6, 1))},
	)
}

// uprightLeg has its armour on the shin.
func uprightLeg(at unit.Location) figure {
	return figure{
		under: []decoration{
			metal(block(10.6, 52, 18, 62, 0)), casing(path(6.4, 46.6, 8.6, 43, 16, 40.6, 19, 43.6, 20, 54.6, 18, 57.4, 10, 57.8, 7.8, 55)),
			metal(block(13, 82, 21, 86, 0)), casing(path(12, 85, 22.6, 85, 27.6, 88, 27.6, 90, 7.4, 90, 7.4, 88)),
			seam(14.8, 85, 13.4, 88, 13.4, 90), seam(19.8, 85, 21.4, 88, 21.4, 90),
		},
		over: []decoration{metal(path(11.6, 55.6, 17, 55.4, 18.6, 58, 16.8, 60.8, 12.4, 61, 10.4, 58.4))},
		plates: []plate{plate{
			at: at, outline: path(7.8, 62.4, 10, 59.6, 20, 59.2, 22.8, 62.4, 25.2, 80.6, 23.2, 84, 11, 84, 9, 80.6),
			fields: []field{leaning(15.4, 61.8, 17, 83, 12.2)},
		}.labelled(13.4, 51)},
	}
}

// birdLeg has its armour on the thigh, above a bare shank and a clawed foot.
func birdLeg(at unit.Location) figure {
	return figure{
		under: []decoration{
			metal(path(15.4, 68, 22, 68, 20.4, 84, 15.6, 84)), casing(path(14.2, 72, 23, 72, 21.6, 80.6, 15, 80.6)), seam(18.4, 74.6, 18.2, 79),
			casing(disc(18.4, 69.4, 4)), metal(disc(18.4, 69.4, 1.8)),
			casing(path(16, 82.6, 9.6, 85.6, 7.4, 90, 13, 88, 17, 87)), casing(path(20, 82.6, 26.4, 85.6, 28.6, 90, 23, 88, 19, 87)),
			casing(path(15.8, 82, 20.2, 82, 20.8, 86.6, 18, 90, 15.2, 86.6)),
		},
		plates: []plate{plate{
			at: at, outline: path(6.8, 45.6, 9.6, 42.2, 19.6, 40, 22.6, 43.6, 24.4, 64.6, 22, 68, 12.4, 68, 9.8, 64.6),
			fields: []field{leaning(14.8, 44.2, 17.1, 66.2, 12.2)},
		}.labelled(29.6, 76)},
	}
}

// quadFigure is seen from above, with its head towards the top of the page.
func (d drawer) quadFigure() figure {
	const middle = 43.5
	f := figure{bounds: mechBounds}
	f.under = slices.Concat(
		[]decoration{metal(symmetric(4, 18, 5, 24, 20, 30, 20, 58, 7, 63)), casing(symmetric(7, 58, 6, 67, 3, 71))},
		repeated(seam(-4, 63, 4, 63), 3, 0, 1.8), paired(aerial(5.6, 15, 7.4, 13, 7.4, 3)),
	)
	f.over = []decoration{glass(symmetric(1.8, 7.4, 4.4, 10.6, 1.4, 11))}
	f.add(
		plate{at: unit.Head, outline: symmetric(2.4, 6, 6, 10.4, 6, 19.6, 4, 22), fields: []field{upright(0, 12, 20.6, 9)}}.labelled(0, 4.6),
		plate{at: unit.CentreTorso, outline: symmetric(5.6, 23.4, 8.4, 27, 8.4, 57, 5.6, 60.6), fields: []field{upright(0, 29.6, 57.4, 14.4)}}.labelled(0, 27.8),
	)
	f.addSides(unit.RightTorso, unit.LeftTorso, d.flank)
	f.addSides(unit.FrontRightLeg, unit.FrontLeftLeg, func(at unit.Location) figure {
		leg := splayedLeg(at)
		leg.plates[0].label = page.Pt(17, 3.4)
		return leg
	})
	f.addSides(unit.RearRightLeg, unit.RearLeftLeg, func(at unit.Location) figure {
		leg := splayedLeg(at).mapped(flipped(middle))
		leg.plates[0].label = page.Pt(15.6, 78)
		return leg
	})
	return f
}

// flank is a quad's side torso, with its weapons pointing forward.
func (d drawer) flank(at unit.Location) figure {
	f := figure{under: mapDecorations(d.muzzles(at, 0, 13), mapping{1, -1, -16.4, 29})}
	f.add(plate{
		at: at, outline: path(9.2, 28.6, 11, 26.6, 19, 27.6, 23.2, 34, 23.2, 55, 20, 60, 11, 60.6, 9.2, 58.6),
		fields: []field{upright(16.1, 34.4, 56.4, 12.2)},
	}.labelled(15, 32.6))
	return f
}

// splayedLeg reaches forward and outward from a quad's hip.
func splayedLeg(at unit.Location) figure {
	return figure{
		under: []decoration{
			metal(path(20, 33, 27, 25, 33, 29, 23, 42)), seam(24, 37, 30, 29.6), casing(disc(24.4, 36.6, 4.4)), metal(disc(24.4, 36.6, 2.4)),
			casing(disc(30, 29.4, 3.4)),
			casing(path(25.6, 6, 23.6, 2, 24.8, -1.6, 28.4, 3)), casing(path(35, 6, 37.2, 2, 36, -1.6, 32.4, 3)),
			casing(path(28, 6, 28, 0.4, 30.4, -3, 32.8, 0.4, 32.8, 6)), metal(block(25.6, 2.6, 35.2, 6, 0.8)),
		},
		plates: []plate{{
			at: at, outline: path(23.6, 7.4, 26, 4.8, 34.8, 4.8, 37.2, 7.4, 36.4, 26.6, 33.6, 29.4, 25, 29.4, 22.4, 26.6),
			fields: []field{leaning(30.4, 6.4, 29.4, 27.8, 11.6)},
		}},
	}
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
