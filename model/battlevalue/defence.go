package battlevalue

import (
	"cmp"
	"math/big"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Percentages that differ from 100.
var (
	armourPercent = map[string]int{
		unit.HardenedArmour: 200, unit.ReactiveArmour: 150, unit.ReflectiveArmour: 150, unit.BallisticReinforcedArmour: 150,
		unit.FerroLamellorArmour: 120, unit.AblativeArmour: 120, unit.HeatDissipatingArmour: 110, unit.CommercialArmour: 50,
	}
	structurePercent = map[string]int{unit.IndustrialStructure: 50, unit.CompositeStructure: 50, unit.ReinforcedStructure: 200}
)

const modularArmourPoints = 10

func (c *calculation) vehicleDefensive() *big.Rat {
	total := sum(c.armour(), c.structure(), c.defensiveEquipment())
	typeFactor := c.line(Note, message.New("bv.vehicle-type", "Type", c.Type),
		percent(c.Descriptor().DefencePercent+10*c.items.Count(equipment.SturdyHull)+20*c.items.Count(equipment.AmphibiousHull)))
	return c.line(Total, message.New("bv.defensive"), total, typeFactor, c.defensiveFactor())
}

func (c *calculation) mechDefensive() *big.Rat {
	total := sum(c.armour(), c.structure())
	gyro := c.line(Term, message.New("bv.gyro"), integer(c.Tons), factorIf(c.Build.Gyro != unit.HeavyDutyGyro, 50))
	total = sum(total, gyro, c.defensiveEquipment(), c.armouredSlots(gyro), c.explosives())
	if total.Cmp(one) < 0 {
		total = one
	}
	return c.line(Total, message.New("bv.defensive"), total, c.defensiveFactor())
}

// armour gives one line for each value of armour; only patchwork has several.
func (c *calculation) armour() *big.Rat {
	points := map[int]int{}
	var percents []int
	for _, s := range c.Sections {
		worth := cmp.Or(armourPercent[cmp.Or(s.ArmourType, c.Build.Armour)], 100)
		if !slices.Contains(percents, worth) {
			percents = append(percents, worth)
		}
		here := s.Armour + s.RearArmour
		if c.hasAt(equipment.ModularArmour, s.Location) {
			here += modularArmourPoints
		}
		if s.Location == unit.CentreTorso && c.Build.Cockpit == unit.TorsoCockpit {
			here *= 2
		}
		points[worth] += here
	}
	total := zero
	for _, worth := range percents {
		total = sum(total, c.line(Term, message.New("bv.armour"), integer(points[worth]), percent(250), percent(worth)))
	}
	return total
}

func (c *calculation) structure() *big.Rat {
	engine := 100
	switch slots := max(c.engineSlots(unit.LeftTorso), c.engineSlots(unit.RightTorso)); {
	case slots >= 5:
		engine = 25
	case slots >= 3:
		engine = 50
	case slots > 0:
		engine = 75
	}
	return c.line(Term, message.New("bv.structure"),
		integer(c.StructurePoints()), percent(150), percent(cmp.Or(structurePercent[c.Build.Structure], 100)), percent(engine))
}

func (c *calculation) engineSlots(at unit.Location) int {
	section, _ := c.Section(at)
	return countSlots(func(slot unit.Slot) bool { return slot.System == unit.Engine }, section)
}

func (c *calculation) defensiveEquipment() *big.Rat {
	total := zero
	var antiMissile, ammo equipment.Thousandths
	for _, p := range c.pieces {
		if p.item.Role == equipment.Defensive {
			total = sum(total, c.line(Term, p.label(), thousandths(p.item.BV)))
		}
		if p.item.Role == equipment.DefensiveAmmo {
			ammo += p.item.BV
		}
		if p.item.Has(equipment.AntiMissile) {
			antiMissile += p.item.BV
		}
	}
	if ammo > 0 {
		total = sum(total, c.line(Term, message.New("bv.defensive-ammo"), thousandths(min(ammo, antiMissile))))
	}
	return total
}

// armouredSlots are each worth 5% of what they protect, or 5 if that has no value.
func (c *calculation) armouredSlots(gyro *big.Rat) *big.Rat {
	total := zero
	for _, s := range c.Sections {
		for _, slot := range s.Slots {
			if !slot.Armoured {
				continue
			}
			protected := zero
			if slot.System == unit.Gyro {
				protected = gyro
			} else if slot.Mount > 0 && slot.Mount <= len(c.pieces) {
				protected = c.baseValue(c.pieces[slot.Mount-1])
			}
			if protected.Sign() == 0 {
				protected = integer(100)
			}
			total = sum(total, times(protected, percent(5)))
		}
	}
	if total.Sign() == 0 {
		return zero
	}
	return c.line(Term, message.New("bv.armoured"), total)
}

func (c *calculation) explosives() *big.Rat {
	total := zero
	for _, p := range c.pieces {
		penalty := p.item.Explosive
		if p.Linked != "" && p.item.ChargedBV > 0 {
			penalty = 1
		}
		if penalty == 0 || !c.exposed(p.Location) && (p.SplitWith == "" || !c.exposed(p.SplitWith)) {
			continue
		}
		total = sum(total, c.line(Term, message.New("bv.explosive", "Piece", p.label()), integer(-penalty), integer(c.explosiveSlots(p))))
	}
	return total
}

func (c *calculation) explosiveSlots(p piece) int {
	if p.item.Has(equipment.ExplodesAsOne) {
		return 1
	}
	return countSlots(func(slot unit.Slot) bool { return slot.Mount == p.number }, c.Sections...)
}

func countSlots(counts func(unit.Slot) bool, sections ...unit.Section) int {
	n := 0
	for _, s := range sections {
		for _, slot := range s.Slots {
			if counts(slot) {
				n++
			}
		}
	}
	return n
}

// exposed reports whether an explosion there can destroy the 'Mech.
func (c *calculation) exposed(at unit.Location) bool {
	section, _ := c.Section(at)
	switch {
	case section.CASE == unit.CASEII:
		return false
	case at.IsSideTorso():
		return section.CASE == "" || c.engineSlots(at) >= 3
	case at.IsArm():
		return section.CASE == "" && c.exposed(at.Inward())
	}
	return true
}
