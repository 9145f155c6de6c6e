package design

import (
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/unit"
)

// Bin is one of a unit's ammunition bins, with what it could hold.
type Bin struct {
	// Mount is its place in the unit's Equipment.
	Mount   int
	Choices []*equipment.Item
	// Chosen is the choice that it holds.
	Chosen int
}

// Bins lists the bins of a 'Mech or a vehicle.
func Bins(u unit.Unit, table *equipment.Table) (bins []Bin) {
	for i, item := range itemsOn(u, table) {
		if hasMounts(u) && item != nil && item.IsAmmo() {
			choices := table.Alternatives(item)
			bins = append(bins, Bin{i, choices, slices.IndexFunc(choices, func(other *equipment.Item) bool { return other.Name == item.Name })})
		}
	}
	return bins
}

// Refill returns a copy of the unit whose bins hold what was chosen. The copy has the unit's old Battle Value.
func Refill(u unit.Unit, table *equipment.Table, bins []Bin) unit.Unit {
	b := reopen(u, table)
	b.Sections = slices.Clone(u.Sections)
	changed := false
	for _, bin := range bins {
		if item := bin.Choices[bin.Chosen]; item.Name != b.items[bin.Mount].Name {
			b.fill(bin.Mount, item)
			changed = true
		}
	}
	if !changed {
		return u
	}
	b.addWeaponLines()
	return b.Unit
}
