// Package ssw reads the 'Mech files of Solaris Skunk Werks.
package ssw

import (
	"cmp"
	"strings"

	"boutdesk/app/formats/xmlfile"
	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// MaxLoadouts is the most loadouts in a file.
const MaxLoadouts = 200

// Parse returns the file's design, or one for each loadout of an OmniMech.
// It needs the table because the file gives only the first slot of each item.
func Parse(text string, table *equipment.Table) ([]*design.Design, error) {
	var root mech
	if err := xmlfile.Decode(text, &root); err != nil {
		return nil, err
	}
	if root.XMLName.Local != "mech" {
		return nil, design.ErrNoUnit
	}
	loadouts := root.Loadouts
	if len(loadouts) > MaxLoadouts {
		return nil, message.New("unitfile.too-many-units", "Max", MaxLoadouts)
	}
	if loadouts == nil {
		loadouts = []loadout{{}}
	}
	var designs []*design.Design
	for _, loadout := range loadouts {
		r := reader{Design: design.New(), table: table, root: &root, loadout: loadout}
		if err := r.read(); err != nil {
			return nil, err
		}
		designs = append(designs, r.Design)
	}
	return designs, nil
}

// reader reads one variant.
type reader struct {
	*design.Design
	table *equipment.Table
	root  *mech
	// loadout is empty unless the 'Mech is an Omni. What it has replaces the base's.
	loadout loadout
	// directFireTons decide the size of a targeting computer.
	directFireTons float64
}

func (r *reader) read() error {
	switch motive := r.root.Motive; strings.ToLower(motive.Text) {
	case "biped":
		r.Header.Type = unit.Biped
	case "quad":
		r.Header.Type = unit.Quad
	case "tripod":
		return design.Unsupported("tripod")
	case "":
		return design.Missing("<motive_type>")
	default:
		return design.BadValue(motive.Line, "<motive_type>", motive.Text)
	}
	if r.root.Base.Line == 0 {
		return design.Missing("<baseloadout>")
	}
	r.readHeader()
	r.readArmour()
	if r.Fail(r.CheckMaxTons()); r.Err == nil {
		r.fillSlots()
	}
	return r.Err
}

func (r *reader) readHeader() {
	u, root := &r.Header, r.root
	u.Chassis, u.Model = root.Name, root.Model+" "+r.loadout.Name
	u.Omni = isTrue(root.Omni)
	u.Tons = r.Number(root.Line, "tons", root.Tons)
	u.Tech = r.techBase()
	u.Year, _ = design.ParseInt(cmp.Or(r.loadout.Year, root.Year).Text)
	if level, ok := design.ParseInt(cmp.Or(r.loadout.RulesLevel, root.RulesLevel)); ok {
		u.Rules = min(design.Level(level+1), unit.Experimental) // the fifth level here is "era specific"
	}
	u.Build = unit.Build{
		EngineRating: r.Number(root.Engine.Line, "<engine>", root.Engine.Rating), Engine: root.Engine.Text, Gyro: root.Gyro,
		Structure: root.Structure.Type, Armour: root.Armour.Type, Cockpit: cmp.Or(root.Cockpit.Type.value, root.Cockpit.value).Text,
	}
	u.Movement.Walk = u.Build.EngineRating / max(1, u.Tons)
	if strings.HasPrefix(root.MechType, "Primitive") {
		u.Build.EngineRating = design.PrimitiveRating(u.Build.EngineRating)
	}
	sinks := cmp.Or(r.loadout.HeatSinks, root.Base.HeatSinks, &part{})
	var known bool
	if u.HeatSinks, known = design.HeatSinks(r.Number(sinks.Line, "<heatsinks>", sinks.Number), sinks.Type); !known {
		r.Fail(design.BadValue(sinks.Line, "<heatsinks>", sinks.Type))
	}
	r.BuiltInCASE = u.Tech.ClanChassis()
	if flag := cmp.Or(r.loadout.ClanCASE, root.Base.ClanCASE); flag.Line > 0 {
		r.BuiltInCASE = isTrue(flag.Text)
	}
}

// techBase takes a mixed 'Mech's chassis from its structure, since the file does not name one.
func (r *reader) techBase() unit.TechBase {
	chassis := design.ParseTechBase(r.root.TechBase)
	if !chassis.Mixed() && !design.ParseTechBase(r.loadout.TechBase).Mixed() {
		return chassis
	}
	if chassis == unit.Clan || chassis.Mixed() && r.root.Structure.origin() == equipment.Clan {
		return unit.MixedClan
	}
	return unit.MixedInnerSphere
}

func (r *reader) readArmour() {
	armour := map[string]part{}
	for _, p := range r.root.Armour.Points {
		armour[p.XMLName.Local] = p.part
	}
	points := func(tag string) int { return r.Number(armour[tag].Line, "<"+tag+">", armour[tag].Text) }
	for _, at := range r.Header.Descriptor().Locations {
		tag := strings.ToLower(string(unit.Biped.Descriptor().Limb(at)))
		plating := design.Plating{Front: points(tag), Type: armour[tag].Kind}
		if at.IsTorso() {
			plating.Rear = points(tag + "r")
		}
		r.Armour[at] = plating
	}
}

func isTrue(text string) bool { return strings.EqualFold(text, "true") }
