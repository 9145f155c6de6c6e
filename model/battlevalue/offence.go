package battlevalue

import (
	"cmp"
	"math/big"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func (c *calculation) offensive(weapons []ratedWeapon, perTon *big.Rat, mp int) *big.Rat {
	total := zero
	for _, w := range weapons {
		total = sum(total, c.line(Term, w.name, w.base, w.factors...))
	}
	total = sum(total, c.ammunition(), c.offensiveEquipment(), c.tonnage(perTon))
	industrial := c.Build.Cockpit == unit.IndustrialCockpit || c.Build.Cockpit == unit.PrimitiveIndustrialCockpit
	return c.line(Total, message.New("bv.offensive"), total, c.speedFactor(mp), factorIf(industrial && !c.has(equipment.FireControl), 90))
}

// baseValue is a piece's BV before any modifier.
func (c *calculation) baseValue(p piece) *big.Rat {
	switch {
	case p.item.Has(equipment.GunArray):
		return times(thousandths(c.table.ArrayGun(p.item).BV), percent(67*p.Guns))
	case p.item.DamageByTons.IsSet():
		return thousandths(p.item.BV * equipment.Thousandths(p.item.DamageByTons.At(c.Tons)))
	case p.item.Has(equipment.Melee) && p.item.Has(equipment.SpreadOverUnit):
		return integer(ceilDiv(c.Tons/5, 2)) // talons add half of a kick's damage
	}
	return thousandths(p.item.BV)
}

// facing is the way that a weapon points, if it is fixed to the front or rear.
type facing int

const (
	free facing = iota
	forwards
	backwards
)

func (c *calculation) facingOf(p piece) facing {
	switch at := p.Location; {
	case p.Turret, at.IsArm(), at == unit.FrontLeftLeg, at == unit.FrontRightLeg:
		return free
	case p.Rear, at == unit.Rear:
		return backwards
	case at == unit.Head, at.IsTorso(), at.IsLeg(), at == unit.Front:
		return forwards
	}
	return free
}

// ratedWeapon is a weapon with its modifiers applied.
type ratedWeapon struct {
	piece
	name message.Message
	// base times factors is value.
	base    *big.Rat
	factors []*big.Rat
	value   *big.Rat
	heat    eighths
}

func (c *calculation) rate(p piece, halved bool) ratedWeapon {
	w := ratedWeapon{piece: p, name: p.label(), base: c.baseValue(p), heat: c.weaponHeat(p)}
	w.value = w.base
	apply := func(condition bool, n int) {
		if condition {
			w.factors = append(w.factors, percent(n))
			w.value = times(w.value, percent(n))
		}
	}
	device := c.table.Find(p.Linked)
	apply(p.Location.IsArm() && c.hasAt(equipment.AES, p.Location), 125)
	apply(halved, 50)
	apply(c.has(equipment.Drone), 80)
	if device.Has(equipment.Capacitor) {
		w.value = sum(w.value, thousandths(p.item.ChargedBV))
		w.base, w.factors = w.value, nil
	}
	apply(device.Has(equipment.ArtemisIV), 120)
	apply(device.Has(equipment.ArtemisV), 130)
	apply(device.Has(equipment.Apollo), 115)
	apply(p.item.Has(equipment.DirectFire) && c.has(equipment.TargetingComputer), 125)
	return w
}

// ratedWeapons halves those that face the weaker way.
func (c *calculation) ratedWeapons() []ratedWeapon {
	var weapons []ratedWeapon
	totals := [...]*big.Rat{zero, zero, zero}
	for _, p := range c.pieces {
		if p.item.Role == equipment.Weapon {
			w := c.rate(p, false)
			weapons = append(weapons, w)
			totals[c.facingOf(p)] = sum(totals[c.facingOf(p)], w.value)
		}
	}
	weaker := backwards
	if totals[backwards].Cmp(totals[forwards]) > 0 {
		weaker = forwards
	}
	for i, w := range weapons {
		if c.facingOf(w.piece) == weaker {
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
			weapons[i].name, weapons[i].factors = message.New("bv.overheated", "Piece", w.name), append(w.factors, half)
		}
		heat += w.heat
	}
	return weapons
}

// ammunition is worth no more than the weapons that fire it.
func (c *calculation) ammunition() *big.Rat {
	total := zero
	var done []string
	for _, bin := range c.pieces {
		if bin.item.Role != equipment.Ammo || slices.Contains(done, bin.item.Family) {
			continue
		}
		done = append(done, bin.item.Family)
		var ammo, weapons equipment.Thousandths
		name := bin.Name
		for _, p := range c.pieces {
			switch {
			case p.item.Family != bin.item.Family:
			case p.item.IsAmmo():
				ammo += p.item.BV
			default:
				weapons, name = weapons+p.item.BV, p.item.Name
			}
		}
		label := message.New("bv.ammo", "Name", name)
		if ammo > weapons {
			label = message.New("bv.ammo-capped", "Name", name)
		}
		total = sum(total, c.line(Term, label, thousandths(min(ammo, weapons))))
	}
	return total
}

func (c *calculation) offensiveEquipment() *big.Rat {
	total := zero
	for _, p := range c.pieces {
		if p.item.Role == equipment.Offensive {
			total = sum(total, c.line(Term, p.label(), c.baseValue(p),
				factorIf(p.item.Has(equipment.DoubledByTSM) && c.has(equipment.TSM), 200),
				factorIf(p.Location.IsArm() && c.hasAt(equipment.AES, p.Location), 125)))
		}
	}
	return total
}

func (c *calculation) tonnage(perTon *big.Rat) *big.Rat {
	return c.line(Term, message.New("bv.tonnage"), integer(c.Tons), perTon,
		factorIf(c.has(equipment.TSM), 150), factorIf(c.has(equipment.IndustrialTSM), 115), percent(100+10*c.enhancedLimbs()))
}

// enhancedLimbs counts the limbs with AES; legs count only if all have it.
func (c *calculation) enhancedLimbs() int {
	arms, legs, everyLeg := 0, 0, true
	for _, s := range c.Sections {
		enhanced := c.hasAt(equipment.AES, s.Location)
		if s.Location.IsArm() && enhanced {
			arms++
		}
		if s.Location.IsLeg() {
			legs++
			everyLeg = everyLeg && enhanced
		}
	}
	if everyLeg {
		return arms + legs
	}
	return arms
}
