package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Draw makes the renderer of a widget that is a tree of other objects. Update
// runs at once and on each Refresh; it copies the widget's state and the theme's colours into the tree.
func Draw(tree fyne.CanvasObject, update func()) fyne.WidgetRenderer {
	update()
	return &treeRenderer{widget.NewSimpleRenderer(tree), update}
}

type treeRenderer struct {
	fyne.WidgetRenderer
	update func()
}

func (r *treeRenderer) Refresh() {
	r.update()
	r.WidgetRenderer.Refresh()
}

// Box is a rounded rectangle in the theme's colours, to lay behind other objects.
type Box struct {
	widget.BaseWidget
	// Fill and Border name colours; the empty name is none.
	Fill, Border fyne.ThemeColorName
	// Tint, if set, fills the box with the pale version of a tone.
	Tint        Tone
	BorderWidth float32
	Radius      float32
}

// NewBox returns a box with the usual corners and a thin border.
func NewBox(fill, border fyne.ThemeColorName) *Box {
	b := &Box{Fill: fill, Border: border, BorderWidth: 1, Radius: Radius}
	b.ExtendBaseWidget(b)
	return b
}

// NewFill returns a square box without a border.
func NewFill(fill fyne.ThemeColorName) *Box {
	b := NewBox(fill, "")
	b.Radius = 0
	return b
}

// Separator is a thin line, across a Column or down a Beside.
func Separator() fyne.CanvasObject { return NewFill(theme.ColorNameSeparator) }

// SetFocused gives the box the border of a control with or without the focus. Refresh it afterwards.
func (b *Box) SetFocused(focused bool, otherwise fyne.ThemeColorName) {
	b.Border, b.BorderWidth = otherwise, 1
	if focused {
		b.Border, b.BorderWidth = theme.ColorNamePrimary, 2
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	rect := canvas.NewRectangle(color.Transparent)
	return Draw(rect, func() {
		rect.FillColor, rect.StrokeColor = colorOrNone(b.Fill), colorOrNone(b.Border)
		if b.Tint != Normal {
			rect.FillColor = b.Tint.Tint()
		}
		rect.CornerRadius, rect.StrokeWidth = b.Radius, 0
		if b.Border != "" {
			rect.StrokeWidth = b.BorderWidth
		}
	})
}

func colorOrNone(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	return theme.Color(name)
}

// setIcon spares drawing an icon again that is the same; a painted icon's name includes its colour.
func setIcon(icon *widget.Icon, resource fyne.Resource) {
	if resource != nil && (icon.Resource == nil || icon.Resource.Name() != resource.Name()) {
		icon.SetResource(resource)
	}
}

// SetVisible shows or hides objects.
func SetVisible(visible bool, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		switch {
		case visible == o.Visible():
		case visible:
			show(o)
		default:
			hide(o)
		}
	}
}

// show asks for a new frame, which a container's Show does not. Fyne knows no canvas for an object that it has never drawn.
func show(o fyne.CanvasObject) {
	o.Show()
	for _, w := range fyne.CurrentApp().Driver().AllWindows() {
		w.Canvas().Refresh(o)
	}
}

// hide gives an object's room to its neighbours, which Fyne does only at the next change of size.
func hide(o fyne.CanvasObject) {
	path := pathOnTop(fyne.CurrentApp().Driver().CanvasForObject(o), o)
	o.Hide()
	for _, ancestor := range path {
		if parent, ok := ancestor.(*fyne.Container); ok && parent != o && parent.Layout != nil {
			parent.Layout.Layout(parent.Objects, parent.Size())
			if _, wraps := parent.Layout.(sizedLayout); !wraps {
				return
			}
		}
	}
}
