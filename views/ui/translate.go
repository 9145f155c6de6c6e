package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
	"boutdesk/views/widgets"
)

// Translator puts things into the window's language. A Context is one.
type Translator interface {
	T(key string, pairs ...any) string
	Translate(source message.Source) string
	ErrorText(err error) string
}

// Texts is the Translator for a locale.
type Texts struct{ Loc *locale.Locale }

// T translates a key.
func (t Texts) T(key string, pairs ...any) string { return t.Loc.T(key, pairs...) }

// Translate translates a message or a typed reason.
func (t Texts) Translate(source message.Source) string { return t.Loc.Say(source) }

// ErrorText translates an error, and nil into no text. It suits a button's WaitFor.
func (t Texts) ErrorText(err error) string {
	if err == nil {
		return ""
	}
	return t.Loc.Error(err)
}

// TranslateAll translates a list of messages or typed values.
func TranslateAll[T message.Source](t Translator, sources []T) []string {
	return xslices.Map(sources, func(source T) string { return t.Translate(source) })
}

// TranslateLines translates a list into one text, with a line for each item.
func TranslateLines[T message.Source](t Translator, sources []T) string {
	return strings.Join(TranslateAll(t, sources), "\n")
}

// Title is a screen's name, in the rail and in its header.
func (t Texts) Title(id ScreenID) string { return t.T("screen." + string(id)) }

// KeyText writes a shortcut as it stands on the user's keyboard: "Strg+N".
func (t Texts) KeyText(key fyne.KeyName, modifier fyne.KeyModifier) string {
	var parts []string
	for _, m := range []struct {
		modifier fyne.KeyModifier
		key      string
	}{
		{fyne.KeyModifierControl, "key.ctrl"}, {fyne.KeyModifierSuper, "key.command"},
		{fyne.KeyModifierAlt, "key.alt"}, {fyne.KeyModifierShift, "key.shift"},
	} {
		if modifier&m.modifier != 0 {
			parts = append(parts, t.T(m.key))
		}
	}
	if widgets.IsEnter(key) {
		return strings.Join(append(parts, t.T("key.enter")), "+")
	}
	return strings.Join(append(parts, string(key)), "+")
}
