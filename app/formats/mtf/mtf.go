// Package mtf reads MegaMek's 'Mech files, in the old layout and the new.
package mtf

import (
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
	d := design.New()
	u := &d.Header
	if err := f.readConfig(u); err != nil {
		return nil, err
	}
	u.Chassis, u.ClanName, u.Model, u.Role = f.text("chassis"), f.text("clanname"), f.text("model"), f.text("role")
	if u.Tech = design.ParseTechBase(f.required("TechBase").value); u.Tech == "" {
		f.badValue("TechBase")
	}
	u.Year, _ = design.ParseInt(f.text("era"))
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
	d.Slotless = f.slotless
	f.readArmour(d)
	for at, names := range f.slots {
		if limb := u.Descriptor().Limb(at); limb == at || f.slots[limb] == nil {
			d.Equipment[limb] = names
		}
	}
	return d, f.err
}

func (f *file) readConfig(u *unit.Unit) error {
	config := f.fields["config"]
	kind := equipment.Normalize(config.value)
	u.Omni = strings.Contains(kind, "omni")
	switch {
	case config.line == 0:
		return design.Missing("Config")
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

func (f *file) readArmour(d *design.Design) {
	for _, at := range d.Header.Descriptor().Locations {
		key := string(at)
		if older := unit.Biped.Descriptor().Limb(at); f.text(equipment.Normalize(key)+"armor") == "" && f.text(equipment.Normalize(string(older))+"armor") != "" {
			key = string(older)
		}
		var plating design.Plating
		plating.Front, plating.Type = f.armour(key)
		if at.IsTorso() {
			plating.Rear, _ = f.armour(rearKeys[at])
		}
		d.Armour[at] = plating
	}
}

// armour reads a location's points, which follow its type on patchwork.
func (f *file) armour(location string) (points int, kind string) {
	name := location + " Armor"
	field := f.required(name)
	at := strings.LastIndexByte(field.value, ':')
	return f.whole(name, field.value[at+1:]), field.value[:max(at, 0)]
}

// count reads a value that starts with a number, such as "300 Fusion Engine".
func (f *file) count(name string) (n int, rest string) {
	field := f.required(name)
	number, rest, _ := strings.Cut(field.value, " ")
	return f.whole(name, number), rest
}

func (f *file) required(name string) field {
	found, ok := f.fields[equipment.Normalize(name)]
	if !ok && f.err == nil {
		f.err = design.Missing(name)
	}
	return found
}

func (f *file) whole(name, number string) int {
	n, ok := design.ParseInt(number)
	if !ok {
		f.badValue(name)
	}
	return n
}

func (f *file) badValue(name string) {
	if found := f.fields[equipment.Normalize(name)]; f.err == nil {
		f.err = design.BadValue(found.line, name, found.value)
	}
}
