package display

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// Fyne looks for input sixty times a second, which is nearly all that an idle
// Boutdesk would cost. A dozer has the UI thread wait for input instead, and lets
// it run for a few frames after each key, click or posted function.
type dozer struct {
	mutex  sync.Mutex
	dozing bool
	// pending counts the functions that are posted and have not run; lastWork is when one last did.
	pending  int
	lastWork time.Time
}

const (
	awake = 50 * time.Millisecond
	// longestDoze bounds the delay of what Fyne posts to itself, which wakes nobody.
	longestDoze = 500 * time.Millisecond
)

// post is fyne.Do that also ends a doze.
func (d *dozer) post(f func()) {
	d.mutex.Lock()
	if d.pending++; d.dozing {
		glfw.PostEmptyEvent()
	}
	d.mutex.Unlock()
	fyne.Do(func() {
		defer d.finish()
		f()
	})
}

func (d *dozer) finish() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.pending, d.lastWork = d.pending-1, time.Now()
}

// dozeSoon starts the round of dozing and waking, which ends with the program.
func (d *dozer) dozeSoon() {
	time.AfterFunc(awake, func() {
		// Once the window is gone, Fyne runs the function right here and GLFW panics.
		defer func() { _ = recover() }()
		fyne.Do(func() {
			if d.setDozing(true) {
				glfw.WaitEventsTimeout(longestDoze.Seconds())
				d.setDozing(false)
			}
			d.dozeSoon()
		})
	})
}

// setDozing refuses to start a doze while work is waiting or has yet to be drawn.
func (d *dozer) setDozing(dozing bool) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.dozing = dozing && d.pending == 0 && time.Since(d.lastWork) > awake*2/3
	return d.dozing
}
