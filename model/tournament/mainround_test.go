package tournament_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// knockOutEvent is closed after one preliminary bout with random results, and has a pool of six.
func knockOutEvent(t *testing.T, rng *rand.Rand, players, cut int) *tournament.Event {
	t.Helper()
	e := tournament.New("Test", 1)
	e.Settings.Bouts, e.Settings.Cut = 1, cut
	var errs []error
	for i := range players {
		_, err := e.AddPlayer(roster.Person{FirstName: "Player", LastName: fmt.Sprint(i + 1)})
		errs = append(errs, err)
	}
	errs = append(errs, e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
	for _, p := range e.Pairings {
		if !p.IsBye() {
			errs = append(errs, e.Record(tournament.SheetLine{Bout: 1, Player: p.A, Tally: rules.NewTally(rng.IntN(3), rng.IntN(3))}))
		}
	}
	for owed := e.Standings().Owed; len(owed) > 0; owed = e.Standings().Owed {
		for _, fight := range owed {
			fight.Winner = min(fight.A, fight.B)
			errs = append(errs, e.RecordSwordFight(fight))
		}
	}
	var pool []unit.Entry
	for i := range 6 {
		design := unit.Unit{Chassis: fmt.Sprint("Unit ", i+1), Tons: 50, BV: unit.BattleValue{Entered: 1000 + i/2}, Sheet: &unit.AttachedSheet{Points: 100}}
		pool = append(pool, unit.NewEntry(design))
	}
	errs = append(errs, e.Close(), e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.SetPool(b.First, pool) }))
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
	return e
}

func winKnockOut(t *testing.T, e *tournament.Event, id knockout.BoutID, side knockout.Side) {
	t.Helper()
	if err := e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) {
		return b.Record(knockout.Result{Bout: id, Winner: side})
	}); err != nil {
		t.Fatal(err)
	}
}

func TestBracketSeedsAndByes(t *testing.T) {
	for _, tc := range []struct {
		players, cut int
		want         string
	}{{12, 8, "1-8 4-5 2-7 3-6 "}, {5, 8, "1-bye 4-5 2-bye 3-bye "}, {3, 32, "1-bye 2-3 "}, {9, 2, "1-2 "}} {
		bracket, got := knockOutEvent(t, rand.New(rand.NewPCG(1, 1)), tc.players, tc.cut).Bracket(), ""
		for _, bout := range bracket.BoutsOf(bracket.First) {
			if bout.Verdict.Basis == knockout.Bye {
				got += fmt.Sprintf("%d-bye ", bout.Winner().Seed)
			} else {
				got += fmt.Sprintf("%d-%d ", bout.Corners[0].Seed, bout.Corners[1].Seed)
			}
		}
		if got != tc.want {
			t.Errorf("%d players, cut %d: %s, want %s", tc.players, tc.cut, got, tc.want)
		}
	}
}

func TestPlacesGoByRoundThenSeedWithTheExcludedLast(t *testing.T) {
	e := knockOutEvent(t, rand.New(rand.NewPCG(1, 1)), 12, 8)
	e.Settings.ThirdPlaceBout = true
	exit := knockout.Exit{Round: knockout.QuarterFinal, Player: e.Seeds[0], Ground: knockout.LateLog, Reason: "late"}
	if err := e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.PutOut(exit) }); err != nil {
		t.Fatal(err)
	}
	for _, bout := range e.Bracket().Bouts[1:] {
		winKnockOut(t, e, bout.ID, knockout.A)
	}
	var seeds []int
	for _, row := range e.FinalStandings()[:9] {
		seeds = append(seeds, row.Seed)
	}
	if want := []int{8, 2, 4, 3, 5, 6, 7, 1, 0}; !slices.Equal(seeds, want) {
		t.Errorf("seeds by place %v, want %v", seeds, want)
	}
}

func TestWithdrawalAfterAByeKeepsTheBoutsPlayed(t *testing.T) {
	e := knockOutEvent(t, rand.New(rand.NewPCG(1, 1)), 5, 8)
	winKnockOut(t, e, knockout.BoutID{Round: knockout.SemiFinal, Index: 1}, knockout.A)
	second := slices.IndexFunc(e.Players, func(p roster.Player) bool { return p.ID == e.Seeds[1] })
	e.Players[second].Left = roster.Departure{Cause: roster.Withdrawn, FromBout: 2}
	final, _ := e.Bracket().Bout(knockout.TheFinal)
	if corner := final.Corner(knockout.B); corner.ID != e.Seeds[1] || !corner.Out() {
		t.Errorf("the final has %+v, want seed 2 as absent", corner)
	}
}

