package unit

import (
	"strings"

	"boutdesk/model/xslices"
)

// Mount is one piece of equipment on a unit, with the figures that a player needs.
type Mount struct {
	// Item is the id in the equipment table. It is empty for unknown equipment.
	Item string `json:"item,omitempty"`
	// Name is short and English. For ammunition it is the kind alone, such as
	// "LRM 20" or "SRM 6 Inferno", without the word "ammo".
	Name     string    `json:"name"`
	Kind     MountKind `json:"kind"`
	Location Location  `json:"location"`
	// SplitWith is the second location of a weapon that spans two.
	SplitWith Location `json:"split_with,omitempty"`
	Rear      bool     `json:"rear,omitempty"`
	// Turret marks a weapon in a 'Mech's turret or a vehicle's sponson.
	Turret bool `json:"turret,omitempty"`
	// Size is the tonnage of an item that comes in any size.
	Size float64 `json:"size,omitempty"`
	// Linked names the Artemis, Apollo or capacitor that serves this weapon.
	Linked string `json:"linked,omitempty"`

	// Attack is set for weapons, and for equipment that has a range or a damage.
	Attack Attack `json:"attack,omitzero"`
	// Modes are further lines for a weapon whose ammunition changes its figures.
	// An MML has no damage or ranges of its own: its lines are all here.
	Modes []Mode `json:"modes,omitempty"`
	// Guns is the number of machine guns that an array fires together.
	Guns int `json:"guns,omitempty"`
	// Shots is what an ammunition bin holds.
	Shots int `json:"shots,omitempty"`

	// Trooper is set if only that one of a squad's suits carries the piece.
	Trooper int     `json:"trooper,omitempty"`
	Carrier Carrier `json:"carrier,omitempty"`
	// Crew is the number of troopers who serve a field gun.
	Crew int `json:"crew,omitempty"`
}

// MountKind says where on a sheet a piece belongs.
type MountKind string

// The kinds of mount.
const (
	// Weapon includes physical weapons, whose damage is worked out for the unit.
	Weapon MountKind = "weapon"
	Ammo   MountKind = "ammo"
	// Gear is other equipment that belongs in the list under the weapons.
	Gear MountKind = "gear"
	// Fitting is shown in the slots only: heat sinks, jump jets, a weapon's Artemis.
	Fitting MountKind = "fitting"
	// Unknown is printed under its own name, with no figures.
	Unknown MountKind = "unknown"
)

// Attack is one line of the weapon list.
type Attack struct {
	// Heat is for one shot.
	Heat int `json:"heat,omitempty" csv:"heat,omitempty"`
	// Damage is a number, or three for short, medium and long range, as in "25/20/10".
	Damage     string `json:"damage,omitempty" csv:"damage"`
	PerMissile bool   `json:"per_missile,omitempty"`
	// Cluster lists the columns of the cluster hits table that the attack can need.
	Cluster []int `json:"cluster,omitempty" csv:"-"`
	// Codes are the type codes, such as "DB,S".
	Codes  string `json:"codes,omitempty" csv:"codes"`
	Min    int    `json:"min,omitempty" csv:"min,omitempty"`
	Short  int    `json:"short,omitempty" csv:"short,omitempty"`
	Medium int    `json:"medium,omitempty" csv:"medium,omitempty"`
	Long   int    `json:"long,omitempty" csv:"long,omitempty"`
	// Mapsheets is set for artillery, whose ranges are not in hexes.
	Mapsheets bool `json:"mapsheets,omitempty"`
	// ToHit is the weapon's own modifier, such as "-2" or "-3/-2/-1"; empty for none.
	ToHit string `json:"to_hit,omitempty" csv:"to_hit"`
}

// PerPellet reports whether the damage is for each pellet of a cluster round, as it is otherwise for each missile.
func (a Attack) PerPellet() bool { return a.PerMissile && strings.HasPrefix(a.Codes, "DB") }

// Mode is a weapon's line for one kind of ammunition, such as an MML's "SRM".
type Mode struct {
	Name   string `json:"name"`
	Attack Attack `json:"attack"`
}

// Mounts returns the unit's equipment of one kind.
func (u Unit) Mounts(kind MountKind) []Mount {
	return xslices.Filter(u.Equipment, func(m Mount) bool { return m.Kind == kind })
}

// WeaponHeat is the heat of firing every weapon once.
func (u Unit) WeaponHeat() int {
	return xslices.Sum(u.Mounts(Weapon), func(weapon Mount) int { return weapon.Attack.Heat })
}
