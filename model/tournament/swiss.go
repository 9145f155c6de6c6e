package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/pairing"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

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
		rank[row.Player.ID], points[row.Player.ID] = i-len(rows), row.Points
	}
	// The stand-in has no row, and so comes last with no points.
	slices.SortStableFunc(players, func(a, b roster.Player) int { return rank[a.ID] - rank[b.ID] })
	field := e.entrantsFor(bout, players)
	for i, p := range players {
		field[i].Points = points[p.ID]
	}
	e.addPairs(bout, pairing.SwissAhead(field, e.Settings.Bouts-bout), players)
	return nil
}
