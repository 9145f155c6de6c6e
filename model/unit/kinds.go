package unit

import "boutdesk/model/message"

// TechBase is who built a unit. It is empty where that is not known.
type TechBase string

// The tech bases. A mixed unit is named after its chassis.
const (
	InnerSphere      TechBase = "inner-sphere"
	Clan             TechBase = "clan"
	MixedInnerSphere TechBase = "mixed-inner-sphere"
	MixedClan        TechBase = "mixed-clan"
)

// ClanChassis reports whether the unit is built on a Clan frame.
func (t TechBase) ClanChassis() bool { return t == Clan || t == MixedClan }

// Mixed reports whether the unit may carry equipment of both origins.
func (t TechBase) Mixed() bool { return t == MixedInnerSphere || t == MixedClan }

// Message names the tech base.
func (t TechBase) Message() message.Message {
	if t == "" {
		return message.Plain("")
	}
	return message.New("unit.tech." + string(t))
}

// RulesLevel is how much of the rules a unit needs. It is 0 where that is not known.
type RulesLevel int

// The rules levels.
const (
	Introductory RulesLevel = iota + 1
	Standard
	Advanced
	Experimental
	Unofficial
)

// Message names the level.
func (r RulesLevel) Message() message.Message {
	if r < Introductory || r > Unofficial {
		return message.Plain("")
	}
	return message.New("unit.rules." + [...]string{"introductory", "standard", "advanced", "experimental", "unofficial"}[r-1])
}

// Build names the parts that a unit is made of, in the game's English terms,
// such as "XL", "Endo Steel" or "Ferro-Fibrous". A standard part is empty.
type Build struct {
	EngineRating int `json:"engine_rating,omitempty"`
	// Engine is never empty: a standard one is "Fusion".
	Engine    string `json:"engine,omitempty"`
	Structure string `json:"structure,omitempty"`
	Armour    string `json:"armour,omitempty"`
	Gyro      string `json:"gyro,omitempty"`
	Cockpit   string `json:"cockpit,omitempty"`
	Myomer    string `json:"myomer,omitempty"`
}
