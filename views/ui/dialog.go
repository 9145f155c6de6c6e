package ui

import (
	"cmp"
	"context"
	"errors"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"boutdesk/views/widgets"
)

// Dialog is a question or a form above the screen. Enter confirms it and Escape closes it.
type Dialog struct {
	Title string
	Body  fyne.CanvasObject
	// OK names the action, as a verb. Without OnOK and Then the dialog has only a button that closes it.
	OK string
	// OnOK does the action. On an error the dialog stays open with what was typed and shows it.
	OnOK func() error
	// Then is called once the action has succeeded and the dialog has closed.
	Then func()
	// Danger colours the button, and starts the focus on Cancel if the body has no control.
	Danger bool
	// Cancel replaces the text of the button that closes the dialog.
	Cancel string
	// Extra are further buttons, on the left.
	Extra []fyne.CanvasObject
	// Width and Height are wishes. Zero means 480, and as high as the body needs.
	Width, Height float32
	// Focus is where the focus starts; otherwise that is the body's first control.
	Focus    fyne.Focusable
	OnScan   func(code string)
	OnDrop   func(paths []string)
	OnKey    func(fyne.KeyName) bool
	OnClosed func()
	// OKButton is there once the dialog is shown, to let it wait for something.
	OKButton *widgets.Button
	// CancelButton is there too if there is an OnOK; its OnTapped may be replaced to ask first.
	CancelButton *widgets.Button

	owner *Dialogs
	// toastLayer is where toasts lie while the dialog is on top.
	overlay, toastLayer *fyne.Container
	// typed is set once the user has typed something that closing would lose.
	typed   bool
	scroll  *container.Scroll
	problem *widgets.Notice
}

// ErrStayOpen keeps a dialog open without a message, if OnOK returns it.
var ErrStayOpen = errors.New("the dialog stays open")

// build makes the overlay, and finds the control in which the focus starts.
func (d *Dialog) build(t Translator) (*fyne.Container, fyne.Focusable) {
	d.problem = widgets.NewBanner("", widgets.Bad)
	buttons, start := d.buttons(t)
	title, body := widgets.NewParagraph(d.Title).Strong().Sized(widgets.HeadingText+2), container.NewStack()
	if d.Body != nil {
		body.Objects = []fyne.CanvasObject{d.Body}
	}
	// The scroll bar runs in the margin, beside the body.
	const margin, bar = 20, 14
	besideBar := func(o fyne.CanvasObject) fyne.CanvasObject {
		return container.New(layout.NewCustomPaddedLayout(0, 0, 0, bar), o)
	}
	d.scroll = widgets.Scroll(besideBar(body))
	content := widgets.SpacedColumn(14, title, widgets.Grow(d.scroll), besideBar(widgets.SpacedColumn(14, d.problem, buttons)))
	card := container.NewStack(
		widgets.NewBox(theme.ColorNameOverlayBackground, theme.ColorNameSeparator),
		container.New(layout.NewCustomPaddedLayout(widgets.WideGap, widgets.WideGap, margin, margin-bar), content))
	scrim := canvas.NewRectangle(color.NRGBA{R: 0x0a, G: 0x10, B: 0x16, A: 0x80})
	// The scroller hides a change of the body's size from Fyne, which would then not lay the dialog out again.
	bodySize := container.New(widgets.Layout{Least: body.MinSize})
	arrange := func(size fyne.Size) {
		scrim.Resize(size)
		d.toastLayer.Resize(size)
		d.centre(card, size)
	}
	return container.New(widgets.Layout{Arrange: arrange}, scrim, card, bodySize), cmp.Or(d.Focus, widgets.FirstFocusable(body), start)
}

func (d *Dialog) buttons(t Translator) (row *fyne.Container, start fyne.Focusable) {
	row = widgets.Row(append(slices.Clone(d.Extra), widgets.Spacer())...)
	if d.OnOK == nil && d.Then == nil {
		d.OKButton = widgets.NewButton(cmp.Or(d.Cancel, t.T("ui.close")), d.Close).Primary()
		row.Add(widgets.Width(96, d.OKButton))
		return row, d.OKButton
	}
	d.CancelButton = widgets.NewButton(cmp.Or(d.Cancel, t.T("ui.cancel")), d.Close)
	d.OKButton = widgets.NewButton(cmp.Or(d.OK, t.T("ui.ok")), func() { d.Try(d.OnOK) }).Primary()
	row.Objects = append(row.Objects, widgets.Width(96, d.OKButton), widgets.Width(96, d.CancelButton))
	if d.Danger {
		d.OKButton.Danger()
		return row, d.CancelButton
	}
	return row, d.OKButton
}

// Submit does what Enter does.
func (d *Dialog) Submit() {
	if reason := d.OKButton.Waiting(); reason != "" {
		d.problem.Set(reason, widgets.Warn)
		return
	}
	d.OKButton.Press()
}

// Try treats an action like OnOK: it finishes the dialog, or shows the error.
func (d *Dialog) Try(action func() error) {
	d.problem.Set("", widgets.Bad)
	var err error
	if action != nil {
		err = action()
	}
	if err == nil {
		d.Finish()
	} else if !errors.Is(err, ErrStayOpen) {
		d.SetError(err)
	}
}

// Finish closes the dialog because its action is done, and goes on with Then.
func (d *Dialog) Finish() {
	open := slices.Contains(d.owner.stack, d)
	if d.Close(); open && d.Then != nil {
		d.Then()
	}
}

// Run does the dialog's action in the background, as a drive may be slow, and
// then closes it. It is for OnOK: an error appears with what was typed still in place.
func (d *Dialog) Run(work Work, then func()) error {
	c := d.owner.ctx
	d.OKButton.WaitFor(c.T("ui.saving"))
	c.Tasks.RunThen(d.Title, work, func(err error) {
		d.OKButton.WaitFor("")
		if err == nil {
			d.Close()
			then()
		} else if !errors.Is(err, context.Canceled) {
			d.SetError(err)
		}
	})
	return ErrStayOpen
}

// SetError shows an error beside the field that it is tied to, or else above the buttons.
func (d *Dialog) SetError(err error) {
	if !d.owner.showAtField(err) {
		d.problem.Set(d.owner.ctx.ErrorText(err), widgets.Bad)
	}
	// The first pass gives the new text its width, from which the second knows its height.
	d.overlay.Refresh()
	d.overlay.Refresh()
}

// Close closes the dialog. Any that were opened from it stay.
func (d *Dialog) Close() {
	if d.owner.remove(d) && d.OnClosed != nil {
		d.OnClosed()
	}
}

func (d *Dialog) key(key fyne.KeyName) {
	switch {
	case d.OnKey != nil && d.OnKey(key):
	case key == fyne.KeyEscape:
		d.Close()
	case widgets.IsEnter(key) && d.OKButton != nil:
		d.Submit()
	case d.scroll != nil:
		widgets.ScrollByKey(d.scroll, key, widgets.ControlHeight)
	}
}

// centre places the card, whose body scrolls if the window is too small.
func (d *Dialog) centre(card fyne.CanvasObject, window fyne.Size) {
	width := min(max(cmp.Or(d.Width, 480), card.MinSize().Width), window.Width-2*widgets.Gap)
	height := widgets.HeightFor(card, width) + max(0, d.scroll.Content.MinSize().Height-d.scroll.MinSize().Height)
	height = min(max(float32(math.Ceil(float64(height)))+1, d.Height), window.Height-2*widgets.Gap)
	widgets.Place(card, float32(int(window.Width-width)/2), float32(int(window.Height-height)*2/5), width, height)
}
