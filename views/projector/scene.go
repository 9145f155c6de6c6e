package projector

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"boutdesk/model/wordwrap"
)

// The projector has colours of its own, whatever the theme: light on dark survives a bright hall best.
var (
	night  = color.NRGBA{R: 0x0e, G: 0x12, B: 0x16, A: 0xff}
	panel  = color.NRGBA{R: 0x20, G: 0x2d, B: 0x39, A: 0xff}
	white  = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	silver = color.NRGBA{R: 0xb4, G: 0xc2, B: 0xce, A: 0xff}
	amber  = color.NRGBA{R: 0xff, G: 0xb8, B: 0x42, A: 0xff}
	red    = color.NRGBA{R: 0xc0, G: 0x22, B: 0x1a, A: 0xff}
	coral  = color.NRGBA{R: 0xff, G: 0x6b, B: 0x5e, A: 0xff}
	blue   = color.NRGBA{R: 0x14, G: 0x5a, B: 0x7c, A: 0xff}
)

// lineHeight is the room that a line takes, as a multiple of its text size.
const lineHeight = 1.2

// box is a part of the picture.
type box struct{ x, y, w, h float32 }

func (b box) top(h float32) (part, rest box) {
	return box{b.x, b.y, b.w, h}, box{b.x, b.y + h, b.w, b.h - h}
}

func (b box) bottom(h float32) (part, rest box) {
	rest, part = b.top(b.h - h)
	return part, rest
}

func (b box) left(w float32) (part, rest box) {
	return box{b.x, b.y, w, b.h}, box{b.x + w, b.y, b.w - w, b.h}
}

func (b box) right(w float32) (part, rest box) {
	rest, part = b.left(b.w - w)
	return part, rest
}

func (b box) inset(sides, ends float32) box {
	return box{b.x + sides, b.y + ends, b.w - 2*sides, b.h - 2*ends}
}

// column is the nth of count equal columns.
func (b box) column(n, count int, gap float32) box {
	w := (b.w - gap*float32(count-1)) / float32(count)
	return box{b.x + float32(n)*(w+gap), b.y, w, b.h}
}

// row is the nth row of a given height.
func (b box) row(n int, h float32) box { return box{b.x, b.y + float32(n)*h, b.w, h} }

// style is how a text is set.
type style struct {
	size   float32
	colour color.NRGBA
	bold   bool
	align  fyne.TextAlign
}

func (s style) measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.size, fyne.TextStyle{Bold: s.bold})
}

func (s style) aligned(align fyne.TextAlign) style {
	s.align = align
	return s
}

// shape is a filled rectangle, or a text if it has one.
type shape struct {
	box
	style
	text string
}

// scene is a picture as a list of shapes, the lowest first.
type scene []shape

func (s *scene) fill(b box, colour color.NRGBA) {
	*s = append(*s, shape{box: b, style: style{colour: colour}})
}

// write sets one line in a box. One that is too wide shrinks a little and then ends in "…".
func (s *scene) write(b box, text string, st style) {
	const step, steps = 0.95, 6
	for i := 0; i < steps && st.measure(text).Width > b.w; i++ {
		st.size *= step
	}
	for letters := []rune(text); len(letters) > 1 && st.measure(text).Width > b.w; {
		// Most of the excess goes at once, as measuring is slow.
		letters = letters[:max(1, min(len(letters)-1, int(float32(len(letters))*b.w/st.measure(text).Width)))]
		text = strings.TrimSpace(string(letters)) + "…"
	}
	if text == "" {
		return
	}
	size := st.measure(text)
	switch st.align {
	case fyne.TextAlignCenter:
		b.x += (b.w - size.Width) / 2
	case fyne.TextAlignTrailing:
		b.x += b.w - size.Width
	case fyne.TextAlignLeading:
	}
	*s = append(*s, shape{box{b.x, b.y + (b.h-size.Height)/2, size.Width, size.Height}, st, text})
}

// writeDigits sets the time one character at a time. Fyne keeps a picture of
// each text for a minute, and a new one of this size every second would fill the memory.
func (s *scene) writeDigits(b box, digits string, st style) {
	width := st.measure(digits).Width
	b.x += (b.w - width) / 2
	for _, r := range digits {
		size := st.measure(string(r))
		*s = append(*s, shape{box{b.x, b.y + (b.h-size.Height)/2, size.Width, size.Height}, st, string(r)})
		b.x += size.Width
	}
}

// writeLines centres lines in a box.
func (s *scene) writeLines(b box, lines []string, st style) {
	h := lineHeight * st.size
	b.y += (b.h - h*float32(len(lines))) / 2
	for i, line := range lines {
		s.write(b.row(i, h), line, st.aligned(fyne.TextAlignCenter))
	}
}

// wrap breaks a text into lines between its words. A word that is too wide
// gets a line of its own, which write shrinks.
func wrap(text string, width float32, st style) []string {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return nil
	}
	measure := func(word string) float32 { return min(st.measure(word).Width, width) }
	return wordwrap.Wrapper[float32]{Measure: measure}.Lines(text, width)
}

// layer shows a scene, and redraws only the shapes that differ from the one before.
type layer struct {
	*fyne.Container
	shown scene
}

func newLayer() *layer { return &layer{Container: container.NewWithoutLayout()} }

func (l *layer) show(next scene) {
	objects := make([]fyne.CanvasObject, len(next))
	changed := len(next) != len(l.shown)
	for i, s := range next {
		if i < len(l.shown) && s == l.shown[i] {
			objects[i] = l.Objects[i]
		} else {
			objects[i], changed = s.object(), true
		}
	}
	if changed {
		l.Objects, l.shown = objects, next
		canvas.Refresh(l.Container)
	}
}

func (s shape) object() fyne.CanvasObject {
	var o fyne.CanvasObject = canvas.NewRectangle(s.colour)
	if s.text != "" {
		o = &canvas.Text{Text: s.text, Color: s.colour, TextSize: s.size, TextStyle: fyne.TextStyle{Bold: s.bold}}
	}
	o.Move(fyne.NewPos(s.x, s.y))
	o.Resize(fyne.NewSize(s.w, s.h))
	return o
}
