package playerforce

import (
	"slices"

	"boutdesk/model/equipment"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// Games lists an event's bouts and then its knock-out rounds.
func Games(e *tournament.Event) (games []tournament.Game) {
	for bout := 1; bout <= e.Settings.Bouts; bout++ {
		games = append(games, tournament.Game{Bout: bout})
	}
	if e.Settings.HasKnockOut() {
		for _, round := range e.Bracket().Rounds() {
			games = append(games, tournament.Game{Round: round})
		}
	}
	return games
}

// Players lists who has a game to play, or may have one in a bout that is not paired yet.
func Players(e *tournament.Event, game tournament.Game) (players []roster.Player) {
	if game.Round == 0 {
		return xslices.Filter(e.Field(), func(p roster.Player) bool {
			pairing, paired := e.PairingOf(game.Bout, p.ID)
			return p.Attends(game.Bout) && (!paired || e.IsPlayed(pairing))
		})
	}
	for _, bout := range xslices.Filter(e.Bracket().BoutsOf(game.Round), knockout.Bout.Playable) {
		for _, id := range bout.Players() {
			p, _ := e.Player(id)
			players = append(players, p)
		}
	}
	return players
}

// DueGame is the first game that still lacks a result.
func DueGame(e *tournament.Event) tournament.Game {
	if len(e.Seeds) > 0 {
		return tournament.Game{Round: e.Bracket().Current()}
	}
	if open := tournament.InState(e.Results(), tournament.Open); len(open) > 0 {
		return tournament.Game{Bout: open[0].Bout}
	}
	return tournament.Game{Bout: min(e.PairedBouts()+1, e.Settings.Bouts)}
}

// LineUp is what a player fields in a game, priced as a force of its own.
type LineUp struct {
	Units    []force.Unit
	Breaches []forcerule.Breach
	// Entered is false while the line-up is awaited. Units is then the whole roster.
	Entered bool
}

// Numbers lists the units' numbers.
func (l LineUp) Numbers() []int {
	return xslices.Map(l.Units, func(u force.Unit) int { return u.Number })
}

// Message gives the numbers and the BV, and what the line-up breaks.
func (l LineUp) Message() message.Message {
	words := message.New("lineup.summary", "Numbers", l.Numbers(), "BV", force.Total(l.Units))
	if len(l.Breaches) > 0 {
		return message.New("lineup.illegal", "LineUp", words, "Breaches", l.Breaches)
	}
	return words
}

// Fielded is a player's line-up in a game. Without rules for one, that is the whole roster.
func Fielded(e *tournament.Event, at tournament.Appearance, table *equipment.Table) LineUp {
	rules, units := e.Settings.Own.Force, Units(e, at.Player, table)
	if stored, found := xslices.Find(e.Forces.LineUps, isLineUp(at)); found && rules.HasLineUps() {
		return Pick(rules, units, stored.Units)
	}
	return LineUp{Units: units, Entered: !rules.HasLineUps()}
}

// Pick checks a part of a roster against the rules for what is fielded.
func Pick(rules forcerule.Rules, roster []force.Unit, numbers []int) LineUp {
	units := force.Part(roster, numbers)
	return LineUp{units, rules.Breaches(forcerule.Fielded, units), true}
}

func isLineUp(at tournament.Appearance) func(tournament.LineUp) bool {
	return func(l tournament.LineUp) bool { return l.Appearance == at }
}

// SetLineUp stores the numbers on a player's log, legal or not. With none, it forgets the line-up.
func SetLineUp(e *tournament.Event, at tournament.Appearance, numbers []int) error {
	if !e.Settings.Own.Force.HasLineUps() {
		return message.New("lineup.not-used")
	}
	if err := checkNumbers(e, at, numbers); err != nil {
		return err
	}
	e.Forces.LineUps = slices.DeleteFunc(e.Forces.LineUps, isLineUp(at))
	if len(numbers) > 0 {
		e.Forces.LineUps = append(e.Forces.LineUps, tournament.LineUp{Appearance: at, Units: slices.Sorted(slices.Values(numbers))})
	}
	return nil
}

func checkNumbers(e *tournament.Event, at tournament.Appearance, numbers []int) error {
	size := len(e.Forces.Of(at.Player).Members)
	switch {
	case size == 0:
		return message.New("forces.no-list", "Player", e.Label(at.Player))
	case !slices.Contains(Games(e), at.Game):
		return message.New("lineup.no-such-game")
	}
	for i, n := range numbers {
		if n < 1 || n > size {
			return message.New("lineup.no-such-unit", "Number", n, "Count", size)
		}
		if slices.Contains(numbers[:i], n) {
			return message.New("lineup.twice", "Number", n)
		}
	}
	return nil
}

// HasLineUp reports whether the desk has entered a player's line-up for a game.
func HasLineUp(e *tournament.Event, at tournament.Appearance) bool {
	return slices.ContainsFunc(e.Forces.LineUps, isLineUp(at))
}
