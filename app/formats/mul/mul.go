// Package mul reads MegaMek's force lists, which name units and crews but hold no designs.
package mul

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"

	"boutdesk/app/formats/xmlfile"
	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/unit"
)

// MaxMembers is the most units in a list.
const MaxMembers = 2000

// Member is one unit of a force.
type Member struct {
	Chassis, Model string
	// Type is empty if the list does not say, and unit.Other for what is not supported.
	Type unit.Type
	Crew unit.Crew
	Line int
	// Damaged is set if the list records lost armour or critical hits.
	Damaged bool
}

// Name is the unit as the list calls it.
func (m Member) Name() string { return strings.TrimSpace(m.Chassis + " " + m.Model) }

// list is a file's root, which may itself be the only entity.
type list struct {
	XMLName xml.Name
	entity
	Entities []entity `xml:"entity"`
	// Groups are the survivors, the salvage and so on in a battle's record.
	Groups []struct {
		Entities []entity `xml:"entity"`
	} `xml:",any"`
}

type entity struct {
	xmlfile.Position
	Chassis string   `xml:"chassis,attr"`
	Model   string   `xml:"model,attr"`
	Type    string   `xml:"type,attr"`
	Pilots  []person `xml:"pilot"`
	Crew    struct {
		person
		Members []person `xml:"crewMember"`
	} `xml:"crew"`
	Locations []location `xml:"location"`
}

type person struct {
	xmlfile.Position
	Name     string `xml:"name,attr"`
	Gunnery  string `xml:"gunnery,attr"`
	Piloting string `xml:"piloting,attr"`
}

type location struct {
	Destroyed string    `xml:"isDestroyed,attr"`
	Armour    *struct{} `xml:"armor"`
	Slots     []slot    `xml:"slot"`
}

type slot struct {
	Hit string `xml:"isHit,attr"`
}

// Parse returns a list's members in their order.
func Parse(text string) ([]Member, error) {
	var root list
	if err := xmlfile.Decode(text, &root); err != nil {
		return nil, err
	}
	entities := root.Entities
	for _, group := range root.Groups {
		entities = append(entities, group.Entities...)
	}
	if root.XMLName.Local == "entity" {
		entities = []entity{root.entity}
	}
	if len(entities) == 0 {
		return nil, design.ErrNoUnit
	}
	if len(entities) > MaxMembers {
		return nil, message.New("unitfile.too-many-units", "Max", MaxMembers)
	}
	members := make([]Member, len(entities))
	for i, e := range entities {
		var err error
		if members[i], err = readMember(e); err != nil {
			return nil, err
		}
	}
	return members, nil
}

// troopMotions are shared by battle armour and infantry, so they name no type.
var troopMotions = []string{"leg", "jump", "motorized", "umu"}

func readMember(e entity) (Member, error) {
	m := Member{Chassis: e.Chassis, Model: e.Model, Line: e.Line, Crew: unit.RegularCrew(), Damaged: slices.ContainsFunc(e.Locations, location.isDamaged)}
	if motion := strings.ToLower(e.Type); motion != "" && !slices.Contains(troopMotions, motion) {
		m.Type = unit.Type(motion).Descriptor().Type
	}
	pilot := cmp.Or(slices.Concat(e.Pilots, e.Crew.Members, []person{e.Crew.person})...)
	m.Crew.Name = roster.CleanText(pilot.Name)
	for _, skill := range []struct {
		name, text string
		value      *int
	}{{"gunnery", pilot.Gunnery, &m.Crew.Gunnery}, {"piloting", pilot.Piloting, &m.Crew.Piloting}} {
		if skill.text != "" {
			var ok bool
			if *skill.value, ok = design.ParseInt(skill.text); !ok || m.Crew.Check() != nil {
				return Member{}, design.BadValue(pilot.Line, skill.name, skill.text)
			}
		}
	}
	return m, nil
}

func (l location) isDamaged() bool {
	return l.Armour != nil || l.Destroyed == "true" || slices.Contains(l.Slots, slot{Hit: "true"})
}

// Index finds members among units of which only the names and types are needed.
type Index struct {
	units   []unit.Unit
	byModel map[string][]int
}

// NewIndex indexes the units. Of two with the same name, the earlier is found.
func NewIndex(units []unit.Unit) *Index {
	x := &Index{units: units, byModel: map[string][]int{}}
	for i, u := range units {
		x.byModel[modelKey(u.Model)] = append(x.byModel[modelKey(u.Model)], i)
	}
	return x
}

// modelKey treats "(Standard)", the model's name in older releases, as no model.
func modelKey(model string) string { return strings.TrimPrefix(equipment.Normalize(model), "standard") }

// Find returns the position of a member's unit. Names drift between releases, so
// either Clan name will do, and a vehicle's name may have grown: "Burke Defense Tank".
func (x *Index) Find(m Member) (int, error) {
	var longer []string
	var last int
	for _, i := range x.byModel[modelKey(m.Model)] {
		switch u := x.units[i]; {
		case m.Type != "" && u.Type != m.Type && !u.Descriptor().ListedByMotion:
		case hasName(u, m.Chassis):
			return i, nil
		case u.Descriptor().PurposeInName && addsPurpose(u.Chassis, m.Chassis) && !slices.Contains(longer, u.Name()):
			longer, last = append(longer, u.Name()), i
		}
	}
	switch {
	case len(longer) == 1:
		return last, nil
	case m.Type != "" && m.Type.Descriptor().Construction == "":
		return 0, design.AtLine(m.Line, message.New("unitfile.member-unsupported", "Name", m.Name()))
	case len(longer) == 0:
		return 0, design.AtLine(m.Line, message.New("unitfile.member-missing", "Name", m.Name()))
	}
	return 0, design.AtLine(m.Line, message.New("unitfile.member-ambiguous", "Name", m.Name(), "Units", longer))
}

func hasName(u unit.Unit, chassis string) bool {
	key, first, second := equipment.Normalize(chassis), equipment.Normalize(u.Chassis), equipment.Normalize(u.ClanName)
	return key != "" && (key == first || key == second || key == first+second || key == second+first)
}

// addsPurpose reports whether a chassis is the short name with more words, unlike the other design "Burke II Superheavy Tank".
func addsPurpose(chassis, short string) bool {
	rest, longer := strings.CutPrefix(strings.ToLower(chassis), strings.ToLower(short)+" ")
	next, _, _ := strings.Cut(rest, " ")
	return longer && strings.Trim(next, "ivxc()") != "" && !strings.HasPrefix(next, "mk")
}
