package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// WithScores returns the pack with other scores. A new one gets an id from its label,
// and whatever was decided or ranked by a score that is gone is dropped.
func (p Pack) WithScores(scores []Score) (Pack, error) {
	if len(scores) == 0 {
		return p, message.New("pack.needs-a-score")
	}
	p = p.Clone()
	p.Scores = slices.Clone(scores)
	taken := slices.Clone(reserved)
	for _, s := range scores {
		taken = append(taken, string(s.ID), string(s.Against))
	}
	for i, s := range scores {
		if s.ID == "" {
			id := ScoreID(newID(s.Label, "score", taken))
			p.Scores[i].ID, p.Scores[i].Against = id, id+"_against"
		}
	}
	p.Outcome.By = xslices.Filter(p.Outcome.By, func(id ScoreID) bool {
		return slices.ContainsFunc(p.Scores, func(s Score) bool { return s.ID == id })
	})
	if len(p.Outcome.By) == 0 {
		p.Outcome.By = []ScoreID{p.Scores[0].ID}
	}
	return p.withPossibleKeys(), nil
}

// WithAwards is WithScores for awards.
func (p Pack) WithAwards(awards []Award) Pack {
	p.Awards = slices.Clone(awards)
	taken := xslices.Map(awards, func(a Award) string { return string(a.ID) })
	for i, a := range awards {
		if a.ID == "" {
			p.Awards[i].ID = AwardID(newID(a.Label, "award", taken))
		}
	}
	return p.withPossibleKeys()
}

func (p Pack) withPossibleKeys() Pack {
	possible := p.PossibleKeys()
	if p.Ranking.Keys = xslices.Filter(p.Ranking.Keys, func(id KeyID) bool { return slices.Contains(possible, id) }); len(p.Ranking.Keys) == 0 {
		p.Ranking.Keys = []KeyID{ByPoints.Key()}
	}
	return p
}

// newID makes "victory_points" of "Victory points".
func newID(label message.Text, fallback string, taken []string) string {
	words := strings.FieldsFunc(strings.ToLower(cmp.Or(label.EN, label.DE)), func(r rune) bool { return !unicode.IsLetter(r) })
	stem := cmp.Or(fmt.Sprintf("%.24s", strings.Join(words, "_")), fallback)
	isTaken := func(id string) bool {
		return slices.ContainsFunc(taken, func(other string) bool {
			other = strings.ReplaceAll(strings.ToLower(other), "-", "_")
			return other == id || other == id+"_against"
		})
	}
	id := stem
	for n := 2; isTaken(id); n++ {
		id = stem + strconv.Itoa(n)
	}
	return id
}

// BySteps returns the outcome with its points given by the size of the lead, or else by win, draw and loss.
// The points stay as nearly alike as they can.
func (o Outcome) BySteps(steps bool) Outcome {
	switch {
	case steps && len(o.Steps) == 0:
		o.Steps = []Step{{0, o.Draw, o.Draw}, {o.DrawWithin + 1, o.Win, o.Loss}}
		o.Win, o.Draw, o.Loss = 0, 0, 0
	case !steps && len(o.Steps) > 0:
		last := o.Steps[len(o.Steps)-1]
		o.Win, o.Draw, o.Loss, o.Steps = last.Leader, o.Steps[0].Leader, last.Other, nil
	}
	return o
}
