package tables

import (
	"maps"
	"slices"

	"boutdesk/model/xslices"
)

// TopHeat is the last box of the heat scale.
const TopHeat = 30

// HeatKind is a way in which heat hampers a 'Mech. Of each, only the highest level reached applies.
type HeatKind string

// The kinds of heat effect.
const (
	HeatMovement  HeatKind = "movement"
	HeatToHit     HeatKind = "to-hit"
	HeatShutdown  HeatKind = "shutdown"
	HeatExplosion HeatKind = "explosion"
	// HeatPilot applies only once life support is hit.
	HeatPilot HeatKind = "pilot"
)

// HeatEffect is what happens from one level of heat upwards.
type HeatEffect struct {
	Heat int
	Kind HeatKind
	// Value is the movement points lost, the to-hit modifier, the pilot's hits,
	// or the least roll that avoids the effect: 0 if none does.
	Value int
}

var heatLevels = map[HeatKind]map[int]int{
	HeatMovement:  {5: 1, 10: 2, 15: 3, 20: 4, 25: 5},
	HeatToHit:     {8: 1, 13: 2, 17: 3, 24: 4},
	HeatShutdown:  {14: 4, 18: 6, 22: 8, 26: 10, TopHeat: 0},
	HeatExplosion: {19: 4, 23: 6, 28: 8},
	HeatPilot:     {15: 1, 26: 2},
}

// Effects lists the levels of one kind, coolest first.
func (k HeatKind) Effects() []HeatEffect {
	levels := slices.Sorted(maps.Keys(heatLevels[k]))
	return xslices.Map(levels, func(heat int) HeatEffect { return HeatEffect{heat, k, heatLevels[k][heat]} })
}

// HeatModifiers is the to-hit modifier by heat.
func HeatModifiers() Banded[int] {
	table := Banded[int]{{Band{0, Open}, 0}}
	for _, effect := range HeatToHit.Effects() {
		table[len(table)-1].To = effect.Heat - 1
		table = append(table, Row[int]{Band{effect.Heat, Open}, effect.Value})
	}
	return table
}
