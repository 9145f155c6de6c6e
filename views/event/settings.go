package event

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) preliminary() fyne.CanvasObject {
	format := s.group(
		s.pairing(), s.number(rules.SettingBouts), s.number(rules.SettingMechsPerBout))
	points := s.group(
		s.number(rules.SettingWinPoints), s.number(rules.SettingDrawPoints), s.number(rules.SettingLossPoints),
		s.number(rules.SettingWalkoverPoints), s.number(rules.SettingWalkoverKills))
	return widgets.Card(s.ctx.T("event.preliminary"), widgets.SpacedColumn(12, format, widgets.Separator(), points))
}

func (s *screen) pairing() line {
	return options(s, rules.SettingPairing, s.ctx.Event().Settings.PairingSystems(), func(in *rules.Settings) *rules.PairingSystem { return &in.Pairing })
}

func (s *screen) minutes() fyne.CanvasObject {
	return widgets.Card(s.ctx.T("event.times"), s.group(
		s.number(rules.SettingBoutMinutes), s.number(rules.SettingKnockOutMinutes),
		s.number(rules.SettingFinalMinutes), s.number(rules.SettingSelectionMinutes)))
}

func (s *screen) mainRound() fyne.CanvasObject {
	return widgets.Card(s.ctx.Title(ui.MainRoundScreen), s.group(
		options(s, rules.SettingCut, rules.Cuts(), func(in *rules.Settings) *int { return &in.Cut }),
		s.onOff(rules.SettingThirdPlaceBout), s.onOff(rules.SettingCarryLineUps), s.onOff(rules.SettingWipedOutLoses)))
}

func (s *screen) houseRules() fyne.CanvasObject {
	lines := []line{options(s, rules.SettingEdge, rules.EdgeRules(), func(in *rules.Settings) *rules.EdgeRule { return &in.Edge })}
	for _, rule := range rules.HouseRules() {
		lines = append(lines, s.check(rule.Setting(), rule.Setting(),
			func(in rules.Settings) bool { return in.Uses(rule) },
			func(in *rules.Settings, on bool) { *in = in.WithRule(rule, on) }))
	}
	return widgets.Card(s.ctx.T("event.house-rules"), s.group(append(lines, s.onOff(rules.SettingMayRollDice))...))
}

// line is one setting on the screen.
type line struct {
	setting rules.Setting
	control fyne.Disableable
	object  fyne.CanvasObject
}

func (s *screen) group(lines ...line) fyne.CanvasObject {
	s.settings = append(s.settings, lines...)
	column := widgets.SpacedColumn(0)
	for _, l := range lines {
		column.Objects = append(column.Objects, l.object)
	}
	return column
}

// showLocks disables the settings that are locked, and gives each reason once.
func (s *screen) showLocks(e *tournament.Event) {
	var sentences []string
	for _, l := range s.settings {
		err := e.Locked(l.setting)
		if widgets.SetEnabled(err == nil, l.control); err == nil {
			continue
		}
		if sentence := s.lockSentence(err); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	s.locks.Set(strings.Join(sentences, " "), widgets.Muted)
}

// lockSentence says which settings a lock holds.
func (s *screen) lockSentence(err error) string {
	byResult, byClosing := "event.locked-by-result", "event.locked-by-closing"
	if s.tabs != nil {
		byResult, byClosing = "packs.locked-by-result", "packs.locked-by-closing"
	}
	switch {
	case errors.Is(err, tournament.ErrLockedByResult):
		return s.ctx.T(byResult)
	case errors.Is(err, tournament.ErrLockedByClosing):
		return s.ctx.T(byClosing)
	}
	return s.ctx.ErrorText(err)
}

// change saves new settings; if they would change who qualifies or fights, it shows that first.
func (s *screen) change(change func(*rules.Settings)) error {
	next := s.ctx.Event().Settings
	next.Own = next.Own.Clone()
	change(&next)
	return correction.ChangeSettings(s.ctx, next, nil)
}

func (s *screen) labelled(setting rules.Setting, control fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Pad(0, 2, widgets.Row(widgets.Grow(widgets.NewParagraph(s.ctx.Translate(setting))), control))
}

func (s *screen) number(setting rules.Setting) line {
	in := func(settings *rules.Settings) rules.Number {
		numbers := settings.Numbers()
		return numbers[slices.IndexFunc(numbers, func(n rules.Number) bool { return n.Setting == setting })]
	}
	field := widgets.NewNumberEntry(0, rules.MaxPoints)
	s.bind(&field.Entry, func(e *tournament.Event) string {
		n := in(&e.Settings)
		field.Least, field.Most = n.Min, n.Max
		return strconv.Itoa(*n.Value)
	}, func() error {
		value, err := field.Value()
		if err != nil {
			return err
		}
		return s.change(func(settings *rules.Settings) { *in(settings).Value = value })
	})
	return line{setting, field, widgets.SpacedColumn(0, s.labelled(setting, widgets.Width(58, field)), field.ErrorLabel())}
}

func (s *screen) onOff(setting rules.Setting) line {
	in := func(settings *rules.Settings) *bool {
		switches := settings.Switches()
		return switches[slices.IndexFunc(switches, func(sw rules.Switch) bool { return sw.Setting == setting })].Value
	}
	return s.check(setting, setting,
		func(settings rules.Settings) bool { return *in(&settings) },
		func(settings *rules.Settings, on bool) { *in(settings) = on })
}

func (s *screen) check(setting rules.Setting, label message.Source, get func(rules.Settings) bool, set func(*rules.Settings, bool)) line {
	check := widgets.NewCheck(s.ctx.Translate(label), func(on bool) {
		s.choose(func(settings *rules.Settings) { set(settings, on) })
	})
	s.shows = append(s.shows, func(e *tournament.Event) { check.SetChecked(get(e.Settings)) })
	return line{setting, check, check}
}

// choose saves a setting and shows what is stored, which is the old value while a question is open.
func (s *screen) choose(change func(*rules.Settings)) {
	s.settle(s.change(change))
	s.Refresh()
}

func options[T comparable](s *screen, setting rules.Setting, values []T, in func(*rules.Settings) *T) line {
	texts := xslices.Map(values, func(value T) string { return s.ctx.T("plain", "Text", value) })
	list := widgets.NewSelect(texts, func(i int) { s.choose(func(settings *rules.Settings) { *in(settings) = values[i] }) })
	s.shows = append(s.shows, func(e *tournament.Event) { list.SetIndex(slices.Index(values, *in(&e.Settings))) })
	return line{setting, list, s.labelled(setting, list)}
}
