package app_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/extras"
	"boutdesk/assets/armoury"
	"boutdesk/model/award"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/progress"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/timetable"
	"boutdesk/model/tournament"
)

// day plays an event from registration to champion, with mistakes and corrections.
type day struct {
	*app.Desk
	world   *apptest.World
	rng     *rand.Rand
	players int
	// underPack has the day follow a random pack in place of the championship.
	underPack bool
}

func newDay(t *testing.T, seed uint64) *day {
	t.Helper()
	world, rng := apptest.NewWorld(t), rand.New(rand.NewPCG(seed, 6))
	return &day{world.NewDesk(t, tournament.New("Cup", 1)), world, rng, 2 + rng.IntN(9), seed%2 == 1}
}

// play hands each action to do until there is a champion. An action may be
// refused by the rules, and can be repeated.
func (d *day) play(t *testing.T, do func(action func() error)) {
	t.Helper()
	settings := d.Event().Settings
	settings.Bouts, settings.Cut = 1+d.rng.IntN(min(4, d.players-1)), pick(d.rng, []int{2, 4, 8})
	settings.Pairing = pick(d.rng, []rules.PairingSystem{rules.Fixed, rules.Swiss})
	settings.ThirdPlaceBout = d.rng.IntN(2) == 0
	if d.underPack {
		settings = rulestest.Random(d.rng)
	}
	do(func() error { return d.ChangeSettings(settings) })
	for step := 0; d.Event().Stage() != tournament.Finished; step++ {
		if step == 2000 {
			t.Fatalf("the event does not end: %v", progress.Next(d.Event(), armoury.Table()))
		}
		d.world.Advance(10 * time.Second)
		switch {
		case step < 150 && d.rng.IntN(4) == 0:
			do(d.correction())
		case step < 150 && d.underPack && d.rng.IntN(6) == 0:
			do(d.extra())
		default:
			do(d.progress())
		}
	}
}

func pick[T any](rng *rand.Rand, from []T) (none T) {
	if len(from) == 0 {
		return none
	}
	return from[rng.IntN(len(from))]
}

func (d *day) progress() func() error {
	e := d.Event()
	standings, unsettled := e.Standings(), tournament.Unsettled(e.Results())
	switch {
	case !e.Drawn() && len(e.Players) < d.players:
		return d.register()
	case !e.Drawn():
		draw := tournament.Draw{Method: tournament.ByLot, Seed: d.rng.Uint64()}
		return func() error { return d.Draw(draw) }
	case e.Closed():
		return d.knockOut()
	case len(unsettled) > 0:
		return d.enter(pick(d.rng, unsettled).Pairing)
	case len(standings.Rows) < tournament.MinPlayers:
		return d.Undo
	case e.CanPairNext() == nil:
		return d.PairNext
	case len(standings.Owed) > 0:
		fight := standings.Owed[0]
		fight.Winner = pick(d.rng, []roster.ID{fight.A, fight.B})
		return func() error { return d.RecordSwordFight(fight) }
	case e.CanClose() != nil:
		return d.Undo
	}
	return d.CloseRound
}

func (d *day) person() roster.Person {
	return roster.Person{FirstName: pick(d.rng, []string{"Jörg", "Ана", "Zoë"}), LastName: fmt.Sprint("Nr. ", d.rng.Uint32()), Club: pick(d.rng, []string{"", "Ost", "West"})}
}

func (d *day) register() func() error {
	person := d.person()
	return func() error {
		_, err := d.AddPlayer(person, true)
		return err
	}
}

func (d *day) enter(p tournament.Pairing) func() error {
	line := tournament.SheetLine{Bout: p.Bout, Player: p.A, Tally: rulestest.Tally(d.rng, d.Event().Settings.Pack())}
	return func() error { return d.RecordLines(line, line.Mirror(p.B)) }
}

func (d *day) knockOut() func() error {
	bouts := d.Event().Bracket().Bouts
	open := slices.IndexFunc(bouts, func(b knockout.Bout) bool { return b.Playable() && b.Open() })
	if open < 0 {
		return d.Undo
	}
	return d.decide(bouts[open])
}

func (d *day) decide(b knockout.Bout) func() error {
	result := knockout.Result{Bout: b.ID, Players: b.Players(), Winner: knockout.Sides()[d.rng.IntN(2)]}
	if b.GoesByScores() && b.Verdict.Need == knockout.NeedChoice {
		result.Report = b.Result.Report
	} else if b.GoesByScores() {
		result.Winner, result.Report.Scores = knockout.Nobody, new(rulestest.Tally(d.rng, d.Event().Settings.Own))
	}
	return func() error { return d.RecordKnockOut(result) }
}

