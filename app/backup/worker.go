package backup

import "time"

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
