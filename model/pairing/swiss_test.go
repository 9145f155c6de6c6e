package pairing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// allMatchings calls visit with every way to pair up the vertices.
func allMatchings(vertices []int, pairs []Pair, visit func([]Pair)) {
	if len(vertices) == 0 {
		visit(pairs)
		return
	}
	for i := 1; i < len(vertices); i++ {
		allMatchings(slices.Concat(vertices[1:i], vertices[i+1:]), append(pairs, Pair{A: vertices[0], B: vertices[i]}), visit)
	}
}

func indices(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

func TestMatchingEqualsBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for trial := range 3000 {
		n, spread := 2+2*rng.IntN(5), []int64{2, 5, 30, 100000}[trial%4]
		costs := make([]int64, n*n)
		for i := range costs {
			costs[i] = rng.Int64N(spread)
		}
		cost := func(u, v int) int64 { return costs[min(u, v)*n+max(u, v)] }
		best := int64(1 << 62)
		allMatchings(indices(n), nil, func(pairs []Pair) {
			var sum int64
			for _, p := range pairs {
				sum += cost(p.A, p.B)
			}
			best = min(best, sum)
		})
		var twice int64
		partner := cheapestMatching(n, cost)
		for u, v := range partner {
			if v == u || partner[v] != u {
				t.Fatalf("trial %d: %v is no matching", trial, partner)
			}
			twice += cost(u, v)
		}
		if twice != 2*best {
			t.Fatalf("trial %d: cost %d, best is %d", trial, twice/2, best)
		}
	}
}

// Points on a line are matched best from left to right, which checks fields too large for brute force.
func TestMatchingOfLargeFields(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 30 {
		points := rng.Perm(1000)[:80]
		cost := func(u, v int) int64 { return int64(max(points[u]-points[v], points[v]-points[u])) }
		var got, want int64
		for u, v := range cheapestMatching(len(points), cost) {
			got += cost(u, v)
		}
		slices.Sort(points)
		for i := range points {
			want += cost(i, i^1)
		}
		if got != want {
			t.Fatalf("cost %d, best is %d", got/2, want/2)
		}
	}
}

// flaws are repeats, squared gaps in points and meetings of club mates, in the order of their weight.
func flaws(field []Entrant, pairs []Pair) []int {
	lowest := slices.MinFunc(field, func(a, b Entrant) int { return a.Points - b.Points }).Points
	f := make([]int, 3)
	for _, p := range pairs {
		opponent := Entrant{Points: lowest}
		if p.B != Bye {
			opponent = field[p.B]
		}
		gap := field[p.A].Points - opponent.Points
		f[0] += count(field[p.A].Met, p.B)
		f[1] += gap * gap
		if opponent.Club != "" && opponent.Club == field[p.A].Club {
			f[2]++
		}
	}
	return f
}

func randomField(n int, rng *rand.Rand) []Entrant {
	field := make([]Entrant, n)
	for i := range field {
		if club := rng.IntN(3 + n/8); club > 0 {
			field[i].Club = fmt.Sprint("club ", club)
		}
	}
	return field
}

func play(field []Entrant, pairs []Pair, rng *rand.Rand) {
	for _, p := range pairs {
		points := 2
		field[p.A].Met = append(field[p.A].Met, p.B)
		if p.B != Bye {
			points = rng.IntN(3)
			field[p.B].Met = append(field[p.B].Met, p.A)
			field[p.B].Points += 2 - points
		}
		field[p.A].Points += points
	}
}

func TestSwissEqualsBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for trial := range 270 {
		field := randomField(2+trial%9, rng)
		vertices := indices(len(field))
		if len(field)%2 == 1 {
			vertices = append(vertices, Bye)
		}
		for bout := 1; bout <= 6; bout++ {
			pairs := Swiss(field)
			got := flaws(field, pairs)
			allMatchings(vertices, nil, func(other []Pair) {
				if better := flaws(field, other); slices.Compare(better, got) < 0 {
					t.Fatalf("%d players, bout %d: %v has flaws %v, but %v only %v", len(field), bout, pairs, got, other, better)
				}
			})
			play(field, pairs, rng)
		}
	}
}

func TestMendChangesOnlyWhatItMust(t *testing.T) {
	// Player 4's opponent has gone and player 5 had the bye: they meet, and nobody else moves.
	former := []Pair{{A: 0, B: 3}, {A: 1, B: 2}, {A: 5, B: Bye}}
	field := make([]Entrant, 6)
	if got, want := Mend(field, former), []Pair{{A: 0, B: 3}, {A: 1, B: 2}, {A: 4, B: 5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	// If those two meet in another bout, one more pair must part.
	field[4].Met, field[5].Met = []int{5}, []int{4}
	got := Mend(field, former)
	kept := slices.DeleteFunc(slices.Clone(got), func(p Pair) bool { return !slices.Contains(former, p) })
	if len(kept) != 1 || slices.Contains(got, Pair{A: 4, B: 5}) {
		t.Errorf("got %v", got)
	}
}

func TestSmallFieldsNeverRunIntoAnAvoidableRematch(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	gaveWay := 0
	for trial := range 600 {
		field := randomField(2+trial%10, rng)
		bouts := min(6, len(field)+len(field)%2-1) - rng.IntN(2)
		for bout := 1; bout <= bouts; bout++ {
			pairs := SwissAhead(field, bouts-bout)
			if flaws(field, pairs)[0] > 0 {
				t.Fatalf("%d players, bout %d of %d: %v repeats a meeting", len(field), bout, bouts, pairs)
			}
			if !slices.Equal(pairs, Swiss(field)) {
				gaveWay++
			}
			play(field, pairs, rng)
		}
	}
	if gaveWay == 0 {
		t.Error("the closest pairing never had to give way, so nothing was tested")
	}
}

func TestTheByeFollowsItsOrderUnlessThatBringsARepeat(t *testing.T) {
	// The last two have had their byes, and the closest points would give this one to the leader.
	field := []Entrant{
		{Points: 40, Met: []int{1, 2}}, {Points: 20, Met: []int{0, 4}}, {Points: 20, Met: []int{3, 0}},
		{Points: 15, Met: []int{2, Bye}}, {Points: 15, Met: []int{Bye, 1}},
	}
	for i := range field {
		field[i].ByeOrder = len(field) - i
	}
	if pairs := Swiss(field); !slices.Contains(pairs, Pair{A: 2, B: Bye}) {
		t.Errorf("got %v", pairs)
	}
}

func TestASmallFieldMeetsEverybodyBeforeAnyRematch(t *testing.T) {
	const bouts = 15
	rng := rand.New(rand.NewPCG(9, 10))
	for trial := range 48 {
		field := randomField(5+trial%6, rng)
		for bout := 1; bout < len(field)+len(field)%2; bout++ {
			pairs := SwissAhead(field, bouts-bout)
			if flaws(field, pairs)[0] > 0 {
				t.Fatalf("%d players, bout %d: %v repeats a meeting", len(field), bout, pairs)
			}
			play(field, pairs, rng)
		}
	}
}
