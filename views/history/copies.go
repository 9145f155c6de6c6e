package history

import (
	"context"

	"fyne.io/fyne/v2"

	"boutdesk/model/journal"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// copyState says in a few words how the second copy stands.
func copyState(c *ui.Context) (string, widgets.Tone) {
	status := c.Desk.Backups().SecondCopy()
	text := c.Translate(status.Message(c.Desk.Now()))
	switch {
	case status.Folder == "":
		return c.T("history.copy.unset"), widgets.Warn
	case status.Err != nil:
		return text, widgets.Warn
	}
	return text, widgets.Good
}

// ShowSecondCopy says how the second copy stands, and lets the desk name its folder.
func ShowSecondCopy(c *ui.Context) {
	status := c.Desk.Backups().SecondCopy()
	body := widgets.Column(widgets.NewParagraph(c.T("history.copy.about")), widgets.NewBanner(copyState(c)))
	if status.Path != "" {
		body.Add(widgets.NewParagraph(c.T("copy.last", "Path", status.Path, "When", journal.When(status.At))))
	}
	if status.Err != nil {
		body.Add(widgets.NewParagraph(c.T("history.copy.retrying", "Problem", status.Err)))
	}
	dialog := &ui.Dialog{Title: c.T("history.copy.title"), Body: body, Width: 600, OK: c.T("history.copy.choose"), Cancel: c.T("ui.close")}
	dialog.Then = func() { chooseSecondFolder(c) }
	if status.Folder != "" {
		dialog.Extra = append(dialog.Extra, widgets.NewButton(c.T("history.copy.stop"), func() {
			dialog.Close()
			c.Tasks.Run(dialog.Title, setSecondFolder(c, ""), func() { c.Toasts.Success(c.T("history.copy.stopped")) })
		}))
	}
	c.Dialogs.Show(dialog)
}

func setSecondFolder(c *ui.Context, folder string) ui.Work {
	return func(context.Context, func(int, int)) error { return c.Desk.Backups().SetSecondFolder(folder) }
}

func chooseSecondFolder(c *ui.Context) {
	var picker *ui.Dialog
	picker = c.Files.PickFolder(c.T("history.copy.pick"), func(folder string) error {
		return picker.Run(setSecondFolder(c, folder), func() {
			c.Toasts.Success(c.T("history.copy.made", "Path", c.Desk.Backups().SecondCopy().Path))
		})
	})
}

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
