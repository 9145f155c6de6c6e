package pairing

import "slices"

// Schedule is the pairs of each bout.
type Schedule [][]Pair

// Fixed returns the schedule for two or more players. It depends on nothing
// but their count. Nobody has a rematch or a second bye before they must, sides
// are even to within one bout, and players change tables.
func Fixed(players, bouts int) Schedule {
	best := make(Schedule, bouts)
	for bout := range best {
		if (players+1)/2 >= bouts {
			best[bout] = oddAgainstEven(players, bout)
		} else {
			best[bout] = RoundRobin(players, bout)
		}
	}
	best.Seat(make([]int, players))
	// In a small field the regular patterns can force a player back to a table where other pairs would not.
	if bouts < players && best.avoidableReturns(players) > 0 {
		if found, ok := searchSchedule(players, bouts); ok {
			best = found
		}
	}
	best.evenOutSides(players)
	return best
}

// oddAgainstEven starts with 1-2, 3-4 and moves the even numbers along. As
// neither half ever plays itself, even a club of half the field can be kept apart.
func oddAgainstEven(players, bout int) []Pair {
	half := (players + 1) / 2
	pairs := make([]Pair, half)
	for i := range pairs {
		pairs[i] = pairOf(2*i, 2*((i-bout+half)%half)+1, players)
	}
	return pairs
}

// RoundRobin returns one round of everybody against everybody, and starts over after the last.
func RoundRobin(players, round int) []Pair {
	pivot := players + players%2 - 1
	pairs := []Pair{pairOf(round%pivot, pivot, players)}
	for i := 1; i <= pivot/2; i++ {
		pairs = append(pairs, pairOf((round+i)%pivot, (round+pivot-i)%pivot, players))
	}
	return pairs
}

func pairOf(a, b, players int) Pair {
	if b == players {
		return Pair{A: a, B: Bye}
	}
	return Pair{A: min(a, b), B: max(a, b)}
}

// evenOutSides walks the schedule as a graph, from opponent to opponent. Who is
// entered on side B is left on side A, so only the ends of a walk can be uneven,
// and walks from players with an odd count of bouts end at such players.
func (s Schedule) evenOutSides(players int) {
	open := make([][]*Pair, players)
	for _, bout := range s {
		for i := range bout {
			if p := &bout[i]; p.B != Bye {
				open[p.A], open[p.B] = append(open[p.A], p), append(open[p.B], p)
			}
		}
	}
	walk := func(at int) {
		for len(open[at]) > 0 {
			p := open[at][0]
			if p.A != at {
				p.A, p.B = p.B, p.A
			}
			open[at] = open[at][1:]
			at = p.B
			open[at] = slices.DeleteFunc(open[at], func(other *Pair) bool { return other == p })
		}
	}
	for player := range open {
		if len(open[player])%2 == 1 {
			walk(player)
		}
	}
	for player := range open {
		walk(player)
	}
}

// searchSchedule tries pairs and tables until nobody has a rematch, a second bye
// or an avoidable return to a table. For some tiny fields no such schedule exists.
func searchSchedule(players, bouts int) (Schedule, bool) {
	const mostPlayers, mostSteps = 30, 300_000
	if players > mostPlayers {
		return nil, false
	}
	state := slices.Repeat([]searchState{{returnsLeft: max(0, bouts-players/2)}}, players+players%2)
	s := search{players: players, schedule: make(Schedule, bouts), stepsLeft: mostSteps, state: state}
	return s.schedule, s.fill(0, 0)
}

type search struct {
	players   int
	schedule  Schedule
	state     []searchState // in an odd field, the last stands for the bye
	stepsLeft int
}

type searchState struct {
	boutsSeated, returnsLeft int
	met, visited             uint32 // sets of players and of tables
}

// fill seats the lowest player who has no seat in this bout yet, and then all others.
func (s *search) fill(bout int, tablesTaken uint32) bool {
	if bout == len(s.schedule) {
		return true
	}
	a := slices.IndexFunc(s.state, func(p searchState) bool { return p.boutsSeated == bout })
	if a < 0 {
		return s.fill(bout+1, 0)
	}
	for b := a + 1; b < len(s.state) && s.stepsLeft > 0; b++ {
		if s.state[b].boutsSeated != bout || s.state[a].met&(1<<b) != 0 {
			continue
		}
		// Table 0 is the bye's.
		for table := range s.players/2 + 1 {
			if (table == 0) == (b == s.players) && tablesTaken&(1<<table) == 0 && s.try(bout, a, b, table, tablesTaken) {
				return true
			}
		}
	}
	return false
}

func (s *search) try(bout, a, b, table int, tablesTaken uint32) bool {
	s.stepsLeft--
	formerA, formerB, pairs := s.state[a], s.state[b], s.schedule[bout]
	pair := pairOf(a, b, s.players)
	pair.Table = table
	s.schedule[bout] = append(pairs, pair)
	if s.state[a].sit(b, table) && s.state[b].sit(a, table) && s.fill(bout, tablesTaken|1<<table) {
		return true
	}
	s.state[a], s.state[b], s.schedule[bout] = formerA, formerB, pairs
	return false
}

func (p *searchState) sit(opponent, table int) bool {
	if table != 0 && p.visited&(1<<table) != 0 {
		p.returnsLeft--
	}
	p.boutsSeated++
	p.met |= 1 << opponent
	p.visited |= 1 << table
	return p.returnsLeft >= 0
}
