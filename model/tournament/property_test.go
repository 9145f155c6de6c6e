package tournament

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
)

// TestRandomDays plays random preliminary rounds with every kind of change, refused ones included.
func TestRandomDays(t *testing.T) {
	randomDays(t, func(d randomDay) {
		d.e.Settings.Bouts = d.number(1, 6)
		d.e.Settings.Cut = rapid.SampledFrom(rules.Cuts()).Draw(d.t, "cut")
		d.e.Settings.Pairing = rapid.SampledFrom([]rules.PairingSystem{rules.Fixed, rules.Swiss}).Draw(d.t, "pairing")
	})
}

func TestRandomDaysUnderRandomPacks(t *testing.T) {
	randomDays(t, func(d randomDay) { d.e.Settings = rulestest.Random(d.rng()) })
}

func randomDays(t *testing.T, setUp func(randomDay)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		succeeds(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, func(rt *rapid.T) {
		d := randomDay{rt, New("Test", 1)}
		setUp(d)
		for range d.number(2, map[bool]int{true: 20, false: 9}[d.e.Settings.IsChampionship()]) {
			d.try(d.addPlayer)
		}
		d.try(d.draw)
		steps := []func() error{d.addPlayer, d.changeField, d.changeField, d.changeField, d.record, d.rule, d.playBout, d.fixTable, d.changeFormat, d.renumber, d.draw}
		for range d.number(0, 40) {
			d.try(steps[d.number(0, len(steps)-1)])
		}
		d.finish()
	})
}

type randomDay struct {
	t *rapid.T
	e *Event
}

func (d randomDay) number(low, high int) int { return rapid.IntRange(low, high).Draw(d.t, "n") }
func (d randomDay) bout() int                { return d.number(1, d.e.Settings.Bouts) }

func (d randomDay) rng() *rand.Rand { return rand.New(rand.NewPCG(uint64(d.number(0, 1<<30)), 1)) }

func (d randomDay) tally() rules.Tally { return rulestest.Tally(d.rng(), d.e.Settings.Pack()) }

func (d randomDay) player() roster.ID { return roster.ID(d.number(1, int(d.e.LastID))) }

// try works as the desk does: a refused change is thrown away.
func (d randomDay) try(step func() error) {
	var before Event
	data, _ := json.Marshal(d.e)
	if err := json.Unmarshal(data, &before); err != nil {
		d.t.Fatal(err)
	}
	if err := step(); err != nil {
		locale.For(locale.German).Error(err)
		*d.e = before
		return
	}
	if err := d.e.CheckConsistency(); err != nil {
		d.t.Fatal(err)
	}
	for _, p := range before.Pairings {
		if now, _ := d.e.PairingOf(p.Bout, p.A); before.sheets().touch(p) && now != p {
			d.t.Fatalf("the played %v became %v", p, now)
		}
	}
	d.checkStandings()
}

func (d randomDay) addPlayer() error {
	_, err := d.e.AddPlayer(roster.Person{LastName: fmt.Sprint("Player ", d.e.LastID), Club: fmt.Sprint("Club ", d.number(0, 4))})
	return err
}

func (d randomDay) draw() error {
	return d.e.DrawNumbers(Draw{Method: DrawMethods()[d.number(0, 2)], Seed: uint64(d.number(0, 99))})
}

func (d randomDay) renumber() error { return d.e.SetNumber(d.player(), roster.Number(d.number(0, 25))) }
func (d randomDay) fixTable() error { return d.e.SetFixedTable(d.player(), d.number(0, 12)) }

func (d randomDay) changeFormat() error {
	next := d.e.Settings
	if !next.IsChampionship() && d.number(0, 1) == 0 {
		return d.e.ChangeSettings(rulestest.Random(d.rng()))
	}
	next.Bouts, next.Pairing = d.number(1, 6), []rules.PairingSystem{rules.Fixed, rules.Swiss, next.Pairing}[d.number(0, 2)]
	return d.e.ChangeSettings(next)
}

func (d randomDay) changeField() error {
	kinds := []FieldChangeKind{NoShow, Latecomer, Substitution, StandIn, Withdrawal, Exclusion, Reinstatement, SeatSwap}
	c := FieldChange{kinds[d.number(0, len(kinds)-1)], d.player(), d.player(), d.bout(), "because", d.number(0, 1) == 1}
	if d.number(0, 1) == 0 && d.addPlayer() == nil {
		if c.Other = d.e.LastID; c.Kind != Substitution {
			c.Player = c.Other
		}
	}
	if err := d.e.ChangeField(c); err != nil {
		return err
	}
	if c.Kind != NoShow && c.Kind != Latecomer {
		return nil
	}
	for bout := c.Bout; bout <= d.e.PairedBouts(); bout++ {
		for _, p := range d.e.Players {
			if _, seated := d.e.PairingOf(bout, p.ID); p.Attends(bout) && !p.StandIn && !seated {
				d.t.Fatalf("after %+v, %s has no seat in bout %d", c, p.Label(), bout)
			}
		}
	}
	return nil
}

