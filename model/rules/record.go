package rules

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Record is what a ranking knows about a player.
type Record struct {
	// Result has the points of bouts, of awards that count, and of the desk's rulings.
	Result
	// BoutPoints came from so many Bouts, byes included.
	BoutPoints, Bouts int
	Meetings          []Meeting
	// Marks has those of each of the pack's awards.
	Marks [MaxAwards]int
	// Lot is the player's place in the recorded draw, from 1. It is 0 for all until the last result is in.
	Lot int
}

// Meeting is a bout against an opponent, with the points that it gave the player.
type Meeting struct {
	Bout     int
	Opponent *Record
	Points   int
}

// Add counts a bout. The opponent is nil for a bye.
func (r *Record) Add(bout int, result Result, opponent *Record) {
	r.Result, r.BoutPoints, r.Bouts = r.Plus(result), r.BoutPoints+result.Points, r.Bouts+1
	if opponent != nil {
		r.Meetings = append(r.Meetings, Meeting{bout, opponent, result.Points})
	}
}

// Average is the player's bout points for each bout.
func (r *Record) Average() Fraction { return Fraction{int64(r.BoutPoints), int64(max(1, r.Bouts))} }

// Schedule is the strength of schedule: the mean of the opponents' averages.
func (r *Record) Schedule() Fraction {
	// Every count of bouts up to MaxBouts divides this, so the sum stays exact.
	const common = 360_360
	sum := xslices.Sum(r.Meetings, func(m Meeting) int64 { return m.Opponent.Average().Num * common / m.Opponent.Average().Den })
	return Fraction{sum, common * int64(max(1, len(r.Meetings)))}
}

// Fraction is an exact value. With a zero denominator it is above every other.
type Fraction struct{ Num, Den int64 }

func whole(n int) Fraction { return Fraction{int64(n), 1} }

// Compare cross-multiplies, so that nothing is rounded.
func (f Fraction) Compare(other Fraction) int { return cmp.Compare(f.Num*other.Den, other.Num*f.Den) }

func (f Fraction) rounded(places int) string { return big.NewRat(f.Num, f.Den).FloatString(places) }

// Decimal words the value to so many places.
func (f Fraction) Decimal(places int) message.Message {
	units, decimals, _ := strings.Cut(f.rounded(places), ".")
	return message.New("decimal", "Units", units, "Decimals", decimals)
}

// Message words the value to two places.
func (f Fraction) Message() message.Message { return f.Decimal(2) }

// Figure is a column of the standings, after the points.
type Figure struct {
	Title, Short message.Message
	Of           func(*Record) message.Message
	// Widest is the longest text that the column is likely to hold.
	Widest string
	// Count gives the figure as a number, if it is a whole one.
	Count func(*Record) int
}

func countFigure(title, short message.Message, count func(*Record) int) Figure {
	return Figure{title, short, func(r *Record) message.Message { return message.New("plain", "Text", count(r)) }, "00", count}
}

// StandingsFigures lists what the standings show of a player: the scores, and then FiguresBeyondScores.
func (s Settings) StandingsFigures() (figures []Figure) {
	for _, c := range s.Pack().Columns() {
		if s.IsChampionship() {
			figures = append(figures, countFigure(c.Message(), c.Short(), func(r *Record) int { return r.Tally.Get(c) }))
		} else if !c.IsConceded() {
			total := strconv.Itoa(c.Score.Max * s.Bouts)
			figures = append(figures, Figure{c.Message(), c.Short(), func(r *Record) message.Message { return r.Tally.Pair(c) }, total + ":" + total, nil})
		}
	}
	return append(figures, s.FiguresBeyondScores()...)
}

// FiguresBeyondScores lists whatever else is ranked by or counts.
func (s Settings) FiguresBeyondScores() (figures []Figure) {
	p := s.Pack()
	if p.RanksBy(ByWins) {
		figures = append(figures, countFigure(message.New("ranking.wins"), message.New("ranking.wins"), func(r *Record) int { return r.Wins }))
	}
	if p.RanksBy(BySchedule) {
		schedule := func(r *Record) message.Message { return r.Schedule().Message() }
		figures = append(figures, Figure{message.New("ranking.schedule"), message.New("ranking.schedule.short"), schedule, "00.00", nil})
	}
	for i, award := range p.Awards {
		if p.Matters(i) {
			short := message.Text{EN: abbreviated(award.Label.EN), DE: abbreviated(award.Label.DE)}
			figures = append(figures, countFigure(award.Message(), short.Message(), func(r *Record) int { return r.Marks[i] }))
		}
	}
	return figures
}
