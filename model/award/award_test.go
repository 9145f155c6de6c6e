package award_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"boutdesk/model/award"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

func event(t *testing.T) *tournament.Event {
	t.Helper()
	e := tournament.New("Cup", 1)
	e.Settings = rulestest.WithEveryKey()
	for n := range 6 {
		if _, err := e.AddPlayer(roster.Person{LastName: fmt.Sprint("Player ", n+1)}); err != nil {
			t.Fatal(err)
		}
	}
	return e
}

func TestEqualMarksShareAPlaceAndTheExcludedHaveNone(t *testing.T) {
	e := event(t)
	e.Players[4].Left.Cause = roster.Excluded
	for _, mark := range [][2]int{{1, 2}, {3, 7}, {2, 7}, {4, 0}, {5, 10}, {6, 10}, {1, 9}} {
		if err := award.SetMark(e, tournament.Mark{Award: "painting", Player: roster.ID(mark[0]), Value: mark[1]}); err != nil {
			t.Fatal(err)
		}
	}
	award.ClearMark(e, "painting", 6)
	got := xslices.Map(award.Ranking(e, "painting"), func(r award.Row) string { return fmt.Sprint(r.Place, r.Player.ID, r.Mark, r.EarnsCertificate()) })
	if want := []string{"1 1 9 true", "2 2 7 true", "2 3 7 true", "4 4 0 false"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, judged := award.MarkOf(e, "painting", 6); judged {
		t.Error("a cleared mark is still there")
	}
}

func TestRefusals(t *testing.T) {
	e, fair := event(t), message.Text{EN: "Fairest opponent"}
	for key, err := range map[string]error{
		"check.range":               award.SetMark(e, tournament.Mark{Award: "painting", Player: 1, Value: 11}),
		"check.choice":              award.SetMark(e, tournament.Mark{Award: "singing", Player: 1}),
		"award.none":                award.SetMark(tournament.New("Cup", 1), tournament.Mark{Award: "painting"}),
		"tournament.no_such_player": award.SetPrizes(e, []tournament.Prize{{Name: fair, Winner: 7}}),
		"check.missing":             award.SetPrizes(e, []tournament.Prize{{Winner: 1}}),
		"check.count":               award.SetPrizes(e, slices.Repeat([]tournament.Prize{{Name: fair}}, award.MaxPrizes+1)),
	} {
		if !errors.Is(err, message.New(key)) || len(e.Marks)+len(e.Prizes) > 0 {
			t.Errorf("got %v, want %s and no change", err, key)
		}
	}
}

func TestAPrizeIsOpenAgainWhenItsWinnerIsRemoved(t *testing.T) {
	e := event(t)
	prizes := []tournament.Prize{{Name: message.Text{EN: "Fairest"}, Winner: 1}, {Name: message.Text{EN: "Furthest"}, Winner: 2}}
	if err := errors.Join(award.SetPrizes(e, prizes), e.RemovePlayer(1), e.CheckConsistency()); err != nil || !slices.Equal(award.Given(e), prizes[1:]) {
		t.Errorf("given are %v: %v", award.Given(e), err)
	}
}
