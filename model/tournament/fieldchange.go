package tournament

import (
	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// FieldChange is something that happens to the field after the draw.
type FieldChange struct {
	Kind   FieldChangeKind
	Player roster.ID
	// Other is the substitute, or the player to change seats with.
	Other roster.ID
	// Bout is the first bout that the change applies to; for a swap, the only one.
	Bout   int
	Reason string
	// PairIdle lets the opponents of a player who withdraws play whoever else has no game in that bout.
	PairIdle bool
}

// FieldChangeKind is what happens.
type FieldChangeKind string

// The changes of the field.
const (
	NoShow        FieldChangeKind = "no-show"
	Latecomer     FieldChangeKind = "latecomer"
	Substitution  FieldChangeKind = "substitute"
	StandIn       FieldChangeKind = "stand-in"
	Withdrawal    FieldChangeKind = "withdrawal"
	Exclusion     FieldChangeKind = "exclusion"
	Reinstatement FieldChangeKind = "reinstatement"
	SeatSwap      FieldChangeKind = "swap"
)

// Message names the kind of change.
func (k FieldChangeKind) Message() message.Message { return message.New("field.kind." + string(k)) }

// ChangeField applies a change. It alters as few pairings as it can, and none that has a result.
func (e *Event) ChangeField(c FieldChange) error {
	switch c.Kind {
	case NoShow:
		return e.markNoShow(c.Player, c.Bout)
	case Latecomer:
		return e.enter(c.Player, c.Bout, false)
	case Substitution:
		return e.substitute(c.Player, c.Other, c.Bout)
	case StandIn:
		return e.seatStandIn(c.Player, c.Bout)
	case Withdrawal:
		err := e.leave(c.Player, roster.Departure{Cause: roster.Withdrawn, FromBout: c.Bout, Reason: c.Reason})
		if err == nil && c.PairIdle && !e.Closed() {
			pairIdle(e, c.Player, c.Bout)
		}
		return err
	case Exclusion:
		return e.leave(c.Player, roster.Departure{Cause: roster.Excluded, FromBout: c.Bout, Reason: c.Reason})
	case Reinstatement:
		return e.reinstate(c.Player)
	case SeatSwap:
		return e.swap(c.Bout, c.Player, c.Other)
	}
	return message.New("results.unknown_kind", "Kind", string(c.Kind))
}

// Describe puts the change into words, given the event before and after it.
func (c FieldChange) Describe(before, after *Event) message.Message {
	player := before.Label(c.Player)
	if c.Kind.BringsSomebodyIn() {
		player = after.Label(c.Player)
	}
	return message.New("field.says."+string(c.Kind), "Player", player, "Other", before.Label(c.Other), "Bout", c.Bout)
}

// BringsSomebodyIn reports whether the change is about a person who is not in the field yet.
func (k FieldChangeKind) BringsSomebodyIn() bool { return k == Latecomer || k == StandIn }

// CanChangeField says why a kind of change is out of the question for a player
// whatever its details, or returns nil. The player is ignored if it brings somebody in.
func (e *Event) CanChangeField(kind FieldChangeKind, id roster.ID) error {
	var err error
	if kind != Withdrawal && kind != Exclusion && kind != Reinstatement {
		err = e.checkChangeable(e.Settings.Bouts)
	}
	switch {
	case err != nil || kind == Latecomer || kind == Reinstatement:
	case kind != StandIn:
		_, err = e.inField(id)
	case !e.endsWithABye():
		err = message.New("field.no_byes")
	}
	return err
}

// SuggestedBout is the likeliest first bout for a change, going by the results so far.
func (e *Event) SuggestedBout(kind FieldChangeKind, id roster.ID) int {
	switch kind {
	case Withdrawal:
		// The clock shows which bouts were played, even if their sheets are not back yet.
		return min(max(e.FirstOpenBout(), e.Hall.LastBout+1), e.Settings.Bouts+1)
	case Exclusion:
		return max(e.nextBoutOf(id), e.FirstOpenBout()-1)
	default:
		return min(e.FirstOpenBout(), e.Settings.Bouts)
	}
}
