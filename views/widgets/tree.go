package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Group is the base of a widget that is made of other objects. Fyne does not tell
// what is inside a widget, and focus handling needs to know. Embed it and call Extend.
type Group struct {
	widget.BaseWidget
	tree fyne.CanvasObject
}

// Extend ties the group to the widget that embeds it, and to that widget's objects.
func (g *Group) Extend(self fyne.Widget, tree fyne.CanvasObject) {
	g.tree = tree
	g.ExtendBaseWidget(self)
}

// CreateRenderer implements fyne.Widget.
func (g *Group) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.tree) }

func (g *Group) group() *Group { return g }

func children(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *Area:
		return []fyne.CanvasObject{o.content}
	case interface{ group() *Group }:
		return []fyne.CanvasObject{o.group().tree}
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

// RenderPathTo gives the widgets around an object their renderers, by asking for their sizes. Fyne drops
// those of a screen that was hidden for a minute, and cannot focus anything inside it until it is drawn again.
func RenderPathTo(root, object fyne.CanvasObject) {
	for _, o := range pathTo(root, is(object)) {
		switch o := o.(type) {
		case *container.Scroll:
			o.Base.MinSize() // its own MinSize needs no renderer
		case fyne.Widget:
			o.MinSize()
		}
	}
}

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
func Reveal(object fyne.CanvasObject) {
	for _, o := range pathOnTop(host.Canvas, object) {
		if scroll, ok := o.(*container.Scroll); ok {
			scroll.Refresh() // which makes room for it
		}
	}
	scrollIntoView(object)
}

func scrollIntoView(object fyne.CanvasObject) {
	var at fyne.Position
	for _, o := range pathOnTop(host.Canvas, object) {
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

// wheelCover lies on a control and passes the wheel to the page round it. Fyne gives
// the wheel to the innermost object that might scroll, even if that has nowhere to go.
type wheelCover struct {
	Box
	control fyne.CanvasObject
	// rows, if set, is a table's scroller, which goes first.
	rows *container.Scroll
}

func newWheelCover(control fyne.CanvasObject, rows *container.Scroll) *wheelCover {
	w := &wheelCover{control: control, rows: rows}
	w.ExtendBaseWidget(w)
	return w
}

func (w *wheelCover) Scrolled(event *fyne.ScrollEvent) {
	const rowsPerNotch = 3
	if w.rows != nil && scrollBy(w.rows, rowsPerNotch*event.Scrolled.DY) {
		return
	}
	for _, o := range pathOnTop(host.Canvas, w.control) {
		if scroll, ok := o.(*container.Scroll); ok && scrollBy(scroll, event.Scrolled.DY) {
			return
		}
	}
}

// scrollBy reports whether anything moved.
func scrollBy(scroll *container.Scroll, up float32) bool {
	before := scroll.Offset
	scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, up)})
	return scroll.Offset != before
}

// ScrollByKey scrolls on the up and down arrows and Page Up and Down, and reports whether the key is one of them.
func ScrollByKey(scroll *container.Scroll, key fyne.KeyName, line float32) bool {
	page := scroll.Size().Height - line
	step, ok := map[fyne.KeyName]float32{fyne.KeyUp: line, fyne.KeyDown: -line, fyne.KeyPageUp: page, fyne.KeyPageDown: -page}[key]
	if ok {
		scrollBy(scroll, step)
	}
	return ok
}
