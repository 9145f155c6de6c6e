// Package mtf reads MegaMek's 'Mech files, in the old layout and the new.
package mtf

import (
	"slices"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Parse reads a file's text, whose lines end in "\n".
func Parse(text string) (*design.Design, error) {
	f := scan(text)
	if len(f.slots) == 0 && f.text("config") == "" && f.text("mass") == "" {
		return nil, design.ErrNoUnit
	}
	d, u := f.Design, &f.Header
	if err := f.readConfig(u); err != nil {
		return nil, err
	}
	u.Chassis, u.ClanName, u.Model, u.Role = f.text("chassis"), f.text("clanname"), f.text("model"), f.text("role")
	if u.Tech = design.ParseTechBase(f.text("techbase")); u.Tech == "" {
		f.badValue("TechBase")
	}
	u.Year, _ = design.ParseInt(f.text("era"))
	u.MULID = design.MULID(f.text("mulid"))
	level, _ := design.ParseInt(f.text("ruleslevel"))
	u.Rules = design.Level(level)
	u.Build = unit.Build{Structure: f.text("structure"), Armour: f.text("armor"), Gyro: f.text("gyro"), Cockpit: f.text("cockpit")}
	u.Tons, _ = f.count("Mass")
	u.Build.EngineRating, u.Build.Engine = f.count("Engine")
	u.Movement.Walk, _ = f.count("Walk MP")
	u.Movement.Jump, _ = design.ParseInt(f.text("jumpmp"))
	var known bool
	if u.HeatSinks, known = design.HeatSinks(f.count("Heat Sinks")); !known {
		f.badValue("Heat Sinks")
	}
	d.BuiltInCASE = u.Tech.ClanChassis()
	for at := range strings.SplitSeq(f.text("clancaseoptedoutlocs"), ",") {
		d.WithoutCASE = append(d.WithoutCASE, u.Descriptor().Limb(unit.Location(strings.TrimSpace(at))))
	}
	if kit := f.text("heatsinkkit"); kit != "" {
		d.Slotless = append(d.Slotless, kit)
	}
	f.readArmour()
	for at, names := range f.slots {
		if limb := u.Descriptor().Limb(at); limb == at || f.slots[limb] == nil {
			d.Equipment[limb] = names
		}
	}
	return d, d.Err
}

func (f *file) readConfig(u *unit.Unit) error {
	config := f.fields["config"]
	kind := equipment.Normalize(config.value)
	u.Omni = strings.Contains(kind, "omni")
	switch {
	case strings.HasPrefix(kind, "lam"):
		return design.Unsupported("lam")
	case strings.HasPrefix(kind, "quadvee"):
		return design.Unsupported("quadvee")
	case strings.HasPrefix(kind, "tripod"):
		return design.Unsupported("tripod")
	case strings.Contains(kind, "franken"):
		return design.Unsupported("frankenmech")
	case unit.Type(strings.TrimSuffix(kind, "craft")).Descriptor().BLK != nil:
		return message.New("unitfile.vehicle-mtf")
	case strings.HasPrefix(kind, "quad"):
		u.Type = unit.Quad
	case strings.HasPrefix(kind, "biped"):
		u.Type = unit.Biped
	default:
		return design.BadValue(config.line, "Config", config.value)
	}
	return nil
}

var rearKeys = map[unit.Location]string{unit.LeftTorso: "RTL", unit.RightTorso: "RTR", unit.CentreTorso: "RTC"}

func (f *file) readArmour() {
	for _, at := range f.Header.Descriptor().Locations {
		key := string(at)
		if older := unit.Biped.Descriptor().Limb(at); f.text(key+" Armor") == "" && f.text(string(older)+" Armor") != "" {
			key = string(older)
		}
		var plating design.Plating
		plating.Front, plating.Type = f.armour(key)
		if at.IsTorso() {
			plating.Rear, _ = f.armour(rearKeys[at])
		}
		f.Armour[at] = plating
	}
}

// armour reads a location's points, which follow its type on patchwork.
func (f *file) armour(location string) (points int, kind string) {
	name := location + " Armor"
	value := f.text(name)
	at := strings.LastIndexByte(value, ':')
	return f.whole(name, value[at+1:]), value[:max(at, 0)]
}

// count reads a value that starts with a number, such as "300 Fusion Engine".
func (f *file) count(name string) (n int, rest string) {
	number, rest, _ := strings.Cut(f.text(name), " ")
	return f.whole(name, number), rest
}

func (f *file) whole(name, number string) int {
	n, ok := design.ParseInt(number)
	if !ok {
		f.badValue(name)
	}
	return n
}

func (f *file) badValue(name string) {
	f.Fail(design.BadValue(f.fields[equipment.Normalize(name)].line, name, f.text(name)))
}

// file is a text taken apart, and the design that is read from it.
type file struct {
	*design.Design
	// fields are found by their normalized keys.
	fields map[string]field
	slots  map[unit.Location][]string
	// open is the location whose slots are being read.
	open unit.Location
}

type field struct {
	value string
	line  int
}

var headings = map[string]unit.Location{
	"head": unit.Head, "centertorso": unit.CentreTorso, "centretorso": unit.CentreTorso,
	"lefttorso": unit.LeftTorso, "righttorso": unit.RightTorso, "leftarm": unit.LeftArm, "rightarm": unit.RightArm,
	"leftleg": unit.LeftLeg, "rightleg": unit.RightLeg,
	"frontleftleg": unit.FrontLeftLeg, "frontrightleg": unit.FrontRightLeg,
	"rearleftleg": unit.RearLeftLeg, "rearrightleg": unit.RearRightLeg,
}

const (
	// paddedSlots is the length to which files pad a head's or a leg's list.
	paddedSlots = 12
	longestKey  = 32
)

func (f *file) text(key string) string { return f.fields[equipment.Normalize(key)].value }

func scan(text string) *file {
	f := &file{Design: design.New(), fields: make(map[string]field, 48), slots: map[unit.Location][]string{}}
	var unlabelled []string // the keys of the lines that follow an old file's version
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") {
			continue
		}
		key, value := cutKey(line)
		switch at, isHeading := headings[key]; {
		case isHeading && value == "" && f.slots[at] == nil:
			f.open, f.slots[at] = at, make([]string, 0, paddedSlots)
		case f.takeSlot(line, key):
		case len(unlabelled) > 0 && !slices.Contains(keysAfterName, key):
			if line != "" {
				f.fields[unlabelled[0]], unlabelled = field{line, number}, unlabelled[1:]
			}
		case key == "version" && len(f.fields) == 0:
			unlabelled = []string{"chassis", "model"}
		case key == "nocrit":
			name, _, _ := strings.Cut(value, ":")
			f.Slotless = append(f.Slotless, name)
		case key != "":
			unlabelled = nil
			if _, seen := f.fields[key]; !seen { // later ones are prose
				f.fields[key] = field{value, number}
			}
		}
	}
	return f
}

// keysAfterName can follow an old file's unlabelled name, which may itself hold a colon.
var keysAfterName = []string{"chassis", "clanname", "model", "mulid", "config", "techbase", "generator", "uuid"}

func cutKey(line string) (key, value string) {
	before, after, found := strings.Cut(line, ":")
	if !found || len(before) > longestKey {
		return "", ""
	}
	return equipment.Normalize(before), strings.TrimSpace(after)
}

// takeSlot adds the line to the open location, unless its list has ended.
func (f *file) takeSlot(line, key string) bool {
	if f.open == "" {
		return false
	}
	names := f.slots[f.open]
	isField := key != "" && !strings.Contains(strings.ToUpper(line), ":SIZE:") && !strings.HasPrefix(key, "commsgear")
	switch {
	case len(names) == paddedSlots, isField, line == "" && len(names) >= f.open.SlotCount():
		f.open = ""
		return false
	case line == "":
		return true
	}
	if word := strings.Trim(line, "- "); strings.EqualFold(word, "empty") || strings.EqualFold(word, "roll again") {
		line = ""
	}
	f.slots[f.open] = append(names, line)
	return true
}
