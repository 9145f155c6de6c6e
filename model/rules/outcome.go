package rules

import (
	"cmp"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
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
	if id, lead := p.Outcome.decide(p.Scores, &t); lead != 0 {
		return p.column(id), true
	}
	return Column{}, false
}

// decide gives the deciding score and the lead in it, which is zero in a draw.
// It runs for every line whenever the standings are drawn, so it copies no pack and no column.
func (o *Outcome) decide(scores []Score, t *Tally) (ScoreID, int) {
	margin := o.DrawWithin
	for _, id := range o.By {
		if lead := t.leadIn(scores, id); lead > margin || lead < -margin {
			return id, lead
		}
		margin = 0
	}
	return "", 0
}

func (t *Tally) leadIn(scores []Score, id ScoreID) int {
	for i := range scores {
		if scores[i].ID == id {
			return *t.at(2 * i) - *t.at(2*i + 1)
		}
	}
	return 0
}

// Lead is above zero for the winner of a bout, below zero for the loser, and zero for a draw.
func (p Pack) Lead(t Tally) int {
	_, lead := p.Outcome.decide(p.Scores, &t)
	return lead
}

// deciders lists the scores that decide a bout. It passes over any that a pack which is being edited lacks.
func (p Pack) deciders() (columns []Column) {
	for _, id := range p.Outcome.By {
		columns = append(columns, xslices.Filter(p.Made(), func(c Column) bool { return c.Score.ID == id })...)
	}
	return columns
}

// Main is the first score that decides a bout.
func (p Pack) Main() Column { return p.column(p.Outcome.By[0]) }

// Played gives the points for a bout that was played.
func (p Pack) Played(t Tally) Result {
	result := Result{Points: p.Outcome.Draw, Tally: t}
	if _, lead := p.Outcome.decide(p.Scores, &t); lead > 0 {
		result.Points, result.Wins = p.Outcome.Win, 1
	} else if lead < 0 {
		result.Points = p.Outcome.Loss
	}
	lead := t.leadIn(p.Scores, p.Outcome.By[0])
	for _, step := range p.Outcome.Steps {
		if lead >= step.Lead {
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
