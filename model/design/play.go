package design

import (
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// reopen returns a builder for a copy of a finished unit.
func reopen(u unit.Unit, table *equipment.Table) *builder {
	u.Equipment, u.Warnings = slices.Clone(u.Equipment), slices.Clip(u.Warnings)
	return &builder{Unit: u, kind: u.Descriptor(), table: table, items: itemsOn(u, table)}
}

func itemsOn(u unit.Unit, table *equipment.Table) equipment.List {
	return xslices.Map(u.Equipment, func(m unit.Mount) *equipment.Item { return table.Find(m.Item) })
}

// hasMounts reports whether the unit's equipment is that of 'Mechs and vehicles.
func hasMounts(u unit.Unit) bool {
	_, ok := constructions[u.Descriptor().Construction]
	return ok && u.Sheet == nil
}

// InPlay returns a copy with the figures that hold at the start of a bout. It is for showing, and is never stored.
// The weapons get the table's figures, so that a correction reaches the units in old events and libraries.
func InPlay(u unit.Unit, table *equipment.Table) unit.Unit {
	if !hasMounts(u) {
		return u
	}
	b := reopen(u, table)
	for i, item := range b.items {
		if m := &b.Equipment[i]; item != nil && m.Kind == unit.Gear && !item.LinksToWeapon() {
			m.Attack = item.AttackOn(b.Tons)
		}
	}
	b.addWeaponLines()
	if b.items.Count(equipment.ModularArmour) > 0 {
		b.setMovement(u.Movement.Walk-1, u.Movement.Jump-1)
	}
	return b.Unit
}

// Dissipation is the heat that a 'Mech sheds in every turn.
func Dissipation(u unit.Unit, table *equipment.Table) int {
	const wing = 3
	shed, items := u.HeatSinks.Dissipation(), itemsOn(u, table)
	if !u.HeatSinks.Double {
		shed += items.Count(equipment.DoubleSink)
	}
	return shed + wing*min(1, items.Count(equipment.PartialWing))
}
