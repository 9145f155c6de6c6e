package rules

import (
	"slices"

	"boutdesk/model/message"
)

// Setting names one of the settings.
type Setting string

// The settings that are a number, a choice or a switch. Each house rule is one more: see HouseRule.Setting.
const (
	SettingPairing          Setting = "pairing"
	SettingBouts            Setting = "bouts"
	SettingMechsPerBout     Setting = "mechs"
	SettingWinPoints        Setting = "win"
	SettingDrawPoints       Setting = "draw"
	SettingLossPoints       Setting = "loss"
	SettingWalkoverPoints   Setting = "walkover-points"
	SettingWalkoverKills    Setting = "walkover-kills"
	SettingBoutMinutes      Setting = "bout-minutes"
	SettingKnockOutMinutes  Setting = "knock-out-minutes"
	SettingFinalMinutes     Setting = "final-minutes"
	SettingSelectionMinutes Setting = "selection-minutes"
	SettingCut              Setting = "cut"
	SettingThirdPlaceBout   Setting = "third-place"
	SettingCarryLineUps     Setting = "carry-line-ups"
	SettingWipedOutLoses    Setting = "wiped-out"
	SettingEdge             Setting = "edge"
	SettingMayRollDice      Setting = "roll-dice"
)

// Message names the setting.
func (s Setting) Message() message.Message { return message.New("setting.name." + string(s)) }

// Setting is the switch for a house rule.
func (r HouseRule) Setting() Setting { return Setting("rule-" + r) }

// Message names the pairing system.
func (p PairingSystem) Message() message.Message { return message.New("setting.pairing." + string(p)) }

// Message names the Edge rule.
func (r EdgeRule) Message() message.Message { return message.New("setting.edge." + string(r)) }

// Cuts lists the sizes that the main round can have.
func Cuts() []int { return []int{2, 4, 8, 16, 32} }

// EdgeRules lists the Edge rules.
func EdgeRules() []EdgeRule { return []EdgeRule{EdgePerBout, EdgePerRound, NoEdge} }

// Number is a setting that is a number: where it is kept, and its range.
type Number struct {
	Setting  Setting
	Value    *int
	Min, Max int
}

// Numbers lists the settings that are numbers, pointing into s.
func (s *Settings) Numbers() []Number {
	return []Number{
		{SettingBouts, &s.Bouts, 1, 6},
		{SettingMechsPerBout, &s.MechsPerBout, 1, 4},
		{SettingWinPoints, &s.Points.Win, 0, 9},
		{SettingDrawPoints, &s.Points.Draw, 0, 9},
		{SettingLossPoints, &s.Points.Loss, 0, 9},
		{SettingWalkoverPoints, &s.Walkover.Points, 0, 9},
		{SettingWalkoverKills, &s.Walkover.Kills, 1, s.MechsPerBout},
		{SettingBoutMinutes, &s.Minutes.Bout, 1, 600},
		{SettingKnockOutMinutes, &s.Minutes.KnockOut, 1, 600},
		{SettingFinalMinutes, &s.Minutes.Final, 1, 600},
		{SettingSelectionMinutes, &s.Minutes.Selection, 1, 600},
	}
}

// Switch is a setting that is on or off, and where it is kept.
type Switch struct {
	Setting Setting
	Value   *bool
}

// Switches lists the settings that are on or off, other than house rules, pointing into s.
func (s *Settings) Switches() []Switch {
	return []Switch{
		{SettingThirdPlaceBout, &s.ThirdPlaceBout},
		{SettingCarryLineUps, &s.CarryLineUps},
		{SettingWipedOutLoses, &s.WipedOutLoses},
		{SettingMayRollDice, &s.MayRollDice},
	}
}

// WithRule returns the settings with a house rule switched on or off.
func (s Settings) WithRule(rule HouseRule, on bool) Settings {
	s.RulesOff = slices.DeleteFunc(HouseRules(), func(r HouseRule) bool {
		if r == rule {
			return on
		}
		return s.Uses(r)
	})
	return s
}

// Validate refuses settings outside their range.
func (s Settings) Validate() error {
	for _, n := range s.Numbers() {
		if *n.Value < n.Min || *n.Value > n.Max {
			return message.New("setting.range", "Setting", n.Setting, "Value", *n.Value, "Min", n.Min, "Max", n.Max)
		}
	}
	switch {
	case s.Pairing != Fixed && s.Pairing != Swiss:
		return message.New("setting.choice", "Setting", SettingPairing, "Value", string(s.Pairing), "Choices", []string{string(Fixed), string(Swiss)})
	case !slices.Contains(Cuts(), s.Cut):
		return message.New("setting.choice", "Setting", SettingCut, "Value", s.Cut, "Choices", Cuts())
	case !slices.Contains(EdgeRules(), s.Edge):
		return message.New("setting.choice", "Setting", SettingEdge, "Value", string(s.Edge), "Choices", EdgeRules())
	}
	return nil
}

// SettingChange is a setting that differs, with both values in words.
type SettingChange struct {
	Setting  Setting
	From, To message.Message
}

// Message puts the change into words.
func (c SettingChange) Message() message.Message {
	return message.New("setting.changed", "Setting", c.Setting, "From", c.From, "To", c.To)
}

// Changes lists the settings in which next differs.
func (s Settings) Changes(next Settings) (changes []SettingChange) {
	to := next.values()
	for i, from := range s.values() {
		if from.To.Error() != to[i].To.Error() {
			changes = append(changes, SettingChange{from.Setting, from.To, to[i].To})
		}
	}
	return changes
}

func (s Settings) values() []SettingChange {
	values := []SettingChange{
		{Setting: SettingPairing, To: s.Pairing.Message()},
		{Setting: SettingCut, To: message.New("plain", "Text", s.Cut)},
		{Setting: SettingEdge, To: s.Edge.Message()},
	}
	for _, n := range s.Numbers() {
		values = append(values, SettingChange{Setting: n.Setting, To: message.New("plain", "Text", *n.Value)})
	}
	for _, sw := range s.Switches() {
		values = append(values, SettingChange{Setting: sw.Setting, To: onOff(*sw.Value)})
	}
	for _, rule := range HouseRules() {
		values = append(values, SettingChange{Setting: rule.Setting(), To: onOff(s.Uses(rule))})
	}
	return values
}

func onOff(on bool) message.Message {
	if on {
		return message.New("setting.on")
	}
	return message.New("setting.off")
}
