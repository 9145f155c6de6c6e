package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Side is one of the two seats at a table: Pairing.A or Pairing.B.
type Side int

// The sides. A player with a bye is on side A.
const (
	SideA Side = iota
	SideB
)

func (s Side) String() string { return string(rune('A' + s)) }

// BoutPool holds the units of one preliminary bout.
type BoutPool struct {
	// A is played by both sides unless Split is set.
	A     []unit.Entry `json:"a,omitempty"`
	B     []unit.Entry `json:"b,omitempty"`
	Split bool         `json:"split,omitempty"`
}

// Entries returns what a side plays.
func (p BoutPool) Entries(side Side) []unit.Entry {
	if p.Split && side == SideB {
		return p.B
	}
	return p.A
}

// Sides lists the sides that have units of their own.
func (p BoutPool) Sides() []Side {
	if p.Split {
		return []Side{SideA, SideB}
	}
	return []Side{SideA}
}

// MaxGapPercent is how far apart the sides' BV may be without a warning.
const MaxGapPercent = 5

// Balance compares the adjusted BV of the two sides.
type Balance struct {
	A, B int
	// Complete is false if a unit's BV is unknown.
	Complete bool
}

// Balance returns both sides' BV.
func (p BoutPool) Balance() Balance {
	a, aComplete := unit.TotalBV(p.Entries(SideA))
	b, bComplete := unit.TotalBV(p.Entries(SideB))
	return Balance{A: a, B: b, Complete: aComplete && bComplete}
}

// Gap is the difference in BV.
func (b Balance) Gap() int { return max(b.A, b.B) - min(b.A, b.B) }

// GapPercent is the gap as a share of the weaker side, rounded up so that an
// uneven pool never reads as MaxGapPercent. It is 0 while a side has no BV.
func (b Balance) GapPercent() int {
	weaker := min(b.A, b.B)
	if weaker == 0 {
		return 0
	}
	return (100*b.Gap() + weaker - 1) / weaker
}

// Uneven reports whether the sides are more than MaxGapPercent apart.
func (b Balance) Uneven() bool { return b.Complete && b.GapPercent() > MaxGapPercent }

// Pool returns the pool of a bout, which counts from 1. It is empty until it is filled.
func (e *Event) Pool(bout int) BoutPool {
	if bout < 1 || bout > len(e.Pools) {
		return BoutPool{}
	}
	return e.Pools[bout-1]
}

// BoutEntries returns what a side plays in a bout.
func (e *Event) BoutEntries(bout int, side Side) []unit.Entry { return e.Pool(bout).Entries(side) }

// SidesDiffer reports whether any bout gives the two sides different units.
func (e *Event) SidesDiffer() bool {
	return slices.ContainsFunc(e.Pools, func(p BoutPool) bool { return p.Split })
}

// BoutsWithoutUnits lists the bouts in which a side still lacks a unit.
func (e *Event) BoutsWithoutUnits() []int {
	var bouts []int
	for bout := 1; bout <= e.Settings.Bouts; bout++ {
		if min(len(e.BoutEntries(bout, SideA)), len(e.BoutEntries(bout, SideB))) < e.Settings.MechsPerBout {
			bouts = append(bouts, bout)
		}
	}
	return bouts
}

// SetBoutEntries replaces what a side plays. Filling side B splits the pool.
func (e *Event) SetBoutEntries(bout int, side Side, entries []unit.Entry) error {
	if len(entries) > e.Settings.MechsPerBout {
		return message.New("pool.full", "Bout", bout, "Count", e.Settings.MechsPerBout)
	}
	for _, entry := range entries {
		if err := entry.Crew.Check(); err != nil {
			return err
		}
	}
	pool, err := e.poolToChange(bout)
	if err != nil {
		return err
	}
	if side == SideB {
		pool.B, pool.Split = slices.Clone(entries), true
	} else {
		pool.A = slices.Clone(entries)
	}
	return nil
}

// SplitPool gives side B units of its own, none at first, or lets it play side A's again.
func (e *Event) SplitPool(bout int, split bool) error {
	pool, err := e.poolToChange(bout)
	if err == nil && pool.Split != split {
		pool.B, pool.Split = nil, split
	}
	return err
}

// DealUnits replaces every bout's pool, taking the entries in order. Both sides play the same.
func (e *Event) DealUnits(entries []unit.Entry) error {
	each := e.Settings.MechsPerBout
	if each == 0 {
		return message.New("pool.not-used")
	}
	if needed := e.Settings.Bouts * each; len(entries) != needed {
		return message.New("pool.wrong-count", "Given", len(entries), "Needed", needed, "Bouts", e.Settings.Bouts, "Each", each)
	}
	e.Pools = nil
	for bout := 1; bout <= e.Settings.Bouts; bout++ {
		if err := e.SetBoutEntries(bout, SideA, entries[(bout-1)*each:bout*each]); err != nil {
			return err
		}
	}
	return nil
}

func (e *Event) poolToChange(bout int) (*BoutPool, error) {
	if bout < 1 || bout > e.Settings.Bouts {
		return nil, message.New("pool.no-such-bout", "Bout", bout, "Bouts", e.Settings.Bouts)
	}
	for len(e.Pools) < bout {
		e.Pools = append(e.Pools, BoutPool{})
	}
	return &e.Pools[bout-1], nil
}

// fitPools drops the units for which the settings no longer have room.
func (e *Event) fitPools() {
	e.Pools = e.Pools[:min(len(e.Pools), e.Settings.Bouts)]
	for i := range e.Pools {
		pool := &e.Pools[i]
		pool.A = pool.A[:min(len(pool.A), e.Settings.MechsPerBout)]
		pool.B = pool.B[:min(len(pool.B), e.Settings.MechsPerBout)]
	}
}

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
	if pack.Scores[0].ID == rules.Kills {
		r.ShotDown += t.Conceded
	}
	switch lead := pack.Lead(t); {
	case lead > 0:
		r.Wins++
	case lead == 0:
		r.Draws++
	}
}
