package forcerule

import (
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// State is how far a player's list has come.
type State string

// The states, from the worst.
const (
	Missing State = "missing"
	// Unresolved waits for the desk: for a line's unit, a BV, or a tick.
	Unresolved State = "unresolved"
	Illegal    State = "illegal"
	Legal      State = "legal"
	Accepted   State = "accepted"
)

// States lists the states, from the worst.
func States() []State { return []State{Missing, Unresolved, Illegal, Legal, Accepted} }

// Message names the state.
func (s State) Message() message.Message { return message.New("forces.state." + string(s)) }

// MayPlay reports whether nothing is left to do about the list.
func (s State) MayPlay() bool { return s == Legal || s == Accepted }

// Verdict is a list checked against the rules for a roster.
type Verdict struct {
	List     force.List
	Units    []force.Unit
	Breaches []Breach
	// Uncertain are the units whose BV the desk has yet to enter or accept.
	Uncertain []force.Unit
	// Unticked are the rules that the desk has yet to check by hand.
	Unticked []Rule

	rules Rules
}

// Judge prices a list and holds it against the rules.
func (r Rules) Judge(list force.List, table *equipment.Table) Verdict {
	v := Verdict{List: list, Units: force.Price(list.Members, table), rules: r}
	if !list.IsEmpty() {
		v.Breaches, v.Uncertain = r.Breaches(Roster, v.Units), xslices.Filter(v.Units, force.Unit.IsUncertain)
		if len(list.Open) > 0 { // whose units may make up what is lacking
			v.Breaches = slices.DeleteFunc(v.Breaches, func(b Breach) bool { return b.Rule.fallsShort(v.Units) })
		}
		v.Unticked = xslices.Filter(r.ByHand(), func(rule Rule) bool { return !slices.Contains(list.Ticked, rule.ID) })
	}
	return v
}

// BV is the total of the units that were found.
func (v Verdict) BV() int { return force.Total(v.Units) }

// Passes reports whether nothing stands against the list that can be checked without the desk.
func (v Verdict) Passes() bool { return len(v.Breaches)+len(v.List.Open)+len(v.Uncertain) == 0 }

// State sums the verdict up. A list with an open line is not called illegal, as that unit may mend it.
func (v Verdict) State() State {
	switch {
	case v.List.IsEmpty():
		return Missing
	case len(v.List.Open) > 0:
		return Unresolved
	case v.Passes() && len(v.Unticked) == 0:
		return Legal
	case v.List.Ruling != "":
		return Accepted
	case len(v.Breaches) > 0:
		return Illegal
	}
	return Unresolved
}

// Broken lists the ids of the rules that are broken.
func (v Verdict) Broken() []string {
	return xslices.Map(v.Breaches, func(b Breach) string { return b.Rule.ID })
}

// Advice is the change of one skill that would mend every breach, if there is one.
func (v Verdict) Advice() (SkillChange, bool) {
	if len(v.Breaches) == 0 || len(v.List.Open) > 0 {
		return SkillChange{}, false
	}
	return v.rules.MendingSkill(v.Units)
}

// Faults says what keeps the list from passing, the weightiest first.
func (v Verdict) Faults() (faults []message.Message) {
	for _, line := range v.List.Open {
		faults = append(faults, message.New("forces.open-line", "Text", line.Text, "Why", line.Why))
	}
	faults = append(faults, xslices.Map(v.Breaches, Breach.Message)...)
	for _, u := range v.Uncertain {
		faults = append(faults, message.New("forces.uncertain", "Name", u.Name()))
	}
	return faults
}

// Remarks says what was assumed or passed over, and where the player's figures differ from ours.
func (v Verdict) Remarks() (remarks []message.Message) {
	var assumed []string
	for _, u := range v.Units {
		if len(u.StatedBVs) > 0 && !slices.Contains(u.StatedBVs, u.Adjusted) && u.Unit.BV.Known() {
			remarks = append(remarks, message.New("forces.stated", "Name", u.Name(), "Stated", u.StatedBVs[0], "Working", u.Working()))
		}
		if remarks = append(remarks, u.Notes...); u.SkillsAssumed {
			assumed = append(assumed, u.Name()+" "+u.Skills())
		}
	}
	if stated := v.List.StatedBV; stated > 0 && stated != v.BV() && len(v.List.Open) == 0 {
		remarks = append(remarks, message.New("forces.stated-total", "Stated", stated, "BV", v.BV()))
	}
	if len(assumed) > 0 {
		remarks = append(remarks, message.New("forces.assumed-skills", "Units", assumed))
	}
	remarks = slices.CompactFunc(remarks, func(a, b message.Message) bool { return a.Error() == b.Error() })
	return slices.Concat(remarks, force.NetworkFaults(v.Units), v.List.Notes)
}

// Findings is all that there is to say of the list: faults, advice, remarks, and the rules that are left to the desk.
func (v Verdict) Findings() []message.Message {
	all := v.Faults()
	if change, found := v.Advice(); found {
		all = append(all, change.Message())
	}
	all = append(all, v.Remarks()...)
	for _, rule := range slices.Concat(v.Unticked, v.rules.On(Fielded)) {
		all = append(all, message.New("forces.unchecked", "Rule", rule))
	}
	return all
}
