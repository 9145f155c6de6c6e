package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Field is one line of a Form.
type Field struct {
	Label   string
	Control fyne.CanvasObject
	// Hint is a quiet explanation below the control.
	Hint string
}

// Form lines up labels on the left and controls on the right. An Entry shows its error below itself.
func Form(fields ...Field) *fyne.Container {
	labels := make([]*Label, len(fields))
	var widest float32
	for i, field := range fields {
		labels[i] = NewLabel(field.Label).Toned(Muted)
		widest = max(widest, labels[i].MinSize().Width)
	}
	form := Column()
	for i, field := range fields {
		label := container.NewVBox(AtLeast(widest, ControlHeight, labels[i]))
		form.Objects = append(form.Objects, Beside(label, Grow(field.content())))
	}
	return form
}

func (f Field) content() fyne.CanvasObject {
	control := f.Control
	switch c := control.(type) {
	case interface{ WithError() *fyne.Container }:
		control = c.WithError()
	case *Choice, *Button:
		control = AtLeast(0, ControlHeight, Row(c))
	case *Label:
		control = AtLeast(0, ControlHeight, Row(Grow(c)))
	}
	if f.Hint == "" {
		return Column(control)
	}
	return SpacedColumn(2, control, NewHint(f.Hint))
}
