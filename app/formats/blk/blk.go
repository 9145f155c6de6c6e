// Package blk reads combat vehicles and VTOLs from MegaMek's block files.
package blk

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Parse reads a file's text, whose lines end in "\n".
func Parse(text string) (*design.Design, error) {
	f := scan(text)
	if len(f.blocks) == 0 {
		return nil, design.ErrNoUnit
	}
	d, u := f.Design, &f.Header
	if err := f.readType(u); err != nil {
		return nil, err
	}
	if f.truncated != nil {
		return nil, f.truncated
	}
	u.Chassis, u.Model, u.Role = f.text("name"), f.text("model"), f.text("role")
	u.MULID = design.MULID(f.text("mulid"))
	u.Omni = f.text("omni") != "" && f.text("omni") != "0"
	u.Tech, u.Rules = design.ParseTechBase(f.text("type")), rulesLevel(f.text("type"))
	u.Year, _ = design.ParseInt(f.text("year"))
	if read := smallReaders[u.Descriptor().Construction]; read != nil {
		f.required("type")
		read(f)
		return d, f.Err
	}
	f.readWeight(u)
	if err := d.CheckMaxTons(); err != nil {
		return nil, err
	}
	u.Movement = unit.Movement{Walk: f.numbers("cruiseMP")[0], Jump: f.optional("jumpingmp")}
	u.Build = unit.Build{Engine: f.nameForCode("enginetype", engines), Armour: f.nameForCode("armortype", armours)}
	f.readBAR(u)
	u.Bays = bays(f.blocks["transporters"].values, u.Descriptor().MaxTons)
	d.BuiltInCASE = u.Tech.ClanChassis()
	f.readArmour(d)
	f.readEquipment(d)
	f.checkTruncation(d)
	return d, f.Err
}

// otherTypes name what is refused, by the normalized unit or motion type.
var otherTypes = map[string]string{
	"aero": "fighter", "aerospacefighter": "fighter", "convfighter": "fighter", "smallcraft": "small-craft",
	"dropship": "dropship", "jumpship": "jumpship", "warship": "warship", "spacestation": "space-station",
	"fixedwingsupport": "aircraft", "airship": "aircraft",
	"gunemplacement": "emplacement", "buildingentity": "emplacement", "handheldweapon": "handheld",
	"mek": "mech-block", "mech": "mech-block",
}

func (f *file) readType(u *unit.Unit) error {
	kind, motion := equipment.Normalize(f.text("unittype")), equipment.Normalize(f.text("motiontype"))
	kind = cmp.Or(vehicleKinds[kind], kind)
	if u.Type = cmp.Or(typeNamed(kind+"/"+motion), typeNamed(kind)); u.Type != "" {
		return nil
	}
	if other := cmp.Or(otherTypes[kind], otherTypes[motion]); other != "" {
		return design.Unsupported(other)
	}
	switch u.Type = typeNamed(kind + "/*"); {
	case u.Type != "":
		return nil
	case kind == "":
		return design.Missing("<UnitType>")
	case kind != "tank":
		return design.AtLine(f.blocks["unittype"].line+1, message.New("unitfile.other-type", "Type", f.text("unittype")))
	case motion == "":
		return cmp.Or(f.truncated, design.Missing("<motion_type>"))
	}
	return design.BadValue(f.blocks["motiontype"].line+1, "<"+f.blocks["motiontype"].tag+">", f.text("motiontype"))
}

// typeNamed returns the type whose descriptor lists this name, or "".
func typeNamed(name string) unit.Type {
	return cmp.Or(unit.TypesWhere(func(d *unit.Descriptor) bool { return slices.Contains(d.BLK, name) })...)
}

// rulesLevel reads "IS Level 2", or "Mixed (IS Chassis) Experimental".
func rulesLevel(text string) unit.RulesLevel {
	key := equipment.Normalize(text)
	if _, number, found := strings.Cut(key, "level"); found {
		n, _ := design.ParseInt(number)
		return design.Level(n)
	}
	for word, level := range map[string]unit.RulesLevel{"advanced": unit.Advanced, "experimental": unit.Experimental, "unofficial": unit.Unofficial} {
		if strings.HasSuffix(key, word) {
			return level
		}
	}
	return unit.Standard
}

var (
	engines = map[int]string{
		0: "Fusion", 1: "ICE", 2: "XL", 3: "XXL", 4: "Light", 5: "Compact", 6: "Fuel Cell", 7: "Fission", 8: "None",
		10: "Steam", 11: "Battery", 12: "Solar", 13: "External",
	}
	armours = map[int]string{
		-1: "", 0: "", 1: "Ferro-Fibrous", 2: "Reactive", 3: "Reflective", 4: "Hardened", 5: "Light Ferro-Fibrous",
		6: "Heavy Ferro-Fibrous", 7: "Patchwork", 8: "Stealth", 9: "Ferro-Fibrous Prototype", 10: "Commercial",
		14: "Industrial", 15: "Heavy Industrial", 16: "Ferro-Lamellor", 17: "Primitive", 22: "Stealth",
		23: "Anti-Penetrative Ablation", 24: "Heat-Dissipating", 25: "Impact-Resistant", 26: "Ballistic-Reinforced",
	}
)

