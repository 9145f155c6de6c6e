package event

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
	"boutdesk/model/rules"
	"boutdesk/views/forms"
	"boutdesk/views/widgets"
)

func (s *screen) pack() rules.Pack { return s.ctx.Event().Settings.Own }

func (s *screen) scores() fyne.CanvasObject {
	c := s.ctx
	list := &forms.List[rules.Score]{Ordered: true, Form: s.askScore, Items: func() []rules.Score { return s.pack().Scores }}
	list.Store = func(scores []rules.Score) error {
		next, err := s.pack().WithScores(scores)
		if err != nil {
			return err
		}
		return s.changePack(func(p *rules.Pack) { *p = next })
	}
	return widgets.Card(c.Translate(rules.SettingScores), explained(c.T("packs.scores.hint", "Max", rules.MaxScores), keep(s, rules.SettingScores, list,
		forms.Col(c.T("event.name"), 3, func(_ int, score rules.Score) string { return c.Translate(rules.Column{Score: score}) }),
		forms.Col(c.T("packs.max"), 1, func(_ int, score rules.Score) string { return strconv.Itoa(score.Max) }),
		forms.Col(c.T("packs.in-a-bye"), 1, func(_ int, score rules.Score) string { return strconv.Itoa(score.Bye) }),
		forms.Col(c.T("packs.columns"), 3, func(_ int, score rules.Score) string { return string(score.ID + ", " + score.Against) }),
	)))
}

func (s *screen) askScore(_ int, score rules.Score, put func(rules.Score) error) {
	c := s.ctx
	if score.ID != "" && score.Label.IsZero() {
		score.Label = locale.Text(rules.Column{Score: score}.Message())
	}
	label, short := forms.NewText(c.Texts, score.Label, 1), forms.NewText(c.Texts, score.Short, 1)
	most, bye, crippled := forms.NewNumber(score.Max, 1, rules.MaxScore), forms.NewNumber(score.Bye, 0, rules.MaxScore), forms.NewNumber(score.Crippled, 0, 100)
	fromBV := widgets.NewCheck(c.T("packs.from-bv"), func(on bool) { widgets.SetEnabled(on, crippled) })
	fromBV.SetChecked(score.From == rules.EnemyBV)
	fromBV.OnChanged(fromBV.Checked)
	forms.Ask(c, c.T("packs.score"), func() error {
		err := cmp.Or(label.Require(&score.Label, rules.MaxLabel), most.Read(&score.Max))
		if bye.Most, score.From, score.Crippled = score.Max, "", 0; fromBV.Checked {
			score.From, err = rules.EnemyBV, cmp.Or(err, crippled.Read(&score.Crippled))
		}
		return cmp.Or(err, bye.Read(&score.Bye), short.Read(&score.Short, rules.MaxLabel/4))
	}, func() error { return put(score) },
		widgets.Field{Label: c.T("event.name"), Control: label.Object},
		widgets.Field{Label: c.T("packs.max"), Control: most.NumberEntry, Hint: c.T("packs.max.hint")},
		widgets.Field{Label: c.T("packs.in-a-bye"), Control: bye.NumberEntry, Hint: c.T("packs.bye.hint")},
		widgets.Field{Label: c.T("packs.short"), Control: short.Object, Hint: c.T("packs.short.hint")},
		widgets.Field{Control: fromBV},
		widgets.Field{Label: c.T("packs.crippled"), Control: crippled.NumberEntry, Hint: c.T("packs.crippled.hint")})
}

func (s *screen) awards() fyne.CanvasObject {
	c := s.ctx
	list := &forms.List[rules.Award]{
		Empty: c.T("packs.awards.none"), Form: s.askAward, Items: func() []rules.Award { return s.pack().Awards },
		Store: func(awards []rules.Award) error {
			return s.changePack(func(p *rules.Pack) { *p = p.WithAwards(awards) })
		},
	}
	counts := map[bool]string{true: c.T("mainround.yes"), false: c.T("mainround.no")}
	object := keep(s, rules.SettingAwards, list,
		forms.Col(c.T("event.name"), 3, func(_ int, a rules.Award) string { return c.Translate(a) }),
		forms.Col(c.T("packs.max"), 1, func(_ int, a rules.Award) string { return strconv.Itoa(a.Max) }),
		forms.Col(c.T("packs.counts"), 4, func(_ int, a rules.Award) string { return counts[a.Counts] }))
	list.Table.LeastRows = 2
	return widgets.Card(c.Translate(rules.SettingAwards), object)
}

func (s *screen) askAward(_ int, award rules.Award, put func(rules.Award) error) {
	c := s.ctx
	label, most, counts := forms.NewText(c.Texts, award.Label, 1), forms.NewNumber(award.Max, 1, rules.MaxPoints), widgets.NewCheck(c.T("packs.counts"), nil)
	counts.SetChecked(award.Counts)
	forms.Ask(c, c.T("packs.award"), func() error {
		award.Counts = counts.Checked
		return cmp.Or(label.Require(&award.Label, rules.MaxLabel), most.Read(&award.Max))
	}, func() error { return put(award) },
		widgets.Field{Label: c.T("event.name"), Control: label.Object},
		widgets.Field{Label: c.T("packs.max"), Control: most.NumberEntry},
		widgets.Field{Control: counts})
}
