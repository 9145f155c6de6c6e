// Package packfile reads and writes rule packs as TOML, and has the built-in ones.
package packfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/BurntSushi/toml"

	"boutdesk/app/formats/charset"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

const (
	// Extension ends the name of a pack file.
	Extension = ".toml"
	// MaxBytes is the size of the largest pack file.
	MaxBytes = 512 << 10

	format = 1
	// Championship is the name of the built-in pack that is the default.
	Championship = "championship"
)

// file is a pack file. docs/packs.md describes it.
type file struct {
	Format int `toml:"format"`
	// BasedOn is Championship for a file that only changes the championship's figures.
	BasedOn string `toml:"based_on,omitempty"`
	Rounds  rounds `toml:"rounds"`
	rules.Pack
	HouseRules houseRules  `toml:"house_rules"`
	Texts      rules.Texts `toml:"texts,omitempty"`
}

type rounds struct {
	Count            int                 `toml:"count"`
	Minutes          int                 `toml:"minutes"`
	Pairing          rules.PairingSystem `toml:"pairing"`
	Cut              int                 `toml:"cut"`
	Units            int                 `toml:"units"`
	KnockOutMinutes  int                 `toml:"knock_out_minutes"`
	FinalMinutes     int                 `toml:"final_minutes"`
	SelectionMinutes int                 `toml:"selection_minutes"`
	ByeKills         int                 `toml:"bye_kills,omitzero"`
	ThirdPlace       bool                `toml:"third_place,omitempty"`
	CarryLineUps     bool                `toml:"carry_line_ups,omitempty"`
	WipedOutLoses    bool                `toml:"wiped_out_loses,omitempty"`
}

type houseRules struct {
	On       []rules.HouseRule `toml:"on"`
	Edge     rules.EdgeRule    `toml:"edge"`
	RollDice bool              `toml:"roll_dice,omitempty"`
}

// keyOf gives the key of each setting that a fault can be about.
var keyOf = map[rules.Setting]string{
	rules.SettingBouts: "rounds.count", rules.SettingBoutMinutes: "rounds.minutes", rules.SettingPairing: "rounds.pairing",
	rules.SettingCut: "rounds.cut", rules.SettingMechsPerBout: "rounds.units", rules.SettingWalkoverKills: "rounds.bye_kills",
	rules.SettingKnockOutMinutes: "rounds.knock_out_minutes", rules.SettingFinalMinutes: "rounds.final_minutes",
	rules.SettingSelectionMinutes: "rounds.selection_minutes", rules.SettingEdge: "house_rules.edge",
	rules.SettingWinPoints: "outcome.win", rules.SettingDrawPoints: "outcome.draw", rules.SettingLossPoints: "outcome.loss",
	rules.SettingWalkoverPoints: "outcome.bye", rules.SettingDrawWithin: "outcome.draw_within",
}

func fileOf(s rules.Settings) file {
	f := file{
		Format: format, Pack: s.Own, Texts: s.Texts,
		Rounds: rounds{
			Count: s.Bouts, Minutes: s.Minutes.Bout, Pairing: s.Pairing, Cut: s.Cut, Units: s.MechsPerBout,
			KnockOutMinutes: s.Minutes.KnockOut, FinalMinutes: s.Minutes.Final, SelectionMinutes: s.Minutes.Selection,
			ThirdPlace: s.ThirdPlaceBout, CarryLineUps: s.CarryLineUps, WipedOutLoses: s.WipedOutLoses,
		},
		HouseRules: houseRules{append([]rules.HouseRule{}, xslices.Filter(rules.HouseRules(), s.Uses)...), s.Edge, s.MayRollDice},
	}
	if s.IsChampionship() {
		f.BasedOn, f.Name, f.Rounds.ByeKills, f.Outcome = Championship, message.Text{EN: "Championship", DE: "Meisterschaft"}, s.Walkover.Kills, s.Pack().Outcome
		f.Outcome.By = nil
	} else if len(f.Outcome.Steps) > 0 {
		f.Outcome.Win, f.Outcome.Draw, f.Outcome.Loss = 0, 0, 0
	}
	return f
}

func (f file) settings() rules.Settings {
	r, s := f.Rounds, rules.DefaultSettings()
	s.Bouts, s.Pairing, s.Cut, s.MechsPerBout, s.Texts = r.Count, r.Pairing, r.Cut, r.Units, f.Texts
	s.Minutes = rules.Minutes{Bout: r.Minutes, KnockOut: r.KnockOutMinutes, Final: r.FinalMinutes, Selection: r.SelectionMinutes}
	s.ThirdPlaceBout, s.CarryLineUps, s.WipedOutLoses = r.ThirdPlace, r.CarryLineUps, r.WipedOutLoses
	s.Edge, s.MayRollDice = f.HouseRules.Edge, f.HouseRules.RollDice
	s.RulesOff = xslices.Filter(rules.HouseRules(), func(rule rules.HouseRule) bool { return !slices.Contains(f.HouseRules.On, rule) })
	if o := f.Outcome; f.BasedOn == Championship {
		s.Points, s.Walkover = rules.Points{Win: o.Win, Draw: o.Draw, Loss: o.Loss}, rules.Walkover{Points: o.Bye, Kills: r.ByeKills}
	} else {
		s.Own = f.Pack
	}
	return s
}

// Write writes an event's rules as a pack file.
func Write(w io.Writer, s rules.Settings) error {
	encoder := toml.NewEncoder(w)
	encoder.Indent = ""
	return encoder.Encode(fileOf(s))
}