func TestSettingsThatTheMainRoundLocks(t *testing.T) {
	e := knockOutEvent(t, rand.New(rand.NewPCG(1, 1)), 4, 4)
	try := func(change func(*rules.Settings)) error {
		trial, next := *e, e.Settings
		change(&next)
		return trial.ChangeSettings(next)
	}
	wipedOut := func(s *rules.Settings) { s.WipedOutLoses = true }
	third := func(s *rules.Settings) { s.ThirdPlaceBout = true }
	carry := func(s *rules.Settings) { s.CarryLineUps = true }
	winKnockOut(t, e, knockout.BoutID{Round: knockout.SemiFinal}, knockout.A)
	if !errors.Is(try(wipedOut), message.New("knockout.locked.wiped-out")) || try(third) != nil || try(carry) != nil {
		t.Error("the first result must lock the wiped-out rule, and nothing else")
	}
	winKnockOut(t, e, knockout.BoutID{Round: knockout.SemiFinal, Index: 1}, knockout.A)
	winKnockOut(t, e, knockout.TheFinal, knockout.A)
	_ = e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) {
		return b.SetLineUp(knockout.Final, e.Seeds[0], []int{1})
	})
	if !errors.Is(try(third), message.New("knockout.locked.third-place")) || !errors.Is(try(carry), message.New("knockout.locked.carry")) {
		t.Error("the final must lock the bout for third place, and its line-up the carrying over")
	}
}

// mishap does something at random to a random bout. The rules may refuse it.
func mishap(e *tournament.Event, rng *rand.Rand) {
	bracket := e.Bracket()
	bout := bracket.Bouts[rng.IntN(len(bracket.Bouts))]
	round, player := bout.ID.Round, bout.Corners[rng.IntN(2)].ID
	if rng.IntN(12) == 0 {
		move := knockout.MoveUp{Leaver: player, Reason: "left"}
		if next := e.Successors(); len(next) > 0 {
			move.Successor = next[rng.IntN(len(next))].ID
		}
		_ = e.MoveUp(move)
		return
	}
	_ = e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) {
		switch rng.IntN(12) {
		case 0, 1:
			grounds := knockout.Grounds()
			return b.PutOut(knockout.Exit{Round: round, Player: player, Ground: grounds[rng.IntN(len(grounds))], Reason: "ruled"})
		case 2:
			return b.TakeBack(player)
		case 3:
			return b.ClearResult(bout.ID)
		case 4:
			return b.GiveSignal(round, time.Unix(0, 0), time.Minute)
		case 5, 6, 7, 8:
			return b.SetLineUp(round, player, []int{1 + rng.IntN(7), 1 + rng.IntN(6)})
		}
		return b.Record(randomKnockOut(bout, rng))
	})
}

// randomKnockOut answers every question that the verdict can ask.
func randomKnockOut(bout knockout.Bout, rng *rand.Rand) knockout.Result {
	side := knockout.Sides()[rng.IntN(2)]
	if !bout.HasForces() {
		return knockout.Result{Bout: bout.ID, Winner: side}
	}
	report := bout.BlankReport()
	report.SameTurn = new(rng.IntN(2) == 0)
	for i, fates := range report.Fates {
		report.PilotHits[i] = new(rng.IntN(7))
		for n := range fates {
			fates[n].ShotDown, fates[n].PointsLost = rng.IntN(2) == 0, new(rng.IntN(2))
		}
	}
	report.Fight = knockout.SwordFight{StartingHits: bout.Contest(report).Judge().Figures, Winner: side}
	return knockout.Result{Bout: bout.ID, Report: report}
}

func TestRandomKnockOutsPlaceEveryPlayerOnce(t *testing.T) {
	runs := 200
	if os.Getenv("BOUTDESK_SOAK") != "" {
		runs = 10_000
	}
	seen := map[string]bool{}
	for seed := range uint64(runs) {
		rng := rand.New(rand.NewPCG(seed, 5))
		players := 2 + rng.IntN(1<<(1+rng.IntN(5))+3)
		e := knockOutEvent(t, rng, players, 2<<rng.IntN(5))
		e.Settings.ThirdPlaceBout, e.Settings.CarryLineUps, e.Settings.WipedOutLoses = rng.IntN(2) == 0, rng.IntN(3) == 0, rng.IntN(3) == 0
		for steps := 0; !e.Bracket().Finished(); steps++ {
			for range rng.IntN(max(7-steps/5, 1)) {
				before := e.Bracket()
				mishap(e, rng)
				after := e.Bracket()
				discards := len(before.ValidFacts().Results)-len(after.ValidFacts().Results) > 0
				if discards && !knockout.Compare(before, after, knockout.BoutID{}).Serious {
					t.Fatalf("seed %d: a result went without a word", seed)
				}
				seen["discarded result"] = seen["discarded result"] || discards
			}
			// Whatever has happened, the first open bout must take a result.
			bouts := e.Bracket().Bouts
			if i := slices.IndexFunc(bouts, func(b knockout.Bout) bool { return !b.Verdict.Decided() }); i >= 0 {
				for _, corner := range bouts[i].Corners[:rng.IntN(3)] {
					_ = e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) {
						return b.SetLineUp(corner.Bout.Round, corner.ID, []int{1 + rng.IntN(2), 3 + rng.IntN(4)})
					})
				}
				err := e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) {
					bout, _ := b.Bout(bouts[i].ID)
					return b.Record(randomKnockOut(bout, rng))
				})
				if err != nil || steps > 100 {
					t.Fatalf("seed %d: a dead end after %d steps: %v", seed, steps, err)
				}
			}
		}
		checkFinalStandings(t, e, seed)
		for _, bout := range e.Bracket().Bouts {
			seen[string(bout.Verdict.Basis)] = true
			locale.For(locale.German).Say(bout)
			locale.For(locale.German).Say(bout.Verdict.Brief())
		}
		_, crowned := e.Bracket().Champion()
		seen["no champion"], seen["move up"] = seen["no champion"] || !crowned, seen["move up"] || len(e.Main.MoveUps) > 0
	}
	for _, want := range []string{"discarded result", "no champion", "move up", "bye", "both-out", "no-players", "walkover", "kills", "bv", "damage", "mutual-sword-fight"} {
		if !seen[want] {
			t.Errorf("no event had: %s", want)
		}
	}
}

