// Package rules says how an event is played, scored and ranked.
package rules

// Pack is a set of rules: what is counted in a bout, what that is worth, and how players are ranked.
type Pack struct {
	Scores  []Score
	Outcome Outcome
	// Ranking is tried in order.
	Ranking []KeyID
}

// Kills is the championship's score.
const Kills ScoreID = "kills"

// Pack returns the championship's rules with the figures of these settings.
func (s Settings) Pack() Pack {
	return Pack{
		Scores:  []Score{{ID: Kills, Against: "losses", Max: s.MechsPerBout, Bye: s.Walkover.Kills}},
		Outcome: Outcome{By: []ScoreID{Kills}, Win: s.Points.Win, Draw: s.Points.Draw, Loss: s.Points.Loss, Bye: s.Walkover.Points},
		Ranking: []KeyID{{Kind: ByPoints}, {Kind: BySum, Of: Kills}, {Kind: ByRatio, Of: Kills}},
	}
}

// Outcome is the rule that turns a bout's scores into points.
type Outcome struct {
	// By lists the scores that decide, in order.
	By []ScoreID
	// Bye is the points for a bye or a win by forfeit.
	Win, Draw, Loss, Bye int
}

// Result is what a player got from one bout, or from all.
type Result struct {
	Points int
	Tally  Tally
}

// Plus adds two results.
func (r Result) Plus(other Result) Result {
	return Result{r.Points + other.Points, r.Tally.Plus(other.Tally)}
}

// Lead is above zero for the winner of a bout, below zero for the loser, and zero for a draw.
func (p Pack) Lead(t Tally) int {
	for _, id := range p.Outcome.By {
		if lead := t.Lead(p.column(id)); lead != 0 {
			return lead
		}
	}
	return 0
}

// Played gives the points for a bout that was played.
func (p Pack) Played(t Tally) Result {
	switch lead := p.Lead(t); {
	case lead > 0:
		return Result{p.Outcome.Win, t}
	case lead < 0:
		return Result{p.Outcome.Loss, t}
	}
	return Result{p.Outcome.Draw, t}
}

// Walkover is the result of a bye or a win by forfeit.
func (p Pack) Walkover() Result {
	result := Result{Points: p.Outcome.Bye}
	for _, c := range p.Made() {
		result.Tally.Set(c, c.Score.Bye)
	}
	return result
}

// Forfeit is the result of a player who forfeits: no points, and the scores of a walkover conceded.
func (p Pack) Forfeit() Result { return Result{Tally: p.Walkover().Tally.Reversed()} }
