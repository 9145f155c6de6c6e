package tournament

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
)

// A second, plain reading of docs/packs.md, which shares no code with the model.

type plainBout struct {
	player, opponent roster.ID // the opponent is 0 in a bye
	made, conceded   map[string]int
	points           int
	won              bool
}

type plainEvent struct {
	pack        rules.Pack
	bouts       []plainBout
	adjustments map[roster.ID]int
	marks       map[string]map[roster.ID]int
	left        map[roster.ID]roster.Departure
}

func (p *plainEvent) played(player, opponent roster.ID, made, conceded map[string]int) {
	o, lead := p.pack.Outcome, 0
	for i, id := range o.By {
		d := made[string(id)] - conceded[string(id)]
		if lead == 0 && (i > 0 || max(d, -d) > o.DrawWithin) {
			lead = d
		}
	}
	points := map[int]int{-1: o.Loss, 0: o.Draw, 1: o.Win}[cmp.Compare(lead, 0)]
	first := made[string(o.By[0])] - conceded[string(o.By[0])]
	for _, step := range o.Steps {
		if max(first, -first) >= step.Lead {
			points = map[bool]int{true: step.Leader, false: step.Other}[first > 0]
		}
	}
	p.bouts = append(p.bouts, plainBout{player, opponent, made, conceded, points, lead > 0})
}

func (p *plainEvent) unplayed(player, opponent roster.ID, wins bool) {
	values := map[string]int{}
	for _, score := range p.pack.Scores {
		values[string(score.ID)] = score.Bye
	}
	switch {
	case wins:
		p.bouts = append(p.bouts, plainBout{player, opponent, values, nil, p.pack.Outcome.Bye, true})
	case opponent == 0:
		p.bouts = append(p.bouts, plainBout{player: player})
	default:
		p.bouts = append(p.bouts, plainBout{player, opponent, nil, values, 0, false})
	}
}

func (p *plainEvent) total(id roster.ID, of func(plainBout) int) (sum int64) {
	for _, b := range p.bouts {
		if b.player == id {
			sum += int64(of(b))
		}
	}
	return sum
}

func (p *plainEvent) points(id roster.ID) int64 {
	points := p.total(id, func(b plainBout) int { return b.points }) + int64(p.adjustments[id])
	for _, award := range p.pack.Awards {
		if award.Counts {
			points += int64(p.marks[string(award.ID)][id])
		}
	}
	return points
}

func (p *plainEvent) schedule(id roster.ID) *big.Rat {
	sum, meetings := new(big.Rat), int64(0)
	for _, b := range p.bouts {
		if b.player == id && b.opponent != 0 {
			sum.Add(sum, big.NewRat(p.total(b.opponent, func(b plainBout) int { return b.points }), p.total(b.opponent, func(plainBout) int { return 1 })))
			meetings++
		}
	}
	return sum.Quo(sum, big.NewRat(max(1, meetings), 1))
}

func (p *plainEvent) headToHead(id roster.ID, level []roster.ID) (points int64) {
	for _, one := range level {
		for _, other := range level {
			if one != other && !slices.ContainsFunc(p.bouts, func(b plainBout) bool { return b.player == one && b.opponent == other }) {
				return 0
			}
		}
	}
	for _, b := range p.bouts {
		if b.player == id && slices.Contains(level, b.opponent) {
			points += int64(b.points)
		}
	}
	return points
}

func (p *plainEvent) value(key string, id roster.ID, level []roster.ID) *big.Rat {
	kind, subject, _ := strings.Cut(key, ":")
	made, conceded := p.total(id, func(b plainBout) int { return b.made[subject] }), p.total(id, func(b plainBout) int { return b.conceded[subject] })
	switch kind {
	case "points":
		return big.NewRat(p.points(id), 1)
	case "wins":
		return big.NewRat(p.total(id, func(b plainBout) int { return map[bool]int{true: 1}[b.won] }), 1)
	case "sum":
		return big.NewRat(made, 1)
	case "difference":
		return big.NewRat(made-conceded, 1)
	case "ratio":
		if conceded == 0 {
			return big.NewRat(min(made, 1)*math.MaxInt64, 1)
		}
		return big.NewRat(made, conceded)
	case "strength-of-schedule":
		return p.schedule(id)
	case "head-to-head":
		return big.NewRat(p.headToHead(id, level), 1)
	case "award":
		return big.NewRat(int64(p.marks[subject][id]), 1)
	}
	return new(big.Rat) // chance
}

// places gives each player's place before any lot or sword fight, and notes the kinds of key that parted somebody.
func (p *plainEvent) places(players []roster.ID, decided map[string]int) map[roster.ID]int {
	places := map[roster.ID]int{}
	order := map[roster.Cause]int{roster.Withdrawn: 1, roster.Excluded: 2}
	for _, id := range players {
		places[id] = 1
		level := slices.Clone(players)
		keep := func(value func(roster.ID) *big.Rat) (parted bool) {
			var still []roster.ID
			for _, other := range level {
				switch value(other).Cmp(value(id)) {
				case 1:
					places[id], parted = places[id]+1, true
				case 0:
					still = append(still, other)
				}
			}
			level = still
			return parted
		}
		keep(func(id roster.ID) *big.Rat { return big.NewRat(-int64(order[p.left[id].Cause]), 1) })
		for _, key := range p.pack.Ranking.Keys {
			if keep(func(id roster.ID) *big.Rat { return p.value(string(key), id, level) }) {
				decided[strings.Split(string(key), ":")[0]]++
			}
		}
	}
	return places
}

