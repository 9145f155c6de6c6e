package projector

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"boutdesk/views/ui"
)

// find returns the projector's window and its board, or nil while it is closed.
func find() (fyne.Window, *Board) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if board, ok := window.Content().(*Board); ok {
			return window, board
		}
	}
	return nil, nil
}

// IsOpen reports whether the projector's window is open.
func IsOpen() bool {
	window, _ := find()
	return window != nil
}

var windowSize = fyne.NewSize(960, 540)

// AspectRatio is the picture's width over its height. It decides how long lists are split into pages.
func AspectRatio() float32 {
	size := windowSize
	if _, board := find(); board != nil && board.Size().Height > 0 {
		size = board.Size()
	}
	return size.Width / size.Height
}

// Open opens the projector's window, on all of a second monitor if there is one,
// and keeps the display awake until it is closed.
func Open(ctx *ui.Context) {
	if window, _ := find(); window != nil {
		window.RequestFocus()
		return
	}
	application, board := fyne.CurrentApp(), NewBoard(ctx)
	window := application.NewWindow(title(ctx))
	window.SetPadded(false)
	window.SetContent(board)
	window.Resize(windowSize)
	takeKeys(window.Canvas(), board, runtime.GOOS)
	application.Driver().SetDisableScreenBlanking(true)
	window.SetOnClosed(func() { application.Driver().SetDisableScreenBlanking(false) })
	window.Show()
	followMonitor(window, board)
}

func title(ctx *ui.Context) string { return ctx.T("projector.title", "Key", ctx.FullScreenKeyText()) }

// takeKeys gives the window the system's keys, and passes a scanned code on to the desk.
func takeKeys(canvas fyne.Canvas, board *Board, goos string) {
	canvas.AddShortcut(ui.FullScreenKey(goos), func(fyne.Shortcut) { ToggleFullScreen() })
	canvas.AddShortcut(ui.CloseKey(goos), func(fyne.Shortcut) { Close() })
	canvas.SetOnTypedRune(func(r rune) { board.ctx.Codes.Letter(r) })
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		ctx := board.ctx
		defer ctx.Tasks.RecoverPanic()
		switch {
		case ctx.Codes.Key(event.Name):
			ctx.Nav.Sync()
			ctx.Window.RequestFocus() // what is typed next is meant for the sheet
		case event.Name == fyne.KeyF11 || event.Name == fyne.KeyEscape && isFullScreen():
			ToggleFullScreen()
		}
	})
}

// followMonitor sends the window to a second monitor that has appeared, and fetches it back
// from one that has gone. Left alone, it would then cover the desk's own screen.
func followMonitor(window fyne.Window, board *Board) {
	ctx := board.ctx
	monitor, present := ctx.SecondMonitor()
	if present == board.hasMonitor {
		return
	}
	if board.hasMonitor = present; present {
		fill(window, monitor)
	} else {
		window.SetFullScreen(false)
		window.Resize(windowSize)
		window.CenterOnScreen()
		ctx.Toasts.Warn(ctx.T("projector.unplugged"))
	}
	ctx.Window.RequestFocus()
}

func fill(window fyne.Window, monitor ui.Monitor) {
	if placeable, ok := window.(desktop.Window); ok {
		if !monitor.NamedLikeMain {
			placeable.RequestFullScreenSecondary()
			return
		}
		// Fyne tells monitors apart by name, and Windows calls most of them "Generic PnP Monitor".
		placeable.RequestPosition(monitor.Corner.X, monitor.Corner.Y)
	}
	window.SetFullScreen(true)
}

func isFullScreen() bool {
	window, _ := find()
	return window != nil && window.FullScreen()
}

// ToggleFullScreen makes the window fill the monitor that it is on, or takes that back.
func ToggleFullScreen() {
	if window, _ := find(); window != nil {
		window.SetFullScreen(!window.FullScreen())
	}
}

// Close closes the projector's window, if it is open.
func Close() {
	if window, _ := find(); window != nil {
		window.Close()
	}
}

// Update brings the projector's window, if it is open, up to date with the context's event and language.
func Update(ctx *ui.Context) {
	window, board := find()
	if window == nil {
		return
	}
	if board.ctx != ctx {
		window.SetTitle(title(ctx))
	}
	board.ctx = ctx
	followMonitor(window, board)
	board.Update()
}

// Release is for a context that ends. The window outlasts a change of language,
// after which a new context updates it at once, and otherwise closes.
func Release(ctx *ui.Context) {
	if !IsOpen() {
		return
	}
	// Once the program has quit, Fyne runs what is posted on the spot, and closing a window would panic.
	queued := false
	ctx.Tasks.PostAlways(func() {
		if _, board := find(); queued && board != nil && board.ctx == ctx {
			Close()
		}
	})
	queued = true
}
