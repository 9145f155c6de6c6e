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
	return container.New(&adaptiveLayout{adapt: adapt}, screen)
}

type adaptiveLayout struct {
	adapt  func(narrow bool)
	narrow bool
}

func (l *adaptiveLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if narrow := size.Width < narrowBelow; narrow != l.narrow && size.Width > 0 {
		l.narrow = narrow
		l.adapt(narrow)
		objects[0].Refresh()
	}
	objects[0].Resize(size)
}

// MinSize asks for no width while the screen is wide, as it would then never learn that it has less.
func (l *adaptiveLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	least := objects[0].MinSize()
	if !l.narrow {
		least.Width = 0
	}
	return least
}