// playBoth plays one random preliminary round in the model and in the plain reading.
func playBoth(t *testing.T, rng *rand.Rand) (*Event, *plainEvent) {
	t.Helper()
	settings := rulestest.Random(rng)
	succeeds(t, settings.Validate())
	e := drawn(t, 2+rng.IntN(11), func(s *rules.Settings) { *s = settings })
	p := &plainEvent{pack: settings.Own, adjustments: map[roster.ID]int{}, marks: map[string]map[roster.ID]int{}, left: map[roster.ID]roster.Departure{}}
	anybody := func() roster.ID { return roster.ID(1 + rng.IntN(len(e.Players))) }
	for bout := 1; bout <= e.Settings.Bouts; bout++ {
		if bout > e.PairedBouts() {
			succeeds(t, e.PairNext())
		}
		if id := anybody(); rng.IntN(6) == 0 && len(p.left) < len(e.Players)-2 && p.left[id].Cause == "" {
			kind := rng.IntN(2)
			succeeds(t, e.ChangeField(FieldChange{Kind: []FieldChangeKind{Withdrawal, Exclusion}[kind], Player: id, Bout: bout, Reason: "late"}))
			p.left[id] = roster.Departure{Cause: []roster.Cause{roster.Withdrawn, roster.Excluded}[kind]}
		}
		for _, table := range e.Bout(bout) {
			playTable(t, rng, e, p, table)
		}
	}
	for range rng.IntN(3) {
		id, points := anybody(), []int{-3, -1, 2}[rng.IntN(3)]
		succeeds(t, e.Rule(Ruling{Kind: AdjustPoints, Player: id, Points: points, Reason: "dice"}))
		p.adjustments[id] += points
	}
	for _, award := range p.pack.Awards {
		p.marks[string(award.ID)] = map[roster.ID]int{}
		for _, player := range e.Players[rng.IntN(2):] {
			mark := Mark{award.ID, player.ID, rng.IntN(award.Max + 1)}
			e.Marks, p.marks[string(award.ID)][player.ID] = append(e.Marks, mark), mark.Value
		}
	}
	return e, p
}

func playTable(t *testing.T, rng *rand.Rand, e *Event, p *plainEvent, table Pairing) {
	t.Helper()
	a, b := table.A, table.B
	hereA, hereB := p.left[a].Cause == "", p.left[b].Cause == ""
	switch luck := rng.IntN(20); {
	case b == 0:
		p.unplayed(a, 0, hereA)
		return
	case !hereA || !hereB:
	case luck == 0:
		succeeds(t, e.Record(SheetLine{Bout: table.Bout, Player: a, Mark: Forfeited}))
		hereA = false
	case luck == 1:
		succeeds(t, e.Rule(Ruling{Kind: Forfeit, Bout: table.Bout, Player: b, Reason: "late"}))
		hereB = false
	case luck == 2:
		succeeds(t, e.Rule(Ruling{Kind: BothForfeit, Bout: table.Bout, Player: b, Reason: "late"}))
		hereA, hereB = false, false
	default:
		ofA, ofB, figures := map[string]int{}, map[string]int{}, []int(nil)
		for _, score := range p.pack.Scores {
			id := string(score.ID)
			ofA[id], ofB[id] = rng.IntN(score.Max+1), rng.IntN(score.Max+1)
			figures = append(figures, ofB[id], ofA[id])
		}
		succeeds(t, e.Record(SheetLine{Bout: table.Bout, Player: b, Tally: rules.NewTally(figures...)}))
		p.played(a, b, ofA, ofB)
		p.played(b, a, ofB, ofA)
		return
	}
	p.unplayed(a, b, hereA)
	p.unplayed(b, a, hereB)
}

func TestStandingsAgreeWithAPlainReading(t *testing.T) {
	decided := map[string]int{}
	for seed := range uint64(400) {
		e, plain := playBoth(t, rand.New(rand.NewPCG(seed, 12)))
		succeeds(t, e.CheckConsistency())
		s := e.Standings()
		if !s.Complete || len(s.Rows) != len(e.Players) {
			t.Fatalf("seed %d: %d rows, complete is %v", seed, len(s.Rows), s.Complete)
		}
		want, byLot := plain.places(idsOf(s.Rows), decided), plain.pack.RanksBy(rules.ByLot)
		for i, row := range s.Rows {
			id, place := row.Player.ID, row.Place
			if byLot && i > 0 && want[id] == want[s.Rows[i-1].Player.ID] && place == i+1 && row.Lot > s.Rows[i-1].Lot {
				place = want[id]
				decided["lot"]++
			}
			schedule := big.NewRat(row.Schedule().Num, row.Schedule().Den)
			if place != want[id] || byLot && row.Place != i+1 || int64(row.Points) != plain.points(id) || schedule.Cmp(plain.schedule(id)) != 0 {
				t.Fatalf("seed %d, %v: player %d has place %d, %d points and opponents of %v; want %d, %d and %v",
					seed, plain.pack.Ranking.Keys, id, row.Place, row.Points, schedule, want[id], plain.points(id), plain.schedule(id))
			}
			for _, language := range locale.Languages() {
				if locale.For(language).Say(row.Reason) == "" {
					t.Fatalf("seed %d: row %d has no reason", seed, i+1)
				}
			}
		}
	}
	for _, kind := range []string{"points", "wins", "sum", "difference", "ratio", "strength-of-schedule", "head-to-head", "award", "lot"} {
		if decided[kind] < 20 {
			t.Errorf("%s parted players only %d times", kind, decided[kind])
		}
	}
}
