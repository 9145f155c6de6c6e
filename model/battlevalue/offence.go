package battlevalue

import (
	"cmp"
	"math"
	"slices"

	"github.com/shopspring/decimal"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

func (c *calculation) offensive(weapons []ratedWeapon, perTon decimal.Decimal, mp int) decimal.Decimal {
	for _, w := range weapons {
		c.line(Term, w.name, w.base, w.factors...)
	}
	c.ammunition()
	for _, p := range c.pieces {
		if p.item.Role == equipment.Offensive {
			c.line(Term, c.label(p), c.baseValue(p), factorIf(p.item.Has(equipment.DoubledByTSM) && c.has(equipment.TSM), 200), c.armFactor(p))
		}
	}
	c.line(Term, message.New("bv.tonnage"), decimal.NewFromFloat(c.Weight()), perTon,
		factorIf(c.has(equipment.TSM), 150), factorIf(c.has(equipment.IndustrialTSM), 115), percent(100+10*c.enhancedLimbs()))
	speed := c.line(Note, message.New("bv.speed-factor", "MP", mp), percent(speedPercent(mp)))
	industrial := c.Build.Cockpit == unit.IndustrialCockpit || c.Build.Cockpit == unit.PrimitiveIndustrialCockpit
	return c.line(Total, message.New("bv.offensive"), c.terms, speed, factorIf(industrial && !c.has(equipment.FireControl), 90))
}

// fireControlFactor takes a tenth off a support vehicle's weapons for each point by which they are harder to aim.
func (c *calculation) fireControlFactor() decimal.Decimal {
	return percent(100 - 10*design.FireControlModifier(c.Unit, c.table))
}

// armFactor is what an arm's AES makes of a weapon in it.
func (c *calculation) armFactor(p piece) decimal.Decimal {
	return factorIf(p.Location.IsArm() && c.hasAt(equipment.AES, p.Location), 125)
}

// baseValue is a piece's BV before any modifier.
func (c *calculation) baseValue(p piece) decimal.Decimal {
	switch {
	case p.item.Has(equipment.GunArray):
		return c.table.ArrayGun(p.item).BV.Mul(percent(67 * p.Guns))
	case p.item.DamageByTons.IsSet():
		return p.item.BV.Mul(integer(p.item.DamageByTons.At(c.Tons)))
	case p.item.Has(equipment.Talons):
		return integer(ceilDiv(c.Tons/5, 2)) // they add half of a kick's damage
	case p.item.Has(equipment.Ramming):
		// It adds half of a charge's damage, and each torso's spikes a point.
		spikes := xslices.Count(c.pieces, func(p piece) bool { return p.Location.IsTorso() && p.item.Has(equipment.Spikes) })
		return p.item.BV.Mul(integer(c.Tons*c.run()/10/2 + spikes))
	}
	return p.item.BV
}

// facing is unit.Front or unit.Rear for a weapon that is fixed to point that way, and else empty.
func (p piece) facing() unit.Location {
	switch at := p.Location; {
	case p.Turret, at.IsArm():
		return ""
	case p.Rear, at == unit.Rear:
		return unit.Rear
	case at == unit.Head, at.IsTorso(), at.IsLeg(), at == unit.Front:
		return unit.Front
	}
	return ""
}

// ratedWeapon is a weapon with its modifiers applied.
type ratedWeapon struct {
	piece
	name message.Message
	// base times factors is value.
	base    decimal.Decimal
	factors []decimal.Decimal
	value   decimal.Decimal
	heat    eighths
}

func (c *calculation) rate(p piece, halved bool) ratedWeapon {
	w := ratedWeapon{piece: p, name: c.label(p), base: c.baseValue(p), heat: c.weaponHeat(p)}
	w.factors = []decimal.Decimal{c.armFactor(p), factorIf(halved, 50)}
	device := c.table.Find(p.Linked)
	if device.Has(equipment.Capacitor) {
		w.base, w.factors = product(w.base, w.factors).Add(integer(p.item.ChargedBV)), nil
	}
	w.factors = append(w.factors, factorIf(c.has(equipment.Drone), 80),
		factorIf(device.Has(equipment.ArtemisIV), 120), factorIf(device.Has(equipment.ArtemisV), 130),
		factorIf(device.Has(equipment.Apollo) || device.Has(equipment.PulseModule), 115),
		factorIf(p.item.Has(equipment.DirectFire) && c.has(equipment.TargetingComputer), 125))
	if !p.item.IsIn(equipment.SmallArms) {
		w.factors = append(w.factors, c.fireControlFactor())
	}
	w.value = product(w.base, w.factors)
	return w
}

// ratedWeapons halves those that face the weaker way.
func (c *calculation) ratedWeapons() []ratedWeapon {
	var weapons []ratedWeapon
	totals := map[unit.Location]decimal.Decimal{}
	for _, p := range c.pieces {
		if p.item.Role == equipment.Weapon {
			w := c.rate(p, false)
			weapons = append(weapons, w)
			totals[p.facing()] = totals[p.facing()].Add(w.value)
		}
	}
	weaker := unit.Rear
	if totals[unit.Rear].GreaterThan(totals[unit.Front]) {
		weaker = unit.Front
	}
	for i, w := range weapons {
		if w.facing() == weaker {
			weapons[i] = c.rate(w.piece, true)
		}
	}
	return weapons
}

// halveOverheated orders the weapons as the rules fire them, and halves those beyond the heat efficiency.
func (c *calculation) halveOverheated(weapons []ratedWeapon) []ratedWeapon {
	slices.SortStableFunc(weapons, func(a, b ratedWeapon) int {
		return cmp.Or(cmp.Compare(min(a.heat, 1), min(b.heat, 1)), b.value.Cmp(a.value), cmp.Compare(a.heat, b.heat))
	})
	efficiency, heat := c.heatEfficiency(), eighths(0)
	for i, w := range weapons {
		if w.heat > 0 && heat >= efficiency {
			weapons[i].name = message.New("bv.overheated", "Piece", w.name)
			weapons[i].factors = append(weapons[i].factors, half)
		}
		heat += w.heat
	}
	return weapons
}

// ammunition is worth no more than the weapons that fire it.
func (c *calculation) ammunition() {
	var done []string
	for _, bin := range c.pieces {
		if bin.item.Role != equipment.Ammo || slices.Contains(done, bin.item.Family) {
			continue
		}
		done = append(done, bin.item.Family)
		var ammo, weapons decimal.Decimal
		name := bin.Name
		for _, p := range c.pieces {
			switch {
			case p.item.Family != bin.item.Family:
			case p.item.IsAmmo():
				ammo = ammo.Add(p.item.BV)
			default:
				weapons, name = weapons.Add(p.item.BV), p.item.Name
			}
		}
		label := message.New("bv.ammo", "Name", c.localName(name))
		if ammo.GreaterThan(weapons) {
			label = message.New("bv.ammo-capped", "Name", c.localName(name))
		}
		c.line(Term, label, decimal.Min(ammo, weapons), c.fireControlFactor())
	}
}

// enhancedLimbs counts the limbs with AES; legs count only if all have it.
func (c *calculation) enhancedLimbs() int {
	enhanced := func(s unit.Section) bool { return c.hasAt(equipment.AES, s.Location) }
	arms := xslices.Filter(c.Sections, func(s unit.Section) bool { return s.Location.IsArm() })
	legs := xslices.Filter(c.Sections, func(s unit.Section) bool { return s.Location.IsLeg() })
	if xslices.Count(legs, enhanced) == len(legs) {
		return xslices.Count(arms, enhanced) + len(legs)
	}
	return xslices.Count(arms, enhanced)
}

// speed is the MP that the speed factor goes by.
func (c *calculation) speed() int {
	if c.Descriptor().OnRails {
		return c.Movement.Walk
	}
	return c.run() + ceilDiv(max(c.Movement.Jump, c.Movement.Underwater), 2)
}

// speedPercent is the one figure that the rules round early.
func speedPercent(mp int) int { return int(math.Round(100 * math.Pow(1+float64(mp-5)/10, 1.2))) }

// eighths are the unit of heat here, since a one-shot Streak counts an eighth of its heat.
type eighths int

// weaponHeat is what a weapon counts against the heat efficiency.
func (c *calculation) weaponHeat(p piece) eighths {
	heat := 8 * p.item.Attack.Heat * p.item.RateOfFire()
	if p.item.Has(equipment.PrototypeHeat) {
		heat += 8 * min(3, p.item.Attack.Heat) // half of the die, which is a D3 for the smallest laser
	}
	switch device := c.table.Find(p.Linked); {
	case device.Has(equipment.Capacitor), device.Has(equipment.PulseModule):
		heat += 8 * device.Attack.Heat
	case device.Has(equipment.Insulator):
		heat = max(8, heat-8)
	}
	if p.item.Has(equipment.Streak) {
		heat /= 2
	}
	if p.item.Has(equipment.OneShot) {
		heat /= 4
	}
	return eighths(heat)
}

// heatEfficiency is how much heat the weapons may make before they count half.
func (c *calculation) heatEfficiency() eighths {
	const tolerated = 6
	shed, used := c.dissipation(), c.movementHeat()+c.concealmentHeat()
	efficiency := tolerated + shed - used
	c.line(Note, message.New("bv.heat-efficiency", "Tolerated", tolerated, "Shed", shed, "Used", used), integer(efficiency))
	return eighths(8 * efficiency)
}

func (c *calculation) dissipation() int {
	sinks := c.HeatSinks.Count
	shed := design.Dissipation(c.Unit, c.table) + ceilDiv(sinks*c.items.Count(equipment.CoolantPod), 5)
	if c.has(equipment.RadicalSinks) {
		shed += ceilDiv(sinks*2, 5)
	}
	if c.has(equipment.EmergencyCoolant) {
		shed += 4
	}
	return shed
}

func (c *calculation) movementHeat() int {
	running, jumping := 2, c.Movement.Jump
	if c.has(equipment.PartialWing) {
		jumping -= design.WingBonus(c.Tons)
	}
	if c.has(equipment.ImprovedJet) {
		jumping = ceilDiv(jumping, 2)
	}
	switch {
	case c.has(equipment.LegBooster) && !c.has(equipment.JumpJet):
		jumping = 0
	case c.has(equipment.HotJet):
		jumping = 2 * max(3, jumping)
	case c.Movement.Jump > 0:
		jumping = max(3, jumping)
	}
	switch c.Build.Engine {
	case unit.CombustionEngine, unit.FuelCellEngine:
		running = 0
	case unit.XXLEngine:
		running, jumping = 6, 2*jumping
	}
	if c.has(equipment.SuperCooled) && jumping <= running {
		return 0
	}
	return max(running, jumping)
}

func (c *calculation) concealmentHeat() int {
	heat := 0
	if c.hasStealthArmour() {
		heat = 10
	}
	for _, p := range c.pieces {
		if p.item.Has(equipment.NullSignature) || p.item.Has(equipment.VoidSignature) || p.item.Has(equipment.Chameleon) {
			heat += p.item.Attack.Heat
		}
	}
	return heat
}
