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
