package tournament

import (
	"slices"

	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// pairIdle gives the opponents of somebody who has left a game in place of their walkover, from a bout on:
// against whoever has that bout's bye or another walkover. If the two would meet twice, another table
// changes opponents with them. What has a result stays.
func pairIdle(e *Event, leaver roster.ID, from int) {
	from = max(from, e.FirstOpenBout()-1)
	for bout := from; bout <= e.PairedBouts(); bout++ {
		own, seated := e.PairingOf(bout, leaver)
		if !seated || idleIn(e, own) == 0 {
			continue
		}
		other, found := xslices.Find(e.bout(bout), func(p Pairing) bool { return p != own && idleIn(e, p) != 0 })
		if found {
			e.Pairings = slices.DeleteFunc(e.Pairings, func(p Pairing) bool { return p == own || p == other })
			e.mend(bout)
		}
	}
	e.honourFixedTables(from)
}

// idleIn is the player whom a pairing leaves without a game, or zero.
func idleIn(e *Event, p Pairing) roster.ID {
	there := xslices.Filter([]roster.ID{p.A, p.B}, func(id roster.ID) bool {
		player, known := e.Player(id)
		return known && player.Attends(p.Bout)
	})
	if len(there) != 1 || e.sheets().touch(p) {
		return 0
	}
	return there[0]
}
