// Package demo builds events with invented players, played up to any stage.
package demo

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"boutdesk/app"
	"boutdesk/app/store"
	"boutdesk/assets/invented"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
)

// DefaultPlayers is the size of the usual field.
const DefaultPlayers = 32

// Options describe an event with invented players. Zero fields take the defaults.
type Options struct {
	Players int
	// Stage is where the event stands: at the start of the preliminary round by default.
	Stage    tournament.Stage
	Seed     uint64
	Language locale.Language
	// Day is the event's date, and when its main round is played.
	Day time.Time
}

// New builds an event with invented players and the built-in units, ready for app.Create.
func New(o Options) (*tournament.Event, error) {
	if o.Players == 0 {
		o.Players = DefaultPlayers
	}
	if o.Stage == "" {
		o.Stage = tournament.Preliminary
	}
	if o.Players < tournament.MinPlayers || o.Players > tournament.MaxPlayers {
		return nil, message.New("demo.players", "Min", tournament.MinPlayers, "Max", tournament.MaxPlayers)
	}
	rng := rand.New(rand.NewPCG(o.Seed, 0))
	e := tournament.New("", 1+rng.IntN(tournament.MaxCode))
	reachStage := []func() error{
		func() error { return o.register(e, rng) },
		func() error { return o.draw(e) },
		func() error { return playPreliminary(e, rng) },
		func() error { return playMainRound(e, rng, o.Day) },
	}
	for _, step := range reachStage[:slices.Index(tournament.Stages(), o.Stage)+1] {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return e, nil
}

func (o Options) register(e *tournament.Event, rng *rand.Rand) error {
	words := locale.For(o.Language)
	details := tournament.Details{Name: words.T("demo.name"), Place: words.T("demo.place"), Date: o.Day, Paper: tournament.A4}
	if err := e.ChangeDetails(details); err != nil {
		return err
	}
	for _, person := range invented.People(o.Players, rng) {
		if _, err := e.AddPlayer(person); err != nil {
			return err
		}
	}
	stockMainRound(e)
	return e.DealUnits(app.BuiltInDeal(e.Settings))
}

func (o Options) draw(e *tournament.Event) error {
	for i := range e.Players {
		e.Players[i].CheckedIn = true
	}
	return e.DrawNumbers(tournament.Draw{Method: tournament.ByLot, Seed: o.Seed})
}

// playPreliminary rolls every result and sword fight, and closes the round.
func playPreliminary(e *tournament.Event, rng *rand.Rand) error {
	for _, p := range e.Pairings {
		if p.IsBye() {
			continue
		}
		line := tournament.SheetLine{Bout: p.Bout, Player: p.A}
		for _, column := range e.Settings.Pack().Columns() {
			line.Set(column, rng.IntN(column.Score.Max+1))
		}
		if err := e.RecordAll([]tournament.SheetLine{line, line.Mirror(p.B)}); err != nil {
			return err
		}
	}
	for owed := e.Standings().Owed; len(owed) > 0; owed = e.Standings().Owed {
		for _, fight := range owed {
			if fight.Winner = fight.A; rng.IntN(2) == 0 {
				fight.Winner = fight.B
			}
			if err := e.RecordSwordFight(fight); err != nil {
				return err
			}
		}
	}
	return e.Close()
}

// Create writes a demo event for today into Boutdesk's own folder, beside
// any earlier ones, and returns its path.
func Create(o Options, desk app.Options) (string, error) {
	desk = desk.OrSystem()
	o.Day, o.Seed = desk.Now(), desk.Seed()
	e, err := New(o)
	if err != nil {
		return "", err
	}
	folder := filepath.Join(desk.Home.Data, "demos")
	if err := os.MkdirAll(folder, store.FolderPermissions); err != nil {
		return "", store.WriteError(folder, err)
	}
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("Demo %d%s", n, app.Extension))
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		created, err := app.Create(path, e, desk)
		if err != nil {
			return "", err
		}
		return path, created.Close()
	}
}
