package swordfight

import (
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
)

// Side is one of the two pilots. It indexes every pair in this package.
type Side int

// The sides of a fight.
const (
	A Side = iota
	B
)

// Other is the opponent of s.
func (s Side) Other() Side { return 1 - s }

// Roll is what two dice show.
type Roll = [2]int

// The faces that count in an exchange of blows.
const (
	hitFace   = 6
	parryFace = 1
)

// Purpose is what a roll is made for.
type Purpose string

// The purposes of a roll.
const (
	Strike        Purpose = "strike"
	StayConscious Purpose = "stay-conscious"
	Wake          Purpose = "wake"
)

// Call is the roll that the referee asks for next.
type Call struct {
	Side    Side
	Purpose Purpose
	// Hit is the pilot hit that sets Target, the least total that succeeds. Both are zero for a strike.
	Hit, Target int
}

// Pilot is the condition of one side.
type Pilot struct {
	Hits        int
	Unconscious bool
	// rollsOwed counts the newest hits for which no consciousness roll has been made yet.
	rollsOwed int
}

// Dead reports whether the pilot has taken the last hit.
func (p Pilot) Dead() bool { return p.Hits >= tables.FatalPilotHits }

// state is all that the rules need to know between two rolls.
type state struct {
	start   [2]int
	pilots  [2]Pilot
	purpose Purpose
	turn    Side
	// strikeOfA waits for B's, since both strike at once.
	strikeOfA Roll
	over      bool
	winner    Side
}

func initialState(hits [2]int) state {
	return state{start: hits, pilots: [2]Pilot{{Hits: hits[A]}, {Hits: hits[B]}}, purpose: Strike}
}

func (s *state) call() Call {
	c := Call{Side: s.turn, Purpose: s.purpose}
	switch pilot := s.pilots[s.turn]; s.purpose {
	case StayConscious:
		c.Hit = pilot.Hits - pilot.rollsOwed + 1
	case Wake:
		c.Hit = pilot.Hits
	case Strike:
		return c
	}
	c.Target = tables.ConsciousnessTarget(c.Hit)
	return c
}

// apply makes the roll that was called for and returns what came of it.
func (s *state) apply(r Roll) []effect {
	switch s.purpose {
	case StayConscious:
		return s.stayConscious(r)
	case Wake:
		return s.wake(r)
	default:
		return s.strike(r)
	}
}

func (s *state) strike(r Roll) []effect {
	if s.turn == A {
		s.strikeOfA, s.turn = r, B
		return nil
	}
	strikes := [2]Roll{s.strikeOfA, r}
	s.strikeOfA = Roll{}
	var effects []effect
	for _, side := range []Side{A, B} {
		blows := count(strikes[side.Other()], hitFace)
		landed := max(0, blows-count(strikes[side], parryFace))
		if landed < blows {
			effects = append(effects, effect{kind: parried, side: side, count: blows - landed})
		}
		if landed > 0 {
			pilot := &s.pilots[side]
			pilot.Hits, pilot.rollsOwed = min(pilot.Hits+landed, tables.FatalPilotHits), landed
			effects = append(effects, effect{kind: wounded, side: side, count: landed, hits: pilot.Hits})
		}
	}
	if len(effects) == 0 {
		effects = append(effects, effect{kind: missed})
	}
	return append(effects, s.afterBlows()...)
}

// afterBlows looks for the dead first: against a dead pilot even an unconscious one wins.
func (s *state) afterBlows() []effect {
	switch deadA, deadB := s.pilots[A].Dead(), s.pilots[B].Dead(); {
	case deadA && deadB:
		*s = initialState(s.start)
		return []effect{{kind: bothDied}}
	case deadA:
		return []effect{{kind: died, side: A}, s.end(B)}
	case deadB:
		return []effect{{kind: died, side: B}, s.end(A)}
	}
	return s.nextConsciousnessRoll()
}

func (s *state) stayConscious(r Roll) []effect {
	pilot := &s.pilots[s.turn]
	result := effect{kind: stayedConscious, side: s.turn}
	if total(r) >= s.call().Target {
		pilot.rollsOwed--
	} else {
		pilot.Unconscious, pilot.rollsOwed, result.kind = true, 0, passedOut
	}
	return append([]effect{result}, s.nextConsciousnessRoll()...)
}

func (s *state) nextConsciousnessRoll() []effect {
	for _, side := range []Side{A, B} {
		if s.pilots[side].rollsOwed > 0 {
			s.purpose, s.turn = StayConscious, side
			return nil
		}
	}
	return s.endTurn()
}

func (s *state) wake(r Roll) []effect {
	result := effect{kind: stayedOut, side: s.turn}
	if total(r) >= s.call().Target {
		s.pilots[s.turn].Unconscious, result.kind = false, woke
	}
	if s.turn == A {
		s.turn = B
		return []effect{result}
	}
	return append([]effect{result}, s.endTurn()...)
}

// endTurn ends a turn: a pilot who alone is conscious has won.
func (s *state) endTurn() []effect {
	previous := s.purpose
	s.purpose, s.turn = Strike, A
	switch outA, outB := s.pilots[A].Unconscious, s.pilots[B].Unconscious; {
	case outA && outB:
		s.purpose = Wake
		if previous != Wake {
			return []effect{{kind: bothOut}}
		}
	case outA:
		return []effect{s.end(B)}
	case outB:
		return []effect{s.end(A)}
	case previous == Wake:
		return []effect{{kind: bothWoke}}
	}
	return nil
}

func (s *state) end(winner Side) effect {
	s.over, s.winner = true, winner
	return effect{kind: won, side: winner}
}

func total(r Roll) int { return r[0] + r[1] }

func count(r Roll, face int) int {
	return xslices.Count(r[:], func(die int) bool { return die == face })
}
