package ssw

import (
	"cmp"
	"encoding/xml"

	"boutdesk/app/formats/xmlfile"
	"boutdesk/model/equipment"
)

// mech is a file's root. Numbers stay text, so that an error can quote them.
type mech struct {
	XMLName xml.Name
	xmlfile.Position
	Name       string `xml:"name,attr"`
	Model      string `xml:"model,attr"`
	Tons       string `xml:"tons,attr"`
	Omni       string `xml:"omnimech,attr"`
	RulesLevel string `xml:"rules_level"`
	MechType   string `xml:"mech_type"`
	TechBase   string `xml:"techbase"`
	Year       value  `xml:"year"`
	Motive     value  `xml:"motive_type"`
	Structure  part   `xml:"structure"`
	Engine     part   `xml:"engine"`
	Gyro       string `xml:"gyro"`
	Cockpit    struct {
		value
		Type struct {
			value
			CommandConsole string `xml:"commandconsole,attr"`
			EjectionSeat   string `xml:"ejectionseat,attr"`
		} `xml:"type"`
	} `xml:"cockpit"`
	Armour struct {
		part
		Points []namedPart `xml:",any"`
	} `xml:"armor"`
	Base     loadout     `xml:"baseloadout"`
	Loadouts []loadout   `xml:"loadout"`
	Others   []namedPart `xml:",any"`
}

type loadout struct {
	xmlfile.Position
	Name       string `xml:"name,attr"`
	RulesLevel string `xml:"ruleslevel,attr"`
	ArtemisIV  string `xml:"fcsa4,attr"`
	ArtemisV   string `xml:"fcsa5,attr"`
	Apollo     string `xml:"fcsapollo,attr"`
	Year       value  `xml:"loadout_year"`
	TechBase   string `xml:"techbase"`
	ClanCASE   value  `xml:"clancase"`
	Actuators  struct {
		xmlfile.Position
		LeftLowerArm  string `xml:"lla,attr"`
		LeftHand      string `xml:"lh,attr"`
		RightLowerArm string `xml:"rla,attr"`
		RightHand     string `xml:"rh,attr"`
	} `xml:"actuators"`
	HeatSinks *part       `xml:"heatsinks"`
	Armoured  []value     `xml:"armored_locations>location"`
	Equipment []mount     `xml:"equipment"`
	Others    []namedPart `xml:",any"`
}

// value is an element with text. For a location, Index is the first slot and Number counts the slots.
type value struct {
	xmlfile.Position
	Text   string `xml:",chardata"`
	Index  string `xml:"index,attr"`
	Number string `xml:"number,attr"`
}

// mount is a weapon, an ammunition bin or other equipment.
type mount struct {
	xmlfile.Position
	Name      string  `xml:"name"`
	Tons      string  `xml:"tons"`
	Shots     value   `xml:"lot"`
	Locations []value `xml:"location"`
	Split     []value `xml:"splitlocation"`
}

// part is anything else that can take slots, such as the engine, heat sinks or jump jets.
type part struct {
	value
	Name       string  `xml:"name,attr"`
	Kind       string  `xml:"type,attr"`
	TechBase   string  `xml:"techbase,attr"`
	Tech       string  `xml:"tech,attr"`
	Rating     string  `xml:"rating,attr"`
	Location   string  `xml:"location,attr"`
	LeftStart  string  `xml:"lsstart,attr"`
	RightStart string  `xml:"rsstart,attr"`
	Type       string  `xml:"type"`
	Locations  []value `xml:"location"`
}

type namedPart struct {
	XMLName xml.Name
	part
}

func (p part) origin() equipment.Origin {
	return map[string]equipment.Origin{"0": equipment.InnerSphere, "1": equipment.Clan}[cmp.Or(p.TechBase, p.Tech)]
}
