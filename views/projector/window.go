package projector

import (
	"fyne.io/fyne/v2"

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

// Open opens the projector's window and keeps the display awake until it is closed.
// Fyne cannot choose a monitor, so the user drags it over and presses F11.
func Open(ctx *ui.Context) {
	if window, _ := find(); window != nil {
		window.RequestFocus()
		return
	}
	application := fyne.CurrentApp()
	window := application.NewWindow(ctx.T("projector.title"))
	window.SetPadded(false)
	window.SetContent(NewBoard(ctx))
	window.Resize(fyne.NewSize(960, 540))
	window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyF11 || event.Name == fyne.KeyEscape && window.FullScreen() {
			ToggleFullScreen()
		}
	})
	application.Driver().SetDisableScreenBlanking(true)
	window.SetOnClosed(func() { application.Driver().SetDisableScreenBlanking(false) })
	window.Show()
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
		window.SetTitle(ctx.T("projector.title"))
	}
	board.ctx = ctx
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
