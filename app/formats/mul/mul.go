// Package mul reads MegaMek's force lists, which name units and crews but hold no designs.
package mul

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"

	"boutdesk/app/formats/xmlfile"
	"boutdesk/model/design"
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

func readMember(e entity) (Member, error) {
	m := Member{Chassis: e.Chassis, Model: e.Model, Line: e.Line, Crew: unit.RegularCrew(), Damaged: slices.ContainsFunc(e.Locations, location.isDamaged)}
	if m.Type = unit.Type(strings.ToLower(e.Type)); m.Type != "" {
		m.Type = m.Type.Descriptor().Type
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
