// Package uitest runs a screen under Fyne's test driver, where a test works it
// by keyboard and mouse as a user does, reads it, and takes pictures of it.
package uitest

import (
	"cmp"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// ViewportSize is the room that a screen has in a maximised window at 1366x768.
var ViewportSize = fyne.NewSize(1190, 630)

// Driver works one window.
type Driver struct {
	Window fyne.Window
	// Shell, its Context, and Screen are set by Open.
	Shell   *ui.Shell
	Context *ui.Context
	Screen  ui.Screen
	// WentTo and Target record the last GoTo, Viewed the files opened in a
	// viewer, Opened the last event opened, and Scanned the codes that the screen left to the window.
	WentTo  ui.ScreenID
	Target  ui.Target
	Viewed  []string
	Opened  string
	Scanned []string
	// Monitor is the second monitor, if one is plugged in.
	Monitor *ui.Monitor

	t       testing.TB
	mutex   sync.Mutex
	posted  []func()
	running sync.WaitGroup
}

// New returns a driver with an empty window in the light theme.
func New(t testing.TB) *Driver {
	t.Helper()
	application := test.NewApp()
	application.Settings().SetTheme(widgets.LightTheme)
	d := &Driver{t: t, Window: application.NewWindow("")}
	d.Window.SetPadded(false)
	t.Cleanup(d.running.Wait)
	return d
}

// Open shows a screen of the desk's event.
func Open(t testing.TB, desk *app.Desk, language locale.Language, build func(*ui.Context) ui.Screen) *Driver {
	t.Helper()
	d := New(t)
	d.Shell = ui.NewShell(desk, locale.For(language), d.Window, d.Host())
	d.Context = d.Shell.Context
	d.Context.Files.Folder = t.TempDir()
	t.Cleanup(d.Shell.Close)
	d.Shell.SetContent(d.Shell.Viewport())
	d.Window.Resize(ViewportSize)
	d.Shell.Host.Rebuild = func() {
		d.Screen = build(d.Context)
		d.Shell.ShowScreen(d.Screen, d.Screen.Content())
	}
	d.Shell.Host.Rebuild()
	d.Screen.Help() // a missing translation panics
	d.Settle()
	return d
}

// System stands in for the machine. What is posted runs on the test's goroutine, in Settle.
func (d *Driver) System() ui.System {
	return ui.System{
		Post: func(f func()) {
			d.mutex.Lock()
			defer d.mutex.Unlock()
			d.posted = append(d.posted, f)
		},
		Spawn:         d.running.Go,
		View:          func(path string) error { d.Viewed = append(d.Viewed, path); return nil },
		Report:        func(recovered any, _ []byte) string { panic(recovered) },
		SecondMonitor: func() (ui.Monitor, bool) { return *cmp.Or(d.Monitor, &ui.Monitor{}), d.Monitor != nil },
	}
}

// Host stands in for the window.
func (d *Driver) Host() ui.Host {
	return ui.Host{
		System: d.System(), Key: func(fyne.KeyName) {}, Changed: func() {},
		GoTo:      func(id ui.ScreenID, target ui.Target) { d.WentTo, d.Target = id, target },
		Scan:      func(code string) { d.Scanned = append(d.Scanned, code) },
		OpenEvent: func(path string) { d.Opened = path },
	}
}

// Settle waits for background work and lets the screen catch up. Every action
// of the driver does this; call it after changing the event behind the screen's back.
func (d *Driver) Settle() {
	for {
		d.running.Wait()
		d.mutex.Lock()
		posted := d.posted
		d.posted = nil
		d.mutex.Unlock()
		if len(posted) == 0 {
			return
		}
		for _, f := range posted {
			f()
		}
	}
}

// Type types text wherever the focus is; "\n" is Enter and "\t" is Tab.
func (d *Driver) Type(text string) {
	canvas := d.Window.Canvas()
	for _, r := range text {
		switch focused := canvas.Focused(); {
		case r == '\n':
			d.Press(fyne.KeyReturn)
		case r == '\t':
			d.Press(fyne.KeyTab)
		case focused != nil:
			focused.TypedRune(r)
		default:
			canvas.OnTypedRune()(r)
		}
		d.Settle()
	}
}

// Press presses keys, one after the other.
func (d *Driver) Press(keys ...fyne.KeyName) {
	canvas := d.Window.Canvas()
	for _, key := range keys {
		switch focused := canvas.Focused(); {
		case key == fyne.KeySpace:
			d.Type(" ")
		case key == fyne.KeyTab && !takesTab(focused):
			canvas.FocusNext()
		case focused != nil:
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		default:
			canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		d.Settle()
	}
}

func takesTab(focused fyne.Focusable) bool {
	control, ok := focused.(fyne.Tabbable)
	return ok && control.AcceptsTab()
}

// Ctrl presses a key with Ctrl.
func (d *Driver) Ctrl(key fyne.KeyName) {
	d.t.Helper()
	defer d.Settle()
	switch {
	case d.runMenuShortcut(key):
	case key == fyne.KeyTab:
		d.Shell.TurnTab(1)
	case d.Context == nil || !d.Shell.RunShortcut(key, ui.Ctrl):
		d.t.Fatalf("Ctrl+%s does nothing here", key)
	}
}

func (d *Driver) runMenuShortcut(key fyne.KeyName) bool {
	if d.Window.MainMenu() == nil {
		return false
	}
	standard := map[fyne.KeyName]fyne.Shortcut{fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}}
	shortcut := cmp.Or[fyne.Shortcut](standard[key], &desktop.CustomShortcut{KeyName: key, Modifier: ui.Ctrl})
	for _, menu := range d.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				item.Action()
				return true
			}
		}
	}
	return false
}

