// Package ssw reads the 'Mech files of Solaris Skunk Werks.
package ssw

import (
	"cmp"
	"strings"

	"boutdesk/app/formats/xmltree"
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
	root, err := xmltree.Parse(text)
	if err != nil {
		return nil, err
	}
	if root.Name != "mech" {
		return nil, message.New("unitfile.no-unit")
	}
	loadouts := root.All("loadout")
	if len(loadouts) > MaxLoadouts {
		return nil, message.New("unitfile.too-many-units", "Max", MaxLoadouts)
	}
	if loadouts == nil {
		loadouts = []*xmltree.Element{nil}
	}
	var designs []*design.Design
	for _, loadout := range loadouts {
		r := reader{Design: design.New(), table: table, root: root, base: root.Child("baseloadout"), loadout: loadout}
		if err := r.read(); err != nil {
			return nil, err
		}
		designs = append(designs, r.Design)
	}
	return designs, nil
}

// reader reads one variant. It keeps the first error.
type reader struct {
	*design.Design
	table *equipment.Table
	// loadout is nil unless the 'Mech is an Omni.
	root, base, loadout *xmltree.Element
	// directFireTons decide the size of a targeting computer.
	directFireTons float64
	err            error
}

func (r *reader) read() error {
	switch motive := r.root.Child("motive_type"); strings.ToLower(motive.Text()) {
	case "biped":
		r.Header.Type = unit.Biped
	case "quad":
		r.Header.Type = unit.Quad
	case "tripod":
		return design.Unsupported("tripod")
	case "":
		return design.Missing("<motive_type>")
	default:
		return design.BadValue(motive.Line, "<motive_type>", motive.Text())
	}
	if r.base == nil {
		return design.Missing("<baseloadout>")
	}
	r.readHeader()
	r.readArmour()
	if r.fail(r.TooHeavy()); r.err == nil {
		r.layOut()
	}
	return r.err
}

// latest returns the loadout's element if it has one, and else the base's.
func (r *reader) latest(name string) *xmltree.Element {
	return cmp.Or(r.loadout.Child(name), r.base.Child(name))
}

func (r *reader) readHeader() {
	u, root := &r.Header, r.root
	u.Chassis, u.Model = root.Attr("name"), root.Attr("model")+" "+r.loadout.Attr("name")
	u.Omni = isTrue(root.Attr("omnimech"))
	u.Tons = r.number(root, "tons", root.Attr("tons"))
	u.Tech = r.techBase()
	u.Year, _ = design.Whole(cmp.Or(r.loadout.Child("loadout_year"), root.Child("year")).Text())
	if level, ok := design.Whole(cmp.Or(r.loadout.Attr("ruleslevel"), root.Child("rules_level").Text())); ok {
		u.Rules = min(design.Level(level+1), unit.Experimental) // the fifth level here is "era specific"
	}
	engine, sinks := root.Child("engine"), r.latest("heatsinks")
	u.Build = unit.Build{
		EngineRating: r.number(engine, "<engine>", engine.Attr("rating")), Engine: engine.Text(), Gyro: root.Child("gyro").Text(),
		Structure: root.Child("structure").Child("type").Text(), Armour: root.Child("armor").Child("type").Text(),
		Cockpit: cmp.Or(root.Child("cockpit").Child("type"), root.Child("cockpit")).Text(),
	}
	u.Movement.Walk = u.Build.EngineRating / max(1, u.Tons)
	if strings.HasPrefix(root.Child("mech_type").Text(), "Primitive") {
		u.Build.EngineRating = design.PrimitiveRating(u.Build.EngineRating)
	}
	var known bool
	if u.HeatSinks, known = design.HeatSinks(r.number(sinks, "<heatsinks>", sinks.Attr("number")), sinks.Child("type").Text()); !known {
		r.fail(design.BadValue(sinks.Line, "<heatsinks>", sinks.Child("type").Text()))
	}
	r.BuiltInCASE = u.Tech.ClanChassis()
	if flag := r.latest("clancase"); flag != nil {
		r.BuiltInCASE = isTrue(flag.Text())
	}
}

// techBase takes a mixed 'Mech's chassis from its structure, since the file does not name one.
func (r *reader) techBase() unit.TechBase {
	chassis := design.ParseTechBase(r.root.Child("techbase").Text())
	if !chassis.Mixed() && !design.ParseTechBase(r.loadout.Child("techbase").Text()).Mixed() {
		return chassis
	}
	if chassis == unit.Clan || chassis.Mixed() && originOf(r.root.Child("structure")) == equipment.Clan {
		return unit.MixedClan
	}
	return unit.MixedInnerSphere
}

func (r *reader) readArmour() {
	armour := r.root.Child("armor")
	points := func(tag string) int { return r.number(armour.Child(tag), "<"+tag+">", armour.Child(tag).Text()) }
	for _, at := range r.Header.Descriptor().Locations {
		tag := strings.ToLower(string(unit.Biped.Descriptor().Limb(at)))
		plating := design.Plating{Front: points(tag), Type: armour.Child(tag).Attr("type")}
		if at.IsTorso() {
			plating.Rear = points(tag + "r")
		}
		r.Armour[at] = plating
	}
}

func (r *reader) number(e *xmltree.Element, field, text string) int {
	n, ok := design.Whole(text)
	switch {
	case e == nil:
		r.fail(design.Missing(field))
	case !ok:
		r.fail(design.BadValue(e.Line, field, text))
	}
	return n
}

func (r *reader) fail(err error) { r.err = cmp.Or(r.err, err) }

func isTrue(text string) bool { return strings.EqualFold(text, "true") }

func originOf(e *xmltree.Element) equipment.Origin {
	switch cmp.Or(e.Attr("techbase"), e.Attr("tech")) {
	case "0":
		return equipment.InnerSphere
	case "1":
		return equipment.Clan
	}
	return equipment.Either
}
