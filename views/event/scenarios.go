package event

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/views/forms"
	"boutdesk/views/widgets"
)

// scenarios has a row for each bout and each knock-out round.
func (s *screen) scenarios() fyne.CanvasObject {
	c := s.ctx
	list := &forms.List[rules.Scenario]{Fixed: true, Ordered: true, Form: s.askScenario}
	list.Items = func() []rules.Scenario {
		settings := c.Event().Settings
		all := make([]rules.Scenario, max(len(rulebook.AllGames(settings)), len(settings.Own.Scenarios)))
		copy(all, settings.Own.Scenarios)
		return all
	}
	list.Store = func(all []rules.Scenario) error {
		for len(all) > 0 && all[len(all)-1] == (rules.Scenario{}) {
			all = all[:len(all)-1]
		}
		return s.changePack(func(p *rules.Pack) { p.Scenarios = append([]rules.Scenario(nil), all...) })
	}
	list.Remove = func(index int) error {
		return list.Store(slices.Replace(list.Items(), index, index+1, rules.Scenario{}))
	}
	return explained(c.T("packs.scenarios.hint"), keep(s, rules.SettingScenarios, list,
		forms.Col(c.T("bouts.bout"), 2, func(i int, _ rules.Scenario) string { return s.gameTitle(i) }),
		forms.Col(c.T("event.name"), 3, func(_ int, sc rules.Scenario) string { return cmp.Or(c.Translate(sc.Name), "–") }),
		forms.Col(c.T("packs.map"), 3, func(_ int, sc rules.Scenario) string { return c.Translate(sc.Map) }),
		forms.Col(c.T("packs.turns"), 0, func(_ int, sc rules.Scenario) string { return widgets.NumberOr(sc.Turns, "") }),
		forms.Col(c.T("packs.minutes"), 0, func(_ int, sc rules.Scenario) string { return widgets.NumberOr(sc.Minutes, "") }),
	))
}

func (s *screen) gameTitle(index int) string {
	if games := rulebook.AllGames(s.ctx.Event().Settings); index < len(games) {
		return s.ctx.Translate(games[index].Title)
	}
	return s.ctx.T("packs.not-played")
}

func (s *screen) askScenario(index int, sc rules.Scenario, put func(rules.Scenario) error) {
	c := s.ctx
	name, mapName, briefing := forms.NewText(c.Texts, sc.Name, 1), forms.NewText(c.Texts, sc.Map, 1), forms.NewText(c.Texts, sc.Briefing, 10)
	turns, minutes := forms.NewNumber(sc.Turns, 0, rules.MaxTurns), forms.NewNumber(sc.Minutes, 0, rules.MaxMinutes)
	forms.Ask(c, c.T("packs.scenario-of", "Bout", s.gameTitle(index)), func() error {
		return cmp.Or(name.Read(&sc.Name, rules.MaxName), mapName.Read(&sc.Map, rules.MaxName),
			turns.Read(&sc.Turns), minutes.Read(&sc.Minutes), briefing.Read(&sc.Briefing, rules.MaxProse))
	}, func() error { return put(sc) },
		widgets.Field{Label: c.T("event.name"), Control: name.Object},
		widgets.Field{Label: c.T("packs.map"), Control: mapName.Object},
		widgets.Field{Label: c.T("packs.turns"), Control: turns.NumberEntry, Hint: c.T("packs.turns.hint")},
		widgets.Field{Label: c.T("packs.minutes"), Control: minutes.NumberEntry, Hint: c.T("packs.minutes.hint")},
		widgets.Field{Label: c.T("packs.briefing"), Control: briefing.Object, Hint: c.T("packs.briefing.hint")})
}
