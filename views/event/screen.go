// Package event is the Event screen: what the event is called, and its settings.
package event

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/app/exchange"
	"boutdesk/app/formats/packfile"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/forms"
	"boutdesk/views/packchoice"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
	ui.Basis
	name *widgets.Entry
	// tabs are there only under a pack.
	tabs     *widgets.Tabs
	commands []ui.Shortcut
	ctx      *ui.Context
	header   *widgets.Header
	locks    *widgets.Notice
	settings []line
	// fields are those that hold text.
	fields []*widgets.Entry
	// shows brings each control up to date with the event.
	shows []func(*tournament.Event)
}

// New builds the screen.
func New(ctx *ui.Context) ui.Screen {
	return &screen{ctx: ctx, Basis: ui.BuiltFor(ctx, func(s rules.Settings) any { return s.IsChampionship() })}
}

func (s *screen) newHeader() *widgets.Header {
	c := s.ctx
	s.commands = []ui.Shortcut{
		{Key: fyne.KeyF2, Label: widgets.Asking(c.T("timetable.title")), Run: func() { editTimetable(c) }},
		{Key: fyne.KeyF3, Label: widgets.Asking(c.Translate(rules.SettingTexts)), Run: func() { editTexts(c) }},
		{Key: fyne.KeyF4, Label: widgets.Asking(c.T("packs.other")), Run: func() { packchoice.New(c).OfferToEvent() }},
		{Key: fyne.KeyF5, Label: widgets.Asking(c.T("packs.save")), Run: s.savePack},
	}
	for i, command := range s.commands {
		s.commands[i].Run = func() {
			focused := c.Window.Canvas().Focused()
			c.Window.Canvas().Unfocus() // which saves a field that is being edited
			if c.Focus.Set(focused); !c.Dialogs.IsOpen() {
				command.Run()
			}
		}
	}
	return widgets.NewHeader(c.Title(ui.EventScreen), xslices.Map(s.commands, func(command ui.Shortcut) fyne.CanvasObject {
		return widgets.NewButton(command.Label, command.Run)
	})...)
}

func (s *screen) savePack() {
	settings := s.ctx.Event().Settings
	s.ctx.Files.Save(s.ctx.T("packs.save"), s.ctx.Translate(settings.PackName())+packfile.Extension,
		func(_ context.Context, path string, _ func(int, int)) error { return exchange.SavePack(settings, path) })
}

func (s *screen) Shortcuts() []ui.Shortcut { return s.commands }

func (s *screen) FirstFocus() fyne.Focusable {
	if s.tabs != nil && s.tabs.Index() > 0 {
		return widgets.FirstFocusable(s.tabs.Page())
	}
	return s.name
}

func (s *screen) Content() fyne.CanvasObject {
	s.header = s.newHeader()
	s.locks = widgets.NewBanner("", widgets.Muted)
	if !s.ctx.Event().Settings.IsChampionship() {
		return s.packEditor()
	}
	cards := widgets.Beside(
		widgets.Grow(widgets.SpacedColumn(12, s.details(), widgets.Grow(s.minutes()))),
		widgets.Grow(s.preliminary()),
		widgets.Grow(widgets.SpacedColumn(12, s.mainRound(), widgets.Grow(s.houseRules()))),
	)
	return widgets.Adaptive(widgets.Page(s.header, widgets.Column(s.locks, widgets.Grow(cards))), func(narrow bool) {
		if cards.Layout = widgets.Beside().Layout; narrow {
			cards.Layout = widgets.Column().Layout
		}
	})
}

func (s *screen) Refresh() {
	e := s.ctx.Event()
	for _, show := range s.shows {
		show(e)
	}
	s.showLocks(e)
	status := s.ctx.T("event.default-settings")
	if !e.Settings.IsChampionship() {
		status = s.ctx.Translate(e.Settings.PackName())
	} else if changes := rules.DefaultSettings().Changes(e.Settings); len(changes) > 0 {
		names := xslices.Map(changes, func(change rules.SettingChange) string { return s.ctx.Translate(change.Setting) })
		status = s.ctx.T("event.own-settings", "Settings", strings.Join(names, ", "))
	}
	s.header.Status.SetText(status)
}

// bind shows a value in a field, and saves what is typed when the focus leaves.
// A value that is refused stays in the field, with the reason below it.
func (s *screen) bind(field *widgets.Entry, value func(*tournament.Event) string, save func() error) {
	stored := ""
	s.fields = append(s.fields, field)
	commit := func() bool {
		if field.Text == stored {
			field.SetError("")
			return true
		}
		if err := save(); err != nil {
			field.SetError(s.ctx.ErrorText(err))
			return false
		}
		stored = value(s.ctx.Event())
		field.SetText(stored)
		return true
	}
	field.OnLeave = func() { commit() }
	field.OnEnter = func() {
		if commit() {
			s.ctx.Window.Canvas().FocusNext()
		}
	}
	field.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape {
			field.SetText(stored)
			field.SetError("")
		}
		return key == fyne.KeyEscape
	}
	s.shows = append(s.shows, func(e *tournament.Event) {
		if now := value(e); now != stored {
			stored = now
			field.SetText(now)
			field.SetError("")
		}
	})
}

// settle shows why a choice was refused, and puts the control back.
func (s *screen) settle(err error) {
	if err != nil {
		s.ctx.Toasts.Warn(s.ctx.ErrorText(err))
		s.Refresh()
	}
}

// Unsaved implements ui.Drafter: a value that was refused is still in its field.
func (s *screen) Unsaved() string {
	for _, field := range s.fields {
		if field.Problem() != "" {
			return s.ctx.T("event.would-be-lost", "Text", field.Text, "Problem", field.Problem())
		}
	}
	return ""
}

// Drop takes a picture as the logo.
func (s *screen) Drop(paths []string) { s.ctx.Dialogs.Check(s.ctx.Desk.SetLogo(paths[0])) }

func (s *screen) Help() ui.Help {
	c := s.ctx
	help := ui.Help{Text: c.T("event.help"), Keys: []ui.KeyHelp{
		{Key: c.T("key.enter"), Does: c.T("event.key.save")},
		{Key: c.T("key.escape"), Does: c.T("event.key.restore")},
		{Key: c.T("key.space"), Does: c.T("event.key.tick")},
	}}
	if s.tabs != nil {
		help.Text, help.Keys = c.T("packs.help"), append(help.Keys, forms.Keys(c)...)
	}
	return help
}
