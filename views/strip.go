package views

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/views/clock"
	"boutdesk/views/history"
	"boutdesk/views/scans"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// strip is the line on top: the event, the next step, the second copy and the clock.
type strip struct {
	ctx    *ui.Context
	object fyne.CanvasObject

	name, stage, step, copyAge, time *widgets.Label
	stepArea, copyArea, timeArea     *widgets.Area
	fitStep                          func()
}

func newStrip(w *Window) *strip {
	c := w.ctx
	s := &strip{
		ctx: c, name: widgets.NewLine("").Strong(), stage: widgets.NewLine("").Toned(widgets.Muted).Sized(widgets.SmallText - 1),
		step: widgets.NewLine("").Toned(widgets.Accent), copyAge: widgets.NewLabel("").Sized(widgets.SmallText), time: widgets.NewHeading(""),
	}
	pill := widgets.NewBox("", "")
	pill.Tint = widgets.Accent
	s.stepArea = link(container.NewStack(pill, widgets.Pad(12, 0, s.nextStep())), w.goToNextStep)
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

// nextStep gives up its caption, and then takes smaller type on two lines, rather than cut the step short.
func (s *strip) nextStep() fyne.CanvasObject {
	caption := widgets.NewLabel(s.ctx.T("strip.next")).Strong().Toned(widgets.Accent)
	key := widgets.NewLabel(s.ctx.KeyText(fyne.KeyG, ui.Ctrl)).Sized(widgets.SmallText - 1).Toned(widgets.Muted)
	row := widgets.Row(caption, widgets.Grow(widgets.TwoLines(s.step)), key)
	s.fitStep = func() {
		s.step.TextSize = widgets.BodyText
		spare := row.Size().Width - s.step.TextWidth(s.step.Text) - key.MinSize().Width - widgets.Gap
		if spare < 0 {
			s.step.TextSize = widgets.SmallText - 1
		}
		widgets.SetVisible(spare > caption.MinSize().Width+widgets.Gap, caption)
		row.Refresh()
	}
	return container.New(widgets.Layout{Arrange: func(size fyne.Size) {
		if size != row.Size() {
			row.Resize(size)
			s.fitStep()
		}
	}}, row)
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
	s.step.SetText(c.Translate(scans.NextStep(e).What))
	s.fitStep()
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
