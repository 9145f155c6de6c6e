package recordsheet

import (
	"slices"

	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

var skeletonBounds = page.Box(-23.8, -2.6, 47.6, 67.6)

// skeletonCore is the head and the three torsos of a 'Mech without its armour.
func skeletonCore() figure {
	f := figure{bounds: skeletonBounds, under: []decoration{metal(block(-2, 7, 2, 12, 0)), metal(block(-8, 13, 8, 16, 0)), metal(block(-8, 24, 8, 27, 0))}}
	f.add(
		plate{at: unit.Head, outline: symmetric(2.6, 1, 5, 3, 5, 7, 3.4, 8.6), fields: []field{upright(0, 3, 7, 8.4)}}.labelled(0, 0.1),
		plate{at: unit.CentreTorso, outline: symmetric(4.2, 10, 5.8, 11.4, 5.8, 31.6, 3.8, 33.6), fields: []field{upright(0, 11.4, 31.8, 10.2)}}.labelled(0, 42.6),
	)
	f.addPair(plate{
		at: unit.RightTorso, outline: path(6.6, 10.8, 8, 9.4, 14.4, 9.4, 15.8, 11, 15.6, 28.6, 13.6, 30.6, 7.6, 30.6, 6.6, 29.4),
		fields: []field{upright(11.1, 10.8, 29, 7.6)},
	}.labelled(10.4, 8.2), unit.LeftTorso)
	return f
}

func bipedSkeleton() figure {
	f := skeletonCore()
	f.under = slices.Concat(f.under, paired(
		metal(block(14, 11, 19, 14, 0)), casing(disc(20, 12.6, 3.2)), metal(disc(20, 12.6, 1.4)),
		metal(path(18.4, 39, 22.2, 39, 23.2, 42.4, 21.8, 45.4, 21.2, 42.4, 19.4, 42.4, 18.8, 45.4, 17.4, 42.4)),
		metal(path(0, 32, 3, 32, 10, 35, 10, 38.4, 0, 38)), casing(disc(9.8, 36.8, 3.2)), metal(disc(9.8, 36.8, 1.4)),
		metal(block(8.4, 58, 12.6, 63, 0)), casing(path(7.4, 62, 13.6, 62, 17, 65, 4, 65)),
	))
	f.addPair(plate{
		at: unit.RightArm, outline: block(16.8, 15.8, 23.8, 40, 1.3), fields: []field{upright(20.3, 16.8, 39, 5.6)},
	}.labelled(20, 8.2), unit.LeftArm)
	f.addPair(plate{
		at: unit.RightLeg, outline: block(5.6, 39.8, 15.4, 60.2, 1.6), fields: []field{upright(10.5, 41, 59, 8.4)},
	}.labelled(20, 54), unit.LeftLeg)
	return f
}

// quadSkeleton is seen from above, like quadFigure.
func quadSkeleton() figure {
	const middle = 31.4
	f := skeletonCore().mapped(lowered(11.4))
	f.bounds, f.plates[1].label = skeletonBounds, page.Pt(0, 49)
	leg := figure{
		under: []decoration{
			metal(path(14, 24, 18, 19, 21.6, 21, 15, 29)), casing(disc(18.8, 23, 3.2)), metal(disc(18.8, 23, 1.4)),
			metal(path(16.4, 2, 15, -2.4, 18, -0.6, 19.2, -2.6, 20.4, -0.6, 23.4, -2.4, 22, 2)),
		},
		plates: []plate{{outline: block(14.8, 0.6, 23.8, 19.6, 1.4), fields: []field{upright(19.3, 1.6, 18.6, 7.6)}}},
	}
	for _, pair := range []struct {
		right, left unit.Location
		turn        mapping
		label       float64
	}{{unit.FrontRightLeg, unit.FrontLeftLeg, lowered(0), 5}, {unit.RearRightLeg, unit.RearLeftLeg, flipped(middle), 59}} {
		own := leg.mapped(pair.turn)
		f.under = append(f.under, paired(own.under...)...)
		f.addPair(own.plates[0].as(pair.right).labelled(9, pair.label), pair.left)
	}
	return f
}
