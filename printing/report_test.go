package printing_test

import (
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/swordfight"
	"boutdesk/model/tournament"
	"boutdesk/printing"
)

func TestTheReportMarksAVoidSwordFightAndWhoseEdgeWasSpent(t *testing.T) {
	e := sampleEvent(t, 4, tournament.Main)
	const void = "Void, no longer counts"
	report := func() string { return printed(t, e, "report", printing.Selection{Language: locale.English}).AllText() }
	if strings.Contains(report(), void) {
		t.Fatal("a fight that counts is marked")
	}
	first, last := e.Seeds[0], e.Seeds[3]
	e.SwordFights = append(e.SwordFights, tournament.SwordFight{
		Tie: []roster.ID{min(first, last), max(first, last)}, Pass: 1, A: first, B: last, Winner: first,
		Rolls: [][2]int{{6, 2}, {-1, -4}, {3, 4}, {1, 1}}, Edge: []swordfight.Side{swordfight.A},
	})
	winner, _ := e.Player(first)
	if text := report(); strings.Count(text, void) != 1 || !strings.Contains(text, winner.Name()+" spends the Edge point") {
		t.Errorf("the report says: %s", text)
	}
}
