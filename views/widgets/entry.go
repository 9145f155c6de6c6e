package widgets

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"boutdesk/model/message"
)

// Entry is a field for text. OnChanged, Text and SetText are those of Fyne's entry.
type Entry struct {
	widget.Entry
	// OnEnter is called on Enter. Without it, Enter confirms the dialog, or on a screen goes to the next control.
	OnEnter func()
	// OnKey is asked first about each key; on true the key goes no further.
	OnKey func(fyne.KeyName) bool
	// OnRune is asked first about each letter; on true the letter stays out of the text.
	OnRune func(rune) bool
	// OnLeave is called when the focus goes.
	OnLeave func()

	self    fyne.Widget
	problem *Label
	// placeholder is the whole of PlaceHolder, which may be cut.
	placeholder string
	// accepts, if set, limits the letters; such a field never sees a scanned code.
	accepts         func(rune) bool
	focused, edited bool
}

// NewEntry returns an empty field.
func NewEntry(placeholder string) *Entry {
	e := &Entry{placeholder: placeholder}
	e.PlaceHolder = placeholder
	e.extend(e)
	return e
}

// NewTextArea returns an empty field for running text, in which Enter starts a new line.
func NewTextArea(placeholder string, rows int) *Entry {
	e := NewEntry(placeholder)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.SetMinRowsVisible(rows)
	return e
}

// AcceptsTab implements fyne.Tabbable. Tab always goes to the next control.
func (e *Entry) AcceptsTab() bool { return false }

func (e *Entry) extend(self fyne.Widget) {
	e.self, e.problem = self, NewHint("").Toned(Bad)
	e.problem.Hide()
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(self)
}

// WithText fills a new field.
func (e *Entry) WithText(text string) *Entry { e.SetText(text); return e }

// WithError lays the field out with room for its error below. A Form does this by itself.
func (e *Entry) WithError() *fyne.Container { return SpacedColumn(2, e.self, e.problem) }

// ErrorLabel is the field's error alone, for a layout that has a better place for it.
func (e *Entry) ErrorLabel() fyne.CanvasObject { return e.problem }

// SetError marks the field and says what is wrong, until the next letter is typed or the text is empty.
func (e *Entry) SetError(text string) {
	if text != e.problem.Text {
		e.problem.SetText(text)
		SetVisible(text != "", e.problem)
		e.Refresh()
	}
}

// Problem is the error that is shown, or nothing.
func (e *Entry) Problem() string { return e.problem.Text }

// Edited reports whether the user has typed since the field got the focus or a text.
func (e *Entry) Edited() bool { return e.edited && e.Text != "" }

// SetText replaces the text. It calls OnChanged.
func (e *Entry) SetText(text string) {
	e.edited = false
	if text != e.Text {
		e.Entry.SetText(text)
		if e.CursorRow, e.CursorColumn = 0, 0; e.focused && !e.MultiLine {
			e.CursorColumn = len([]rune(text))
		}
		e.Refresh()
	}
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// TypedShortcut implements fyne.Shortcutable. What is pasted or cut counts as typed.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutPaste, *fyne.ShortcutCut:
		e.edit()
	}
	e.Entry.TypedShortcut(shortcut)
}

// FocusGained implements fyne.Focusable.
func (e *Entry) FocusGained() {
	e.focused, e.edited = true, false
	if e.Entry.FocusGained(); !e.MultiLine {
		e.SelectAll()
	}
	scrollIntoView(e.self)
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.focused = false
	e.Entry.FocusLost()
	if e.OnLeave != nil {
		e.OnLeave()
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	if e.accepts != nil {
		host.RouteRune(r, func(r rune) bool { return e.accepts(r) && e.insert(r) })
		return
	}
	if handles(e.OnRune, r) {
		return
	}
	before := e.Text
	defer host.RecoverPanic()
	host.WatchText(r, func() { e.SetText(before) })
	e.insert(r)
}

func (e *Entry) edit() {
	e.SetError("")
	e.edited = true
	host.Edited()
}

func (e *Entry) insert(r rune) bool {
	e.edit()
	e.Entry.TypedRune(r)
	return true
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	host.RouteKey(event.Name, func(key fyne.KeyName) bool { return handles(e.OnKey, key) || e.key(event) })
}

var (
	editingKeys = []fyne.KeyName{fyne.KeyBackspace, fyne.KeyDelete, fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd}
	listKeys    = []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown}
)

func (e *Entry) key(event *fyne.KeyEvent) bool {
	if slices.Contains(editingKeys, event.Name) || e.MultiLine && slices.Contains(listKeys, event.Name) {
		if event.Name == fyne.KeyBackspace || event.Name == fyne.KeyDelete || IsEnter(event.Name) {
			e.edit()
		}
		e.Entry.TypedKey(event)
		return true
	}
	if IsEnter(event.Name) {
		return e.enter()
	}
	// A key that types a letter is not passed on to the dialog or the screen.
	return len(event.Name) == 1 || event.Name == fyne.KeySpace
}

