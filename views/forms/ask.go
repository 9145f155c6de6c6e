package forms

import (
	"boutdesk/model/message"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Ask opens a form. Its button reads the fields and, unless one of them is at fault, saves.
func Ask(c *ui.Context, title string, read, save func() error, fields ...widgets.Field) {
	c.Dialogs.Show(&ui.Dialog{Title: title, Body: widgets.Form(fields...), Width: 820, OK: c.T("forms.save"), OnOK: func() error {
		if err := read(); err != nil {
			return err
		}
		return save()
	}})
}

// Pick asks for one of some things, each with a name and an explanation, or says that there is none.
func Pick[T any](c *ui.Context, title string, things []T, name, about func(T) message.Message, pick func(T) error) {
	if len(things) == 0 {
		c.Toasts.Warn(c.T("forms.none-left"))
		return
	}
	list := widgets.NewTable(
		widgets.Col[T]{Width: 200, Grow: 1, Text: func(t T) string { return c.Translate(name(t)) }},
		widgets.Col[T]{Grow: 2, Text: func(t T) string { return c.Translate(about(t)) }, Tone: func(T) widgets.Tone { return widgets.Muted }})
	list.Lines, list.LeastRows = 2, min(len(things), 9)
	list.SetRows(things)
	dialog := c.Dialogs.Show(&ui.Dialog{Title: title, Body: widgets.Pad(0, 2, list), Width: 820, OK: c.T("forms.add"), OnOK: func() error { return pick(things[list.Index()]) }})
	list.OnActivate = func(T) { dialog.Submit() }
}
