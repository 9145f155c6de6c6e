package event

import (
	"fyne.io/fyne/v2"

	"boutdesk/assets/armoury"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/forcerules"
	"boutdesk/views/widgets"
)

// forces has the rules for the players' own forces.
func (s *screen) forces() fyne.CanvasObject {
	c, misspelt := s.ctx, widgets.NewBanner("", widgets.Warn)
	list := forcerules.NewList(c, false, func() []forcerule.Rule { return s.pack().Force.Rules }, func(all []forcerule.Rule) error {
		return s.changePack(func(p *rules.Pack) { p.Force.Rules = all })
	})
	s.shows = append(s.shows, func(e *tournament.Event) {
		if list.Lock(""); !e.Settings.HasForces() {
			list.Lock(c.T("forcerules.provided"))
		}
		list.Refresh()
		if unknown := e.Settings.Own.Force.UnknownEquipment(armoury.Table()); len(unknown) > 0 {
			misspelt.Set(c.T("forcerule.unknown-equipment", "Names", unknown), widgets.Warn)
		} else {
			misspelt.Set("", widgets.Warn)
		}
	})
	fresh := s.check(rules.SettingForces, message.New("forcerules.fresh-sheets"),
		func(in rules.Settings) bool { return in.Own.Force.FreshSheets }, func(in *rules.Settings, on bool) { in.Own.Force.FreshSheets = on })
	provided := func(in rules.Settings) bool { return !in.HasForces() }
	return widgets.Card(c.T("forcerules.title"), widgets.Column(
		s.shownIf(provided, widgets.NewBanner(c.T("forcerules.provided"), widgets.Muted)), s.shownIf(rules.Settings.HasForces, widgets.NewHint(c.T("forcerules.hint"))),
		misspelt, widgets.Grow(list.Object), s.shownIf(rules.Settings.HasForces, s.group(fresh))))
}