func (e *Entry) enter() bool {
	if e.OnEnter != nil {
		e.OnEnter()
		return true
	}
	return callIf(host.Canvas.Overlays().Top() == nil, host.Canvas.FocusNext)
}

// NumberEntry is a field for a whole number within limits.
type NumberEntry struct {
	Entry
	Least, Most int
}

// NewNumberEntry returns an empty field that takes digits only, and a minus if least is negative.
func NewNumberEntry(least, most int) *NumberEntry {
	n := &NumberEntry{Least: least, Most: most}
	n.extend(n)
	n.accepts = func(r rune) bool { return r >= '0' && r <= '9' || r == '-' && n.Least < 0 }
	return n
}

// SetValue shows a number.
func (n *NumberEntry) SetValue(value int) { n.SetText(strconv.Itoa(value)) }

// Value is the number that was typed. Returned from a dialog's OnOK, its error appears beside the field.
func (n *NumberEntry) Value() (int, error) {
	value, err := strconv.Atoi(n.Text)
	if err != nil || value < n.Least || value > n.Most {
		return 0, n.WrapError(message.New("ui.number-range", "Least", n.Least, "Most", n.Most))
	}
	return value, nil
}

// OptionalValue is Value that reads an empty field as 0.
func (n *NumberEntry) OptionalValue() (int, error) {
	if n.Text == "" {
		return 0, nil
	}
	return n.Value()
}

// MinSize leaves room for the longest number.
func (n *NumberEntry) MinSize() fyne.Size {
	digits := max(len(strconv.Itoa(n.Least)), len(strconv.Itoa(n.Most)))
	return n.Entry.MinSize().Max(fyne.NewSize(float32(28+9*digits), 0))
}

// WithError lays the field out at its own width, with room for its error below.
func (n *NumberEntry) WithError() *fyne.Container { return SpacedColumn(2, Row(n), n.problem) }

// FieldError is an error that belongs beside one field.
type FieldError struct {
	error
	Entry *Entry
}

func (f FieldError) Unwrap() error { return f.error }

// Control is the widget to focus, which may be one that embeds the Entry.
func (f FieldError) Control() fyne.Focusable {
	control, _ := f.Entry.self.(fyne.Focusable)
	return control
}

// WrapError ties an error to this field, so that dialogs show it there. It keeps nil.
func (e *Entry) WrapError(err error) error {
	if err == nil {
		return nil
	}
	return FieldError{err, e}
}

// KeyTarget is a list that a search field can steer; a Table is one.
type KeyTarget interface{ HandleKey(key fyne.KeyName) bool }

// NewSearch returns a field in which the arrows and Enter work on the list, and Escape clears the text.
func NewSearch(placeholder string, list KeyTarget, onChanged func(text string)) *Entry {
	e := NewEntry(placeholder)
	e.ActionItem = widget.NewIcon(Muted.Paint(theme.SearchIcon()))
	e.OnChanged = onChanged
	e.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyEscape && e.Text != "" {
			e.SetText("")
			return true
		}
		return list != nil && slices.Contains(listKeys, key) && (!IsEnter(key) || e.OnEnter == nil) && list.HandleKey(key)
	}
	return e
}

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	r := &entryRenderer{WidgetRenderer: e.Entry.CreateRenderer(), entry: e, ring: NewBox("", ""), cover: newWheelCover(e.self, nil)}
	r.showState()
	return r
}

// entryRenderer adds a focus ring that can be seen from across the desk.
type entryRenderer struct {
	fyne.WidgetRenderer
	entry *Entry
	ring  *Box
	cover *wheelCover
}

func (r *entryRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
	r.cover.Resize(size)
	r.fitPlaceholder(size.Width)
}

func (r *entryRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring, r.cover)
}

// fitPlaceholder shortens one that is too long, for which Fyne would show a scroll bar.
func (r *entryRenderer) fitPlaceholder(width float32) {
	const margins, icon = 16, 28
	e := r.entry
	if e.placeholder == "" {
		return
	}
	if e.ActionItem != nil {
		width -= icon
	}
	if lines, _ := NewLine(e.placeholder).cutLines(width-margins, 1); lines[0] != e.PlaceHolder {
		e.SetPlaceHolder(lines[0])
	}
}

func (r *entryRenderer) Refresh() {
	r.showState()
	r.WidgetRenderer.Refresh()
}

func (r *entryRenderer) showState() {
	if r.ring.SetFocused(r.entry.focused, ""); r.entry.Problem() != "" {
		r.ring.Border = theme.ColorNameError
	}
	if r.ring.Fill = ""; r.entry.Disabled() {
		r.ring.Fill, r.ring.Border = theme.ColorNameHover, theme.ColorNameSeparator
	}
	r.ring.Refresh()
}
