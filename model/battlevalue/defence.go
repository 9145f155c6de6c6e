package battlevalue

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Percentages that differ from 100.
var (
	armourPercent = map[string]int{
		unit.HardenedArmour: 200, unit.ReactiveArmour: 150, unit.ReflectiveArmour: 150, unit.BallisticReinforcedArmour: 150,
		unit.FerroLamellorArmour: 120, unit.AblativeArmour: 120, unit.HeatDissipatingArmour: 110, unit.CommercialArmour: 50,
	}
	structurePercent = map[string]int{unit.IndustrialStructure: 50, unit.CompositeStructure: 50, unit.ReinforcedStructure: 200}
	// enginePercent goes by the engine's slots in one side torso.
	enginePercent = [...]int{100, 75, 75, 50, 50, 25}
)

const (
	modularArmourPoints = 10
	// mastBonus is what a probe or ECM suite gains on a VTOL's mast.
	mastBonus = 10
)

func (c *calculation) vehicleDefensive() decimal.Decimal {
	c.armour()
	c.structure()
	c.defensiveEquipment()
	typePercent := c.Descriptor().DefencePercent
	if !c.IsSupport() {
		typePercent += 10*c.items.Count(equipment.SturdyHull) + 20*c.items.Count(equipment.AmphibiousHull)
		if c.has(equipment.Flotation) && !c.has(equipment.Sealing) {
			typePercent += 10
		}
	}
	typeFactor := c.line(Note, message.New("bv.vehicle-type", "Type", c.Type), percent(typePercent))
	return c.line(Total, message.New("bv.defensive"), c.terms, typeFactor, c.defensiveFactor())
}

func (c *calculation) mechDefensive() decimal.Decimal {
	c.armour()
	c.structure()
	gyro := c.line(Term, message.New("bv.gyro"), integer(c.Tons), factorIf(c.Build.Gyro != unit.HeavyDutyGyro, 50))
	c.defensiveEquipment()
	c.armouredSlots(gyro)
	c.explosives()
	return c.line(Total, message.New("bv.defensive"), decimal.Max(c.terms, one), c.defensiveFactor())
}

// armour gives one line for each value of armour; only patchwork and HarJel make several.
func (c *calculation) armour() {
	type worth struct{ kind, repair int }
	points := map[worth]int{}
	var worths []worth
	for _, s := range c.Sections {
		w := worth{cmp.Or(armourPercent[cmp.Or(s.ArmourType, c.Build.Armour)], 100) + c.blueShieldPercent(), 100}
		if c.hasAt(equipment.HarJelII, s.Location) {
			w.repair = 110
		} else if c.hasAt(equipment.HarJelIII, s.Location) {
			w.repair = 120
		}
		if !slices.Contains(worths, w) {
			worths = append(worths, w)
		}
		here := s.Armour + s.RearArmour
		if c.hasAt(equipment.ModularArmour, s.Location) {
			here += modularArmourPoints
		}
		if s.Location == unit.CentreTorso && c.Build.Cockpit == unit.TorsoCockpit {
			here *= 2
		}
		points[w] += here
	}
	for _, w := range worths {
		c.line(Term, message.New("bv.armour"), integer(points[w]), percent(250), percent(w.kind), percent(w.repair), factorIf(c.IsSupport(), 10*c.BAR))
	}
}

// blueShieldPercent is added to the percentages of armour and structure.
func (c *calculation) blueShieldPercent() int {
	return 20 * min(1, c.items.Count(equipment.BlueShield))
}

func (c *calculation) structure() {
	engine := enginePercent[min(5, max(c.engineSlots(unit.LeftTorso), c.engineSlots(unit.RightTorso)))]
	c.line(Term, message.New("bv.structure"),
		integer(c.StructurePoints()), percent(150), percent(cmp.Or(structurePercent[c.Build.Structure], 100)+c.blueShieldPercent()), percent(engine))
}

