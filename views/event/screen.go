// Package event is the Event screen: what the event is called, and its settings.
package event

import (
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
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
func New(ctx *ui.Context) ui.Screen { return &screen{ctx: ctx} }

func (s *screen) Content() fyne.CanvasObject {
	s.header = widgets.NewHeader(s.ctx.Title(ui.EventScreen))
	s.locks = widgets.NewBanner("", widgets.Muted)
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
	if changes := rules.DefaultSettings().Changes(e.Settings); len(changes) > 0 {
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
	return ui.Help{Text: c.T("event.help"), Keys: []ui.KeyHelp{
		{Key: c.T("key.enter"), Does: c.T("event.key.save")},
		{Key: c.T("key.escape"), Does: c.T("event.key.restore")},
		{Key: c.T("key.space"), Does: c.T("event.key.tick")},
	}}
}
