package unit

import (
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Type is what a unit is and how it moves. It is stored by this name.
// Code does not compare types: it asks the type's Descriptor.
type Type string

// The types. Other is only for attached sheets, such as a fighter's.
const (
	Biped     Type = "biped"
	Quad      Type = "quad"
	Tracked   Type = "tracked"
	Wheeled   Type = "wheeled"
	Hover     Type = "hover"
	WiGE      Type = "wige"
	VTOL      Type = "vtol"
	Naval     Type = "naval"
	Hydrofoil Type = "hydrofoil"
	Submarine Type = "submarine"
	Rail      Type = "rail"
	Other     Type = "other"
)

// descriptors has every type, in the order of lists and menus. Other stays last.
var descriptors = []*Descriptor{
	{
		Type: Biped, Frame: mechFrame, Gait: walking, Crew: pilot, BV: MechBV,
		Locations: []Location{Head, CentreTorso, LeftTorso, RightTorso, LeftArm, RightArm, LeftLeg, RightLeg},
		limbs:     map[Location]Location{FrontLeftLeg: LeftArm, FrontRightLeg: RightArm, RearLeftLeg: LeftLeg, RearRightLeg: RightLeg},
		Hits:      MechHits, PunchAndKickTables: true, Punches: true, Kicks: true,
	},
	{
		Type: Quad, Frame: mechFrame, Gait: walking, Crew: pilot, BV: MechBV,
		Locations: []Location{Head, CentreTorso, LeftTorso, RightTorso, FrontLeftLeg, FrontRightLeg, RearLeftLeg, RearRightLeg},
		limbs:     map[Location]Location{LeftArm: FrontLeftLeg, RightArm: FrontRightLeg, LeftLeg: RearLeftLeg, RightLeg: RearRightLeg},
		Hits:      MechHits, PunchAndKickTables: true, Kicks: true,
	},
	{
		Type: Tracked, Frame: vehicleFrame, Gait: driving, Crew: vehicleCrew, BV: VehicleBV, DefencePercent: 90,
		Locations: hull, Turrets: twoTurrets, Hits: GroundHits, BLK: []string{"tank/tracked"},
	},
	{
		Type: Wheeled, Frame: vehicleFrame, Gait: driving, Crew: vehicleCrew, BV: VehicleBV, DefencePercent: 80,
		Locations: hull, Turrets: twoTurrets, Hits: GroundHits, MotiveModifier: 2, BLK: []string{"tank/wheeled"},
	},
	{
		Type: Hover, Frame: vehicleFrame, Gait: driving, Crew: vehicleCrew, BV: VehicleBV, DefencePercent: 70,
		Locations: hull, Turrets: twoTurrets, Hits: GroundHits, MotiveModifier: 3, BLK: []string{"tank/hover"},
	},
	{
		Type: WiGE, Frame: vehicleFrame, Gait: driving, Airborne: true, Crew: vehicleCrew, BV: VehicleBV, DefencePercent: 70,
		Locations: hull, Turrets: twoTurrets, Hits: GroundHits, MotiveModifier: 4, Disputed: true, BLK: []string{"tank/wige"},
	},
	{
		Type: VTOL, Frame: vehicleFrame, Gait: driving, Airborne: true, Crew: vehicleCrew, BV: VehicleBV, DefencePercent: 70,
		Locations: []Location{Front, LeftSide, RightSide, Rear, Rotor}, Turrets: []Location{Turret},
		Hits: VTOLHits, BLK: []string{"vtol/*", "tank/vtol"},
	},
	vessel(Naval, 0), vessel(Hydrofoil, 3), vessel(Submarine, 0), railVehicle(),
	protoMech, battleArmour, infantry,
	{Type: Other, Gait: walking, Crew: pilot},
}

// What several types share.
var (
	mechFrame = Frame{
		Class: Mechs, Construction: MechConstruction, MinTons: 10, MaxTons: 100, TonStep: 5, Structure: mechStructure,
		CriticalSlots: true, TracksHeat: true, ClanNames: true,
	}
	vehicleFrame = Frame{
		Class: Vehicles, Construction: VehicleConstruction, MinTons: 1, MaxTons: 100, TonStep: 1, Structure: vehicleStructure,
		PurposeInName: true,
	}
	hull       = []Location{Front, LeftSide, RightSide, Rear}
	twoTurrets = []Location{Turret, FrontTurret}

	walking = Gait{ID: "mech", Walk: message.New("unit.mp.walk"), Run: message.New("unit.mp.run"), ShowsJump: true}
	driving = Gait{ID: "vehicle", Walk: message.New("unit.mp.cruise"), Run: message.New("unit.mp.flank")}

	pilot       = CrewKind{Title: message.New("unit.crew.pilot"), Skill: message.New("unit.skill.piloting"), PilotHits: true}
	vehicleCrew = CrewKind{Title: message.New("unit.crew.vehicle"), Skill: message.New("unit.skill.driving")}
)

// Descriptor says how the rules treat t. A type that is not known is treated as Other.
func (t Type) Descriptor() *Descriptor {
	for _, d := range descriptors {
		if d.Type == t {
			return d
		}
	}
	return descriptors[len(descriptors)-1]
}

// Message names the type.
func (t Type) Message() message.Message { return message.New("unit.type." + string(t)) }

// Types lists every type, 'Mechs first.
func Types() []Type { return TypesWhere(func(*Descriptor) bool { return true }) }

// TypesWhere lists the types whose descriptors pass a test.
func TypesWhere(test func(*Descriptor) bool) []Type {
	return xslices.Map(xslices.Filter(descriptors, test), func(d *Descriptor) Type { return d.Type })
}
