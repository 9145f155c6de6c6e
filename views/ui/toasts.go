package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"boutdesk/views/widgets"
)

// Toasts shows a line that floats above the screen and its dialogs, and takes neither focus nor clicks.
type Toasts struct {
	ctx *Context
	// layer lies in parent, which is home or a part of the top dialog.
	layer, parent, home *fyne.Container
	// anchor, if set, is what the toast covers.
	anchor fyne.CanvasObject
	pill   *fyne.Container
	label  *widgets.Label
	icon   *widget.Icon
	// serial counts the texts, so that an old timer does not hide a newer one.
	serial int
	held   bool
}

func newToasts(c *Context) *Toasts {
	t := &Toasts{ctx: c, label: widgets.NewParagraph("").Toned(widgets.Tone(widgets.ColorRailText)), icon: widget.NewIcon(nil)}
	t.pill = container.NewStack(widgets.NewBox(widgets.ColorRailFocus, widgets.ColorMuted), widgets.Pad(12, 5, widgets.Row(t.icon, widgets.Grow(t.label))))
	t.pill.Hide()
	t.layer = container.New(widgets.Layout{Arrange: t.arrange}, t.pill)
	t.home = container.NewStack(t.layer)
	t.parent = t.home
	return t
}

// Success says for a few seconds that something was done.
func (t *Toasts) Success(text string) { t.flash(text, widgets.Good) }

// Warn says for a few seconds why nothing was done.
func (t *Toasts) Warn(text string) { t.flash(text, widgets.Warn) }

// Anchor wraps the object that toasts cover, so that one follows when that
// shrinks, as it does to make room for the clock.
func (t *Toasts) Anchor(object fyne.CanvasObject) fyne.CanvasObject {
	t.anchor = object
	return container.New(widgets.Layout{Least: object.MinSize, Arrange: func(size fyne.Size) {
		object.Resize(size)
		t.arrange(t.layer.Size())
	}}, object)
}

// raise puts the toast above all open dialogs. A dialog that opens later covers it.
func (t *Toasts) raise() {
	parent := t.home
	if t.ctx.Dialogs.IsOpen() {
		parent = t.ctx.Dialogs.top().toastLayer
	}
	t.parent.Objects = nil
	t.parent, parent.Objects = parent, []fyne.CanvasObject{t.layer}
	parent.Refresh()
}

// flash shows a text for long enough to read it.
func (t *Toasts) flash(text string, tone widgets.Tone) {
	t.show(text, tone)
	serial, reading := t.serial, 2500*time.Millisecond+time.Duration(len(text))*45*time.Millisecond
	if tone == widgets.Warn {
		reading += 2 * time.Second // the desk's eyes may be on the paper
	}
	time.AfterFunc(reading, func() {
		t.ctx.Tasks.Post(func() { widgets.SetVisible(t.pill.Visible() && t.serial != serial, t.pill) })
	})
}

// hold shows a text until it is called with none.
func (t *Toasts) hold(text string) {
	if text != "" {
		t.show(text, widgets.Normal)
	} else if t.held {
		t.pill.Hide()
	}
	t.held = text != ""
}

func (t *Toasts) show(text string, tone widgets.Tone) {
	t.serial++
	t.held = false
	t.label.SetText(text)
	t.icon.SetResource(widgets.Tone(widgets.ColorBrand).Paint(tone.Icon()))
	t.pill.Show()
	t.raise()
}

func (t *Toasts) arrange(size fyne.Size) {
	if !t.pill.Visible() {
		return
	}
	const aroundText = 56
	if t.anchor != nil {
		t.cover(t.label.TextWidth(t.label.Text) + aroundText)
		return
	}
	width := min(t.label.TextWidth(t.label.Text)+aroundText, 720, size.Width-2*widgets.WideGap)
	height := widgets.HeightFor(t.pill, width)
	widgets.Place(t.pill, float32(int(size.Width-width)/2), size.Height-height-widgets.WideGap, width, height)
}

// cover lays the toast on its anchor. A long text first takes the room to the left, and only then more lines.
func (t *Toasts) cover(wish float32) {
	driver, covered := fyne.CurrentApp().Driver(), t.anchor.Size()
	at := driver.AbsolutePositionForObject(t.anchor).Subtract(driver.AbsolutePositionForObject(t.layer))
	width := covered.Width
	if wish > width {
		at.X, width = widgets.Gap, at.X+width-widgets.Gap
	}
	height := max(widgets.HeightFor(t.pill, width), covered.Height)
	widgets.Place(t.pill, at.X, at.Y-min(widgets.Gap-1, (height-covered.Height)/2), width, height)
}
