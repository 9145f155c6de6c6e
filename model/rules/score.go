package rules

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// MaxScores is the most scores that a pack may have.
const MaxScores = 4

// ScoreID names a score in files, and in the translations "score.ID…".
type ScoreID string

// Score is a whole number from 0 to Max that each player makes in a bout.
type Score struct {
	ID ScoreID
	// Against names what the opponent made.
	Against ScoreID
	Max     int
	// Bye is its value in a bye or a win by forfeit.
	Bye int
}

// Column is one figure of a sheet line: a score that the player made, or the same score conceded.
// Screens, paper and tables show a result by looping over its columns.
type Column struct {
	Score Score
	// Index is the figure's place in a Tally.
	Index int
}

// Columns lists each score as made and then as conceded.
func (p Pack) Columns() []Column {
	columns := make([]Column, 2*len(p.Scores))
	for i := range columns {
		columns[i] = Column{p.Scores[i/2], i}
	}
	return columns
}

// Made lists the columns of what a player made, one for each score.
func (p Pack) Made() []Column { return slices.DeleteFunc(p.Columns(), Column.IsConceded) }

func (p Pack) column(id ScoreID) Column {
	i := slices.IndexFunc(p.Scores, func(s Score) bool { return s.ID == id })
	return Column{p.Scores[i], 2 * i}
}

// IsConceded reports whether the column holds what the opponent made.
func (c Column) IsConceded() bool { return c.Index%2 == 1 }

// Opposite is the column that has the same figure on the opponent's line.
func (c Column) Opposite() Column { return Column{c.Score, c.Index ^ 1} }

// Name is the column's key in imports and in the command line's output.
func (c Column) Name() string {
	if c.IsConceded() {
		return string(c.Score.Against)
	}
	return string(c.Score.ID)
}

// Message is the column's heading: "Kills".
func (c Column) Message() message.Message { return message.New("score." + c.Name()) }

// Short is the heading of a narrow column.
func (c Column) Short() message.Message { return message.New("score." + c.Name() + ".short") }

// Initials heads the narrowest column for made and conceded together: "K:L".
func (c Column) Initials() message.Message { return message.New("score." + c.Name() + ".initials") }

// Amount words a figure of the column: "3 kills".
func (c Column) Amount(n int) message.Message {
	return message.New("score."+c.Name()+".amount", "Count", n)
}

// Allows reports whether one bout can give this figure.
func (c Column) Allows(n int) bool { return n >= 0 && n <= c.Score.Max }

// Listed words a tally figure by figure: "kills: 1", "losses: 0".
func (p Pack) Listed(t Tally) []message.Message {
	return xslices.Map(p.Columns(), func(c Column) message.Message { return message.New("score."+c.Name()+".listed", "Figure", t.Get(c)) })
}

// Totals words each score as made and conceded, with its name: "kills 7:3".
func (p Pack) Totals(t Tally) []message.Message {
	return xslices.Map(p.Made(), func(c Column) message.Message { return message.New("score."+c.Name()+".total", "Score", t.Pair(c)) })
}
