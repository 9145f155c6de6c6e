package pairing

import (
	"math"
	"slices"
)

// cheapestAssignment gives each row a column of its own at the least total cost
// (the Hungarian method). Among equals, early rows get early columns.
func cheapestAssignment(rows, columns int, cost func(row, column int) int) []int {
	a := assignment{cost, slices.Repeat([]int{unmatched}, columns+1), make([]int, rows), make([]int, columns+1)}
	for row := range rows {
		a.add(row)
	}
	chosen := make([]int, rows)
	for row := range chosen {
		chosen[row] = slices.Index(a.owner, row)
	}
	return chosen
}

// assignment is the cheapest for the rows added so far. A spare last column holds the row being added.
type assignment struct {
	cost func(row, column int) int
	// owner is the row that has each column.
	owner               []int
	rowDual, columnDual []int
}

// add searches outwards from a row until it reaches a free column, and moves the rows on that path along.
func (a assignment) add(row int) {
	spare := len(a.owner) - 1
	a.owner[spare] = row
	slack := slices.Repeat([]int{math.MaxInt}, spare)
	cameFrom, reached := make([]int, spare), make([]bool, spare+1)
	at := spare
	for a.owner[at] != unmatched {
		reached[at] = true
		from, next := a.owner[at], unmatched
		for c := range slack {
			if reached[c] {
				continue
			}
			if s := a.cost(from, c) - a.rowDual[from] - a.columnDual[c]; s < slack[c] {
				slack[c], cameFrom[c] = s, at
			}
			// On equal slack a free column ends the search at once.
			if next == unmatched || slack[c] < slack[next] || slack[c] == slack[next] && a.owner[c] == unmatched && a.owner[next] != unmatched {
				next = c
			}
		}
		a.shiftDuals(slack[next], reached, slack)
		at = next
	}
	for ; at != spare; at = cameFrom[at] {
		a.owner[at] = a.owner[cameFrom[at]]
	}
}

func (a assignment) shiftDuals(step int, reached []bool, slack []int) {
	for c := range reached {
		if reached[c] {
			a.rowDual[a.owner[c]] += step
			a.columnDual[c] -= step
		} else {
			slack[c] -= step
		}
	}
}
