package bouts

import (
	"slices"

	"fyne.io/fyne/v2"

	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/views/scanpicture"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// toSettle lists the disagreements, which do not count, and then the results that rest on one line.
type toSettle struct {
	*screen
	object fyne.CanvasObject
	table  *widgets.Table[tournament.Result]
	settle *widgets.Button
}

func newToSettle(s *screen) *toSettle {
	t := &toSettle{screen: s, table: resultTable(s.ctx, true)}
	t.table.Empty = s.ctx.T("bouts.settle.empty")
	t.table.OnActivate = t.ask
	t.table.Style = func(r tournament.Result) widgets.RowStyle { return widgets.RowStyle{Bold: !r.State.Settled()} }
	t.settle = widgets.NewButton(widgets.Asking(s.ctx.T("bouts.settle.title")), func() { t.table.HandleKey(fyne.KeyReturn) })
	t.object = widgets.Column(widgets.NewHint(s.ctx.T("bouts.settle.about")), widgets.Grow(t.table), widgets.Row(t.settle))
	return t
}

func (t *toSettle) refresh() {
	disputed := tournament.Disagreements(t.results)
	if t.table.Lines = 1; len(disputed) > 0 {
		t.table.Lines = 2 // a claim such as "1:1 unentschieden" must be read in full
	}
	t.table.SetRows(append(disputed, tournament.InState(t.results, tournament.Unconfirmed)...))
	t.settle.WaitIf(len(t.table.Rows()) == 0, t.table.Empty)
}

func (t *toSettle) focus() fyne.Focusable { return t.table }

// way is one way to settle a result.
type way struct {
	text string
	take func()
}

func (t *toSettle) ask(r tournament.Result) {
	c, e := t.ctx, t.ctx.Event()
	list := widgets.NewList(func(w way) string { return w.text })
	list.SetRows(t.ways(r))
	list.LeastRows = len(list.Rows())
	body := widgets.SpacedColumn(12, widgets.NewBanner(c.Translate(e.DescribeDispute(r)), toneOf(r.State)), list)
	dialog := &ui.Dialog{
		Title: c.T("bouts.settle.title"), OK: c.T("start.continue"), Width: 620, Body: body,
		Then: list.WithSelected(func(chosen way) { chosen.take() }),
	}
	if marks := scanpicture.OfResult(c, r); slices.ContainsFunc(marks, scanpicture.Panel.HasPicture) {
		body.Add(widgets.Grow(scanpicture.Arrange(marks...)))
		dialog.Width, dialog.Height = 800, 660
	}
	c.Dialogs.Show(dialog)
	list.OnActivate = func(way) { dialog.Submit() }
}

func (t *toSettle) ways(r tournament.Result) (ways []way) {
	c, e := t.ctx, t.ctx.Event()
	players := []roster.ID{r.A, r.B}
	for _, id := range players {
		if line := r.LineOf(id); line != nil && !r.State.Settled() {
			if ruling, ok := line.Upheld(); ok {
				ruling.Reason = c.T("bouts.settle.reason", "Player", e.Label(id))
				ways = append(ways, way{c.T("bouts.settle.uphold", "Player", e.Label(id), "Line", line.Claim(e.Settings.Pack())), func() { askRuling(c, ruling) }})
			}
		}
	}
	for _, id := range players {
		key := "bouts.settle.retype"
		if r.LineOf(id) == nil {
			key = "bouts.settle.enter"
		}
		ways = append(ways, way{c.T(key, "Player", e.Label(id)), func() { t.Open(ui.Target{Player: id, Bout: r.Bout}) }})
	}
	return append(ways, way{c.T("bouts.settle.rule"), func() { askRuling(c, tournament.Ruling{Player: r.A, Bout: r.Bout}) }})
}
