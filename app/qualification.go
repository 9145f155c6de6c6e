package app

import (
	"math/rand/v2"

	"boutdesk/model/message"
	"boutdesk/model/swordfight"
	"boutdesk/model/tables"
	"boutdesk/model/tournament"
)

// RecordSwordFight stores the winner, and the transcript if any, of a fight in the standings.
func (d *Desk) RecordSwordFight(fight tournament.SwordFight) error {
	what := message.New("did.sword_fight", "Fight", d.Event().DescribeSwordFight(fight))
	return d.act(about("sword-fight-recorded", what, fight.A, fight.B),
		func(e *tournament.Event) error { return e.RecordSwordFight(fight) })
}

// ForgetSwordFight removes a fight that was entered, so that it is owed again.
func (d *Desk) ForgetSwordFight(fight tournament.SwordFight) error {
	what := message.New("did.sword_fight_forgotten", "Fight", d.Event().DescribeSwordFight(fight))
	return d.act(about("sword-fight-forgotten", what, fight.A, fight.B), func(e *tournament.Event) error {
		e.ForgetSwordFight(fight)
		return nil
	})
}

// CloseRound ends the preliminary round and fixes the seeds.
func (d *Desk) CloseRound() error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		err := e.Close()
		if e.ClosedWithoutCut {
			return about("round-closed", message.New("did.closed_without_cut")), err
		}
		return about("round-closed", message.New("did.closed", "Seeds", e.Labels(e.Seeds)), e.Seeds...), err
	})
}

// ReopenRound takes the seeds back. Only with discard set may that drop what was entered in the main round.
func (d *Desk) ReopenRound(discard bool) error {
	return d.act(Action{Kind: "round-reopened", What: message.New("did.reopened"), Snapshot: true},
		func(e *tournament.Event) error { return e.Reopen(discard) })
}

// Reseed fixes the seeds afresh after a correction, or reopens the round if
// the correction has left something open. For discard, see ReopenRound.
func (d *Desk) Reseed(discard bool) error {
	return d.Do(func(e *tournament.Event) (Action, error) {
		former := e.Labels(e.Seeds)
		err := e.Reseed(discard)
		a := Action{Kind: "round-reopened", What: message.New("did.reopened")}
		if e.Closed() {
			a = about("round-reseeded", message.New("did.reseeded", "Seeds", e.Labels(e.Seeds), "Former", former), e.Seeds...)
		}
		a.Snapshot = true
		return a, err
	})
}

// RollDice rolls two dice for a player, if the event allows that.
func (d *Desk) RollDice() (swordfight.Roll, error) {
	if !d.Event().Settings.MayRollDice {
		return swordfight.Roll{}, message.New("referee.may-not-roll")
	}
	dice := rand.New(rand.NewPCG(d.Seed(), d.Seed()))
	return swordfight.Roll{1 + dice.IntN(tables.DieFaces), 1 + dice.IntN(tables.DieFaces)}, nil
}
