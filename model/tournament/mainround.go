package tournament

import (
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// MainRound holds the facts of the knock-out. Its rules are in package knockout.
type MainRound = knockout.Facts

// Bracket is the main round as it stands. Before the preliminary round is
// closed it has every bout, pool and folder, but no players.
func (e *Event) Bracket() *knockout.Bracket {
	qualifiers := make([]knockout.Qualifier, len(e.Seeds))
	for i, id := range e.Seeds {
		qualifiers[i] = knockout.Qualifier{ID: id, Seed: i + 1}
		if p, ok := e.Player(id); ok {
			qualifiers[i].Name, qualifiers[i].FixedTable, qualifiers[i].Gone = p.NameAmong(e.Players), p.FixedTable, groundOf(p)
		}
	}
	return knockout.Derive(e.mainRoundFormat(e.Settings), qualifiers, e.Main)
}

func groundOf(p roster.Player) knockout.Ground {
	switch {
	case p.Left.Cause == roster.Excluded:
		return knockout.ByRuling
	case p.HasLeft():
		return knockout.Absent
	}
	return ""
}

func (e *Event) mainRoundFormat(s rules.Settings) knockout.Format {
	return knockout.Format{
		First: knockout.FirstRound(s.Cut, e.mainRoundField(s.Cut)), Cut: s.Cut,
		ThirdPlaceBout: s.ThirdPlaceBout, CarryLineUps: s.CarryLineUps, WipedOutLoses: s.WipedOutLoses, Pack: s.Own,
	}
}

// mainRoundField is how many can take part. Before the draw, the cut is the best guess.
func (e *Event) mainRoundField(cut int) int {
	switch {
	case len(e.Seeds) > 0:
		return len(e.Seeds)
	case len(e.Pairings) == 0:
		return cut
	}
	return xslices.Count(e.Players, func(p roster.Player) bool { return p.Number != 0 && !p.StandIn && !p.HasLeft() })
}

// ChangeMainRound applies one of the bracket's changes, and drops the facts that it leaves without a bout.
// knockout.Compare tells beforehand which those are.
func (e *Event) ChangeMainRound(change func(*knockout.Bracket) (knockout.Facts, error)) error {
	facts, err := change(e.Bracket())
	if err != nil {
		return err
	}
	e.Main = facts
	e.Main = e.Bracket().ValidFacts()
	return nil
}

func (e *Event) checkMainRoundSettings(next rules.Settings) error {
	return e.Bracket().CheckFormat(e.mainRoundFormat(next))
}

// resetMainRound forgets what was played, and keeps pools and specifications.
func (e *Event) resetMainRound() { e.Main = MainRound{Plans: e.Main.Plans} }

// MainRoundStep says what the desk should do next in the main round, or who has won it.
func (e *Event) MainRoundStep() (step message.Message, finished bool) {
	if !e.Settings.HasKnockOut() {
		return message.New("step.certificates"), e.Closed()
	}
	bracket := e.Bracket()
	return bracket.NextStep(), bracket.Finished()
}

// RunningSelection finds the signal of the current round, for as long as logs are still out.
func (e *Event) RunningSelection() (knockout.Signal, bool) {
	if len(e.Main.Signals) == 0 {
		return knockout.Signal{}, false
	}
	bracket := e.Bracket()
	signal, given := bracket.Signal(bracket.Current())
	return signal, given && len(bracket.LogsOut(signal.Round)) > 0
}

// MinutesOf is the length of a knock-out bout.
func MinutesOf(s rules.Settings, bout knockout.BoutID) int {
	if minutes := ScenarioOf(s, bout.Round).Minutes; minutes > 0 {
		return minutes
	}
	if bout == knockout.TheFinal {
		return s.Minutes.Final
	}
	return s.Minutes.KnockOut
}

// ScenarioOf is the scenario of a knock-out round: those after the preliminary bouts' are played in order.
func ScenarioOf(s rules.Settings, round knockout.Round) rules.Scenario {
	stage := slices.Index(knockout.FirstRound(s.Cut, s.Cut).Onward(), round)
	if stage < 0 || !s.HasKnockOut() {
		return rules.Scenario{}
	}
	return s.Own.Scenario(s.Bouts + 1 + stage)
}
