package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// narrowBelow is less than a screen has at 1280x720, and more than it has at 1366x768 and a scale of 150%.
const narrowBelow = 1090

// Adaptive wraps a whole screen, and calls adapt when its room becomes narrow or wide again.
// The screen starts out wide.
func Adaptive(screen fyne.CanvasObject, adapt func(narrow bool)) fyne.CanvasObject {
	narrow := false
	arrange := func(size fyne.Size) {
		if size.Width > 0 && narrow != (size.Width < narrowBelow) {
			narrow = !narrow
			adapt(narrow)
			screen.Refresh()
		}
		screen.Resize(size)
	}
	least := func() fyne.Size {
		if narrow {
			return screen.MinSize()
		}
		// A wide screen that asked for its width would never learn that it has less.
		return fyne.NewSize(0, screen.MinSize().Height)
	}
	return container.New(Layout{arrange, least}, screen)
}
