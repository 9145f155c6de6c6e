package apptest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/tournament"
)

// Swiss returns an event under a pack, with random marks and both lines of every table for so many bouts.
func Swiss(tb testing.TB, settings rules.Settings, players, bouts int) *tournament.Event {
	tb.Helper()
	e, rng := tournament.New("Cup", 1), rand.New(rand.NewPCG(1, 2))
	errs := []error{e.ChangeSettings(settings)}
	for n := range players {
		id, err := e.AddPlayer(roster.Person{LastName: fmt.Sprint("Player ", n), Club: fmt.Sprint("Club ", n*n%23)})
		errs = append(errs, err)
		for _, a := range settings.Own.Awards {
			e.Marks = append(e.Marks, tournament.Mark{Award: a.ID, Player: id, Value: rng.IntN(a.Max + 1)})
		}
	}
	errs = append(errs, e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
	for bout := 1; bout <= bouts; bout++ {
		if bout > 1 {
			errs = append(errs, e.PairNext())
		}
		for _, p := range e.Bout(bout) {
			if line := (tournament.SheetLine{Bout: bout, Player: p.A, Tally: rulestest.Tally(rng, settings.Own)}); !p.IsBye() {
				e.Lines = append(e.Lines, line, line.Mirror(p.B))
			}
		}
	}
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
	return e
}
