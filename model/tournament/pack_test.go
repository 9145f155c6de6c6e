package tournament

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/store/patch"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/xslices"
)

// underPack has two scores and an award, and ranks by the given keys.
func underPack(pairing rules.PairingSystem, bouts, cut int, keys ...rules.KeyID) func(*rules.Settings) {
	return func(s *rules.Settings) {
		*s = rulestest.WithEveryKey()
		s.Pairing, s.Bouts, s.Cut, s.Own.Ranking.Keys = pairing, bouts, cut, keys
	}
}

// inOrder plays a round robin that ranks the players by their IDs.
func inOrder(t *testing.T, players, cut int) *Event {
	t.Helper()
	e := drawn(t, players, underPack(rules.RoundRobin, 1, cut, "points"))
	enterAll(t, e, lowerIDWins)
	return e
}

func say(what message.Source) string { return locale.For(locale.English).Say(what) }

func openItems(e *Event) (items []string) {
	for _, item := range e.OpenItems() {
		if item.What.Key != "closing.unconfirmed" {
			items = append(items, say(item.What))
		}
	}
	return items
}

func TestInARoundRobinEverybodyMeetsEverybodyOnce(t *testing.T) {
	for players := 2; players <= 16; players++ {
		e := drawn(t, players, underPack(rules.RoundRobin, 3, 0, "points"))
		meetings := xslices.Count(e.Pairings, func(p Pairing) bool { return !p.IsBye() })
		if e.Settings.Bouts != players-1+players%2 || meetings != players*(players-1)/2 || e.Quality() != (Quality{}) {
			t.Errorf("%d players have %d bouts with %d meetings and %+v", players, e.Settings.Bouts, meetings, e.Quality())
		}
		succeeds(t, e.CheckConsistency())
	}
}

func TestTheFieldSetsTheLengthOfARoundRobin(t *testing.T) {
	e := drawn(t, 8, underPack(rules.Swiss, 3, 0, "points"))
	next := e.Settings
	for _, next.Bouts = range []int{3, 5, 9} {
		next.Pairing = rules.RoundRobin
		if succeeds(t, e.ChangeSettings(next)); e.Settings.Bouts != 7 || len(e.Pairings) != 28 {
			t.Errorf("asking for %d bouts gives %d with %d pairings", next.Bouts, e.Settings.Bouts, len(e.Pairings))
		}
	}
	for range 9 {
		register(t, e)
	}
	failsWith(t, "draw.round_robin_too_large", e.DrawNumbers(Draw{Method: InOrder}))
	failsWith(t, "draw.round_robin_too_large", drawn(t, 17, underPack(rules.Fixed, 3, 0, "points")).ChangeSettings(next))
}

func TestSwissPairsByPlayAndNotByMarks(t *testing.T) {
	e := drawn(t, 8, underPack(rules.Swiss, 2, 0, "points"), func(s *rules.Settings) { s.Own.Awards[0].Counts = true })
	enterAll(t, e, lowerIDWins)
	e.Marks = []Mark{{"painting", 2, 10}, {"painting", 3, 7}}
	succeeds(t, e.PairNext())
	for _, p := range e.Bout(2) {
		if p.A%2 != p.B%2 {
			t.Errorf("a winner meets a loser: %v", p)
		}
	}
}

func decideKnockOut(e *Event, result knockout.Result) (knockout.Bout, error) {
	err := e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.Record(result) })
	bout, _ := e.Bracket().Bout(result.Bout)
	return bout, err
}

func withScores(bout knockout.BoutID, figures ...int) knockout.Result {
	return knockout.Result{Bout: bout, Report: knockout.Report{Scores: new(rules.NewTally(figures...))}}
}

