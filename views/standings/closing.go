package standings

import (
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/tournament"
	"boutdesk/views/correction"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) closeOrReopen() {
	switch e := s.ctx.Event(); {
	case e.Closed():
		s.askToReopen(e)
	case e.CanClose() != nil:
		s.listWhatIsOpen(e)
	default:
		s.askToClose(e)
	}
}

// openItems shows what keeps the round open, and what the desk should merely know.
func (s *screen) openItems(e *tournament.Event) *fyne.Container {
	list := widgets.SpacedColumn(6)
	for _, item := range e.OpenItems() {
		tone := widgets.Warn
		if item.Blocks {
			tone = widgets.Bad
		}
		list.Add(widgets.NewBanner(s.ctx.Translate(item.What), tone))
	}
	return list
}

func (s *screen) listWhatIsOpen(e *tournament.Event) {
	dialog := &ui.Dialog{Title: s.ctx.T("standings.close.blocked"), Body: s.openItems(e), Width: 680}
	goTo := func(id ui.ScreenID) (string, func()) {
		return s.ctx.T("standings.close.go-to", "Screen", s.ctx.Title(id)), func() { s.ctx.Nav.GoTo(id) }
	}
	var goOn func()
	switch {
	case len(tournament.Unsettled(e.Results())) > 0:
		dialog.OK, goOn = goTo(ui.BoutsScreen)
	case !s.standings.Complete:
		dialog.OK, goOn = goTo(ui.DrawScreen)
	case len(s.standings.Owed) > 0:
		dialog.OK, goOn = s.ctx.T("standings.key.fight"), s.fights.refereeNext
	}
	if goOn != nil {
		dialog.OnOK = func() error {
			dialog.Close()
			goOn()
			return nil
		}
	}
	s.ctx.Dialogs.Show(dialog)
}

func (s *screen) askToClose(e *tournament.Event) {
	seeds := widgets.NewTable(
		widgets.Col[tournament.Row]{Title: s.ctx.T("standings.column.seed"), Align: fyne.TextAlignCenter, Text: func(r tournament.Row) string { return strconv.Itoa(r.Place) }},
		widgets.Col[tournament.Row]{Title: s.ctx.T("standings.column.player"), Grow: 1, Text: func(r tournament.Row) string { return r.Player.Label() }},
		widgets.Col[tournament.Row]{Title: s.ctx.T("standings.column.points"), Align: fyne.TextAlignCenter, Text: func(r tournament.Row) string { return strconv.Itoa(r.Points) }},
	)
	seeds.LeastRows = min(s.standings.Cut, 8)
	seeds.SetRows(s.standings.Rows[:s.standings.Cut])
	s.ctx.Dialogs.Show(&ui.Dialog{
		Title: s.ctx.T("standings.close.title"), Width: 600, OK: s.ctx.T("standings.close.confirm"),
		Body: widgets.Column(s.openItems(e), seeds, widgets.NewHint(s.ctx.T("standings.close.hint"))),
		OnOK: func() error {
			err := s.ctx.Desk.CloseRound()
			if err == nil {
				s.ctx.Toasts.Success(s.ctx.T("standings.close.done"))
			}
			return err
		},
	})
}

func (s *screen) askToReopen(e *tournament.Event) {
	begun := e.Main.Begun()
	body := widgets.Column(widgets.NewParagraph(s.ctx.T("standings.reopen.text")))
	if begun {
		body.Add(widgets.NewBanner(s.ctx.T("standings.reopen.discards"), widgets.Bad))
	}
	s.ctx.Dialogs.Show(&ui.Dialog{
		Title: s.ctx.T("standings.reopen.title"), Body: body, Width: 560, Danger: begun,
		OK: s.ctx.T("correction.review.reopen"), OnOK: func() error { return s.ctx.Desk.ReopenRound(begun) },
	})
}

func (s *screen) reviewSeeds() {
	if !s.ctx.Event().SeedsOutdated() {
		s.ctx.Toasts.Warn(s.ctx.T("standings.seeds-stand"))
		return
	}
	correction.Review(s.ctx)
}
