package rules

import (
	"slices"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Tally holds a figure for each Column of a pack. Files keep the first score
// under the championship's names, whichever score it is.
type Tally struct {
	Made     int                      `json:"kills"`
	Conceded int                      `json:"losses"`
	More     [2 * (MaxScores - 1)]int `json:"more_scores,omitzero"`
}

// NewTally takes the figures in the order of the columns.
func NewTally(figures ...int) (t Tally) {
	for i, figure := range figures {
		*t.at(i) = figure
	}
	return t
}

func (t *Tally) at(index int) *int {
	switch index {
	case 0:
		return &t.Made
	case 1:
		return &t.Conceded
	}
	return &t.More[index-2]
}

// Get returns a column's figure.
func (t Tally) Get(c Column) int { return *t.at(c.Index) }

// Set changes a column's figure.
func (t *Tally) Set(c Column, figure int) { *t.at(c.Index) = figure }

// Lead is how much more was made than conceded, in a column of what was made.
func (t Tally) Lead(c Column) int { return t.Get(c) - t.Get(c.Opposite()) }

// Pair words a score as made and conceded: "2:1".
func (t Tally) Pair(c Column) message.Message {
	// Logs store this message, so its placeholders keep the championship's names.
	return message.New("results.score", "Kills", t.Get(c), "Losses", t.Get(c.Opposite()))
}

// Reversed is the same bout as the opponent saw it.
func (t Tally) Reversed() (other Tally) {
	for i := range 2 * MaxScores {
		*other.at(i ^ 1) = *t.at(i)
	}
	return other
}

// Plus adds two tallies.
func (t Tally) Plus(other Tally) Tally {
	for i := range 2 * MaxScores {
		*t.at(i) += *other.at(i)
	}
	return t
}

// Figures lists a tally's figures in the order of the columns.
func (p Pack) Figures(t Tally) []int {
	figures := make([]int, 2*len(p.Scores))
	for i := range figures {
		figures[i] = *t.at(i)
	}
	return figures
}

// Describe words a tally as the desk reads it out: "2:1", or with more scores "2:1 · 8:5".
func (p Pack) Describe(t Tally) message.Message { return Dotted(xslices.Map(p.Made(), t.Pair)...) }

// Convert moves a tally's figures to where another pack keeps the same scores.
// It fails if that pack lacks a score that was made, or allows less of it.
func (p Pack) Convert(t Tally, to Pack) (converted Tally, err error) {
	for _, c := range p.Made() {
		if slices.ContainsFunc(to.Scores, func(s Score) bool { return s.ID == c.Score.ID }) {
			converted.Set(to.column(c.Score.ID), t.Get(c))
			converted.Set(to.column(c.Score.ID).Opposite(), t.Get(c.Opposite()))
		} else if t.Get(c) != 0 || t.Get(c.Opposite()) != 0 {
			return t, message.New("score.in-use", "Score", c)
		}
	}
	for _, c := range to.Columns() {
		if !c.Allows(converted.Get(c)) {
			return t, message.New("score.higher-entered", "Score", to.column(c.Score.ID), "Value", converted.Get(c), "Max", c.Score.Max)
		}
	}
	return converted, nil
}

// Check refuses figures that a bout cannot have.
func (p Pack) Check(t Tally) error {
	for _, c := range p.Made() {
		if !c.Allows(t.Get(c)) || !c.Allows(t.Get(c.Opposite())) {
			return c.words("impossible", "Score", t.Pair(c), "Max", c.Score.Max)
		}
	}
	if NewTally(p.Figures(t)...) != t {
		return message.New("score.surplus")
	}
	return nil
}

// Texts lists a tally's figures as they are written in a table's cells.
func (p Pack) Texts(t Tally) []string {
	return xslices.Map(p.Figures(t), strconv.Itoa)
}
