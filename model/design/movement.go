package design

import (
	"cmp"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/unit"
)

// A partial wing adds two jumping MP up to this weight, and one above it.
const heaviestMediumMech = 55

// WingBonus is the jumping MP that a partial wing adds.
func WingBonus(tons int) int {
	if tons <= heaviestMediumMech {
		return 2
	}
	return 1
}

func (b *builder) computeMovement() {
	burdens := b.items.Count(equipment.MediumShield) + b.items.Count(equipment.LargeShield) + b.items.Count(equipment.ChainDrape)
	b.setMovement(b.Movement.Walk-burdens, b.jump())
}

// setMovement derives the other MP from walking and jumping.
func (b *builder) setMovement(walk, jump int) {
	walk = max(0, walk)
	boosters := min(1, b.items.Count(equipment.MASC)) + min(1, b.items.Count(equipment.Supercharger))
	m := unit.Movement{Walk: walk, Run: b.run(walk, 0), Jump: max(0, jump), Underwater: b.items.Count(equipment.UMU)}
	if b.items.Count(equipment.TSM) > 0 {
		walk++
		m.BoostedWalk = walk
	}
	if boosted := b.run(walk, boosters); boosted != m.Run {
		m.BoostedRun = boosted
	}
	b.Movement = m
}

// run is 1.5 times walk, rounded up, and half of walk more for each of MASC and a supercharger.
func (b *builder) run(walk, boosters int) int {
	mp := (walk*(3+boosters) + 1) / 2
	isHardenedLeg := func(s unit.Section) bool {
		return s.Location.IsLeg() && cmp.Or(s.ArmourType, b.Build.Armour) == unit.HardenedArmour
	}
	if slices.ContainsFunc(b.Sections, isHardenedLeg) {
		mp = max(0, mp-1)
	}
	return mp
}

func (b *builder) jump() int {
	jets := b.items.Count(equipment.JumpJet)
	switch booster := slices.IndexFunc(b.items, func(item *equipment.Item) bool { return item.Has(equipment.LegBooster) }); {
	case jets == 0 && booster >= 0:
		return min(MaxMP, cmp.Or(int(b.Equipment[booster].Size), b.Movement.Jump))
	case jets == 0 && b.items.Count(equipment.UMU) == 0 && (!b.kind.CriticalSlots || len(b.unknown) > 0):
		return b.Movement.Jump // the file's figure counts for jets that it does not list, or that the table lacks
	case jets == 0, b.items.Count(equipment.LargeShield) > 0:
		return 0
	case b.items.Count(equipment.PartialWing) > 0:
		jets += WingBonus(b.Tons)
	}
	return jets - b.items.Count(equipment.MediumShield)
}
