package tournament

import (
	"boutdesk/model/rules"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// PoolRecord is how the units of one side of a preliminary bout fared.
// Tournament sheets count kills, so there is no figure for a single 'Mech.
type PoolRecord struct {
	Bout    int
	Side    Side
	Split   bool
	Entries []unit.Entry
	// Played counts each player who fought with them.
	Played, Wins, Draws, ShotDown int
}

// PoolRecords sums up the preliminary bouts that were really fought, by bout and side.
func (e *Event) PoolRecords() []PoolRecord {
	fought, pack := InState(e.Results(), Confirmed, Unconfirmed, Ruled), e.Settings.Pack()
	var records []PoolRecord
	for i, pool := range e.Pools {
		for _, side := range pool.Sides() {
			record := PoolRecord{Bout: i + 1, Side: side, Split: pool.Split, Entries: pool.Entries(side)}
			for _, r := range xslices.Filter(fought, func(r Result) bool { return r.Bout == record.Bout }) {
				for seat, score := range [...]rules.Result{SideA: r.ScoreA, SideB: r.ScoreB} {
					if !pool.Split || Side(seat) == side {
						record.add(pack, score.Tally)
					}
				}
			}
			if len(record.Entries) > 0 {
				records = append(records, record)
			}
		}
	}
	return records
}

func (r *PoolRecord) add(pack rules.Pack, t rules.Tally) {
	r.Played++
	r.ShotDown += t.Conceded
	switch lead := pack.Lead(t); {
	case lead > 0:
		r.Wins++
	case lead == 0:
		r.Draws++
	}
}
