package battlevalue

import (
	"cmp"
	"slices"

	"github.com/shopspring/decimal"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

// concealment is what a feature adds to the target modifier in the defensive factor.
var concealment = map[unit.Feature]int{
	unit.LightStealth: 2, unit.StandardStealth: 2, unit.ImprovedStealth: 3, unit.Mimetic: 3, unit.CamoSystem: 2,
	unit.DESTSuit: 2, unit.SneakCamo: 2, unit.SneakIR: 2, unit.SneakECM: 1,
}

// smallDefensive closes the defensive rating. Its factor starts from basePercent.
func (c *calculation) smallDefensive(basePercent int) decimal.Decimal {
	moved, m := tables.TargetMovement(), c.Movement
	modifier := moved.At(max(m.Run, m.BoostedRun, m.Underwater))
	if c.Has(unit.Glider) {
		modifier++
	}
	if m.Jump > 0 {
		modifier = max(modifier, moved.At(m.Jump)+1)
	}
	for _, f := range c.Features {
		modifier += concealment[f]
	}
	factor := c.line(Note, message.New("bv.defensive-factor", "Modifier", modifier), percent(basePercent+10*modifier))
	return c.line(Total, message.New("bv.defensive"), c.terms, factor)
}

func (c *calculation) smallOffensive(mp int) decimal.Decimal {
	speed := c.line(Note, message.New("bv.speed-factor", "MP", mp), percent(speedPercent(mp)))
	return c.line(Total, message.New("bv.offensive"), c.terms, speed)
}

func (c *calculation) bestMP() int {
	return max(c.Movement.Walk, c.Movement.Jump, c.Movement.Underwater)
}

func (c *calculation) named(name string) message.Message { return message.Plain(c.localName(name)) }

// squadValue rates all suits together, so that a weapon of which the squad has only one needs no fraction.
func (c *calculation) squadValue() decimal.Decimal {
	suits, perPoint := len(c.Sections), 250
	if slices.Contains([]string{unit.FireResistantArmour, unit.ReflectiveArmour, unit.ReactiveArmour}, c.Build.Armour) {
		perPoint = 350
	}
	c.line(Term, message.New("bv.armour"), integer(c.ArmourPoints()), percent(perPoint))
	c.line(Term, message.New("bv.troopers"), integer(suits))
	counted := map[*equipment.Item]bool{}
	for _, p := range c.pieces {
		if p.item.Role == equipment.Defensive && !counted[p.item] {
			counted[p.item] = true
			c.line(Term, c.named(p.Name), p.item.BV, integer(suits))
		}
	}
	defensive := c.smallDefensive(110)
	for _, p := range c.pieces {
		c.rateOnSuits(p, suits)
	}
	rating := defensive.Add(c.smallOffensive(c.bestMP()))
	return rating.Mul(c.line(Note, message.New("bv.squad-factor", "Count", suits), percent(90+10*suits)))
}

func (c *calculation) rateOnSuits(p piece, suits int) {
	everySuit, count := p.Trooper == 0 && p.Carrier != unit.SquadWeapon, one
	if everySuit || p.Kind == unit.Ammo && p.Trooper == 0 {
		count = integer(suits)
	}
	if p.item.BV.IsZero() {
		return
	}
	switch {
	case p.Kind == unit.Ammo:
		c.line(Term, message.New("bv.ammo", "Name", c.localName(p.Name)), p.item.BV, integer(p.Shots), count)
	case p.Kind == unit.Weapon, p.item.Role == equipment.Offensive:
		c.line(Term, c.named(p.Name), p.item.BV, count)
	}
	firesWhileSwarming := p.Kind == unit.Weapon && everySuit && !p.IsLauncher() && p.Location != unit.Body
	if c.Has(unit.AntiMech) && (firesWhileSwarming || p.item.Has(equipment.Grip)) {
		c.line(Term, message.New("bv.anti-mech", "Name", c.localName(p.Name)), p.item.BV, count)
	}
}

func (c *calculation) platoonValue() decimal.Decimal {
	p := c.Platoon
	c.line(Term, message.New("bv.troopers"), integer(p.Troopers()), percent(150), decimal.NewFromFloat(p.Divisor))
	defensive := c.smallDefensive(100)
	for _, arm := range p.SmallArms() {
		item, count := cmp.Or(c.table.Find(arm.Item), &equipment.Item{}), integer(arm.PerSquad*p.Squads)
		c.line(Term, c.named(arm.Name), item.BV, count)
		if c.Has(unit.AntiMech) && !item.Has(equipment.Archaic) {
			c.line(Term, message.New("bv.anti-mech", "Name", c.localName(arm.Name)), item.BV, count)
		}
	}
	c.weaponsAndShots()
	rating := defensive.Add(c.smallOffensive(c.bestMP()))
	return rating.Mul(c.line(Note, message.New("bv.vehicle-type", "Type", p.Motion), percent(c.platoonPercent())))
}

// The Master Unit List applies these factors to a platoon. MegaMek no longer does, and so shows more for some.
var (
	motionPercent = map[unit.Motion]int{
		unit.Motorised: 80, unit.OnTracks: 90, unit.OnWheels: 80, unit.InHovercraft: 70, unit.InVTOLs: 70, unit.InSubmarines: 60,
	}
	trainingPercent = map[unit.Feature]int{
		unit.Marines: 30, unit.MountainTroops: 20, unit.Paratroops: 10, unit.HostileEnvironment: 10, unit.Divers: 10,
	}
)

func (c *calculation) platoonPercent() int {
	total := cmp.Or(motionPercent[c.Platoon.Motion], 100)
	for _, f := range c.Features {
		total += trainingPercent[f]
	}
	if c.Has(unit.BridgeEngineers, unit.DemolitionEngineers, unit.FireEngineers, unit.MineEngineers, unit.SensorEngineers, unit.TrenchEngineers) {
		total += 10
	}
	return total
}

func (c *calculation) protoMechValue() decimal.Decimal {
	c.line(Term, message.New("bv.armour"), integer(c.ArmourPoints()), percent(250))
	c.line(Term, message.New("bv.structure"), integer(c.StructurePoints()), percent(150))
	for _, p := range c.pieces {
		if p.item.Role == equipment.Defensive {
			c.line(Term, c.named(p.Name), p.item.BV)
		}
	}
	defensive := c.smallDefensive(110)
	c.weaponsAndShots()
	for _, p := range c.pieces {
		if p.item.Has(equipment.QuadMelee) {
			c.line(Term, c.named(p.Name), p.item.BV, integer(ceilDiv(c.Tons, 5)))
		} else if p.item.Role == equipment.Offensive {
			c.line(Term, c.named(p.Name), p.item.BV)
		}
	}
	m := c.Movement
	return defensive.Add(c.smallOffensive(max(m.Run, m.BoostedRun) + ceilDiv(m.Jump, 2)))
}

// weaponsAndShots adds each weapon in full, and its ammunition by the shot, up to the value of the weapons that fire it.
func (c *calculation) weaponsAndShots() {
	var bins []piece
	weapons, shots := map[string]decimal.Decimal{}, map[string]decimal.Decimal{}
	for _, p := range c.pieces {
		switch family := p.item.Family; p.Kind {
		case unit.Weapon:
			weapons[family] = weapons[family].Add(c.line(Term, c.named(p.Name), p.item.BV))
		case unit.Ammo:
			if _, seen := shots[family]; !seen {
				bins = append(bins, p)
			}
			shots[family] = shots[family].Add(p.item.BV.Mul(integer(p.Shots)).Div(integer(max(p.item.Shots, 1))))
		default:
		}
	}
	for _, bin := range bins {
		value, most := shots[bin.item.Family], weapons[bin.item.Family]
		label := message.New("bv.ammo", "Name", c.localName(bin.Name))
		if value.GreaterThan(most) {
			label = message.New("bv.ammo-capped", "Name", c.localName(bin.Name))
		}
		c.line(Term, label, decimal.Min(value, most))
	}
}