func TestAnyCutGivesByesToTheBestSeeds(t *testing.T) {
	for cut := 2; cut <= 14; cut++ {
		e := inOrder(t, 13, cut)
		seeds, empty := min(cut, 13), int(e.Bracket().First)-cut
		if _, all := e.Bracket().Progress(); all != int(e.Bracket().First)-1-empty {
			t.Errorf("cut %d: %d bouts are announced", cut, all)
		}
		succeeds(t, e.Close())
		played := 0
		for ; e.Stage() == Main; played++ {
			bout, _ := xslices.Find(e.Bracket().Bouts, knockout.Bout.Open)
			if played == 0 && max(bout.Corners[0].Seed, bout.Corners[1].Seed) <= int(e.Bracket().First)-seeds {
				t.Errorf("cut %d: %v should have a bye", cut, bout.Names())
			}
			_, err := decideKnockOut(e, withScores(bout.ID, 5, 5))
			succeeds(t, err)
		}
		for i, row := range e.FinalStandings() {
			if int(row.Player.ID) != i+1 || row.Place != i+1 || (row.Seed > 0) != (i < seeds) || row.Champion != (i == 0) || played != seeds-1 {
				t.Errorf("cut %d, %d bouts: row %d is player %d with place %d and seed %d", cut, played, i+1, row.Player.ID, row.Place, row.Seed)
			}
		}
	}
}

func TestAKnockOutBoutGoesByTheOutcomeRule(t *testing.T) {
	e := inOrder(t, 2, 2)
	e.Settings.Own.Outcome.By, e.Settings.Own.Outcome.DrawWithin = []rules.ScoreID{"vp", "bv"}, 1
	succeeds(t, e.Close())
	for want, figures := range map[string][]int{
		"Player 2 wins by 9 to 7 in Victory points.":                                              {7, 9, 6000, 0},
		"Player 1 wins by 1,200 to 900 in BV destroyed.":                                          {8, 9, 1200, 900},
		"The bout is drawn at 8 to 9 in Victory points, so Player 1 advances as the higher seed.": {8, 9, 900, 900},
	} {
		bout, err := decideKnockOut(e, withScores(knockout.TheFinal, figures...))
		if succeeds(t, err); say(bout) != want || e.Stage() != Finished || locale.For(locale.German).Say(bout.Verdict.Brief()) == "" {
			t.Errorf("%v: %q, want %q", figures, say(bout), want)
		}
	}
	_, err := decideKnockOut(e, withScores(knockout.TheFinal, 21, 0))
	failsWith(t, "score.own.impossible", err)
	overruled := withScores(knockout.TheFinal, 3, 3)
	overruled.Winner = knockout.B
	_, err = decideKnockOut(e, overruled)
	failsWith(t, "knockout.error.reason", err)
	failsWith(t, "setting.locked_by_result", e.Locked(rules.SettingKnockOutDraw))
}

func TestTheDeskDecidesADrawnKnockOutBout(t *testing.T) {
	e := inOrder(t, 2, 2)
	e.Settings.Own.Outcome.KnockOutDraw = rules.DeskDecides
	succeeds(t, e.Close())
	result := withScores(knockout.TheFinal, 4, 4)
	if bout, err := decideKnockOut(e, result); err != nil || bout.Verdict.Need != knockout.NeedChoice || e.Stage() != Main {
		t.Fatalf("%s: %v", say(bout), err)
	}
	result.Winner = knockout.B
	if bout, err := decideKnockOut(e, result); err != nil || say(bout) != "The bout is drawn, and the organisers let Player 2 advance." || e.Stage() != Finished {
		t.Errorf("%s: %v", say(bout), err)
	}
	e.Main.Results[0].Report.Scores.Made = 21
	failsWith(t, "score.own.impossible", e.CheckConsistency())
}

