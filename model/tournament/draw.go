package tournament

import (
	"math/rand/v2"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/pairing"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// DrawMethods lists the ways to give out numbers, the usual one first.
func DrawMethods() []DrawMethod { return []DrawMethod{ByLot, InOrder, ByHand} }

// Message names the method.
func (m DrawMethod) Message() message.Message { return message.New("draw.method." + string(m)) }

// Drawn reports whether numbers and a schedule exist.
func (e *Event) Drawn() bool { return e.Draw.Method != "" }

// Entrants lists whom a draw would give a number: those checked in, or all if nobody is.
func (e *Event) Entrants() []roster.Player {
	everybody := e.CheckedIn() == 0
	return xslices.Filter(e.Players, func(p roster.Player) bool {
		cameAfterAll := p.Left.Cause == roster.NoShow && p.CheckedIn
		return (everybody || p.CheckedIn) && !p.HasLeft() && !p.StandIn || cameAfterAll
	})
}

// CanDraw says what a draw waits for, or returns nil.
func (e *Event) CanDraw() error {
	if e.HasResults() || e.Closed() {
		return message.New("draw.locked")
	}
	if n := len(e.Entrants()); n < MinPlayers {
		return message.New("draw.too_few", "Have", n, "Min", MinPlayers)
	}
	if _, err := roundRobinBouts(len(e.Entrants())); e.Settings.Pairing == rules.RoundRobin {
		return err
	}
	return nil
}

// DrawNumbers gives out the player numbers and makes the schedule; under Swiss
// pairing that is bout 1. By hand, it keeps the numbers set so far and fills the gaps.
func (e *Event) DrawNumbers(draw Draw) error {
	if err := e.CanDraw(); err != nil {
		return err
	}
	entrants := e.Entrants()
	if e.Settings.Pairing == rules.RoundRobin {
		e.Settings.Bouts, _ = roundRobinBouts(len(entrants)) // CanDraw has checked it
		e.fitPools()
	}
	schedule := pairing.Fixed(len(entrants), e.boutsFromDraw())
	switch draw.Method {
	case ByLot:
		clubs := xslices.Map(entrants, roster.Player.ClubKey)
		for place, i := range pairing.Lot(schedule, clubs, rand.New(rand.NewPCG(draw.Seed, draw.Seed))) {
			entrants[i].Number = roster.Number(place + 1)
		}
	case InOrder:
		for i := range entrants {
			entrants[i].Number = roster.Number(i + 1)
		}
	case ByHand:
		fillGaps(entrants)
	default:
		return message.New("draw.unknown_method", "Method", string(draw.Method))
	}
	numbers := map[roster.ID]roster.Number{}
	for _, p := range entrants {
		numbers[p.ID] = p.Number
	}
	for i := range e.Players {
		p := &e.Players[i]
		p.Number, p.JoinsAt, p.StandIn = numbers[p.ID], 0, false
		if p.Number != 0 {
			p.Left = roster.Departure{}
		}
	}
	e.Draw = draw
	e.adopt(schedule)
	return nil
}

func (e *Event) boutsFromDraw() int {
	if e.Settings.Pairing == rules.Swiss {
		return 1
	}
	return e.Settings.Bouts
}

func fillGaps(players []roster.Player) {
	for i := range players {
		if players[i].Number == 0 {
			players[i].Number = lowestFreeNumber(players)
		}
	}
}

func lowestFreeNumber(players []roster.Player) roster.Number {
	var taken [MaxNumber + 1]bool
	for _, p := range players {
		taken[p.Number] = true
	}
	return roster.Number(slices.Index(taken[1:], false) + 1)
}

// regulars are the players whom the fixed schedule is made for, by number.
func (e *Event) regulars() []roster.Player {
	return slices.DeleteFunc(e.Field(), func(p roster.Player) bool { return p.StandIn })
}

// adopt replaces the pairings by a schedule for the regulars.
func (e *Event) adopt(schedule pairing.Schedule) {
	players := e.regulars()
	fixed := xslices.Map(players, func(p roster.Player) int { return p.FixedTable })
	if slices.Max(fixed) > 0 {
		schedule.Seat(fixed)
	}
	e.Pairings = nil
	for i, pairs := range schedule {
		e.Pairings = append(e.Pairings, pairingsOf(i+1, pairs, players)...)
	}
	e.sortPairings()
}

// reschedule makes the schedule afresh from the numbers, after a change of the format.
func (e *Event) reschedule() {
	e.Pairings = nil
	if n := len(e.regulars()); n >= MinPlayers {
		e.adopt(pairing.Fixed(n, e.boutsFromDraw()))
	}
	for bout := 1; bout <= e.boutsFromDraw(); bout++ {
		e.mend(bout)
	}
}

// SetNumber gives a player a number by hand; whoever had it gets the player's
// former one. After the draw the two also change places in the schedule, which
// follows from the numbers.
func (e *Event) SetNumber(id roster.ID, number roster.Number) error {
	if err := e.CanSetNumber(id); err != nil {
		return err
	}
	p, _ := e.player(id)
	if number < 0 || number > MaxNumber || number == 0 && e.Drawn() {
		return message.New("draw.number_range", "Max", int(MaxNumber))
	}
	holder, taken := e.PlayerByNumber(number)
	if taken && holder.ID == id {
		return nil
	}
	if taken {
		if err := e.CanSetNumber(holder.ID); err != nil {
			return err
		}
		other, _ := e.player(holder.ID)
		other.Number = p.Number
		for i := range e.Pairings {
			e.Pairings[i].exchange(id, holder.ID)
		}
	}
	p.Number = number
	e.honourFixedTables(1)
	return nil
}

// CanSetNumber says why a player's number cannot be changed, or returns nil.
// After the draw, only players who are there all day can change places.
func (e *Event) CanSetNumber(id roster.ID) error {
	p, err := e.player(id)
	switch {
	case e.HasResults() || e.Closed():
		return message.New("draw.locked")
	case err == nil && e.Drawn() && (p.Number == 0 || p.HasLeft() || p.StandIn || p.JoinsAt > 1):
		return message.New("draw.cannot_renumber", "Player", p.Label())
	}
	return err
}

// DrawnInOrder returns the event as it would be with numbers given in the order
// of registration: a schedule to fall back on if the draw can no longer be made.
func (e *Event) DrawnInOrder() (*Event, error) {
	drawn := *e
	drawn.Players, drawn.Pools, drawn.Pairings = slices.Clone(e.Players), slices.Clone(e.Pools), nil
	return &drawn, drawn.DrawNumbers(Draw{Method: InOrder})
}

// CanPairNext says what the next Swiss bout waits for, or returns nil.
func (e *Event) CanPairNext() error {
	switch {
	case e.Settings.Pairing != rules.Swiss:
		return message.New("draw.not_swiss")
	case !e.Drawn():
		return message.New("draw.not_drawn")
	case e.PairedBouts() >= e.Settings.Bouts:
		return message.New("draw.all_paired", "Count", e.Settings.Bouts)
	}
	if open := Unsettled(e.Results()); len(open) > 0 {
		return message.New("draw.results_open", "Count", len(open), "Where", Places(open))
	}
	if bout := e.PairedBouts() + 1; len(e.toPair(bout, nil)) < MinPlayers {
		return message.New("draw.too_few_left", "Bout", bout)
	}
	return nil
}

// PairNext makes the next Swiss bout from the standings.
func (e *Event) PairNext() error {
	if err := e.CanPairNext(); err != nil {
		return err
	}
	bout := e.PairedBouts() + 1
	players := e.toPair(bout, nil)
	rank, points := map[roster.ID]int{}, map[roster.ID]int{}
	rows := e.Standings().Rows
	for i, row := range rows {
		// Marks for awards are left out, as they do not measure play and may not all be entered yet.
		rank[row.Player.ID], points[row.Player.ID] = i-len(rows), row.BoutPoints+row.Adjustment
	}
	// The stand-in has no row, and so comes last with no points.
	slices.SortStableFunc(players, func(a, b roster.Player) int { return rank[a.ID] - rank[b.ID] })
	field := e.entrantsFor(bout, players)
	for i, p := range players {
		// A pack's points can lie so far apart that the closest pairing would give the leader the bye.
		if field[i].Points = points[p.ID]; !e.Settings.IsChampionship() {
			field[i].ByeOrder = len(players) - i
		}
	}
	e.addPairs(bout, pairing.SwissAhead(field, e.Settings.Bouts-bout), players)
	return nil
}