// Tap clicks the button, check or option with this text, in the dialog if one is open.
func (d *Driver) Tap(text string) {
	d.t.Helper()
	defer d.Settle()
	for _, o := range All[fyne.Tappable](d) {
		switch o := o.(type) {
		case *widgets.Choice:
			if index := slices.Index(o.Options, text); index >= 0 {
				o.Choose(index)
				return
			}
		case *widgets.Button:
			if o.Text == text {
				o.MouseDown(nil)
				test.Tap(o)
				return
			}
		case *widgets.Check:
			if o.Text == text {
				test.Tap(o)
				return
			}
		}
	}
	d.t.Fatalf("nothing to tap says %q in:\n%s", text, d.Text())
}

// HasDialog reports whether a dialog is open.
func (d *Driver) HasDialog() bool { return d.Window.Canvas().Overlays().Top() != nil }

// Expect fails the test unless each of the texts can be read in the window.
func (d *Driver) Expect(texts ...string) {
	d.t.Helper()
	shown := d.Text()
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			d.t.Fatalf("%q is not shown in:\n%s", text, shown)
		}
	}
}

// ExpectNo fails the test if the text can be read in the window.
func (d *Driver) ExpectNo(text string) {
	d.t.Helper()
	if shown := d.Text(); strings.Contains(shown, text) {
		d.t.Fatalf("%q is shown in:\n%s", text, shown)
	}
}

// ExpectFits fails the test if the screen needs more room than it has at 1366x768.
func (d *Driver) ExpectFits() {
	d.t.Helper()
	d.layOut()
	if least := d.Shell.MinSize(); least.Width > ViewportSize.Width || least.Height > ViewportSize.Height {
		d.t.Errorf("the screen needs %v, but has %v", least, ViewportSize)
	}
}

// Capture writes name.png into the folder that BOUTDESK_SHOTS names, if that is set.
func (d *Driver) Capture(name string) {
	d.t.Helper()
	folder := os.Getenv("BOUTDESK_SHOTS")
	if folder == "" {
		return
	}
	d.layOut()
	err := app.WriteFile(filepath.Join(folder, name+".png"), func(w io.Writer) error {
		return png.Encode(w, d.Window.Canvas().Capture())
	})
	if err != nil {
		d.t.Fatal(err)
	}
}
