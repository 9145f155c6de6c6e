package swordfight

import (
	"math"
	"testing"
)

// publishedOdds is the chance that A wins; the row is A's starting hits, the column B's.
var publishedOdds = [6][6]float64{
	{.500000, .657701, .786651, .876109, .895553, .912443},
	{.342299, .500000, .649383, .771840, .800816, .827853},
	{.213349, .350617, .500000, .645340, .685673, .728044},
	{.123891, .228160, .354660, .500000, .554220, .625628},
	{.104447, .199184, .314327, .445780, .500000, .596483},
	{.087557, .172147, .271956, .374372, .403517, .500000},
}

func TestOddsOfTheRefereeAreThePublishedOnes(t *testing.T) {
	for a, row := range publishedOdds {
		for b, want := range row {
			if got := chanceOfA(initialState([2]int{a, b})); math.Abs(got-want) > 0.51e-6 {
				t.Errorf("from %d and %d hits A wins with %.7f, want %.6f", a, b, got, want)
			}
		}
	}
}

// chanceOfA lets probability flow through every state that the referee can
// reach, until next to none of it is left in undecided fights.
func chanceOfA(start state) float64 {
	states, successors := reachable(start)
	mass := make([]float64, len(states))
	mass[0] = 1
	won := 0.0
	for undecided := 1.0; undecided > 1e-10; {
		for i, s := range states {
			m := mass[i]
			mass[i] = 0
			for _, next := range successors[i] {
				mass[next] += m / 36
			}
			if s.over {
				undecided -= m
			}
			if s.over && s.winner == A {
				won += m
			}
		}
	}
	return won
}

func reachable(start state) (states []state, successors [][]int) {
	states = []state{start}
	index := map[state]int{start: 0}
	for i := 0; i < len(states); i++ {
		successors = append(successors, nil)
		for dice := 0; dice < 36 && !states[i].over; dice++ {
			next := states[i]
			next.apply(Roll{dice/6 + 1, dice%6 + 1})
			if _, known := index[next]; !known {
				index[next] = len(states)
				states = append(states, next)
			}
			successors[i] = append(successors[i], index[next])
		}
	}
	return states, successors
}
