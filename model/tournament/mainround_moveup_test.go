package tournament

import (
	"slices"
	"testing"

	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

func TestReseedingAfterAMoveUpFollowsTheStandings(t *testing.T) {
	for _, c := range []struct {
		gains roster.ID
		want  []roster.ID
	}{{gains: 3, want: []roster.ID{3, 2}}, {gains: 4, want: []roster.ID{4, 2}}} {
		e := drawn(t, 4, func(s *rules.Settings) { s.Bouts, s.Cut = 3, 2 })
		enterAll(t, e, lowerIDWins)
		succeeds(t, e.Close())
		succeeds(t, e.MoveUp(knockout.MoveUp{Leaver: 1, Successor: 3, Reason: "train"}))
		succeeds(t, e.Rule(Ruling{Kind: AdjustPoints, Player: c.gains, Points: 5, Reason: "correction"}))
		succeeds(t, e.Reseed(false))
		if !slices.Equal(e.Seeds, c.want) {
			t.Errorf("after player %d overtook player 2, the seeds are %v, want %v", c.gains, e.Seeds, c.want)
		}
	}
}

func TestATieForTheSeedOfAMoveUpIsNeverSettledByNumber(t *testing.T) {
	e := drawn(t, 6, func(s *rules.Settings) { s.Bouts, s.Cut = 1, 2 })
	enterAll(t, e, func(p Pairing) (int, int) {
		if p.Has(5) {
			return 1, 1
		}
		return lowerIDWins(p)
	})
	fightAll(t, e, lowerID)
	adjust := func(points int) {
		succeeds(t, e.Rule(Ruling{Kind: AdjustPoints, Player: 2, Points: points, Reason: "correction"}))
	}
	adjust(2)
	succeeds(t, e.Close())
	succeeds(t, e.MoveUp(knockout.MoveUp{Leaver: 1, Successor: 2, Reason: "train"}))
	// Players 5 and 6 are now next in line, and level.
	adjust(-2)
	failsWith(t, "closing.main_round_begun", e.Reseed(false))
	succeeds(t, e.Reseed(true))
	if e.Closed() {
		t.Errorf("the seeds are %v", e.Seeds)
	}
}
