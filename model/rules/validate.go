package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// The limits of a pack.
const (
	MaxBouts     = 15
	MaxCut       = 32
	MaxMinutes   = 600
	MaxScenarios = MaxBouts + 5
	MaxTurns     = 99
	MaxScores    = 4
	MaxScore     = 99_999
	MaxPoints    = 999
	MaxSteps     = 30
	MaxAwards    = 8
	MaxKeys      = 12
	// MaxLabel, MaxName and MaxProse count the letters of a label, of a name or map, and of running text.
	MaxLabel = 40
	MaxName  = 100
	MaxProse = 4000
)

// identifier is what an id may look like, as it becomes a column's name in tables.
var identifier = regexp.MustCompile(`^\pL[\pL\d_-]{0,39}$`)

// reserved are the other columns of the command line's tables.
var reserved = []string{"bout", "table", "player", "opponent", "state", "place", "number", "name", "points", "sword_fight", "reason", "provisional"}

// Validate refuses settings that cannot be run. Its error is a message.FieldError
// with the name of a Setting, or else with the path of a key in a pack file.
func (s Settings) Validate() error {
	var c message.Checker
	// A pack whose last score was removed must not be mistaken for the championship.
	c.Require(!s.IsChampionship() || s.Own.Name.IsZero() && len(s.Own.Awards) == 0, "score", message.New("pack.nothing-decides"))
	for _, n := range s.Numbers() {
		if *n.Value < n.Min || *n.Value > n.Max {
			c.Require(false, string(n.Setting), message.New("setting.range", "Setting", n.Setting, "Value", *n.Value, "Min", n.Min, "Max", n.Max))
		}
	}
	choice := func(ok bool, setting Setting, value, choices any) {
		c.Require(ok, string(setting), message.New("setting.choice", "Setting", setting, "Value", value, "Choices", choices))
	}
	systems := xslices.Map(s.PairingSystems(), func(p PairingSystem) string { return string(p) })
	choice(slices.Contains(systems, string(s.Pairing)), SettingPairing, string(s.Pairing), systems)
	choice(slices.Contains(EdgeRules(), s.Edge), SettingEdge, string(s.Edge), xslices.Map(EdgeRules(), func(r EdgeRule) string { return string(r) }))
	if s.IsChampionship() {
		choice(slices.Contains(Cuts(), s.Cut), SettingCut, s.Cut, Cuts())
	} else {
		c.Require(s.Cut != 1, string(SettingCut), message.New("pack.cut-of-one", "Max", MaxCut))
		c.Require(!s.HasPools() || !s.HasForces(), string(SettingMechsPerBout), message.New("pack.pools-and-forces"))
		s.Own.check(&c)
	}
	s.Texts.check(&c)
	return c.Err
}

func (p Pack) check(c *message.Checker) {
	c.Require(!p.Name.IsZero(), "name", message.New("check.missing"))
	c.Length("name", p.Name, MaxName)
	c.Length("description", p.Description, MaxProse)
	c.Length("book", message.Text{EN: p.Book}, MaxName)
	c.Count("scenario", len(p.Scenarios), MaxScenarios)
	c.Count("score", len(p.Scores), MaxScores)
	c.Count("award", len(p.Awards), MaxAwards)
	c.Count("outcome.step", len(p.Outcome.Steps), MaxSteps)
	c.Count("ranking.keys", len(p.Ranking.Keys), MaxKeys)
	if c.Err != nil {
		return
	}
	for i, s := range p.Scenarios {
		at := fmt.Sprintf("scenario.%d.", i)
		c.Length(at+"name", s.Name, MaxName)
		c.Length(at+"map", s.Map, MaxName)
		c.Length(at+"briefing", s.Briefing, MaxProse)
		c.Range(at+"turns", s.Turns, 0, MaxTurns)
		c.Range(at+"minutes", s.Minutes, 0, MaxMinutes)
	}
	p.checkScores(c)
	p.checkOutcome(c)
	p.checkRanking(c)
	p.Force.Check(c)
}

