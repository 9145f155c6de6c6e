package ui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"boutdesk/views/widgets"
)

// Dialogs is the stack of dialogs above the screen.
type Dialogs struct {
	ctx    *Context
	stack  []*Dialog
	onOpen func()
}

// Show opens a dialog and returns it.
func (s *Dialogs) Show(d *Dialog) *Dialog {
	overlay, start := d.build(s.ctx)
	s.push(d, overlay)
	s.ctx.Focus.Set(start)
	return d
}

// Inform says something that must be read.
func (s *Dialogs) Inform(title, text string) {
	s.Show(&Dialog{Title: title, Body: widgets.NewParagraph(text)})
}

// Confirm shows the consequences of something that is hard to take back, one
// sentence each, before it is done. Routine work gets undo instead.
func (s *Dialogs) Confirm(title string, consequences []string, action string, do func() error) *Dialog {
	return s.Show(&Dialog{Title: title, Body: widgets.Bullets(consequences), OK: action, OnOK: do, Width: 560})
}

// Check reports whether err is nil. Otherwise it shows err beside the field that it is tied to, or else in a dialog.
func (s *Dialogs) Check(err error) bool {
	if err != nil && !s.showAtField(err) {
		s.Show(s.failure(err))
	}
	return err == nil
}

func (s *Dialogs) failure(err error) *Dialog {
	return &Dialog{Title: s.ctx.T("ui.failed"), Body: widgets.NewBanner(s.ctx.ErrorText(err), widgets.Bad)}
}

// Report says that an action was done, or else shows its error.
func (s *Dialogs) Report(err error, done string) {
	if s.Check(err) {
		s.ctx.Toasts.Success(done)
	}
}

// IsOpen reports whether a dialog covers the screen.
func (s *Dialogs) IsOpen() bool { return len(s.stack) > 0 }

// HasInput reports whether an open dialog holds something that was typed.
func (s *Dialogs) HasInput() bool {
	return slices.ContainsFunc(s.stack, func(d *Dialog) bool { return d.typed && d.OnOK != nil })
}

// Drop hands files to the open dialog, or says that it takes none.
func (s *Dialogs) Drop(paths []string) {
	if take := s.top().OnDrop; take != nil {
		take(paths)
	} else {
		s.ctx.Toasts.Warn(s.ctx.T("window.drop-in-dialog"))
	}
}

func (s *Dialogs) top() *Dialog { return s.stack[len(s.stack)-1] }

func (s *Dialogs) showPopUp(overlay *fyne.Container) (hide func()) {
	d := &Dialog{}
	s.push(d, overlay)
	return d.Close
}

func (s *Dialogs) push(d *Dialog, overlay *fyne.Container) {
	d.owner, d.overlay, d.toastLayer = s, overlay, container.NewStack()
	overlay.Objects = append(overlay.Objects, d.toastLayer)
	s.onOpen()
	s.stack = append(s.stack, d)
	s.ctx.Window.Canvas().Overlays().Add(overlay)
}

// remove reports whether the dialog was open.
func (s *Dialogs) remove(d *Dialog) bool {
	index := slices.Index(s.stack, d)
	if index < 0 {
		return false
	}
	s.stack = slices.Delete(s.stack, index, index+1)
	c, window := s.ctx, s.ctx.Window.Canvas()
	focused := window.Focused()
	if index == len(s.stack) {
		window.Unfocus() // which stops a field's cursor
	}
	window.Overlays().Remove(d.overlay) // and all above it
	for _, above := range s.stack[index:] {
		window.Overlays().Add(above.overlay)
	}
	if index < len(s.stack) {
		c.Focus.Set(focused)
	}
	if c.Toasts.parent == d.toastLayer {
		c.Toasts.raise()
	}
	c.Nav.Sync()
	c.Focus.afterDialog()
	return true
}

// showAtField shows an error beside its field, if it has one with room for that.
func (s *Dialogs) showAtField(err error) bool {
	field, ok := errors.AsType[widgets.FieldError](err)
	if !ok {
		return false
	}
	s.ctx.Focus.Set(field.Control())
	field.Entry.SetError(s.ctx.ErrorText(err))
	return widgets.Contains(widgets.Top(s.ctx.Window.Canvas()), field.Entry.ErrorLabel())
}

// noteTyping also takes a dialog's message away, as the user has started to mend its cause.
func (s *Dialogs) noteTyping() {
	if s.IsOpen() && s.top().problem != nil {
		s.top().problem.Set("", widgets.Bad)
		s.top().typed = true
	}
}
