package tournament

import (
	"slices"
	"testing"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

// change applies a change of the field, and counts the tables of others that it broke up.
func change(t *testing.T, e *Event, c FieldChange) (broken int) {
	t.Helper()
	before := slices.Clone(e.Pairings)
	succeeds(t, e.ChangeField(c))
	for _, p := range before {
		if !p.IsBye() && !p.Has(c.Player) && !slices.Contains(e.Pairings, p) {
			broken++
		}
	}
	if q := e.Quality(); q != (Quality{}) {
		t.Errorf("%s left %+v", c.Kind, q)
	}
	return broken
}

func byes(e *Event) int { return len(InState(e.Results(), ByBye)) }

func TestNoShowThenLatecomerMoveNobodyElse(t *testing.T) {
	e := drawn(t, 32)
	if broken := change(t, e, FieldChange{Kind: NoShow, Player: 7, Bout: 1}); broken != 0 || byes(e) != 4 || len(e.Standings().Rows) != 31 {
		t.Errorf("no-show: %d broken, %d byes", broken, byes(e))
	}
	late := register(t, e)
	if broken := change(t, e, FieldChange{Kind: Latecomer, Player: late, Bout: 2}); broken != 0 || byes(e) != 1 {
		t.Errorf("latecomer: %d broken, %d byes", broken, byes(e))
	}
	if p, _ := e.Player(late); p.Number != 33 || len(ResultsOf(e.Results(), late)) != 3 {
		t.Errorf("the latecomer is %+v", p)
	}
}

func TestLatecomerInAnEvenFieldGetsOneByeOnly(t *testing.T) {
	e := drawn(t, 32)
	if broken := change(t, e, FieldChange{Kind: Latecomer, Player: register(t, e), Bout: 1}); broken != 3 || byes(e) != 4 {
		t.Errorf("%d broken, %d byes", broken, byes(e))
	}
}

func TestStandInTakesTheByesAndIsNotRanked(t *testing.T) {
	e := drawn(t, 9)
	if broken := change(t, e, FieldChange{Kind: StandIn, Player: register(t, e), Bout: 1}); broken != 0 || byes(e) != 0 || len(e.Standings().Rows) != 9 {
		t.Errorf("%d broken, %d byes", broken, byes(e))
	}
	change(t, e, FieldChange{Kind: NoShow, Player: 3, Bout: 1})
	if len(e.Pairings) != 16 || len(ResultsOf(e.Results(), 10)) != 0 {
		t.Errorf("the stand-in still plays in an even field: %v", e.Pairings)
	}
	failsWith(t, "field.no_byes", e.ChangeField(FieldChange{Kind: StandIn, Player: register(t, e), Bout: 1}))
}

func TestSubstituteTakesOverTheNumber(t *testing.T) {
	e := drawn(t, 8)
	succeeds(t, e.Record(SheetLine{Bout: 2, Player: 3, Tally: rules.NewTally(2, 0)}))
	in := register(t, e)
	failsWith(t, "field.has_result", e.ChangeField(FieldChange{Kind: Substitution, Player: 3, Other: in, Bout: 2}))
	failsWith(t, "field.bout_played", e.ChangeField(FieldChange{Kind: Substitution, Player: 3, Other: in, Bout: 1}))
	change(t, e, FieldChange{Kind: Substitution, Player: 3, Other: in, Bout: 3})
	for bout, want := range map[int]roster.ID{1: 3, 2: 3, 3: in, 4: in} {
		if p, _ := e.PlayerInBout(3, bout); p.ID != want {
			t.Errorf("number 3 in bout %d is player %d, want %d", bout, p.ID, want)
		}
	}
	if rows := e.Standings().Rows; rows[8].Player.ID != 3 || rows[8].Points != 2 || len(e.Field()) != 8 {
		t.Errorf("last is %+v", rows[8])
	}
}

func TestWithdrawalGivesForfeitsAndCanBeTakenBack(t *testing.T) {
	e := drawn(t, 8)
	change(t, e, FieldChange{Kind: Withdrawal, Player: 1, Bout: 3})
	enterAll(t, e, lowerIDWins)
	results := ResultsOf(e.Results(), 1)
	if last := results[3]; last.State != ByForfeit || last.ScoreOf(last.Opponent(1)) != (scored(2, 1, 0)) || totalOf(e, 1) != (rules.Result{Points: 4, Wins: 2, Tally: rules.NewTally(4, 2)}) {
		t.Errorf("bout 4 is %+v, total %v", last, totalOf(e, 1))
	}
	if s := e.Standings(); s.Cut != 7 || s.Rows[7].Player.ID != 1 || s.Rows[7].Qualifies {
		t.Errorf("cut %d, order %v", s.Cut, idsOf(s.Rows))
	}
	change(t, e, FieldChange{Kind: Reinstatement, Player: 1})
	if open := Unsettled(e.Results()); len(open) != 2 {
		t.Errorf("open again: %v", open)
	}
}

func TestSwapAndRenumber(t *testing.T) {
	e := drawn(t, 16)
	succeeds(t, e.ChangeField(FieldChange{Kind: SeatSwap, Player: 2, Other: 3, Bout: 1}))
	if p, _ := e.PairingOf(1, 1); p.Opponent(1) != 3 {
		t.Errorf("after the swap: %v", p)
	}
	succeeds(t, e.SetNumber(3, 16))
	if p, _ := e.PairingOf(1, 1); p.Opponent(1) != 16 || e.Players[15].Number != 3 {
		t.Errorf("after renumbering: %v", p)
	}
	succeeds(t, e.Record(SheetLine{Bout: 1, Player: 1}))
	failsWith(t, "field.has_result", e.ChangeField(FieldChange{Kind: SeatSwap, Player: 1, Other: 5, Bout: 1}))
	failsWith(t, "draw.locked", e.SetNumber(1, 2))
	failsWith(t, "draw.locked", e.DrawNumbers(Draw{Method: ByLot}))
}

func TestDrawTakesThoseCheckedInAndKeepsNumbersSetByHand(t *testing.T) {
	e := New("Test", 1)
	for range 5 {
		register(t, e)
	}
	for _, id := range []roster.ID{1, 2, 4, 5} {
		succeeds(t, e.CheckIn(id, true))
	}
	succeeds(t, e.SetNumber(5, 1))
	succeeds(t, e.SetNumber(1, 9))
	succeeds(t, e.SetFixedTable(2, 2))
	succeeds(t, e.DrawNumbers(Draw{Method: ByHand}))
	for i, want := range []roster.Number{9, 2, 0, 3, 1} {
		if e.Players[i].Number != want {
			t.Errorf("player %d has number %d, want %d", i+1, e.Players[i].Number, want)
		}
	}
	for _, r := range ResultsOf(e.Results(), 2) {
		if r.Table != 2 {
			t.Errorf("the fixed table was left in %v", r.Pairing)
		}
	}
}

func swiss(s *rules.Settings) { s.Pairing = rules.Swiss }

func TestSwissWaitsForResults(t *testing.T) {
	e := drawn(t, 8, swiss)
	failsWith(t, "draw.results_open", e.PairNext())
	enterAll(t, e, lowerIDWins)
	succeeds(t, e.PairNext())
	for _, p := range e.Bout(2) {
		if p.A%2 != p.B%2 {
			t.Errorf("a winner meets a loser: %v", p)
		}
	}
	failsWith(t, "draw.not_swiss", drawn(t, 8).PairNext())
}

func BenchmarkSwissBoutFor512(b *testing.B) {
	e := drawn(b, MaxPlayers, swiss, func(s *rules.Settings) { s.Bouts = 6 })
	for i := range e.Players {
		e.Players[i].Club = string(rune('A' + i*i%23))
	}
	varied := func(p Pairing) (int, int) { return int(p.A*7+p.B/3) % 3, (int(p.B*5+p.A/2) + p.Bout) % 3 }
	for enterAll(b, e, varied); e.PairedBouts() < 5; enterAll(b, e, varied) {
		succeeds(b, e.PairNext())
	}
	played := len(e.Pairings)
	for b.Loop() {
		e.Pairings = e.Pairings[:played]
		succeeds(b, e.PairNext())
	}
}

func TestAReinstatedPlayerGetsASeatInTheSwissBoutPairedMeanwhile(t *testing.T) {
	e := drawn(t, 8, func(s *rules.Settings) { s.Pairing = rules.Swiss })
	enterAll(t, e, lowerIDWins)
	succeeds(t, e.ChangeField(FieldChange{Kind: Withdrawal, Player: 8, Bout: 2}))
	succeeds(t, e.PairNext())
	succeeds(t, e.ChangeField(FieldChange{Kind: Reinstatement, Player: 8}))
	if p, seated := e.PairingOf(2, 8); !seated || p.IsBye() || len(e.Bout(2)) != 4 {
		t.Errorf("bout 2 is %v", e.Bout(2))
	}
}

func TestANoShowWhoChecksInIsPartOfTheNextDraw(t *testing.T) {
	e := drawn(t, 4)
	succeeds(t, e.ChangeField(FieldChange{Kind: NoShow, Player: 2, Bout: 1}))
	for _, p := range e.Players {
		succeeds(t, e.CheckIn(p.ID, true))
	}
	succeeds(t, e.DrawNumbers(Draw{Method: InOrder}))
	if p, _ := e.Player(2); p.Number != 2 || p.HasLeft() || len(e.Bout(1)) != 2 {
		t.Errorf("the player is %+v, and bout 1 is %v", p, e.Bout(1))
	}
}

func TestDroppingBoutsCallsOffASubstitutionForThem(t *testing.T) {
	e := drawn(t, 8)
	substitute := register(t, e)
	succeeds(t, e.ChangeField(FieldChange{Kind: Substitution, Player: 3, Other: substitute, Bout: 4}))
	shorter := e.Settings
	shorter.Bouts = 2
	succeeds(t, e.ChangeSettings(shorter))
	if p, _ := e.Player(3); !CanReinstate(p) || p.Number != 3 || len(e.Standings().Rows) != 8 {
		t.Errorf("the player who played every bout is %+v, among %d rows", p, len(e.Standings().Rows))
	}
}
