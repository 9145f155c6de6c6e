// Package design turns what a unit file says into a unit, whatever the file's format.
package design

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Design is a unit as its file describes it.
type Design struct {
	// Header has the names, type, tons, walking and jumping MP, heat sinks and bays.
	// The parts in its Build are spelt as in the file.
	Header unit.Unit
	Armour map[unit.Location]Plating
	// Equipment has a name for each critical slot of a 'Mech, "" for an empty
	// one, and for each piece on a vehicle. Names may end in marks such as "(R)".
	Equipment map[unit.Location][]string
	// BuiltInCASE is the Clans' CASE, which takes no slot.
	BuiltInCASE bool
	// WithoutCASE lists the locations that do without the built-in CASE.
	WithoutCASE []unit.Location
	// Slotless names a 'Mech's equipment that takes no critical slot.
	Slotless []string
	// Err is the first fault that was met in reading the file.
	Err error
}

// Plating is one location's armour.
type Plating struct {
	Front, Rear int
	// Type is set only for patchwork armour.
	Type string
}

// Limits far above any real unit, so that a damaged file cannot ask for a million pips.
const (
	MaxArmour    = 400
	MaxMP        = 50
	MaxHeatSinks = 100
	MaxPieces    = 200
	maxNameRunes = 100
)

// New returns an empty design.
func New() *Design {
	return &Design{Armour: map[unit.Location]Plating{}, Equipment: map[unit.Location][]string{}}
}

// ErrNoUnit refuses a file that is no unit file.
var ErrNoUnit = message.New("unitfile.no-unit")

// ErrUnsupported marks a valid file whose kind of unit has no record sheet here.
var ErrUnsupported = message.Message{Key: "design.unsupported"}

// Unsupported returns ErrUnsupported for a kind of unit.
// The kind is the end of a translation's key, such as "battle-armour".
func Unsupported(kind string) error {
	return ErrUnsupported.With("What", message.New("design.kind."+kind))
}

// AtLine says where in a file a fault is.
func AtLine(line int, cause error) error {
	return message.New("design.at-line", "Line", strconv.Itoa(line), "Cause", cause)
}

// Missing is the error for a figure that a file must have. The field is named as in the file.
func Missing(field string) error { return message.New("design.missing", "Field", field) }

// BadValue is the error for a field whose value cannot be read. A field at line 0 is missing.
func BadValue(line int, field, value string) error {
	if line == 0 {
		return Missing(field)
	}
	return AtLine(line, message.New("design.bad-value", "Field", field, "Value", cleanText(value)))
}

// Fail keeps the first fault, so that a reader can go on without checking each field.
func (d *Design) Fail(err error) { d.Err = cmp.Or(d.Err, err) }

// Number reads a field that must be a whole number.
func (d *Design) Number(line int, field, text string) int {
	n, ok := ParseInt(text)
	if !ok {
		d.Fail(BadValue(line, field, text))
	}
	return n
}

// ParseInt reads a whole number, also when it is written as "60.0".
func ParseInt(text string) (int, bool) {
	digits, decimals, _ := strings.Cut(strings.TrimSpace(text), ".")
	n, err := strconv.ParseInt(digits, 10, 32)
	return int(n), err == nil && strings.Trim(decimals, "0") == ""
}

// constructions hold the steps of building a unit that differ between kinds of unit.
var constructions = map[unit.Construction]struct {
	// validate looks for what no unit editor would have saved. It is not a check of all construction rules.
	mountEquipment, addCASE, validate func(*builder)
}{
	unit.MechConstruction:    {(*builder).fillSlots, (*builder).addMechCASE, (*builder).validateMech},
	unit.VehicleConstruction: {(*builder).loadVehicle, (*builder).addVehicleCASE, (*builder).validateVehicle},
}

