package standings

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/tournament"
	"boutdesk/views/correction"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func (s *screen) closeOrReopen() {
	switch e := s.ctx.Event(); {
	case e.ClosedWithoutCut:
		s.ctx.Dialogs.Check(s.ctx.Desk.ReopenRound(false))
	case e.Closed():
		s.askToReopen(e)
	case e.CanClose() != nil:
		s.listWhatIsOpen(e)
	case !e.Settings.HasKnockOut():
		s.askToFinish(e)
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
	switch {
	case len(tournament.Unsettled(e.Results())) > 0:
		dialog.OK, dialog.Then = goTo(ui.BoutsScreen)
	case !s.standings.Complete:
		dialog.OK, dialog.Then = goTo(ui.DrawScreen)
	case len(s.standings.Owed) > 0:
		dialog.OK, dialog.Then = s.ctx.T("standings.key.fight"), s.fights.refereeNext
	}
	s.ctx.Dialogs.Show(dialog)
}

// leaders lists the first few rows, with this title over their places.
func (s *screen) leaders(title string, count int) fyne.CanvasObject {
	table := widgets.NewTable(
		widgets.Col[tournament.Row]{Title: title, Align: fyne.TextAlignCenter, Text: func(r tournament.Row) string { return strconv.Itoa(r.Place) }},
		widgets.Col[tournament.Row]{Title: s.ctx.T("standings.column.player"), Grow: 1, Text: func(r tournament.Row) string { return r.Player.Label() }},
		widgets.Col[tournament.Row]{Title: s.ctx.T("standings.column.points"), Align: fyne.TextAlignCenter, Text: func(r tournament.Row) string { return strconv.Itoa(r.Points) }},
	)
	table.LeastRows = min(count, 8)
	table.SetRows(s.standings.Rows[:count])
	return table
}

func (s *screen) askToFinish(e *tournament.Event) {
	s.ctx.Dialogs.Show(&ui.Dialog{
		Title: s.ctx.T("standings.final.title"), Width: 600, OK: s.ctx.T("standings.final.confirm"), OnOK: s.ctx.Desk.CloseRound,
		Body: widgets.Column(s.openItems(e), s.leaders(s.ctx.T("standings.column.place"), min(len(s.standings.Rows), 5)), widgets.NewHint(s.ctx.T("standings.final.hint"))),
	})
}

func (s *screen) askToClose(e *tournament.Event) {
	seeds := s.leaders(s.ctx.T("standings.column.seed"), s.standings.Cut)
	s.ctx.Dialogs.Show(&ui.Dialog{
		Title: s.ctx.T("standings.close.title"), Width: 600, OK: s.ctx.T("standings.close.confirm"),
		Body: widgets.Column(s.openItems(e), seeds, widgets.NewHint(s.ctx.T("standings.close.hint"))),
		OnOK: s.ctx.Desk.CloseRound, Then: func() { s.ctx.Toasts.Success(s.ctx.T("standings.close.done")) },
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

// advice is the banner that leads from the last result to the seeds, one step at a time.
type advice struct {
	ctx                              *ui.Context
	banner                           *widgets.Notice
	referee, slips, review, closeNow *widgets.Button
	// Without a main round, the certificates are the last thing to print.
	certificates, report *widgets.Button
}

func newAdvice(s *screen) *advice {
	ctx := s.ctx
	a := &advice{
		ctx:      ctx,
		referee:  widgets.NewButton(ctx.T("standings.advice.referee"), s.fights.refereeNext).Primary(),
		slips:    widgets.NewButton(ctx.T("standings.slips"), s.fights.printSlips).WithIcon(theme.DocumentPrintIcon()),
		review:   widgets.NewButton(ctx.T("standings.advice.review"), s.reviewSeeds),
		closeNow: widgets.NewButton(ctx.T("standings.advice.close"), s.closeOrReopen).Primary(),
	}
	a.certificates = printout.NewOffer(ctx, ctx.T("mainround.finish.certificates"), printout.Whole("certificates")).Button.Primary()
	a.report = printout.NewOffer(ctx, ctx.T("mainround.finish.report"), printout.Whole("report")).Button
	a.banner = widgets.NewBanner("", widgets.Warn, a.slips, a.review, a.referee, a.closeNow, a.report, a.certificates)
	return a
}

func (a *advice) show(e *tournament.Event, s tournament.Standings, outdated bool) {
	owed := len(s.Owed) > 0
	ready := !e.Closed() && !s.Provisional() && (s.Cut > 0 || !e.Settings.HasKnockOut())
	widgets.SetVisible(e.ClosedWithoutCut && !outdated, a.certificates, a.report)
	widgets.SetVisible(owed, a.referee, a.slips)
	widgets.SetVisible(outdated, a.review)
	widgets.SetVisible(ready, a.closeNow)
	switch {
	case owed:
		a.banner.Set(a.ctx.T("standings.advice.owed", "Count", len(s.Owed), "Next", e.DescribeSwordFight(s.Owed[0])), widgets.Warn)
	case outdated:
		a.banner.Set(a.ctx.T("standings.advice.outdated"), widgets.Warn)
	case e.ClosedWithoutCut:
		a.banner.Set(a.ctx.T("standings.final.done"), widgets.Good)
	case ready && !e.Settings.HasKnockOut():
		a.closeNow.SetText(a.ctx.T("standings.final.button"))
		a.banner.Set(a.ctx.T("standings.final.ready"), widgets.Good)
	case ready:
		a.banner.Set(a.ctx.T("standings.advice.ready"), widgets.Good)
	default:
		a.banner.Set("", widgets.Normal)
	}
	a.banner.Refresh()
}
