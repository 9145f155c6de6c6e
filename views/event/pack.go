package event

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rulebook"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/forms"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// packEditor has the pack's parts on tabs, beside a summary that follows each change.
func (s *screen) packEditor() fyne.CanvasObject {
	c := s.ctx
	pair := func(left, right fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Beside(widgets.Grow(left), widgets.Grow(right))
	}
	s.tabs = widgets.NewTabs(
		widgets.Tab{Title: c.T("event.details"), Content: pair(s.details(), s.houseRules())},
		widgets.Tab{Title: c.T("packs.tab.rounds"), Content: pair(s.rounds(), s.knockOut())},
		widgets.Tab{Title: c.Translate(rules.SettingScenarios), Content: s.scenarios()},
		widgets.Tab{Title: c.Translate(rules.SettingScores), Content: widgets.SpacedColumn(12, widgets.Grow(s.scores()), widgets.Grow(s.awards()))},
		widgets.Tab{Title: c.T("packs.tab.points"), Content: widgets.Beside(widgets.Share(8, s.deciders()), widgets.Share(7, s.points()))},
		widgets.Tab{Title: c.Translate(rules.SettingRanking), Content: s.ranking()},
		widgets.Tab{Title: c.Title(ui.ForcesScreen), Content: s.forces()},
	)
	summary := s.summary()
	page := widgets.Page(s.header, widgets.Column(s.locks, widgets.Grow(widgets.Beside(widgets.Share(2, s.tabs), widgets.Grow(summary)))))
	return widgets.Adaptive(page, func(narrow bool) { widgets.SetVisible(!narrow, summary) })
}

// shownIf hides an object under the settings that have no use for it.
func (s *screen) shownIf(used func(rules.Settings) bool, object fyne.CanvasObject) fyne.CanvasObject {
	s.shows = append(s.shows, func(e *tournament.Event) { widgets.SetVisible(used(e.Settings), object) })
	return object
}

func (s *screen) rounds() fyne.CanvasObject {
	c := s.ctx
	roundRobin := func(in rules.Settings) bool { return in.Pairing == rules.RoundRobin }
	provided := func(in rules.Settings) bool { return in.Own.Force.From != forcerule.Players }
	own := s.check(rules.SettingMechsPerBout, message.New("packs.own-forces"), func(in rules.Settings) bool { return !provided(in) }, func(in *rules.Settings, on bool) {
		if in.Own.Force.From, in.MechsPerBout = "", rules.DefaultSettings().MechsPerBout; on {
			in.Own.Force.From, in.MechsPerBout = forcerule.Players, 0
		}
	})
	return widgets.Card(c.T("event.preliminary"), widgets.SpacedColumn(0,
		s.group(s.pairing()),
		s.shownIf(func(in rules.Settings) bool { return !roundRobin(in) }, s.group(s.number(rules.SettingBouts))),
		s.shownIf(roundRobin, widgets.NewHint(c.T("packs.round-robin-count"))),
		s.group(s.number(rules.SettingBoutMinutes), own),
		s.shownIf(provided, s.group(s.number(rules.SettingMechsPerBout))),
		widgets.Pad(0, widgets.Gap, widgets.Separator()),
		s.packAbout()))
}

func (s *screen) packAbout() fyne.CanvasObject {
	c, about := s.ctx, widgets.NewParagraph("")
	s.shows = append(s.shows, func(e *tournament.Event) {
		about.SetText(c.T("packs.about", "Pack", e.Settings.PackName(), "Book", cmp.Or(e.Settings.Own.Book, rules.TotalWarfare)))
	})
	return widgets.Column(about, widgets.Row(widgets.NewButton(widgets.Asking(c.T("packs.rename")), s.renamePack)))
}

