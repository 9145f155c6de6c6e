// Package forces takes in the lists of players who bring their own units, and checks them against a pack.
package forces

import (
	"slices"

	"boutdesk/app/formats/table"
	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Verdict is a list checked against a pack's rules for a roster.
type Verdict struct {
	Units      []force.Unit
	Breaches   []forcerule.Breach
	Unresolved []Unresolved
	// Uncertain are the units whose BV is unknown, or in doubt until a published one is entered.
	Uncertain []force.Unit
	// Unchecked are the rules that only the desk can check: by hand, or when a bout's units are picked.
	Unchecked []forcerule.Rule
	Notes     []message.Message
}

// Legal reports whether nothing stands against the list that Boutdesk can check.
func (v Verdict) Legal() bool { return len(v.Breaches)+len(v.Unresolved)+len(v.Uncertain) == 0 }

// Check prices a list and holds it against the rules.
func Check(list List, rules forcerule.Rules) Verdict {
	units := force.Price(list.Members, armoury.Table())
	v := Verdict{
		Units: units, Breaches: rules.Breaches(forcerule.Roster, units), Unresolved: list.Unresolved, Notes: slices.Clone(list.Notes),
		Uncertain: xslices.Filter(units, func(u force.Unit) bool {
			return !u.Unit.BV.IsEntered() && (!u.Unit.BV.Known() || design.IsUncertain(u.Unit))
		}),
		Unchecked: xslices.Filter(rules.Rules, func(r forcerule.Rule) bool { return r.Kind == forcerule.ByHand || r.On == forcerule.Fielded }),
	}
	for i, u := range units {
		if stated := list.stated[i]; len(stated) > 0 && !slices.Contains(stated, u.Adjusted) && u.Unit.BV.Known() {
			v.Notes = append(v.Notes, message.New("forces.stated", "Name", u.Name(), "Stated", stated[0], "Working", u.Working()))
		}
	}
	if total := force.Total(units); list.statedTotal > 0 && list.statedTotal != total && len(v.Unresolved) == 0 {
		v.Notes = append(v.Notes, message.New("forces.stated-total", "Stated", list.statedTotal, "BV", total))
	}
	if unlinked := xslices.Filter(units, func(u force.Unit) bool { return u.CanLink() && u.Network == 0 }); len(unlinked) > 1 {
		v.Notes = append(v.Notes, message.New("forces.unlinked", "Units", xslices.Map(unlinked, force.Unit.Name)))
	}
	if len(v.Breaches) > 0 && len(v.Unresolved) == 0 {
		if change, found := rules.MendingSkill(units); found {
			v.Notes = append(v.Notes, change.Message())
		}
	}
	return v
}

// Findings says all that the player has to know, the weightiest first.
func (v Verdict) Findings() (all []message.Message) {
	for _, line := range v.Unresolved {
		all = append(all, message.New("forces.about", "Name", table.Quote(line.Text), "Note", line.Why))
	}
	all = append(all, xslices.Map(v.Breaches, forcerule.Breach.Message)...)
	for _, u := range v.Uncertain {
		all = append(all, message.New("forces.uncertain", "Name", u.Name()))
	}
	all = append(all, v.Notes...)
	for _, rule := range v.Unchecked {
		all = append(all, message.New("forces.unchecked", "Rule", rule))
	}
	return all
}
