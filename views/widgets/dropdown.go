package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// dropDown opens a list of texts below a control.
func dropDown(canvas fyne.Canvas, below fyne.CanvasObject, texts []string, index int, choose func(int)) {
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
			canvas.FocusNext()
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

	room, at := canvas.Size(), fyne.CurrentApp().Driver().AbsolutePositionForObject(below)
	size := fyne.NewSize(max(below.Size().Width, 120), list.MinSize().Height)
	for _, text := range texts {
		size.Width = min(max(size.Width, NewLabel("").TextWidth(text)+30), room.Width)
	}
	list.Resize(size)
	list.Move(fyne.NewPos(min(at.X, room.Width-size.Width), min(at.Y+below.Size().Height+2, room.Height-size.Height)))
	list.Select(index)
	hide = hostOf(below).ShowPopUp(container.NewStack(newBackdrop(func() { hide() }), container.NewWithoutLayout(list)))
	canvas.Focus(list)
}

// backdrop takes the clicks beside a drop-down list.
type backdrop struct {
	Box
	onTapped func()
}

func newBackdrop(onTapped func()) *backdrop {
	b := &backdrop{onTapped: onTapped}
	b.ExtendBaseWidget(b)
	return b
}

func (b *backdrop) Tapped(*fyne.PointEvent) { b.onTapped() }