// extra changes what only a pack has, or what surrounds the bouts.
func (d *day) extra() func() error {
	e := d.Event()
	id, other, shorter := pick(d.rng, e.Players).ID, rulestest.Random(d.rng), e.Settings
	shorter.Own.Ranking.Keys = shorter.Own.Ranking.Keys[min(1, len(shorter.Own.Ranking.Keys)):]
	mark := tournament.Mark{Award: pick(d.rng, e.Settings.Own.Awards).ID, Player: id, Value: d.rng.IntN(4)}
	return pick(d.rng, []func() error{
		func() error { return extras.SetMark(d.Desk, mark) },
		func() error { return extras.SetMark(d.Desk, mark) },
		func() error { return extras.ClearMark(d.Desk, mark.Award, id) },
		func() error {
			return extras.SetPrizes(d.Desk, []tournament.Prize{{Name: message.Text{DE: "Fairness"}, Winner: id}})
		},
		func() error {
			return extras.SetAccount(d.Desk, id, roster.Account{OwnFee: true, Paid: true, Note: "guest"})
		},
		func() error {
			return extras.SetTimetable(d.Desk, []timetable.Slot{{Day: 1, Start: 600, Bout: 1 + mark.Value}})
		},
		func() error { return d.ChangeSettings(other) },
		func() error { return d.ChangeSettings(shorter) },
	})
}

func (d *day) correction() func() error {
	e := d.Event()
	id, other, seat, person := pick(d.rng, e.Players).ID, pick(d.rng, e.Players).ID, pick(d.rng, e.Pairings), d.person()
	line := tournament.SheetLine{Bout: seat.Bout, Player: seat.A, Tally: rules.NewTally(d.rng.IntN(4), d.rng.IntN(3))}
	line.Mark = pick(d.rng, []tournament.LineMark{"", "", tournament.Blank, tournament.Illegible, tournament.Forfeited})
	ruling := tournament.Ruling{Kind: pick(d.rng, tournament.RulingKinds()), Bout: seat.Bout, Player: seat.A, Tally: rules.NewTally(1, 0), Points: -1, Reason: "dice"}
	made := pick(d.rng, e.Rulings)
	field := tournament.FieldChange{Player: id, Other: other, Bout: max(1, seat.Bout), Reason: "train", Kind: pick(d.rng, []tournament.FieldChangeKind{
		tournament.NoShow, tournament.Latecomer, tournament.Substitution, tournament.StandIn,
		tournament.Withdrawal, tournament.Exclusion, tournament.Reinstatement, tournament.SeatSwap,
	})}
	return pick(d.rng, []func() error{
		d.Undo, d.Undo, d.Redo, d.register(), d.enter(seat), d.decide(pick(d.rng, e.Bracket().Bouts)),
		func() error { return d.EditPlayer(id, person, 0) },
		func() error { return d.RemovePlayer(id) },
		func() error { return d.RecordLines(line) },
		func() error { return d.ClearLines(seat.A, seat.Bout) },
		func() error { return d.Rule(ruling) },
		func() error { return d.Revoke(made) },
		func() error { return d.ChangeField(field) },
		func() error { return d.ChangeField(field) },
		func() error { return d.Reseed(true) },
	})
}

// checkInvariants finds what must not be true of any event at any time.
func checkInvariants(e *tournament.Event) error {
	if err := e.CheckConsistency(); err != nil {
		return err
	}
	results, rows, seen := e.Results(), e.Standings().Rows, map[roster.ID]bool{}
	for i, row := range rows {
		points := row.Adjustment
		for _, a := range e.Settings.Own.Awards {
			if mark, _ := award.MarkOf(e, a.ID, row.Player.ID); a.Counts {
				points += mark
			}
		}
		for _, r := range tournament.ResultsOf(results, row.Player.ID) {
			if r.Counts {
				points += r.ScoreOf(row.Player.ID).Points
			}
		}
		switch {
		case seen[row.Player.ID]:
			return errors.New("a player is ranked twice")
		case points != row.Points:
			return fmt.Errorf("row %d has %d points, its bouts give %d", i+1, row.Points, points)
		case row.Place > i+1 || i > 0 && row.Place < rows[i-1].Place:
			return fmt.Errorf("row %d has place %d", i+1, row.Place)
		}
		seen[row.Player.ID] = true
	}
	return nil
}
