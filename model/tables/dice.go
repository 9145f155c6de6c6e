// Package tables holds the figures of BattleTech's game tables, each of them
// once, for record sheets, handouts and the referee's aids.
//
// Look-ups take the total of the dice. One beyond either end of a table reads
// that end, which is how a modified roll is read.
package tables

import (
	"fmt"
	"strconv"
)

// The totals of two dice, and the faces of one.
const (
	LowestRoll  = 2
	HighestRoll = 12
	DieFaces    = 6
)

// IsDie reports whether one die can show n.
func IsDie(n int) bool { return n >= 1 && n <= DieFaces }

// Rolls lists the totals of two dice, 2 to 12.
func Rolls() []int { return []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12} }

// Faces lists the faces of one die, 1 to 6.
func Faces() []int { return []int{1, 2, 3, 4, 5, 6} }

// Band is a run of values that share a row of a table.
type Band struct{ From, To int }

// Open is the To of a band that has no upper end.
const Open = -1

// String writes a band as "7", "8–9" or "12+".
func (b Band) String() string {
	switch b.To {
	case Open:
		return strconv.Itoa(b.From) + "+"
	case b.From:
		return strconv.Itoa(b.From)
	}
	return fmt.Sprintf("%d–%d", b.From, b.To)
}

// singly makes a band of each value.
func (b Band) singly() []Band {
	var all []Band
	for n := b.From; n <= b.To; n++ {
		all = append(all, Band{n, n})
	}
	return all
}

// Row is a band of a table with what it gives.
type Row[T any] struct {
	Band
	Result T
}

// Banded is a table whose rows follow each other without a gap, lowest first.
type Banded[T any] []Row[T]

// At reads the table for a value.
func (t Banded[T]) At(value int) T {
	result := t[0].Result
	for _, row := range t {
		if value >= row.From {
			result = row.Result
		}
	}
	return result
}

// Signed writes a modifier as "+2", "+0" or "−4".
func Signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

// at reads a list of results that starts with the one for the value first.
func at[T any](results []T, first, value int) T {
	return results[min(max(value-first, 0), len(results)-1)]
}
