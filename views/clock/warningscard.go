package clock

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	countdown "boutdesk/model/clock"
	"boutdesk/model/hall"
	"boutdesk/views/clock/chime"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// warningsCard sets when the hall is warned, and whether it hears that.
type warningsCard struct {
	ctx     *ui.Context
	object  fyne.CanvasObject
	minutes *widgets.Entry
	sound   *widgets.Check
}

func newWarningsCard(ctx *ui.Context) *warningsCard {
	w := &warningsCard{ctx: ctx, minutes: widgets.NewEntry(ctx.T("clock.warnings.none"))}
	w.minutes.OnLeave, w.minutes.OnEnter = w.save, w.save
	w.sound = widgets.NewCheck(ctx.T("clock.warnings.sound"), func(on bool) { ctx.Dialogs.Check(ctx.Desk.SetMuted(!on)) })
	try := widgets.NewButton(ctx.T("clock.warnings.try"), w.trySound).WithIcon(theme.VolumeUpIcon())
	w.object = widgets.Card(ctx.T("clock.warnings"), widgets.Column(
		widgets.Form(widgets.Field{Label: ctx.T("clock.warnings.minutes"), Control: w.minutes}),
		widgets.Row(w.sound, widgets.Spacer(), try)))
	return w
}

func (w *warningsCard) refresh() {
	if !w.minutes.Edited() {
		w.minutes.SetText(hall.WarningTimes(w.ctx.Event()).String())
	}
	w.sound.SetChecked(!w.ctx.Event().Hall.Muted)
}

func (w *warningsCard) save() {
	warnings, err := countdown.ParseWarnings(w.minutes.Text)
	if err == nil {
		err = w.ctx.Desk.SetWarnings(warnings)
	}
	if err != nil {
		w.minutes.SetError(w.ctx.ErrorText(err))
		return
	}
	w.minutes.SetText(warnings.String())
}

func (w *warningsCard) trySound() {
	var err error
	w.ctx.Tasks.Go(func() { err = chime.Play(countdown.WarningSignal) }, func() { w.ctx.Dialogs.Check(err) })
}
