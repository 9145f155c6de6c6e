// Package rulestest makes packs and results for tests.
package rulestest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// Random returns valid settings with a pack of their own. Its figures are small, so that players are often level.
func Random(rng *rand.Rand) rules.Settings {
	s, p := rules.DefaultSettings(), rules.Pack{Name: message.Text{EN: "Open", DE: "Offenes Turnier"}}
	s.Bouts, s.Cut, s.MechsPerBout = 1+rng.IntN(5), pick(rng, 0, 0, 0, 2, 3, 4, 6, 12), 0
	s.Pairing, s.ThirdPlaceBout = pick(rng, rules.Fixed, rules.Swiss, rules.RoundRobin), rng.IntN(2) == 0
	for i := range 1 + rng.IntN(rules.MaxScores) {
		id, most := fmt.Sprint("score", i), pick(rng, 1, 2, 3, 6, 20, rules.MaxScore)
		p.Scores = append(p.Scores, rules.Score{
			ID: rules.ScoreID(id), Against: rules.ScoreID(id + "_against"), Label: message.Text{EN: id}, Max: most, Bye: rng.IntN(most + 1),
		})
	}
	for i := range rng.IntN(3) {
		id := fmt.Sprint("award", i)
		p.Awards = append(p.Awards, rules.Award{ID: rules.AwardID(id), Label: message.Text{EN: id}, Max: 1 + rng.IntN(3), Counts: rng.IntN(2) == 0})
	}
	p.Outcome = randomOutcome(rng, p.Scores)
	p.Ranking.Keys = some(rng, slices.DeleteFunc(p.PossibleKeys(), rules.KeyID.IsFinal), 6)
	if !p.RanksBy(rules.ByPoints) && rng.IntN(2) == 0 {
		p.Ranking.Keys = slices.Insert(p.Ranking.Keys, 0, rules.ByPoints.Key())
	}
	if last := pick(rng, "", "", rules.ByLot, rules.BySwordFight); last != "" {
		p.Ranking.Keys = append(p.Ranking.Keys, last.Key())
	}
	s.Own = p
	return s
}

func randomOutcome(rng *rand.Rand, scores []rules.Score) rules.Outcome {
	ids := xslices.Map(scores, func(s rules.Score) rules.ScoreID { return s.ID })
	o := rules.Outcome{By: some(rng, ids, len(ids)), DrawWithin: pick(rng, 0, 0, 1, 2), Bye: rng.IntN(5), KnockOutDraw: pick(rng, "", rules.DeskDecides)}
	if rng.IntN(3) > 0 {
		o.Win, o.Draw, o.Loss = 2+rng.IntN(2), 1, rng.IntN(2)
		return o
	}
	o.Steps = []rules.Step{{Leader: 3, Other: 3}}
	for i := range rng.IntN(4) {
		o.Steps = append(o.Steps, rules.Step{Lead: o.Steps[i].Lead + 1 + rng.IntN(2), Leader: 4 + i, Other: 2 - i})
	}
	return o
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// some picks at least one item, in any order.
func some[T any](rng *rand.Rand, from []T, most int) []T {
	rng.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	return from[:1+rng.IntN(min(most, len(from)))]
}

// Tally returns scores that a bout can have under a pack.
func Tally(rng *rand.Rand, p rules.Pack) (t rules.Tally) {
	for _, c := range p.Columns() {
		t.Set(c, rng.IntN(c.Score.Max+1))
	}
	return t
}

// WithEveryKey returns Swiss settings with the most bouts, no cut, two scores, an award and every kind of key but the sword fight.
// A win brings 3 points and a draw 1.
func WithEveryKey() rules.Settings {
	s := rules.DefaultSettings()
	s.Pairing, s.Bouts, s.Cut, s.MechsPerBout = rules.Swiss, rules.MaxBouts, 0, 0
	s.Own = rules.Pack{
		Name: message.Text{EN: "Open", DE: "Offenes Turnier"},
		Scores: []rules.Score{
			{ID: "vp", Against: "vp_against", Label: message.Text{EN: "Victory points", DE: "Siegpunkte"}, Max: 20, Bye: 10},
			{ID: "bv", Against: "bv_against", Label: message.Text{EN: "BV destroyed", DE: "Zerstörter BV"}, Max: 6000, Bye: 3000},
		},
		Outcome: rules.Outcome{By: []rules.ScoreID{"vp"}, Win: 3, Draw: 1, Bye: 3},
		Awards:  []rules.Award{{ID: "painting", Label: message.Text{EN: "Painting", DE: "Bemalung"}, Max: 10}},
		Ranking: rules.Ranking{Keys: []rules.KeyID{
			"points", "wins", "head-to-head", "strength-of-schedule", "difference:vp", "sum:vp", "ratio:bv", "award:painting", "lot",
		}},
	}
	return s
}
