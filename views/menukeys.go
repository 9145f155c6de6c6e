package views

import (
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// hiddenShortcut works like the shortcut within, but Fyne does not draw it.
type hiddenShortcut struct{ keys fyne.KeyboardShortcut }

func (s hiddenShortcut) ShortcutName() string { return s.keys.ShortcutName() }

// writeKeysInLabels lists a menu's keys in a column after its labels. Fyne would
// draw them at a fifth of the text's opacity, whatever the theme, and in English.
func writeKeysInLabels(texts ui.Texts, menu *fyne.Menu) {
	const gap = 24
	width := widgets.NewLabel("").TextWidth
	var widest float32
	for _, item := range menu.Items {
		widest = max(widest, width(item.Label))
	}
	for _, item := range menu.Items {
		if keys, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
			spaces := int((widest+gap-width(item.Label))/width(" ") + 0.5)
			item.Label += strings.Repeat(" ", spaces) + texts.KeyText(keys.Key(), keys.Mod())
			item.Shortcut = hiddenShortcut{keys}
		}
	}
}
