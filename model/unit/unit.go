// Package unit describes a 'Mech or vehicle as its record sheet shows it.
//
// A Unit is plain data that needs no table beside it, because an event keeps
// copies of its units and must print them alike in any later version.
package unit

import (
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Unit is one design. Treat its slices as read-only: copies share them.
type Unit struct {
	Chassis string `json:"chassis"`
	// ClanName is a Clan design's second name, such as Timber Wolf.
	ClanName   string     `json:"clan_name,omitempty"`
	Model      string     `json:"model,omitempty"`
	Type       Type       `json:"type"`
	Omni       bool       `json:"omni,omitempty"`
	Industrial bool       `json:"industrial,omitempty"`
	Tons       int        `json:"tons"`
	Tech       TechBase   `json:"tech,omitempty"`
	Rules      RulesLevel `json:"rules,omitempty"`
	Year       int        `json:"year,omitempty"`
	Role       string     `json:"role,omitempty"`
	// MULID is the unit's number in the Master Unit List, or 0.
	MULID int `json:"mul_id,omitempty"`
	// BAR is a support vehicle's barrier armour rating. Other units have none.
	BAR int `json:"bar,omitempty"`
	// Kilograms is set for a support vehicle whose weight is not in whole tons. Tons is then rounded up.
	Kilograms int `json:"kilograms,omitempty"`
	// Superheavy is set for a vehicle with six sides.
	Superheavy bool `json:"superheavy,omitempty"`

	Movement  Movement  `json:"movement,omitzero"`
	Build     Build     `json:"build,omitzero"`
	HeatSinks HeatSinks `json:"heat_sinks,omitzero"`
	// Sections are the locations that can be hit, in the order of Descriptor.Locations.
	// The states of an event share these and the Equipment, so copy them before any change.
	Sections []Section `json:"sections,omitempty" patch:"shared"`
	// Equipment has one element for each weapon, ammunition bin and other piece.
	Equipment []Mount `json:"equipment,omitempty" patch:"shared"`
	// Bays are a vehicle's room for infantry and cargo.
	Bays []Bay `json:"bays,omitempty"`
	// Features, Suit and Platoon describe small units.
	Features []Feature `json:"features,omitempty"`
	Suit     SuitClass `json:"suit,omitempty"`
	Platoon  *Platoon  `json:"platoon,omitempty"`

	BV       BattleValue       `json:"bv,omitzero"`
	Warnings []message.Message `json:"warnings,omitempty"`
	// Sheet is set for a unit that is played from the organiser's own sheet.
	// Such a unit has only a name, a type, tons and a BV.
	Sheet *AttachedSheet `json:"sheet,omitempty"`
}

// AttachedSheet is the organiser's own record sheet.
type AttachedSheet struct {
	// Pages name one attachment for each page, a PNG or JPEG picture.
	Pages []string `json:"pages"`
	// Points is the unit's total of armour and structure, or 0 if it was not given.
	Points int `json:"points,omitempty"`
}

// Movement holds movement points; for a vehicle, Walk is cruise and Run is flank.
type Movement struct {
	Walk int `json:"walk"`
	Run  int `json:"run"`
	Jump int `json:"jump,omitempty"`
	// Underwater is the movement that UMUs give.
	Underwater int `json:"underwater,omitempty"`
	// BoostedWalk and BoostedRun hold with MASC, a supercharger or hot
	// triple-strength myomer. They are 0 where nothing changes.
	BoostedWalk int `json:"boosted_walk,omitempty"`
	BoostedRun  int `json:"boosted_run,omitempty"`
}

// HeatSinks are all of a 'Mech's sinks, those in the engine included.
type HeatSinks struct {
	Count int `json:"count"`
	// Double is also set for laser heat sinks.
	Double bool `json:"double,omitempty"`
}

// Dissipation is the heat that the sinks shed in a turn.
func (h HeatSinks) Dissipation() int {
	if h.Double {
		return 2 * h.Count
	}
	return h.Count
}

// Bay is room for infantry or cargo.
type Bay struct {
	Infantry bool    `json:"infantry,omitempty"`
	Tons     float64 `json:"tons"`
}

// Message says what the bay holds.
func (b Bay) Message() message.Message {
	if b.Infantry {
		return message.New("unit.bay.infantry", "Tons", b.Tons)
	}
	return message.New("unit.bay.cargo", "Tons", b.Tons)
}

// Name is the chassis, any Clan name in brackets, and the model.
func (u Unit) Name() string {
	name := u.Chassis
	if u.ClanName != "" {
		name += " (" + u.ClanName + ")"
	}
	return strings.TrimSpace(name + " " + u.Model)
}

// Descriptor says how the rules treat the unit's type.
func (u Unit) Descriptor() *Descriptor {
	if u.Superheavy && u.Type.CanBeSuperheavy() {
		return superheavy[u.Type]
	}
	return u.Type.Descriptor()
}

// Section returns the section at a location, if the unit has one.
func (u Unit) Section(at Location) (Section, bool) {
	return xslices.Find(u.Sections, func(s Section) bool { return s.Location == at })
}

// ArmourPoints is all armour, the rear included.
func (u Unit) ArmourPoints() int {
	return xslices.Sum(u.Sections, func(s Section) int { return s.Armour + s.RearArmour })
}

// StructurePoints is all internal structure.
func (u Unit) StructurePoints() int {
	return xslices.Sum(u.Sections, func(s Section) int { return s.Structure })
}

// Points is armour plus structure: the most that the unit can lose.
// It is 0 for an attached sheet whose total was not given.
func (u Unit) Points() int {
	if u.Sheet != nil {
		return u.Sheet.Points
	}
	return u.ArmourPoints() + u.StructurePoints()
}
