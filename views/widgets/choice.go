package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// options is a control with which one of several texts is chosen, by the
// left and right arrows or by its first letter.
type options struct {
	Control
	Options []string
	// Index is the chosen option, or -1.
	Index int
	// OnChanged is called when the user chooses, and never by SetIndex.
	OnChanged func(index int)
}

// SetIndex shows a choice.
func (o *options) SetIndex(index int) {
	if index != o.Index {
		o.Index = index
		o.self.Refresh()
	}
}

// SetOptions replaces the options, and keeps the index if it still exists.
func (o *options) SetOptions(texts []string) {
	if !slices.Equal(texts, o.Options) {
		o.Options, o.Index = texts, min(o.Index, len(texts)-1)
		o.self.Refresh()
	}
}

// Choose picks an option as the user would.
func (o *options) Choose(index int) {
	if !o.Disabled() && index != o.Index && index >= 0 && index < len(o.Options) {
		o.SetIndex(index)
		notify(o.OnChanged, index)
	}
}

func (o *options) arrow(key fyne.KeyName) bool {
	targets := map[fyne.KeyName]int{
		fyne.KeyLeft: o.Index - 1, fyne.KeyRight: o.Index + 1, fyne.KeyHome: 0, fyne.KeyEnd: len(o.Options) - 1,
	}
	index, ok := targets[key]
	if ok {
		o.Choose(index)
	}
	return ok
}

func (o *options) initial(r rune) bool {
	index := nextWithInitial(o.Options, o.Index, r)
	o.Choose(index)
	return index >= 0
}

// nextWithInitial goes round the texts from the one after index, and returns -1 if none begins with the letter.
func nextWithInitial(texts []string, index int, letter rune) int {
	for step := range texts {
		at := (index + 1 + step) % len(texts)
		if strings.HasPrefix(strings.ToLower(texts[at]), strings.ToLower(string(letter))) {
			return at
		}
	}
	return -1
}

// Choice shows a few options side by side.
type Choice struct {
	options
	row *fyne.Container
}

// NewChoice returns a choice with its first option chosen.
func NewChoice(texts []string, onChanged func(index int)) *Choice {
	c := &Choice{options: options{Options: texts, OnChanged: onChanged}, row: SpacedBeside(0)}
	c.Extend(c, c.arrow, c.initial)
	return c
}

// Tapped implements fyne.Tappable.
func (c *Choice) Tapped(event *fyne.PointEvent) {
	index := slices.IndexFunc(c.row.Objects, func(o fyne.CanvasObject) bool { return event.Position.X < o.Position().X+o.Size().Width })
	c.click(func() { c.Choose(index) })
}

// CreateRenderer implements fyne.Widget.
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	track := NewBox(theme.ColorNameHeaderBackground, "")
	var segments []segment
	return Draw(AtLeast(0, ControlHeight, container.NewStack(track, Pad(3, 3, c.row))), func() {
		track.SetFocused(c.focused, theme.ColorNameSeparator)
		c.row.Objects = nil
		for i, text := range c.Options {
			if i == len(segments) {
				segments = append(segments, newSegment())
			}
			c.row.Objects = append(c.row.Objects, segments[i].show(text, i == c.Index, &c.Control))
		}
	})
}

// segment is one option of a Choice.
type segment struct {
	object, room *fyne.Container
	face         *Box
	label        *Label
}

func newSegment() segment {
	s := segment{face: NewBox("", ""), label: NewLabel("").Aligned(fyne.TextAlignCenter)}
	s.face.Radius = Radius - 2
	s.room = Width(0, s.label)
	s.object = container.NewStack(s.face, Pad(10, 0, s.room))
	return s
}

func (s segment) show(text string, chosen bool, owner *Control) fyne.CanvasObject {
	// It is as wide as if it were chosen, so that nothing moves.
	bold := fyne.MeasureText(text, BodyText, fyne.TextStyle{Bold: true})
	s.room.Layout = sizedLayout{least: fyne.NewSize(bold.Width+2, 0)}
	s.label.Text, s.label.Bold, s.label.Tone, s.face.Fill, s.face.Border = text, chosen, owner.tone(Muted), "", ""
	if chosen {
		s.face.Fill, s.face.Border, s.label.Tone = theme.ColorNameButton, theme.ColorNameInputBorder, owner.tone(Accent)
	}
	s.label.Refresh() // before the row measures it
	return s.object
}

// Select shows one option, and the others in a list that Space or the down arrow opens.
type Select struct{ options }

// NewSelect returns a select with its first option chosen.
func NewSelect(texts []string, onChanged func(index int)) *Select {
	s := &Select{options{Options: texts, OnChanged: onChanged}}
	s.Extend(s,
		func(key fyne.KeyName) bool { return s.arrow(key) || key == fyne.KeyDown && s.open() },
		func(r rune) bool { return r == ' ' && s.open() || s.initial(r) })
	return s
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(*fyne.PointEvent) { s.click(func() { s.open() }) }

func (s *Select) open() bool {
	return callIf(!s.Disabled() && len(s.Options) > 0, func() { dropDown(s, s.Options, s.Index, s.Choose) })
}

// CreateRenderer implements fyne.Widget.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	const widest, aroundText = 220, 44
	face, label := NewBox(theme.ColorNameInputBackground, ""), NewLine("")
	content := Pad(7, 0, Row(Grow(label), widget.NewIcon(Muted.Paint(theme.MenuDropDownIcon()))))
	tree := container.New(sizedLayout{}, face, content)
	return Draw(tree, func() {
		face.Fill = theme.ColorNameInputBackground
		if face.SetFocused(s.focused, theme.ColorNameInputBorder); s.Disabled() {
			face.Fill, face.Border = theme.ColorNameDisabledButton, theme.ColorNameSeparator
		}
		var width float32
		label.Text, label.Tone = "", s.tone(Normal)
		for i, text := range s.Options {
			if width < widest {
				width = max(width, label.TextWidth(text))
			}
			if i == s.Index {
				label.Text = text
			}
		}
		tree.Layout = sizedLayout{least: fyne.NewSize(min(width, widest)+aroundText, ControlHeight)}
	})
}

// dropDown opens a list of texts below a control.
func dropDown(below fyne.CanvasObject, texts []string, index int, choose func(int)) {
	var hide func()
	list := NewList(func(text string) string { return text })
	list.LeastRows = min(len(texts), 12)
	list.SetRows(texts)
	list.OnActivate = func(string) { hide(); choose(list.Index()) }
	list.OnTap = func(text string, _ int) { list.OnActivate(text) }
	list.takesTab = true
	list.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyTab {
			list.OnActivate("")
			host.Canvas.FocusNext()
		}
		return key == fyne.KeyTab
	}
	list.OnRune = func(r rune) bool {
		if r == ' ' {
			list.OnActivate("")
		} else if at := nextWithInitial(texts, list.Index(), r); at >= 0 {
			list.Select(at)
		}
		return true
	}

	room, at := host.Canvas.Size(), fyne.CurrentApp().Driver().AbsolutePositionForObject(below)
	size := fyne.NewSize(max(below.Size().Width, 120), list.MinSize().Height)
	for _, text := range texts {
		size.Width = min(max(size.Width, NewLabel("").TextWidth(text)+30), room.Width)
	}
	Place(list, min(at.X, room.Width-size.Width), min(at.Y+below.Size().Height+2, room.Height-size.Height), size.Width, size.Height)
	list.Select(index)
	backdrop := NewLink(Spacer(), func() { hide() })
	hide = host.ShowPopUp(container.NewStack(backdrop, container.NewWithoutLayout(list)))
	host.Canvas.Focus(list)
}
