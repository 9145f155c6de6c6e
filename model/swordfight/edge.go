package swordfight

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

var (
	errEdgeSpent  = message.New("swordfight.edge-spent")
	errRollStands = message.New("swordfight.edge-stands")
)

// Edge is the list to store beside Rolls: whose point set each negated roll aside.
func (f Fight) Edge() (spenders []Side) {
	for _, s := range f.steps {
		if s.spender != nil {
			spenders = append(spenders, *s.spender)
		}
	}
	return spenders
}

// CanSpendEdge says why a side cannot spend an Edge point in this fight.
func (f Fight) CanSpendEdge(spender Side) error {
	if slices.Contains(f.Edge(), spender) {
		return errEdgeSpent
	}
	return nil
}

// Rerollable tells which roll of this side an Edge point can still change:
// the one just made, or the one made together with it, unless it is a re-roll itself.
func (f Fight) Rerollable(side Side) (Call, bool) {
	if i, ok := f.justRolled(side); ok && !f.isReroll(i) {
		return f.steps[i].call, true
	}
	return Call{}, false
}

// Reroll returns the fight after the spender's Edge point has had that roll made again.
func (f Fight) Reroll(side, spender Side, r Roll) (Fight, error) {
	i, ok := f.justRolled(side)
	if !ok {
		return Fight{}, message.New("swordfight.edge-too-late")
	}
	f.steps = slices.Insert(slices.Clone(f.steps), i+1, step{roll: r})
	f.steps[i].roll, f.steps[i].spender = negated(f.steps[i].roll), &spender
	return Replay(f.start, f.Rolls(), f.Edge()...)
}

func (f Fight) isReroll(i int) bool { return i > 0 && isSetAside(f.steps[i-1].roll) }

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

// checkEdge allows each side one point, and each roll one re-roll.
func checkEdge(rolls []Roll, edge []Side) error {
	if len(edge) == 0 {
		return nil
	}
	for i := 1; i < len(rolls); i++ {
		if isSetAside(rolls[i-1]) && isSetAside(rolls[i]) {
			return errRollStands
		}
	}
	for i, spender := range edge {
		if slices.Contains(edge[:i], spender) {
			return errEdgeSpent
		}
	}
	if len(edge) != xslices.Count(rolls, isSetAside) || slices.Min(edge) < A || slices.Max(edge) > B {
		return message.New("swordfight.edge-mismatch")
	}
	return nil
}
