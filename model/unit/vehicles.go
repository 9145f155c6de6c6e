package unit

// The heaviest vehicles that are read.
const (
	maxVesselTons     = 300
	maxSuperheavyTons = 240
	maxRailTons       = 600
)

func vessel(t Type, motiveModifier int) *Descriptor {
	frame := vehicleFrame
	frame.MaxTons = maxVesselTons
	return &Descriptor{
		Type: t, Frame: frame, Gait: driving, Afloat: true, Crew: vehicleCrew, BV: VehicleBV, DefencePercent: 60, Disputed: true,
		Locations: hull, Turrets: twoTurrets, Hits: GroundHits, MotiveModifier: motiveModifier, BLK: []string{"tank/" + string(t)},
	}
}

func railVehicle() *Descriptor {
	frame := vehicleFrame
	frame.MaxTons = maxRailTons
	return &Descriptor{
		Type: Rail, Frame: frame, Gait: driving, OnRails: true, Crew: vehicleCrew, BV: VehicleBV, DefencePercent: 60,
		Locations: hull, Turrets: twoTurrets, Hits: GroundHits, BLK: []string{"tank/rail", "tank/maglev"},
	}
}

// superheavy has the descriptor of each type of ground vehicle when it is built with six sides.
var superheavy = func() map[Type]*Descriptor {
	variants := map[Type]*Descriptor{}
	for _, d := range descriptors {
		if variant := *d; d.Hits == GroundHits && !d.Afloat {
			variant.MaxTons, variant.Locations = max(d.MaxTons, maxSuperheavyTons), []Location{Front, FrontLeftSide, FrontRightSide, RearLeftSide, RearRightSide, Rear}
			variants[d.Type] = &variant
		}
	}
	return variants
}()

// CanBeSuperheavy reports whether vehicles of the type are also built with six sides.
func (t Type) CanBeSuperheavy() bool { return superheavy[t] != nil }

// The range of a support vehicle's barrier armour rating. The highest is as good as a combat vehicle's armour.
const (
	MinBAR = 2
	MaxBAR = 10
)

// IsSupport reports whether the unit is a support vehicle.
func (u Unit) IsSupport() bool { return u.BAR > 0 }

// Weight is the unit's exact tons.
func (u Unit) Weight() float64 {
	if u.Kilograms > 0 {
		return float64(u.Kilograms) / 1000
	}
	return float64(u.Tons)
}
