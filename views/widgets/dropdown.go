package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// dropDown opens a list of texts below a control.
func dropDown(below fyne.CanvasObject, texts []string, index int, choose func(int)) {
	var hide func()
	list := NewList(func(text string) string { return text })
	list.LeastRows = min(len(texts), 12)
	list.SetRows(texts)
	list.OnActivate = func(string) { hide(); choose(list.Index()) }
	list.OnTap = func(text string, _ int) { list.OnActivate(text) }
	list.takesTab = true
	list.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyTab {
			list.OnActivate("")
			host.Canvas.FocusNext()
		}
		return key == fyne.KeyTab
	}
	list.OnRune = func(r rune) bool {
		if r == ' ' {
			list.OnActivate("")
		} else if at := nextWithInitial(texts, list.Index(), r); at >= 0 {
			list.Select(at)
		}
		return true
	}

	room, at := host.Canvas.Size(), fyne.CurrentApp().Driver().AbsolutePositionForObject(below)
	size := fyne.NewSize(max(below.Size().Width, 120), list.MinSize().Height)
	for _, text := range texts {
		size.Width = min(max(size.Width, NewLabel("").TextWidth(text)+30), room.Width)
	}
	Place(list, min(at.X, room.Width-size.Width), min(at.Y+below.Size().Height+2, room.Height-size.Height), size.Width, size.Height)
	list.Select(index)
	backdrop := NewLink(Spacer(), func() { hide() })
	hide = host.ShowPopUp(container.NewStack(backdrop, container.NewWithoutLayout(list)))
	host.Canvas.Focus(list)
}
