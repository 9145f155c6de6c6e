package app_test

import (
	"errors"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/assets/armoury"
	"boutdesk/model/progress"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/tournament"
)

// BenchmarkSlipToStandingsUnderAPack times a result slip of the fifteenth bout from its commit to what the screens
// ask for afterwards. Each of them derives its own results and standings.
func BenchmarkSlipToStandingsUnderAPack(b *testing.B) {
	e := apptest.Swiss(b, rulestest.WithEveryKey(), tournament.MaxPlayers, rules.MaxBouts)
	d, table := apptest.NewDesk(b, e), e.Bout(rules.MaxBouts)[100]
	line, _ := e.Line(table.Bout, table.A)
	for b.Loop() {
		line.Made = (line.Made + 1) % 20
		_, err := d.Preview(func(e *tournament.Event) error { return e.Record(line) })
		must(b, errors.Join(err, d.RecordLines(line, line.Mirror(table.B))))
		progress.Next(d.Event(), armoury.Table())
		d.Event().Results()
		d.Event().Standings()
	}
}

func BenchmarkStandingsUnderAPack(b *testing.B) {
	e := apptest.Swiss(b, rulestest.WithEveryKey(), tournament.MaxPlayers, rules.MaxBouts)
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
			e := apptest.Swiss(b, c.settings, c.players, rules.MaxBouts-1)
			played := len(e.Pairings)
			for b.Loop() {
				e.Pairings = e.Pairings[:played]
				must(b, e.PairNext())
			}
		})
	}
}
