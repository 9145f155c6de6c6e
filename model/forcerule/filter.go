package forcerule

import (
	"slices"
	"strconv"

	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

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

// Holds reports whether a figure lies in the range.
func (r Range) Holds(n int) bool {
	return (r.Min == nil || n >= *r.Min) && (r.Max == nil || n <= *r.Max)
}

// Message words the range: "at most 6,000".
func (r Range) Message() message.Message { return r.worded(func(n int) any { return n }) }

func (r Range) worded(write func(int) any) message.Message {
	switch {
	case r.IsOpen():
		return message.Message{}
	case r.Min == nil:
		return message.New("forcerule.at-most", "Max", write(*r.Max))
	case r.Max == nil:
		return message.New("forcerule.at-least", "Min", write(*r.Min))
	case *r.Min == *r.Max:
		return message.New("forcerule.exactly", "Max", write(*r.Max))
	}
	return message.New("forcerule.between", "Min", write(*r.Min), "Max", write(*r.Max))
}

// condition is one key of a filter, which is either a list or a range.
type condition struct {
	key string
	// A list holds if one of its words fits, or with negated if none does.
	words   []Word
	fits    func(force.Unit, Word) bool
	negated bool
	// A range holds for a figure.
	span   Range
	figure func(force.Unit) int
}

func (f Filter) conditions() []condition {
	all := []condition{
		{key: "type", words: f.Type, fits: isType},
		{key: "tech_base", words: f.TechBase, fits: hasTechBase},
		{key: "rules_level", words: f.RulesLevel, fits: func(u force.Unit, w Word) bool { return w.rulesLevel() == u.Unit.Rules }},
		{key: "weight_class", words: f.WeightClass, fits: func(u force.Unit, w Word) bool { return w.plain() == string(ClassOf(u.Unit)) }},
		{key: "skills", words: f.Skills, fits: func(u force.Unit, w Word) bool { return w.skills() == u.Crew.Skills() }},
		{key: "has", words: f.Has, fits: carries},
		{key: "lacks", words: f.Lacks, fits: carries, negated: true},
		{key: "among", words: f.Among, fits: isNamed},
		{key: "not_among", words: f.NotAmong, fits: isNamed, negated: true},
		{key: "tons", span: f.Tons, figure: func(u force.Unit) int { return u.Unit.Tons }},
		{key: "bv", span: f.BV, figure: func(u force.Unit) int { return u.Adjusted }},
		{key: "year", span: f.Year, figure: func(u force.Unit) int { return u.Unit.Year }},
		{key: "walk", span: f.Walk, figure: func(u force.Unit) int { return u.Unit.Movement.Walk }},
		{key: "jump", span: f.Jump, figure: func(u force.Unit) int { return u.Unit.Movement.Jump }},
		{key: "gunnery", span: f.Gunnery, figure: func(u force.Unit) int { return u.Crew.Gunnery }},
		{key: "piloting", span: f.Piloting, figure: func(u force.Unit) int { return u.Crew.Piloting }},
		{key: "skill_gap", span: f.SkillGap, figure: func(u force.Unit) int { return max(u.Crew.Gunnery-u.Crew.Piloting, u.Crew.Piloting-u.Crew.Gunnery) }},
	}
	return slices.DeleteFunc(all, func(c condition) bool { return len(c.words) == 0 && c.span.IsOpen() })
}

func (c condition) holds(u force.Unit) bool {
	switch {
	case c.key == "year" && u.Unit.Year == 0:
		return false // a unit of unknown age must not slip under a limit
	case c.figure != nil:
		return c.span.Holds(c.figure(u))
	}
	return slices.ContainsFunc(c.words, func(w Word) bool { return c.fits(u, w) }) != c.negated
}

// Message words the condition: "jumping MP at least 7".
func (c condition) Message() message.Message {
	if c.figure != nil {
		return message.New("forcerule.filter."+c.key, "Value", c.span.worded(c.write))
	}
	return message.New("forcerule.filter."+c.key, "Value", xslices.Map(c.words, func(w Word) message.Message { return w.wordedAs(c.key) }))
}

// write keeps a thousands separator out of a year.
func (c condition) write(n int) any {
	if c.key == "year" {
		return strconv.Itoa(n)
	}
	return n
}

// missedBy says what a unit has that the condition does not allow.
func (c condition) missedBy(u force.Unit) message.Message {
	switch {
	case c.key == "year" && u.Unit.Year == 0:
		return message.New("forcerule.missed.no-year")
	case c.figure != nil:
		return message.New("forcerule.missed.figure", "Condition", c, "Has", c.write(c.figure(u)))
	case c.key == "skills":
		return message.New("forcerule.missed.figure", "Condition", c, "Has", u.Crew.Skills())
	case c.negated:
		c.words = xslices.Filter(c.words, func(w Word) bool { return c.fits(u, w) })
	}
	return message.New("forcerule.missed.list", "Condition", c)
}

// IsEmpty reports whether the filter picks every unit.
func (f Filter) IsEmpty() bool { return len(f.conditions()) == 0 }

// Pick lists the units that pass the filter.
func (f Filter) Pick(units []force.Unit) []force.Unit {
	conditions := f.conditions()
	return xslices.Filter(units, func(u force.Unit) bool {
		return !slices.ContainsFunc(conditions, func(c condition) bool { return !c.holds(u) })
	})
}

// Message words all the conditions.
func (f Filter) Message() message.Message {
	return joined(xslices.Map(f.conditions(), condition.Message))
}

// joined parts phrases by semicolons, as they may have commas of their own.
func joined(phrases []message.Message) (all message.Message) {
	for i, phrase := range phrases {
		if all = message.New("forcerule.and", "First", all, "Next", phrase); i == 0 {
			all = phrase
		}
	}
	return all
}
