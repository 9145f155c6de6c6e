package design

import (
	"cmp"
	"slices"
	"strconv"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

// Reminders are the rules of a unit's equipment that change a roll but that its line in the weapon list cannot show.
func Reminders(u unit.Unit, table *equipment.Table) []message.Message {
	var reminders []message.Message
	seen := map[string]bool{}
	for _, item := range itemsOn(u, table) {
		if item != nil && item.Reminder != "" && !seen[item.Reminder] {
			reminders, seen[item.Reminder] = append(reminders, message.New("design.reminder."+item.Reminder)), true
		}
	}
	for _, part := range remindedParts(u) {
		reminders = append(reminders, message.New("design.reminder."+part.reminder))
	}
	return reminders
}

// remindedPart is a part of a unit's build whose rules a reminder states. Its key and name are those in Unexplained.
type remindedPart struct{ key, name, reminder string }

func remindedParts(u unit.Unit) []remindedPart {
	var parts []remindedPart
	add := func(applies bool, kind, name, reminder string) {
		if applies && hasMounts(u) {
			parts = append(parts, remindedPart{"design.part." + kind, name, reminder})
		}
	}
	wears := func(armour string) bool {
		return slices.ContainsFunc(u.Sections, func(s unit.Section) bool { return cmp.Or(s.ArmourType, u.Build.Armour) == armour })
	}
	b, hot := u.Build, u.Descriptor().TracksHeat
	add(wears(unit.HardenedArmour), "armour", unit.HardenedArmour, "hardened")
	add(b.Armour == unit.StealthArmour && hot, "armour", b.Armour, "stealth-with-heat")
	add(b.Armour == unit.StealthArmour && !hot, "armour", b.Armour, "stealth")
	add(b.Structure == unit.ReinforcedStructure, "structure", b.Structure, "reinforced")
	add(b.Engine == unit.XXLEngine && hot, "engine", b.Engine, "xxl")
	add(b.Gyro == unit.HeavyDutyGyro, "gyro", b.Gyro, "heavy-duty-gyro")
	add(b.Cockpit == unit.SmallCockpit, "cockpit", b.Cockpit, "small-cockpit")
	return parts
}

// Protection is the damage that a shield or modular armour can take: in all, and from one hit if that is limited.
type Protection struct{ Points, PerHit int }

// ProtectionOf returns the zero value for other equipment.
func ProtectionOf(item *equipment.Item) Protection {
	switch {
	case item.Has(equipment.SmallShield):
		return Protection{11, 3}
	case item.Has(equipment.MediumShield):
		return Protection{18, 5}
	case item.Has(equipment.LargeShield):
		return Protection{25, 7}
	case item.Has(equipment.ModularArmour):
		return Protection{Points: 10}
	}
	return Protection{}
}

// Punch is what an arm does, given the actuators that it was built with.
type Punch struct{ Damage, ToHit int }

// PunchWith works out the punch of an arm. A missing hand counts only if there is a lower arm.
func PunchWith(u unit.Unit, arm unit.Location) Punch {
	section, _ := u.Section(arm)
	lacks := func(actuator unit.System) bool {
		return !slices.ContainsFunc(section.Slots, func(slot unit.Slot) bool { return slot.System == actuator })
	}
	punch := Punch{Damage: tables.PunchDamage(u.Tons)}
	for _, actuator := range []unit.System{unit.UpperArm, unit.LowerArm} {
		if lacks(actuator) {
			punch = Punch{Damage: max(1, punch.Damage/2), ToHit: punch.ToHit + 2}
		}
	}
	if lacks(unit.Hand) && !lacks(unit.LowerArm) {
		punch.ToHit++
	}
	return punch
}

// Message gives the damage and any modifier.
func (p Punch) Message() message.Message {
	if p.ToHit == 0 {
		return message.Plain(strconv.Itoa(p.Damage))
	}
	return message.New("design.physical.modified", "Damage", p.Damage, "Modifier", tables.Signed(p.ToHit))
}

// PhysicalAttacks state the damage of the unit's punches and kicks.
func PhysicalAttacks(u unit.Unit) []message.Message {
	var attacks []message.Message
	switch left, right := PunchWith(u, unit.LeftArm), PunchWith(u, unit.RightArm); {
	case !u.Descriptor().Punches:
	case left == right:
		attacks = append(attacks, message.New("design.physical.punch", "Punch", left))
	default:
		attacks = append(attacks, message.New("design.physical.punches", "Left", left, "Right", right))
	}
	if u.Descriptor().Kicks {
		attacks = append(attacks, message.New("design.physical.kick", "Damage", tables.KickDamage(u.Tons)))
	}
	return attacks
}

// The parts of a build that have rules of their own. The others only change its weight or its slots.
var (
	specialArmours = []string{
		unit.HardenedArmour, unit.ReactiveArmour, unit.ReflectiveArmour, unit.BallisticReinforcedArmour, unit.FerroLamellorArmour,
		unit.AblativeArmour, unit.HeatDissipatingArmour, unit.CommercialArmour, unit.StealthArmour, impactResistantArmour,
	}
	specialStructures  = []string{unit.IndustrialStructure, unit.CompositeStructure, unit.ReinforcedStructure}
	specialGyros       = []string{unit.HeavyDutyGyro, noPart}
	specialMechEngines = []string{unit.XXLEngine, unit.CombustionEngine, unit.FuelCellEngine, fissionEngine}
)

// Unexplained names what has an effect in a bout that a record sheet does not work out.
// That includes the equipment with Reminders, if the sheet leaves those out.
func Unexplained(u unit.Unit, table *equipment.Table, reminded bool, localName func(english string) string) []message.Message {
	if !hasMounts(u) {
		return nil
	}
	var names []message.Message
	seen := map[[2]string]bool{}
	for _, part := range remindedParts(u) {
		seen[[2]string{part.key, part.name}] = reminded
	}
	add := func(key, name string, applies bool) {
		if applies && !seen[[2]string{key, name}] {
			names, seen[[2]string{key, name}] = append(names, message.New(key, "Text", localName(name))), true
		}
	}
	for i, item := range itemsOn(u, table) {
		switch {
		case item == nil:
		case item.IsAmmo():
			for _, munition := range item.Munitions {
				add("design.part.ammo", munition, !equipment.ShownInLines(munition))
			}
		case item.Reminder != "":
			add("plain", item.Name, !reminded)
		default:
			isGear := u.Equipment[i].Kind == unit.Gear && !item.Has(equipment.NoEffect) && !item.Has(equipment.CASE)
			add("plain", item.Name, isGear || item.Has(equipment.SpecialRules) || item.IsIn(equipment.SmallArms))
		}
	}
	for _, s := range u.Sections {
		armour := cmp.Or(s.ArmourType, u.Build.Armour)
		add("design.part.armour", armour, slices.Contains(specialArmours, armour))
		add("design.part.armoured", "", slices.ContainsFunc(s.Slots, func(slot unit.Slot) bool { return slot.Armoured }))
	}
	add("design.part.structure", u.Build.Structure, slices.Contains(specialStructures, u.Build.Structure))
	add("design.part.engine", u.Build.Engine, u.Descriptor().TracksHeat && slices.Contains(specialMechEngines, u.Build.Engine))
	add("design.part.gyro", u.Build.Gyro, slices.Contains(specialGyros, u.Build.Gyro))
	add("design.part.cockpit", u.Build.Cockpit, u.Build.Cockpit != "")
	add("design.part.afloat", "", u.Descriptor().Afloat)
	add("design.part.rails", "", u.Descriptor().OnRails)
	return names
}

// HasFuelTank reports whether the unit's engine is other than a reactor.
func HasFuelTank(u unit.Unit) bool {
	reactors := []string{unit.FusionEngine, xlEngine, unit.XXLEngine, lightEngine, compactEngine, primitiveEngine, fissionEngine}
	return !slices.Contains(reactors, u.Build.Engine)
}
