package history

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/app/backup"
	"boutdesk/app/backup/snapshot"
	"boutdesk/model/journal"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// snapshotDialog lists the snapshots beside what the selected one holds.
type snapshotDialog struct {
	ui.Dialog
	ctx   *ui.Context
	list  *widgets.Table[snapshot.Snapshot]
	holds *widgets.Label
	cost  *widgets.Label
	later *widgets.Table[journal.Entry]
}

// ShowSnapshots lets the desk look into the event's snapshots, and go back to one.
func ShowSnapshots(c *ui.Context) {
	d := &snapshotDialog{ctx: c, holds: widgets.NewParagraph(""), cost: widgets.NewParagraph("").Strong()}
	d.list = widgets.NewTable(
		widgets.Col[snapshot.Snapshot]{Title: c.T("log.column.time"), Width: 140, Text: func(s snapshot.Snapshot) string { return c.Translate(journal.When(s.Time)) }},
		widgets.Col[snapshot.Snapshot]{Title: c.T("history.snapshots.cause"), Width: 190, Grow: 1, Text: func(s snapshot.Snapshot) string { return c.Translate(s.Cause) }},
		widgets.Col[snapshot.Snapshot]{Title: c.T("history.snapshots.entries"), Align: fyne.TextAlignTrailing, Text: func(s snapshot.Snapshot) string { return strconv.Itoa(s.Entries) }},
	)
	d.list.Empty, d.list.OnSelect = c.T("history.snapshots.none"), d.preview
	d.later = widgets.NewList(func(e journal.Entry) string { return c.Translate(e.What) })
	d.Dialog = ui.Dialog{
		Title: c.T("history.snapshots.title"), OK: c.T("history.snapshots.restore"), OnOK: d.restore, Width: 960, Height: 520,
		Extra: []fyne.CanvasObject{widgets.NewButton(c.T("history.snapshots.take"), d.take)},
		Body: widgets.Column(
			widgets.Grow(widgets.Beside(widgets.Share(1, d.list), widgets.Share(1.2, widgets.Column(d.holds, d.cost, widgets.Grow(d.later))))),
			widgets.NewHint(c.T("history.snapshots.about", "Folder", c.Desk.Home().SnapshotFolder()))),
	}
	c.Dialogs.Show(&d.Dialog)
	d.load()
	if problem := c.Desk.Backups().SnapshotProblem(); problem != nil {
		d.SetError(problem)
	}
}

func (d *snapshotDialog) load() {
	d.OKButton.WaitFor(d.ctx.T("history.snapshots.none"))
	d.later.Hide()
	d.list.SetRows(d.ctx.Desk.Backups().Snapshots())
	d.list.Select(0)
}

// preview reads in the background. Restore waits, so that nobody goes back to a state unseen.
func (d *snapshotDialog) preview(s snapshot.Snapshot) {
	var preview backup.Preview
	var err error
	d.OKButton.WaitFor(d.ctx.T("history.snapshots.reading"))
	d.ctx.Tasks.Go(func() { preview, err = d.ctx.Desk.Backups().PreviewSnapshot(s) }, func() {
		if selected, _ := d.list.Selected(); selected.Path == s.Path {
			d.show(preview, err)
		}
	})
}

func (d *snapshotDialog) show(preview backup.Preview, err error) {
	c := d.ctx
	d.later.SetRows(preview.Later)
	widgets.SetVisible(len(preview.Later) > 0 && !preview.Current, d.later)
	d.holds.SetText("")
	if err != nil {
		d.cost.Set(c.ErrorText(err), widgets.Bad)
		d.OKButton.WaitFor(c.T("history.snapshots.unusable"))
		return
	}
	d.holds.SetText(c.Translate(preview.Summary))
	if preview.Current {
		d.cost.Set(c.T("history.snapshots.same"), widgets.Muted)
		d.OKButton.WaitFor(c.T("history.snapshots.same"))
		return
	}
	d.cost.Set(c.T("history.snapshots.takes-back", "Count", len(preview.Later)), widgets.Warn)
	d.OKButton.WaitFor("")
}

func (d *snapshotDialog) take() {
	c := d.ctx
	c.Tasks.RunThen(d.Title, func(context.Context, func(int, int)) error { return c.Desk.Backups().TakeSnapshot() }, func(err error) {
		if d.load(); err != nil {
			d.SetError(err)
		}
	})
}

func (d *snapshotDialog) restore() error {
	c := d.ctx
	s, _ := d.list.Selected()
	return d.Run(func(context.Context, func(int, int)) error { return c.Desk.Restore(s) }, func() {
		c.Toasts.Success(c.T("history.snapshots.restored", "When", journal.When(s.Time)))
	})
}
