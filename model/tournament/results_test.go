package tournament

import (
	"slices"
	"testing"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

func TestResultOfTwoLines(t *testing.T) {
	score := func(kills, losses int) *SheetLine { return &SheetLine{Tally: rules.NewTally(kills, losses)} }
	mark := func(m LineMark) *SheetLine { return &SheetLine{Mark: m} }
	for name, c := range map[string]struct {
		a, b           *SheetLine
		state          ResultState
		scoreA, scoreB rules.Result
	}{
		"nothing":               {nil, nil, Open, rules.Result{}, rules.Result{}},
		"agree":                 {score(2, 1), score(1, 2), Confirmed, scored(2, 2, 1), scored(0, 1, 2)},
		"both fall":             {score(2, 2), score(2, 2), Confirmed, scored(1, 2, 2), scored(1, 2, 2)},
		"one line":              {nil, score(1, 0), Unconfirmed, scored(0, 0, 1), scored(2, 1, 0)},
		"disagree":              {score(2, 1), score(0, 2), Disputed, rules.Result{}, rules.Result{}},
		"one illegible":         {score(0, 0), mark(Illegible), Unconfirmed, scored(1, 0, 0), scored(1, 0, 0)},
		"blank, the other out":  {mark(Blank), nil, Open, rules.Result{}, rules.Result{}},
		"neither readable":      {mark(Blank), mark(Illegible), Unreadable, rules.Result{}, rules.Result{}},
		"forfeit":               {mark(Forfeited), score(2, 0), ByForfeit, scored(0, 0, 1), scored(2, 1, 0)},
		"forfeit, yet a defeat": {mark(Forfeited), score(0, 2), Disputed, rules.Result{}, rules.Result{}},
		"both forfeit":          {mark(Forfeited), mark(Forfeited), ByForfeit, scored(0, 0, 1), scored(0, 0, 1)},
	} {
		e := drawn(t, 2)
		p := e.Pairings[0]
		for id, line := range map[roster.ID]*SheetLine{p.A: c.a, p.B: c.b} {
			if line != nil {
				line.Bout, line.Player = 1, id
				succeeds(t, e.Record(*line))
			}
		}
		if r := e.Results()[0]; r.State != c.state || r.ScoreA != c.scoreA || r.ScoreB != c.scoreB || r.Counts != c.state.Settled() {
			t.Errorf("%s: %s %v %v", name, r.State, r.ScoreA, r.ScoreB)
		}
	}
}

func TestImpossibleLines(t *testing.T) {
	e := drawn(t, 9)
	bye := e.Bout(1)[4].A
	failsWith(t, "score.kills.impossible", e.Record(SheetLine{Bout: 1, Player: 1, Tally: rules.NewTally(3, 0)}))
	failsWith(t, "score.kills.impossible", e.Record(SheetLine{Bout: 1, Player: 1, Tally: rules.NewTally(0, -1)}))
	failsWith(t, "results.no_such_bout", e.Record(SheetLine{Bout: 5, Player: 1}))
	failsWith(t, "results.has_bye", e.Record(SheetLine{Bout: 1, Player: bye}))
	failsWith(t, "tournament.no_such_player", e.Record(SheetLine{Bout: 1, Player: 10}))
	if e.HasResults() {
		t.Errorf("stored %v", e.Lines)
	}
}

func totalOf(e *Event, id roster.ID) rules.Result {
	row, _ := e.Standings().Row(id)
	return row.Result
}

func TestByeCountsOnceItsBoutHasBegun(t *testing.T) {
	e := drawn(t, 9)
	first, second := e.Bout(1)[4].A, e.Bout(2)[4].A
	if got := totalOf(e, first); got != (rules.Result{}) {
		t.Errorf("before any result: %v", got)
	}
	succeeds(t, e.Record(SheetLine{Bout: 1, Player: 3}))
	if totalOf(e, first) != (scored(2, 1, 0)) || totalOf(e, second) != (rules.Result{}) {
		t.Errorf("in bout 1: %v and %v", totalOf(e, first), totalOf(e, second))
	}
}

func TestRulingsOutrankTheSheets(t *testing.T) {
	e := drawn(t, 8)
	succeeds(t, e.Record(SheetLine{Bout: 1, Player: 1, Tally: rules.NewTally(2, 0)}))
	succeeds(t, e.Record(SheetLine{Bout: 1, Player: 2, Tally: rules.NewTally(2, 0)}))
	failsWith(t, "rulings.needs_reason", e.Rule(Ruling{Kind: Forfeit, Bout: 1, Player: 1, Reason: " "}))
	for _, c := range []struct {
		ruling   Ruling
		one, two rules.Result
	}{
		{Ruling{Kind: SetResult, Bout: 1, Player: 2, Tally: rules.NewTally(2, 1)}, scored(0, 1, 2), scored(2, 2, 1)},
		{Ruling{Kind: Forfeit, Bout: 1, Player: 2}, scored(2, 1, 0), scored(0, 0, 1)},
		{Ruling{Kind: BothForfeit, Bout: 1, Player: 1}, scored(0, 0, 1), scored(0, 0, 1)},
		{Ruling{Kind: AdjustPoints, Player: 1, Points: -1}, scored(-1, 0, 1), scored(0, 0, 1)},
	} {
		c.ruling.Reason = "seen by the desk"
		succeeds(t, e.Rule(c.ruling))
		if totalOf(e, 1) != c.one || totalOf(e, 2) != c.two {
			t.Errorf("%s: %v and %v", c.ruling.Kind, totalOf(e, 1), totalOf(e, 2))
		}
	}
	succeeds(t, e.Revoke(e.Rulings[0]))
	if state := ResultsOf(e.Results(), 1)[0].State; state != Disputed {
		t.Errorf("without its ruling the bout is %s", state)
	}
}

func TestSettingsLock(t *testing.T) {
	e := drawn(t, 16)
	change := func(adjust func(*rules.Settings)) error {
		next := e.Settings
		adjust(&next)
		return e.ChangeSettings(next)
	}
	succeeds(t, change(func(s *rules.Settings) { s.Bouts = 5 }))
	if len(e.Pairings) != 40 || e.Quality() != (Quality{}) {
		t.Errorf("five bouts have %d pairings, %+v", len(e.Pairings), e.Quality())
	}
	succeeds(t, e.Record(SheetLine{Bout: 2, Player: 1}))
	failsWith(t, "setting.locked_by_result", change(func(s *rules.Settings) { s.Pairing = rules.Swiss }))
	failsWith(t, "setting.locked_by_result", change(func(s *rules.Settings) { s.MechsPerBout = 3 }))
	failsWith(t, "setting.only_drop_bouts", change(func(s *rules.Settings) { s.Bouts = 6 }))
	failsWith(t, "setting.only_drop_bouts", change(func(s *rules.Settings) { s.Bouts = 1 }))
	failsWith(t, "setting.range", change(func(s *rules.Settings) { s.Walkover.Kills = 3 }))
	succeeds(t, change(func(s *rules.Settings) { s.Bouts, s.Points.Win = 2, 3 }))
	enterAll(t, e, lowerIDWins)
	fightAll(t, e, lowerID)
	succeeds(t, e.Close())
	failsWith(t, "setting.locked_by_closing", change(func(s *rules.Settings) { s.Cut = 4 }))
	succeeds(t, change(func(s *rules.Settings) { *s = s.WithRule(rules.FloatingCritical, false) }))
	if !slices.Equal(e.Settings.RulesOff, []rules.HouseRule{rules.FloatingCritical}) {
		t.Errorf("rules off: %v", e.Settings.RulesOff)
	}
}

func TestCorrectionAfterClosing(t *testing.T) {
	e := drawn(t, 4, func(s *rules.Settings) { s.Cut, s.Bouts = 2, 3 })
	enterAll(t, e, lowerIDWins)
	succeeds(t, e.Close())
	after := *e
	after.Rulings = []Ruling{{Kind: AdjustPoints, Player: 3, Points: 3}}
	review := ReviewCorrection(e, &after)
	if want := []SeedChange{{3, 0, 2}, {2, 2, 0}}; !slices.Equal(review.Seeds, want) || !after.SeedsOutdated() || !slices.Equal(after.Seeds, e.Seeds) {
		t.Errorf("review %+v, want %v", review, want)
	}
	succeeds(t, after.Reseed(false))
	if !slices.Equal(after.Seeds, []roster.ID{1, 3}) || after.SeedsOutdated() {
		t.Errorf("seeds %v", after.Seeds)
	}
}

func TestCorrectionVoidsOnlyTheFightsOfAChangedTie(t *testing.T) {
	e := drawn(t, 8, func(s *rules.Settings) { s.Bouts = 1 })
	// Three ties: players 1 and 2, 3 and 4, and the other four.
	enterAll(t, e, func(p Pairing) (int, int) {
		each := min(2, int(p.A-1)/2)
		return each, each
	})
	fightAll(t, e, lowerID)
	after := *e
	after.Rulings = []Ruling{{Kind: AdjustPoints, Player: 1, Points: 1}}
	review := ReviewCorrection(e, &after)
	if len(review.Lapsed) != 1 || review.Lapsed[0].Winner != 1 || len(review.Counted) != len(e.SwordFights)-1 || len(review.Owed) != 0 {
		t.Errorf("review %+v", review)
	}
}
