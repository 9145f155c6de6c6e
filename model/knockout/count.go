package knockout

import (
	"cmp"
	"math"
	"slices"

	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// countLimit is where counting stops, as a large pool allows too many line-ups to count quickly.
const countLimit = 100_000

// LineUpCount is how many legal line-ups there are. Above 100,000 it says only that.
type LineUpCount int

// Message words the count: "212 legal line-ups".
func (n LineUpCount) Message() message.Message {
	if n > countLimit {
		return message.New("knockout.count.many", "Count", countLimit)
	}
	return message.New("knockout.count.exact", "Count", int(n))
}

// CountLineUps counts the line-ups from a pool that keep the limits. Further rules may forbid some of them.
func (s Specs) CountLineUps(pool Force) LineUpCount {
	search, room, bv := newSearch(s, pool)
	search.extend(0, room, bv)
	return search.found
}

// mostTried is how many line-ups are held against further rules one by one, which is too slow for more.
const mostTried = 5000

// CountWithFurther counts the line-ups that also keep the further rules. It is not exact if there are too many to try.
func (s Specs) CountWithFurther(pool Force) (count LineUpCount, exact bool) {
	if count = s.CountLineUps(pool); len(s.More) == 0 || count > mostTried {
		return count, len(s.More) == 0
	}
	search, room, bv := newSearch(s, pool)
	search.allows = func(picked Force) bool {
		return len(forcerule.Rules{Rules: s.More}.Breaches(forcerule.Roster, xslices.Map(picked, Unit.priced))) == 0
	}
	search.extend(0, room, bv)
	return search.found, true
}

// AllowsAny reports whether any line-up from the pool keeps the limits.
func (s Specs) AllowsAny(pool Force) bool {
	search, room, bv := newSearch(s, pool)
	return search.cheapest(0, room) <= bv
}

// unlimited stands for a limit that is not set, and never runs down.
const unlimited = math.MaxInt32

// room is what a partial line-up still needs and may still take, BV apart.
type room struct {
	needUnits, needMechs  int
	units, vehicles, tons int
}

// after takes one more unit, if there is room for it and for what is needed then.
func (r room) after(u Unit) (room, bool) {
	spend := func(left *int, amount int) {
		if *left != unlimited {
			*left -= amount
		}
	}
	spend(&r.units, 1)
	spend(&r.tons, u.Tons)
	if u.Vehicle {
		spend(&r.vehicles, 1)
	}
	if u.Mech {
		r.needMechs = max(r.needMechs-1, 0)
	}
	r.needUnits = max(r.needUnits-1, r.needMechs)
	return r, r.units >= r.needUnits && r.vehicles >= 0 && r.tons >= 0
}

// search walks through line-ups without ever entering a dead end, so that its
// time follows the count, not the number of subsets of the pool.
type search struct {
	pool  Force // by rising BV
	known map[searchState]int
	found LineUpCount
	// allows, if set, is asked about each line-up that keeps the limits, which picked then holds.
	allows func(Force) bool
	picked Force
}

type searchState struct {
	from int
	room
}

func newSearch(s Specs, pool Force) (*search, room, int) {
	limit := func(n int) int { return min(cmp.Or(n, unlimited), unlimited) }
	start := room{max(s.MinUnits, s.MinMechs, 1), s.MinMechs, limit(s.MaxUnits), unlimited, limit(s.MaxTons)}
	if s.MaxVehicles != nil {
		start.vehicles = *s.MaxVehicles
	}
	byBV := slices.SortedFunc(slices.Values(pool), func(a, b Unit) int { return cmp.Compare(a.BV, b.BV) })
	return &search{pool: byBV, known: map[searchState]int{}}, start, min(limit(s.MaxBV), unlimited-1)
}

// extend counts the legal line-ups that add units from index from on.
func (s *search) extend(from int, r room, bv int) {
	for i := from; i < len(s.pool) && s.pool[i].BV <= bv && s.found <= countLimit; i++ {
		next, fits := r.after(s.pool[i])
		left := bv - s.pool[i].BV
		if !fits || s.cheapest(i+1, next) > left {
			continue
		}
		s.picked = append(s.picked, s.pool[i])
		if next.needUnits == 0 && (s.allows == nil || s.allows(s.picked)) {
			s.found++
		}
		if next.units > 0 {
			s.extend(i+1, next, left)
		}
		s.picked = s.picked[:len(s.picked)-1]
	}
}

// cheapest is the least BV that meets the needs with units from index from on, or unlimited if none does.
func (s *search) cheapest(from int, r room) int {
	if r.needUnits == 0 {
		return 0
	}
	if len(s.pool)-from < r.needUnits {
		return unlimited
	}
	r.units = min(r.units, r.needUnits) // the cheapest way takes no unit that it does not need
	r.vehicles = min(r.vehicles, r.needUnits-r.needMechs)
	state := searchState{from, r}
	best, ok := s.known[state]
	if ok {
		return best
	}
	best = s.cheapest(from+1, r)
	if next, fits := r.after(s.pool[from]); fits {
		if rest := s.cheapest(from+1, next); rest != unlimited {
			best = min(best, s.pool[from].BV+rest)
		}
	}
	s.known[state] = best
	return best
}

// MostUnitsFrom is a size that no legal force from the pool exceeds: the number of lines that a log needs.
func (s Specs) MostUnitsFrom(pool Force) int {
	fitting := func(limit int, figure func(Unit) int) int {
		sorted := slices.SortedFunc(slices.Values(pool), func(a, b Unit) int { return cmp.Compare(figure(a), figure(b)) })
		left := cmp.Or(limit, unlimited)
		for i, u := range sorted {
			if left -= figure(u); left < 0 {
				return i
			}
		}
		return len(pool)
	}
	return min(cmp.Or(s.MaxUnits, unlimited), fitting(s.MaxBV, func(u Unit) int { return u.BV }), fitting(s.MaxTons, func(u Unit) int { return u.Tons }))
}
