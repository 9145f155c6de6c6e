// Package rules says how an event is played, scored and ranked.
package rules

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/model/forcerule"
	"boutdesk/model/message"
)

// Pack is a set of rules: what is counted in a bout, what that is worth, and how players are ranked.
// The JSON names are the event file's, and the TOML names the pack file's.
type Pack struct {
	Name        message.Text `json:"name,omitzero"        toml:"name"`
	Description message.Text `json:"description,omitzero" toml:"description,omitempty"`
	// Book is the game's rule book. It is empty for TotalWarfare.
	Book string `json:"book,omitempty" toml:"book,omitempty"`
	// Scenarios has one for each bout, and any further ones for the knock-out rounds.
	Scenarios []Scenario      `json:"scenarios,omitempty" toml:"scenario,omitempty"`
	Scores    []Score         `json:"scores,omitempty"    toml:"score,omitempty"`
	Outcome   Outcome         `json:"outcome,omitzero"    toml:"outcome"`
	Awards    []Award         `json:"awards,omitempty"    toml:"award,omitempty"`
	Ranking   Ranking         `json:"ranking,omitzero"    toml:"ranking,omitempty"`
	Force     forcerule.Rules `json:"force,omitzero"      toml:"force,omitempty"`
}

// Scenario is the game of one bout. Every part may be left out.
type Scenario struct {
	Name     message.Text `json:"name,omitzero"     toml:"name,omitempty"`
	Briefing message.Text `json:"briefing,omitzero" toml:"briefing,omitempty"`
	Map      message.Text `json:"map,omitzero"      toml:"map,omitempty"`
	Turns    int          `json:"turns,omitempty"   toml:"turns,omitzero"`
	// Minutes replaces the usual length of a bout.
	Minutes int `json:"minutes,omitempty" toml:"minutes,omitzero"`
}

// Message gives the name, the map and the turn limit in one line, or nothing.
func (s Scenario) Message() message.Message {
	line := s.Name.Message()
	if !s.Map.IsZero() {
		line = Dotted(line, message.New("scenario.map", "Map", s.Map))
	}
	if s.Turns > 0 {
		line = Dotted(line, message.New("scenario.turns", "Count", s.Turns))
	}
	return line
}

// Dotted puts the parts that say something in one line.
func Dotted(parts ...message.Message) (line message.Message) {
	for _, part := range parts {
		if line.IsZero() {
			line = part
		} else if !part.IsZero() {
			line = message.New("score.and", "First", line, "Next", part)
		}
	}
	return line
}

// AwardID names an award in files.
type AwardID string

// Award is something that is judged once for each player, such as painting.
type Award struct {
	ID    AwardID      `json:"id"    toml:"id"`
	Label message.Text `json:"label" toml:"label"`
	Max   int          `json:"max"   toml:"max"`
	// Counts adds the marks to a player's points.
	Counts bool `json:"counts,omitempty" toml:"counts,omitempty"`
}

// Message names the award.
func (a Award) Message() message.Message { return a.Label.Message() }

// AwardIndex finds an award among the pack's, or gives -1.
func (p Pack) AwardIndex(id AwardID) int {
	return slices.IndexFunc(p.Awards, func(a Award) bool { return a.ID == id })
}

// Matters reports whether the award at an index has a say in the standings.
func (p Pack) Matters(award int) bool {
	return p.Awards[award].Counts || slices.Contains(p.Ranking.Keys, ByAward.Of(ScoreID(p.Awards[award].ID)))
}

// Scenario returns the scenario of a bout, counted from 1 on through the knock-out rounds. It may be empty.
func (p Pack) Scenario(bout int) Scenario {
	if bout < 1 || bout > len(p.Scenarios) {
		return Scenario{}
	}
	return p.Scenarios[bout-1]
}

// Clone returns a pack whose lists can be changed without changing p's.
func (p Pack) Clone() Pack {
	p.Scenarios, p.Scores, p.Awards = slices.Clone(p.Scenarios), slices.Clone(p.Scores), slices.Clone(p.Awards)
	p.Outcome.By, p.Outcome.Steps = slices.Clone(p.Outcome.By), slices.Clone(p.Outcome.Steps)
	p.Ranking.Keys, p.Force.Rules = slices.Clone(p.Ranking.Keys), slices.Clone(p.Force.Rules)
	return p
}

// TotalWarfare is the rule book whose tables and reminders Boutdesk has.
const TotalWarfare = "Total Warfare"

// Kills is the championship's score.
const Kills ScoreID = "kills"

// IsChampionship reports whether the event follows the championship, and has no pack of its own.
func (s Settings) IsChampionship() bool { return len(s.Own.Scores) == 0 }

// Pack returns the event's own pack, or the championship's with the figures of these settings.
func (s Settings) Pack() Pack {
	if !s.IsChampionship() {
		return s.Own
	}
	return Pack{
		Scores:  []Score{{ID: Kills, Against: "losses", Max: s.MechsPerBout, Bye: s.Walkover.Kills}},
		Outcome: Outcome{By: []ScoreID{Kills}, Win: s.Points.Win, Draw: s.Points.Draw, Loss: s.Points.Loss, Bye: s.Walkover.Points},
		Ranking: Ranking{[]KeyID{ByPoints.Key(), BySum.Of(Kills), ByRatio.Of(Kills), BySwordFight.Key()}},
	}
}

// PackName names the rules that the event follows.
func (s Settings) PackName() message.Message {
	if s.IsChampionship() {
		return message.New("pack.championship")
	}
	return s.Own.Name.Message()
}

// FollowsTotalWarfare reports whether Boutdesk's game tables and reminders are the event's rules.
func (s Settings) FollowsTotalWarfare() bool {
	return s.Own.Book == "" || strings.Contains(strings.ToLower(s.Own.Book), strings.ToLower(TotalWarfare))
}

// HasKnockOut reports whether a main round follows the bouts.
func (s Settings) HasKnockOut() bool { return s.Cut > 0 }

// HasPools reports whether the organiser provides the units.
func (s Settings) HasPools() bool { return s.MechsPerBout > 0 }

// HasForces reports whether the players bring their own units.
func (s Settings) HasForces() bool { return s.Own.Force.From == forcerule.Players }

// BoutMinutes is the length of a preliminary bout.
func (s Settings) BoutMinutes(bout int) int {
	return cmp.Or(s.Own.Scenario(bout).Minutes, s.Minutes.Bout)
}
