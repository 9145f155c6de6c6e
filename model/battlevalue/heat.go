package battlevalue

import (
	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// eighths are the unit of heat here, since a one-shot Streak counts an eighth of its heat.
type eighths int

// weaponHeat is what a weapon counts against the heat efficiency.
func (c *calculation) weaponHeat(p piece) eighths {
	heat := 8 * p.item.Attack.Heat * p.item.RateOfFire()
	switch device := c.table.Find(p.Linked); {
	case device.Has(equipment.Capacitor):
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
	shed := c.HeatSinks.Dissipation() + ceilDiv(sinks*c.items.Count(equipment.CoolantPod), 5)
	if c.has(equipment.PartialWing) {
		shed += 3
	}
	if c.has(equipment.RadicalSinks) {
		shed += ceilDiv(sinks*2, 5)
	}
	if !c.HeatSinks.Double {
		shed += c.items.Count(equipment.PrototypeDouble)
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
	if c.Movement.Jump > 0 {
		jumping = max(3, jumping)
	}
	switch c.Build.Engine {
	case unit.CombustionEngine, unit.FuelCellEngine:
		running = 0
	case unit.XXLEngine:
		running, jumping = 6, 2*jumping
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
