package unit

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/message"
)

// The small types, several of which share a page.
const (
	BattleArmour Type = "battle-armour"
	Infantry     Type = "infantry"
	ProtoMech    Type = "protomech"
)

// The constructions of the small types.
const (
	SuitConstruction      Construction = "suit"
	PlatoonConstruction   Construction = "platoon"
	ProtoMechConstruction Construction = "protomech"
)

// The methods of the small types.
const (
	SuitBV      BVMethod = "suit"
	PlatoonBV   BVMethod = "platoon"
	ProtoMechBV BVMethod = "protomech"
)

var (
	battleArmour = &Descriptor{
		Type: BattleArmour, Frame: Frame{Construction: SuitConstruction, ListedByMotion: true, Small: true}, Gait: marching, Crew: troopers, BV: SuitBV,
		BLK: []string{"battlearmor"},
	}
	infantry = &Descriptor{
		Type: Infantry, Frame: Frame{Construction: PlatoonConstruction, ListedByMotion: true, Small: true}, Gait: marching, Crew: troopers, BV: PlatoonBV,
		BLK: []string{"infantry"},
	}
	protoMech = &Descriptor{
		Type: ProtoMech, Gait: walking, BV: ProtoMechBV, BLK: []string{"protomek", "protomech"},
		Frame:     Frame{Construction: ProtoMechConstruction, ListedByMotion: true, Small: true, MinTons: 2, MaxTons: 15, Structure: protoMechStructure},
		Crew:      CrewKind{Title: pilot.Title, Skill: pilot.Skill, PilotHits: true, SkillUse: Never},
		Locations: []Location{Head, Torso, RightArm, LeftArm, Legs}, Turrets: []Location{MainGun},
	}

	marching = Gait{ID: "mech", Walk: message.New("unit.mp.ground")}
	troopers = CrewKind{Title: message.New("unit.crew.troopers"), Skill: message.New("unit.skill.anti-mech"), SkillUse: IfAntiMech}
)

// SharesPage reports whether the unit's sheet may stand on one page with others.
func (u Unit) SharesPage() bool { return u.Sheet == nil && u.Descriptor().Small }

// The locations of a ProtoMech, beside its head and arms, and the one location of a platoon.
const (
	Torso    Location = "TO"
	Legs     Location = "LG"
	MainGun  Location = "GN"
	Soldiers Location = "PL"
)

// MaxSuits is the most troopers in a squad of battle armour, and MaxSoldiers in a platoon.
const (
	MaxSuits    = 6
	MaxSoldiers = 30
)

// Trooper is the location of one suit of battle armour, counted from 1. Its one point of structure is the trooper.
func Trooper(n int) Location { return Location("T" + strconv.Itoa(n)) }

func protoMechStructure(at Location, tons int) int {
	switch at {
	case Torso:
		return tons
	case Legs:
		return tons/2 + 1
	case MainGun:
		return 1 + tons/10
	}
	return (tons + 2) / 4
}

// SkillUse says when a crew's skill other than gunnery is used.
type SkillUse int

// The uses of a skill.
const (
	Always SkillUse = iota
	IfAntiMech
	Never
)

// UsesSecondSkill reports whether the crew's skill other than gunnery counts, in play and in the BV.
func (u Unit) UsesSecondSkill() bool {
	use := u.Descriptor().Crew.SkillUse
	return use == Always || use == IfAntiMech && (u.Has(AntiMech) || u.Sheet != nil)
}

// Percent is what the crew's skills make of the unit's BV. A skill that is not used counts as regular.
func (e Entry) Percent() int { return e.pricedCrew().Percent() }

func (e Entry) pricedCrew() Crew {
	if !e.Unit.UsesSecondSkill() {
		e.Crew.Piloting = RegularCrew().Piloting
	}
	return e.Crew
}

