package recordsheet

import (
	"slices"

	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

var vehicleBounds = page.Box(-37.3, 0, 74.6, 156)

func (d drawer) has(at unit.Location) bool {
	_, ok := d.Section(at)
	return ok
}

// groundFigure is the unit from above, nose up. The shaded part of each location is its structure.
func (d drawer) groundFigure(runningGear []decoration) figure {
	if d.Superheavy {
		return d.superheavyFigure(runningGear)
	}
	deeper := 0.0
	if front, _ := d.Section(unit.Front); front.Structure > mostPlainStructure {
		deeper = 3
	}
	f := hull(runningGear, deeper)
	switch {
	case d.has(unit.FrontTurret):
		f.addSmallTurret(unit.FrontTurret, lowered(0))
		f.addSmallTurret(unit.Turret, flipped(hullMiddle))
	case d.has(unit.Turret):
		f.addTurret(deeper)
	default:
		f.addCasemate()
	}
	return f
}

const (
	hullMiddle = 78.0
	// Only large vessels have more structure than this in a location.
	mostPlainStructure = 20
)

// hull takes deeper millimetres from the armour for the structure, and three times that on the narrow sides.
func hull(gear []decoration, deeper float64) figure {
	waist, edge := 100-3*deeper, 21.6+0.66*deeper
	f := figure{bounds: vehicleBounds, under: append(gear, casing(symmetric(24, 30, 24, 126)))}
	front := plate{
		at: unit.Front, layer: armour, outline: symmetric(20, 7, 30.4, 15, 30.4, 22, edge, 35.4-deeper),
		fields: []field{upright(0, 10.4, 34.2-deeper, 41)}, label: page.Pt(0, 3.4),
	}
	frame := plate{at: unit.Front, layer: structure, outline: symmetric(edge, 35.4-deeper, 16.6, 43), fields: []field{upright(0, 36.3-deeper, 42.1, 32)}}
	back := flipped(hullMiddle)
	f.add(frame, front, frame.mapped(back).as(unit.Rear), front.mapped(back).as(unit.Rear).labelled(0, 155.2))
	f.addPair(plate{
		at: unit.RightSide, layer: structure, outline: path(16.8, waist, 30.4, waist, 30.4, 132.4, 16.8, 111.8),
		fields: []field{upright(25, waist+1, 118, 7.4)},
	}, unit.LeftSide)
	f.addPair(plate{
		at: unit.RightSide, layer: armour, outline: path(30.4, 23.6, 30.4, waist, 16.8, waist, 16.8, 44.2),
		fields: []field{upright(23.6, 48.4, waist-1, 12.4)}, label: page.Pt(23.7, 46.8),
	}, unit.LeftSide)
	f.over = slices.Concat(
		paired(glass(path(21.6, 10, 25.6, 13.1, 24.7, 14.3, 20.9, 11.4)), glass(path(21.6, 146, 25.6, 142.9, 24.9, 142, 21, 145))),
		[]decoration{seam(-19.6, 8.8, 19.6, 8.8)},
	)
	return f
}

func (f *figure) addTurret(deeper float64) {
	f.under = slices.Concat(f.under,
		paired(repeated(seam(7, 47, 13.6, 47), 8, 0, 1.5)...),
		[]decoration{
			metal(disc(0, 86, 16)), metal(block(-1.5, 46, 1.5, 66, 0)), glass(block(-2.4, 44.2, 2.4, 48.4, 0.6)),
			metal(block(-2.2, 53, 2.2, 58, 0.5)), metal(symmetric(3.4, 62, 5.4, 68)),
		})
	f.add(
		plate{at: unit.Turret, layer: structure, outline: symmetric(15.8, 102.6-deeper, 15.8, 109, 13.6, 111.6), fields: []field{upright(0, 103.7-deeper, 110.3, 28)}},
		plate{at: unit.Turret, layer: armour, outline: symmetric(8, 66.4, 15.8, 73.6, 15.8, 102.6-deeper), fields: []field{upright(0, 73.4, 101.8-deeper, 29.4)}, label: page.Pt(0, 71.6)},
	)
}

func (f *figure) addSmallTurret(at unit.Location, m mapping) {
	f.under = append(f.under, mapDecorations(paired(metal(block(2, 44, 4, 50, 0)), glass(block(1.5, 43.6, 4.5, 45.4, 0.3))), m)...)
	frame := plate{at: at, layer: structure, outline: symmetric(15.8, 71.4, 15.8, 76, 14.4, 77.4), fields: []field{upright(0, 72, 76.8, 28)}}
	shell := plate{at: at, layer: armour, outline: symmetric(12, 47, 15.8, 50.6, 15.8, 71.4), fields: []field{upright(0, 51.4, 70.8, 29.8)}}.mapped(m)
	f.add(frame.mapped(m), shell.labelled(0, m.point(page.Pt(0, 49.3)).Y+1.1))
}

// addCasemate fills the deck of a vehicle without a turret.
func (f *figure) addCasemate() {
	f.under = slices.Concat(f.under,
		[]decoration{{symmetric(9, 47, 13.6, 53, 13.6, 84, 11, 87), page.Pen{Width: page.Medium, Fill: page.White}}},
		paired(glass(path(0.6, 49.4, 7.8, 49.4, 10.4, 53, 0.6, 53)), metal(disc(6.4, 62, 4.2)), seam(4.4, 62, 8.4, 62)),
		[]decoration{casing(block(-9, 70, 9, 83, 1.5)), seam(0, 70, 0, 83)},
		paired(append([]decoration{metal(block(1.6, 91, 13.2, 109, 1))}, repeated(aerial(3, 93, 11.8, 93), 8, 0, 2)...)...),
	)
}

func tracks() []decoration {
	return paired(append([]decoration{metal(block(24, 5, 37, 151, 2.4))}, repeated(seam(24, 8, 37, 8), 51, 0, 2.8)...)...)
}

func bogies() []decoration {
	wheel := func(y float64) decoration { return metal(block(28, y, 35.6, y+15, 1.6)) }
	return paired(append(repeated(casing(block(22, 3, 37, 6, 0)), 16, 0, 9.8), metal(block(32.4, 0.6, 34.4, 155.4, 0)),
		wheel(18), wheel(36), wheel(105), wheel(123))...)
}

func wings() []decoration {
	return paired(
		casing(path(28, 40, 37, 74, 37, 112, 28, 106)), metal(block(35, 66, 37.2, 118, 0.8)), seam(30, 100, 35, 103),
		metal(path(27, 126, 36, 140, 36, 153, 22, 146)), casing(path(20, 7, 30, 5, 35, 18, 35, 26, 28, 24)),
	)
}

func wheels() []decoration {
	var decorations []decoration
	for _, top := range []float64{17, 45, 87, 115} {
		decorations = append(decorations, metal(block(26, top, 37, top+24, 0.1).rounded(1.5)))
		decorations = append(decorations, repeated(aerial(30.4, top+2.4, 33.6, top+3.8, 37, top+2.4), 8, 0, 2.6)...)
	}
	return paired(decorations...)
}

func skirt() []decoration {
	outline := symmetric(22, 4.4, 37, 14, 37, 142, 22, 151.6).rounded(6)
	return append([]decoration{metal(outline), casing(symmetric(21, 6, 32.6, 14.6, 32.6, 141.4, 21, 150).rounded(3))},
		paired(append(repeated(seam(32.6, 22, 37, 22), 17, 0, 7),
			casing(block(25.4, 138, 36, 150, 1.4)), glass(block(26.2, 150.6, 35.2, 152, 0.5)), metal(symmetric(1.6, 140, 1.6, 150, 0.6, 153.4).mapped(mapping{1, 1, 30.7, 0})),
		)...)...)
}

func boat() []decoration {
	return []decoration{
		metal(symmetric(1, 4.4, 22, 5.4, 32, 13, 36.6, 34, 37, 110, 34, 142, 24, 151.6)),
		casing(symmetric(21, 6.6, 30.8, 14, 34, 34, 34.4, 110, 31.8, 141, 23, 150)),
	}
}

func foils() []decoration {
	return append(paired(metal(path(24, 8, 37.2, 12, 37.2, 22, 24, 22)), metal(path(24, 134, 37.2, 138, 37.2, 151, 24, 148))), boat()...)
}

func divePlanes() []decoration {
	return append(paired(casing(path(28, 24, 37.2, 30, 37.2, 42, 28, 42)), casing(path(26, 126, 37.2, 140, 37.2, 153, 22, 148))),
		metal(symmetric(20, 4.4, 33.6, 12, 33.6, 138, 20, 151.6).rounded(5)))
}

func (d drawer) vtolFigure() figure {
	hub := page.Pt(0, 70)
	sweep := disc(hub.X, hub.Y, 37)
	f := figure{bounds: vehicleBounds}
	f.under = append(f.under, decoration{append(sweep, sweep[0]), page.Pen{Width: page.Thin, Ink: page.Grey, Dashed: true}})
	for _, angle := range []float64{50, 130, 230, 310} {
		f.under = append(f.under, metal(path(-1, 70, -1, 60, -2.6, 57, -2.6, 34.4, 1.8, 33.4, 1.8, 60, 1, 70).turned(angle, hub)))
	}
	f.under = slices.Concat(f.under, paired(
		casing(path(18, 64, 33, 68, 33, 75, 18, 78)), metal(block(25, 62, 30.4, 80, 1.4)), glass(block(25.8, 60.4, 29.6, 62.6, 0.6)),
		casing(path(4, 134, 19, 139, 19, 145, 4, 144)), metal(block(18, 135, 20, 148, 0.7)), glass(path(10, 98, 15.4, 98, 14.6, 104, 10.8, 104)),
	), []decoration{
		casing(symmetric(8, 52, 8, 100)), metal(symmetric(1.6, 140, 1, 155)), metal(block(1, 150, 5, 151.6, 0)), glass(block(4.4, 146, 5.6, 155.6, 0.4)),
	}, repeated(seam(-4, 85, 4, 85), 6, 0, 1.6))
	f.addFuselage()
	if d.has(unit.Turret) {
		f.under = append(f.under, paired(metal(block(1.4, 0.4, 3, 5, 0)))...)
		f.under = append(f.under, metal(block(-3, 16, 3, 24, 0)))
		f.add(
			plate{at: unit.Turret, layer: structure, outline: symmetric(11.4, 14.4, 11.4, 17, 9.6, 18.8), fields: []field{upright(0, 14.9, 18.3, 19)}},
			plate{at: unit.Turret, layer: armour, outline: symmetric(9, 3, 11.4, 5, 11.4, 14.4), fields: []field{upright(0, 4, 13.9, 20.4)}, label: page.Pt(24, 11)},
		)
	} else {
		f.under = append(f.under, aerial(0, 8, 0, 20), metal(symmetric(1, 14, 3, 20)))
	}
	return f
}

func (f *figure) addFuselage() {
	f.add(
		plate{at: unit.Front, layer: structure, outline: symmetric(14.6, 48.4, 14.6, 51, 10, 54), fields: []field{upright(0, 49.2, 53, 20)}},
		plate{
			at: unit.Front, layer: armour, outline: symmetric(3, 19.6, 7.4, 22, 11, 26.4, 13.6, 32, 14.6, 38, 14.6, 48.4),
			fields: []field{upright(0, 29.6, 47.6, 23)}, label: page.Pt(25, 27),
		},
		plate{at: unit.Rear, layer: structure, outline: symmetric(8.6, 96.4, 8.6, 100, 7.8, 104.4), fields: []field{upright(0, 97.4, 103.6, 14.6)}},
		plate{at: unit.Rear, layer: armour, outline: symmetric(7.8, 104.4, 6.2, 140, 3, 146), fields: []field{upright(0, 105.6, 139, 11.6)}, label: page.Pt(20, 122)},
		plate{at: unit.Rotor, layer: structure, outline: symmetric(6.4, 69, 6.4, 76, 3.6, 79), fields: []field{upright(0, 69.8, 76.6, 10.8)}},
		plate{at: unit.Rotor, layer: armour, outline: symmetric(3.6, 61, 6.4, 64, 6.4, 69), fields: []field{upright(0, 63.4, 68.2, 9.6)}, label: page.Pt(0, 59.4)},
	)
	f.addPair(plate{
		at: unit.RightSide, layer: structure, outline: path(7.4, 89.4, 21, 89.4, 20.4, 96, 16, 99.4, 9.4, 99.4, 9.4, 95.6, 7.4, 95.6),
		fields: []field{upright(14.4, 90.2, 96.6, 9.4)},
	}, unit.LeftSide)
	f.addPair(plate{
		at: unit.RightSide, layer: armour, outline: path(7.4, 57, 15.4, 51.6, 19.4, 53.4, 21, 58, 21, 89.4, 7.4, 89.4),
		fields: []field{upright(14.2, 57.6, 88.6, 12.2)}, label: page.Pt(26, 108),
	}, unit.LeftSide)
	f.over = paired(glass(path(0.5, 21.6, 2.8, 21.6, 6.4, 23.6, 9.6, 27.8, 0.5, 27.8)))
}
