package recordsheet

import (
	"slices"

	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

// superheavyFigure has six sides, and gives them all the room that the running gear can spare.
func (d drawer) superheavyFigure(runningGear []decoration) figure {
	f := figure{bounds: vehicleBounds, under: append(runningGear, casing(symmetric(34, 26, 34, 130)))}
	// Only trains have so much structure that it takes room from the armour.
	const mostStructure = 24
	deck, belt := 25.0, 37.0
	if front, _ := d.Section(unit.Front); front.Structure > mostStructure {
		deck, belt = 19.4, 21
	}
	back := flipped(hullMiddle)
	front := plate{at: unit.Front, layer: armour, outline: symmetric(25, 5, 33, 10, 33, deck), fields: []field{upright(0, 7.6, deck-0.6, 55)}}
	frame := plate{at: unit.Front, layer: structure, outline: symmetric(33, deck, 33, 30), fields: []field{upright(0, deck+0.6, 29.4, 64)}}
	f.add(frame, front.labelled(0, 3.4), frame.mapped(back).as(unit.Rear), front.mapped(back).as(unit.Rear).labelled(0, 155.2))
	// A flank or a turret is a label, armour and structure, from the top down.
	stack := func(at unit.Location, middle, top, width float64) {
		left, right := middle-width/2, middle+width/2
		f.add(
			plate{at: at, layer: structure, outline: block(left, top+belt, right, top+46, 0), fields: []field{upright(middle, top+belt+0.6, top+45.4, width-1.2)}},
			plate{at: at, layer: armour, outline: block(left, top, right, top+belt, 0), fields: []field{upright(middle, top+4.4, top+belt-0.6, width-1.2)}, label: page.Pt(middle, top+3.4)},
		)
	}
	const forward, aft, flank, width = 31.4, 78.6, 23.8, 22.6
	stack(unit.FrontLeftSide, -flank, forward, width)
	stack(unit.FrontRightSide, flank, forward, width)
	stack(unit.RearLeftSide, -flank, aft, width)
	stack(unit.RearRightSide, flank, aft, width)
	switch {
	case d.has(unit.FrontTurret):
		stack(unit.FrontTurret, 0, forward, width)
		stack(unit.Turret, 0, aft, width)
	case d.has(unit.Turret):
		f.under = append(f.under, metal(block(-1.8, 36, 1.8, 62, 0)), glass(block(-2.8, 33.4, 2.8, 38, 0.6)), metal(symmetric(3.6, 55, 7, 62)))
		ring := 77 + belt
		f.add(
			plate{at: unit.Turret, layer: structure, outline: symmetric(11.4, ring, 11.4, 123), fields: []field{upright(0, ring+0.6, 122.4, 21.6)}},
			plate{at: unit.Turret, layer: armour, outline: symmetric(9, 61, 11.4, 64, 11.4, ring), fields: []field{upright(0, 66.6, ring-0.6, 21.6)}, label: page.Pt(0, 65.6)},
		)
	default:
		f.under = slices.Concat(f.under, paired(glass(block(0.6, 35, 10, 40, 0.8))), []decoration{metal(block(-10, 90, 10, 120, 1))}, repeated(aerial(-8, 93, 8, 93), 13, 0, 2))
	}
	return f
}
