// Package scans is the Scans screen, where scans and photos of sheets are read and their doubtful lines reviewed.
package scans

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"boutdesk/app/scan/scanfile"
	"boutdesk/app/scanimport"
	"boutdesk/assets/armoury"
	"boutdesk/model/message"
	"boutdesk/model/progress"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// job is a row of the list: a doubtful line, or else two lines that disagree.
type job struct {
	item    *scanimport.Item
	dispute tournament.Result
}

func (j job) id() any {
	if j.item != nil {
		return j.item.Key
	}
	return j.dispute.Pairing
}

type screen struct {
	ctx *ui.Context

	header              *widgets.Header
	read, watch         *widgets.Button
	discard, discardAll *widgets.Button
	list                *widgets.Table[job]
	body, detail        *widgets.Switch
	work                fyne.CanvasObject
	// review is the form of the selected job.
	review  *review
	summary *summary
	watcher *watcher
}

// New builds the screen. It goes on watching the event's folder, even while another screen is shown.
func New(ctx *ui.Context) ui.Screen { return &screen{ctx: ctx} }

func (s *screen) Content() fyne.CanvasObject {
	c := s.ctx
	s.read = widgets.NewButton(widgets.Asking(c.T("scans.read")), s.askFiles).WithIcon(theme.FolderOpenIcon()).Primary()
	s.watch = widgets.NewButton("", func() { s.watcher.toggle() })
	s.header = widgets.NewHeader(c.Title(ui.ScansScreen), s.watch, s.read)
	s.discard = widgets.NewButton(c.T("scans.discard"), s.discardSelected)
	s.discardAll = widgets.NewButton(c.T("scans.discard-all"), func() { s.discardItems(scanimport.Waiting(c.Event())...) }).Quiet()
	s.list = widgets.NewList(s.describe)
	s.list.ID, s.list.Lines = job.id, 2
	s.list.OnSelect = func(job) { s.showSelected(false) }
	s.list.OnActivate = func(job) { c.Focus.Set(s.FirstFocus()) }
	s.list.OnDelete = func(job) { s.discard.Press() }
	s.body, s.detail, s.summary = widgets.NewSwitch(nil), widgets.NewSwitch(nil), newSummary(c)
	s.work = widgets.Beside(widgets.Share(1, widgets.Column(widgets.Grow(s.list), widgets.Flow(s.discard, s.discardAll))), widgets.Share(3, s.detail.Object))
	s.watcher = newWatcher(s)
	return widgets.Page(s.header, widgets.Column(s.watcher.notice, s.summary.warning, widgets.Grow(s.body.Object)))
}

func (s *screen) describe(j job) string {
	c := s.ctx
	if j.item != nil {
		return c.Translate(scanimport.Title(c.Event(), j.item.Subject))
	}
	return c.T("scans.dispute", "Bout", j.dispute.Bout, "Table", j.dispute.Table)
}

func (s *screen) Refresh() {
	c, e := s.ctx, s.ctx.Event()
	waiting, disputes := scanimport.Waiting(e), tournament.InState(e.Results(), tournament.Disputed)
	jobs := slices.Concat(
		xslices.Map(waiting, func(item scanimport.Item) job { return job{item: &item} }),
		xslices.Map(disputes, func(r tournament.Result) job { return job{dispute: r} }))
	s.read.WaitIf(!e.Drawn(), c.T("draw.not_drawn"))
	s.discardAll.WaitIf(len(waiting) == 0, c.T("scans.nothing-to-discard"))
	s.list.SetRows(jobs)
	s.summary.refresh(len(jobs) > 0)
	s.header.Status.SetText(s.status(len(waiting), len(disputes)))
	hadReview := s.review != nil
	if len(jobs) == 0 {
		s.review = nil
		s.discard.WaitFor(c.T("scans.nothing-to-discard"))
		if s.body.Show(s.summary.object); hadReview {
			c.Focus.Set(s.FirstFocus())
		}
		return
	}
	s.body.Show(s.work)
	s.showSelected(!hadReview)
}

func (s *screen) status(waiting, disputes int) string {
	var parts []string
	for _, part := range []struct {
		key   string
		count int
	}{{"scans.status.waiting", waiting}, {"bouts.disagreements", disputes}, {"scans.status.missing", len(s.summary.missing.Rows())}} {
		if part.count > 0 {
			parts = append(parts, s.ctx.T(part.key, "Count", part.count))
		}
	}
	return strings.Join(parts, " · ")
}