// Build checks the design and works out the unit, all but its Battle Value.
func (d *Design) Build(table *equipment.Table) (unit.Unit, error) {
	if build := smallConstructions[d.Header.Descriptor().Construction]; build != nil {
		return d.buildSmall(table, build)
	}
	if err := d.check(); err != nil {
		return unit.Unit{}, err
	}
	b := builder{Unit: d.Header, kind: d.Header.Descriptor(), design: d, table: table}
	steps := constructions[b.kind.Construction]
	b.Chassis, b.ClanName, b.Model, b.Role = cleanText(b.Chassis), cleanText(b.ClanName), cleanText(b.Model), cleanText(b.Role)
	b.splitClanName()
	b.nameParts()
	if b.IsSupport() && b.Build.Armour == "" {
		b.Build.Armour = "BAR " + strconv.Itoa(b.BAR)
	}
	b.addSections()
	steps.mountEquipment(&b)
	b.linkDevices()
	b.addWeaponLines()
	steps.addCASE(&b)
	b.checkWeight()
	steps.validate(&b)
	b.computeMovement()
	b.doubtDisputedKinds()
	return b.Unit, nil
}

func (d *Design) check() error {
	u, kind := d.Header, d.Header.Descriptor()
	switch {
	case cleanText(u.Chassis) == "":
		return message.New("design.no-name")
	case kind.Construction == "":
		return message.New("unit.no-type")
	case u.Tons > kind.MaxTons:
		return d.CheckMaxTons()
	case u.Tons < kind.MinTons || u.Tons%kind.TonStep != 0:
		return message.New("design.tons", "Tons", u.Tons)
	case min(u.Movement.Walk, u.Movement.Jump) < 0 || max(u.Movement.Walk, u.Movement.Jump) > MaxMP:
		return message.New("design.movement", "Max", MaxMP)
	case u.HeatSinks.Count < 0 || u.HeatSinks.Count > MaxHeatSinks:
		return message.New("design.heat-sinks", "Max", MaxHeatSinks)
	}
	for _, at := range d.locations() {
		switch plating, armoured := d.Armour[at]; {
		case !armoured:
			return message.New("design.no-armour", "Location", at)
		case min(plating.Front, plating.Rear) < 0 || max(plating.Front, plating.Rear) > MaxArmour:
			return message.New("design.armour", "Location", at, "Max", MaxArmour)
		case kind.CriticalSlots && len(d.Equipment[at]) < at.SlotCount():
			return message.New("design.too-few-slots", "Location", at, "Found", len(d.Equipment[at]), "Slots", at.SlotCount())
		}
	}
	pieces := len(d.Slotless)
	for _, names := range d.Equipment {
		pieces += len(names)
	}
	if pieces > MaxPieces {
		return message.New("design.too-many-pieces", "Max", MaxPieces)
	}
	return nil
}

// CheckMaxTons refuses a unit above its type's highest weight. Readers ask early, as such a unit's file is laid out differently.
func (d *Design) CheckMaxTons() error {
	if kind := d.Header.Descriptor(); d.Header.Tons > kind.MaxTons {
		return Unsupported("superheavy-" + string(kind.Construction))
	}
	return nil
}

// locations lists the unit's sections.
func (d *Design) locations() []unit.Location {
	locations := slices.Clone(d.Header.Descriptor().Locations)
	for _, turret := range d.Header.Descriptor().Turrets {
		if _, ok := d.Armour[turret]; ok {
			locations = append(locations, turret)
		}
	}
	return locations
}

// cleanText makes a file's text fit for one line, and copies it so that the file can be freed.
func cleanText(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return string(letters[:min(len(letters), maxNameRunes)])
}

// builder is a unit while it is being built.
type builder struct {
	unit.Unit
	kind   *unit.Descriptor
	design *Design
	table  *equipment.Table
	// items has the table's item for each element of Equipment, nil if it is unknown.
	items equipment.List
	// unknown has the names for which there are no figures.
	unknown []string
}

// splitClanName takes the second name out of a chassis such as "Mad Cat (Timber Wolf)".
func (b *builder) splitClanName() {
	first, second, found := strings.Cut(b.Chassis, " (")
	if found && b.kind.ClanNames && b.ClanName == "" && strings.Index(second, ")") == len(second)-1 && len(second) > 1 {
		b.Chassis, b.ClanName = first, strings.TrimSuffix(second, ")")
	}
}

func (b *builder) addSections() {
	for _, at := range b.design.locations() {
		plating := b.design.Armour[at]
		section := unit.Section{Location: at, Armour: plating.Front, Structure: b.kind.Structure(at, b.Tons)}
		if at.IsTorso() {
			section.RearArmour = plating.Rear
		}
		if b.Build.Armour == unit.PatchworkArmour {
			section.ArmourType = b.part(armours, plating.Type)
		}
		b.Sections = append(b.Sections, section)
	}
}
