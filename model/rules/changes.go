package rules

import (
	"cmp"
	"encoding/json"
	"fmt"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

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
	former := s.values()
	for _, to := range next.values() {
		from, known := xslices.Find(former, func(v value) bool { return v.setting == to.setting })
		if !known || from.data == to.data {
			continue
		}
		if from.words.Error() == to.words.Error() {
			to.words = message.New("setting.edited", "Value", to.words)
		}
		changes = append(changes, SettingChange{to.setting, from.words, to.words})
	}
	return changes
}

// value is a setting in words, and in full as JSON.
type value struct {
	setting Setting
	words   message.Message
	data    string
}

func (s Settings) values() (values []value) {
	add := func(setting Setting, data, words any) {
		v := value{setting: setting, words: message.New("plain", "Text", words)}
		if source, ok := words.(message.Source); ok {
			v.words = source.Message()
		}
		text, _ := json.Marshal(data) // settings always encode
		if v.data = string(text); v.data == "null" || v.data == "[]" || v.data == "{}" {
			v.words, v.data = message.New("setting.none"), ""
		}
		values = append(values, v)
	}
	add(SettingPack, []message.Text{s.Own.Name, s.Own.Description}, s.PackName())
	add(SettingPairing, s.Pairing, s.Pairing)
	add(SettingCut, s.Cut, s.Cut)
	add(SettingEdge, s.Edge, s.Edge)
	for _, n := range s.Numbers() {
		if n.Setting != SettingCut {
			add(n.Setting, *n.Value, *n.Value)
		}
	}
	for _, sw := range s.Switches() {
		add(sw.Setting, *sw.Value, onOff(*sw.Value))
	}
	for _, rule := range HouseRules() {
		add(rule.Setting(), s.Uses(rule), onOff(s.Uses(rule)))
	}
	own, p := s.Own, s.Pack()
	add(SettingBook, own.Book, cmp.Or(own.Book, TotalWarfare))
	add(SettingScenarios, own.Scenarios, xslices.Map(own.Scenarios, func(sc Scenario) message.Text { return sc.Name }))
	add(SettingScores, []any{len(own.Scores), own.Scores}, p.Made())
	add(SettingDecidedBy, p.Outcome.By, p.deciders())
	add(SettingSteps, own.Outcome.Steps, xslices.Map(own.Outcome.Steps, func(step Step) string { return fmt.Sprintf("%d:%d", step.Leader, step.Other) }))
	add(SettingKnockOutDraw, cmp.Or(own.Outcome.KnockOutDraw, HigherSeed), own.Outcome.KnockOutDraw)
	add(SettingAwards, own.Awards, own.Awards)
	add(SettingRanking, p.Ranking.Keys, xslices.Map(p.Ranking.Keys, p.KeyName))
	add(SettingForces, own.Force, message.New("setting.force-rules", "Count", len(own.Force.Rules)))
	add(SettingTexts, s.Texts, message.New("setting.own-texts"))
	return values
}

func onOff(on bool) message.Message {
	if on {
		return message.New("setting.on")
	}
	return message.New("setting.off")
}
