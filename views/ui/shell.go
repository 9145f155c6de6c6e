package ui

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"boutdesk/app"
	"boutdesk/assets/locale"
	"boutdesk/views/widgets"
)

// Host is what the program, or a test, does for a Shell.
type Host struct {
	// Post runs a function on the UI thread; it may be called from any goroutine.
	Post func(func())
	// Spawn runs a function on a goroutine of its own.
	Spawn func(func())
	GoTo  func(ScreenID, Target)
	Scan  func(code string)
	// View opens a file in the system's viewer.
	View func(path string) error
	// OpenEvent closes this event and opens another.
	OpenEvent func(path string)
	// Key, if set, gets the keys that nobody else wants.
	Key func(fyne.KeyName)
	// Changed, if set, is called after the screen has caught up with a change.
	Changed func()
	// Report, if set, writes down a panic and returns the report's path. Without it a panic ends the program.
	Report func(recovered any, stack []byte) string
}

// Shell is the window's side of a Context: it makes the services, shows one
// screen at a time, and delivers the keys. Screens never see it.
type Shell struct {
	*Context
	Host Host

	scroll  *container.Scroll
	scanner *scanner
}

// NewShell ties a desk to a window, and takes over that window's keyboard.
func NewShell(desk *app.Desk, loc *locale.Locale, window fyne.Window, host Host) *Shell {
	c, canvas := &Context{Texts: Texts{loc}, Desk: desk, Window: window}, window.Canvas()
	s := &Shell{Context: c, Host: host}
	alive, end := context.WithCancel(context.Background())
	c.Tasks = &Tasks{ctx: c, host: &s.Host, alive: alive}
	c.Nav = &Navigator{host: &s.Host, view: widgets.NewSwitch(nil)}
	c.Focus = &Focus{canvas: canvas, nav: c.Nav}
	c.Nav.focus = c.Focus
	c.Toasts = newToasts(c.Tasks.Post, func() *fyne.Container { return c.Dialogs.toastLayer() })
	c.Dialogs = &Dialogs{ctx: c, onOpen: func() { s.scanner.end() }}
	c.Files = &Files{ctx: c, host: &s.Host}
	s.scanner = &scanner{texts: c, toasts: c.Toasts, deliver: s.deliverCode}
	s.scroll = container.NewScroll(c.Nav.view.Object)

	c.Tasks.OnClose(end)
	c.Tasks.OnClose(widgets.SetHost(canvas, controlHost{s, c.Tasks}))
	if desk != nil {
		c.Tasks.OnClose(desk.Watch(func() {
			c.Nav.stale.Store(true)
			c.Tasks.Post(c.Nav.Sync)
		}))
	}
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) { s.RouteKey(e.Name, func(fyne.KeyName) bool { return false }) })
	canvas.SetOnTypedRune(func(r rune) { s.RouteRune(r, func(rune) bool { return false }) })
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

// SetContent makes content, which holds the Viewport, the window's. Toasts appear on top of
// the given part of it, where they hide no button; without one, at the bottom.
func (s *Shell) SetContent(content, toastsOver fyne.CanvasObject) {
	s.Toasts.anchor = toastsOver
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

// controlHost is the widgets.Host of a Shell.
type controlHost struct {
	*Shell
	*Tasks
}

func (h controlHost) WatchText(r rune, undo func()) { h.scanner.watchText(r, undo) }
func (h controlHost) Edited()                       { h.Dialogs.noteTyping() }
func (h controlHost) Tooltip(text string)           { h.Toasts.hold(text) }
func (h controlHost) Warn(text string)              { h.Toasts.Warn(text) }
func (h controlHost) HasDialog() bool               { return h.Dialogs.IsOpen() }

func (h controlHost) ShowPopUp(overlay *fyne.Container) func() {
	d := &Dialog{}
	h.Dialogs.push(d, overlay)
	return d.Close
}
