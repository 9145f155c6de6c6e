package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// Sheets may come back only at the end, so a bout without results may well have
// been played. Each change of the field is therefore told the first bout that it applies to.

// FirstOpenBout is the bout after the last one with a result.
func (e *Event) FirstOpenBout() int { return e.lastBoutEntered() + 1 }

// checkChangeable guards the bouts that are certainly over. The latest with a result may still be running.
func (e *Event) checkChangeable(from int) error {
	switch first := max(1, e.lastBoutEntered()); {
	case !e.Drawn():
		return message.New("draw.not_drawn")
	case e.Closed():
		return message.New("field.closed")
	case from < 1 || from > e.Settings.Bouts:
		return message.New("results.no_such_bout", "Bout", from, "Bouts", e.Settings.Bouts)
	case from < first:
		return message.New("field.bout_played", "Bout", from, "Later", first)
	}
	return nil
}

func (e *Event) mendFrom(from int) {
	for bout, last := from, e.PairedBouts(); bout <= last; bout++ {
		e.mend(bout)
	}
	e.honourFixedTables(from)
}

// inField finds a player who has a number and has not left.
func (e *Event) inField(id roster.ID) (*roster.Player, error) {
	p, err := e.player(id)
	if err == nil && (!e.Drawn() || p.Number == 0 || p.HasLeft()) {
		err = message.New("field.not_playing", "Player", p.Label())
	}
	return p, err
}

// CanJoin reports whether a player is outside the field and may still enter it.
func CanJoin(p roster.Player) bool { return p.Number == 0 || p.Left.Cause == roster.NoShow }

func (e *Event) outsider(id roster.ID) (*roster.Player, error) {
	p, err := e.player(id)
	if err == nil && !CanJoin(*p) {
		err = message.New("field.already_playing", "Player", p.Label())
	}
	return p, err
}

// markNoShow takes somebody who never came out of the schedule from a bout on.
// In earlier bouts, which have begun without them, their opponents win by forfeit.
func (e *Event) markNoShow(id roster.ID, from int) error {
	if err := e.checkChangeable(from); err != nil {
		return err
	}
	p, err := e.inField(id)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(e.Lines, func(l SheetLine) bool { return l.Player == id && l.HasScore() }) {
		return message.New("field.has_played", "Player", p.Label())
	}
	p.Left, p.CheckedIn = roster.Departure{Cause: roster.NoShow, FromBout: 1}, false
	e.mendFrom(from)
	return nil
}

// seatStandIn lets somebody play in place of the byes from a bout on, without being ranked.
func (e *Event) seatStandIn(id roster.ID, from int) error {
	if err := e.checkChangeable(from); err != nil {
		return err
	}
	if !e.endsWithABye() {
		return message.New("field.no_byes")
	}
	return e.enter(id, from, true)
}

func (e *Event) endsWithABye() bool {
	return len(e.toPair(e.Settings.Bouts, e.forfeiting(e.Settings.Bouts)))%2 == 1
}

// forfeiting marks both players of each pairing that a withdrawal has decided.
func (e *Event) forfeiting(bout int) map[roster.ID]bool {
	decided := map[roster.ID]bool{}
	for _, p := range e.bout(bout) {
		if e.forfeitsByLeaving(p) {
			decided[p.A], decided[p.B] = true, true
		}
	}
	return decided
}

// enter lets somebody in from a bout on, with the lowest free number or their
// own. They get no points for bouts already played.
func (e *Event) enter(id roster.ID, from int, standIn bool) error {
	if err := e.checkChangeable(from); err != nil {
		return err
	}
	p, err := e.outsider(id)
	if err != nil {
		return err
	}
	if p.Number == 0 {
		p.Number = lowestFreeNumber(e.Players)
	}
	p.Left, p.CheckedIn, p.JoinsAt, p.StandIn = roster.Departure{}, e.CheckedIn() > 0, from, standIn
	e.mendFrom(from)
	return nil
}