// Read reads a pack file, or refuses it at its first fault. The name is for messages.
func Read(name string, data []byte) (rules.Settings, error) {
	if len(data) > MaxBytes {
		return rules.Settings{}, message.New("packfile.too-large", "File", name, "Limit", MaxBytes>>10)
	}
	text := charset.Text(data)
	lines, err := checkKeys(text)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return rules.Settings{}, message.New("packfile.syntax", "File", name, "Line", max(1, syntax.Position.Line), "Cause", fmt.Sprintf("%.200s", syntax.Message))
	}
	var s rules.Settings
	if err == nil {
		s, err = decode(text, lines)
	}
	if fault, ok := errors.AsType[message.FieldError](err); ok {
		path := cmp.Or(keyOf[rules.Setting(fault.Path)], fault.Path)
		return s, message.New("packfile.fault", "File", name, "Line", lines.of(path), "Key", fmt.Sprintf("%.100s", withoutIndexes(path)), "Cause", fault.Cause)
	}
	return s, err
}

func decode(text string, given keyLines) (rules.Settings, error) {
	var c message.Checker
	var f file
	if _, err := toml.Decode(text, &f); err != nil {
		return rules.Settings{}, err
	}
	c.Require(given.has("format"), "format", message.New("packfile.no-format"))
	c.Require(f.Format == format, "format", message.New("packfile.other-format", "Value", f.Format))
	message.OneOf(&c, "based_on", cmp.Or(f.BasedOn, Championship), Championship)
	for _, rule := range f.HouseRules.On {
		message.OneOf(&c, "house_rules.on", rule, rules.HouseRules()...)
	}
	if f.BasedOn == Championship {
		for _, key := range []string{"book", "scenario", "score", "award", "ranking", "force", "outcome.by", "outcome.draw_within", "outcome.step", "outcome.knock_out_draw"} {
			c.Require(!given.has(key), key, message.New("packfile.not-in-championship"))
		}
		f = fileOf(rules.DefaultSettings())
		_, _ = toml.Decode(text, &f) // as it has just been decoded
	} else {
		c.Require(!given.has("rounds.bye_kills"), "rounds.bye_kills", message.New("packfile.only-in-championship"))
		c.Require(len(f.Outcome.Steps) == 0 || f.Outcome.Win+f.Outcome.Draw+f.Outcome.Loss == 0, "outcome.step", message.New("packfile.steps-and-points"))
		f.require(&c, given)
		f.fillIn(given)
	}
	s := f.settings()
	return s, cmp.Or(c.Err, s.Validate())
}

// require refuses a pack without a number that has no usual value, rather than take it for zero.
func (f *file) require(c *message.Checker, given keyLines) {
	each := func(table string, count int, keys ...string) {
		for i := range count {
			for _, key := range keys {
				path := fmt.Sprintf("%s.%d.%s", table, i, key)
				c.Require(given.has(path), path, message.New("check.missing"))
			}
		}
	}
	each("score", len(f.Scores), "max")
	each("outcome.step", len(f.Outcome.Steps), "lead", "leader", "other")
	each("award", len(f.Awards), "max")
}

// fillIn gives a pack of its own the usual value for each key that it leaves out.
func (f *file) fillIn(given keyLines) {
	usual := func(key string, target *int, value int) {
		if !given.has(key) {
			*target = value
		}
	}
	r, o, championship := &f.Rounds, &f.Outcome, rules.DefaultSettings()
	usual("rounds.count", &r.Count, 3)
	usual("rounds.minutes", &r.Minutes, 120)
	usual("rounds.knock_out_minutes", &r.KnockOutMinutes, r.Minutes)
	usual("rounds.final_minutes", &r.FinalMinutes, r.KnockOutMinutes)
	usual("rounds.selection_minutes", &r.SelectionMinutes, championship.Minutes.Selection)
	if f.Force.From != forcerule.Players {
		usual("rounds.units", &r.Units, championship.MechsPerBout)
	}
	r.Pairing, f.HouseRules.Edge = cmp.Or(r.Pairing, rules.Fixed), cmp.Or(f.HouseRules.Edge, rules.NoEdge)
	if len(f.Scores) == 0 {
		f.Scores = []rules.Score{{ID: rules.Kills, Against: "losses", Max: 9, Bye: 1}}
	}
	for i := range f.Scores {
		s := &f.Scores[i]
		if s.Against = cmp.Or(s.Against, s.ID+"_against"); s.ID != rules.Kills || s.Against != "losses" {
			s.Label = cmp.Or(s.Label, message.Text{EN: string(s.ID)})
		}
	}
	for i, a := range f.Awards {
		f.Awards[i].Label = cmp.Or(a.Label, message.Text{EN: string(a.ID)})
	}
	if !given.has("outcome.by") {
		o.By = []rules.ScoreID{f.Scores[0].ID}
	}
	if len(o.Steps) == 0 {
		usual("outcome.win", &o.Win, championship.Points.Win)
		usual("outcome.draw", &o.Draw, championship.Points.Draw)
		usual("outcome.bye", &o.Bye, o.Win)
	} else {
		usual("outcome.bye", &o.Bye, o.Steps[len(o.Steps)-1].Leader)
	}
	if !given.has("ranking.keys") {
		f.Ranking.Keys = []rules.KeyID{rules.ByPoints.Key(), rules.ByDifference.Of(f.Scores[0].ID)}
	}
}
