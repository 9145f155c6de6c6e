package pairing

import "slices"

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