// substitute lets somebody take over a player's number, folder and opponents
// from a bout on. Earlier results still belong to the player who leaves.
func (e *Event) substitute(out, in roster.ID, from int) error {
	if err := e.checkChangeable(from); err != nil {
		return err
	}
	leaver, err := e.inField(out)
	if err != nil {
		return err
	}
	substitute, err := e.outsider(in)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(e.Pairings, func(p Pairing) bool { return p.Has(in) }) {
		return message.New("field.already_playing", "Player", substitute.Label())
	}
	for i, p := range e.Pairings {
		if p.Bout < from || !p.Has(out) {
			continue
		}
		if e.sheets().touch(p) {
			return message.New("field.has_result", "Where", p)
		}
		e.Pairings[i].exchange(out, in)
	}
	substitute.Number, substitute.StandIn, substitute.JoinsAt = leaver.Number, leaver.StandIn, max(from, leaver.JoinsAt)
	substitute.Left, substitute.CheckedIn = roster.Departure{}, leaver.CheckedIn
	leaver.Left, leaver.CheckedIn = roster.Departure{Cause: roster.Replaced, FromBout: from}, false
	if e.CanRemove(out) == nil {
		leaver.Number = 0
	}
	e.honourFixedTables(from)
	return nil
}

// nextBoutOf is the bout after the last in which a player is known to have played.
func (e *Event) nextBoutOf(id roster.ID) int {
	next, sheets := 1, e.sheets()
	for _, p := range e.Pairings {
		if p.Has(id) && sheets.touch(p) {
			next = p.Bout + 1
		}
	}
	return next
}

// leave withdraws or excludes a player. Their opponents from that bout on win
// by forfeit, and no pairing changes. FromBout may be one past the last bout.
func (e *Event) leave(id roster.ID, departure roster.Departure) error {
	p, err := e.inField(id)
	if err != nil {
		return err
	}
	departure.Reason = roster.CleanText(departure.Reason)
	switch {
	case departure.Cause == roster.Excluded && departure.Reason == "":
		return message.New("rulings.needs_reason")
	case departure.FromBout < 1 || departure.FromBout > e.Settings.Bouts+1:
		return message.New("results.no_such_bout", "Bout", departure.FromBout, "Bouts", e.Settings.Bouts)
	}
	if e.Closed() {
		departure.AfterClosing, departure.FromBout = true, e.Settings.Bouts+1
	}
	p.Left = departure
	return nil
}

// CanReinstate reports whether a player has withdrawn or been excluded.
func CanReinstate(p roster.Player) bool {
	return p.Number != 0 && (p.Left.Cause == roster.Withdrawn || p.Left.Cause == roster.Excluded)
}

// reinstate takes back a withdrawal or an exclusion.
func (e *Event) reinstate(id roster.ID) error {
	p, err := e.player(id)
	if err != nil {
		return err
	}
	if !CanReinstate(*p) {
		return message.New("field.has_not_left", "Player", p.Label())
	}
	p.Left = roster.Departure{}
	// A bout that was paired meanwhile has no seat for them.
	for bout := e.FirstOpenBout(); bout <= e.PairedBouts() && !e.Closed(); bout++ {
		if _, seated := e.PairingOf(bout, id); !seated && p.Attends(bout) {
			e.mend(bout)
			e.honourFixedTables(bout)
		}
	}
	return nil
}

// swap lets two players change seats in a bout, and so opponents.
func (e *Event) swap(bout int, one, other roster.ID) error {
	if err := e.checkChangeable(bout); err != nil {
		return err
	}
	var tables [2]Pairing
	for i, id := range []roster.ID{one, other} {
		p, ok := e.PairingOf(bout, id)
		if !ok {
			return message.New("results.not_in_bout", "Player", e.Label(id), "Bout", bout)
		}
		if e.sheets().touch(p) {
			return message.New("field.has_result", "Where", p)
		}
		tables[i] = p
	}
	if tables[0] == tables[1] {
		return message.New("field.same_table")
	}
	pairings := e.bout(bout)
	for i := range pairings {
		pairings[i].exchange(one, other)
	}
	e.honourFixedTables(bout)
	return nil
}
