package apptest

import (
	"cmp"
	"fmt"
	"testing"

	"boutdesk/app/formats/packfile"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// PackEvent returns an event under a built-in pack, with so many players drawn in the order of their registration.
// If change is set, it alters the pack first.
func PackEvent(tb testing.TB, pack string, players int, change func(*rules.Settings)) *tournament.Event {
	tb.Helper()
	builtIn, _ := xslices.Find(packfile.BuiltIns(), func(p packfile.BuiltIn) bool { return p.Name == pack })
	if change != nil {
		change(&builtIn.Settings)
	}
	e := tournament.New("Club day", 1)
	err := e.ChangeSettings(builtIn.Settings)
	for i := range players {
		_, addErr := e.AddPlayer(roster.Person{FirstName: "Player", LastName: fmt.Sprintf("%c%c", 'A'+i%26, 'a'+i/26)})
		err = cmp.Or(err, addErr)
	}
	if players > 0 {
		err = cmp.Or(err, e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
	}
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

// PlayBout enters both lines of each table of a bout, which the first player wins by the table's number to nil.
func PlayBout(tb testing.TB, e *tournament.Event, bout int) {
	tb.Helper()
	for _, p := range xslices.Filter(e.Bout(bout), e.IsPlayed) {
		line := tournament.SheetLine{Bout: bout, Player: p.A, Tally: rules.NewTally(p.Table, 0)}
		if err := e.RecordAll([]tournament.SheetLine{line, line.Mirror(p.B)}); err != nil {
			tb.Fatal(err)
		}
	}
}
