package clock

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"boutdesk/views/widgets"
)

// digits shows the time with a label for each character. Fyne keeps a picture of each
// text, so ten digits are drawn once where a whole time would be drawn every second.
type digits struct {
	object fyne.CanvasObject
	row    *fyne.Container
	labels []*widgets.Label
}

func newDigits() *digits {
	row := widgets.SpacedRow(0)
	return &digits{object: container.NewCenter(row), row: row}
}

func (d *digits) show(text string, tone widgets.Tone) {
	const size = 110
	characters := []rune(text)
	if len(characters) != len(d.labels) {
		d.labels, d.row.Objects = nil, nil
		for _, r := range characters {
			label := widgets.NewLabel(string(r)).Strong().Sized(size)
			d.labels, d.row.Objects = append(d.labels, label), append(d.row.Objects, label)
		}
		d.object.Refresh()
	}
	for i, r := range characters {
		d.labels[i].Set(string(r), tone)
	}
}
