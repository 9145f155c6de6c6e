package pairing

import (
	"math"
	"slices"

	"boutdesk/model/xslices"
)

// Sitter is what seating needs to know about a player.
type Sitter struct {
	// Fixed is the player's table for the whole day, or zero.
	Fixed int
	// Visited lists the tables of all other bouts.
	Visited []int
	// Neighbouring lists the tables of the bouts just before and after.
	Neighbouring []int
}

// Seat gives every bout its tables. fixed holds each player's fixed table, or zero.
func (s Schedule) Seat(fixed []int) {
	for _, bout := range s {
		for i := range bout {
			bout[i].Table = 0
		}
	}
	// The second pass lets early bouts make way for later ones.
	for range 2 {
		for bout := range s {
			Seat(s[bout], s.sitters(bout, fixed), nil)
		}
	}
}

func (s Schedule) sitters(bout int, fixed []int) []Sitter {
	sitters := xslices.Map(fixed, func(table int) Sitter { return Sitter{Fixed: table} })
	for other, pairs := range s {
		for _, p := range pairs {
			if other != bout && p.Table != 0 {
				sitters[p.A].Note(p.Table, other-bout)
				sitters[p.B].Note(p.Table, other-bout)
			}
		}
	}
	return sitters
}

// Note records that the player sits at a table so many bouts earlier or later.
func (s *Sitter) Note(table, boutsAway int) {
	s.Visited = append(s.Visited, table)
	if boutsAway == 1 || boutsAway == -1 {
		s.Neighbouring = append(s.Neighbouring, table)
	}
}

// Seat gives the pairs of one bout the lowest tables that are not taken. Fixed
// tables come first; everybody else returns to a table as rarely as can be.
func Seat(pairs []Pair, sitters []Sitter, taken []int) {
	var playing []*Pair
	var tables []int
	for i := range pairs {
		if p := &pairs[i]; p.B != Bye {
			playing = append(playing, p)
			tables = append(tables, sitters[p.A].Fixed, sitters[p.B].Fixed)
		}
	}
	tables = slices.DeleteFunc(tables, func(t int) bool { return t == 0 || slices.Contains(taken, t) })
	for table, wanted := 1, len(playing); wanted > 0; table++ {
		if !slices.Contains(taken, table) {
			tables = append(tables, table)
			wanted--
		}
	}
	slices.Sort(tables)
	tables = slices.Compact(tables)

	chosen := cheapestAssignment(len(playing), len(tables), func(pair, table int) int {
		return sitters[playing[pair].A].tableCost(tables[table]) + sitters[playing[pair].B].tableCost(tables[table])
	})
	for i, p := range playing {
		p.Table = tables[chosen[i]]
	}
}

func (s Sitter) tableCost(table int) int {
	const awayFromFixed, returning, staying = 1 << 20, 4, 3
	switch s.Fixed {
	case table:
		return 0
	case 0:
		return returning*count(s.Visited, table) + staying*count(s.Neighbouring, table)
	default:
		return awayFromFixed
	}
}

// avoidableReturns counts how often players come back to a table although there is one that they have not seen.
func (s Schedule) avoidableReturns(players int) (returns int) {
	for _, sitter := range s.sitters(-1, make([]int, players)) {
		slices.Sort(sitter.Visited)
		returns += min(len(sitter.Visited), players/2) - len(slices.Compact(sitter.Visited))
	}
	return returns
}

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