// ids checks that each id is well formed and differs from those before it by more than its case.
type ids struct {
	*message.Checker
	taken []string
}

func (c *ids) add(path, id string) {
	plain := strings.ReplaceAll(strings.ToLower(id), "-", "_")
	c.Require(id != "", path, message.New("check.missing"))
	c.Require(identifier.MatchString(id), path, message.New("pack.bad-id", "Value", fmt.Sprintf("%.60s", id)))
	c.Require(!slices.Contains(c.taken, plain), path, message.New("check.twice", "Value", id))
	c.taken = append(c.taken, plain)
}

func (p Pack) checkScores(c *message.Checker) {
	scores, awards := ids{c, slices.Clone(reserved)}, ids{Checker: c}
	for i, s := range p.Scores {
		at := fmt.Sprintf("score.%d.", i)
		scores.add(at+"id", string(s.ID))
		scores.add(at+"against", string(s.Against))
		c.Require(!s.Label.IsZero() || s.ID == Kills && s.Against == "losses", at+"label", message.New("check.missing"))
		c.Length(at+"label", s.Label, MaxLabel)
		c.Length(at+"short", s.Short, MaxLabel/4)
		c.Range(at+"max", s.Max, 1, MaxScore)
		c.Range(at+"bye", s.Bye, 0, s.Max)
		message.OneOf(c, at+"from", cmp.Or(s.From, EnemyBV), EnemyBV)
		c.Range(at+"crippled", s.Crippled, 0, 100)
		c.Require(s.Crippled == 0 || s.From == EnemyBV, at+"crippled", message.New("pack.crippled-alone"))
	}
	for i, a := range p.Awards {
		at := fmt.Sprintf("award.%d.", i)
		awards.add(at+"id", string(a.ID))
		c.Require(!a.Label.IsZero(), at+"label", message.New("check.missing"))
		c.Length(at+"label", a.Label, MaxLabel)
		c.Range(at+"max", a.Max, 1, MaxPoints)
	}
}

func (p Pack) checkOutcome(c *message.Checker) {
	o, scores := p.Outcome, xslices.Map(p.Scores, func(s Score) ScoreID { return s.ID })
	c.Require(len(o.By) > 0, "outcome.by", message.New("pack.nothing-decides"))
	for i, id := range o.By {
		message.OneOf(c, "outcome.by", id, scores...)
		c.Require(!slices.Contains(o.By[:i], id), "outcome.by", message.New("check.twice", "Value", id))
		if c.Err != nil {
			return
		}
	}
	c.Range("outcome.draw_within", o.DrawWithin, 0, MaxScore)
	message.OneOf(c, "outcome.knock_out_draw", cmp.Or(o.KnockOutDraw, HigherSeed), HigherSeed, DeskDecides)
	for i, step := range o.Steps {
		at := fmt.Sprintf("outcome.step.%d.", i)
		c.Range(at+"lead", step.Lead, 0, MaxScore)
		c.Range(at+"leader", step.Leader, 0, MaxPoints)
		c.Range(at+"other", step.Other, 0, MaxPoints)
		if i == 0 {
			c.Require(step.Lead == 0 && step.Leader == step.Other, at+"lead", message.New("pack.first-step"))
		} else {
			c.Require(step.Lead > o.Steps[i-1].Lead, at+"lead", message.New("pack.step-order", "Before", o.Steps[i-1].Lead))
		}
	}
}

func (p Pack) checkRanking(c *message.Checker) {
	keys := p.Ranking.Keys
	c.Require(len(keys) > 0, "ranking.keys", message.New("pack.no-keys"))
	for i, id := range keys {
		message.OneOf(c, "ranking.keys", id, p.PossibleKeys()...)
		c.Require(!slices.Contains(keys[:i], id), "ranking.keys", message.New("check.twice", "Value", id))
		if c.Err == nil && id.IsFinal() && i < len(keys)-1 {
			c.Require(false, "ranking.keys", message.New("pack.not-last", "Key", p.KeyName(id)))
		}
	}
}