func TestWithoutACutClosingMakesTheStandingsFinal(t *testing.T) {
	e := drawn(t, 4, underPack(rules.Fixed, 1, 0, "points"))
	failsWith(t, "closing.open", e.Close())
	enterAll(t, e, lowerIDWins)
	succeeds(t, e.Close())
	got := xslices.Map(e.FinalStandings(), func(r FinalRow) string { return fmt.Sprint(r.Player.ID, r.Place, r.Champion, " ", say(r.Outcome)) })
	want := []string{"1 1 true leads with 3 points", "3 1 true level on 3 points; shares the place", "2 3 false 0 points against 3", "4 3 false level on 0 points; shares the place"}
	if e.Stage() != Finished || e.SeedsOutdated() || !slices.Equal(got, want) {
		t.Errorf("at stage %s: %q", e.Stage(), got)
	}
	corrected := patch.Clone(e)
	succeeds(t, corrected.Rule(Ruling{Kind: AdjustPoints, Player: 1, Points: -1, Reason: "dice"}))
	if review := ReviewCorrection(e, corrected); !slices.Equal(review.Places, []SeedChange{{1, 1, 2}}) || !review.Matters() {
		t.Errorf("the review is %+v", review)
	}
	failsWith(t, "setting.locked_by_closing", e.Locked(rules.SettingRanking))
	if succeeds(t, e.Reopen(false)); e.Stage() != Preliminary {
		t.Errorf("reopened at stage %s", e.Stage())
	}
}

func TestTheLotIsRevealedAfterTheLastResultAndStaysTheSame(t *testing.T) {
	e := drawn(t, 12, underPack(rules.Fixed, 1, 0, "points", "lot"))
	if places := placesOf(e.Standings()); slices.Max(places) != 1 {
		t.Errorf("before the results, the places are %v", places)
	}
	enterAll(t, e, allDrawn)
	order := idsOf(e.Standings().Rows)
	succeeds(t, e.ChangeField(FieldChange{Kind: Withdrawal, Player: order[0], Bout: 2}))
	if s := e.Standings(); slices.IsSorted(order) || !slices.Equal(idsOf(s.Rows[:11]), order[1:]) || s.Rows[10].Place != 11 {
		t.Errorf("the order %v became %v", order, idsOf(s.Rows))
	}
	if e.Draw.Lot++; slices.Equal(idsOf(e.Standings().Rows[:11]), order[1:]) {
		t.Error("another seed gives the same lot")
	}
}

func TestClosingNamesATieAtTheCutAndMissingMarks(t *testing.T) {
	e := drawn(t, 2, underPack(rules.Fixed, 1, 2, "points", "award:painting"))
	enterAll(t, e, allDrawn)
	e.Marks = []Mark{{"painting", 1, 0}, {"painting", register(t, e), 5}}
	if items := openItems(e); len(items) != 2 || !strings.Contains(items[0], "share place 1, so the lot") || !strings.HasPrefix(items[1], "1 player has no mark") {
		t.Errorf("the desk is told %q", items)
	}
}

func TestAChangeOfRulesShowsWhoMovesAndKeepsTheResults(t *testing.T) {
	e := drawn(t, 4, underPack(rules.Fixed, 1, 0, "points", "sum:vp"))
	succeeds(t, e.RecordAll([]SheetLine{{Bout: 1, Player: 1, Tally: rules.NewTally(9, 2, 100, 500)}, {Bout: 1, Player: 3, Tally: rules.NewTally(5, 1, 900, 200)}}))
	e.Marks = []Mark{{"painting", 4, 8}}
	changed := func(edit func(*rules.Pack)) (*Event, error) {
		after := patch.Clone(e)
		next := after.Settings
		next.Own = next.Own.Clone()
		edit(&next.Own)
		return after, after.ChangeSettings(next)
	}
	for name, c := range map[string]struct {
		edit func(*rules.Pack)
		want []SeedChange
	}{
		"key":    {func(p *rules.Pack) { p.Ranking.Keys[1] = "sum:bv" }, []SeedChange{{3, 2, 1}, {1, 1, 2}}},
		"award":  {func(p *rules.Pack) { p.Awards[0].Counts = true }, []SeedChange{{4, 4, 1}, {1, 1, 2}, {3, 2, 3}, {2, 3, 4}}},
		"winner": {func(p *rules.Pack) { p.Outcome.By[0] = "bv" }, []SeedChange{{3, 2, 1}, {2, 3, 2}, {1, 1, 3}}},
		"order":  {func(p *rules.Pack) { slices.Reverse(p.Scores) }, nil},
	} {
		after, err := changed(c.edit)
		if succeeds(t, err); !slices.Equal(ReviewCorrection(e, after).Places, c.want) {
			t.Errorf("%s: %v move, want %v", name, ReviewCorrection(e, after).Places, c.want)
		}
	}
	for key, edit := range map[string]func(*rules.Pack){
		"score.in-use":         func(p *rules.Pack) { p.Scores = p.Scores[:1] },
		"score.higher-entered": func(p *rules.Pack) { p.Scores[0].Max, p.Scores[0].Bye = 8, 0 },
		"award.in-use":         func(p *rules.Pack) { p.Awards[0].Max = 7 },
	} {
		after, err := changed(edit)
		if failsWith(t, key, err); !reflect.DeepEqual(after, patch.Clone(e)) {
			t.Errorf("%s is half applied", key)
		}
	}
}

