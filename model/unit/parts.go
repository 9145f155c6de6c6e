package unit

import "boutdesk/model/message"

// TechBase is who built a unit. It is empty where that is not known.
type TechBase string

// The tech bases. A mixed unit is named after its chassis.
const (
	InnerSphere      TechBase = "inner-sphere"
	Clan             TechBase = "clan"
	MixedInnerSphere TechBase = "mixed-inner-sphere"
	MixedClan        TechBase = "mixed-clan"
)

// ClanChassis reports whether the unit is built on a Clan frame.
func (t TechBase) ClanChassis() bool { return t == Clan || t == MixedClan }

// Mixed reports whether the unit may carry equipment of both origins.
func (t TechBase) Mixed() bool { return t == MixedInnerSphere || t == MixedClan }

// Message names the tech base.
func (t TechBase) Message() message.Message {
	if t == "" {
		return message.Plain("")
	}
	return message.New("unit.tech." + string(t))
}

// RulesLevel is how much of the rules a unit needs. It is 0 where that is not known.
type RulesLevel int

// The rules levels.
const (
	Introductory RulesLevel = iota + 1
	Standard
	Advanced
	Experimental
	Unofficial
)

// Message names the level.
func (r RulesLevel) Message() message.Message {
	if r < Introductory || r > Unofficial {
		return message.Plain("")
	}
	return message.New("unit.rules." + [...]string{"introductory", "standard", "advanced", "experimental", "unofficial"}[r-1])
}

// Build names the parts that a unit is made of, in the game's English terms,
// such as "XL", "Endo Steel" or "Ferro-Fibrous". A standard part is empty.
type Build struct {
	EngineRating int `json:"engine_rating,omitempty"`
	// Engine is never empty: a standard one is "Fusion".
	Engine    string `json:"engine,omitempty"`
	Structure string `json:"structure,omitempty"`
	Armour    string `json:"armour,omitempty"`
	Gyro      string `json:"gyro,omitempty"`
	Cockpit   string `json:"cockpit,omitempty"`
	Myomer    string `json:"myomer,omitempty"`
}

// The names in a Build that the rules ask for.
const (
	FusionEngine     = "Fusion"
	XXLEngine        = "XXL"
	CombustionEngine = "ICE"
	FuelCellEngine   = "Fuel Cell"

	IndustrialStructure = "Industrial"
	CompositeStructure  = "Composite"
	ReinforcedStructure = "Reinforced"

	HardenedArmour            = "Hardened"
	ReactiveArmour            = "Reactive"
	ReflectiveArmour          = "Reflective"
	BallisticReinforcedArmour = "Ballistic-Reinforced"
	FerroLamellorArmour       = "Ferro-Lamellor"
	AblativeArmour            = "Anti-Penetrative Ablation"
	HeatDissipatingArmour     = "Heat-Dissipating"
	CommercialArmour          = "Commercial"
	StealthArmour             = "Stealth"
	PatchworkArmour           = "Patchwork"

	HeavyDutyGyro = "Heavy Duty"

	SmallCockpit               = "Small"
	SmallCommandCockpit        = "Small Command Console"
	TorsoCockpit               = "Torso-Mounted"
	InterfaceCockpit           = "Interface"
	IndustrialCockpit          = "Industrial"
	PrimitiveIndustrialCockpit = "Primitive Industrial"
)

// The kinds of CASE in a Section.
const (
	CASE   = "CASE"
	CASEII = "CASE II"
)

// mechStructurePoints has the centre torso's, side torso's, arm's and leg's points, from 10 tons upwards.
var mechStructurePoints = [...][4]int{
	{4, 3, 1, 2}, {5, 4, 2, 3}, {6, 5, 3, 4}, {8, 6, 4, 6}, {10, 7, 5, 7}, {11, 8, 6, 8}, {12, 10, 6, 10},
	{14, 11, 7, 11}, {16, 12, 8, 12}, {18, 13, 9, 13}, {20, 14, 10, 14}, {21, 15, 10, 15}, {22, 15, 11, 15},
	{23, 16, 12, 16}, {25, 17, 13, 17}, {27, 18, 14, 18}, {29, 19, 15, 19}, {30, 20, 16, 20}, {31, 21, 17, 21},
}

func vehicleStructure(_ Location, tons int) int { return (tons + 9) / 10 }

func mechStructure(at Location, tons int) int {
	points := mechStructurePoints[(tons-10)/5]
	switch {
	case at == Head:
		return 3
	case at == CentreTorso:
		return points[0]
	case at.IsSideTorso():
		return points[1]
	case at.IsArm():
		return points[2]
	}
	return points[3]
}
