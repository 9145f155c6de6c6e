package forces

import (
	"cmp"
	"slices"

	"boutdesk/app"
	"boutdesk/app/formats/forcelist"
	"boutdesk/app/store/library"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Editor changes one player's list. Each change is an action of its own.
type Editor struct {
	Desk   *app.Desk
	Player roster.ID
	// Reason is logged with each change. The window asks for one once the lists are locked.
	Reason string
}

// Add appends a unit with a regular crew.
func (ed Editor) Add(u unit.Unit) error {
	return ed.change([]unit.Entry{{Unit: u}}, func(l *force.List) {
		l.Members = append(l.Members, force.Member{Entry: unit.NewEntry(u)})
	})
}

// Remove takes out the unit at an index.
func (ed Editor) Remove(index int) error {
	return ed.change(nil, func(l *force.List) { l.Members = slices.Delete(l.Members, index, index+1) })
}

// DropLine passes over the open line at an index, as it means no unit.
func (ed Editor) DropLine(index int) error {
	return ed.change(nil, func(l *force.List) { l.Open = slices.Delete(l.Open, index, index+1) })
}

// Clear forgets the whole list.
func (ed Editor) Clear() error { return ed.change(nil, func(l *force.List) { *l = force.List{} }) }

// SetCrew gives the unit at an index another crew.
func (ed Editor) SetCrew(index int, crew unit.Crew) error {
	return ed.change(nil, func(l *force.List) {
		m := &l.Members[index]
		if m.Crew.Skills() != crew.Skills() {
			m.StatedBVs = nil
		}
		m.Crew, m.SkillsAssumed = crew, false
	})
}

// SetAmmunition replaces the unit at an index by itself with other ammunition.
func (ed Editor) SetAmmunition(index int, loaded unit.Unit) error {
	return ed.change(nil, func(l *force.List) { l.Members[index].Unit = loaded })
}

// SetNetworks gives each unit the network at its index.
func (ed Editor) SetNetworks(networks []int) error {
	return ed.change(nil, func(l *force.List) {
		for i := range l.Members {
			l.Members[i].Network = networks[i]
		}
	})
}

func (ed Editor) change(added []unit.Entry, edit func(*force.List)) error {
	if err := ed.Desk.AttachSheets(added); err != nil {
		return err
	}
	return ed.Desk.Do(func(e *tournament.Event) (app.Action, error) {
		next := copyOf(e, ed.Player)
		edit(&next)
		changes, err := playerforce.Set(e, ed.Player, next, armoury.Table())
		what := message.New("forces.log.changed", "Player", e.Label(ed.Player), "Changes", changes)
		if len(changes) == 0 {
			what = message.New("forces.log.confirmed", "Player", e.Label(ed.Player))
		}
		return ed.action("force-changed", afterLock(e, what)), err
	})
}

func copyOf(e *tournament.Event, id roster.ID) force.List {
	list := e.Forces.Of(id).List
	list.Members, list.Open = slices.Clone(list.Members), slices.Clone(list.Open)
	return list
}

func (ed Editor) action(kind string, what message.Message) app.Action {
	return app.Action{Kind: kind, What: what, Players: []roster.ID{ed.Player}, Reason: roster.CleanText(ed.Reason)}
}

// Choose gives an open line its unit. The choice also settles the lines of that name in other lists, now and later.
func (ed Editor) Choose(line force.OpenLine, u unit.Unit) error {
	if err := ed.Desk.AttachSheets([]unit.Entry{{Unit: u}}); err != nil {
		return err
	}
	return ed.Desk.Do(func(e *tournament.Event) (app.Action, error) {
		choice := tournament.UnitChoice{Name: joined(line.Name), Unit: library.Key(u)}
		e.Forces.Choices = xslices.Put(e.Forces.Choices, choice, func(c tournament.UnitChoice) bool { return c.Name == choice.Name })
		players, err := settle(e, func(open force.OpenLine) (unit.Unit, bool) { return u, joined(open.Name) == choice.Name })
		a := ed.action("force-line-resolved", afterLock(e, message.New("forces.log.chosen", "Text", line.Name, "Name", u.Name(), "Players", e.Labels(players))))
		a.Players = players
		return a, err
	})
}

// LookUpAgain settles the open lines that name a single unit by now, as after unit files were imported.
func LookUpAgain(d *app.Desk, known *Catalogue) error {
	return d.Do(func(e *tournament.Event) (app.Action, error) {
		players, err := settle(e, func(open force.OpenLine) (u unit.Unit, found bool) {
			fits, _ := known.find(forcelist.Line{Names: []string{open.Name}})
			if len(fits) != 1 {
				return u, false
			}
			u, err := known.loaders[fits[0]]()
			return u, err == nil && d.AttachSheets([]unit.Entry{{Unit: u}}) == nil
		})
		for _, list := range e.Forces.Lists {
			for i, open := range list.Open {
				if open.Why.Is(errUnknown) {
					list.Open[i].Why, _ = known.whyNot(forcelist.Line{Text: open.Name, Names: []string{open.Name}, IsUnit: true}, nil)
				}
			}
		}
		return app.Action{Kind: "force-lines-resolved", What: afterLock(e, message.New("forces.log.looked-up", "Count", len(players))), Players: players}, err
	})
}

// settle gives the open lines of every list the units that find has for them, and returns whose lists have changed.
func settle(e *tournament.Event, find func(force.OpenLine) (unit.Unit, bool)) (players []roster.ID, err error) {
	for _, stored := range e.Forces.Lists {
		next := copyOf(e, stored.Player)
		next.Open = xslices.Filter(stored.Open, func(line force.OpenLine) bool {
			u, found := find(line)
			if found {
				if !isExact(u, line.Name) {
					line.Notes = append(slices.Clip(line.Notes), readAs(line, u))
				}
				fill(&next, line, u)
			}
			return !found
		})
		if len(next.Open) < len(stored.Open) {
			_, refusal := playerforce.Set(e, stored.Player, next, armoury.Table())
			players, err = append(players, stored.Player), cmp.Or(err, refusal)
		}
	}
	return players, err
}

// AcceptBV lets a design's computed BV count in every list, although it is in doubt.
func (ed Editor) AcceptBV(u unit.Unit) error {
	return ed.Desk.Do(func(e *tournament.Event) (app.Action, error) {
		return ed.action("bv-accepted", message.New("forces.log.bv-accepted", "Name", u.Name(), "BV", u.BV.Value())), playerforce.AcceptBV(e, u)
	})
}

// Tick notes whether a rule is kept that the desk checks by hand.
func (ed Editor) Tick(rule forcerule.Rule, kept bool) error {
	key := "forces.log.unticked"
	if kept {
		key = "forces.log.ticked"
	}
	return ed.Desk.Do(func(e *tournament.Event) (app.Action, error) {
		return ed.action("force-rule-ticked", message.New(key, "Player", e.Label(ed.Player), "Rule", rule)), playerforce.Tick(e, ed.Player, rule, kept)
	})
}

// Accept lets the force play by a ruling, for the editor's reason.
func (ed Editor) Accept() error {
	return ed.Desk.Do(func(e *tournament.Event) (app.Action, error) {
		return ed.action("force-accepted", message.New("forces.log.accepted", "Player", e.Label(ed.Player))), playerforce.Accept(e, ed.Player, ed.Reason, armoury.Table())
	})
}

// Revoke takes the ruling back.
func (ed Editor) Revoke() error {
	return ed.Desk.Do(func(e *tournament.Event) (app.Action, error) {
		e.Forces.Edit(ed.Player).Ruling = ""
		return ed.action("force-ruling-revoked", message.New("forces.log.revoked", "Player", e.Label(ed.Player))), playerforce.CanHaveList(e, ed.Player)
	})
}

// SetLanguage remembers in which language the player is answered.
func (ed Editor) SetLanguage(language locale.Language) error {
	return ed.Desk.Do(func(e *tournament.Event) (app.Action, error) {
		e.Forces.Edit(ed.Player).Language = string(language)
		what := message.New("forces.log.language", "Player", e.Label(ed.Player), "Language", message.New("language."+string(language)))
		return ed.action("reply-language-set", what), playerforce.CanHaveList(e, ed.Player)
	})
}
