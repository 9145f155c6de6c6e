package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Column stacks objects at full width. Those wrapped in Grow share the spare height.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return SpacedColumn(Gap, objects...) }

// SpacedColumn is a Column with another gap.
func SpacedColumn(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(lineLayout{gap: gap, vertical: true}, objects...)
}

// Row lines up controls, centred in height. Those wrapped in Grow share the spare width.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return SpacedRow(Gap, objects...) }

// SpacedRow is a Row with another gap.
func SpacedRow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(lineLayout{gap: gap}, objects...)
}

// Beside lines up panes at full height. Wrap them in Grow, Share or Width.
func Beside(objects ...fyne.CanvasObject) *fyne.Container { return SpacedBeside(12, objects...) }

// SpacedBeside is Beside with another gap.
func SpacedBeside(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(lineLayout{gap: gap, fill: true}, objects...)
}

// Flow lines up controls and starts a new line when the width is used up.
func Flow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flowLayout{}, objects...)
}

// Grow gives an object the spare room of its Row, Column or Beside.
func Grow(object fyne.CanvasObject) *fyne.Container { return Share(1, object) }

// Share is Grow with a weight.
func Share(weight float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(sizedLayout{weight: weight}, object)
}

// Spacer pushes its neighbours apart.
func Spacer() fyne.CanvasObject { return container.New(sizedLayout{weight: 1}) }

// Width gives an object a least width.
func Width(width float32, object fyne.CanvasObject) *fyne.Container {
	return AtLeast(width, 0, object)
}

// AtLeast gives an object a least size.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(sizedLayout{least: fyne.NewSize(width, height)}, object)
}

// Pad leaves room at the sides and above and below.
func Pad(sides, ends float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(ends, ends, sides, sides), object)
}

// Scroll lets tall content scroll; the focused control is kept in view.
func Scroll(content fyne.CanvasObject) *container.Scroll { return container.NewVScroll(content) }

// sizedLayout wraps one object, and takes no room while that is hidden.
type sizedLayout struct {
	weight float32
	least  fyne.Size
}

func (l sizedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	layout.NewStackLayout().Layout(objects, size)
}

func (l sizedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewStackLayout().MinSize(objects).Max(l.least)
}

// shown lists the objects that take room, and their claims to spare room.
func shown(objects []fyne.CanvasObject) (visible []fyne.CanvasObject, weights []float32) {
	for _, o := range objects {
		weight, isShown := float32(0), o.Visible()
		if c, ok := o.(*fyne.Container); ok {
			if sized, ok := c.Layout.(sizedLayout); ok {
				weight, isShown = sized.weight, isShown && (len(c.Objects) == 0 || c.Objects[0].Visible())
			}
		}
		if isShown {
			visible, weights = append(visible, o), append(weights, weight)
		}
	}
	return visible, weights
}

// share divides room by weight, but gives nobody less than their least length.
func share(room float32, least, weights []float32) []float32 {
	free, total := room, float32(0)
	for i, weight := range weights {
		if total += weight; weight == 0 {
			free -= least[i]
		}
	}
	lengths := slices.Clone(least)
	for i, weight := range weights {
		if weight == 0 {
			continue
		}
		if lengths[i] = float32(int(free * weight / total)); lengths[i] < least[i] {
			return share(room, least, slices.Replace(slices.Clone(weights), i, i+1, 0))
		}
	}
	return lengths
}

// Place moves and resizes an object.
func Place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// Layout makes a fyne.Layout of two functions. Without Arrange the objects
// stay where they are, and without Least they ask for no room.
type Layout struct {
	Arrange func(size fyne.Size)
	Least   func() fyne.Size
}

// Layout implements fyne.Layout.
func (l Layout) Layout(_ []fyne.CanvasObject, size fyne.Size) { notify(l.Arrange, size) }

// MinSize implements fyne.Layout.
func (l Layout) MinSize([]fyne.CanvasObject) fyne.Size {
	if l.Least == nil {
		return fyne.Size{}
	}
	return l.Least()
}

func gaps(gap float32, count int) float32 { return gap * float32(max(0, count-1)) }

// HeightFor gives an object its width first, as wrapped text knows its height only then.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	if o.Size().Width != width {
		o.Resize(fyne.NewSize(width, o.Size().Height))
	}
	return o.MinSize().Height
}

// lineLayout is a Column, a Row, or with fill a Beside.
type lineLayout struct {
	gap            float32
	vertical, fill bool
}

func (l lineLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	visible, weights := shown(objects)
	least := make([]float32, len(visible))
	for i, o := range visible {
		if l.vertical {
			least[i] = HeightFor(o, size.Width)
		} else {
			least[i] = o.MinSize().Width
		}
	}
	var at float32
	for i, length := range share(l.asRow(size).Width-gaps(l.gap, len(visible)), least, weights) {
		switch o := visible[i]; {
		case l.vertical:
			Place(o, 0, at, size.Width, length)
		case l.fill:
			Place(o, at, 0, length, size.Height)
		default:
			height := HeightFor(o, length)
			Place(o, at, max(0, float32(int(size.Height-height)/2)), length, height)
		}
		at += length + l.gap
	}
}

func (l lineLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	visible, _ := shown(objects)
	size := fyne.NewSize(gaps(l.gap, len(visible)), 0)
	for _, o := range visible {
		least := l.asRow(o.MinSize())
		size = fyne.NewSize(size.Width+least.Width, max(size.Height, least.Height))
	}
	return l.asRow(size)
}

// asRow swaps width and height in a column.
func (l lineLayout) asRow(size fyne.Size) fyne.Size {
	if l.vertical {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

// flowLayout differs from Fyne's RowWrap in that it centres in height, and lets the window shrink again.
type flowLayout struct{ width float32 }

func (l *flowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	l.arrange(objects, Place)
}

func (l *flowLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	l.arrange(objects, func(_ fyne.CanvasObject, _, y, width, height float32) {
		size = size.Max(fyne.NewSize(width, y+height))
	})
	return size
}

func (l *flowLayout) arrange(objects []fyne.CanvasObject, put func(o fyne.CanvasObject, x, y, width, height float32)) {
	visible, _ := shown(objects)
	var x, y float32
	line := lineLayout{}.MinSize(objects).Height
	for _, o := range visible {
		least := o.MinSize()
		if x > 0 && l.width > 0 && x+least.Width > l.width {
			x, y = 0, y+line+Gap
		}
		put(o, x, y+float32(int(line-least.Height)/2), least.Width, least.Height)
		x += least.Width + Gap
	}
}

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
		// If the wide layout asked for its width, it would never be given less and so never turn narrow.
		return fyne.NewSize(0, screen.MinSize().Height)
	}
	return container.New(Layout{arrange, least}, screen)
}
