package design

import (
	"cmp"
	"math"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// piece gathers the slots of one piece of equipment on a 'Mech.
type piece struct {
	label
	item  *equipment.Item
	at    unit.Location
	split unit.Location
	slots []*unit.Slot
}

// fullSize is the number of slots that complete the piece; 0 means all of its name in the location.
func (p *piece) fullSize() int {
	switch {
	case p.item == nil && equipment.IsAmmoName(p.name):
		return 1
	case p.item == nil, p.item.Has(equipment.SpreadOverUnit):
		return 0
	case p.item.Slots == 0 && p.size > 0:
		return int(math.Ceil(p.size))
	}
	return p.item.Slots
}

func (p *piece) lacksSlots() bool { return len(p.slots) < p.fullSize() }

// absorbs reports whether a slot that was just read belongs to this one.
func (p *piece) absorbs(other *piece) bool {
	if !p.sameKind(other) {
		return false
	}
	return p.item.Has(equipment.SpreadOverUnit) || p.at == other.at && (p.fullSize() == 0 || p.lacksSlots())
}

func (p *piece) sameKind(other *piece) bool {
	if p.item == nil || other.item == nil {
		return p.item == other.item && p.name == other.name && p.rear == other.rear
	}
	return p.item.ID == other.item.ID && p.rear == other.rear && p.turret == other.turret && p.size == other.size
}

// fillSlots reads the critical slots, and the equipment from them.
func (b *builder) fillSlots() {
	var pieces []*piece
	for s := range b.Sections {
		section := &b.Sections[s]
		section.Slots = make([]unit.Slot, section.Location.SlotCount())
		for i := range section.Slots {
			next := b.readSlot(&section.Slots[i], section.Location, b.design.Equipment[section.Location][i])
			if next == nil {
				continue
			}
			if n := slices.IndexFunc(pieces, func(p *piece) bool { return p.absorbs(next) }); n >= 0 {
				pieces[n].slots = append(pieces[n].slots, next.slots...)
			} else {
				pieces = append(pieces, next)
			}
		}
		b.warnOfExtraSlots(section.Location)
	}
	for _, p := range joinSplit(pieces) {
		b.mountPiece(p)
	}
	b.mountSlotless()
}

// warnOfExtraSlots points out what a file lists beyond a head's or a leg's six slots.
func (b *builder) warnOfExtraSlots(at unit.Location) {
	for _, name := range slices.Compact(slices.Clone(b.design.Equipment[at][at.SlotCount():])) {
		if name != "" {
			b.warn(message.New(extraSlotsKey, "Name", cleanText(name), "Location", at, "Slots", at.SlotCount()))
		}
	}
}

// readSlot fills in a slot, or else returns it as the start of a piece.
func (b *builder) readSlot(slot *unit.Slot, at unit.Location, text string) *piece {
	l := parseLabel(text)
	if l.name == "" {
		return nil
	}
	slot.Armoured = l.armoured
	if system, ok := systemSlot(l.name); ok {
		slot.Name, slot.System = system.Name, system.System
		return nil
	}
	item := b.table.Find(l.name)
	if item != nil && item.Role == equipment.Filler {
		slot.Name, slot.Unhittable = item.Name, true
		return nil
	}
	return &piece{label: l, item: item, at: at, slots: []*unit.Slot{slot}}
}

// joinSplit makes one piece of two incomplete ones in neighbouring locations.
// The piece counts as being in the inner one, which limits its arc of fire.
func joinSplit(pieces []*piece) []*piece {
	for _, inner := range pieces {
		for _, outer := range pieces {
			if outer.at.Inward() == inner.at && len(inner.slots) > 0 && len(outer.slots) > 0 &&
				inner.sameKind(outer) && len(inner.slots)+len(outer.slots) <= inner.fullSize() {
				inner.slots, outer.slots = append(inner.slots, outer.slots...), nil
				inner.split = cmp.Or(inner.split, outer.at)
			}
		}
	}
	return slices.DeleteFunc(pieces, func(p *piece) bool { return len(p.slots) == 0 })
}

func (b *builder) mountPiece(p *piece) {
	mount := b.mount(p.label, p.item, p.at)
	mount.SplitWith = p.split
	for _, slot := range p.slots {
		slot.Name, slot.Mount, slot.Unhittable = mount.Name, len(b.Equipment), p.item.Has(equipment.Unhittable)
	}
	if p.item.Has(equipment.TSM) || p.item.Has(equipment.IndustrialTSM) {
		b.Build.Myomer = p.item.Name
	}
	if mount.Kind == unit.Weapon && p.lacksSlots() {
		b.warn(message.New("design.incomplete",
			"Name", mount.Name, "Location", p.at, "Found", len(p.slots), "Slots", p.fullSize()))
	}
}
