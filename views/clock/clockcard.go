package clock

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// clockCard shows the time, and sets, starts and changes the clock.
type clockCard struct {
	ctx    *ui.Context
	object fyne.CanvasObject

	title, note, extras *widgets.Label
	scenario            *widgets.Label
	digits              *digits
	controls            *widgets.Switch
	setting, adjusting  fyne.CanvasObject
	period              *widgets.Select
	minutes             *widgets.NumberEntry
	run, stop, extra    *widgets.Button

	timing  hall.Timing
	periods []clock.Period
	// preset is what the event last suggested. The desk's own choice stands until that changes.
	preset preset
}

type preset struct {
	period  clock.Period
	length  time.Duration
	started bool
}

func newClockCard(ctx *ui.Context) *clockCard {
	centred := func(l *widgets.Label) *widgets.Label { return l.Aligned(fyne.TextAlignCenter) }
	c := &clockCard{
		ctx: ctx, title: centred(widgets.NewLine("").Strong().Sized(widgets.TitleText)), digits: newDigits(),
		note: centred(widgets.NewParagraph("").Sized(widgets.HeadingText)), extras: centred(widgets.NewParagraph("")),
		minutes: widgets.NewNumberEntry(1, clock.MaxMinutes), scenario: centred(widgets.NewParagraph("").Toned(widgets.Muted)),
	}
	c.period = widgets.NewSelect(nil, func(int) { c.choosePeriod() })
	c.minutes.OnChanged = func(string) { c.showTime() }
	c.minutes.OnEnter = c.start
	c.run = widgets.NewButton("", c.startOrPause).Primary()
	c.stop = widgets.NewButton(ctx.T("clock.stop"), func() { ctx.Dialogs.Check(ctx.Desk.StopClock()) }).WithIcon(theme.MediaStopIcon())
	c.extra = widgets.NewButton(ctx.T("clock.extra"), c.askExtra)
	c.setting = widgets.Row(widgets.Spacer(), widgets.Width(170, c.period), c.minutes, widgets.NewLabel(ctx.T("clock.minutes")), widgets.Spacer())
	c.adjusting = widgets.Row(widgets.Spacer(), c.addButton("−1", -time.Minute), c.addButton("+1", time.Minute), c.addButton("+5", 5*time.Minute), c.extra, widgets.Spacer())
	c.controls = widgets.NewSwitch(c.setting)
	c.object = widgets.Card("", widgets.Column(
		widgets.Spacer(), c.title, c.scenario, c.digits.object, c.note, c.extras, widgets.Spacer(),
		c.controls.Object, widgets.Row(widgets.Grow(widgets.AtLeast(0, 40, c.run)), widgets.Grow(widgets.AtLeast(0, 40, c.stop)))))
	return c
}

func (c *clockCard) addButton(signed string, amount time.Duration) *widgets.Button {
	return widgets.NewButton(c.ctx.T("clock.add", "Amount", signed), func() { c.addTime(amount) })
}

func (c *clockCard) refresh() {
	e := c.ctx.Event()
	c.timing, c.periods = hall.TimingOf(e), hall.Periods(e)
	names := ui.TranslateAll(c.ctx, c.periods)
	clock := c.timing.Clock
	if next := (preset{c.timing.Period, clock.Length, clock.IsStarted()}); next != c.preset || !slices.Equal(names, c.period.Options) {
		c.preset = next
		c.period.SetOptions(names)
		c.period.SetIndex(max(0, slices.Index(c.periods, next.period)))
		c.choosePeriod()
	}
	c.showButtons()
	c.showScenario()
}

func (c *clockCard) showScenario() {
	c.scenario.SetText(c.ctx.Translate(hall.ScenarioOf(c.ctx.Event(), c.chosen())))
	widgets.SetVisible(c.scenario.Text != "", c.scenario)
}

func (c *clockCard) chosen() clock.Period { return c.periods[c.period.Index] }

// choosePeriod fixes the length of a selection that is due, which is the event's to set.
func (c *clockCard) choosePeriod() {
	c.minutes.SetValue(int(hall.LengthOf(c.ctx.Event(), c.chosen()) / time.Minute))
	widgets.SetEnabled(!c.givesSignal(), c.minutes)
	c.showButtons()
	c.showScenario()
	c.showTime()
}

func (c *clockCard) givesSignal() bool {
	return c.chosen().Kind == clock.SelectionPeriod && c.chosen() == c.timing.Period
}

