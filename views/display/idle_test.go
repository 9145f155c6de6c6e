package display

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

// GLFW is not running in a test, just as after the window has closed.
func TestPostingWhileQuittingDoesNotCrash(t *testing.T) {
	test.NewTempApp(t)
	w, ran := &idleWaiter{waiting: true}, false
	if w.post(func() { ran = true }); !ran {
		t.Error("the function was not run")
	}
}
