package uitest

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"boutdesk/views/widgets"
)

// Text is all the text in the window and its dialogs, one label or table cell
// a line. Of a table it has the rows in view.
func (d *Driver) Text() string {
	d.layOut()
	var lines []string
	for _, root := range d.roots() {
		walk(root, func(o fyne.CanvasObject) bool {
			switch o := o.(type) {
			case *widgets.Label:
				lines = append(lines, o.Text)
				return false
			case *canvas.Text:
				lines = append(lines, o.Text)
			}
			return true
		})
	}
	return strings.Join(lines, "\n")
}

// All finds the visible widgets of one type, in the dialog if one is open.
func All[T any](d *Driver) (found []T) {
	d.layOut()
	walk(widgets.Top(d.Window.Canvas()), func(o fyne.CanvasObject) bool {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
		return true
	})
	return found
}

func (d *Driver) roots() []fyne.CanvasObject {
	return append([]fyne.CanvasObject{d.Window.Content()}, d.Window.Canvas().Overlays().List()...)
}

// layOut does what the real driver does before each frame and the test driver
// does not. Wrapped text needs the second pass.
func (d *Driver) layOut() {
	for range 2 {
		for _, root := range d.roots() {
			walk(root, func(o fyne.CanvasObject) bool {
				if c, ok := o.(*fyne.Container); ok && c.Layout != nil {
					c.Layout.Layout(c.Objects, c.Size())
				} else if w, ok := o.(fyne.Widget); ok {
					test.WidgetRenderer(w).Layout(w.Size())
				}
				return true
			})
		}
	}
}

// walk visits the visible objects, and those inside them if visit says so.
func walk(o fyne.CanvasObject, visit func(fyne.CanvasObject) bool) {
	if o == nil || !o.Visible() || !visit(o) {
		return
	}
	var children []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		walk(child, visit)
	}
}