func (c *clockCard) showButtons() {
	clock := c.timing.Clock
	reason := c.ctx.ErrorText(c.timing.CanChangeClock())
	c.stop.WaitFor(reason)
	c.extra.WaitFor(reason)
	text, icon, controls := c.ctx.T("clock.pause"), theme.MediaPauseIcon(), c.adjusting
	switch {
	case !clock.IsStarted():
		text, icon, controls, reason = c.ctx.T("clock.start"), theme.MediaPlayIcon(), c.setting, ""
		if c.givesSignal() {
			text = c.ctx.T("clock.give_signal")
		}
	case clock.IsPaused():
		text, icon = c.ctx.T("clock.resume"), theme.MediaPlayIcon()
	}
	c.controls.Show(controls)
	c.run.Icon = icon
	c.run.SetText(text)
	c.run.WaitFor(reason)
}

func (c *clockCard) showTime() {
	now := c.ctx.Desk.Now()
	r := c.timing.Read(now)
	title, note := c.ctx.Translate(c.timing.Title), c.ctx.Translate(c.timing.Call(r))
	switch {
	case r.Phase == clock.Ready:
		minutes, _ := c.minutes.Value()
		r.Remaining, note = time.Duration(minutes)*time.Minute, c.ctx.T("clock.ready")
		if c.chosen() != c.timing.Period {
			title = c.ctx.Translate(c.chosen())
		}
	case note == "":
		note = c.ctx.T("clock.ends_at", "Time", now.Add(r.Remaining).Format("15:04"))
	}
	c.title.SetText(title)
	c.digits.show(clock.Format(r.Remaining), toneOf(r))
	c.note.Set(note, toneOf(r))
	var extras []string
	for _, x := range r.Extras {
		extras = append(extras, c.ctx.T("projector.extra", "Table", x.Table, "Time", clock.Format(x.Time)))
	}
	c.extras.SetText(strings.Join(extras, "  ·  "))
}

func (c *clockCard) startOrPause() {
	switch clock := c.timing.Clock; {
	case !clock.IsStarted():
		c.start()
	case clock.IsPaused():
		c.ctx.Dialogs.Check(c.ctx.Desk.ResumeClock())
	default:
		c.ctx.Dialogs.Check(c.ctx.Desk.PauseClock())
	}
}

func (c *clockCard) start() {
	minutes, err := c.minutes.Value()
	if err == nil {
		err = c.ctx.Desk.StartClock(c.chosen(), time.Duration(minutes)*time.Minute)
	}
	if c.ctx.Dialogs.Check(err) {
		c.ctx.Focus.Set(c.run)
	}
}

func (c *clockCard) addTime(amount time.Duration) {
	if err := c.ctx.Desk.AddTime(amount); err != nil {
		c.ctx.Toasts.Warn(c.ctx.ErrorText(err))
	}
}

func (c *clockCard) askExtra() {
	const usual = 5
	table, minutes := widgets.NewNumberEntry(1, tournament.MaxTable), widgets.NewNumberEntry(0, clock.MaxMinutes)
	minutes.SetValue(usual)
	c.ctx.Dialogs.Show(&ui.Dialog{
		Title: c.ctx.T("clock.extra.title"), OK: c.ctx.T("clock.extra.ok"),
		Body: widgets.Form(
			widgets.Field{Label: c.ctx.T("clock.extra.table"), Control: table},
			widgets.Field{Label: c.ctx.T("clock.extra.minutes"), Control: minutes, Hint: c.ctx.T("clock.extra.hint")}),
		OnOK: func() error {
			number, err := table.Value()
			if err != nil {
				return err
			}
			extra, err := minutes.Value()
			if err != nil {
				return err
			}
			return c.ctx.Desk.SetExtraTime(number, time.Duration(extra)*time.Minute)
		},
	})
}

// digits shows the time with a label for each character. Fyne keeps a picture of each
// text, so ten digits are drawn once where a whole time would be drawn every second.
type digits struct {
	object fyne.CanvasObject
	row    *fyne.Container
	labels []*widgets.Label
}

func newDigits() *digits {
	row := widgets.SpacedRow(0)
	return &digits{object: container.NewCenter(row), row: row}
}

func (d *digits) show(text string, tone widgets.Tone) {
	const size = 110
	characters := []rune(text)
	if len(characters) != len(d.labels) {
		d.labels, d.row.Objects = nil, nil
		for _, r := range characters {
			label := widgets.NewLabel(string(r)).Strong().Sized(size)
			d.labels, d.row.Objects = append(d.labels, label), append(d.row.Objects, label)
		}
		d.object.Refresh()
	}
	for i, r := range characters {
		d.labels[i].Set(string(r), tone)
	}
}
