package blk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// smallReaders read all but the names of the units whose files are laid out unlike a vehicle's.
var smallReaders = map[unit.Construction]func(*file){
	unit.SuitConstruction:      (*file).readSquad,
	unit.PlatoonConstruction:   (*file).readPlatoon,
	unit.ProtoMechConstruction: (*file).readProtoMech,
}

// required reads a text that must be there.
func (f *file) required(tag string) string {
	text := f.text(equipment.Normalize(tag))
	if text == "" {
		f.Fail(design.Missing("<" + tag + ">"))
	}
	return text
}

// refuse fails with the value of a block that is there.
func (f *file) refuse(tag string) {
	if b := f.blocks[equipment.Normalize(tag)]; len(b.values) > 0 {
		f.Fail(design.BadValue(b.line+1, "<"+b.tag+">", b.values[0]))
	}
}

// numberIn reads a number that must be there and within limits.
func (f *file) numberIn(tag string, least, most int) int {
	n := f.numbers(tag)[0]
	if n < least || n > most {
		f.refuse(tag)
		return least
	}
	return n
}

func (f *file) addFeature(feature unit.Feature, condition bool) {
	if condition {
		f.Header.Features = append(f.Header.Features, feature)
	}
}

// takeEquipment gives each block of equipment the location that the start of its tag names.
func (f *file) takeEquipment(locations map[string]unit.Location) {
	for _, key := range f.tags {
		place, isEquipment := strings.CutSuffix(key, "equipment")
		b := f.blocks[key]
		if !isEquipment || len(b.values) == 0 {
			continue
		}
		at, known := locations[place]
		if !known {
			f.Fail(design.AtLine(b.line, message.New("unitfile.no-such-place", "Tag", b.tag)))
		}
		f.Equipment[at] = append(f.Equipment[at], b.values...)
	}
}

var suitArmours = map[int]string{
	-1: "", 0: "", 28: "", 29: "Prototype", 30: "Advanced", 31: "Basic Stealth", 32: "Standard Stealth", 33: "Improved Stealth",
	34: "Prototype Stealth", 35: unit.FireResistantArmour, 36: "Mimetic", 37: unit.ReflectiveArmour, 38: unit.ReactiveArmour,
}

func (f *file) readSquad() {
	u, motion := &f.Header, equipment.Normalize(f.required("motion_type"))
	u.Suit = unit.PowerArmour + unit.SuitClass(f.numberIn("weightclass", 0, int(unit.AssaultSuit-unit.PowerArmour)))
	u.Build.Armour = f.nameForCode("armortype", suitArmours)
	u.Movement = unit.Movement{Walk: f.numbers("cruiseMP")[0], Jump: f.optional("jumpingmp")}
	if motion == "umu" {
		u.Movement.Underwater, u.Movement.Jump = u.Movement.Jump, 0
	}
	f.addFeature(unit.Flies, motion == "vtol")
	f.addFeature(unit.FourLegged, strings.EqualFold(f.required("chassis"), "quad"))
	locations := map[string]unit.Location{"squad": unit.Body, "point": unit.Body}
	for n := range f.numberIn("Trooper Count", 1, unit.MaxSuits) {
		locations["trooper"+strconv.Itoa(n+1)] = unit.Trooper(n + 1)
		f.Armour[unit.Trooper(n+1)] = design.Plating{Front: f.numbers("armor")[0]}
	}
	f.takeEquipment(locations)
}

var (
	platoonMotions = map[string]unit.Motion{
		"leg": unit.OnFoot, "jump": unit.JumpPacks, "motorized": unit.Motorised, "motorizedscuba": unit.MotorisedScuba,
		"tracked": unit.OnTracks, "wheeled": unit.OnWheels, "hover": unit.InHovercraft, "vtol": unit.InVTOLs,
		"submarine": unit.InSubmarines, "beast": unit.OnBeasts,
	}
	// specialities are in the order of their bits.
	specialities = []unit.Feature{
		unit.BridgeEngineers, unit.DemolitionEngineers, unit.FireEngineers, unit.MineEngineers, unit.SensorEngineers, unit.TrenchEngineers,
		unit.Marines, unit.MountainTroops, unit.Paramedics, unit.Paratroops, unit.TAGTroops, unit.HostileEnvironment, unit.Divers,
	}
	// customArmour has the tags that count even if they are empty.
	customArmour = map[string]unit.Feature{
		"encumberingarmor": unit.Encumbered, "dest": unit.DESTSuit, "sneakcamo": unit.SneakCamo,
		"sneakir": unit.SneakIR, "sneakecm": unit.SneakECM, "spacesuit": unit.SpaceSuit,
	}
)

func (f *file) readPlatoon() {
	motion, beast, _ := strings.Cut(f.required("motion_type"), ":")
	f.Header.Platoon = &unit.Platoon{
		Squads: f.numbers("squadn")[0], SquadSize: f.numbers("squad_size")[0],
		Motion: platoonMotions[equipment.Normalize(motion)], Beast: beast,
		Primary:   unit.SmallArm{Name: f.required("Primary")},
		Secondary: unit.SmallArm{Name: f.text("secondary"), PerSquad: f.optional("secondn")},
		Divisor:   f.divisor(), Implants: f.blocks["augmentation"].values,
	}
	if f.Header.Platoon.Motion == "" {
		f.refuse("motion_type")
	}
	for bit, speciality := range specialities {
		f.addFeature(speciality, f.optional("specialization")>>bit&1 == 1)
	}
	for _, key := range f.tags {
		f.addFeature(customArmour[key], customArmour[key] != "")
	}
	f.addFeature(unit.Untrained, cmp.Or(f.optional("antimek"), unit.MaxSkill) >= unit.MaxSkill)
	f.Equipment[unit.Soldiers] = slices.Clone(f.blocks["armorkit"].values)
	f.takeEquipment(map[string]unit.Location{"troopers": unit.Soldiers, "men": unit.Soldiers, "fieldguns": unit.Body})
}

func (f *file) divisor() float64 {
	const least, most = 0.1, 10
	divisor, err := strconv.ParseFloat(cmp.Or(f.text("armordivisor"), "1"), 64)
	if within := divisor >= least && divisor <= most; err != nil || !within {
		f.refuse("armordivisor")
	}
	return divisor
}

func (f *file) readProtoMech() {
	u, motion := &f.Header, equipment.Normalize(f.required("motion_type"))
	u.Tons = f.numbers("tonnage")[0]
	u.Movement = unit.Movement{Walk: f.numbers("cruiseMP")[0], Jump: f.optional("jumpingmp")}
	f.addFeature(unit.FourLegged, motion == "quad")
	f.addFeature(unit.Glider, motion == "wige")
	tags := []string{"head", "torso", "rightarm", "leftarm", "legs", "maingun"}
	order := slices.Concat(u.Descriptor().Locations, u.Descriptor().Turrets)
	points, least := f.numbers("armor"), len(u.Descriptor().Locations)
	if f.Err == nil && (len(points) < least || len(points) > len(order)) {
		f.Fail(design.AtLine(f.blocks["armor"].line, message.New("unitfile.armour-count", "Found", len(points), "Least", least, "Most", len(order))))
	}
	locations := map[string]unit.Location{"body": unit.Body}
	for i, at := range order[:min(len(points), len(order))] {
		f.Armour[at], locations[tags[i]] = design.Plating{Front: points[i]}, at
	}
	f.takeEquipment(locations)
}
