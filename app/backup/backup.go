// Package backup keeps an open event's snapshots and its second copy, and
// recovers an event whose file is damaged or gone.
package backup

import (
	"cmp"
	"sync"
	"time"

	"boutdesk/app/backup/snapshot"
	"boutdesk/app/home"
	"boutdesk/app/store"
	"boutdesk/model/message"
)

// Service makes the backups of one open event. It is safe for concurrent use.
type Service struct {
	path string
	file *store.File
	dirs home.Dirs
	now  func() time.Time

	snapshots snapshotState
	second    copyState
	workers   []*worker
	stopping  sync.Once
}

// New returns the service for the event file at an absolute path.
func New(path string, file *store.File, dirs home.Dirs, now func() time.Time) *Service {
	s := &Service{path: path, file: file, dirs: dirs, now: now}
	s.second.target = dirs.Preferences().SecondCopies[path]
	s.snapshots.folder, s.snapshots.at = snapshot.FolderOf(dirs.SnapshotFolder(), file.State().ID, path), now()
	if earlier := s.snapshots.folder.List(); len(earlier) > 0 {
		s.snapshots.entries = earlier[0].Entries
	}
	return s
}

// Start has snapshots and the second copy made in the background, each by its own worker,
// so that a stick that hangs does not stop the snapshots. Call changed after each change.
func (s *Service) Start() (changed func()) {
	const settle, retry, look = 500 * time.Millisecond, 2 * time.Second, 15 * time.Second
	s.workers = []*worker{
		startWorker(settle, retry, s.updateCopy, s.updateCopy),
		startWorker(settle, look,
			func() { s.snapshotIfDue(snapshot.Periodic, snapshotInterval) },
			func() { s.snapshotIfDue(snapshot.Closing, 0) }),
	}
	s.wake()
	return s.wake
}

func (s *Service) wake() {
	for _, w := range s.workers {
		w.wake()
	}
}

// Stop brings snapshots and second copy up to date, and ends the background work.
func (s *Service) Stop() {
	const timeout = 10 * time.Second
	s.stopping.Do(func() {
		for _, w := range s.workers {
			w.stop(timeout)
		}
	})
}

// Failures says, after Stop, which backups lack a change and why.
func (s *Service) Failures() (failures []message.Message) {
	if err := s.SnapshotProblem(); err != nil {
		failures = append(failures, message.New("snapshot.failed", "Cause", err))
	}
	if status := s.SecondCopy(); status.Err != nil || status.Behind {
		failures = append(failures, message.New("copy.failed", "Cause", cmp.Or(status.Err, error(message.New("copy.hangs", "Folder", status.Folder)))))
	}
	return failures
}

// worker does one job in the background: soon after each change, and at intervals.
type worker struct {
	woken, stopping, stopped chan struct{}
}

// startWorker lets changes gather for settle before it runs job. It runs last when it is stopped.
func startWorker(settle, interval time.Duration, job, last func()) *worker {
	w := &worker{make(chan struct{}, 1), make(chan struct{}), make(chan struct{})}
	go func() {
		defer close(w.stopped)
		for w.wait(interval, w.woken) && w.wait(settle, nil) {
			job()
		}
		last()
	}()
	return w
}

func (w *worker) wait(timeout time.Duration, wake <-chan struct{}) (running bool) {
	select {
	case <-w.stopping:
		return false
	case <-wake:
	case <-time.After(timeout):
	}
	return true
}

func (w *worker) wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

// stop waits for the last job, but not for a drive that hangs.
func (w *worker) stop(timeout time.Duration) {
	close(w.stopping)
	select {
	case <-w.stopped:
	case <-time.After(timeout):
	}
}
