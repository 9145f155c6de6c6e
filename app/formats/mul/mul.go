// Package mul reads MegaMek's force lists, which name units, crews and ammunition, and may hold custom designs.
package mul

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/xml"
	"io"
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
	// Wounded is set if the list records pilot hits.
	Wounded bool
	Loads   []design.Load
	// Packed is the member's own unit file, gzipped and in Base64, if the list holds it.
	Packed string
	// Network is the same number, from 1, for members whose C3 computers are linked.
	Network int
	// LinkMissing is set if it is linked to a unit that is not in the list.
	LinkMissing bool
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
	Packed    string     `xml:"construction_data"`
	links
}

type person struct {
	xmlfile.Position
	Name     string `xml:"name,attr"`
	Gunnery  string `xml:"gunnery,attr"`
	Piloting string `xml:"piloting,attr"`
	Hits     string `xml:"hits,attr"`
}

type location struct {
	Index     string    `xml:"index,attr"`
	Destroyed string    `xml:"isDestroyed,attr"`
	Armour    *struct{} `xml:"armor"`
	Slots     []slot    `xml:"slot"`
}

type slot struct {
	Index string `xml:"index,attr"`
	Type  string `xml:"type,attr"`
	Shots string `xml:"shots,attr"`
	// Munition is what a one-shot launcher holds.
	Munition string `xml:"munition,attr"`
	Hit      string `xml:"isHit,attr"`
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
	connect(members, entities)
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
	m.Crew.Name, m.Wounded, m.Packed = roster.CleanText(pilot.Name), pilot.Hits != "" && pilot.Hits != "0", e.Packed
	for _, l := range e.Locations {
		m.Loads = append(m.Loads, l.loads()...)
	}
	if len(m.Loads) > design.MaxPieces {
		return Member{}, design.AtLine(e.Line, message.New("design.too-many-pieces", "Max", design.MaxPieces))
	}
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
	return l.Armour != nil || l.Destroyed == "true" || slices.ContainsFunc(l.Slots, func(s slot) bool { return s.Hit == "true" })
}

// mechLocations are in the order of a list's indexes.
var mechLocations = []unit.Location{
	unit.Head, unit.CentreTorso, unit.RightTorso, unit.LeftTorso, unit.RightArm, unit.LeftArm, unit.RightLeg, unit.LeftLeg,
}

func (l location) loads() []design.Load {
	var loads []design.Load
	for _, s := range l.Slots {
		load := design.Load{Name: cmp.Or(s.Munition, s.Type), OneShot: s.Munition != "", Shots: design.FullLoad}
		if !load.OneShot && !equipment.IsAmmoName(s.Type) {
			continue
		}
		if i, ok := design.ParseInt(l.Index); ok && i >= 0 && i < len(mechLocations) {
			load.Location = mechLocations[i]
		}
		load.Slot, _ = design.ParseInt(s.Index) // a vehicle's is "N/A"
		if shots, ok := design.ParseInt(s.Shots); ok {
			load.Shots = shots
		}
		loads = append(loads, load)
	}
	return loads
}

// Unpack returns the unit file that the list holds for the member, if it has at most limit bytes.
func (m Member) Unpack(limit int) ([]byte, error) {
	var data []byte
	file, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(m.Packed), ""))))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, int64(limit)+1))
	}
	if len(data) > limit {
		return nil, message.New("unitfile.packed-too-large")
	} else if err != nil {
		return nil, message.New("unitfile.packed-damaged")
	}
	return data, nil
}