// nameForCode returns the name for a block's code. An unknown code is named as the file has it.
func (f *file) nameForCode(key string, names map[int]string) string {
	code := f.optional(key)
	if name, ok := names[code]; ok {
		return name
	}
	return fmt.Sprintf("<%s> %d", f.blocks[key].tag, code)
}

// places are the locations by the start of their blocks' tags.
var places = map[string]unit.Location{
	"body": unit.Body, "front": unit.Front, "left": unit.LeftSide, "right": unit.RightSide, "rear": unit.Rear,
	"rotor": unit.Rotor, "turret": unit.Turret, "rearturret": unit.Turret, "frontturret": unit.FrontTurret,
	"frontright": unit.FrontRightSide, "frontleft": unit.FrontLeftSide, "rearright": unit.RearRightSide, "rearleft": unit.RearLeftSide,
}

func (f *file) readArmour(d *design.Design) {
	kind := d.Header.Descriptor()
	order := slices.DeleteFunc([]string{
		"front", "right", "left", "frontright", "frontleft", "rearright", "rearleft", "rear", "rotor", "turret", "frontturret",
	}, func(place string) bool {
		return !slices.Contains(kind.Locations, places[place]) && !slices.Contains(kind.Turrets, places[place])
	})
	least := len(kind.Locations)
	points := f.numbers("armor")
	if f.Err == nil && (len(points) < least || len(points) > len(order)) {
		f.Fail(design.AtLine(f.blocks["armor"].line, message.New("unitfile.armour-count", "Found", len(points), "Least", least, "Most", len(order))))
	}
	for i, place := range order[:min(len(points), len(order))] {
		d.Armour[places[place]] = design.Plating{Front: points[i], Type: f.nameForCode(place+"armortype", armours)}
	}
}

func (f *file) readEquipment(d *design.Design) {
	for _, key := range f.tags {
		place, isEquipment := strings.CutSuffix(key, "equipment")
		b := f.blocks[key]
		if !isEquipment || len(b.values) == 0 {
			continue
		}
		at := cmp.Or(places[place], unit.Body)
		if _, armoured := d.Armour[at]; !armoured && at != unit.Body {
			f.Fail(design.AtLine(b.line, message.New("unitfile.no-such-location", "Tag", b.tag)))
		}
		d.Equipment[at] = append(d.Equipment[at], b.values...)
	}
}

// checkTruncation finds a file that was cut off between two blocks. Most end with a block that is then missed:
// the tonnage, the type or the motion. The others end with each location's equipment in a fixed order.
func (f *file) checkTruncation(d *design.Design) {
	if f.text("type") == "" {
		f.Fail(design.Missing("<type>"))
	}
	isEquipment := func(key string) bool { return strings.HasSuffix(key, "equipment") }
	if last := f.tags[len(f.tags)-1]; f.blocks["blockversion"].line == 0 || !isEquipment(last) && last != "armor" && last != "armortech" {
		return
	}
	found := xslices.Filter(f.tags, isEquipment)
	var before []string
	for _, place := range []string{"Body", "Front", "Right", "Left", "Front Right", "Front Left", "Rear Right", "Rear Left", "Rear", "Rotor", "Turret"} {
		key := equipment.Normalize(place)
		if _, armoured := d.Armour[places[key]]; armoured || key == "body" {
			if slices.Equal(found, before) {
				f.Fail(design.Missing("<" + place + " Equipment>"))
			}
			before = append(before, key+"equipment")
		}
	}
}

// bays reads lines such as "troopspace:3.0". An Omni's handles for battle armour have no size.
func bays(lines []string, maxTons int) []unit.Bay {
	var found []unit.Bay
	for _, line := range lines[:min(len(lines), design.MaxPieces)] {
		kind, figures, _ := strings.Cut(strings.ToLower(line), ":")
		size, _, _ := strings.Cut(figures, ":")
		tons, err := strconv.ParseFloat(strings.TrimSpace(size), 64)
		infantry := strings.Contains(kind, "troopspace") || strings.Contains(kind, "infantry")
		if err == nil && tons > 0 && tons <= float64(maxTons) && (infantry || strings.Contains(kind, "cargo")) {
			found = append(found, unit.Bay{Infantry: infantry, Tons: tons})
		}
	}
	return found
}
