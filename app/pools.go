package app

import (
	"slices"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/store/library"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// PoolID names one side of a preliminary bout, or with Round set a knock-out round's pool.
type PoolID struct {
	Bout  int
	Side  tournament.Side
	Round knockout.Round
}

// IsMain reports whether the pool is a knock-out round's.
func (p PoolID) IsMain() bool { return p.Round != 0 }

// Entries returns the pool's units in an event.
func (p PoolID) Entries(e *tournament.Event) []unit.Entry {
	if p.IsMain() {
		return e.Bracket().Plan(p.Round).Pool
	}
	return e.BoutEntries(p.Bout, p.Side)
}

// Name names the pool, with its side only if the bout's sides differ.
func (p PoolID) Name(e *tournament.Event) message.Message {
	switch {
	case p.IsMain():
		return p.Round.Message()
	case e.Pool(p.Bout).Split:
		return message.New("pool.bout-side", "Bout", p.Bout, "Side", p.Side)
	}
	return message.New("pool.bout", "Bout", p.Bout)
}

// SetPool replaces a pool's units and crews. For a knock-out round, the error may be an *UnconfirmedError.
func (d *Desk) SetPool(id PoolID, entries []unit.Entry) error {
	if err := d.AttachSheets(entries); err != nil {
		return err
	}
	if id.IsMain() {
		return d.SetMainPool(id.Round, entries)
	}
	return d.Do(func(e *tournament.Event) (Action, error) {
		old := describeEntries(id.Entries(e))
		err := e.SetBoutEntries(id.Bout, id.Side, entries)
		what := message.New("pool.log.set", "Pool", id.Name(e), "Old", old, "New", describeEntries(entries))
		return Action{Kind: "pool-set", What: what, Bout: id.Bout}, err
	})
}

// AddToPool adds units to a pool. Those for which a bout has no room go to the free places after it.
func (d *Desk) AddToPool(id PoolID, entries []unit.Entry) error {
	if id.IsMain() {
		return d.SetPool(id, slices.Concat(id.Entries(d.Event()), entries))
	}
	if err := d.AttachSheets(entries); err != nil {
		return err
	}
	return d.Do(func(e *tournament.Event) (Action, error) {
		bouts, err := e.FillBouts(id.Bout, id.Side, entries)
		what := message.New("pool.log.added", "Units", describeEntries(entries), "Bouts", bouts, "Count", len(bouts))
		return Action{Kind: "pool-filled", What: what, Bouts: bouts}, err
	})
}

// DealUnits replaces the pools of all preliminary bouts, taking the entries in order.
func (d *Desk) DealUnits(entries []unit.Entry) error {
	if err := d.AttachSheets(entries); err != nil {
		return err
	}
	what := message.New("pool.log.dealt", "Units", describeEntries(entries))
	return d.act(Action{Kind: "units-dealt", What: what, Snapshot: true}, func(e *tournament.Event) error { return e.DealUnits(entries) })
}

// DealBuiltInUnits gives every bout built-in 'Mechs of about the same total BV,
// and the first knock-out round all built-in units if its pool is empty.
func (d *Desk) DealBuiltInUnits() error {
	entries := BuiltInDeal(d.Event().Settings)
	what := message.New("pool.log.dealt", "Units", describeEntries(entries))
	return d.act(Action{Kind: "units-dealt", What: what, Snapshot: true}, func(e *tournament.Event) error {
		if err := e.DealUnits(entries); err != nil || len(PoolID{Round: e.Bracket().First}.Entries(e)) > 0 {
			return err
		}
		pool := xslices.Map(unitfile.BuiltIn(), unit.NewEntry)
		return e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetPool(b.First, pool) })
	})
}

// SplitPool gives side B of a bout units of its own, or lets it play side A's again.
func (d *Desk) SplitPool(bout int, split bool) error {
	what := message.New("pool.log.split", "Bout", bout)
	if !split {
		what = message.New("pool.log.joined", "Bout", bout, "Old", describeEntries(d.Event().Pool(bout).B))
	}
	return d.act(Action{Kind: "pool-split", What: what, Bout: bout}, func(e *tournament.Event) error { return e.SplitPool(bout, split) })
}

// EnterBV gives every copy of a unit in the event a published value, or for 0
// its computed one again. The error may be an *UnconfirmedError.
func (d *Desk) EnterBV(u unit.Unit, bv int) error {
	changed, err := u.WithEnteredBV(bv)
	if err != nil {
		return err
	}
	return d.actOnMainRound(mainRoundChange{
		kind: "bv-entered",
		apply: func(e *tournament.Event) error {
			for _, kept := range tournament.AllEntries(e) {
				if library.Key(kept.Unit) == library.Key(u) && kept.Unit.BV.Computed == u.BV.Computed {
					kept.Unit.BV = changed.BV
				}
			}
			return nil
		},
		what: func(_, _ *knockout.Bracket) message.Message {
			return message.New("pool.log.bv", "Name", u.Name(), "Old", u.BV.Value(), "New", changed.BV.Value())
		},
	})
}

// AttachSheets gives the event its own copy of each attached sheet.
func (d *Desk) AttachSheets(entries []unit.Entry) error {
	for _, entry := range entries {
		if entry.Unit.Sheet == nil {
			continue
		}
		for _, name := range entry.Unit.Sheet.Pages {
			data, err := d.SheetPicture(name)
			if err == nil {
				_, err = d.Attach(data)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// describeEntries names the units for the log, with each crew that is not the regular one.
func describeEntries(entries []unit.Entry) []message.Message {
	if len(entries) == 0 {
		return []message.Message{message.New("pool.no-units")}
	}
	return xslices.Map(entries, func(entry unit.Entry) message.Message {
		if entry.Crew == unit.RegularCrew() {
			return message.Plain(entry.Name())
		}
		return message.New("pool.with-crew", "Name", entry.Name(), "Crew", entry.Crew)
	})
}

// BuiltInDeal picks built-in 'Mechs of about the same total BV for every bout.
func BuiltInDeal(s rules.Settings) []unit.Entry {
	mechs := xslices.Filter(unitfile.BuiltIn(), func(u unit.Unit) bool { return u.Type == unit.Biped })
	return tournament.EvenDeal(s, xslices.Map(mechs, unit.NewEntry))
}
