package printcentre

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"boutdesk/printing/spool"
	"boutdesk/views/printout"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// stallTimeout is longer than a slow printer takes for a batch.
const stallTimeout = 3 * time.Minute

// jobBar shows the job that is printing, or why the last one stopped.
type jobBar struct {
	object *fyne.Container

	ctx       *ui.Context
	running   *fyne.Container
	what      *widgets.Label
	progress  *widget.ProgressBar
	cancel    *widgets.Button
	trouble   *widgets.Notice
	dismissed jobState
}

// jobState is a job at one point of its way. Trouble that the desk has put aside stays hidden only until the job moves on.
type jobState struct {
	job    *printout.Job
	status printout.Status
}

func (m jobState) is(other jobState) bool {
	return m.job == other.job && m.status.Done == other.status.Done && m.status.Running == other.status.Running && m.status.Trouble == other.status.Trouble
}

func newJobBar(c *ui.Context, resume func()) *jobBar {
	b := &jobBar{ctx: c, what: widgets.NewLine(""), progress: widget.NewProgressBar()}
	b.progress.TextFormatter = func() string { return "" }
	b.cancel = widgets.NewButton(c.T("printcentre.cancel"), func() {
		if job := printout.Latest(c.Desk); job != nil && job.Status().Running {
			job.Cancel()
		} else {
			c.Toasts.Warn(c.T("printcentre.idle"))
		}
	})
	dismiss := widgets.NewButton(c.T("printcentre.dismiss"), func() {
		job := printout.Latest(c.Desk)
		b.dismissed = jobState{job, job.Status()}
		b.refresh()
	})
	b.running = widgets.Card("", widgets.Row(widgets.Share(2, b.what), widgets.Grow(b.progress), b.cancel))
	b.trouble = widgets.NewBanner("", widgets.Warn, widgets.NewButton(c.T("printcentre.go-on"), resume), dismiss)
	b.object = widgets.Column(b.running, b.trouble)
	b.object.Hide()
	return b
}

func (b *jobBar) refresh() {
	job := printout.Latest(b.ctx.Desk)
	if job == nil {
		b.object.Hide()
		return
	}
	status, title, total := job.Status(), job.Whole.Document.Title(), job.Whole.Pages()
	if status.Running {
		b.what.SetText(b.ctx.T("printcentre.printing", "Document", title, "Printer", job.Printer, "Done", status.Done, "Total", total))
		b.progress.SetValue(float64(status.Done) / float64(total))
	}
	trouble := ""
	switch {
	case b.dismissed.is(jobState{job, status}):
	case status.Trouble != spool.NoTrouble:
		trouble = b.ctx.Translate(status.Trouble.Describe(job.Printer))
	case status.Running && b.ctx.Desk.Now().Sub(status.Since) > stallTimeout:
		trouble = b.ctx.T("printcentre.stalled", "Printer", job.Printer)
	case status.Err != nil:
		trouble = b.ctx.T("printcentre.stopped", "Document", title, "Done", status.Done, "Total", total)
		if !errors.Is(status.Err, context.Canceled) {
			trouble += " " + b.ctx.ErrorText(status.Err)
		}
	}
	b.trouble.Set(trouble, widgets.Warn)
	widgets.SetVisible(status.Running, b.running)
	widgets.SetVisible(status.Running || trouble != "", b.object)
}
