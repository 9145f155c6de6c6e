package knockout

import (
	"testing"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
)

func TestScoresOutrankTheUnitsFatesButNotASurrender(t *testing.T) {
	bout := Bout{format: &Format{Pack: rulestest.WithEveryKey().Own}}
	for i := range bout.Corners {
		bout.Corners[i] = Corner{Qualifier: Qualifier{ID: roster.ID(i + 1), Seed: i + 1}, Force: Force{{Number: 1, BV: 1000}}}
	}
	report := bout.BlankReport()
	report.Fates[0][0].ShotDown, report.Scores = true, new(rules.NewTally(9, 4))
	if v := bout.Judge(Result{Report: report}); v.Basis != ByScore || v.Winner != A || v.Kills != [2]int{9, 4} {
		t.Errorf("got %+v", v)
	}
	report.Surrendered = A
	if v := bout.Judge(Result{Report: report}); v.Basis != Surrender || v.Winner != B {
		t.Errorf("after a surrender: %+v", v)
	}
}
