// Package forcerule holds what an event demands of a force, and checks units against it.
package forcerule

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// The limits of a pack's rules on forces.
const (
	MaxRules  = 40
	MaxFigure = 999_999
	maxWords  = 500
	MaxText   = 400
)

// Rules says where an event's units come from, and what a force may hold.
type Rules struct {
	// From is empty for Organiser.
	From  Source `json:"from,omitempty"  toml:"from,omitempty"`
	Rules []Rule `json:"rules,omitempty" toml:"rule,omitempty"`
	// FreshSheets gives a player's folder a set of record sheets for each bout, in place of one for the day.
	FreshSheets bool `json:"fresh_sheets,omitempty" toml:"fresh_sheets,omitempty"`
}

// On lists the rules about a roster, or those about the part of it that is fielded, but for the ones checked by hand.
func (r Rules) On(scope Scope) []Rule {
	return xslices.Filter(r.Rules, func(rule Rule) bool { return cmp.Or(rule.On, Roster) == scope && rule.Kind != ByHand })
}

// ByHand lists the rules that the desk ticks.
func (r Rules) ByHand() []Rule {
	return xslices.Filter(r.Rules, func(rule Rule) bool { return rule.Kind == ByHand })
}

// HasLineUps reports whether players pick a part of their roster for each bout.
func (r Rules) HasLineUps() bool {
	return r.From == Players && slices.ContainsFunc(r.Rules, func(rule Rule) bool { return rule.On == Fielded })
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

// Message names the measure.
func (m Measure) Message() message.Message { return message.New("forcerule.measure." + string(m)) }

// Message names the grouping.
func (g Grouping) Message() message.Message { return message.New("forcerule.grouping." + string(g)) }

// Message puts the rule into a sentence.
func (r Rule) Message() message.Message {
	sentence := r.Text.Message()
	switch r.Kind {
	case Sum:
		sentence = message.New("forcerule.sum", "Measure", r.Of, "Range", r.Range)
	case Count:
		sentence = message.New("forcerule.count", "Range", r.Range)
	case Per:
		sentence = message.New("forcerule.per", "Key", r.Key, "Range", r.Range)
	case Every:
		sentence = message.New("forcerule.every", "Must", r.Must)
	case ByHand:
	}
	if !r.Where.IsEmpty() {
		sentence = message.New("forcerule.where", "Rule", sentence, "Where", r.Where)
	}
	if r.On == Fielded {
		return message.New("forcerule.fielded", "Rule", sentence)
	}
	return sentence
}

// Sentences puts rules one after the other.
func Sentences(rules []Rule) (all message.Message) {
	for i, rule := range rules {
		if all = message.New("forcerule.next", "First", all, "Next", rule); i == 0 {
			all = rule.Message()
		}
	}
	return all
}

// Message says what a rule of this kind does.
func (k Kind) Message() message.Message { return message.New("forcerule.kind." + string(k)) }

// Message names the units that the scope is about.
func (s Scope) Message() message.Message {
	return message.New("forcerule.scope." + string(cmp.Or(s, Roster)))
}

// NewID makes an id that none of the others has. That of a ByHand rule follows its
// text, so that it does not inherit the ticks of a rule that was removed.
func (r Rule) NewID(others []Rule) string {
	stem := cmp.Or(string(r.Of), string(r.Key), string(r.Kind))
	if r.Kind == ByHand {
		stem = fmt.Sprintf("%s-%04x", stem, crc32.ChecksumIEEE([]byte(r.Text.EN+r.Text.DE))&0xffff)
	}
	id := stem
	for n := 2; slices.ContainsFunc(others, func(other Rule) bool { return other.ID == id }); n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	return id
}
