package scans

import (
	"context"
	"time"

	"boutdesk/app/scanimport"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

const pollInterval = time.Second

// watcher asks the watched folder for new scans every second, off the UI thread.
type watcher struct {
	screen *screen
	notice *widgets.Notice
	// stop is nil while no folder is watched.
	stop context.CancelFunc
}

// IsWatching reports whether the event has a watched folder. The screen must then be built at once.
func IsWatching(c *ui.Context) bool { return scanimport.Watched(c.Desk) != nil }

func newWatcher(s *screen) *watcher {
	w := &watcher{screen: s, notice: widgets.NewBanner("", widgets.Accent)}
	s.ctx.Tasks.OnClose(w.halt)
	w.start(scanimport.Watched(s.ctx.Desk))
	return w
}

func (w *watcher) halt() {
	if w.stop != nil {
		w.stop()
		w.stop = nil
	}
}

// start takes nil for no folder.
func (w *watcher) start(folder *scanimport.Watcher) {
	c := w.screen.ctx
	w.halt()
	if folder == nil {
		w.screen.watch.SetText(widgets.Asking(c.T("scans.watch")))
		w.notice.Set("", widgets.Accent)
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	w.stop = stop
	w.screen.watch.SetText(c.T("scans.stop-watching"))
	w.notice.Set(c.T("scans.watching", "Folder", folder.Folder), widgets.Accent)
	w.poll(ctx, folder)
}

func (w *watcher) toggle() {
	c := w.screen.ctx
	if w.stop != nil {
		w.start(nil)
		c.Dialogs.Check(scanimport.StopWatching(c.Desk))
		return
	}
	c.Files.PickFolder(c.T("scans.watch.title"), func(path string) error {
		folder, old, err := scanimport.Watch(c.Desk, path)
		if err != nil {
			return err
		}
		if w.start(folder); old > 0 {
			c.Toasts.Warn(c.T("scans.watch.old", "Count", old))
		}
		return nil
	})
}

func (w *watcher) poll(ctx context.Context, folder *scanimport.Watcher) {
	c := w.screen.ctx
	var report scanimport.Report
	var err error
	show := func(text string, tone widgets.Tone) {
		if ctx.Err() == nil {
			w.notice.Set(text, tone)
		}
	}
	c.Tasks.Go(func() {
		report, err = folder.Poll(ctx, func(p scanimport.Progress) {
			c.Tasks.Post(func() { show(c.Translate(p), widgets.Accent) })
		})
	}, func() {
		if len(report) > 0 {
			c.Nav.Sync()
			w.screen.announce(report)
		}
		if ctx.Err() != nil {
			return
		}
		if problem := c.ErrorText(err); err == nil {
			show(c.T("scans.watching", "Folder", folder.Folder), widgets.Accent)
		} else if problem != w.notice.Text() {
			show(problem, widgets.Bad)
			c.Toasts.Warn(problem)
		}
		time.AfterFunc(pollInterval, func() { c.Tasks.Post(func() { w.poll(ctx, folder) }) })
	})
}
