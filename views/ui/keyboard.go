package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"boutdesk/views/widgets"
)

// routeKey offers a key to the scanner, to the focused control's own handler,
// and then to the dialog, the screen and the window.
func (s *Shell) routeKey(key fyne.KeyName, own func(fyne.KeyName) bool) {
	defer s.Tasks.RecoverPanic()
	defer s.Nav.Sync()
	if s.Codes.Key(key) || own(key) {
		return
	}
	if s.Dialogs.IsOpen() {
		s.Dialogs.top().key(key)
		return
	}
	if s.RunShortcut(key, 0) {
		return
	}
	if screen, ok := s.Nav.screen.(KeyHandler); !ok || !screen.Key(key) {
		s.Host.Key(key)
	}
}

// routeRune is routeKey for a letter that was typed in a control that takes no free text.
func (s *Shell) routeRune(r rune, own func(rune) bool) {
	defer s.Tasks.RecoverPanic()
	defer s.Nav.Sync()
	if s.Codes.Letter(r) || own(r) || s.Dialogs.IsOpen() {
		return
	}
	if screen, ok := s.Nav.screen.(RuneHandler); ok {
		screen.Rune(r)
	}
}

// deliverCode hands a scanned code to the dialog or screen that wants it, or else to the window.
func (s *Shell) deliverCode(code string) {
	if s.Dialogs.IsOpen() {
		if take := s.Dialogs.top().OnScan; take != nil {
			take(code)
		} else {
			s.Toasts.Warn(s.T("ui.scan-in-dialog"))
		}
	} else if screen, ok := s.Nav.screen.(Scanner); !ok || !screen.Scan(code) {
		s.Host.Scan(code)
	}
}

// Shortcut is a command of a screen. It appears in the menu and in the help.
type Shortcut struct {
	// Key is a function key from F2 to F10, or with Modifier any key.
	Key      fyne.KeyName
	Modifier fyne.KeyModifier
	Label    string
	Run      func()
}

// Ctrl is the modifier of shortcuts: Ctrl, or Command on macOS. The window
// keeps Ctrl with a digit and with A, C, G, L, O, Q, R, V, W, X, Y and Z.
const Ctrl = fyne.KeyModifierShortcutDefault

// FullScreenKey is the key for full screen on an operating system. macOS keeps F11 for itself.
func FullScreenKey(goos string) *desktop.CustomShortcut {
	if goos == "darwin" {
		return &desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierControl | fyne.KeyModifierSuper}
	}
	return &desktop.CustomShortcut{KeyName: fyne.KeyF11}
}

// CloseKey is the key that closes a window on an operating system.
func CloseKey(goos string) *desktop.CustomShortcut {
	if goos == "darwin" {
		return &desktop.CustomShortcut{KeyName: fyne.KeyW, Modifier: fyne.KeyModifierSuper}
	}
	return &desktop.CustomShortcut{KeyName: fyne.KeyW, Modifier: fyne.KeyModifierControl}
}

// FullScreenKeyText names this system's key for full screen.
func (t Texts) FullScreenKeyText() string {
	key := FullScreenKey(runtime.GOOS)
	return t.KeyText(key.KeyName, key.Modifier)
}

// Shortcuts lists the commands of the screen that is shown.
func (s *Shell) Shortcuts() []Shortcut {
	if screen, ok := s.Nav.screen.(Commander); ok {
		return screen.Shortcuts()
	}
	return nil
}

// RunShortcut runs the screen's command for a key, if it has one and no dialog is open.
func (s *Shell) RunShortcut(key fyne.KeyName, modifier fyne.KeyModifier) bool {
	if s.Dialogs.IsOpen() {
		return false
	}
	for _, shortcut := range s.Shortcuts() {
		if shortcut.Key == key && shortcut.Modifier == modifier {
			shortcut.Run()
			s.Nav.Sync()
			return true
		}
	}
	return false
}

// TurnTab steps through the pages of the screen's first Tabs, and focuses the new page.
func (s *Shell) TurnTab(step int) {
	tabs := widgets.FindTabs(s.Nav.view.Object)
	if tabs == nil {
		return
	}
	s.Focus.Set(tabs.Bar)
	page := tabs.Turn(step)
	if !tabs.Bar.Focused() {
		return // the screen has placed the focus itself
	}
	start := s.Focus.preferred()
	if object, ok := start.(fyne.CanvasObject); !ok || !widgets.Contains(page, object) {
		start = widgets.FirstFocusable(page)
	}
	s.Focus.Set(start)
}
