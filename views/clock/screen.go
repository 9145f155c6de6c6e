// Package clock is the Clock screen, from which the desk runs the clock and the projector.
package clock

import (
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/views/projector"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

type screen struct {
	ctx       *ui.Context
	header    *widgets.Header
	clock     *clockCard
	warnings  *warningsCard
	projector *projectorCard
}

// New builds the screen. Its time moves on while Watch runs.
func New(ctx *ui.Context) ui.Screen {
	return &screen{
		ctx: ctx, header: widgets.NewHeader(ctx.Title(ui.ClockScreen)),
		clock: newClockCard(ctx), warnings: newWarningsCard(ctx), projector: newProjectorCard(ctx),
	}
}

func (s *screen) Content() fyne.CanvasObject {
	return widgets.Page(s.header, widgets.Beside(
		widgets.Grow(widgets.Column(widgets.Grow(s.clock.object), s.warnings.object)),
		widgets.Grow(s.projector.object)))
}

func (s *screen) Refresh() {
	s.clock.refresh()
	s.warnings.refresh()
	s.projector.refresh()
	s.showTime()
}

func (s *screen) showTime() {
	s.clock.showTime()
	s.projector.showTime()
}

func (s *screen) FirstFocus() fyne.Focusable { return s.clock.run }

func (s *screen) Rune(r rune) {
	switch r {
	case '+':
		s.clock.addTime(time.Minute)
	case '-':
		s.clock.addTime(-time.Minute)
	}
}

func (s *screen) Shortcuts() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: fyne.KeyF5, Label: s.ctx.T("clock.start_or_pause"), Run: s.clock.run.Press},
		{Key: fyne.KeyF6, Label: s.clock.stop.Text, Run: s.clock.stop.Press},
		{Key: fyne.KeyF7, Label: s.ctx.T("clock.extra.title"), Run: s.clock.extra.Press},
		{Key: fyne.KeyF8, Label: s.ctx.T("clock.projector.open"), Run: func() { projector.Open(s.ctx); s.showTime() }},
		{Key: fyne.KeyF9, Label: s.ctx.T("clock.notice.label"), Run: func() { s.ctx.Focus.Set(s.projector.notice) }},
	}
}

func (s *screen) Help() ui.Help {
	return ui.Help{Text: s.ctx.T("clock.help"), Keys: []ui.KeyHelp{
		{Key: "+, −", Does: s.ctx.T("clock.help.minute")},
		{Key: s.ctx.FullScreenKeyText(), Does: s.ctx.T("clock.help.full_screen")},
	}}
}
