package tournament

import (
	"errors"
	"fmt"
	"testing"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

// drawn returns an event whose players have their ID for a number.
func drawn(tb testing.TB, players int, adjust ...func(*rules.Settings)) *Event {
	tb.Helper()
	e := New("Test", 1)
	for _, change := range adjust {
		change(&e.Settings)
	}
	for range players {
		register(tb, e)
	}
	succeeds(tb, e.DrawNumbers(Draw{Method: InOrder}))
	return e
}

func register(tb testing.TB, e *Event) roster.ID {
	tb.Helper()
	id, err := e.AddPlayer(roster.Person{FirstName: "Player", LastName: fmt.Sprint(e.LastID + 1)})
	succeeds(tb, err)
	return id
}

func succeeds(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func failsWith(tb testing.TB, key string, err error) {
	tb.Helper()
	if !errors.Is(err, message.New(key)) {
		tb.Errorf("got error %v, want %s", err, key)
	}
}

// enterAll gives every open pairing the score of side A that score returns.
func enterAll(tb testing.TB, e *Event, score func(Pairing) (kills, losses int)) {
	tb.Helper()
	for _, r := range Unsettled(e.Results()) {
		kills, losses := score(r.Pairing)
		succeeds(tb, e.Record(SheetLine{Bout: r.Bout, Player: r.A, Tally: rules.NewTally(kills, losses)}))
	}
}

func allDrawn(Pairing) (kills, losses int) { return 1, 1 }

func lowerIDWins(p Pairing) (kills, losses int) {
	if p.A < p.B {
		return 2, 0
	}
	return 0, 2
}

// fightAll holds the sword fights owed until none is left.
func fightAll(tb testing.TB, e *Event, winner func(SwordFight) roster.ID) {
	tb.Helper()
	for owed := e.Standings().Owed; len(owed) > 0; owed = e.Standings().Owed {
		owed[0].Winner = winner(owed[0])
		succeeds(tb, e.RecordSwordFight(owed[0]))
	}
}

func lowerID(f SwordFight) roster.ID { return min(f.A, f.B) }

func scored(points, kills, losses int) rules.Result {
	result := rules.Result{Points: points, Tally: rules.NewTally(kills, losses)}
	if kills > losses {
		result.Wins = 1
	}
	return result
}
