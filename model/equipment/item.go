// Package equipment knows weapons, ammunition and other gear by any of the
// names that unit files give them.
package equipment

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Origin is who makes an item.
type Origin string

// The origins.
const (
	Either      Origin = ""
	InnerSphere Origin = "IS"
	Clan        Origin = "CL"
)

// Role says where an item counts in a Battle Value.
type Role string

// The roles that count. A Filler is a slot taken up by structure, armour or myomer.
const (
	Weapon        Role = "weapon"
	Offensive     Role = "offensive"
	Defensive     Role = "defensive"
	Ammo          Role = "ammo"
	DefensiveAmmo Role = "defensive-ammo"
	Filler        Role = "filler"
)

// Trait is something that the rules ask of an item.
type Trait string

// What a weapon is.
const (
	DirectFire     Trait = "direct-fire"
	MachineGun     Trait = "machine-gun"
	GunArray       Trait = "gun-array"
	Streak         Trait = "streak"
	OneShot        Trait = "one-shot"
	Artillery      Trait = "artillery"
	Melee          Trait = "melee"
	AntiMissile    Trait = "anti-missile"
	ExplodesAsOne  Trait = "explodes-as-one"
	AmmoIsInert    Trait = "inert-ammo"
	DoubledByTSM   Trait = "doubled-by-tsm"
	SpreadOverUnit Trait = "spread"
	Talons         Trait = "talons"
	// PrototypeHeat lasers add a die to their heat.
	PrototypeHeat Trait = "prototype-heat"
	// SpecialRules marks a weapon or fitting with an effect that its figures do not show.
	SpecialRules Trait = "special"
	// NoEffect marks gear that does nothing in a bout.
	NoEffect Trait = "no-effect"
)

// What a device does.
const (
	ArtemisIV         Trait = "artemis-iv"
	ArtemisV          Trait = "artemis-v"
	Apollo            Trait = "apollo"
	Capacitor         Trait = "capacitor"
	Insulator         Trait = "insulator"
	TargetingComputer Trait = "targeting-computer"
	FireControl       Trait = "fire-control"
	BasicFireControl  Trait = "basic-fire-control"
	CASE              Trait = "case"
	CASEII            Trait = "case-ii"
	MASC              Trait = "masc"
	Supercharger      Trait = "supercharger"
	TSM               Trait = "tsm"
	IndustrialTSM     Trait = "industrial-tsm"
	JumpJet           Trait = "jump-jet"
	ImprovedJet       Trait = "improved-jet"
	UMU               Trait = "umu"
	PartialWing       Trait = "partial-wing"
	HeatSink          Trait = "heat-sink"
	DoubleSink        Trait = "double-sink"
	RadicalSinks      Trait = "radical-sinks"
	CoolantPod        Trait = "coolant-pod"
	AES               Trait = "aes"
	NullSignature     Trait = "null-signature"
	VoidSignature     Trait = "void-signature"
	Chameleon         Trait = "chameleon"
	ModularArmour     Trait = "modular-armour"
	SmallShield       Trait = "small-shield"
	MediumShield      Trait = "medium-shield"
	LargeShield       Trait = "large-shield"
	Drone             Trait = "drone"
	PulseModule       Trait = "pulse-module"
	HotJet            Trait = "hot-jet"
	LegBooster        Trait = "leg-booster"
	EmergencyCoolant  Trait = "emergency-coolant"
	SuperCooled       Trait = "super-cooled"
	OverrideKit       Trait = "override-kit"
	BlueShield        Trait = "blue-shield"
	HarJelII          Trait = "harjel-ii"
	HarJelIII         Trait = "harjel-iii"
	Spikes            Trait = "spikes"
	Ramming           Trait = "ram-plate"
	ChainDrape        Trait = "chain-drape"
	Mast              Trait = "mast"
	// SturdyHull and AmphibiousHull raise a vehicle's type factor by 0.1 and 0.2.
	SturdyHull     Trait = "sturdy-hull"
	AmphibiousHull Trait = "amphibious-hull"
	// Flotation counts like a SturdyHull, but not beside Sealing.
	Flotation Trait = "flotation"
	Sealing   Trait = "sealing"
	// DisputedOnVehicles is Disputed for vehicles alone.
	DisputedOnVehicles Trait = "disputed-on-vehicles"
	// Unhittable slots are rolled again.
	Unhittable Trait = "unhittable"
)