func TestStandingsStayAsAnnouncedWhoeverLeavesAfterClosing(t *testing.T) {
	announced := func(e *Event) []string {
		return xslices.Map(e.Standings().Rows, func(r Row) string { return fmt.Sprint(r.Place, r.Player.ID, r.Result, r.Qualifies, say(r.Reason)) })
	}
	championship := drawn(t, 6, func(s *rules.Settings) { s.Bouts, s.Cut = 5, 4 })
	enterAll(t, championship, lowerIDWins)
	for _, e := range []*Event{championship, inOrder(t, 6, 3), inOrder(t, 6, 0)} {
		succeeds(t, e.Close())
		want := announced(e)
		succeeds(t, e.ChangeField(FieldChange{Kind: Withdrawal, Player: 2, Bout: 1}))
		succeeds(t, e.ChangeField(FieldChange{Kind: Withdrawal, Player: 5, Bout: 1}))
		succeeds(t, e.ChangeField(FieldChange{Kind: Exclusion, Player: 1, Bout: 1, Reason: "dice"}))
		if got := announced(e); !slices.Equal(got, want) || e.SeedsOutdated() {
			t.Errorf("cut %d: the standings became %q", e.Settings.Cut, got)
		}
		final := e.FinalStandings()
		if first, _ := xslices.Find(final, func(r FinalRow) bool { return r.Player.ID == 1 }); first.EarnsCertificate() {
			t.Errorf("cut %d: the excluded player has place %d and a certificate", e.Settings.Cut, first.Place)
		}
		succeeds(t, e.Reopen(true))
		if order := idsOf(e.Standings().Rows); !slices.Equal(order, []roster.ID{3, 4, 6, 2, 5, 1}) {
			t.Errorf("cut %d: after reopening, the order is %v", e.Settings.Cut, order)
		}
	}
}

func TestTheFirstBelowTheCutIsExplainedAgainstTheLastSeed(t *testing.T) {
	e := inOrder(t, 4, 2)
	succeeds(t, e.Close())
	_, err := decideKnockOut(e, withScores(knockout.TheFinal, 0, 9))
	succeeds(t, err)
	rows := e.FinalStandings()
	if rows[1].Player.ID != 1 || say(rows[2].Reason) != "behind Player 2: 3 points against 6" || say(rows[3].Reason) != "0 points against 3" {
		t.Errorf("below player %d: %q, then %q", rows[1].Player.ID, say(rows[2].Reason), say(rows[3].Reason))
	}
}

func TestWithoutACutSwordFightsSettleThePodium(t *testing.T) {
	e := drawn(t, 6, underPack(rules.Fixed, 1, 0, "points", "ratio:vp", "sword-fight"))
	enterAll(t, e, func(p Pairing) (int, int) {
		if p.A < p.B {
			return 2 * p.Table, p.Table
		}
		return p.Table, 2 * p.Table
	})
	fightAll(t, e, func(f SwordFight) roster.ID { return max(f.A, f.B) })
	s := e.Standings()
	if !slices.Equal(placesOf(s), []int{1, 2, 3, 4, 4, 4}) || !slices.Equal(idsOf(s.Rows[:3]), []roster.ID{5, 3, 1}) || s.Rows[3].Reason.Above.Tally != s.Rows[2].Tally {
		t.Errorf("order %v, places %v", idsOf(s.Rows), placesOf(s))
	}
}
