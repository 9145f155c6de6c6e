// Package mul reads MegaMek's force lists, which name units and crews but hold no designs.
package mul

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/app/formats/xmltree"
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

// Parse returns a list's members in their order.
func Parse(text string) ([]Member, error) {
	root, err := xmltree.Parse(text)
	if err != nil {
		return nil, err
	}
	entities := root.All("entity")
	for _, group := range root.Children { // a battle's record sorts them into survivors, salvage and so on
		entities = append(entities, group.All("entity")...)
	}
	if root.Name == "entity" {
		entities = []*xmltree.Element{root}
	}
	if len(entities) == 0 {
		return nil, message.New("unitfile.no-unit")
	}
	if len(entities) > MaxMembers {
		return nil, message.New("unitfile.too-many-units", "Max", MaxMembers)
	}
	members := make([]Member, len(entities))
	for i, e := range entities {
		if members[i], err = readMember(e); err != nil {
			return nil, err
		}
	}
	return members, nil
}

func readMember(e *xmltree.Element) (Member, error) {
	m := Member{Chassis: e.Attr("chassis"), Model: e.Attr("model"), Line: e.Line, Crew: unit.RegularCrew(), Damaged: isDamaged(e)}
	if m.Type = unit.Type(strings.ToLower(e.Attr("type"))); m.Type != "" {
		m.Type = m.Type.Descriptor().Type
	}
	pilot := cmp.Or(e.Child("pilot"), e.Child("crew").Child("crewMember"), e.Child("crew"))
	m.Crew.Name = roster.CleanText(pilot.Attr("name"))
	for _, skill := range []struct {
		name  string
		value *int
	}{{"gunnery", &m.Crew.Gunnery}, {"piloting", &m.Crew.Piloting}} {
		if text := pilot.Attr(skill.name); text != "" {
			var ok bool
			if *skill.value, ok = design.Whole(text); !ok || m.Crew.Check() != nil {
				return Member{}, design.BadValue(pilot.Line, skill.name, text)
			}
		}
	}
	return m, nil
}

func isDamaged(e *xmltree.Element) bool {
	return slices.ContainsFunc(e.All("location"), func(location *xmltree.Element) bool {
		return location.Child("armor") != nil || location.Attr("isDestroyed") == "true" ||
			slices.ContainsFunc(location.All("slot"), func(slot *xmltree.Element) bool { return slot.Attr("isHit") == "true" })
	})
}
