package standings

import (
	"fyne.io/fyne/v2/theme"

	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// advice is the banner that leads from the last result to the seeds, one step at a time.
type advice struct {
	ctx                              *ui.Context
	banner                           *widgets.Notice
	referee, slips, review, closeNow *widgets.Button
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
	a.banner = widgets.NewBanner("", widgets.Warn, a.slips, a.review, a.referee, a.closeNow)
	return a
}

func (a *advice) show(e *tournament.Event, s tournament.Standings, outdated bool) {
	owed := len(s.Owed) > 0
	ready := !e.Closed() && !s.Provisional() && s.Cut > 0
	widgets.SetVisible(owed, a.referee, a.slips)
	widgets.SetVisible(outdated, a.review)
	widgets.SetVisible(ready, a.closeNow)
	switch {
	case owed:
		a.banner.Set(a.ctx.T("standings.advice.owed", "Count", len(s.Owed), "Next", e.DescribeSwordFight(s.Owed[0])), widgets.Warn)
	case outdated:
		a.banner.Set(a.ctx.T("standings.advice.outdated"), widgets.Warn)
	case ready:
		a.banner.Set(a.ctx.T("standings.advice.ready"), widgets.Good)
	default:
		a.banner.Set("", widgets.Normal)
	}
	a.banner.Refresh()
}
