package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// maxAdjustment bounds the points that one ruling may add or take away.
const maxAdjustment = 99

// Rule stores a ruling. One on a bout takes the place of an earlier one on that bout.
func (e *Event) Rule(r Ruling) error {
	if r.Reason = roster.CleanText(r.Reason); r.Reason == "" {
		return message.New("rulings.needs_reason")
	}
	kept := Ruling{Kind: r.Kind, Bout: r.Bout, Player: r.Player, Reason: r.Reason}
	switch r.Kind {
	case AdjustPoints:
		kept.Bout, kept.Points = 0, r.Points
		return e.adjustPoints(kept)
	case SetResult:
		kept.Tally = r.Tally
	case Forfeit, BothForfeit:
	default:
		return message.New("results.unknown_kind", "Kind", string(r.Kind))
	}
	p, err := e.contested(r.Bout, r.Player)
	if err != nil {
		return err
	}
	if err := e.Settings.Pack().Check(kept.Tally); err != nil {
		return err
	}
	e.Rulings = slices.DeleteFunc(e.Rulings, func(old Ruling) bool { return old.Bout == p.Bout && p.Has(old.Player) })
	e.Rulings = append(e.Rulings, kept)
	return nil
}

func (e *Event) adjustPoints(r Ruling) error {
	p, err := e.player(r.Player)
	switch {
	case err != nil:
		return err
	case !e.Drawn() || p.Number == 0:
		return message.New("field.not_playing", "Player", p.Label())
	case r.Points == 0 || r.Points < -maxAdjustment || r.Points > maxAdjustment:
		return message.New("rulings.points_range", "Max", maxAdjustment)
	}
	e.Rulings = append(e.Rulings, r)
	return nil
}

// Revoke takes a ruling back.
func (e *Event) Revoke(r Ruling) error {
	i := slices.Index(e.Rulings, r)
	if i < 0 {
		return message.New("rulings.gone")
	}
	e.Rulings = slices.Delete(e.Rulings, i, i+1)
	return nil
}

// RulingKinds lists the kinds of ruling.
func RulingKinds() []RulingKind { return []RulingKind{SetResult, Forfeit, BothForfeit, AdjustPoints} }

// Message names the kind of ruling.
func (k RulingKind) Message() message.Message { return message.New("rulings.kind." + string(k)) }

// DescribeRuling puts a ruling into one sentence, without its reason.
func (e *Event) DescribeRuling(r Ruling) message.Message {
	p, _ := e.PairingOf(r.Bout, r.Player)
	key, sign := "rulings.says."+string(r.Kind), ""
	if r.Kind == SetResult {
		key = "rulings.says.set-scores" // logs of format 1 hold the other key, with other placeholders
	}
	if r.Points > 0 {
		sign = "+"
	}
	return message.New(key, "Player", e.Label(r.Player), "Opponent", e.Label(p.Opponent(r.Player)),
		"Bout", r.Bout, "Score", e.Settings.Pack().Describe(r.Tally), "Sign", sign, "Points", r.Points)
}

// RulingsOn lists the rulings on a player, and those on an opponent that decided one of the player's bouts.
func (e *Event) RulingsOn(id roster.ID) []Ruling {
	results := ResultsOf(e.Results(), id)
	return slices.DeleteFunc(slices.Clone(e.Rulings), func(ruling Ruling) bool {
		decided := func(r Result) bool { return r.Ruling != nil && *r.Ruling == ruling }
		return ruling.Player != id && !slices.ContainsFunc(results, decided)
	})
}
