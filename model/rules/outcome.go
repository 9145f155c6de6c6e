package rules

import (
	"cmp"

	"boutdesk/model/message"
)

// Outcome is the rule that turns a bout's scores into points.
type Outcome struct {
	// By lists the scores that decide, in order. The first does so only by a lead of more than DrawWithin.
	By         []ScoreID `json:"by"                    toml:"by"`
	DrawWithin int       `json:"draw_within,omitempty" toml:"draw_within,omitzero"`
	Win        int       `json:"win"                   toml:"win"`
	Draw       int       `json:"draw"                  toml:"draw"`
	Loss       int       `json:"loss"                  toml:"loss"`
	// Bye is the points for a bye or a win by forfeit.
	Bye int `json:"bye" toml:"bye"`
	// KnockOutDraw is empty for HigherSeed.
	KnockOutDraw DrawRule `json:"knock_out_draw,omitempty" toml:"knock_out_draw,omitempty"`
	// Steps, if there are any, give the points in place of Win, Draw and Loss.
	Steps []Step `json:"steps,omitempty" toml:"step,omitempty"`
}

// Step shares out points from a lead in the first deciding score upwards.
type Step struct {
	Lead   int `json:"lead"   toml:"lead"`
	Leader int `json:"leader" toml:"leader"`
	Other  int `json:"other"  toml:"other"`
}

// DrawRule is who advances from a drawn knock-out bout.
type DrawRule string

// The rules for a drawn knock-out bout.
const (
	HigherSeed  DrawRule = "higher-seed"
	DeskDecides DrawRule = "desk"
)

// Message names the rule.
func (r DrawRule) Message() message.Message {
	return message.New("setting.knock-out-draw." + string(cmp.Or(r, HigherSeed)))
}

// Result is what a player got from one bout, or from all.
type Result struct {
	Points int
	// Wins counts the bouts won, byes included.
	Wins  int
	Tally Tally
}

// Plus adds two results.
func (r Result) Plus(other Result) Result {
	return Result{r.Points + other.Points, r.Wins + other.Wins, r.Tally.Plus(other.Tally)}
}

// Decider finds the score that decides a bout. There is none in a draw.
func (p Pack) Decider(t Tally) (Column, bool) {
	margin := p.Outcome.DrawWithin
	for _, id := range p.Outcome.By {
		if c := p.column(id); t.Lead(c) > margin || t.Lead(c) < -margin {
			return c, true
		}
		margin = 0
	}
	return Column{}, false
}

// Lead is above zero for the winner of a bout, below zero for the loser, and zero for a draw.
func (p Pack) Lead(t Tally) int {
	if c, decided := p.Decider(t); decided {
		return t.Lead(c)
	}
	return 0
}

// Main is the first score that decides a bout.
func (p Pack) Main() Column { return p.column(p.Outcome.By[0]) }

// Played gives the points for a bout that was played.
func (p Pack) Played(t Tally) Result {
	result := Result{Points: p.Outcome.Draw, Tally: t}
	if lead := p.Lead(t); lead > 0 {
		result.Points, result.Wins = p.Outcome.Win, 1
	} else if lead < 0 {
		result.Points = p.Outcome.Loss
	}
	for _, step := range p.Outcome.Steps {
		if lead := t.Lead(p.Main()); lead >= step.Lead {
			result.Points = step.Leader
		} else if -lead >= step.Lead {
			result.Points = step.Other
		}
	}
	return result
}

// Walkover is the result of a bye or a win by forfeit.
func (p Pack) Walkover() Result {
	result := Result{Points: p.Outcome.Bye, Wins: 1}
	for _, c := range p.Made() {
		result.Tally.Set(c, c.Score.Bye)
	}
	return result
}

// Forfeit is the result of a player who forfeits: no points, and the scores of a walkover conceded.
func (p Pack) Forfeit() Result { return Result{Tally: p.Walkover().Tally.Reversed()} }
