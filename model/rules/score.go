package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// ScoreID names a score in files.
type ScoreID string

// Score is a whole number from 0 to Max that each player makes in a bout.
type Score struct {
	ID ScoreID `json:"id" toml:"id"`
	// Label is empty for the championship's score, whose words are the translations "score.ID…".
	Label message.Text `json:"label,omitzero" toml:"label,omitempty"`
	// Short heads a narrow column. If it is empty, it is made from the label.
	Short message.Text `json:"short,omitzero" toml:"short,omitempty"`
	// Against names what the opponent made.
	Against ScoreID `json:"against" toml:"against"`
	Max     int     `json:"max"     toml:"max"`
	// Bye is its value in a bye or a win by forfeit.
	Bye  int         `json:"bye,omitempty"  toml:"bye,omitzero"`
	From ScoreSource `json:"from,omitempty" toml:"from,omitempty"`
	// Crippled is the percentage of its BV that a crippled unit counts, in a score from EnemyBV.
	Crippled int `json:"crippled,omitempty" toml:"crippled,omitzero"`
}

// ScoreSource is what a score can be worked out from.
type ScoreSource string

// EnemyBV is the BV of the opponent's destroyed and crippled units.
const EnemyBV ScoreSource = "enemy-bv"

// FromEnemyBV lists the columns of what a player made that can be worked out from the enemy's units.
func (s Settings) FromEnemyBV() []Column {
	return xslices.Filter(s.Own.Made(), func(c Column) bool { return s.HasForces() && c.Score.From == EnemyBV })
}

// abbreviated makes "VP" of "Victory points", "BV" of "BV destroyed" and "Siegp." of "Siegpunkte".
func abbreviated(label string) string {
	const longest = 7
	words, letters := strings.Fields(label), []rune(label)
	acronym, hasAcronym := xslices.Find(words, func(word string) bool { return len(word) > 1 && len(word) < longest && word == strings.ToUpper(word) })
	switch {
	case len(letters) <= longest:
		return label
	case hasAcronym:
		return acronym
	case len(words) == 1:
		return string(letters[:longest-2]) + "."
	}
	initials := xslices.Map(words[:min(len(words), longest)], func(word string) rune { return unicode.ToUpper([]rune(word)[0]) })
	return string(initials)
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

// words puts something about the column into words. A score with a label of its own has them
// in "score.own.FORM", and the championship's in "score.NAME.FORM".
func (c Column) words(form string, pairs ...any) message.Message {
	if c.Score.Label.IsZero() {
		return message.New("score."+c.Name()+"."+form, pairs...)
	}
	return message.New("score.own."+form, pairs...).With("Label", c)
}

// Message is the column's heading: "Kills".
func (c Column) Message() message.Message {
	if c.Score.Label.IsZero() {
		return message.New("score." + c.Name())
	}
	return c.sided(c.Score.Label)
}

// Short is the heading of a narrow column.
func (c Column) Short() message.Message {
	label := c.Score.Label
	if label.IsZero() {
		return c.words("short")
	}
	return c.sided(cmp.Or(c.Score.Short, message.Text{EN: abbreviated(label.EN), DE: abbreviated(label.DE)}))
}

func (c Column) sided(label message.Text) message.Message {
	if c.IsConceded() {
		return message.New("score.against", "Label", label)
	}
	return label.Message()
}

// Initials heads the narrowest column for made and conceded together: "K:L".
func (c Column) Initials() message.Message {
	if c.Score.Label.IsZero() {
		return c.words("initials")
	}
	return c.Short()
}

// Amount words a figure of the column: "3 kills".
func (c Column) Amount(n int) message.Message { return c.words("amount", "Count", n) }

// HasDigits reports whether a figure of the column can have more than one digit.
func (c Column) HasDigits() bool { return c.Score.Max > 9 }

// Allows reports whether one bout can give this figure.
func (c Column) Allows(n int) bool { return n >= 0 && n <= c.Score.Max }

// Listed words a tally figure by figure: "kills: 1", "losses: 0".
func (p Pack) Listed(t Tally) []message.Message {
	return xslices.Map(p.Columns(), func(c Column) message.Message { return c.words("listed", "Figure", t.Get(c)) })
}

// Totals words each score as made and conceded, with its name: "kills 7:3".
func (p Pack) Totals(t Tally) []message.Message {
	return xslices.Map(p.Made(), func(c Column) message.Message { return c.words("total", "Score", t.Pair(c)) })
}
