package tournament

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"testing"

	"boutdesk/app/sharedtest"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

func TestStandingsCases(t *testing.T) {
	records, err := csv.NewReader(bytes.NewReader(sharedtest.Read(t, "cases", "standings.csv"))).ReadAll()
	succeeds(t, err)
	number := func(s string) int {
		n, err := strconv.Atoi(s)
		succeeds(t, err)
		return n
	}
	cases := map[string][][]string{}
	for _, r := range records[1:] {
		cases[r[0]] = append(cases[r[0]], r)
	}
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	for name, lines := range cases {
		var rows []*Row
		for _, r := range slices.Backward(lines) {
			rows = append(rows, rowOf(number(r[2]), number(r[3]), number(r[4]), number(r[5])))
		}
		s := Rank(rules.DefaultSettings().Pack(), rows, number(lines[0][1]), true, nil)
		for _, r := range lines {
			if row, _ := s.Row(roster.ID(number(r[2]))); row.Place != number(r[6]) || strconv.FormatBool(row.SwordFight) != r[7] {
				t.Errorf("%s: player %s has place %d and sword fight %v, want %s and %s", name, r[2], row.Place, row.SwordFight, r[6], r[7])
			}
		}
	}
}

func rowOf(id, points, kills, losses int) *Row {
	return &Row{Player: roster.Player{ID: roster.ID(id), Number: roster.Number(id)}, Record: rules.Record{Result: scored(points, kills, losses)}}
}

func TestEveryRowSaysWhy(t *testing.T) {
	rows := []*Row{
		rowOf(1, 8, 8, 0), rowOf(2, 6, 7, 3), rowOf(3, 6, 6, 3), rowOf(4, 6, 6, 4), rowOf(5, 6, 6, 4),
		rowOf(6, 1, 0, 1), rowOf(7, 1, 0, 3), rowOf(8, 8, 8, 0),
	}
	rows[7].Player.Left = roster.Departure{Cause: roster.Withdrawn, FromBout: 5}
	want := []string{
		"leads with 8 points and 8 kills",
		"6 points against 8",
		"level on 6 points; 6 kills against 7",
		"level on 6 points and 6 kills; lost 4 'Mechs against 3",
		"level on 6 points, 6 kills and 4 losses; a sword fight decides",
		"1 point against 6",
		"level on 1 point and no kills; shares the place",
		"withdrew, so listed last",
	}
	for i, row := range Rank(rules.DefaultSettings().Pack(), rows, 4, true, nil).Rows {
		if got := locale.For(locale.English).Say(row.Reason); got != want[i] {
			t.Errorf("row %d says %q, want %q", i+1, got, want[i])
		}
	}
}

func placesOf(s Standings) (places []int) {
	for _, row := range s.Rows {
		places = append(places, row.Place)
	}
	return places
}

func TestTieOfThreeGoesOnWhileItTouchesTheCut(t *testing.T) {
	var held []SwordFight
	rank := func() Standings {
		return Rank(rules.DefaultSettings().Pack(), []*Row{rowOf(1, 8, 8, 0), rowOf(2, 4, 4, 4), rowOf(3, 4, 4, 4), rowOf(4, 4, 4, 4)}, 2, true, held)
	}
	fight := func(winner, loser roster.ID) { held = append(held, rank().FightWonBy(winner, loser)) }

	fight(2, 3)
	fight(3, 4)
	if s := rank(); len(s.Owed) != 1 || !slices.Equal(placesOf(s), []int{1, 2, 2, 2}) {
		t.Fatalf("half way: owed %v, places %v", s.Owed, placesOf(s))
	}
	fight(4, 2)
	if s := rank(); len(s.Owed) != 3 || s.Owed[0].Pass != 2 {
		t.Fatalf("after one win each: owed %v", s.Owed)
	}
	fight(4, 2)
	fight(4, 3)
	fight(3, 2)
	s := rank()
	if s.Provisional() || !slices.Equal(idsOf(s.Rows), []roster.ID{1, 4, 3, 2}) || !slices.Equal(placesOf(s), []int{1, 2, 3, 4}) {
		t.Errorf("order %v, places %v", idsOf(s.Rows), placesOf(s))
	}
	if r := s.Rows[1].Reason; r.Step != ByKey || r.Above.Points != 8 {
		t.Errorf("the tie's winner stands there because %+v", r)
	}
}

