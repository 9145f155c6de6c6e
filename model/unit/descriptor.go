package unit

import (
	"cmp"

	"boutdesk/model/message"
)

// Descriptor holds all that the rules ask about a type of unit. Descriptors are shared: never change one.
type Descriptor struct {
	Type Type
	Frame
	// Every unit of the type has a section for each of Locations. Turrets may follow them.
	Locations, Turrets []Location
	limbs              map[Location]Location

	Gait Gait
	// Airborne units are harder to hit.
	Airborne bool
	// Afloat units move on or under water.
	Afloat bool
	// OnRails units are rated by their cruising speed.
	OnRails        bool
	Punches, Kicks bool
	Crew           CrewKind

	Hits HitTable
	// PunchAndKickTables is set if physical attacks on the unit have hit tables of their own.
	PunchAndKickTables bool
	// MotiveModifier is added to rolls for motive damage.
	MotiveModifier int

	BV BVMethod
	// DefencePercent is the type's factor in VehicleBV.
	DefencePercent int
	// Disputed is set if the published values for the type often differ from the rules'.
	Disputed bool

	// BLK lists the "unit type/motion type" pairs by which .blk files name the type. "*" is any motion that names no other type,
	// and a unit type alone is any motion at all.
	BLK []string
}

// Limb returns this type's name for a limb: files and hit tables call a quad's front legs its arms.
func (d *Descriptor) Limb(at Location) Location { return cmp.Or(d.limbs[at], at) }

// Frame is how a unit is built and named.
type Frame struct {
	Class                     Class
	Construction              Construction
	MinTons, MaxTons, TonStep int
	// Structure is a location's internal structure, for a weight within the limits.
	Structure                 func(at Location, tons int) int
	CriticalSlots, TracksHeat bool
	// ClanNames is set if brackets after the chassis hold a second name, as in "Mad Cat (Timber Wolf)".
	ClanNames bool
	// PurposeInName is set if a chassis may end in words that lists leave out, as in "Burke Defense Tank".
	PurposeInName bool
	// ListedByMotion is set if a force list says how the unit moves, such as "Jump" or "Tracked", in place of its type.
	ListedByMotion bool
	// Small is set if several units fit on one page.
	Small bool
}

// Gait is how a unit's movement is worded.
type Gait struct {
	// ID is part of the translation keys for the attacker's movement modifiers.
	ID        string
	Walk, Run message.Message
	// ShowsJump is set if jumping MP are stated even when there are none.
	ShowsJump bool
}

// CrewKind is who operates a unit.
type CrewKind struct {
	// Title names the crew, and Skill its skill other than gunnery.
	Title, Skill message.Message
	// PilotHits is set if the crew's wounds are counted.
	PilotHits bool
	SkillUse  SkillUse
}

// Class is what a unit counts as in a line-up's limits and in the library's filter. It may be empty.
type Class string

// The classes.
const (
	Mechs    Class = "mechs"
	Vehicles Class = "vehicles"
)

// Classes lists the classes in the order of lists and menus.
func Classes() []Class { return []Class{Mechs, Vehicles} }

// Construction chooses how package design builds and checks a unit. It is empty if no file can be read.
type Construction string

// The constructions.
const (
	MechConstruction    Construction = "mech"
	VehicleConstruction Construction = "vehicle"
)

// HitTable chooses the hit location and critical hit tables in package tables. It may be empty.
type HitTable string

// The hit tables.
const (
	MechHits   HitTable = "mech"
	GroundHits HitTable = "ground"
	VTOLHits   HitTable = "vtol"
)

// BVMethod chooses the calculation in package battlevalue. It is empty if a value can only be entered.
type BVMethod string

// The methods.
const (
	MechBV    BVMethod = "mech"
	VehicleBV BVMethod = "vehicle"
)
