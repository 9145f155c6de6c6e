package tournament

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/unit"
)

// FillBouts adds entries to a side of a bout, and those for which it has no room
// to the free places after it. It returns the bouts that got one.
func (e *Event) FillBouts(from int, side Side, entries []unit.Entry) (bouts []int, err error) {
	given := len(entries)
	for bout := from; bout <= e.Settings.Bouts; bout++ {
		for _, s := range e.Pool(bout).Sides() {
			present := e.BoutEntries(bout, s)
			taken := min(len(entries), e.Settings.MechsPerBout-len(present))
			if taken <= 0 || bout == from && s < side {
				continue
			}
			if err := e.SetBoutEntries(bout, s, slices.Concat(present, entries[:taken])); err != nil {
				return nil, err
			}
			bouts, entries = append(bouts, bout), entries[taken:]
		}
	}
	if free := given - len(entries); free == 0 {
		return nil, message.New("pool.full", "Bout", from, "Count", e.Settings.MechsPerBout)
	} else if free < given {
		return nil, message.New("pool.too-few-places", "Given", given, "Count", free, "Bout", from)
	}
	return slices.Compact(bouts), nil
}

// EvenDeal returns as many entries as the bouts need, in the order for DealUnits,
// so that the bouts' BV is nearly alike. A small stock is used more than once,
// but one design twice in a bout is avoided.
func EvenDeal(s rules.Settings, stock []unit.Entry) []unit.Entry {
	if len(stock) == 0 || !s.HasPools() {
		return nil
	}
	needed := s.Bouts * s.MechsPerBout
	copies := (needed + len(stock) - 1) / len(stock)
	deals := make([][]unit.Entry, len(stock))
	for start := range stock { // swapping can get stuck, so it starts from each entry in turn
		deals[start] = evenOut(slices.Repeat(slices.Concat(stock[start:], stock[:start]), copies), needed, s.MechsPerBout)
	}
	return slices.MinFunc(deals, func(a, b []unit.Entry) int {
		return slices.Compare(unevennessOf(a, s.MechsPerBout), unevennessOf(b, s.MechsPerBout))
	})
}

// evenOut swaps entries while that helps. The places after the needed ones hold the spares.
func evenOut(places []unit.Entry, needed, each int) []unit.Entry {
	for best, improved := unevennessOf(places[:needed], each), true; improved; {
		improved = false
		for i := range needed {
			for j := i + 1; j < len(places); j++ {
				places[i], places[j] = places[j], places[i]
				if now := unevennessOf(places[:needed], each); slices.Compare(now, best) < 0 {
					best, improved = now, true
				} else {
					places[i], places[j] = places[j], places[i]
				}
			}
		}
	}
	return places[:needed]
}

// unevennessOf counts the designs that a bout has twice, and then how far the bouts' BV scatters.
func unevennessOf(deal []unit.Entry, each int) []int {
	var twice, bouts, sum, squares int
	for bout := range slices.Chunk(deal, each) {
		for i := range bout {
			for j := range i {
				if bout[i].Unit.Chassis == bout[j].Unit.Chassis {
					twice++
				}
			}
		}
		total, _ := unit.TotalBV(bout)
		bouts, sum, squares = bouts+1, sum+total, squares+total*total
	}
	return []int{twice, bouts*squares - sum*sum}
}
