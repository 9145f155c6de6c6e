package event

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) preliminary() fyne.CanvasObject {
	systems := []tournament.PairingSystem{tournament.Fixed, tournament.Swiss}
	format := s.group(
		options(s, tournament.SettingPairing, systems, func(in *tournament.Settings) *tournament.PairingSystem { return &in.Pairing }),
		s.number(tournament.SettingBouts), s.number(tournament.SettingMechsPerBout))
	points := s.group(
		s.number(tournament.SettingWinPoints), s.number(tournament.SettingDrawPoints), s.number(tournament.SettingLossPoints),
		s.number(tournament.SettingWalkoverPoints), s.number(tournament.SettingWalkoverKills))
	return widgets.Card(s.ctx.T("event.preliminary"), widgets.SpacedColumn(12, format, widgets.Separator(), points))
}

func (s *screen) minutes() fyne.CanvasObject {
	return widgets.Card(s.ctx.T("event.times"), s.group(
		s.number(tournament.SettingBoutMinutes), s.number(tournament.SettingKnockOutMinutes),
		s.number(tournament.SettingFinalMinutes), s.number(tournament.SettingSelectionMinutes)))
}

func (s *screen) mainRound() fyne.CanvasObject {
	return widgets.Card(s.ctx.Title(ui.MainRoundScreen), s.group(
		options(s, tournament.SettingCut, tournament.Cuts(), func(in *tournament.Settings) *int { return &in.Cut }),
		s.onOff(tournament.SettingThirdPlaceBout), s.onOff(tournament.SettingCarryLineUps), s.onOff(tournament.SettingWipedOutLoses)))
}

func (s *screen) houseRules() fyne.CanvasObject {
	lines := []line{options(s, tournament.SettingEdge, tournament.EdgeRules(), func(in *tournament.Settings) *tournament.EdgeRule { return &in.Edge })}
	for _, rule := range tournament.HouseRules() {
		lines = append(lines, s.check(rule.Setting(),
			func(in tournament.Settings) bool { return in.Uses(rule) },
			func(in *tournament.Settings, on bool) { *in = in.WithRule(rule, on) }))
	}
	return widgets.Card(s.ctx.T("event.house-rules"), s.group(append(lines, s.onOff(tournament.SettingMayRollDice))...))
}

// line is one setting on the screen.
type line struct {
	setting tournament.Setting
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
	shared := map[string]string{
		"setting.locked_by_result":  s.ctx.T("event.locked-by-result"),
		"setting.locked_by_closing": s.ctx.T("event.locked-by-closing"),
	}
	var sentences []string
	for _, l := range s.settings {
		err := e.Locked(l.setting)
		if widgets.SetEnabled(err == nil, l.control); err == nil {
			continue
		}
		if sentence := cmp.Or(shared[message.Of(err).Key], s.ctx.ErrorText(err)); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	s.locks.Set(strings.Join(sentences, " "), widgets.Muted)
}

// change saves new settings; if they would change who qualifies or fights, it shows that first.
func (s *screen) change(change func(*tournament.Settings)) error {
	next := s.ctx.Event().Settings
	change(&next)
	return correction.Apply(s.ctx, correction.Change{
		Try:  func(e *tournament.Event) error { return e.ChangeSettings(next) },
		Save: func() error { return s.ctx.Desk.ChangeSettings(next) },
	})
}

func (s *screen) labelled(setting tournament.Setting, control fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Pad(0, 2, widgets.Row(widgets.Grow(widgets.NewParagraph(s.ctx.Translate(setting))), control))
}

func (s *screen) number(setting tournament.Setting) line {
	in := func(settings *tournament.Settings) tournament.Number {
		numbers := settings.Numbers()
		return numbers[slices.IndexFunc(numbers, func(n tournament.Number) bool { return n.Setting == setting })]
	}
	field := widgets.NewNumberEntry(0, 999)
	s.bind(&field.Entry, func(e *tournament.Event) string {
		n := in(&e.Settings)
		field.Least, field.Most = n.Min, n.Max
		return strconv.Itoa(*n.Value)
	}, func() error {
		value, err := field.Value()
		if err != nil {
			return err
		}
		return s.change(func(settings *tournament.Settings) { *in(settings).Value = value })
	})
	return line{setting, field, widgets.SpacedColumn(0, s.labelled(setting, widgets.Width(58, field)), field.ErrorLabel())}
}

func (s *screen) onOff(setting tournament.Setting) line {
	in := func(settings *tournament.Settings) *bool {
		switches := settings.Switches()
		return switches[slices.IndexFunc(switches, func(sw tournament.Switch) bool { return sw.Setting == setting })].Value
	}
	return s.check(setting,
		func(settings tournament.Settings) bool { return *in(&settings) },
		func(settings *tournament.Settings, on bool) { *in(settings) = on })
}

func (s *screen) check(setting tournament.Setting, get func(tournament.Settings) bool, set func(*tournament.Settings, bool)) line {
	check := widgets.NewCheck(s.ctx.Translate(setting), func(on bool) {
		s.choose(func(settings *tournament.Settings) { set(settings, on) })
	})
	s.shows = append(s.shows, func(e *tournament.Event) { check.SetChecked(get(e.Settings)) })
	return line{setting, check, check}
}

// choose saves a setting and shows what is stored, which is the old value while a question is open.
func (s *screen) choose(change func(*tournament.Settings)) {
	s.settle(s.change(change))
	s.Refresh()
}

func options[T comparable](s *screen, setting tournament.Setting, values []T, in func(*tournament.Settings) *T) line {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = s.ctx.T("plain", "Text", value)
	}
	list := widgets.NewSelect(texts, func(i int) { s.choose(func(settings *tournament.Settings) { *in(settings) = values[i] }) })
	s.shows = append(s.shows, func(e *tournament.Event) { list.SetIndex(slices.Index(values, *in(&e.Settings))) })
	return line{setting, list, s.labelled(setting, list)}
}