func TestThoseStillLevelBelowTheCutShareTheirPlace(t *testing.T) {
	e := drawn(t, 4, func(s *rules.Settings) { s.Cut, s.Bouts = 2, 3 })
	enterAll(t, e, allDrawn)
	// 1 and 2 win twice, 3 and 4 once; then only 1 and 2 fight again.
	for _, f := range [][2]roster.ID{{1, 2}, {1, 3}, {4, 1}, {2, 3}, {2, 4}, {3, 4}, {2, 1}} {
		succeeds(t, e.RecordSwordFight(e.Standings().FightWonBy(f[0], f[1])))
	}
	if s := e.Standings(); s.Provisional() || !slices.Equal(placesOf(s), []int{1, 2, 3, 3}) || s.Rows[0].Player.ID != 2 {
		t.Errorf("order %v, places %v, owed %v", idsOf(s.Rows), placesOf(s), s.Owed)
	}
	failsWith(t, "ties.not_owed", e.RecordSwordFight(e.Standings().FightWonBy(3, 4)))
}

func TestNoSwordFightBeforeEveryResultIsSettled(t *testing.T) {
	e := drawn(t, 8)
	enterAll(t, e, allDrawn)
	last := e.Lines[len(e.Lines)-1]
	e.ClearLine(last.Bout, last.Player)
	if s := e.Standings(); len(s.Owed) != 0 || !s.Provisional() {
		t.Errorf("owed %v", s.Owed)
	}
	failsWith(t, "closing.open", e.Close())
	succeeds(t, e.Record(last))
	failsWith(t, "closing.fights", e.Close())
}

func TestATieThatWasFoughtOutStandsWhenALoserGoesHome(t *testing.T) {
	e := drawn(t, 3, func(s *rules.Settings) { s.Bouts, s.Cut = 3, 2 })
	enterAll(t, e, allDrawn)
	// The first pass goes round in a circle, with 1 beating 2. The second puts 2 first and 3 last.
	winners := map[duel]roster.ID{{1, 1, 2}: 1, {1, 2, 3}: 2, {1, 1, 3}: 3, {2, 1, 2}: 2, {2, 2, 3}: 2, {2, 1, 3}: 1}
	fightAll(t, e, func(f SwordFight) roster.ID { return winners[f.duel()] })
	succeeds(t, e.Close())
	succeeds(t, e.ChangeField(FieldChange{Kind: Withdrawal, Player: 3, Bout: 4}))
	if s := e.Standings(); e.SeedsOutdated() || !slices.Equal(s.Qualifiers(), []roster.ID{2, 1}) || len(s.Counted) != 6 {
		t.Errorf("%v qualify, with %d fights counted and %v owed", s.Qualifiers(), len(s.Counted), s.Owed)
	}
}

func TestATieThatWasNotFoughtOutStartsAfreshWithoutTheLeaver(t *testing.T) {
	e := drawn(t, 3, func(s *rules.Settings) { s.Bouts, s.Cut = 3, 2 })
	enterAll(t, e, allDrawn)
	succeeds(t, e.RecordSwordFight(e.Standings().FightWonBy(1, 3)))
	succeeds(t, e.ChangeField(FieldChange{Kind: Withdrawal, Player: 3, Bout: 4}))
	if s := e.Standings(); len(s.Owed) != 1 || len(s.Counted) != 0 || len(s.Lapsed) != 1 {
		t.Errorf("owed %v, counted %v, lapsed %v", s.Owed, s.Counted, s.Lapsed)
	}
}
