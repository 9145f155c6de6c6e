// Package forcerule holds what an event demands of a force, and checks units against it.
package forcerule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boutdesk/model/message"
)

// The limits of a pack's rules on forces.
const (
	MaxRules  = 40
	MaxFigure = 999_999
	maxWords  = 500
	maxText   = 400
)

// Rules says where an event's units come from, and what a force may hold.
type Rules struct {
	// From is empty for Organiser.
	From  Source `json:"from,omitempty"  toml:"from,omitempty"`
	Rules []Rule `json:"rules,omitempty" toml:"rule,omitempty"`
}

// Source is who brings the units.
type Source string

// The sources.
const (
	Organiser Source = "organiser"
	Players   Source = "players"
)

// Rule is one demand on a force.
type Rule struct {
	ID   string `json:"id"   toml:"id"`
	Kind Kind   `json:"kind" toml:"kind"`
	// On is empty for Roster.
	On Scope `json:"on,omitempty" toml:"on,omitempty"`
	// Of is what a Sum adds up, and Key what a Per rule groups by.
	Of  Measure  `json:"of,omitempty"  toml:"of,omitempty"`
	Key Grouping `json:"key,omitempty" toml:"key,omitempty"`
	Range
	// Text is what the desk ticks in a ByHand rule.
	Text message.Text `json:"text,omitzero" toml:"text,omitempty"`
	// Where picks the units that the rule is about, and Must is what each of them has to pass in an Every rule.
	Where Filter `json:"where,omitzero" toml:"where,omitempty"`
	Must  Filter `json:"must,omitzero"  toml:"must,omitempty"`
}

// Kind is how a rule looks at its units.
type Kind string

// The kinds of rule.
const (
	Sum    Kind = "sum"
	Count  Kind = "count"
	Per    Kind = "per"
	Every  Kind = "every"
	ByHand Kind = "by-hand"
)

// Kinds lists the kinds of rule.
func Kinds() []Kind { return []Kind{Sum, Count, Per, Every, ByHand} }

// Scope is the part of a player's units that a rule is about.
type Scope string

// The scopes.
const (
	Roster  Scope = "roster"
	Fielded Scope = "fielded"
)

// Measure is a figure of a unit that can be added up.
type Measure string

// The measures.
const (
	BV          Measure = "bv"
	Tons        Measure = "tons"
	PulseDamage Measure = "pulse_damage"
)

// Measures lists what a Sum can add up.
func Measures() []Measure { return []Measure{BV, Tons, PulseDamage} }

// Grouping is what units can have in common.
type Grouping string

// The groupings.
const (
	Chassis     Grouping = "chassis"
	Variant     Grouping = "variant"
	WeightClass Grouping = "weight_class"
)

// Groupings lists what a Per rule can group by.
func Groupings() []Grouping { return []Grouping{Chassis, Variant, WeightClass} }

// Range includes both its ends. An end that is nil is open.
type Range struct {
	Min *int `json:"min,omitempty" toml:"min"`
	Max *int `json:"max,omitempty" toml:"max"`
}

// IsOpen reports whether the range allows everything.
func (r Range) IsOpen() bool { return r.Min == nil && r.Max == nil }

// Filter picks units. All that is set must hold.
type Filter struct {
	Type        []Word `json:"type,omitempty"         toml:"type,omitempty"`
	TechBase    []Word `json:"tech_base,omitempty"    toml:"tech_base,omitempty"`
	RulesLevel  []Word `json:"rules_level,omitempty"  toml:"rules_level,omitempty"`
	WeightClass []Word `json:"weight_class,omitempty" toml:"weight_class,omitempty"`
	Skills      []Word `json:"skills,omitempty"       toml:"skills,omitempty"`
	Has         []Word `json:"has,omitempty"          toml:"has,omitempty"`
	Lacks       []Word `json:"lacks,omitempty"        toml:"lacks,omitempty"`
	Among       []Word `json:"among,omitempty"        toml:"among,omitempty"`
	NotAmong    []Word `json:"not_among,omitempty"    toml:"not_among,omitempty"`
	Tons        Range  `json:"tons,omitzero"          toml:"tons,omitempty"`
	BV          Range  `json:"bv,omitzero"            toml:"bv,omitempty"`
	Year        Range  `json:"year,omitzero"          toml:"year,omitempty"`
	Walk        Range  `json:"walk,omitzero"          toml:"walk,omitempty"`
	Jump        Range  `json:"jump,omitzero"          toml:"jump,omitempty"`
	Gunnery     Range  `json:"gunnery,omitzero"       toml:"gunnery,omitempty"`
	Piloting    Range  `json:"piloting,omitzero"      toml:"piloting,omitempty"`
	SkillGap    Range  `json:"skill_gap,omitzero"     toml:"skill_gap,omitempty"`
}

// Word is an item of a filter's list. A file may give an id or a rules level as a number.
type Word string

// UnmarshalTOML reads a string or a whole number.
func (w *Word) UnmarshalTOML(value any) error {
	switch value.(type) {
	case string, int64:
		*w = Word(strings.TrimSpace(fmt.Sprint(value)))
		return nil
	}
	return message.New("packfile.wants.word")
}

// Check notes the first fault of the rules, under the keys of a pack file.
func (r Rules) Check(c *message.Checker) {
	message.OneOf(c, "force.from", cmp.Or(r.From, Organiser), Organiser, Players)
	c.Count("force.rule", len(r.Rules), MaxRules)
	for i, rule := range r.Rules[:min(len(r.Rules), MaxRules)] {
		at := fmt.Sprintf("force.rule.%d.", i)
		c.Require(rule.ID != "" && len(rule.ID) <= maxText, at+"id", message.New("check.missing"))
		c.Require(!slices.ContainsFunc(r.Rules[:i], func(other Rule) bool { return other.ID == rule.ID }), at+"id", message.New("check.twice", "Value", rule.ID))
		message.OneOf(c, at+"kind", rule.Kind, Kinds()...)
		message.OneOf(c, at+"on", cmp.Or(rule.On, Roster), Roster, Fielded)
		c.Length(at+"text", rule.Text, maxText)
	}
}
