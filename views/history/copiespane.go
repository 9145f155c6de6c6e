package history

import (
	"fyne.io/fyne/v2"

	"boutdesk/model/journal"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// copiesPane says how safe the event is, and leads to each way of making it safer.
type copiesPane struct {
	ctx                   *ui.Context
	object                fyne.CanvasObject
	secondCopy, snapshots *widgets.Label
}

func newCopiesPane(c *ui.Context) *copiesPane {
	p := &copiesPane{ctx: c, secondCopy: widgets.NewParagraph(""), snapshots: widgets.NewParagraph("")}
	button := func(text string, show func(*ui.Context)) *widgets.Button {
		return widgets.NewButton(text, func() { show(c) })
	}
	p.object = widgets.Column(
		widgets.Card(c.T("history.copy.title"), widgets.Column(p.secondCopy, button(c.T("history.copy.open"), ShowSecondCopy))),
		widgets.Card(c.T("history.snapshots.title"), widgets.Column(p.snapshots, button(c.T("history.snapshots.open"), ShowSnapshots))),
		widgets.Grow(widgets.Card(c.T("history.event"), widgets.Column(
			button(c.T("history.finish-on-paper"), FinishOnPaper),
			button(c.T("history.save-copy.open"), SaveCopy),
			button(c.T("history.export.open"), ExportJSON),
			button(c.T("history.like.open"), NewLikeThis),
		))),
	)
	return p
}

func (p *copiesPane) refresh() {
	c := p.ctx
	p.secondCopy.Set(copyState(c))
	switch snapshots := c.Desk.Backups().Snapshots(); {
	case c.Desk.Backups().SnapshotProblem() != nil:
		p.snapshots.Set(c.T("history.snapshots.failing"), widgets.Bad)
	case len(snapshots) == 0:
		p.snapshots.Set(c.T("history.snapshots.none"), widgets.Muted)
	default:
		p.snapshots.Set(c.T("history.snapshots.newest", "When", journal.When(snapshots[0].Time)), widgets.Normal)
	}
}