func (c *calculation) engineSlots(at unit.Location) int {
	section, _ := c.Section(at)
	return xslices.Count(section.Slots, func(slot unit.Slot) bool { return slot.System == unit.Engine })
}

func (c *calculation) defensiveEquipment() {
	var antiMissile, ammo decimal.Decimal
	for _, p := range c.pieces {
		switch p.item.Role {
		case equipment.Defensive:
			value := p.item.BV
			if c.hasAt(equipment.Mast, p.Location) {
				value = value.Add(integer(mastBonus))
			}
			c.line(Term, c.label(p), value)
		case equipment.DefensiveAmmo:
			ammo = ammo.Add(p.item.BV)
		}
		if p.item.Has(equipment.AntiMissile) {
			antiMissile = antiMissile.Add(p.item.BV)
		}
	}
	if ammo.IsPositive() {
		c.line(Term, message.New("bv.defensive-ammo"), decimal.Min(ammo, antiMissile))
	}
}

// armouredSlots are each worth 5% of what they protect, or 5 if that has no value.
func (c *calculation) armouredSlots(gyro decimal.Decimal) {
	var total decimal.Decimal
	for _, slot := range c.slots {
		if !slot.Armoured {
			continue
		}
		protected := decimal.Zero
		if slot.System == unit.Gyro {
			protected = gyro
		} else if slot.Mount > 0 && slot.Mount <= len(c.pieces) {
			protected = c.baseValue(c.pieces[slot.Mount-1])
		}
		if protected.IsZero() {
			protected = integer(100)
		}
		total = total.Add(protected.Mul(percent(5)))
	}
	if total.IsPositive() {
		c.line(Term, message.New("bv.armoured"), total)
	}
}

func (c *calculation) explosives() {
	for _, p := range c.pieces {
		penalty, slots := p.item.Explosive, 1
		if p.item.Has(equipment.BlueShield) {
			c.line(Term, message.New("bv.explosive", "Piece", c.label(p)), integer(-1), integer(xslices.Count(c.Sections, c.blueShieldExposed)))
		}
		if p.Linked != "" && p.item.ChargedBV > 0 {
			penalty = 1
		}
		if penalty == 0 || !c.exposed(p.Location) && (p.SplitWith == "" || !c.exposed(p.SplitWith)) {
			continue
		}
		if !p.item.Has(equipment.ExplodesAsOne) {
			slots = xslices.Count(c.slots, func(slot unit.Slot) bool { return slot.Mount == p.number })
		}
		c.line(Term, message.New("bv.explosive", "Piece", c.label(p)), integer(-penalty), integer(slots))
	}
}

// blueShieldExposed goes by the system's slot in each location but the head. Beside a large engine, only an arm's own CASE saves it.
func (c *calculation) blueShieldExposed(s unit.Section) bool {
	bareArm := s.Location.IsArm() && s.CASE == "" && !c.Tech.ClanChassis() && c.engineSlots(s.Location.Inward()) >= 3
	return bareArm || s.Location != unit.Head && c.exposed(s.Location)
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

func (c *calculation) hasStealthArmour() bool {
	return c.Build.Armour == unit.StealthArmour ||
		slices.ContainsFunc(c.Sections, func(s unit.Section) bool { return s.ArmourType == unit.StealthArmour })
}

func (c *calculation) defensiveFactor() decimal.Decimal {
	modifier := tables.TargetMovement().At(max(c.run(), c.Movement.Underwater))
	if c.Descriptor().Airborne {
		modifier++
	}
	if c.Movement.Jump > 0 {
		modifier = max(modifier, tables.TargetMovement().At(c.Movement.Jump)+1)
	}
	if c.hasStealthArmour() || c.has(equipment.NullSignature) {
		modifier += 2
	}
	if c.has(equipment.Chameleon) {
		modifier += 2
	}
	if c.has(equipment.VoidSignature) && modifier <= 3 {
		modifier = max(3, modifier+1)
	}
	return c.line(Note, message.New("bv.defensive-factor", "Modifier", modifier), percent(100+10*modifier))
}
