package unit

import "boutdesk/model/message"

// Location is a part of a unit. Its value is the English abbreviation.
type Location string

// The locations of a 'Mech.
const (
	Head          Location = "HD"
	CentreTorso   Location = "CT"
	LeftTorso     Location = "LT"
	RightTorso    Location = "RT"
	LeftArm       Location = "LA"
	RightArm      Location = "RA"
	LeftLeg       Location = "LL"
	RightLeg      Location = "RL"
	FrontLeftLeg  Location = "FLL"
	FrontRightLeg Location = "FRL"
	RearLeftLeg   Location = "RLL"
	RearRightLeg  Location = "RRL"
)

// The locations of a vehicle. Body holds equipment but has no Section.
// A vehicle with two turrets has Turret, the rear one, and FrontTurret.
const (
	Front       Location = "FR"
	LeftSide    Location = "LS"
	RightSide   Location = "RS"
	Rear        Location = "RR"
	Rotor       Location = "RO"
	Turret      Location = "TU"
	FrontTurret Location = "FT"
	Body        Location = "BD"
)

// The sides of a superheavy vehicle.
const (
	FrontLeftSide  Location = "FLS"
	FrontRightSide Location = "FRS"
	RearLeftSide   Location = "RLS"
	RearRightSide  Location = "RRS"
)

// Message is the location's full name.
func (l Location) Message() message.Message { return message.New("unit.location." + string(l)) }

// Short is the location's abbreviation in the reader's language.
func (l Location) Short() message.Message { return message.New("unit.short." + string(l)) }

// IsArm reports whether l is an arm.
func (l Location) IsArm() bool { return l == LeftArm || l == RightArm }

// IsSideTorso reports whether l is the left or right torso.
func (l Location) IsSideTorso() bool { return l == LeftTorso || l == RightTorso }

// IsTorso reports whether l is one of the three torsos, which have rear armour.
func (l Location) IsTorso() bool { return l == CentreTorso || l.IsSideTorso() }

// IsLeg reports whether l is a leg of a biped or a quad.
func (l Location) IsLeg() bool {
	return l == LeftLeg || l == RightLeg || l == FrontLeftLeg || l == FrontRightLeg || l == RearLeftLeg || l == RearRightLeg
}

// Inward is where damage goes once l is destroyed. It is empty where it goes nowhere.
func (l Location) Inward() Location {
	switch l {
	case LeftArm, LeftLeg, FrontLeftLeg, RearLeftLeg:
		return LeftTorso
	case RightArm, RightLeg, FrontRightLeg, RearRightLeg:
		return RightTorso
	case LeftTorso, RightTorso:
		return CentreTorso
	}
	return ""
}

// SlotCount is the number of critical slots in a 'Mech's location.
func (l Location) SlotCount() int {
	if l == Head || l.IsLeg() {
		return 6
	}
	return 12
}

// Section is one location with its points and, on a 'Mech, its critical slots.
type Section struct {
	Location   Location `json:"location"`
	Armour     int      `json:"armour"`
	RearArmour int      `json:"rear_armour,omitempty"`
	Structure  int      `json:"structure"`
	// ArmourType is set only on a unit with patchwork armour.
	ArmourType string `json:"armour_type,omitempty"`
	// CASE is "CASE", "CASE II" or empty. It includes a Clan 'Mech's built-in CASE.
	CASE  string `json:"case,omitempty"`
	Slots []Slot `json:"slots,omitempty"`
}

// Slot is one critical slot. The zero value is an empty one.
type Slot struct {
	// Name is the English name of what fills the slot, without "(R)" or shots.
	Name string `json:"name,omitempty"`
	// System is set for a part of the 'Mech itself.
	System System `json:"system,omitempty"`
	// Mount counts from 1 into Unit.Equipment; the slots of one piece share it.
	// It is 0 for systems and for slots that structure or armour fill.
	Mount int `json:"mount,omitempty"`
	// Unhittable slots are rolled again, like empty ones.
	Unhittable bool `json:"unhittable,omitempty"`
	Armoured   bool `json:"armoured,omitempty"`
}

// Empty reports whether the slot holds nothing.
func (s Slot) Empty() bool { return s.Name == "" }

// System is a part that every 'Mech has.
type System string

// The systems.
const (
	Engine      System = "engine"
	Gyro        System = "gyro"
	Cockpit     System = "cockpit"
	Sensors     System = "sensors"
	LifeSupport System = "life-support"
	Shoulder    System = "shoulder"
	UpperArm    System = "upper-arm"
	LowerArm    System = "lower-arm"
	Hand        System = "hand"
	Hip         System = "hip"
	UpperLeg    System = "upper-leg"
	LowerLeg    System = "lower-leg"
	Foot        System = "foot"
)

// Message names the system.
func (s System) Message() message.Message { return message.New("unit.system." + string(s)) }
