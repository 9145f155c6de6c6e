package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// Loser returns who lost a fight that was held.
func (f SwordFight) Loser() roster.ID {
	if f.Winner == f.A {
		return f.B
	}
	return f.A
}

// Same reports whether both are the same fight for the same tie, whoever won.
func (f SwordFight) Same(other SwordFight) bool {
	return f.duel() == other.duel() && slices.Equal(f.Tie, other.Tie)
}

// duel identifies a fight within its tie.
type duel struct {
	pass      int
	low, high roster.ID
}

func (f SwordFight) duel() duel { return duel{f.Pass, min(f.A, f.B), max(f.A, f.B)} }

// RecordSwordFight stores the winner of a fight that is owed, or corrects one that was held.
func (e *Event) RecordSwordFight(fight SwordFight) error {
	if fight.Winner != fight.A && fight.Winner != fight.B {
		return message.New("ties.winner_must_fight", "A", e.Label(fight.A), "B", e.Label(fight.B))
	}
	fight.Tie, fight.Rolls = slices.Clone(fight.Tie), slices.Clone(fight.Rolls)
	if i := slices.IndexFunc(e.SwordFights, fight.Same); i >= 0 {
		e.SwordFights[i] = fight
		return nil
	}
	if !slices.ContainsFunc(e.Standings().Owed, fight.Same) {
		return message.New("ties.not_owed", "A", e.Label(fight.A), "B", e.Label(fight.B))
	}
	e.SwordFights = append(e.SwordFights, fight)
	return nil
}

// ForgetSwordFight removes a fight that was held, so that it is owed again.
func (e *Event) ForgetSwordFight(fight SwordFight) {
	e.SwordFights = slices.DeleteFunc(e.SwordFights, fight.Same)
}

// DescribeSwordFight names the two fighters, and the winner if there is one.
func (e *Event) DescribeSwordFight(f SwordFight) message.Message {
	if f.Winner == 0 {
		return message.New("ties.against", "A", e.Label(f.A), "B", e.Label(f.B))
	}
	return message.New("ties.beats", "Winner", e.Label(f.Winner), "Loser", e.Label(f.Loser()))
}

// FightWonBy returns the fight owed between two players, with its winner, for RecordSwordFight.
func (s Standings) FightWonBy(winner, loser roster.ID) SwordFight {
	fight := SwordFight{A: winner, B: loser}
	for _, owed := range s.Owed {
		if owed.A == winner && owed.B == loser || owed.A == loser && owed.B == winner {
			fight = owed
		}
	}
	fight.Winner = winner
	return fight
}

// FightsOf lists a player's sword fights that count, and then those still owed.
func (s Standings) FightsOf(id roster.ID) []SwordFight {
	return slices.DeleteFunc(slices.Concat(s.Counted, s.Owed), func(f SwordFight) bool { return f.A != id && f.B != id })
}
