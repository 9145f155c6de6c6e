// Package swordfight referees the duel of dice that settles a tie.
//
// A fight is a pure function of the pilots' starting hits and the rolls so
// far, so those are all that an event stores. To take a roll back, replay the
// fight without it.
package swordfight

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
)

// Fight is a sword fight after some rolls. It never changes: its methods return a new one.
type Fight struct {
	start [2]int
	state state
	// before holds what was decided with no roll made.
	before []effect
	steps  []step
}

// step is one roll and what came of it.
type step struct {
	call    Call
	roll    Roll
	effects []effect
}

// Replay referees a fight from the hits that A and B start with, 0 to 6,
// through the rolls in the order in which Next calls for them. A roll that an
// Edge point set aside stays in the list, negated, in front of its replacement.
func Replay(start [2]int, rolls []Roll) (Fight, error) {
	for _, hits := range start {
		if hits < 0 || hits > tables.FatalPilotHits {
			return Fight{}, message.New("swordfight.bad-hits", "Hits", hits, "Most", tables.FatalPilotHits)
		}
	}
	f := begin(start)
	for i, r := range rolls {
		if f.state.over {
			return Fight{}, message.New("swordfight.already-over", "Roll", i+1)
		}
		s := step{call: f.state.call(), roll: r}
		switch {
		case isValidRoll(r):
			s.effects = f.state.apply(r)
		case !isSetAside(r):
			return Fight{}, message.New("swordfight.bad-roll", "Roll", i+1, "First", r[0], "Second", r[1])
		}
		f.steps = append(f.steps, s)
	}
	return f, nil
}

// begin deals with pilots who come to the fight with six hits.
func begin(start [2]int) Fight {
	f := Fight{start: start, state: initialState(start)}
	if f.state.pilots[A].Dead() && f.state.pilots[B].Dead() {
		f.state, f.before = initialState([2]int{}), []effect{{kind: bothCameDead}}
	} else {
		f.before = f.state.afterBlows()
	}
	return f
}

func isValidRoll(r Roll) bool { return tables.IsDie(r[0]) && tables.IsDie(r[1]) }

func negated(r Roll) Roll { return Roll{-r[0], -r[1]} }

func isSetAside(r Roll) bool { return isValidRoll(negated(r)) }

// Next tells which roll is called for, or false once the fight is over.
func (f Fight) Next() (Call, bool) {
	if f.state.over {
		return Call{}, false
	}
	return f.state.call(), true
}

// Winner tells who has won, or false while the fight goes on.
func (f Fight) Winner() (Side, bool) { return f.state.winner, f.state.over }

// Pilot tells how one side is doing.
func (f Fight) Pilot(s Side) Pilot { return f.state.pilots[s] }

// Rolls is the list to store, from which Replay makes this fight again.
func (f Fight) Rolls() []Roll { return xslices.Map(f.steps, func(s step) Roll { return s.roll }) }

// With returns the fight after one more roll.
func (f Fight) With(r Roll) (Fight, error) { return Replay(f.start, append(f.Rolls(), r)) }

// TakeBack returns the fight before its last roll. If that one replaced a
// roll for an Edge point, the earlier roll stands again.
func (f Fight) TakeBack() Fight {
	rolls := f.Rolls()
	if len(rolls) == 0 {
		return f
	}
	rolls = rolls[:len(rolls)-1]
	if last := len(rolls) - 1; last >= 0 && isSetAside(rolls[last]) {
		rolls[last] = negated(rolls[last])
	}
	earlier, _ := Replay(f.start, rolls) // every prefix of a valid fight is valid
	return earlier
}

// Rerollable tells which roll of this side an Edge point can still change:
// the one just made, or the one made together with it.
func (f Fight) Rerollable(side Side) (Call, bool) {
	if i, ok := f.justRolled(side); ok {
		return f.steps[i].call, true
	}
	return Call{}, false
}

// Reroll returns the fight after an Edge point has had that roll made again.
func (f Fight) Reroll(side Side, r Roll) (Fight, error) {
	i, ok := f.justRolled(side)
	if !ok {
		return Fight{}, message.New("swordfight.edge-too-late")
	}
	rolls := f.Rolls()
	rolls[i] = negated(rolls[i])
	return Replay(f.start, slices.Insert(rolls, i+1, r))
}

func (f Fight) justRolled(side Side) (int, bool) {
	for i, s := range slices.Backward(f.steps) {
		if isSetAside(s.roll) {
			continue
		}
		if s.call.Side == side {
			return i, true
		}
		if together := s.call.Side == B && s.call.Purpose != StayConscious; !together {
			break
		}
	}
	return 0, false
}
