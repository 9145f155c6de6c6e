package design

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Limits for small units, far above any real one.
const (
	maxSmallArmour = 60
	maxSmallShots  = 200
)

// smallConstructions build the units that have no engine, no critical slots and equipment of their own.
var smallConstructions = map[unit.Construction]func(*builder) error{
	unit.SuitConstruction:      (*builder).buildSquad,
	unit.PlatoonConstruction:   (*builder).buildPlatoon,
	unit.ProtoMechConstruction: (*builder).buildProtoMech,
}

func (d *Design) buildSmall(table *equipment.Table, build func(*builder) error) (unit.Unit, error) {
	b := builder{Unit: d.Header, kind: d.Header.Descriptor(), design: d, table: table}
	b.Chassis, b.Model, b.Role, b.Features = cleanText(b.Chassis), cleanText(b.Model), cleanText(b.Role), slices.Clone(b.Features)
	if err := d.checkSmall(); err != nil {
		return unit.Unit{}, err
	}
	if err := build(&b); err != nil {
		return unit.Unit{}, err
	}
	for _, m := range b.Equipment {
		if m.Shots > maxSmallShots {
			return unit.Unit{}, message.New("design.small.shots", "Name", m.Name, "Max", maxSmallShots)
		}
	}
	return b.Unit, nil
}

func (d *Design) checkSmall() error {
	pieces, m := 0, d.Header.Movement
	for _, names := range d.Equipment {
		pieces += len(names)
	}
	switch {
	case cleanText(d.Header.Chassis) == "":
		return message.New("design.no-name")
	case min(m.Walk, m.Jump, m.Underwater) < 0 || max(m.Walk, m.Jump, m.Underwater) > MaxMP:
		return message.New("design.movement", "Max", MaxMP)
	case pieces > MaxPieces:
		return message.New("design.too-many-pieces", "Max", MaxPieces)
	}
	return nil
}

// addSmallSection adds a location with the design's armour.
func (b *builder) addSmallSection(at unit.Location, structure int) error {
	armour := b.design.Armour[at].Front
	if armour < 0 || armour > maxSmallArmour {
		return message.New("design.armour", "Location", at, "Max", maxSmallArmour)
	}
	b.Sections = append(b.Sections, unit.Section{Location: at, Armour: armour, Structure: structure})
	return nil
}

// mountSmall mounts a piece. The text of shots is empty for all but ammunition.
func (b *builder) mountSmall(name, shots string, item *equipment.Item, at unit.Location) *unit.Mount {
	b.doubtItem(item)
	m := b.mount(label{name: name}, item, at)
	if m.Kind == unit.Ammo {
		n, ok := ParseInt(shots)
		if m.Shots = max(n, 0); !ok || n < 0 {
			m.Shots = item.Shots
			b.doubt(message.New("design.doubt.shots", "Name", m.Name, "Count", m.Shots))
		}
	}
	return m
}

// doubt marks the Battle Value as uncertain, once for each cause.
func (b *builder) doubt(cause message.Message) {
	warning := message.New(uncertainKey, "Cause", cause)
	if !slices.ContainsFunc(b.Warnings, func(w message.Message) bool { return w.Error() == warning.Error() }) {
		b.warn(warning)
	}
}

// IsUncertain reports whether a unit carries the warning that its computed BV may be wrong.
func IsUncertain(u unit.Unit) bool { return slices.ContainsFunc(u.Warnings, DoubtsBV) }

// DoubtsBV reports whether a warning says no more than that the computed BV may be wrong.
func DoubtsBV(warning message.Message) bool { return warning.Key == uncertainKey }

func (b *builder) doubtItem(item *equipment.Item) {
	if item.Has(equipment.Disputed) {
		b.doubt(message.New("design.doubt.item", "Name", item.Name))
	}
}

func (b *builder) addFeature(f unit.Feature, condition bool) {
	if condition && !b.Has(f) {
		b.Features = append(b.Features, f)
	}
}

func (b *builder) carries(t equipment.Trait) bool { return b.items.Count(t) > 0 }

// oneIf counts a condition.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (b *builder) buildProtoMech() error {
	if b.Tons < b.kind.MinTons || b.Tons > b.kind.MaxTons {
		return message.New("design.small.tons", "Tons", b.Tons, "Min", b.kind.MinTons, "Max", b.kind.MaxTons)
	}
	for _, at := range b.design.locations() {
		structure := b.kind.Structure(at, b.Tons)
		switch quad := b.Has(unit.FourLegged); {
		case quad && at.IsArm():
			continue
		case quad && at == unit.Legs:
			structure += 2 * b.kind.Structure(unit.RightArm, b.Tons)
		}
		if err := b.addSmallSection(at, structure); err != nil {
			return err
		}
	}
	for _, at := range slices.Concat(b.kind.Turrets, b.kind.Locations, []unit.Location{unit.Body}) {
		for _, line := range b.design.Equipment[at] {
			b.mountOnProtoMech(line, at)
		}
	}
	const heaviestConfirmedQuad = 13
	if b.Has(unit.FourLegged) && b.Tons > heaviestConfirmedQuad {
		b.doubt(message.New("design.doubt.quad-legs"))
	}
	m := &b.Movement
	m.Run = (3*m.Walk + 1) / 2
	m.BoostedRun = 2 * m.Walk * oneIf(b.carries(equipment.MyomerBooster))
	m.Jump += 2 * oneIf(b.carries(equipment.PartialWing))
	return nil
}

// mountOnProtoMech reads a line such as "Clan Ammo SRM-2 (10)", where the number is the shots.
func (b *builder) mountOnProtoMech(line string, at unit.Location) {
	name, shots := line, ""
	if open := strings.LastIndex(line, "("); open > 0 && equipment.IsAmmoName(line) {
		name, shots = strings.TrimSpace(line[:open]), strings.TrimSuffix(line[open+1:], ")")
	}
	item := b.table.FindIn(equipment.ProtoMechs, name)
	// A ProtoMech may carry a 'Mech's weapons, but its other equipment works differently.
	if mech := b.table.Find(name); mech != nil && (mech.Role == equipment.Weapon || mech.Role == equipment.Ammo) {
		item = cmp.Or(item, mech)
	}
	if m := b.mountSmall(name, shots, item, at); item.Has(equipment.TwoShots) {
		m.Shots = 2
	}
}
