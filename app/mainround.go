package app

import (
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// UnconfirmedError is the answer to a main-round change that would discard or
// overturn something. Nothing has changed until Confirm is called.
type UnconfirmedError struct {
	Consequences []message.Message
	Confirm      func() error
}

// Message lists the consequences, for a caller that cannot ask.
func (u *UnconfirmedError) Message() message.Message {
	return message.New("knockout.error.unconfirmed", "Consequences", u.Consequences)
}

func (u *UnconfirmedError) Error() string { return u.Message().Error() }

// mainRoundChange is one action on the main round.
type mainRoundChange struct {
	kind    string
	players []roster.ID
	reason  string
	// edited is the bout whose result the desk means to replace, if any.
	edited knockout.BoutID
	// alwaysAsk shows the change and its consequences first even if nothing is discarded.
	alwaysAsk bool
	apply     func(*tournament.Event) error
	what      func(before, after *knockout.Bracket) message.Message
}

// onBracket adapts one of the bracket's changes.
func onBracket(change func(*knockout.Bracket) (knockout.Facts, error)) func(*tournament.Event) error {
	return func(e *tournament.Event) error { return e.ChangeMainRound(change) }
}

// actOnMainRound is the one path for the main round, so that no change can discard a played bout unasked.
func (d *Desk) actOnMainRound(c mainRoundChange) error {
	var run func(confirmed bool) error
	run = func(confirmed bool) error {
		return d.Do(func(e *tournament.Event) (Action, error) {
			before := d.Event().Bracket()
			if err := c.apply(e); err != nil {
				return Action{}, err
			}
			after := e.Bracket()
			a := Action{Kind: c.kind, What: c.what(before, after), Players: c.players, Reason: c.reason}
			consequences := knockout.Compare(before, after, c.edited)
			if !consequences.Serious && !c.alwaysAsk {
				return a, nil
			}
			if !confirmed {
				lines := consequences.Lines
				if c.alwaysAsk {
					lines = slices.Insert(lines, 0, a.What)
				}
				return a, &UnconfirmedError{lines, func() error { return run(true) }}
			}
			a.What, a.Snapshot = message.New("knockout.log.with-consequences", "What", a.What, "Consequences", consequences.Lines), true
			return a, nil
		})
	}
	return run(false)
}

// SetMainPool replaces the pool of a knock-out round. Later rounds follow it unless they have their own.
func (d *Desk) SetMainPool(round knockout.Round, pool []unit.Entry) error {
	return d.actOnMainRound(mainRoundChange{
		kind:  "main-pool-set",
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetPool(round, pool) }),
		what: func(before, after *knockout.Bracket) message.Message {
			return message.New("knockout.log.pool", "Round", round, "Old", before.Plan(round).Units().Totals(), "New", after.Plan(round).Units().Totals())
		},
	})
}

// FollowEarlierPool gives up a later round's own pool and specifications.
func (d *Desk) FollowEarlierPool(round knockout.Round) error {
	return d.actOnMainRound(mainRoundChange{
		kind:  "main-pool-followed",
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.FollowEarlierPlan(round) }),
		what: func(_, _ *knockout.Bracket) message.Message {
			return message.New("knockout.log.pool-followed", "Round", round)
		},
	})
}

// SetSpecs replaces the specifications of a knock-out round, unless they allow no line-up.
func (d *Desk) SetSpecs(round knockout.Round, specs knockout.Specs) error {
	return d.actOnMainRound(mainRoundChange{
		kind:  "specifications-set",
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetSpecs(round, specs) }),
		what: func(before, _ *knockout.Bracket) message.Message {
			return message.New("knockout.log.specs", "Round", round, "Old", before.Plan(round).Specs, "New", specs)
		},
	})
}

// RecordKnockOut enters or corrects the result of a knock-out bout: its report, or just its winner.
func (d *Desk) RecordKnockOut(result knockout.Result) error {
	return d.changeResult("knock-out-recorded", result.Bout, result.Reason, func(b *knockout.Bracket) (knockout.Facts, error) {
		return b.Record(result)
	})
}

// ClearKnockOut opens a knock-out bout again.
func (d *Desk) ClearKnockOut(id knockout.BoutID) error {
	return d.changeResult("knock-out-cleared", id, "", func(b *knockout.Bracket) (knockout.Facts, error) { return b.ClearResult(id) })
}

func (d *Desk) changeResult(kind string, id knockout.BoutID, reason string, change func(*knockout.Bracket) (knockout.Facts, error)) error {
	bout, _ := d.Event().Bracket().Bout(id)
	players := bout.Players()
	return d.actOnMainRound(mainRoundChange{
		kind: kind, players: players[:], reason: reason, edited: id, apply: onBracket(change),
		what: func(before, after *knockout.Bracket) message.Message {
			old, _ := before.Bout(id)
			now, _ := after.Bout(id)
			if old.HasResult {
				return message.New("knockout.log.result-corrected", "Bout", id, "Old", old, "New", now)
			}
			return message.New("knockout.log.result", "Bout", id, "New", now)
		},
	})
}

// PutOut excludes a player from the main round, or notes that they are absent. Their opponent advances.
func (d *Desk) PutOut(exit knockout.Exit) error {
	return d.actOnMainRound(mainRoundChange{
		kind: "put-out", players: []roster.ID{exit.Player}, reason: exit.Reason,
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.PutOut(exit) }),
		what: func(_, after *knockout.Bracket) message.Message {
			corner, _ := after.Corner(exit.Round, exit.Player)
			bout, _ := after.Bout(corner.Bout)
			return message.New("knockout.log.put-out", "Bout", bout.ID, "Player", corner.Name, "Out", exit.Ground.Outcome(), "Verdict", bout)
		},
	})
}

// TakeBackExit lifts a player's exclusion or absence in the main round.
func (d *Desk) TakeBackExit(player roster.ID) error {
	return d.actOnMainRound(mainRoundChange{
		kind: "exit-taken-back", players: []roster.ID{player},
		apply: onBracket(func(b *knockout.Bracket) (knockout.Facts, error) { return b.TakeBack(player) }),
		what: func(before, _ *knockout.Bracket) message.Message {
			exit, _ := before.ExitOf(player)
			corner, _ := before.Corner(before.First, player)
			return message.New("knockout.log.taken-back", "Player", corner.Name, "Out", exit.Ground.Outcome())
		},
	})
}

// MoveUp replaces a qualifier who leaves before the first bout: everyone below moves up, and the next in line comes in.
func (d *Desk) MoveUp(move knockout.MoveUp) error {
	return d.actOnMainRound(mainRoundChange{
		kind: "moved-up", players: slices.DeleteFunc([]roster.ID{move.Leaver, move.Successor}, func(id roster.ID) bool { return id == 0 }),
		reason: move.Reason, alwaysAsk: true,
		apply: func(e *tournament.Event) error { return e.MoveUp(move) },
		what:  func(_, _ *knockout.Bracket) message.Message { return d.Event().DescribeMoveUp(move) },
	})
}
