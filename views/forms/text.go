// Package forms has the parts that the organiser's forms share: texts in two languages, numbers, and lists to edit.
package forms

import (
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/views/ui"
	"boutdesk/views/widgets"
)

// Text takes an organiser's own words in the window's language and, if they wish, in the other one.
type Text struct {
	Object fyne.CanvasObject
	// First is the field of the window's language.
	First, second *widgets.Entry
	german        bool
	shown         message.Text
}

// NewText returns two fields side by side, of one line or of several rows.
func NewText(t ui.Texts, text message.Text, rows int) *Text {
	f := &Text{First: widgets.NewEntry(""), second: widgets.NewEntry(t.T("forms.other-language")), german: t.Loc.Language() == locale.German}
	if rows > 1 {
		f.First, f.second = widgets.NewTextArea("", rows), widgets.NewTextArea(t.T("forms.other-language"), rows)
	}
	f.Object = widgets.SpacedColumn(2, widgets.SpacedBeside(widgets.Gap, widgets.Grow(f.First), widgets.Grow(f.second)), f.First.ErrorLabel())
	f.shown = text
	first, second := f.parts(text)
	f.First.SetText(first)
	f.second.SetText(second)
	return f
}

// parts puts a text that has only one language into the first field.
func (f *Text) parts(text message.Text) (first, second string) {
	switch {
	case text.EN == "" || text.DE == "":
		return text.EN + text.DE, ""
	case f.german:
		return text.DE, text.EN
	}
	return text.EN, text.DE
}

// Read stores what was typed, which may have so many letters. Its error appears beside the fields.
func (f *Text) Read(into *message.Text, most int) error {
	first, second := strings.TrimSpace(f.First.Text), strings.TrimSpace(f.second.Text)
	switch a, b := f.parts(f.shown); {
	case first == a && second == b:
		*into = f.shown
	case first == "" || second == "":
		*into = message.Text{EN: first + second} // as a pack file's single string reads
	case f.german:
		*into = message.Text{EN: second, DE: first}
	default:
		*into = message.Text{EN: first, DE: second}
	}
	var c message.Checker
	c.Length("", *into, most)
	return f.First.WrapError(c.Err)
}

// Enable lets both fields be edited.
func (f *Text) Enable() { widgets.SetEnabled(true, f.First, f.second) }

// Disable greys both fields out.
func (f *Text) Disable() { widgets.SetEnabled(false, f.First, f.second) }

// Disabled reports whether the fields are greyed out.
func (f *Text) Disabled() bool { return f.First.Disabled() }

// Require is Read for a text that must not be empty.
func (f *Text) Require(into *message.Text, most int) error {
	if err := f.Read(into, most); err != nil || !into.IsZero() {
		return err
	}
	return f.First.WrapError(message.New("check.missing"))
}

// Number takes a whole number. If zero is possible, an empty field stands for it.
type Number struct{ *widgets.NumberEntry }

// NewNumber returns a filled field.
func NewNumber(value, least, most int) Number {
	n := Number{widgets.NewNumberEntry(least, most)}
	n.SetText(widgets.NumberOr(value, ""))
	return n
}

// Read stores what was typed.
func (n Number) Read(into *int) (err error) {
	if n.Least > 0 {
		*into, err = n.Value()
	} else {
		*into, err = n.OptionalValue()
	}
	return err
}
