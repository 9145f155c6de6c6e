package views

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/progress"
	"boutdesk/views/clock"
	"boutdesk/views/history"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// strip is the line on top: the event, the next step, the second copy and the clock.
type strip struct {
	ctx    *ui.Context
	object fyne.CanvasObject

	name, stage, step, copyAge, time *widgets.Label
	stepArea, copyArea, timeArea     *widgets.Area
}

func newStrip(w *Window) *strip {
	c := w.ctx
	s := &strip{
		ctx: c, name: widgets.NewLine("").Strong(), stage: widgets.NewLine("").Toned(widgets.Muted).Sized(widgets.SmallText - 1),
		step: widgets.NewLine("").Toned(widgets.Accent), copyAge: widgets.NewLabel("").Sized(widgets.SmallText), time: widgets.NewHeading(""),
	}
	pill := widgets.NewBox("", "")
	pill.Tint = widgets.Accent
	next := widgets.Row(widgets.NewLabel(c.T("strip.next")).Strong().Toned(widgets.Accent), widgets.Grow(s.step),
		widgets.NewLabel(c.KeyText(fyne.KeyG, ui.Ctrl)).Sized(widgets.SmallText-1).Toned(widgets.Muted))
	s.stepArea = link(container.NewStack(pill, widgets.Pad(12, 0, next)), w.goToNextStep)
	s.copyArea = link(widgets.Pad(6, 0, s.copyAge), func() {
		if c.Desk.Backups().SnapshotProblem() != nil {
			history.ShowSnapshots(c)
		} else {
			history.ShowSecondCopy(c)
		}
	})
	s.timeArea = link(widgets.Pad(6, 0, s.time), func() { c.Nav.GoTo(ui.ClockScreen) })
	s.timeArea.Hide()

	row := widgets.SpacedRow(12, widgets.Share(1, widgets.SpacedColumn(0, s.name, s.stage)), widgets.Share(3, c.Toasts.Anchor(s.stepArea)), s.copyArea, s.timeArea)
	// The scroller keeps long texts from widening the window.
	line := widgets.AtLeast(0, stripHeight, container.NewHScroll(widgets.Pad(widgets.WideGap, 0, row)))
	s.object = widgets.SpacedColumn(0, container.NewStack(widgets.NewFill(widgets.ColorSurface), line), widgets.NewFill(theme.ColorNameSeparator))
	clock.Watch(c, func(d clock.Display) {
		s.time.Set(d.Text, d.Tone)
		widgets.SetVisible(d.Active, s.timeArea)
		s.tick() // so that a screen's own clock changes in the same frame
	})
	s.tickEverySecond()
	return s
}

func (s *strip) tickEverySecond() {
	time.AfterFunc(time.Second, func() {
		s.ctx.Tasks.Post(func() {
			s.tick()
			s.tickEverySecond()
		})
	})
}

func (s *strip) tick() {
	s.showCopy()
	if screen, ok := s.ctx.Nav.Screen().(ui.Ticker); ok {
		screen.Tick()
	}
}

func (s *strip) refresh() {
	c, e := s.ctx, s.ctx.Event()
	s.name.SetText(e.Details.Name)
	if c.Desk.ReadOnly() {
		s.stage.Set(c.T("strip.read-only"), widgets.Bad)
	} else {
		players := e.Players
		if e.Drawn() {
			players = e.Field()
		}
		s.stage.SetText(c.T("strip.stage", "Stage", e.Stage(), "Count", len(players)))
	}
	s.step.SetText(c.Translate(progress.Next(e).What))
	s.showCopy()
}

func (s *strip) showCopy() {
	c, status := s.ctx, s.ctx.Desk.Backups().SecondCopy()
	switch text := c.Translate(status.Message(c.Desk.Now())); {
	case c.Desk.Backups().SnapshotProblem() != nil:
		s.copyAge.Set(c.T("history.snapshots.failing"), widgets.Bad)
	case text == "":
		s.copyAge.Set(c.T("strip.no-copy"), widgets.Muted)
	case status.Err != nil:
		s.copyAge.Set(text, widgets.Bad)
	default:
		s.copyAge.Set(text, widgets.Muted)
	}
}

func link(content fyne.CanvasObject, follow func()) *widgets.Area {
	return widgets.NewLink(widgets.AtLeast(0, widgets.ControlHeight, content), follow)
}
