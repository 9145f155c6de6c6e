// Package swordfight referees the duel of dice that settles a tie.
//
// A fight is a pure function of the pilots' starting hits and the rolls so
// far, so those are all that an event stores. To take a roll back, replay the
// fight without it.
package swordfight

import (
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
	// spender is whose Edge point set the roll aside, if that is known.
	spender *Side
}

// Replay referees a fight from the hits that A and B start with, 0 to 6,
// through the rolls in the order in which Next calls for them. A roll that an
// Edge point set aside stays in the list, negated, in front of its replacement.
// edge says for each of those whose point it was. The first release stored no
// such list, and its fights replay as they were fought.
func Replay(start [2]int, rolls []Roll, edge ...Side) (Fight, error) {
	for _, hits := range start {
		if hits < 0 || hits > tables.FatalPilotHits {
			return Fight{}, message.New("swordfight.bad-hits", "Hits", hits, "Most", tables.FatalPilotHits)
		}
	}
	if err := checkEdge(rolls, edge); err != nil {
		return Fight{}, err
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
		case len(edge) > 0:
			s.spender, edge = new(edge[0]), edge[1:]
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
func (f Fight) With(r Roll) (Fight, error) { return Replay(f.start, append(f.Rolls(), r), f.Edge()...) }

// TakeBack returns the fight before its last roll. If that one replaced a
// roll for an Edge point, the earlier roll stands again.
func (f Fight) TakeBack() Fight {
	rolls, edge := f.Rolls(), f.Edge()
	if len(rolls) == 0 {
		return f
	}
	rolls = rolls[:len(rolls)-1]
	if last := len(rolls) - 1; last >= 0 && isSetAside(rolls[last]) {
		rolls[last], edge = negated(rolls[last]), edge[:max(0, len(edge)-1)]
	}
	earlier, _ := Replay(f.start, rolls, edge...) // every prefix of a valid fight is valid
	return earlier
}
