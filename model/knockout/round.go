// Package knockout holds the rules of the main round: the bracket, the
// specifications for a force, who wins a bout, and the final places.
//
// Facts is what the desk typed. Derive turns it into a Bracket, which answers
// every question about the main round and never changes anything.
package knockout

import (
	"strconv"

	"boutdesk/model/message"
)

// Round names a knock-out round by its number of places, so that the final
// stays the final when the cut changes.
type Round int

// The rounds.
const (
	Final        Round = 2
	SemiFinal    Round = 4
	QuarterFinal Round = 8
	Last16       Round = 16
	Last32       Round = 32
)

// FirstRound shrinks the cut to the smallest power of two that holds the field.
func FirstRound(cut, field int) Round {
	first := Final
	for int(first) < min(cut, field) && first < Last32 {
		first *= 2
	}
	return first
}

// Onward lists r and the rounds after it.
func (r Round) Onward() []Round {
	var rounds []Round
	for ; r >= Final; r /= 2 {
		rounds = append(rounds, r)
	}
	return rounds
}

// Message names the round: "Quarter-finals".
func (r Round) Message() message.Message {
	return message.New("knockout.round." + strconv.Itoa(int(r)))
}

// seedOrder lists the seeds from the top of the bracket down, so that the best
// two of any part of it meet last: 1 8 4 5 2 7 3 6.
func (r Round) seedOrder() []int {
	if r <= 1 {
		return []int{1}
	}
	var order []int
	for _, seed := range (r / 2).seedOrder() {
		order = append(order, seed, int(r)+1-seed)
	}
	return order
}

// BoutID names a bout by its round and its place from the top, counted from 0.
type BoutID struct {
	Round Round `json:"round"`
	Index int   `json:"index"`
}

// The bouts of the last round.
var (
	TheFinal   = BoutID{Final, 0}
	ThirdPlace = BoutID{Final, 1}
)

// Message names the bout: "Quarter-final 2".
func (id BoutID) Message() message.Message {
	if id == ThirdPlace {
		return message.New("knockout.bout.third")
	}
	return message.New("knockout.bout."+strconv.Itoa(int(id.Round)), "Number", id.Index+1)
}

// Feeder is the bout of the round before that sends a player to this side.
func (id BoutID) Feeder(side Side) BoutID {
	if id == ThirdPlace {
		return BoutID{SemiFinal, side.Index()}
	}
	return BoutID{id.Round * 2, id.Index*2 + side.Index()}
}

// Next is the bout in which the winner plays next. There is none after the final round.
func (id BoutID) Next() BoutID { return BoutID{id.Round / 2, id.Index / 2} }

// Side is one of the two players of a bout.
type Side string

// The sides. A stands above B in the bracket.
const (
	Nobody Side = ""
	A      Side = "a"
	B      Side = "b"
)

// Sides lists A and B by their Index.
func Sides() [2]Side { return [2]Side{A, B} }

// Index is 0 for A and 1 for B.
func (s Side) Index() int {
	if s == B {
		return 1
	}
	return 0
}

// Other is the opponent's side.
func (s Side) Other() Side {
	if s == Nobody {
		return Nobody
	}
	return Sides()[1-s.Index()]
}

// higher is the side with the greater figure, or Nobody if they are level.
func higher(figures [2]int) Side { return only(figures[0] > figures[1], figures[1] > figures[0]) }

// only returns the side for which something is true, or Nobody if it is true for both or neither.
func only(a, b bool) Side {
	switch {
	case a && !b:
		return A
	case b && !a:
		return B
	}
	return Nobody
}
