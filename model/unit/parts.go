package unit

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
