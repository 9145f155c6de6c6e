package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Column stacks objects at full width. Those wrapped in Grow share the spare height.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return SpacedColumn(Gap, objects...) }

// SpacedColumn is a Column with another gap.
func SpacedColumn(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(columnLayout{gap}, objects...)
}

// Row lines up controls, centred in height. Those wrapped in Grow share the spare width.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return SpacedRow(Gap, objects...) }

// SpacedRow is a Row with another gap.
func SpacedRow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(rowLayout{gap: gap}, objects...)
}

// Beside lines up panes at full height. Wrap them in Grow, Share or Width.
func Beside(objects ...fyne.CanvasObject) *fyne.Container { return SpacedBeside(12, objects...) }

// SpacedBeside is Beside with another gap.
func SpacedBeside(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(rowLayout{gap: gap, fill: true}, objects...)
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

// item is a visible object and its claim to spare room.
type item struct {
	fyne.CanvasObject
	weight float32
}

func items(objects []fyne.CanvasObject) []item {
	visible := make([]item, 0, len(objects))
	for _, o := range objects {
		it, shown := item{CanvasObject: o}, o.Visible()
		if c, ok := o.(*fyne.Container); ok {
			if sized, ok := c.Layout.(sizedLayout); ok {
				it.weight, shown = sized.weight, shown && (len(c.Objects) == 0 || c.Objects[0].Visible())
			}
		}
		if shown {
			visible = append(visible, it)
		}
	}
	return visible
}

// share divides room by weight, but gives nobody less than their least length.
func share(room float32, least, weights []float32) []float32 {
	lengths := make([]float32, len(least))
	settled := make([]bool, len(least))
	for again := true; again; {
		again = false
		free, total := room, float32(0)
		for i := range least {
			if settled[i] {
				free -= least[i]
			} else {
				total += weights[i]
			}
		}
		for i := range least {
			if settled[i] {
				continue
			}
			if weights[i] > 0 {
				lengths[i] = float32(int(free * weights[i] / total))
			}
			if weights[i] == 0 || lengths[i] < least[i] {
				lengths[i], settled[i], again = least[i], true, true
			}
		}
	}
	return lengths
}

func gaps(gap float32, count int) float32 { return gap * float32(max(0, count-1)) }

// HeightFor gives an object its width first, as wrapped text knows its height only then.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	if o.Size().Width != width {
		o.Resize(fyne.NewSize(width, o.Size().Height))
	}
	return o.MinSize().Height
}

type columnLayout struct{ gap float32 }

func (l columnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	visible := items(objects)
	least, weights := make([]float32, len(visible)), make([]float32, len(visible))
	for i, it := range visible {
		least[i], weights[i] = HeightFor(it, size.Width), it.weight
	}
	var y float32
	for i, height := range share(size.Height-gaps(l.gap, len(visible)), least, weights) {
		visible[i].Move(fyne.NewPos(0, y))
		visible[i].Resize(fyne.NewSize(size.Width, height))
		y += height + l.gap
	}
}

func (l columnLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	visible := items(objects)
	size := fyne.NewSize(0, gaps(l.gap, len(visible)))
	for _, it := range visible {
		least := it.MinSize()
		size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height)
	}
	return size
}

type rowLayout struct {
	gap  float32
	fill bool
}

func (l rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	visible := items(objects)
	least, weights := make([]float32, len(visible)), make([]float32, len(visible))
	for i, it := range visible {
		least[i], weights[i] = it.MinSize().Width, it.weight
	}
	var x float32
	for i, width := range share(size.Width-gaps(l.gap, len(visible)), least, weights) {
		height := size.Height
		if !l.fill {
			height = HeightFor(visible[i], width)
		}
		visible[i].Move(fyne.NewPos(x, max(0, float32(int(size.Height-height)/2))))
		visible[i].Resize(fyne.NewSize(width, height))
		x += width + l.gap
	}
}

func (l rowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	visible := items(objects)
	size := fyne.NewSize(gaps(l.gap, len(visible)), 0)
	for _, it := range visible {
		least := it.MinSize()
		size = fyne.NewSize(size.Width+least.Width, max(size.Height, least.Height))
	}
	return size
}

type flowLayout struct{ width float32 }

func (l *flowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	l.arrange(objects, func(o fyne.CanvasObject, at fyne.Position, least fyne.Size) {
		o.Move(at)
		o.Resize(least)
	})
}

func (l *flowLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	l.arrange(objects, func(_ fyne.CanvasObject, at fyne.Position, least fyne.Size) {
		size = size.Max(fyne.NewSize(least.Width, at.Y+least.Height))
	})
	return size
}

func (l *flowLayout) arrange(objects []fyne.CanvasObject, place func(fyne.CanvasObject, fyne.Position, fyne.Size)) {
	visible, line := items(objects), rowLayout{}.MinSize(objects).Height
	var at fyne.Position
	for _, it := range visible {
		least := it.MinSize()
		if at.X > 0 && l.width > 0 && at.X+least.Width > l.width {
			at = fyne.NewPos(0, at.Y+line+Gap)
		}
		place(it, at.AddXY(0, float32(int(line-least.Height)/2)), least)
		at.X += least.Width + Gap
	}
}
