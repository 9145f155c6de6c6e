package rules_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"boutdesk/assets/locale"
	_ "boutdesk/assets/locale/localetest" // fails tests on a missing translation
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/xslices"
)

func record(points, wins int, figures ...int) *rules.Record {
	return &rules.Record{Result: rules.Result{Points: points, Wins: wins, Tally: rules.NewTally(figures...)}}
}

// met gives a record opponents with so many points in three bouts each.
func met(r *rules.Record, points ...int) *rules.Record {
	for i, p := range points {
		r.Meetings = append(r.Meetings, rules.Meeting{Bout: i + 1, Opponent: &rules.Record{BoutPoints: p, Bouts: 3}})
	}
	return r
}

func rankedBy(keys ...rules.KeyID) rules.Pack {
	p := rulestest.WithEveryKey().Own
	p.Ranking.Keys = keys
	return p
}

func TestEveryKeyExplainsItself(t *testing.T) {
	winner, loser, painter, lucky, unlucky := record(6, 2), record(6, 2), record(6, 2), record(6, 2), record(6, 2)
	winner.Meetings, loser.Meetings = []rules.Meeting{{Opponent: loser, Points: 3}}, []rules.Meeting{{Opponent: winner}}
	painter.Marks[0], lucky.Lot, unlucky.Lot = 7, 2, 9
	cases := map[rules.KeyID]struct {
		above, below    *rules.Record
		english, german string
	}{
		"points":               {record(7, 2), record(6, 2), "6 points against 7", "6 Punkte gegenüber 7"},
		"wins":                 {record(6, 2), record(6, 1), "level on 6 points; 1 win against 2", "je 6 Punkte; 1 Sieg gegenüber 2"},
		"head-to-head":         {winner, loser, "level on 6 points; 0 points head-to-head against 3", "je 6 Punkte; 0 Punkte im direkten Vergleich gegenüber 3"},
		"strength-of-schedule": {met(record(6, 2), 6, 4), met(record(6, 2), 3, 5), "level on 6 points; opponents averaged 1.33 against 1.67", "je 6 Punkte; Schnitt der Gegner 1,33 gegenüber 1,67"},
		"sum:bv":               {record(6, 2, 0, 0, 4500), record(6, 2, 0, 0, 3000), "level on 6 points; 3,000 in BV destroyed against 4,500", "je 6 Punkte; 3.000 bei „Zerstörter BV“ gegenüber 4.500"},
		"difference:vp":        {record(6, 2, 9, 5), record(6, 2, 10, 12), "level on 6 points; −2 in Victory points against +4", "je 6 Punkte; Siegpunkte −2 gegenüber +4"},
		"ratio:vp":             {record(6, 2, 1, 0), record(6, 2, 30, 1), "level on 6 points; 30:1 in Victory points against 1:0", "je 6 Punkte; Siegpunkte 30:1 gegenüber 1:0"},
		"award:painting":       {painter, record(6, 2), "level on 6 points; 0 for Painting against 7", "je 6 Punkte; 0 für Bemalung gegenüber 7"},
		"lot":                  {lucky, unlucky, "level on 6 points; drew lot 9 against lot 2", "je 6 Punkte; Los 9 gegenüber Los 2"},
	}
	english, german, tested := locale.For(locale.English), locale.For(locale.German), map[rules.KeyKind]bool{rules.BySwordFight: true}
	for id, c := range cases {
		placings := rankedBy(slices.Compact([]rules.KeyID{"points", id})...).Rank([]*rules.Record{c.below, c.above})
		reason := placings[1].Below(placings[0])
		if tested[id.Kind()] = true; placings[0].Record != c.above || placings[1].Level || english.Say(reason) != c.english || german.Say(reason) != c.german {
			t.Errorf("%s says %q and %q", id, english.Say(reason), german.Say(reason))
		}
	}
	pack := rankedBy()
	for _, id := range pack.PossibleKeys() {
		if !tested[id.Kind()] || english.Say(pack.KeyRule(id)) == german.Say(pack.KeyRule(id)) || german.Say(pack.KeyName(id)) == "" {
			t.Errorf("%s has no case here, or no words", id)
		}
	}
}

func TestCloseSchedulesAreShownToAsManyPlacesAsPartThem(t *testing.T) {
	many := slices.Repeat([]int{3}, 14)
	placings := rankedBy("strength-of-schedule").Rank([]*rules.Record{met(met(record(0, 0), many...), 4), met(met(record(0, 0), many[1:]...), 4)})
	if got := locale.For(locale.English).Say(placings[1].Below(placings[0])); got != "opponents averaged 1.022 against 1.024" {
		t.Errorf("got %q", got)
	}
}

func TestRatiosAreExact(t *testing.T) {
	records := []*rules.Record{record(0, 0, 0, 3), record(0, 0), record(0, 0, 2, 6), record(0, 0, 1, 3), record(0, 0, 99, 1), record(0, 0, 1, 0), record(0, 0, 5, 0)}
	got := xslices.Map(rankedBy("ratio:vp").Rank(records), func(p rules.Placing) string { return fmt.Sprint(p.Index, " ", p.Level) })
	if want := []string{"5 false", "6 true", "4 false", "2 false", "3 true", "0 false", "1 true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADraftWithoutItsDecidingScoreIsRefusedAndCanBeCompared(t *testing.T) {
	s := rulestest.WithEveryKey()
	for kept, path := range []string{"score", "outcome.by"} {
		draft := s
		draft.Own.Scores = s.Own.Scores[2-kept:]
		if fault, _ := errors.AsType[message.FieldError](draft.Validate()); fault.Path != path || len(s.Changes(draft)) == 0 {
			t.Errorf("with %d scores: %v", kept, draft.Validate())
		}
	}
}
