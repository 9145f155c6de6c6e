package design

import (
	"math"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Load is the ammunition that was chosen for one bin.
type Load struct {
	// Name is spelt as in a unit file.
	Name string `json:"name"`
	// Location and Slot, which counts from 1, say which of a 'Mech's bins is meant.
	Location unit.Location `json:"location,omitempty"`
	Slot     int           `json:"slot,omitempty"`
	Shots    int           `json:"shots"`
	// OneShot is set for the salvo in a one-shot launcher, which has no bin.
	OneShot bool `json:"one_shot,omitempty"`
}

// FullLoad stands for as many shots as the bin holds.
const FullLoad = math.MaxInt32

// Reload returns a copy of the unit with the chosen ammunition, and notes on what was left out. Bins are always full.
// The copy has the unit's old Battle Value.
func Reload(u unit.Unit, table *equipment.Table, loads []Load) (unit.Unit, []message.Message) {
	b := reopen(u, table)
	b.Sections = slices.Clone(u.Sections)
	var notes []message.Message
	var leftOut, partial []string
	changed := false
	for i, bin := range b.binsFor(loads) {
		load, item := loads[i], table.Find(loads[i].Name)
		if bin < 0 {
			if isOrdinary := item != nil && len(item.Munitions) == 0; !isOrdinary || !load.OneShot && hasMounts(u) {
				leftOut = append(leftOut, cleanText(load.Name))
			}
			continue
		}
		if item.Name != b.items[bin].Name {
			b.fill(bin, item)
			changed = true
		}
		if load.Shots < b.Equipment[bin].Shots {
			partial = append(partial, item.Name)
		}
	}
	if slices.Sort(leftOut); len(leftOut) > 0 {
		notes = append(notes, message.New("design.load-left-out", "Names", slices.Compact(leftOut)))
	}
	if slices.Sort(partial); len(partial) > 0 {
		notes = append(notes, message.New("design.part-load", "Names", slices.Compact(partial)))
	}
	if !changed {
		return u, notes
	}
	b.addWeaponLines()
	return b.Unit, notes
}

// binsFor gives each load its place in Equipment, or -1. Another file of the same unit may order its slots
// differently, so a load that misses its slot takes a free bin in its location, and failing that anywhere.
func (b *builder) binsFor(loads []Load) []int {
	bins := slices.Repeat([]int{-1}, len(loads))
	if !hasMounts(b.Unit) {
		return bins
	}
	inSlot := func(l Load, bin int) bool {
		section, _ := b.Section(b.kind.Limb(l.Location))
		return l.Slot >= 1 && l.Slot <= len(section.Slots) && section.Slots[l.Slot-1].Mount == bin+1
	}
	inLocation := func(l Load, bin int) bool { return b.Equipment[bin].Location == b.kind.Limb(l.Location) }
	for _, near := range []func(Load, int) bool{inSlot, inLocation, func(Load, int) bool { return true }} {
		for i, load := range loads {
			item := b.table.Find(load.Name)
			for bin, own := range b.items {
				fits := item != nil && item.IsAmmo() && own != nil && own.IsAmmo() && own.Family == item.Family && own.Tons == item.Tons
				if fits && bins[i] < 0 && !load.OneShot && near(load, bin) && !slices.Contains(bins, bin) {
					bins[i] = bin
				}
			}
		}
	}
	return bins
}

// fill puts other ammunition into a bin, and renames its slot.
func (b *builder) fill(bin int, item *equipment.Item) {
	m := &b.Equipment[bin]
	m.Item, m.Name, m.Shots, b.items[bin] = item.ID, item.Name, item.Shots, item
	for s := range b.Sections {
		section := &b.Sections[s]
		if i := slices.IndexFunc(section.Slots, func(slot unit.Slot) bool { return slot.Mount == bin+1 }); i >= 0 {
			section.Slots = slices.Clone(section.Slots)
			section.Slots[i].Name = item.Name
		}
	}
}
