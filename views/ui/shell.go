package ui

import (
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/views/widgets"
)

// System is what the window needs from the machine.
type System struct {
	// Post runs a function on the UI thread; it may be called from any goroutine.
	Post func(func())
	// Spawn runs a function on a goroutine of its own.
	Spawn func(func())
	// View opens a file in the system's viewer.
	View func(path string) error
	// Report writes down a panic and returns the report's path.
	Report func(recovered any, stack []byte) string
	// SecondMonitor finds a monitor besides the main one that does not mirror it.
	SecondMonitor func() (Monitor, bool)
}

// Monitor is a screen of the machine.
type Monitor struct {
	// Corner is where it starts on the desktop.
	Corner image.Point
	// NamedLikeMain says that the system has one name for this monitor and the main one.
	NamedLikeMain bool
}

// Host is what the window, or a test, does for a Shell.
type Host struct {
	System
	GoTo func(ScreenID, Target)
	Scan func(code string)
	// OpenEvent closes this event and opens another.
	OpenEvent func(path string)
	// Key gets the keys that nobody else wants.
	Key func(fyne.KeyName)
	// Rebuild shows the present screen anew, as it was built for other rules.
	Rebuild func()
	// Changed is called after the screen has caught up with a change.
	Changed func()
}

// Shell is the window's side of a Context: it makes the services, shows one
// screen at a time, and delivers the keys. Screens never see it.
type Shell struct {
	*Context
	Host Host

	scroll *container.Scroll
}

// NewShell ties a desk to a window, and takes over that window's keyboard.
func NewShell(desk *app.Desk, loc *locale.Locale, window fyne.Window, host Host) *Shell {
	c, canvas := &Context{Texts: Texts{loc}, Desk: desk, Window: window, SecondMonitor: host.SecondMonitor}, window.Canvas()
	s := &Shell{Context: c, Host: host}
	alive, end := context.WithCancel(context.Background())
	c.Tasks = &Tasks{ctx: c, host: &s.Host, alive: alive}
	c.Nav = &Navigator{ctx: c, host: &s.Host, view: widgets.NewSwitch(nil)}
	c.Focus = &Focus{canvas: canvas, nav: c.Nav}
	c.Toasts = newToasts(c)
	c.Dialogs = &Dialogs{ctx: c, onOpen: func() { s.Codes.end() }}
	c.Files = &Files{ctx: c, host: &s.Host}
	s.Codes = &CodeReader{texts: c, toasts: c.Toasts, deliver: s.deliverCode}
	s.scroll = container.NewScroll(c.Nav.view.Object)

	c.Tasks.OnClose(end)
	widgets.SetHost(widgets.Host{
		Canvas: canvas, RouteKey: s.routeKey, RouteRune: s.routeRune, WatchText: s.Codes.watchText, RecoverPanic: c.Tasks.RecoverPanic,
		Edited: c.Dialogs.noteTyping, ShowPopUp: c.Dialogs.showPopUp, Tooltip: c.Toasts.hold, Warn: c.Toasts.Warn,
	})
	if desk != nil {
		c.Tasks.OnClose(desk.Watch(func() {
			c.Nav.stale.Store(true)
			c.Tasks.Post(c.Nav.Sync)
		}))
	}
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) { s.routeKey(e.Name, func(fyne.KeyName) bool { return false }) })
	canvas.SetOnTypedRune(func(r rune) { s.routeRune(r, func(rune) bool { return false }) })
	return s
}

// Close ends the dialogs and the background work. It leaves the desk open.
func (s *Shell) Close() {
	s.ShowScreen(nil, nil)
	for s.Dialogs.IsOpen() {
		s.Dialogs.top().Close()
	}
	s.Tasks.close()
}

// Viewport is the part of the window in which screens appear. One that is too large scrolls.
func (s *Shell) Viewport() fyne.CanvasObject { return s.scroll }

// MinSize is the room that the screen needs in order not to scroll.
func (s *Shell) MinSize() fyne.Size { return s.Nav.view.Object.MinSize() }

// SetContent makes content, which holds the Viewport, the window's. Toasts appear
// on top of their Anchor, where they hide no button; without one, at the bottom.
func (s *Shell) SetContent(content fyne.CanvasObject) {
	s.Window.SetContent(container.NewStack(content, s.Toasts.home))
}

// ShowScreen puts a screen, with the content that it made, into the Viewport.
func (s *Shell) ShowScreen(screen Screen, content fyne.CanvasObject) {
	if s.Nav.screen != screen {
		if previous, ok := s.Nav.screen.(Leaver); ok {
			previous.Leave()
		}
		s.scroll.ScrollToOffset(fyne.Position{})
	}
	s.Nav.screen = screen
	if screen != nil {
		s.Nav.view.Show(content)
		screen.Refresh()
		s.Focus.Reset()
	}
}
