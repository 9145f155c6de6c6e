package projector

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"boutdesk/app/demo"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

func openWindow(t *testing.T, monitor *ui.Monitor) (*fixture, fyne.Window) {
	t.Helper()
	h := openHall(t, resolutions[0], demo.Options{Players: 4})
	h.Window.SetContent(widgets.Column()) // so that the desk's window is not taken for the projector's
	h.Monitor = monitor
	Open(h.board.ctx)
	window, _ := find()
	return h, window
}

func TestTheWindowFollowsTheSecondMonitor(t *testing.T) {
	h, window := openWindow(t, &ui.Monitor{})
	if !window.FullScreen() {
		t.Fatal("the second monitor is not filled")
	}
	h.Monitor = nil
	if Update(h.board.ctx); window.FullScreen() || !IsOpen() {
		t.Fatal("the window covers the desk, or has gone with its monitor")
	}
	h.Monitor = &ui.Monitor{}
	if Update(h.board.ctx); !window.FullScreen() {
		t.Fatal("the window did not go back")
	}
	ToggleFullScreen()
	if Update(h.board.ctx); window.FullScreen() {
		t.Error("the desk's own choice was overruled")
	}
}

// placeableWindow notes what is asked of it.
type placeableWindow struct {
	fyne.Window
	asked []string
}

func (w *placeableWindow) RequestAlwaysOnTop()         {}
func (w *placeableWindow) RequestFullScreenSecondary() { w.asked = append(w.asked, "secondary") }
func (w *placeableWindow) RequestPosition(x, y int)    { w.asked = append(w.asked, fmt.Sprint(x, y)) }
func (w *placeableWindow) SetFullScreen(bool)          { w.asked = append(w.asked, "full") }

func TestMonitorsOfOneNameAreToldApartByPlace(t *testing.T) {
	window := new(placeableWindow)
	fill(window, ui.Monitor{})
	fill(window, ui.Monitor{Corner: image.Pt(1366, 0), NamedLikeMain: true})
	if !slices.Equal(window.asked, []string{"secondary", "1366 0", "full"}) {
		t.Errorf("asked for %q", window.asked)
	}
}

// shortcutCanvas can be sent shortcuts, which the test driver's own canvas cannot.
type shortcutCanvas struct {
	fyne.Canvas
	handler fyne.ShortcutHandler
}

func (c *shortcutCanvas) AddShortcut(s fyne.Shortcut, do func(fyne.Shortcut)) {
	c.handler.AddShortcut(s, do)
}

func TestAMacHasItsOwnKeys(t *testing.T) {
	_, window := openWindow(t, nil)
	_, board := find()
	keys := &shortcutCanvas{Canvas: window.Canvas()}
	takeKeys(keys, board, "darwin")
	press := keys.handler.TypedShortcut
	if press(&desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierControl | fyne.KeyModifierSuper}); !window.FullScreen() {
		t.Error("Ctrl+Cmd+F does not fill the screen")
	}
	if press(&desktop.CustomShortcut{KeyName: fyne.KeyW, Modifier: fyne.KeyModifierSuper}); IsOpen() {
		t.Error("Cmd+W does not close the window")
	}
}

func TestAScanReachesTheDeskFromTheProjectorsWindow(t *testing.T) {
	h, window := openWindow(t, nil)
	for _, r := range "12x%)(===/=!" {
		window.Canvas().OnTypedRune()(r)
	}
	window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if !slices.Equal(h.Scanned, []string{"X598000701"}) {
		t.Errorf("scanned %q", h.Scanned)
	}
}
