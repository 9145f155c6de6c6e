package bouts

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// contradicted lists the opponents' lines as they would have to be to agree with a correction. That is for
// a closed round only: there, one line alone would leave a dispute, and with that no seeds.
func (s *sheet) contradicted(lines []tournament.SheetLine) (mirrored []tournament.SheetLine) {
	e := s.ctx.Event()
	for _, line := range lines {
		r, _ := xslices.Find(s.rows, func(r row) bool { return r.player == line.Player && r.result.Bout == line.Bout })
		opponent := r.result.Opponent(r.player)
		typedToo := slices.ContainsFunc(lines, func(l tournament.SheetLine) bool { return l.Player == opponent && l.Bout == line.Bout })
		if e.Closed() && line.HasScore() && !typedToo && e.ResultWith(r.result, line).State == tournament.Disputed {
			mirror := line.Mirror(opponent)
			mirror.EdgeUsed = r.result.LineOf(opponent).EdgeUsed
			mirrored = append(mirrored, mirror)
		}
	}
	return mirrored
}

func (s *sheet) askForBoth(lines, others []tournament.SheetLine, then func()) {
	c, e := s.ctx, s.ctx.Event()
	dialog := &ui.Dialog{
		Title: c.T("bouts.both.title"), OK: c.T("bouts.both.save"), Width: 620,
		Body: widgets.Bullets(xslices.Map(others, func(l tournament.SheetLine) string {
			return c.T("bouts.both.line", "Bout", l.Bout, "Player", e.Label(l.Player), "Line", l.Describe(e.Settings.Pack()))
		})),
		OnOK: func() error { return s.record(slices.Concat(lines, others), then) },
	}
	dialog.Extra = []fyne.CanvasObject{widgets.NewButton(c.T("bouts.both.only"), func() {
		dialog.Try(func() error { return s.record(lines, then) })
	})}
	c.Dialogs.Show(dialog)
}
