// Package playerforce holds the rules for the forces that an event's players bring: their lists, what they field, and what they lose.
package playerforce

import (
	"cmp"
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Status is a player with the verdict on their list.
type Status struct {
	Player roster.Player
	forcerule.Verdict
}

// Units prices a player's whole list.
func Units(e *tournament.Event, id roster.ID, table *equipment.Table) []force.Unit {
	return force.Price(e.Forces.Of(id).Members, table)
}

// Judge checks a player's list against the event's rules.
func Judge(e *tournament.Event, id roster.ID, table *equipment.Table) forcerule.Verdict {
	return e.Settings.Own.Force.Judge(e.Forces.Of(id).List, table)
}

// Statuses has every player who has not left or has a list: by number, and those without one in the order of registration.
func Statuses(e *tournament.Event, table *equipment.Table) (statuses []Status) {
	for _, p := range e.Players {
		if verdict := Judge(e, p.ID, table); !p.HasLeft() || !verdict.List.IsEmpty() {
			statuses = append(statuses, Status{p, verdict})
		}
	}
	slices.SortStableFunc(statuses, func(a, b Status) int {
		return cmp.Compare(tournament.NumberOrder(a.Player.Number), tournament.NumberOrder(b.Player.Number))
	})
	return statuses
}

// Locked reports whether the lists are final, and so may be shown to everybody.
func Locked(e *tournament.Event) bool { return e.Settings.HasForces() && e.Drawn() }

// Public lists the forces that everybody may see: those of the field, once they are locked.
func Public(e *tournament.Event, table *equipment.Table) []Status {
	if !Locked(e) {
		return nil
	}
	return xslices.Filter(Statuses(e, table), func(s Status) bool { return s.Player.Number != 0 && len(s.Units) > 0 })
}

// CanHaveList says why a player's list cannot be stored, or returns nil.
func CanHaveList(e *tournament.Event, id roster.ID) error {
	if !e.Settings.HasForces() {
		return message.New("forces.not-used")
	}
	if _, known := e.Player(id); !known {
		return message.New("tournament.no_such_player")
	}
	return nil
}

// Set replaces a player's list, and says what has changed. A ruling lapses with any change, and
// the ticks with a change of units. Line-ups and casualties follow their units to their new numbers.
func Set(e *tournament.Event, id roster.ID, next force.List, table *equipment.Table) ([]message.Message, error) {
	if err := cmp.Or(CanHaveList(e, id), next.Check()); err != nil {
		return nil, err
	}
	next.Members = slices.Clone(next.Members)
	inheritBVs(e, next.Members)
	stored := e.Forces.Edit(id)
	former := stored.List
	changes, successors := force.Changes(former, next, table), force.Successors(former.Members, next.Members)
	if next.Ticked, next.Ruling = nil, ""; len(changes) == 0 {
		next.Ruling = former.Ruling
	}
	if len(former.Members) == len(next.Members) && !slices.Contains(successors, 0) {
		next.Ticked = former.Ticked
	}
	stored.List = next
	renumber(&e.Forces, id, successors)
	return changes, nil
}

// inheritBVs spares the desk entering or accepting a design's BV again for each list that has it.
func inheritBVs(e *tournament.Event, members []force.Member) {
	for i := range members {
		for _, list := range e.Forces.Lists {
			for _, known := range list.Members {
				if own := &members[i]; own.IsUncertain() && !known.IsUncertain() && sameValue(known.Unit, own.Unit) {
					own.Unit.BV, own.BVAccepted = known.Unit.BV, known.BVAccepted
				}
			}
		}
	}
}

func sameValue(a, b unit.Unit) bool {
	return a.BV.Computed == b.BV.Computed && a.Type == b.Type && a.Name() == b.Name()
}

func renumber(f *tournament.Forces, id roster.ID, successors []int) {
	follow := func(numbers []int) []int {
		kept := xslices.Filter(xslices.Map(numbers, func(n int) int { return successors[n-1] }), func(n int) bool { return n != 0 })
		slices.Sort(kept)
		return kept
	}
	for i, l := range f.LineUps {
		if l.Player == id {
			f.LineUps[i].Units = follow(l.Units)
		}
	}
	f.LineUps = slices.DeleteFunc(f.LineUps, func(l tournament.LineUp) bool { return len(l.Units) == 0 })
	for i, c := range f.Casualties {
		if c.Player == id {
			f.Casualties[i].Destroyed, f.Casualties[i].Crippled = follow(c.Destroyed), follow(c.Crippled)
		}
	}
}

// AcceptBV lets a design's computed BV count in every list, although it is in doubt.
func AcceptBV(e *tournament.Event, design unit.Unit) error {
	if !design.BV.Known() {
		return message.New("forces.no-bv-to-accept", "Name", design.Name())
	}
	for _, list := range e.Forces.Lists {
		for i, m := range list.Members {
			list.Members[i].BVAccepted = m.BVAccepted || m.IsUncertain() && sameValue(m.Unit, design)
		}
	}
	return nil
}

// Tick notes whether the desk has found a rule kept that it checks by hand.
func Tick(e *tournament.Event, id roster.ID, rule forcerule.Rule, kept bool) error {
	if e.Forces.Of(id).IsEmpty() {
		return message.New("forces.no-list", "Player", e.Label(id))
	}
	if list := e.Forces.Edit(id); slices.Contains(list.Ticked, rule.ID) != kept {
		list.Ticked = xslices.Toggle(list.Ticked, rule.ID)
	}
	return nil
}

// CanAccept says why a list needs no ruling, or cannot have one yet.
func CanAccept(v forcerule.Verdict) error {
	switch {
	case v.List.IsEmpty() || len(v.List.Open) > 0:
		return message.New("forces.accept.incomplete")
	case v.State() == forcerule.Legal:
		return message.New("forces.accept.legal")
	}
	return nil
}

// Accept lets a force play although it is not legal.
func Accept(e *tournament.Event, id roster.ID, reason string, table *equipment.Table) error {
	if err := CanAccept(Judge(e, id, table)); err != nil {
		return err
	}
	if reason = roster.CleanText(reason); reason == "" {
		return message.New("rulings.needs_reason")
	}
	e.Forces.Edit(id).Ruling = reason
	return nil
}

// Reply is a message to a player about their list, line by line.
func Reply(e *tournament.Event, s Status) []message.Message {
	gap, state := message.Plain(""), s.State()
	if state == forcerule.Unresolved && s.Passes() {
		state = "unticked"
	}
	lines := []message.Message{
		message.New("forces.reply.greeting", "Name", cmp.Or(s.Player.FirstName, s.Player.Name())), gap,
		message.New("forces.reply."+string(state), "Event", e.Details.Name, "Reason", s.List.Ruling),
	}
	section := func(items []message.Message) {
		if len(items) > 0 {
			lines = append(append(lines, gap), xslices.Map(items, func(m message.Message) message.Message { return message.New("forces.reply.item", "Text", m) })...)
		}
	}
	faults := s.Faults()
	if change, found := s.Advice(); found && state == forcerule.Illegal {
		faults = append(faults, change.Message())
	}
	section(faults)
	if s.List.IsEmpty() {
		section(xslices.Map(e.Settings.Own.Force.Rules, forcerule.Rule.Message))
	}
	section(xslices.Map(s.Units, func(u force.Unit) message.Message {
		return message.New("forces.reply.unit", "Name", u.Name(), "Skills", u.Skills(), "BV", u.Adjusted)
	}))
	if len(s.Units) > 0 {
		lines = append(lines, message.New("forces.reply.total", "BV", s.BV()))
	}
	// The units above show how the list was read, so the player's greetings need not be quoted back.
	section(xslices.Filter(s.Remarks(), func(m message.Message) bool { return m.Key != "forces.passed-over" }))
	return append(lines, gap, message.New("forces.reply.closing"))
}
