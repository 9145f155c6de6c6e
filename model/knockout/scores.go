package knockout

import (
	"boutdesk/model/message"
	"boutdesk/model/rules"
)

// GoesByScores reports whether a pack's outcome rule decides the bout.
func (b Bout) GoesByScores() bool { return b.format != nil && len(b.format.Pack.Scores) > 0 }

// byScores judges a bout from side A's scores.
func (b Bout) byScores(t rules.Tally) Verdict {
	pack := b.format.Pack
	both := func(c rules.Column) [2]int { return [2]int{t.Get(c), t.Get(c.Opposite())} }
	verdict := Verdict{Kills: both(pack.Main()), HasScore: true, Figures: both(pack.Main()), Score: pack.Main()}
	switch decider, decided := pack.Decider(t); {
	case decided:
		verdict.Basis, verdict.Winner, verdict.Figures, verdict.Score = ByScore, higher(both(decider)), both(decider), decider
	case pack.Outcome.KnockOutDraw == rules.DeskDecides:
		verdict.Need = NeedChoice
	default:
		verdict.Basis, verdict.Winner = BySeed, higher([2]int{b.Corners[1].Seed, b.Corners[0].Seed})
	}
	return verdict
}

func (b Bout) checkScores(t *rules.Tally) error {
	switch {
	case t == nil:
		return nil
	case !b.GoesByScores():
		return message.New("knockout.error.foreign-report")
	}
	return b.format.Pack.Check(*t)
}
