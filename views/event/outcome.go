package event

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
	"boutdesk/views/forms"
	"boutdesk/views/widgets"
)

// deciders lists the scores that decide a bout.
func (s *screen) deciders() fyne.CanvasObject {
	c := s.ctx
	name := func(id rules.ScoreID) message.Message {
		column, _ := xslices.Find(s.pack().Made(), func(made rules.Column) bool { return made.Score.ID == id })
		return column.Message()
	}
	list := &forms.List[rules.ScoreID]{
		Ordered: true, PickOnly: true, Items: func() []rules.ScoreID { return s.pack().Outcome.By },
		Store: func(by []rules.ScoreID) error { return s.changePack(func(p *rules.Pack) { p.Outcome.By = by }) },
		Form: func(_ int, _ rules.ScoreID, put func(rules.ScoreID) error) {
			all := xslices.Map(s.pack().Scores, func(score rules.Score) rules.ScoreID { return score.ID })
			forms.Pick(c, c.Translate(rules.SettingDecidedBy), without(all, s.pack().Outcome.By), name,
				func(id rules.ScoreID) message.Message { return message.New("rulebook.pack.then", "Score", name(id)) }, put)
		},
	}
	return widgets.Card(c.Translate(rules.SettingDecidedBy), widgets.Column(
		widgets.Grow(explained(c.T("packs.deciders.hint"), keep(s, rules.SettingDecidedBy, list,
			forms.Col("", 1, func(i int, id rules.ScoreID) string { return fmt.Sprintf("%d. %s", i+1, c.Translate(name(id))) })))),
		s.group(s.number(rules.SettingDrawWithin))))
}

func without[T comparable](all, taken []T) []T {
	return xslices.Filter(all, func(item T) bool { return !slices.Contains(taken, item) })
}

func (s *screen) points() fyne.CanvasObject {
	c := s.ctx
	stepped := func(in rules.Settings) bool { return len(in.Own.Outcome.Steps) > 0 }
	bySteps := s.check(rules.SettingSteps, rules.SettingSteps, stepped, func(in *rules.Settings, on bool) { in.Own.Outcome = in.Own.Outcome.BySteps(on) })
	return widgets.Card(c.T("packs.tab.points"), widgets.SpacedColumn(4,
		s.group(bySteps),
		s.shownIf(func(in rules.Settings) bool { return !stepped(in) },
			s.group(s.number(rules.SettingWinPoints), s.number(rules.SettingDrawPoints), s.number(rules.SettingLossPoints))),
		widgets.Grow(s.shownIf(stepped, s.steps())),
		s.group(s.number(rules.SettingWalkoverPoints))))
}

func (s *screen) steps() fyne.CanvasObject {
	c := s.ctx
	list := &forms.List[rules.Step]{Form: s.askStep, Items: func() []rules.Step { return s.pack().Outcome.Steps }}
	list.Store = func(steps []rules.Step) error {
		slices.SortStableFunc(steps, func(a, b rules.Step) int { return a.Lead - b.Lead })
		return s.changePack(func(p *rules.Pack) {
			if len(steps) == 0 {
				p.Outcome = p.Outcome.BySteps(false)
			} else {
				p.Outcome.Steps = steps
			}
		})
	}
	return keep(s, rules.SettingSteps, list,
		forms.Col(c.T("rulebook.pack.lead"), 1, func(i int, _ rules.Step) string { return c.Translate(rulebook.Leads(list.Items(), i)) }),
		forms.Col(c.T("rulebook.pack.leader"), 1, func(_ int, step rules.Step) string { return strconv.Itoa(step.Leader) }),
		forms.Col(c.T("rulebook.pack.other"), 1, func(_ int, step rules.Step) string { return strconv.Itoa(step.Other) }))
}

func (s *screen) askStep(_ int, step rules.Step, put func(rules.Step) error) {
	c := s.ctx
	lead, leader, other := forms.NewNumber(step.Lead, 0, rules.MaxScore), forms.NewNumber(step.Leader, 0, rules.MaxPoints), forms.NewNumber(step.Other, 0, rules.MaxPoints)
	forms.Ask(c, c.Translate(rules.SettingSteps),
		func() error { return cmp.Or(lead.Read(&step.Lead), leader.Read(&step.Leader), other.Read(&step.Other)) },
		func() error { return put(step) },
		widgets.Field{Label: c.T("packs.step.lead"), Control: lead.NumberEntry},
		widgets.Field{Label: c.T("packs.step.leader"), Control: leader.NumberEntry},
		widgets.Field{Label: c.T("packs.step.other"), Control: other.NumberEntry})
}

func (s *screen) ranking() fyne.CanvasObject {
	c := s.ctx
	list := &forms.List[rules.KeyID]{Ordered: true, PickOnly: true, Items: func() []rules.KeyID { return s.pack().Ranking.Keys }}
	list.Store = func(keys []rules.KeyID) error {
		if last := len(keys) - 1; last > 0 && len(keys) > len(list.Items()) && keys[last-1].IsFinal() {
			keys[last-1], keys[last] = keys[last], keys[last-1] // a new key goes before the one that settles every tie
		}
		return s.changePack(func(p *rules.Pack) { p.Ranking.Keys = keys })
	}
	list.Form = func(_ int, _ rules.KeyID, put func(rules.KeyID) error) {
		p := s.pack()
		forms.Pick(c, c.Translate(rules.SettingRanking), without(p.PossibleKeys(), p.Ranking.Keys), p.KeyName, p.KeyRule, put)
	}
	object := keep(s, rules.SettingRanking, list,
		forms.Col("", 1, func(i int, id rules.KeyID) string {
			return fmt.Sprintf("%d. %s", i+1, c.Translate(s.pack().KeyName(id)))
		}),
		forms.Col("", 2, func(_ int, id rules.KeyID) string { return c.Translate(s.pack().KeyRule(id)) }))
	list.Table.Lines = 2
	return explained(c.T("packs.ranking.hint"), object)
}
