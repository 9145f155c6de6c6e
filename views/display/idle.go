package display

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Fyne looks for input sixty times a second, which is nearly all that an idle
// Boutdesk would cost. An idleWaiter has the UI thread wait for input instead, and lets
// it run for a few frames after each key, click or posted function.
type idleWaiter struct {
	mutex   sync.Mutex
	waiting bool
	// pending counts the functions that are posted and have not run; lastWork is when one last did.
	pending  int
	lastWork time.Time
}

const (
	runTime = 50 * time.Millisecond
	// longestWait bounds the delay of what Fyne posts to itself, which wakes nobody.
	longestWait = 500 * time.Millisecond
)

// post is fyne.Do that also ends a wait.
func (w *idleWaiter) post(f func()) {
	w.mutex.Lock()
	if w.pending++; w.waiting {
		wake()
	}
	w.mutex.Unlock()
	fyne.Do(func() {
		defer w.finish()
		f()
	})
}

// wake ends a wait. A timer may still post while the program quits, when GLFW has shut down and would panic.
func wake() {
	defer func() { _ = recover() }()
	glfw.PostEmptyEvent()
}

func (w *idleWaiter) finish() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pending, w.lastWork = w.pending-1, time.Now()
}

// waitSoon starts the round of waiting and waking, which ends with the program.
func (w *idleWaiter) waitSoon() {
	time.AfterFunc(runTime, func() {
		// Once the window is gone, Fyne runs the function right here and GLFW panics.
		defer func() { _ = recover() }()
		fyne.Do(func() {
			if w.setWaiting(true) {
				glfw.WaitEventsTimeout(longestWait.Seconds())
				w.setWaiting(false)
			}
			w.waitSoon()
		})
	})
}

// setWaiting refuses to start a wait while work is queued or has yet to be drawn.
func (w *idleWaiter) setWaiting(waiting bool) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.waiting = waiting && w.pending == 0 && time.Since(w.lastWork) > runTime*2/3
	return w.waiting
}
