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
	SettingDrawWithin       Setting = "draw-within"
)

// The parts of a pack, and the organiser's texts.
const (
	SettingPack         Setting = "pack"
	SettingBook         Setting = "book"
	SettingScenarios    Setting = "scenarios"
	SettingScores       Setting = "scores"
	SettingDecidedBy    Setting = "decided-by"
	SettingSteps        Setting = "steps"
	SettingKnockOutDraw Setting = "knock-out-draw"
	SettingAwards       Setting = "awards"
	SettingRanking      Setting = "ranking"
	SettingForces       Setting = "forces"
	SettingTexts        Setting = "texts"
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
	minutes := []Number{
		{SettingBoutMinutes, &s.Minutes.Bout, 1, MaxMinutes},
		{SettingKnockOutMinutes, &s.Minutes.KnockOut, 1, MaxMinutes},
		{SettingFinalMinutes, &s.Minutes.Final, 1, MaxMinutes},
		{SettingSelectionMinutes, &s.Minutes.Selection, 1, MaxMinutes},
	}
	if o := &s.Own.Outcome; !s.IsChampionship() {
		return append([]Number{
			{SettingBouts, &s.Bouts, 1, MaxBouts},
			{SettingMechsPerBout, &s.MechsPerBout, 0, 4},
			{SettingCut, &s.Cut, 0, MaxCut},
			{SettingWinPoints, &o.Win, 0, MaxPoints},
			{SettingDrawPoints, &o.Draw, 0, MaxPoints},
			{SettingLossPoints, &o.Loss, 0, MaxPoints},
			{SettingWalkoverPoints, &o.Bye, 0, MaxPoints},
			{SettingDrawWithin, &o.DrawWithin, 0, MaxScore},
		}, minutes...)
	}
	return append([]Number{
		{SettingBouts, &s.Bouts, 1, 6},
		{SettingMechsPerBout, &s.MechsPerBout, 1, 4},
		{SettingWinPoints, &s.Points.Win, 0, 9},
		{SettingDrawPoints, &s.Points.Draw, 0, 9},
		{SettingLossPoints, &s.Points.Loss, 0, 9},
		{SettingWalkoverPoints, &s.Walkover.Points, 0, 9},
		{SettingWalkoverKills, &s.Walkover.Kills, 1, s.MechsPerBout},
	}, minutes...)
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
