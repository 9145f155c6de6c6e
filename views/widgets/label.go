package widgets

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"boutdesk/model/wordwrap"
)

// Fit is what a label does with a text that is too wide.
type Fit int

// The ways to fit a text.
const (
	Natural  Fit = iota // the label asks for the text's whole width
	Wrap                // more lines
	Ellipsis            // as many lines as fit the height, ending in "…"
)

const (
	lineSpacing = 1.3
	longestWord = 130
)

// Label is text without padding, so that it lines up with everything else.
type Label struct {
	widget.BaseWidget
	Text     string
	Tone     Tone
	Bold     bool
	TextSize float32
	Align    fyne.TextAlign
	Fit      Fit

	cut bool
}

// NewLabel returns a short text that keeps its whole width.
func NewLabel(text string) *Label {
	l := &Label{Text: text, TextSize: BodyText}
	l.ExtendBaseWidget(l)
	return l
}

// NewParagraph returns a text that wraps. In a Row, wrap it in Grow.
func NewParagraph(text string) *Label { return NewLabel(text).fitted(Wrap) }

// NewLine returns a text that ends in "…" if it is too long. In a Row, wrap it in Grow.
func NewLine(text string) *Label { return NewLabel(text).fitted(Ellipsis) }

// NewHint returns a quiet explanation that wraps.
func NewHint(text string) *Label { return NewParagraph(text).Toned(Muted).Sized(SmallText + 1) }

// NewHeading returns the heading of a part of a screen.
func NewHeading(text string) *Label { return NewLabel(text).Strong().Sized(HeadingText) }

func (l *Label) fitted(fit Fit) *Label { l.Fit = fit; return l }

// Strong makes a new label bold.
func (l *Label) Strong() *Label { l.Bold = true; return l }

// Toned colours a new label.
func (l *Label) Toned(tone Tone) *Label { l.Tone = tone; return l }

// Sized sets a new label's text size.
func (l *Label) Sized(size float32) *Label { l.TextSize = size; return l }

// Aligned aligns a new label.
func (l *Label) Aligned(align fyne.TextAlign) *Label { l.Align = align; return l }

// SetText changes the text; it costs nothing if that is the same.
func (l *Label) SetText(text string) { l.Set(text, l.Tone) }

// Set changes text and tone.
func (l *Label) Set(text string, tone Tone) { l.set(text, tone, l.Bold) }

func (l *Label) set(text string, tone Tone, bold bool) {
	if text != l.Text || tone != l.Tone || bold != l.Bold {
		l.Text, l.Tone, l.Bold = text, tone, bold
		l.Refresh()
	}
}

// IsCut reports whether the text, as last laid out, ends in "…".
func (l *Label) IsCut() bool { return l.cut }

// TextWidth measures a text in the label's style.
func (l *Label) TextWidth(text string) float32 {
	return fyne.MeasureText(text, l.TextSize, fyne.TextStyle{Bold: l.Bold}).Width
}

func (l *Label) lineHeight() float32 { return float32(int(l.TextSize*lineSpacing + 0.5)) }

// lines breaks the text for a box of the given size.
func (l *Label) lines(size fyne.Size) (lines []string, cut bool) {
	if l.Fit == Ellipsis {
		return l.cutLines(size.Width, max(1, int(size.Height/l.lineHeight())))
	}
	for paragraph := range strings.SplitSeq(l.Text, "\n") {
		if l.Fit == Natural || size.Width <= 0 {
			lines = append(lines, Printable(paragraph))
		} else {
			lines = append(lines, l.wrapper().Lines(Printable(paragraph), size.Width)...)
		}
	}
	return lines, false
}

func (l *Label) wrapper() wordwrap.Wrapper[float32] {
	return wordwrap.Wrapper[float32]{Measure: l.TextWidth}
}

func (l *Label) cutLines(width float32, most int) (lines []string, cut bool) {
	rest := Printable(l.Text)
	for len(lines) < most-1 && l.TextWidth(rest) > width && width > 0 {
		var line string
		line, rest = l.wrapper().Cut(rest, width)
		lines = append(lines, line)
	}
	if cut = width > 0 && l.TextWidth(rest) > width; cut {
		rest = strings.TrimSpace(l.wrapper().Prefix(rest, width-l.TextWidth("…"))) + "…"
	}
	return append(lines, rest), cut
}

// TwoLines lets a text of NewLine take a second line before it is cut. It asks for the
// height of one, so it needs a gap above and below.
func TwoLines(l *Label) fyne.CanvasObject {
	return container.New(Layout{Least: l.MinSize, Arrange: func(size fyne.Size) {
		height := 2 * l.lineHeight()
		Place(l, 0, (size.Height-height)/2, size.Width, height)
	}}, l)
}

// Printable replaces control characters by spaces.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	r := &labelRenderer{label: l}
	r.Layout(l.Size())
	return r
}

type labelRenderer struct {
	label *Label
	texts []fyne.CanvasObject
	least fyne.Size
}

func (r *labelRenderer) Layout(size fyne.Size) {
	l := r.label
	var lines []string
	lines, l.cut = l.lines(size)
	for len(r.texts) < len(lines) {
		r.texts = append(r.texts, canvas.NewText("", nil))
	}
	r.texts = r.texts[:len(lines)]
	r.measure(lines)

	height, top := l.lineHeight(), float32(0)
	if l.Fit != Wrap {
		top = float32(int(size.Height-height*float32(len(lines))) / 2)
	}
	for i, line := range lines {
		text, _ := r.texts[i].(*canvas.Text)
		text.Text, text.Color, text.TextSize = line, l.Tone.Color(), l.TextSize
		text.TextStyle.Bold, text.Alignment = l.Bold, l.Align
		Place(text, 0, top+height*float32(i), size.Width, height)
	}
}

func (r *labelRenderer) measure(lines []string) {
	l := r.label
	r.least = fyne.NewSize(2*l.TextSize, l.lineHeight()*float32(len(lines)))
	switch l.Fit {
	case Ellipsis:
		r.least.Height = l.lineHeight()
	case Natural:
		r.least.Width = 0
		for _, line := range lines {
			r.least.Width = max(r.least.Width, l.TextWidth(line))
		}
	case Wrap:
		// Only a very long word, such as a path, is broken.
		for word := range strings.FieldsSeq(Printable(l.Text)) {
			r.least.Width = max(r.least.Width, min(l.TextWidth(word)+1, longestWord))
		}
	}
}

func (r *labelRenderer) Refresh() {
	r.Layout(r.label.Size())
	canvas.Refresh(r.label)
}

func (r *labelRenderer) MinSize() fyne.Size           { return r.least }
func (r *labelRenderer) Objects() []fyne.CanvasObject { return r.texts }
func (r *labelRenderer) Destroy()                     {}

// Truncate shortens a text to a number of letters, the last of which is then "…".
func Truncate(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