// showSelected keeps what has been typed for as long as the same line is selected.
func (s *screen) showSelected(focus bool) {
	selected, _ := s.list.Selected()
	s.discard.WaitIf(selected.item == nil, s.ctx.T("scans.nothing-to-discard"))
	if s.review != nil && s.review.id() == selected.id() && (s.review.isEdited() || s.review.event == s.ctx.Event()) {
		return
	}
	focus = focus || !s.list.Focused()
	s.review = newReview(s, selected)
	if s.detail.Show(s.review.object); focus && s.ctx.Nav.Screen() == ui.Screen(s) {
		s.ctx.Focus.Set(s.review.first())
	}
}

func (s *screen) FirstFocus() fyne.Focusable {
	switch {
	case s.review != nil:
		return s.review.first()
	case len(s.summary.report) > 0:
		return s.summary.next
	}
	return s.read
}

func (s *screen) askFiles() {
	var picked []string
	s.ctx.Files.PickFiles(s.ctx.T("scans.read"), scanfile.Extensions(), func(paths []string) error {
		picked = paths
		return nil
	}).Then = func() { s.Drop(picked) }
}

// Drop reads scans, photos, or folders of them.
func (s *screen) Drop(paths []string) {
	c := s.ctx
	if reason := s.read.Waiting(); reason != "" {
		c.Toasts.Warn(reason)
		return
	}
	var report scanimport.Report
	c.Tasks.Run(c.T("scans.reading"), func(ctx context.Context, progress func(done, total int)) error {
		pages, err := scanimport.Read(ctx, paths, func(p scanimport.Progress) { progress(p.Count()) })
		if err == nil {
			report, err = scanimport.Enter(c.Desk, pages)
		}
		return err
	}, func() {
		s.summary.report = nil
		s.review = nil
		s.announce(report)
		s.list.Select(0)
		c.Focus.Set(s.FirstFocus())
	})
}

// announce says what a batch did, on whichever screen the desk is.
func (s *screen) announce(report scanimport.Report) {
	c := s.ctx
	s.summary.report = append(s.summary.report, report...)
	if text := c.T("scans.done", "Summary", report); report.Count(scanimport.Unreadable)+report.Count(scanimport.Review) > 0 {
		c.Toasts.Warn(text)
	} else {
		c.Toasts.Success(text)
	}
	if c.Nav.Screen() == ui.Screen(s) {
		s.Refresh()
	}
}

func (s *screen) discardSelected() {
	if selected, _ := s.list.Selected(); selected.item != nil {
		s.discardItems(*selected.item)
	}
}

func (s *screen) discardItems(items ...scanimport.Item) {
	s.ctx.Dialogs.Report(scanimport.Discard(s.ctx.Desk, items...), s.ctx.T("scans.discarded", "Count", len(items)))
}

// Key lets the arrows go from line to line while the cursor is in the form.
func (s *screen) Key(key fyne.KeyName) bool {
	return s.review != nil && (key == fyne.KeyUp || key == fyne.KeyDown) && s.list.HandleKey(key)
}

func (s *screen) Shortcuts() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: fyne.KeyI, Modifier: ui.Ctrl, Label: s.read.Text, Run: s.read.Press},
		{Key: fyne.KeyF2, Label: s.ctx.T("scans.key.watch"), Run: s.watch.Press},
		{Key: fyne.KeyF3, Label: s.ctx.T("scans.key.summary"), Run: s.summary.showDialog},
		{Key: fyne.KeyF8, Label: s.discard.Text, Run: s.discard.Press},
	}
}

func (s *screen) Help() ui.Help {
	c := s.ctx
	return ui.Help{Text: c.T("scans.help"), Keys: []ui.KeyHelp{
		{Key: c.T("key.enter"), Does: c.T("scans.key.accept")},
		{Key: "0–9", Does: c.T("scans.key.correct")},
		{Key: c.T("key.up-down"), Does: c.T("scans.key.move")},
	}}
}

// Takes reports whether dropped files are scans or photos.
func Takes(paths []string) bool { return slices.ContainsFunc(paths, scanfile.IsScanName) }

// NextStep is the event's next step, unless scanned lines wait for review: those come first.
func NextStep(e *tournament.Event) progress.Step {
	if waiting := scanimport.Waiting(e); len(waiting) > 0 {
		return progress.Step{Topic: progress.Topic(ui.ScansScreen), What: message.New("scans.step", "Count", len(waiting))}
	}
	return progress.Next(e, armoury.Table())
}