// Skills is like Crew.Skills, with a dash for a skill that the unit does not use.
func (e Entry) Skills() string {
	if e.Unit.UsesSecondSkill() || e.Crew.BlankSkills {
		return e.Crew.Skills()
	}
	return strconv.Itoa(e.Crew.Gunnery) + "/–"
}

// Feature is a fact about a small unit that its rules or its sheet ask for.
type Feature string

// How a unit is built and moves. A unit that Flies uses its jumping MP as a VTOL does.
const (
	FourLegged Feature = "quad"
	Glider     Feature = "glider"
	Flies      Feature = "vtol"
)

// What troops can do. An Untrained platoon has neither gear nor training for its anti-'Mech attacks.
const (
	AntiMech      Feature = "anti-mech"
	Untrained     Feature = "untrained"
	RidesOmniMech Feature = "rides"
	SlowedByPack  Feature = "pack"
	DropsMissiles Feature = "drops-missiles"
)

// What hides or hinders troops.
const (
	LightStealth    Feature = "light-stealth"
	StandardStealth Feature = "standard-stealth"
	ImprovedStealth Feature = "improved-stealth"
	Mimetic         Feature = "mimetic"
	CamoSystem      Feature = "camo-system"
	SneakCamo       Feature = "camouflage"
	SneakIR         Feature = "heat-masking"
	SneakECM        Feature = "sensor-masking"
	DESTSuit        Feature = "dest"
	SpaceSuit       Feature = "space-suit"
	Encumbered      Feature = "encumbering"
)

// What a platoon's weapons do.
const (
	Burst          Feature = "burst"
	Flame          Feature = "flame"
	AntiAircraft   Feature = "anti-aircraft"
	NonPenetrating Feature = "non-penetrating"
)

// What a platoon is trained as.
const (
	BridgeEngineers     Feature = "bridge-engineers"
	DemolitionEngineers Feature = "demolition-engineers"
	FireEngineers       Feature = "fire-engineers"
	MineEngineers       Feature = "mine-engineers"
	SensorEngineers     Feature = "sensor-engineers"
	TrenchEngineers     Feature = "trench-engineers"
	Marines             Feature = "marines"
	MountainTroops      Feature = "mountain-troops"
	Paramedics          Feature = "paramedics"
	Paratroops          Feature = "paratroops"
	TAGTroops           Feature = "tag-troops"
	HostileEnvironment  Feature = "hostile-environment"
	Divers              Feature = "divers"
)

// Message names the feature, with its rule if it has one.
func (f Feature) Message() message.Message { return message.New("unit.feature." + string(f)) }

// Has reports whether the unit has one of these features.
func (u Unit) Has(features ...Feature) bool {
	return slices.ContainsFunc(features, func(f Feature) bool { return slices.Contains(u.Features, f) })
}

// SuitClass is the weight class of battle armour. It is 0 for other units.
type SuitClass int

// The weight classes.
const (
	PowerArmour SuitClass = iota + 1
	LightSuit
	MediumSuit
	HeavySuit
	AssaultSuit
)

// Message names the class.
func (c SuitClass) Message() message.Message { return message.New("unit.suit." + strconv.Itoa(int(c))) }

// FireResistantArmour is a name in a suit's Build.
const FireResistantArmour = "Fire-Resistant"

// IsLauncher reports whether the piece fires missiles.
func (m Mount) IsLauncher() bool { return m.hasCode("M") }

func (m Mount) hasCode(code string) bool {
	return slices.Contains(strings.Split(m.Attack.Codes, ","), code)
}

// OwnShots is the number of shots in the piece itself: an ammunition bin's, or the one of a one-shot weapon.
func (m Mount) OwnShots() int {
	if m.Shots == 0 && m.hasCode("OS") {
		return 1
	}
	return m.Shots
}

// Carrier is a special way in which battle armour carries a piece of equipment.
type Carrier string

// The carriers. A SquadWeapon is one weapon for the whole squad.
const (
	DetachablePack Carrier = "pack"
	SquadWeapon    Carrier = "squad"
)
