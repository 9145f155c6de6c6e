package app_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/model/award"
	"boutdesk/model/progress"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/tournament"
)

// largeSwiss has every result of so many bouts.
func largeSwiss(b *testing.B, settings rules.Settings, players, bouts int) *tournament.Event {
	b.Helper()
	e, rng := tournament.New("Cup", 1), rand.New(rand.NewPCG(1, 2))
	must(b, e.ChangeSettings(settings))
	for n := range players {
		id, err := e.AddPlayer(roster.Person{LastName: fmt.Sprint("Player ", n), Club: fmt.Sprint("Club ", n*n%23)})
		must(b, errors.Join(err, award.SetMark(e, tournament.Mark{Award: "painting", Player: id, Value: rng.IntN(11)})))
	}
	must(b, e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
	for bout := 1; bout <= bouts; bout++ {
		if bout > 1 {
			must(b, e.PairNext())
		}
		for _, p := range e.Bout(bout) {
			if line := (tournament.SheetLine{Bout: bout, Player: p.A, Tally: rulestest.Tally(rng, settings.Own)}); !p.IsBye() {
				e.Lines = append(e.Lines, line, line.Mirror(p.B))
			}
		}
	}
	return e
}

// BenchmarkSlipToStandingsUnderAPack times a result slip of the fifteenth bout from its commit to what the screens
// ask for afterwards. Each of them derives its own results and standings.
func BenchmarkSlipToStandingsUnderAPack(b *testing.B) {
	e := largeSwiss(b, rulestest.WithEveryKey(), tournament.MaxPlayers, rules.MaxBouts)
	d, table := apptest.NewDesk(b, e), e.Bout(rules.MaxBouts)[100]
	line, _ := e.Line(table.Bout, table.A)
	for b.Loop() {
		line.Made = (line.Made + 1) % 20
		_, err := d.Preview(func(e *tournament.Event) error { return e.Record(line) })
		must(b, errors.Join(err, d.RecordLines(line, line.Mirror(table.B))))
		progress.Next(d.Event())
		d.Event().Results()
		d.Event().Standings()
	}
}

func BenchmarkStandingsUnderAPack(b *testing.B) {
	e := largeSwiss(b, rulestest.WithEveryKey(), tournament.MaxPlayers, rules.MaxBouts)
	for b.Loop() {
		e.Standings()
	}
}

// BenchmarkSwissBoutUnderAPack pairs the fifteenth bout. Steps spread the points widely, which is harder.
func BenchmarkSwissBoutUnderAPack(b *testing.B) {
	stepped := rulestest.WithEveryKey()
	for lead := range 11 {
		stepped.Own.Outcome.Steps = append(stepped.Own.Outcome.Steps, rules.Step{Lead: lead, Leader: 10 + lead, Other: 10 - lead})
	}
	for _, c := range []struct {
		name     string
		settings rules.Settings
		players  int
	}{{"wins", rulestest.WithEveryKey(), tournament.MaxPlayers}, {"steps", stepped, tournament.MaxPlayers}, {"steps and a bye", stepped, tournament.MaxPlayers - 1}} {
		b.Run(c.name, func(b *testing.B) {
			e := largeSwiss(b, c.settings, c.players, rules.MaxBouts-1)
			played := len(e.Pairings)
			for b.Loop() {
				e.Pairings = e.Pairings[:played]
				must(b, e.PairNext())
			}
		})
	}
}
