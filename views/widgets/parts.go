package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Header is the top of a screen: its title, a line on its state, and its main buttons.
type Header struct {
	// Status says in a few words how things stand: "28 of 32 checked in".
	Status *Label
	row    *fyne.Container
}

// NewHeader returns a header. Three or four buttons fit; put further ones in a Flow in the body.
func NewHeader(title string, actions ...fyne.CanvasObject) *Header {
	h := &Header{Status: NewLine("").Toned(Muted)}
	h.row = SpacedRow(WideGap, NewLabel(title).Strong().Sized(TitleText), Grow(TwoLines(h.Status)), Row(actions...))
	return h
}

// Page lays out a whole screen: the header, and the body in all the room below.
func Page(header *Header, body fyne.CanvasObject) fyne.CanvasObject {
	return Pad(WideGap, 12, SpacedColumn(10, AtLeast(0, ControlHeight, header.row), Grow(body)))
}

// Card sets content apart on a surface of its own. The title may be empty.
func Card(title string, content fyne.CanvasObject) *fyne.Container {
	if title != "" {
		content = Column(NewLine(title).Strong().Sized(HeadingText), Grow(content))
	}
	return container.NewStack(NewBox(ColorSurface, theme.ColorNameSeparator), Pad(14, 12, content))
}

// EmptyState says what belongs on an empty screen, and offers the buttons for it.
func EmptyState(icon fyne.Resource, title, text string, buttons ...fyne.CanvasObject) *fyne.Container {
	centred := func(o fyne.CanvasObject) fyne.CanvasObject { return Row(Spacer(), o, Spacer()) }
	return Card("", Column(
		Share(2, container.NewStack()),
		centred(AtLeast(44, 44, widget.NewIcon(Muted.Paint(icon)))),
		NewParagraph(title).Strong().Sized(HeadingText+2).Aligned(fyne.TextAlignCenter),
		centred(Width(480, NewParagraph(text).Toned(Muted).Aligned(fyne.TextAlignCenter))),
		centred(Pad(0, Gap, Row(buttons...))),
		Share(3, container.NewStack()),
	))
}

// KeyCap shows the name of a key.
func KeyCap(key string) fyne.CanvasObject {
	return container.NewStack(NewBox(theme.ColorNameBackground, theme.ColorNameInputBorder), Pad(6, 1, NewLabel(key).Sized(SmallText).Strong()))
}

// Switch shows one of several objects in the same place, such as an empty state or a table.
type Switch struct {
	// Object is what goes into a layout.
	Object *fyne.Container
}

// NewSwitch returns a switch that shows the given object, which may be nil.
func NewSwitch(first fyne.CanvasObject) *Switch {
	s := &Switch{container.NewStack()}
	s.Show(first)
	return s
}

// Show replaces what is shown; nil shows nothing.
func (s *Switch) Show(object fyne.CanvasObject) {
	if len(s.Object.Objects) == 1 && s.Object.Objects[0] == object {
		return
	}
	s.Object.Objects = nil
	if object != nil {
		s.Object.Objects = []fyne.CanvasObject{object}
		if !s.Object.Size().IsZero() {
			object.Resize(s.Object.Size())
		}
	}
	canvas.Refresh(s.Object)
}

// Notice is a tinted text that is hidden while it has nothing to say.
type Notice struct {
	Group
	label *Label
	box   *Box
	icon  *widget.Icon
}

// NewBadge returns a small state such as "printed".
func NewBadge(text string, tone Tone) *Notice {
	n := &Notice{label: NewLabel("").Sized(SmallText).Strong(), box: NewBox("", "")}
	return n.with(Pad(7, 2, n.label), text, tone)
}

// NewBanner returns a sentence across the full width, with its tone's sign and perhaps buttons.
func NewBanner(text string, tone Tone, buttons ...fyne.CanvasObject) *Notice {
	n := &Notice{label: NewParagraph(""), box: NewBox("", ""), icon: widget.NewIcon(nil)}
	return n.with(Pad(10, 7, Row(append([]fyne.CanvasObject{n.icon, Grow(n.label)}, buttons...)...)), text, tone)
}

func (n *Notice) with(content fyne.CanvasObject, text string, tone Tone) *Notice {
	n.Extend(n, container.NewStack(n.box, content))
	n.Set(text, tone)
	return n
}

// Text is what the notice says.
func (n *Notice) Text() string { return n.label.Text }

// Set changes text and tone; the empty text hides the notice.
func (n *Notice) Set(text string, tone Tone) {
	if tone == Normal {
		tone = Muted
	}
	if tone != n.box.Tint || text != n.label.Text {
		n.box.Tint, n.label.Text = tone, text
		if n.icon != nil {
			setIcon(n.icon, tone.Paint(tone.Icon()))
		} else {
			n.label.Tone = tone
		}
		n.label.Refresh() // before the row measures it
		n.Refresh()
	}
	SetVisible(text != "", n)
}

// Bullets lists sentences; a single one needs no bullet.
func Bullets(sentences []string) *fyne.Container {
	if len(sentences) == 1 {
		return Column(NewParagraph(sentences[0]))
	}
	list := SpacedColumn(4)
	for _, sentence := range sentences {
		list.Objects = append(list.Objects, SpacedBeside(Gap, Column(NewLabel("•").Toned(Muted)), Grow(NewParagraph(sentence))))
	}
	return list
}

// Field is one line of a Form.
type Field struct {
	Label   string
	Control fyne.CanvasObject
	// Hint is a quiet explanation below the control.
	Hint string
}

// Form lines up labels on the left and controls on the right. An Entry shows its error below itself.
func Form(fields ...Field) *fyne.Container {
	labels := make([]*Label, len(fields))
	var widest float32
	for i, field := range fields {
		labels[i] = NewLabel(field.Label).Toned(Muted)
		widest = max(widest, labels[i].MinSize().Width)
	}
	form := Column()
	for i, field := range fields {
		label := container.NewVBox(AtLeast(widest, ControlHeight, labels[i]))
		form.Objects = append(form.Objects, Beside(label, Grow(field.content())))
	}
	return form
}

func (f Field) content() fyne.CanvasObject {
	control := f.Control
	switch c := control.(type) {
	case interface{ WithError() *fyne.Container }:
		control = c.WithError()
	case *Choice, *Button:
		control = AtLeast(0, ControlHeight, Row(c))
	case *Label:
		control = AtLeast(0, ControlHeight, Row(Grow(c)))
	}
	if f.Hint == "" {
		return Column(control)
	}
	return SpacedColumn(2, control, NewHint(f.Hint))
}
