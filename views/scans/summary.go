package scans

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/scanimport"
	"boutdesk/assets/armoury"
	"boutdesk/model/message"
	"boutdesk/model/progress"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// summary is what the review ends with: the pages that were not read, and whose sheets are still missing.
type summary struct {
	ctx    *ui.Context
	object fyne.CanvasObject
	// report is that of the last batch, and of all that the watched folder has brought since.
	report scanimport.Report
	// warning tells of pages that were not read while the review hides their list.
	warning, result *widgets.Notice
	unread, missing *widgets.Table[message.Message]
	unreadCard      fyne.CanvasObject
	intro           *widgets.Label
	next            *widgets.Button
}

func newSummary(c *ui.Context) *summary {
	s := &summary{ctx: c, result: widgets.NewBanner("", widgets.Good), intro: widgets.NewParagraph(c.T("scans.intro"))}
	s.warning = widgets.NewBanner("", widgets.Warn, widgets.NewButton(c.T("scans.show-unread"), s.showDialog))
	s.unread, s.missing = s.newLists()
	s.next = widgets.NewButton(c.T("scans.next"), func() {
		c.Nav.GoToTarget(ui.ScreenID(progress.Next(c.Event(), armoury.Table()).Topic), ui.Target{Due: true})
	}).WithIcon(theme.NavigateNextIcon())
	s.unreadCard = widgets.Grow(widgets.Card(c.T("scans.unread"), s.unread))
	s.object = widgets.Column(s.intro, s.result, widgets.Grow(widgets.Beside(widgets.Grow(widgets.Card(c.T("scans.missing"), s.missing)), s.unreadCard)), widgets.Row(s.next))
	return s
}

func (s *summary) newLists() (unread, missing *widgets.Table[message.Message]) {
	translate := func(m message.Message) string { return s.ctx.Translate(m) }
	unread, missing = widgets.NewList(translate), widgets.NewList(translate)
	unread.Lines, unread.Empty, missing.Empty = 4, s.ctx.T("scans.none-unread"), s.ctx.T("scans.none-missing")
	return unread, missing
}

func (s *summary) refresh(hidden bool) {
	c, unread := s.ctx, s.report.In(scanimport.Unreadable)
	s.unread.SetRows(xslices.Map(unread, scanimport.Row.Message))
	s.missing.SetRows(scanimport.Missing(c.Event()))
	widgets.SetVisible(len(unread) > 0, s.unreadCard)
	widgets.SetVisible(len(s.report) == 0, s.intro)
	warning, result := "", ""
	if hidden && len(unread) > 0 {
		warning = c.T("scans.some-unread", "Count", len(unread))
	}
	if len(s.report) > 0 {
		result = c.T("scans.all-reviewed", "Count", s.report.Count(scanimport.Entered)-s.report.Repeated())
	}
	s.warning.Set(warning, widgets.Warn)
	s.result.Set(result, widgets.Good)
}

// showDialog shows both lists while lines are still being reviewed.
func (s *summary) showDialog() {
	c := s.ctx
	unread, missing := s.newLists()
	unread.SetRows(s.unread.Rows())
	missing.SetRows(s.missing.Rows())
	c.Dialogs.Show(&ui.Dialog{
		Title: c.T("scans.key.summary"), Width: 1000, Height: 520,
		Body: widgets.Beside(widgets.Grow(widgets.Card(c.T("scans.missing"), missing)), widgets.Grow(widgets.Card(c.T("scans.unread"), unread))),
	})
}