func (d randomDay) record() error {
	mark := []LineMark{"", "", "", Blank, Illegible, Forfeited}[d.number(0, 5)]
	return d.e.Record(SheetLine{Bout: d.bout(), Player: d.player(), Tally: rules.NewTally(d.number(0, 3), d.number(0, 2)), Mark: mark})
}

func (d randomDay) rule() error {
	return d.e.Rule(Ruling{RulingKinds()[d.number(0, 3)], d.bout(), d.player(), d.tally(), d.number(-2, 2), "because"})
}

// playBout settles the earliest open bout, and pairs the next if there is one to pair.
func (d randomDay) playBout() error {
	open := Unsettled(d.e.Results())
	for _, r := range open {
		if r.Bout == open[0].Bout {
			if err := d.e.Rule(Ruling{Kind: SetResult, Bout: r.Bout, Player: r.A, Tally: d.tally(), Reason: "played"}); err != nil {
				d.t.Fatal(err)
			}
		}
	}
	if d.e.CanPairNext() == nil {
		return d.e.PairNext()
	}
	return nil
}

func (d randomDay) checkStandings() {
	s, results := d.e.Standings(), d.e.Results()
	for i, row := range s.Rows {
		total := rules.Result{Points: row.Adjustment}
		for _, r := range ResultsOf(results, row.Player.ID) {
			if r.Counts {
				total = total.Plus(r.ScoreOf(row.Player.ID))
			}
		}
		if total != row.Result || row.Qualifies && row.Player.HasLeft() || row.SwordFight && (!s.Complete || row.Place > s.Cut && d.e.Settings.HasKnockOut()) {
			d.t.Fatalf("row %+v, from results %v", row, total)
		}
		if locale.For(locale.German).Say(row.Reason) == "" {
			d.t.Fatalf("row %+v has no reason", row)
		}
		if i > 0 && d.e.Settings.IsChampionship() { // a pack's order is checked against the plain reading
			d.checkOrder(s.Rows[i-1], row, i+1)
		}
	}
	for _, r := range InState(results, Confirmed, Unconfirmed) {
		if r.ScoreA.Tally != r.ScoreB.Tally.Reversed() || d.e.Settings.IsChampionship() && r.ScoreA.Points+r.ScoreB.Points != 2 {
			d.t.Fatalf("result %+v", r)
		}
	}
}

func (d randomDay) checkOrder(above, row Row, position int) {
	key := func(r Row) []int {
		return []int{-leavingRank(r.Player), r.Points, r.Tally.Made, -r.Tally.Conceded * min(1, r.Tally.Made)}
	}
	order := slices.Compare(key(above), key(row))
	shared := row.Reason.Step == Level || row.Reason.Step == AwaitsSwordFight
	if order < 0 || (order == 0) != (shared || row.Reason.Step == BySwordFight) || shared && row.Place != above.Place || !shared && row.Place != position {
		d.t.Fatalf("%+v stands above %+v", above, row)
	}
}

// finish shows that no state is a dead end.
func (d randomDay) finish() {
	for range d.e.Settings.Bouts + 1 {
		d.try(d.playBout)
	}
	if paired := d.e.PairedBouts(); paired < d.e.Settings.Bouts {
		next := d.e.Settings
		next.Bouts = paired
		if err := d.e.ChangeSettings(next); err != nil {
			d.t.Fatal(err)
		}
	}
	for owed := d.e.Standings().Owed; len(owed) > 0; owed = d.e.Standings().Owed {
		for _, f := range owed {
			if f.Winner = f.A; d.number(0, 1) == 0 || f.Pass > 2 {
				f.Winner = lowerID(f)
			}
			if err := d.e.RecordSwordFight(f); err != nil {
				d.t.Fatal(err)
			}
		}
		d.checkStandings()
	}
	if s := d.e.Standings(); s.Cut > 0 || !d.e.Settings.HasKnockOut() {
		if err := d.e.Close(); err != nil || len(d.e.Seeds) != s.Cut || d.e.SeedsOutdated() || d.e.Settings.IsChampionship() && s.Rows[s.Cut-1].Place != s.Cut {
			d.t.Fatalf("seeds %v: %v", d.e.Seeds, err)
		}
	}
}
