package forcerule

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Breach is a rule that a force does not keep, with the units and the amount.
type Breach struct {
	Rule Rule
	Why  message.Message
}

// Message gives the rule, and how it is broken.
func (b Breach) Message() message.Message {
	return message.New("forcerule.breach", "Rule", b.Rule, "Why", b.Why)
}

// Breaches checks a roster, or the part of it that is fielded. It leaves the ByHand rules to the desk.
func (r Rules) Breaches(on Scope, units []force.Unit) (breaches []Breach) {
	for _, rule := range r.On(on) {
		if why := rule.brokenBy(rule.Where.Pick(units)); !why.IsZero() {
			breaches = append(breaches, Breach{rule, why})
		}
	}
	return breaches
}

// Figure is what a Sum or Count rule finds in a force.
func (r Rule) Figure(units []force.Unit) int {
	if units = r.Where.Pick(units); r.Kind == Sum {
		return xslices.Sum(units, r.Of.of)
	}
	return len(units)
}

func (r Rule) fallsShort(units []force.Unit) bool {
	return (r.Kind == Sum || r.Kind == Count) && r.Min != nil && r.Figure(units) < *r.Min
}

func (r Rule) brokenBy(units []force.Unit) message.Message {
	switch r.Kind {
	case Sum:
		total := xslices.Sum(units, r.Of.of)
		shares := xslices.Map(xslices.Filter(units, func(u force.Unit) bool { return r.Of.of(u) > 0 }), func(u force.Unit) message.Message {
			return message.New("forcerule.share", "Name", u.Name(), "Value", r.Of.of(u))
		})
		return r.missedBy(total, message.New("forcerule.amount."+string(r.Of), "Count", total), shares)
	case Count:
		return r.missedBy(len(units), message.New("forcerule.amount.units", "Count", len(units)), namesOf(units))
	case Per:
		return r.tooManyAlike(units)
	case Every:
		return r.Must.failures(units)
	default:
		return message.Message{}
	}
}

func namesOf(units []force.Unit) []message.Message {
	return xslices.Map(units, func(u force.Unit) message.Message { return message.Plain(u.Name()) })
}

// missedBy says how far a figure lies outside the range, if it does: "6,012 BV, 12 over the limit of 6,000".
func (r Range) missedBy(figure int, amount message.Message, units []message.Message) (why message.Message) {
	switch {
	case r.Holds(figure):
		return why
	case r.Max != nil && figure > *r.Max:
		why = message.New("forcerule.over", "Amount", amount, "By", figure-*r.Max, "Max", *r.Max)
	default:
		why = message.New("forcerule.under", "Amount", amount, "By", *r.Min-figure, "Min", *r.Min)
	}
	if len(units) == 0 {
		return why
	}
	return message.New("forcerule.with-units", "Why", why, "Units", joined(units))
}

func (m Measure) of(u force.Unit) int {
	switch m {
	case BV:
		return u.Adjusted
	case Tons:
		return u.Unit.Tons
	default:
		return pulseDamage(u.Unit)
	}
}

// pulseDamage counts each pulse weapon at its short range, and in a squad once for each suit that has it.
func pulseDamage(u unit.Unit) (total int) {
	for _, m := range u.Mounts(unit.Weapon) {
		short, _, _ := strings.Cut(m.Attack.Damage, "/")
		damage, _ := strconv.Atoi(short) // which is a number for every pulse weapon
		if u.Suit != 0 && m.Trooper == 0 {
			damage *= len(u.Sections)
		}
		if slices.Contains(strings.FieldsFunc(m.Attack.Codes, func(r rune) bool { return r == ',' || r == ' ' }), "P") {
			total += damage
		}
	}
	return total
}

func (g Grouping) of(u force.Unit) string {
	chassis := []string{Word(u.Unit.Chassis).plain(), Word(u.Unit.SecondName()).plain()}
	slices.Sort(chassis) // as files give a Clan 'Mech's names in either order
	switch g {
	case Chassis:
		return strings.Join(chassis, "|")
	case Variant:
		return strings.Join(append(chassis, strings.ToLower(u.Unit.Model)), "|")
	default:
		return string(ClassOf(u.Unit))
	}
}

func (r Rule) tooManyAlike(units []force.Unit) message.Message {
	var groups []message.Message
	for i, u := range units {
		isAlike := func(other force.Unit) bool { return r.Key.of(other) == r.Key.of(u) }
		if alike := xslices.Filter(units, isAlike); slices.IndexFunc(units, isAlike) == i && !r.Holds(len(alike)) {
			groups = append(groups, r.missedBy(len(alike), message.New("forcerule.amount.units", "Count", len(alike)), namesOf(alike)))
		}
	}
	return joined(groups)
}

func (f Filter) failures(units []force.Unit) message.Message {
	var all []message.Message
	for _, u := range units {
		for _, c := range f.conditions() {
			if !c.holds(u) {
				all = append(all, message.New("forcerule.fails", "Name", u.Name(), "Condition", c.missedBy(u)))
			}
		}
	}
	return joined(all)
}

// SkillChange is another crew for one unit.
type SkillChange struct {
	Unit force.Unit
	Crew unit.Crew
	// BV is the force's with that crew.
	BV int
}

// Message advises the change.
func (c SkillChange) Message() message.Message {
	return message.New("forcerule.skill-change", "Name", c.Unit.Name(), "From", c.Unit.Crew.Skills(), "To", c.Crew.Skills(), "BV", c.BV)
}

// MendingSkill finds the change of one skill that makes a roster legal and moves its BV least.
func (r Rules) MendingSkill(units []force.Unit) (best SkillChange, found bool) {
	before, changed := force.Total(units), slices.Clone(units)
	distance := func(bv int) int { return max(bv-before, before-bv) }
	for i, u := range units {
		for skill := range unit.MaxSkill + 1 {
			gunner, pilot := u.Crew, u.Crew
			gunner.Gunnery, pilot.Piloting = skill, skill
			for _, crew := range []unit.Crew{gunner, pilot} {
				changed[i] = u.WithCrew(crew)
				if bv := force.Total(changed); (!found || distance(bv) < distance(best.BV)) && len(r.Breaches(Roster, changed)) == 0 {
					best, found = SkillChange{u, crew, bv}, true
				}
			}
		}
		changed[i] = u
	}
	return best, found
}
