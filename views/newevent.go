package views

import (
	"context"
	"strings"

	"boutdesk/app"
	"boutdesk/app/demo"
	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/packchoice"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (w *Window) askNewEvent() { w.leave(func() { w.askName(packchoice.New(w.ctx)) }) }

// askName asks for a new event's name and rules, and then where its file goes.
func (w *Window) askName(packs *packchoice.List) {
	c := w.ctx
	name := widgets.NewEntry(c.T("start.name.example"))
	name.OnKey = packs.Steer
	packs.Show(&ui.Dialog{
		Title: c.T("start.new"), OK: c.T("start.continue"),
		Body: widgets.Form(widgets.Field{Label: c.T("event.name"), Control: name, Hint: c.T("start.name.hint")}),
		OnOK: func() error {
			if strings.TrimSpace(name.Text) == "" {
				return name.WrapError(message.New("details.needs_name"))
			}
			e, err := app.NewEvent("", name.Text, w.options)
			if err != nil {
				return name.WrapError(err)
			}
			if err = e.ChangeSettings(packs.Settings()); err == nil {
				c.Files.PickNewFile(c.T("start.where"), e.Details.Name+app.Extension, func(path string) error { return w.create(path, e) })
			}
			return err
		},
	})
}

// dropPack offers a pack file's rules to the open event, or else to a new one.
func (w *Window) dropPack(path string) {
	packs := packchoice.New(w.ctx)
	switch {
	case !w.ctx.Dialogs.Check(packs.Load(path)):
	case w.desk == nil:
		w.askName(packs)
	default:
		w.goTo(ui.EventScreen, ui.Target{})
		packs.OfferToEvent()
	}
}

func (w *Window) create(path string, e *tournament.Event) error {
	desk, err := app.Create(path, e, w.options)
	if err == nil {
		w.current = ""
		w.setDesk(desk)
	}
	return err
}

func (w *Window) askOpen() {
	w.ctx.Files.PickFile(w.ctx.T("start.open"), []string{app.Extension}, func(path string) error {
		w.open(path)
		return nil
	})
}

// askDemo offers a fresh demo event at any stage of the day.
func (w *Window) askDemo() {
	c, stages := w.ctx, tournament.Stages()
	names := xslices.Map(stages, func(stage tournament.Stage) string { return c.T("start.stage." + string(stage)) })
	stage, players := widgets.NewChoice(names, nil), widgets.NewNumberEntry(tournament.MinPlayers, tournament.MaxPlayers)
	stage.SetIndex(1)
	players.SetValue(demo.DefaultPlayers)
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("start.demo"), OK: c.T("start.demo.open"), Width: 560,
		Body: widgets.SpacedColumn(12, widgets.NewParagraph(c.T("start.demo.text")), widgets.Form(
			widgets.Field{Label: c.T("start.demo.stage"), Control: stage},
			widgets.Field{Label: c.Title(ui.PlayersScreen), Control: players})),
		OnOK: func() error {
			count, err := players.Value()
			if err == nil {
				w.openDemo(demo.Options{Players: count, Stage: stages[stage.Index], Language: c.Loc.Language()})
			}
			return err
		},
	})
}

func (w *Window) openDemo(options demo.Options) {
	var path string
	w.ctx.Tasks.Run(w.ctx.T("start.demo"), func(context.Context, func(int, int)) (err error) {
		path, err = demo.Create(options, w.options)
		return err
	}, func() { w.open(path) })
}