// Item is one kind of equipment. Items are shared: never change one.
type Item struct {
	// ID is a spelling by which Table.Find finds the item again.
	ID     string
	Name   string      `csv:"name"`
	Origin Origin      `csv:"origin"`
	Role   Role        `csv:"role"`
	Traits []Trait     `csv:"-"`
	Attack unit.Attack `csv:",inline"`
	// Rack is the number of missiles or pellets in a salvo.
	Rack int     `csv:"rack,omitempty"`
	Tons float64 `csv:"tons,omitempty"`
	// Slots is 0 where it depends on the unit.
	Slots int
	// SlotsByTons and DamageByTons are set for what grows with the 'Mech.
	SlotsByTons, DamageByTons Scale
	// BV is for each point of damage if DamageByTons is set.
	BV decimal.Decimal `csv:"bv,omitempty"`
	// ChargedBV is what a capacitor adds to this PPC.
	ChargedBV int `csv:"charged_bv,omitempty"`
	// Explosive is the penalty for each slot in an exposed location.
	Explosive int `csv:"explosive,omitempty"`
	// Family joins ammunition to the weapons that fire it. Feed is the weapon's group in the table of munitions.
	Family string `csv:"family"`
	Feed   string `csv:"feed"`
	// Shots are those in a ton for a weapon, and those in the bin for ammunition.
	Shots  int             `csv:"shots,omitempty"`
	AmmoBV decimal.Decimal `csv:"ammo_bv,omitempty"`
	// Needs is the trait of the weapons that a device such as Artemis can serve.
	Needs Trait `csv:"needs"`
	// Reminder names the rule that a record sheet states for the item.
	Reminder string `csv:"reminder"`
	// Munitions are the special kinds that an ammunition bin holds.
	Munitions []string `csv:"-"`
}

// Has reports whether the item has a trait. An unknown item, nil, has none.
func (i *Item) Has(t Trait) bool { return i != nil && slices.Contains(i.Traits, t) }

// List is the items on a unit, with nil for an unknown one.
type List []*Item

// Count is the number of items with a trait.
func (l List) Count(t Trait) int {
	return xslices.Count(l, func(item *Item) bool { return item.Has(t) })
}

// IsAmmo reports whether the item is an ammunition bin.
func (i *Item) IsAmmo() bool { return i.Role == Ammo || i.Role == DefensiveAmmo }

// Accepts reports whether the device can serve this weapon.
func (i *Item) Accepts(device *Item) bool { return i.Has(device.Needs) }

// LinksToWeapon reports whether the item is linked to one weapon.
func (i *Item) LinksToWeapon() bool { return i != nil && i.Needs != "" }

// RateOfFire counts how often the weapon can fire in a turn: 2 for an Ultra, 6 for a Rotary.
func (i *Item) RateOfFire() int {
	switch {
	case strings.Contains(i.Attack.Codes, "R2"):
		return 2
	case strings.Contains(i.Attack.Codes, "R6"):
		return 6
	}
	return 1
}

// Scale is a figure that grows with a 'Mech: tons / Per, rounded up, and Plus.
type Scale struct{ Per, Plus int }

// UnmarshalText reads "T/10+1", "T/10" or a plain number.
func (s *Scale) UnmarshalText(text []byte) error {
	if n, _ := fmt.Sscanf(string(text), "T/%d+%d", &s.Per, &s.Plus); n > 0 {
		return nil
	}
	_, err := fmt.Sscan(string(text), &s.Plus)
	return err
}

// IsSet reports whether the figure grows at all.
func (s Scale) IsSet() bool { return s.Per > 0 }

// At returns the figure for a 'Mech of this weight.
func (s Scale) At(tons int) int { return (tons+s.Per-1)/s.Per + s.Plus }

// AttackOn returns the item's line in the weapon list of a unit of this weight.
func (i *Item) AttackOn(tons int) unit.Attack {
	attack := i.Attack
	if i.DamageByTons.IsSet() {
		attack.Damage = strconv.Itoa(i.DamageByTons.At(tons))
	}
	if i.Has(Talons) {
		attack.Damage = strconv.Itoa((3*tables.KickDamage(tons) + 1) / 2)
	}
	return attack
}

// clusterColumns lists the columns of the cluster hits table that a weapon uses.
func (i *Item) clusterColumns() []int {
	switch {
	case i.RateOfFire() > 1:
		return []int{2, 3, 4, 5, 6}[:i.RateOfFire()-1]
	case !slices.Contains(strings.Split(i.Attack.Codes, ","), "C"), i.Rack == 1:
		return nil
	case i.Has(Streak) && !i.Has(SpecialRules):
		return nil // all missiles hit, or none is fired
	case i.Rack > 0:
		return []int{i.Rack}
	}
	var columns []int
	for figure := range strings.SplitSeq(i.Attack.Damage, "/") {
		if n, err := strconv.Atoi(figure); err == nil {
			columns = append(columns, n)
		}
	}
	slices.Sort(columns)
	return columns
}

// oneShot derives the single-salvo form of a launcher, which is worth a fifth of it.
func (i *Item) oneShot(improved bool) *Item {
	item := *i
	suffix, tons := " (OS)", 0.5
	if improved {
		suffix, tons = " (I-OS)", -0.5
	}
	item.ID += suffix
	item.Name += suffix
	item.Tons = max(0.25, item.Tons+tons)
	item.Traits = append(slices.Clip(i.Traits), OneShot)
	item.Attack.Codes += ",OS"
	item.BV = i.BV.DivRound(decimal.NewFromInt(5), 0)
	item.Family, item.Shots = "", 0
	return &item
}