func (s *screen) renamePack() {
	c, pack := s.ctx, s.ctx.Event().Settings.Own
	name, description := forms.NewText(c.Texts, pack.Name, 1), forms.NewText(c.Texts, pack.Description, 3)
	book := widgets.NewEntry(rules.TotalWarfare).WithText(pack.Book)
	forms.Ask(c, c.T("packs.rename"), func() error {
		pack.Book = roster.CleanText(book.Text)
		return cmp.Or(name.Require(&pack.Name, rules.MaxName), description.Read(&pack.Description, rules.MaxProse))
	}, func() error { return s.changePack(func(p *rules.Pack) { *p = pack }) },
		widgets.Field{Label: c.T("event.name"), Control: name.Object},
		widgets.Field{Label: c.T("packs.description"), Control: description.Object},
		widgets.Field{Label: c.Translate(rules.SettingBook), Control: book, Hint: c.T("packs.book.hint")})
}

func (s *screen) knockOut() fyne.CanvasObject {
	c, drawRules := s.ctx, []rules.DrawRule{rules.HigherSeed, rules.DeskDecides}
	draw := widgets.NewSelect(ui.TranslateAll(c, drawRules), func(i int) {
		s.choose(func(in *rules.Settings) { in.Own.Outcome.KnockOutDraw = drawRules[i] })
	})
	s.shows = append(s.shows, func(e *tournament.Event) {
		draw.SetIndex(max(0, slices.Index(drawRules, e.Settings.Own.Outcome.KnockOutDraw)))
	})
	selects := func(in rules.Settings) bool { return in.HasKnockOut() && in.HasPools() }
	return widgets.Card(c.Title(ui.MainRoundScreen), widgets.SpacedColumn(0,
		s.group(s.number(rules.SettingCut)), widgets.NewHint(c.T("packs.cut.hint")),
		s.shownIf(rules.Settings.HasKnockOut, s.group(s.number(rules.SettingKnockOutMinutes), s.number(rules.SettingFinalMinutes),
			line{rules.SettingKnockOutDraw, draw, s.labelled(rules.SettingKnockOutDraw, draw)}, s.onOff(rules.SettingThirdPlaceBout))),
		s.shownIf(selects, s.group(s.number(rules.SettingSelectionMinutes), s.onOff(rules.SettingCarryLineUps)))))
}

func (s *screen) changePack(change func(*rules.Pack)) error {
	return s.change(func(in *rules.Settings) { change(&in.Own) })
}

// keep shows one of the pack's lists, and locks it along with its setting.
func keep[T any](s *screen, setting rules.Setting, list *forms.List[T], cols ...forms.Column[T]) fyne.CanvasObject {
	s.shows = append(s.shows, func(e *tournament.Event) {
		list.Lock(s.ctx.ErrorText(e.Locked(setting)))
		list.Refresh()
	})
	return list.Build(s.ctx, cols)
}

// explained puts a hint above a list or a form.
func explained(hint string, object fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Column(widgets.NewHint(hint), widgets.Grow(object))
}

func (s *screen) summary() fyne.CanvasObject {
	c, text := s.ctx, widgets.SpacedColumn(4)
	var shown []rulebook.Topic
	s.shows = append(s.shows, func(e *tournament.Event) {
		topics := rulebook.Summary(e.Settings)
		if reflect.DeepEqual(topics, shown) {
			return
		}
		shown, text.Objects = topics, nil
		for _, topic := range topics {
			text.Objects = append(text.Objects, widgets.NewLine(c.Translate(topic.Title)).Strong().Toned(widgets.Accent))
			for _, passage := range topic.Passages {
				sentence := c.Translate(passage.Text)
				if passage.Number > 0 {
					sentence = fmt.Sprintf("%d. %s", passage.Number, sentence)
				}
				text.Objects = append(text.Objects, widgets.NewParagraph(sentence).Sized(widgets.SmallText+1))
			}
		}
		text.Refresh()
	})
	const scrollBarRoom = 10
	return widgets.Card(c.T("packs.summary"), widgets.Scroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, scrollBarRoom), text)))
}