func checkFinalStandings(t *testing.T, e *tournament.Event, seed uint64) {
	t.Helper()
	rows, placed := e.FinalStandings(), map[roster.ID]bool{}
	for i, row := range rows {
		shared := i > len(e.Seeds) && row.Place == rows[i-1].Place
		if placed[row.Player.ID] || row.Place != i+1 && !shared || (row.Seed > 0) != (i < len(e.Seeds)) || row.Champion && (i > 0 || row.Excluded) {
			t.Fatalf("seed %d: row %d is %+v", seed, i+1, row)
		}
		placed[row.Player.ID] = true
		locale.For(locale.German).Say(row.Outcome)
	}
	if len(placed) != len(e.Players) || e.SeedsOutdated() {
		t.Fatalf("seed %d: %d of %d players placed; seeds outdated: %t", seed, len(placed), len(e.Players), e.SeedsOutdated())
	}
}

func putOut(t *testing.T, e *tournament.Event, round knockout.Round, seed int, ground knockout.Ground) {
	t.Helper()
	exit := knockout.Exit{Round: round, Player: e.Seeds[seed-1], Ground: ground, Reason: "seen by the desk"}
	if err := e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.PutOut(exit) }); err != nil {
		t.Fatal(err)
	}
}

func TestExcludingOneLatePlayerDoesNotExcuseTheOther(t *testing.T) {
	e, signal := knockOutEvent(t, rand.New(rand.NewPCG(1, 1)), 8, 4), time.Unix(0, 0)
	if err := e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.GiveSignal(b.First, signal, time.Minute) }); err != nil {
		t.Fatal(err)
	}
	putOut(t, e, knockout.SemiFinal, 1, knockout.LateLog)
	putOut(t, e, knockout.SemiFinal, 2, knockout.Absent)
	for seed, want := range map[int]int{1: 0, 4: 1, 3: 0} {
		corner, _ := e.Bracket().Corner(knockout.SemiFinal, e.Seeds[seed-1])
		if got := e.Bracket().Suspicions(corner, signal.Add(time.Hour)); len(got) != want {
			t.Errorf("seed %d is suspected of %v", seed, got)
		}
	}
}

func TestAnExcludedSemiFinalistWentOutInTheSemiFinal(t *testing.T) {
	e := knockOutEvent(t, rand.New(rand.NewPCG(1, 1)), 8, 4)
	e.Settings.ThirdPlaceBout = true
	putOut(t, e, knockout.SemiFinal, 1, knockout.OtherDice)
	winKnockOut(t, e, knockout.BoutID{Round: knockout.SemiFinal, Index: 1}, knockout.A)
	if last := e.Bracket().Placings()[3]; last.Seed != 1 || last.Place != 4 || last.Last.ID.Round != knockout.SemiFinal {
		t.Errorf("seed %d has place %d after %v", last.Seed, last.Place, last.Last.ID)
	}
}

func TestATitleThatIsNotAwardedEarnsNoCertificate(t *testing.T) {
	e := knockOutEvent(t, rand.New(rand.NewPCG(1, 1)), 4, 2)
	putOut(t, e, knockout.Final, 1, knockout.Absent)
	putOut(t, e, knockout.Final, 2, knockout.Absent)
	if rows := e.FinalStandings(); rows[0].Place != 1 || rows[0].EarnsCertificate() || !rows[2].EarnsCertificate() {
		t.Errorf("the standings are %+v", rows)
	}
}
