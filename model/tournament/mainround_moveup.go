package tournament

import (
	"slices"
	"strings"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// CanMoveUp says why a qualifier who leaves can no longer be replaced, and gives a walkover instead.
func (e *Event) CanMoveUp() error {
	switch {
	case !e.Closed():
		return message.New("knockout.error.not-closed")
	case len(e.Main.Results) > 0:
		return message.New("knockout.error.bouts-begun")
	}
	return nil
}

// Successors lists who is next in line for the main round: the ninth, or all
// who share that place, in which case a sword fight picks one.
func (e *Event) Successors() []roster.Player {
	return nextInLine(e.Standings(), e.Seeds, e.Main.MoveUps)
}

// nextInLine finds the best players who neither have a seed nor have given one up.
func nextInLine(s Standings, seeds []roster.ID, moves []knockout.MoveUp) (next []roster.Player) {
	place := 0
	for _, row := range s.Rows {
		gaveUp := slices.ContainsFunc(moves, func(m knockout.MoveUp) bool { return m.Leaver == row.Player.ID })
		if row.Player.HasLeft() || gaveUp || slices.Contains(seeds, row.Player.ID) {
			continue
		}
		if len(next) > 0 && row.Place != place {
			break
		}
		next, place = append(next, row.Player), row.Place
	}
	return next
}

func (e *Event) leftMainRound(id roster.ID) bool {
	return slices.ContainsFunc(e.Main.MoveUps, func(m knockout.MoveUp) bool { return m.Leaver == id })
}

// MoveUp takes a qualifier off the seeds, moves everyone below up, and lets the successor in as the last seed.
func (e *Event) MoveUp(move knockout.MoveUp) error {
	if err := e.CanMoveUp(); err != nil {
		return err
	}
	move.Reason = strings.TrimSpace(move.Reason)
	next := e.Successors()
	isNext := slices.ContainsFunc(next, func(p roster.Player) bool { return p.ID == move.Successor })
	switch {
	case !slices.Contains(e.Seeds, move.Leaver):
		return message.New("knockout.error.not-in-round")
	case move.Reason == "":
		return message.New("knockout.error.reason")
	case !isNext && (len(next) > 0 || move.Successor != 0):
		return message.New("knockout.error.not-next")
	case len(e.Seeds) == 1 && !isNext:
		return message.New("knockout.error.nobody-left")
	}
	if move.Level = nil; len(next) > 1 {
		move.Level = xslices.Map(next, func(p roster.Player) roster.ID { return p.ID })
	}
	e.Seeds = movedUp(e.Seeds, move)
	e.Main.MoveUps = append(e.Main.MoveUps, move)
	e.Main.Exits = slices.DeleteFunc(e.Main.Exits, func(x knockout.Exit) bool { return x.Player == move.Leaver })
	e.Main = e.Bracket().ValidFacts()
	return nil
}

func movedUp(seeds []roster.ID, move knockout.MoveUp) []roster.ID {
	rest := slices.DeleteFunc(slices.Clone(seeds), func(id roster.ID) bool { return id == move.Leaver })
	if len(rest) < len(seeds) && move.Successor != 0 && !slices.Contains(rest, move.Successor) {
		return append(rest, move.Successor)
	}
	return rest
}

// seedsFrom is what the seeds should be by these standings, allowing for those who have moved up.
// It is not settled if a correction has left several level players next in line.
func (e *Event) seedsFrom(s Standings) (seeds []roster.ID, settled bool) {
	seeds, settled = s.Qualifiers(), true
	for i, move := range e.Main.MoveUps {
		// A correction may have put the successor among the seeds, or somebody else ahead of them.
		next := nextInLine(s, seeds, e.Main.MoveUps[:i])
		if len(next) > 0 && !slices.ContainsFunc(next, func(p roster.Player) bool { return p.ID == move.Successor }) {
			move.Successor = next[0].ID
			settled = settled && (len(next) == 1 || !slices.Contains(seeds, move.Leaver))
		}
		seeds = movedUp(seeds, move)
	}
	return seeds, settled
}

// DescribeMoveUp puts a move up into words.
func (e *Event) DescribeMoveUp(move knockout.MoveUp) message.Message {
	if move.Successor == 0 {
		return message.New("knockout.log.left", "Leaver", e.Label(move.Leaver))
	}
	return message.New("knockout.log.moved-up", "Leaver", e.Label(move.Leaver), "Successor", e.Label(move.Successor))
}
