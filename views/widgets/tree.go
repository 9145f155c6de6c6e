package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Parent is a widget that has controls inside it. Fyne does not tell, and
// focus handling needs to know.
type Parent interface{ Children() []fyne.CanvasObject }

func children(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *container.Split:
		return []fyne.CanvasObject{o.Leading, o.Trailing}
	case Parent:
		return o.Children()
	}
	return nil
}

// pathTo returns the first visible match and its ancestors, the match first.
func pathTo(root fyne.CanvasObject, match func(fyne.CanvasObject) bool) []fyne.CanvasObject {
	if root == nil || !root.Visible() {
		return nil
	}
	if match(root) {
		return []fyne.CanvasObject{root}
	}
	for _, child := range children(root) {
		if path := pathTo(child, match); path != nil {
			return append(path, root)
		}
	}
	return nil
}

// FirstFocusable finds the first control within root that is ready for use, or nil.
func FirstFocusable(root fyne.CanvasObject) fyne.Focusable {
	var first fyne.Focusable
	pathTo(root, func(o fyne.CanvasObject) bool {
		if b, ok := o.(*Button); ok && b.Waiting() != "" {
			return false
		}
		if d, ok := o.(fyne.Disableable); !ok || !d.Disabled() {
			first, _ = o.(fyne.Focusable)
		}
		return first != nil
	})
	return first
}

func is(object fyne.CanvasObject) func(fyne.CanvasObject) bool {
	return func(o fyne.CanvasObject) bool { return o == object }
}

// Contains reports whether an object is visible within root.
func Contains(root, object fyne.CanvasObject) bool { return pathTo(root, is(object)) != nil }

// Top is the uppermost overlay of a canvas, or else its content.
func Top(canvas fyne.Canvas) fyne.CanvasObject {
	return cmp.Or(canvas.Overlays().Top(), canvas.Content())
}

// pathOnTop is empty for an object that a dialog covers.
func pathOnTop(canvas fyne.Canvas, object fyne.CanvasObject) []fyne.CanvasObject {
	if canvas == nil {
		return nil
	}
	return pathTo(Top(canvas), is(object))
}

// Reveal scrolls something that has just appeared into view.
func Reveal(canvas fyne.Canvas, object fyne.CanvasObject) {
	for _, o := range pathOnTop(canvas, object) {
		if scroll, ok := o.(*container.Scroll); ok {
			scroll.Refresh() // which makes room for it
		}
	}
	scrollIntoView(canvas, object)
}

func scrollIntoView(canvas fyne.Canvas, object fyne.CanvasObject) {
	var at fyne.Position
	for _, o := range pathOnTop(canvas, object) {
		if scroll, ok := o.(*container.Scroll); ok && !scroll.Size().IsZero() {
			size, room := object.Size(), scroll.Size()
			shift := fyne.NewPos(overhang(at.X, size.Width, room.Width), overhang(at.Y, size.Height, room.Height))
			if !shift.IsZero() {
				scroll.ScrollToOffset(scroll.Offset.Add(shift))
				at = at.Subtract(shift)
			}
		}
		at = at.Add(o.Position())
	}
}

// overhang is how far to scroll so that a stretch lies within the room.
func overhang(start, length, room float32) float32 {
	switch {
	case length > room:
		return 0
	case start < 0:
		return start - Gap
	case start+length > room:
		return start + length - room + Gap
	}
	return 0
}
