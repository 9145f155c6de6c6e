package forcerule

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Check notes the first fault of the rules, under the keys of a pack file.
func (r Rules) Check(c *message.Checker) {
	message.OneOf(c, "force.from", cmp.Or(r.From, Organiser), Organiser, Players)
	c.Count("force.rule", len(r.Rules), MaxRules)
	for i, rule := range r.Rules[:min(len(r.Rules), MaxRules)] {
		at := fmt.Sprintf("force.rule.%d.", i)
		c.Require(rule.ID != "" && len(rule.ID) <= MaxText, at+"id", message.New("check.missing"))
		c.Require(!slices.ContainsFunc(r.Rules[:i], func(other Rule) bool { return other.ID == rule.ID }), at+"id", message.New("check.twice", "Value", rule.ID))
		message.OneOf(c, at+"kind", rule.Kind, Kinds()...)
		message.OneOf(c, at+"on", cmp.Or(rule.On, Roster), Roster, Fielded)
		rule.check(c, at)
	}
}

// CheckComputed checks rules for a place that has no rosters and no ticks, such as the main round's pool.
func CheckComputed(rules []Rule) error {
	var c message.Checker
	Rules{Rules: rules}.Check(&c)
	c.Require(len(Rules{Rules: rules}.On(Roster)) == len(rules), "force.rule", message.New("forcerule.not-computed"))
	return c.Err
}

func (r Rule) check(c *message.Checker, at string) {
	needs := func(ok bool, key string) { c.Require(ok, at+key, message.New("check.missing")) }
	// A key that its kind does not heed would look like a demand, and be none.
	heeds := func(given bool, key string, kinds ...Kind) {
		c.Require(!given || slices.Contains(kinds, r.Kind), at+key, message.New("forcerule.unheeded", "Kind", string(r.Kind)))
	}
	heeds(r.Of != "", "of", Sum)
	heeds(r.Key != "", "key", Per)
	heeds(r.Min != nil, "min", Sum, Count)
	heeds(r.Max != nil, "max", Sum, Count, Per)
	heeds(!r.Must.IsEmpty(), "must", Every)
	switch r.Kind {
	case Sum:
		message.OneOf(c, at+"of", r.Of, Measures()...)
		needs(!r.IsOpen(), "max")
	case Count:
		needs(!r.IsOpen(), "max")
	case Per:
		message.OneOf(c, at+"key", r.Key, Groupings()...)
		needs(r.Max != nil, "max")
	case Every:
		needs(!r.Must.IsEmpty(), "must")
	case ByHand:
		needs(!r.Text.IsZero(), "text")
	}
	c.Length(at+"text", r.Text, MaxText)
	r.Range.check(c, at)
	r.Where.check(c, at+"where.")
	r.Must.check(c, at+"must.")
}

func (r Range) check(c *message.Checker, at string) {
	least := 0
	if r.Min != nil {
		least = *r.Min
		c.Range(at+"min", least, 0, MaxFigure)
	}
	if r.Max != nil {
		c.Range(at+"max", *r.Max, least, MaxFigure)
	}
}

var skillPair = regexp.MustCompile(`^[0-8]/[0-8]$`)

func (f Filter) check(c *message.Checker, at string) {
	for _, condition := range f.conditions() {
		path := at + condition.key
		condition.span.check(c, path+".")
		c.Count(path, len(condition.words), maxWords)
		for _, w := range condition.words[:min(len(condition.words), maxWords)] {
			c.Length(path, message.Text{EN: string(w)}, MaxText)
			c.Require(w.plain() != "", path, message.New("check.missing"))
			if known, choices := w.isKnownAs(condition.key); !known {
				message.OneOf(c, path, string(w), choices...)
			}
		}
	}
}

// isKnownAs reports whether a list can hold the word, and names some that it can.
func (w Word) isKnownAs(key string) (known bool, choices []string) {
	switch key {
	case "type":
		_, known = w.unitType()
		return known || classes[w.plain()] != "", append([]string{"mech", "vehicle"}, xslices.Map(unit.Types(), func(t unit.Type) string { return string(t) })...)
	case "tech_base":
		return techBases[w.plain()] != nil, []string{"inner-sphere", "clan", "mixed"}
	case "rules_level":
		return w.rulesLevel() != 0, rulesLevels
	case "weight_class":
		return slices.Contains(Classes(), Class(w.plain())), xslices.Map(Classes(), func(class Class) string { return string(class) })
	case "skills":
		return skillPair.MatchString(w.skills()), []string{"4/5", "3/4", "…"}
	}
	return true, nil
}
