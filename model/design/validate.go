package design

import (
	"math"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// The warnings that leave no doubt about a unit's figures. All others rule out a computed Battle Value.
const (
	extraSlotsKey = "design.surplus"
	walkKey       = "design.walk"
	uncertainKey  = "design.uncertain"
)

// IsReliable reports whether the table has figures for everything on the unit, and its file does not contradict itself.
func IsReliable(u unit.Unit) bool {
	return u.Sheet == nil && u.IsSound() && !slices.ContainsFunc(u.Warnings, func(w message.Message) bool {
		return w.Key != extraSlotsKey && w.Key != walkKey && w.Key != uncertainKey
	})
}

func (b *builder) warn(w message.Message) { b.Warnings = append(b.Warnings, w) }

// warnUnknown notes, once, a name for which there are no figures.
func (b *builder) warnUnknown(name string) {
	if !slices.Contains(b.unknown, name) {
		b.unknown = append(b.unknown, name)
		b.warn(message.New("design.unknown", "Name", name))
	}
}

func (b *builder) validateVehicle() {
	if most := b.Tons*7/2 + 40; b.ArmourPoints() > most {
		b.warn(message.New("design.vehicle-armour", "Found", b.ArmourPoints(), "Max", most))
	}
}

func (b *builder) validateMech() {
	for _, s := range b.Sections {
		b.checkSection(s)
	}
	if inSlots := b.items.Count(equipment.HeatSink); inSlots > b.HeatSinks.Count {
		b.warn(message.New("design.sinks", "Found", inSlots, "Total", b.HeatSinks.Count))
	}
	b.checkEngine()
}

func (b *builder) checkWeight() {
	tons := 0.0
	for _, item := range b.items {
		if item != nil && !item.Has(equipment.HeatSink) { // the first ten weigh nothing
			tons += item.Tons
		}
	}
	if tons > float64(b.Tons) {
		b.warn(message.New("design.overweight", "Found", int(math.Ceil(tons)), "Tons", b.Tons))
	}
}

func (b *builder) checkSection(s unit.Section) {
	most := 2 * s.Structure
	if s.Location == unit.Head {
		most = 9
	}
	if found := s.Armour + s.RearArmour; found > most {
		b.warn(message.New("design.too-much-armour", "Location", s.Location, "Found", found, "Max", most))
	}
	for _, system := range b.systemsAt(s.Location) {
		if !slices.ContainsFunc(s.Slots, func(slot unit.Slot) bool { return slot.System == system }) {
			b.warn(message.New("design.no-system", "Location", s.Location, "System", system))
		}
	}
}

// systemsAt lists the systems that must have a slot in a location.
func (b *builder) systemsAt(at unit.Location) []unit.System {
	switch engine := b.Build.Engine; {
	case at == unit.Head && b.Build.Cockpit != unit.TorsoCockpit:
		return []unit.System{unit.Cockpit}
	case at == unit.CentreTorso && b.Build.Gyro != noPart:
		return []unit.System{unit.Engine, unit.Gyro}
	case at == unit.CentreTorso, at.IsSideTorso() && (engine == xlEngine || engine == lightEngine || engine == unit.XXLEngine):
		return []unit.System{unit.Engine}
	}
	return nil
}

// checkEngine lets the engine overrule the file's walking MP, which MegaMek does not read and so is at times wrong.
func (b *builder) checkEngine() {
	rating, walk := b.Build.EngineRating, b.Movement.Walk
	switch {
	case rating/b.Tons == walk, PrimitiveRating(walk*b.Tons) == rating:
	case rating > 0 && rating%b.Tons == 0 && rating/b.Tons <= MaxMP && b.Build.Engine != primitiveEngine:
		b.Movement.Walk = rating / b.Tons
		b.warn(message.New(walkKey, "Found", walk, "Walk", b.Movement.Walk))
	default:
		b.warn(message.New("design.engine", "Rating", rating, "Tons", b.Tons, "Walk", walk))
	}
}

// PrimitiveRating is what a primitive engine needs in place of a rating: a fifth more, rounded up to a multiple of five.
func PrimitiveRating(rating int) int { return (rating*6 + 24) / 25 * 5 }

// doubtDisputedKinds names what the unit has of the kinds whose published Battle Values often differ from the rules'.
func (b *builder) doubtDisputedKinds() {
	isVehicle := b.kind.Class == unit.Vehicles
	var kinds []message.Message
	for _, kind := range []struct {
		name    message.Message
		applies bool
	}{
		{b.Type.Message(), b.kind.Disputed},
		{message.New("design.doubt.support"), b.IsSupport()},
		{message.New("design.doubt.industrial"), b.Industrial},
		{message.New("design.part.armour", "Text", b.Build.Armour), isVehicle && b.Build.Armour == unit.StealthArmour},
		{message.New("design.part.structure", "Text", b.Build.Structure), b.Build.Structure == unit.CompositeStructure},
		{message.New("design.part.cockpit", "Text", b.Build.Cockpit), b.Build.Cockpit == unit.InterfaceCockpit},
		{message.New("design.doubt.tsm"), b.carries(equipment.TSM) && b.carries(equipment.DoubledByTSM)},
	} {
		if kind.applies {
			kinds = append(kinds, kind.name)
		}
	}
	var names []string
	for _, item := range b.items {
		if (item.Has(equipment.Disputed) || isVehicle && item.Has(equipment.DisputedOnVehicles)) && !slices.Contains(names, item.Name) {
			names, kinds = append(names, item.Name), append(kinds, message.Plain(item.Name))
		}
	}
	if len(kinds) > 0 && IsReliable(b.Unit) {
		b.doubt(message.New("design.doubt.kinds", "Kinds", kinds))
	}
}
