package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/pairing"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// tie is a group of level players with the fights that were held for just this group.
type tie struct {
	players []roster.ID
	held    map[duel]SwordFight
	// gone lists those of the players who have left since they fought.
	gone []roster.ID
}

func newTie(players []roster.ID, held []SwordFight) tie {
	t := tie{players: players, held: map[duel]SwordFight{}}
	for _, f := range held {
		if slices.Equal(f.Tie, players) {
			t.held[f.duel()] = f
		}
	}
	return t
}

// tieOf finds the tie that level players are in. One that was fought out stands
// when some of its players go home, as that changes nobody's result.
func (s *Standings) tieOf(level []Row, held []SwordFight) tie {
	own := newTie(slices.Sorted(slices.Values(idsOf(level))), held)
	if len(own.held) > 0 || len(level) < 2 {
		return own
	}
	for _, f := range held {
		if len(f.Tie) <= len(level) || !slices.Contains(f.Tie, own.players[0]) {
			continue
		}
		gone := slices.DeleteFunc(slices.Clone(f.Tie), func(id roster.ID) bool { return slices.Contains(own.players, id) })
		if len(gone) != len(f.Tie)-len(level) || slices.ContainsFunc(gone, s.stays) {
			continue
		}
		if former := newTie(f.Tie, held); len(former.held) >= len(f.Tie)*(len(f.Tie)-1)/2 {
			former.gone = gone
			return former
		}
	}
	return own
}

// againstTheGone lists the fights of a pass between these players and those who have left since.
func (t tie) againstTheGone(level []Row, pass int) (fights []SwordFight) {
	for _, gone := range t.gone {
		for _, row := range level {
			if f, ok := t.held[SwordFight{Pass: pass, A: gone, B: row.Player.ID}.duel()]; ok {
				fights = append(fights, f)
			}
		}
	}
	return fights
}

// settleTies orders the ties that touch a qualifying place by their sword fights.
func (s *Standings) settleTies(held []SwordFight) {
	for _, level := range runs(s.Rows, func(r Row) int { return r.Place }) {
		s.fightOut(s.tieOf(level, held), level, 1)
	}
	for _, f := range held {
		if s.Complete && !slices.ContainsFunc(s.Counted, f.Same) {
			s.Lapsed = append(s.Lapsed, f)
		}
	}
}

// fightOut lets each of the level players fight each other once and orders them
// by wins. Those still level fight again.
func (s *Standings) fightOut(t tie, level []Row, pass int) {
	if len(level) < 2 || level[0].Place > s.foughtFor || !s.Complete && len(t.held) == 0 {
		return
	}
	wins, owed := map[roster.ID]int{}, []SwordFight(nil)
	for _, wanted := range append(t.fights(level, pass), t.againstTheGone(level, pass)...) {
		if f, ok := t.held[wanted.duel()]; ok {
			wins[f.Winner]++
			s.Counted = append(s.Counted, f)
		} else {
			owed = append(owed, wanted)
		}
	}
	if len(owed) > 0 {
		s.await(level, owed)
		return
	}
	first := level[0]
	slices.SortStableFunc(level, func(a, b Row) int { return wins[b.Player.ID] - wins[a.Player.ID] })
	for i := range level {
		row := &level[i]
		own := row.Reason.Own
		row.Place, row.Reason = first.Place+i, first.Reason
		row.Reason.Own = own.InPlaceOf(first.Reason.Own)
		if i == 0 {
			continue
		}
		above := level[i-1]
		row.Reason = Reason{Step: BySwordFight, Own: own, Above: above.Reason.Own,
			Wins: wins[row.Player.ID], AboveWins: wins[above.Player.ID], Fighters: len(level) + len(t.gone)}
		if row.Reason.Wins == row.Reason.AboveWins {
			row.Place, row.Reason.Step = above.Place, Level
		}
	}
	for _, still := range runs(level, func(r Row) int { return r.Place }) {
		s.fightOut(t, still, pass+1)
	}
}

func (s *Standings) await(level []Row, owed []SwordFight) {
	if !s.Complete {
		return
	}
	s.Owed = append(s.Owed, owed...)
	for i := range level {
		level[i].SwordFight = true
		if i > 0 {
			level[i].Reason.Step = AwaitsSwordFight
		}
	}
}

// fights lists a pass in rounds, so that several fights can be held at once.
func (t tie) fights(level []Row, pass int) []SwordFight {
	n := len(level)
	fights := make([]SwordFight, 0, n*(n-1)/2)
	for round := range n + n%2 - 1 {
		for _, p := range pairing.RoundRobin(n, round) {
			if p.B != pairing.Bye {
				fights = append(fights, SwordFight{Tie: t.players, Pass: pass, A: level[p.A].Player.ID, B: level[p.B].Player.ID})
			}
		}
	}
	return fights
}

// runs splits rows where the key changes. The parts share the rows' memory.
func runs(rows []Row, key func(Row) int) (parts [][]Row) {
	for start, end := 0, 1; end <= len(rows); end++ {
		if end == len(rows) || key(rows[end]) != key(rows[start]) {
			parts, start = append(parts, rows[start:end]), end
		}
	}
	return parts
}

func (s Standings) stays(id roster.ID) bool {
	row, _ := s.Row(id)
	return leavingRank(row.Player) == 0
}

// Span tells which places the players of a tie hold between them, apart from any who have left.
func (s Standings) Span(tie []roster.ID) (first, last int) {
	first = 1 + slices.IndexFunc(s.Rows, func(r Row) bool { return slices.Contains(tie, r.Player.ID) })
	return first, max(first, first-1+xslices.Count(tie, s.stays))
}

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
	fight.Tie, fight.Rolls, fight.Edge = slices.Clone(fight.Tie), slices.Clone(fight.Rolls), slices.Clone(fight.Edge)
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
