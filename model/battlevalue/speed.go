package battlevalue

import (
	"math"
	"slices"

	"github.com/shopspring/decimal"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

// run is the best running or flanking MP.
func (c *calculation) run() int { return max(c.Movement.Run, c.Movement.BoostedRun) }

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

// speed is the MP that the speed factor goes by.
func (c *calculation) speed() int {
	return c.run() + ceilDiv(max(c.Movement.Jump, c.Movement.Underwater), 2)
}

// speedPercent is the one figure that the rules round early.
func speedPercent(mp int) int { return int(math.Round(100 * math.Pow(1+float64(mp-5)/10, 1.2))) }
