package page

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"boutdesk/model/wordwrap"
)

// The type sizes of the house style.
const (
	TitleSize   = 17.0
	HeadingSize = 12.0
	BodySize    = 9.5
	SmallSize   = 7.5
	// FloorSize is the smallest type that still reads after a photocopy.
	FloorSize = 6.0
)

// Proportions of the font, in ems.
const (
	leading   = 1.16
	capHeight = 0.711
	ascent    = 0.75
	descent   = 0.2
)

// Align places text across its box.
type Align uint8

// The alignments across.
const (
	Left Align = iota
	Centre
	Right
)

// Anchor places text between the top and bottom of its box.
type Anchor uint8

// The anchors.
const (
	Middle Anchor = iota
	Top
	Bottom
)

// Style says how text is set. The zero value is black body text, on the left and half way up.
type Style struct {
	Size float64
	// Floor is the size down to which a line shrinks before it wraps: by
	// default 70% of Size, but not below FloorSize.
	Floor  float64
	Bold   bool
	Ink    Ink
	Align  Align
	Anchor Anchor
	// Wrap breaks lines at full size, and shrinks only if they are too many for the box.
	Wrap bool
}

func (s Style) size() float64 { return cmp.Or(s.Size, BodySize) }

func (s Style) floor() float64 {
	return min(s.size(), cmp.Or(s.Floor, max(FloorSize, 0.7*s.size())))
}

// Width is how wide text is on one line at full size.
func (s Style) Width(text string) float64 {
	return ems(oneLine(text), s.Bold) * s.size() / pointsPerMM
}

// Widest is the Width of the widest of the texts.
func (s Style) Widest(texts ...string) (widest float64) {
	for _, text := range texts {
		widest = max(widest, s.Width(text))
	}
	return widest
}

// LineHeight is the height of one line at full size.
func (s Style) LineHeight() float64 { return lineHeight(s.size()) }

// Height is how high a box of this width must be so that text stays at or above its floor.
func (s Style) Height(text string, width float64) float64 {
	lines, size := s.fit(Clean(text), width, math.Inf(1))
	return float64(len(lines)) * lineHeight(size)
}

// Lines breaks text to a width at full size.
func (s Style) Lines(text string, width float64) []string {
	return wrap(Clean(text), s.Bold, width*pointsPerMM/s.size())
}

func lineHeight(size float64) float64 { return size * leading / pointsPerMM }

// Text sets text inside r. A line that is too long shrinks to the style's floor
// and then wraps. If the lines are too many for r, they shrink further: text
// never leaves its box and is never cut off.
func (c *Canvas) Text(r Rect, text string, s Style) {
	lines, size := s.fit(Clean(text), r.W, r.H)
	step := lineHeight(size)
	spare := r.H - step*float64(len(lines))
	y := r.Y + spare*[...]float64{Middle: 0.5, Top: 0, Bottom: 1}[s.Anchor]
	x := r.X + r.W*s.Align.share()
	s.Size = size
	for _, line := range lines {
		c.setLine(Point{x, y + (step+capHeight*size/pointsPerMM)/2}, line, s)
		y += step
	}
}

// TextAt sets one line at full size on a baseline, starting, centred or ending
// at the point. It is for short texts of known width; all others want Text.
func (c *Canvas) TextAt(at Point, text string, s Style) { c.setLine(at, oneLine(text), s) }

func (a Align) share() float64 { return float64(a) / 2 }

func (c *Canvas) setLine(at Point, line string, s Style) {
	em := s.size() / pointsPerMM
	width := ems(line, s.Bold) * em
	at.X -= width * s.Align.share()
	box := Rect{at.X, at.Y - ascent*em, width, (ascent + descent) * em}
	if line == "" || c.traced(Mark{Kind: TextMark, Box: box, Text: line, Size: s.size(), Bold: s.Bold}) {
		return
	}
	c.setType(s)
	c.pdf.Text(at.X, at.Y, line)
}

// fit finds the lines and the type size for clean text in a box.
func (s Style) fit(text string, width, height float64) (lines []string, size float64) {
	const smallest, step = 0.5, 0.96
	size = max(smallest, min(s.size(), (height+slack)/lineHeight(1)))
	if !s.Wrap {
		lines = strings.Split(text, "\n")
		widest := 0.0
		for _, line := range lines {
			widest = max(widest, ems(line, s.Bold))
		}
		shrunk := min(size, (width+slack/2)*pointsPerMM/max(widest, slack))
		if shrunk >= min(size, s.floor()) && float64(len(lines))*lineHeight(shrunk) <= height+2*slack {
			return lines, shrunk
		}
		size = min(size, s.floor())
	}
	for ; ; size *= step {
		lines = wrap(text, s.Bold, width*pointsPerMM/size)
		if float64(len(lines))*lineHeight(size) <= height+2*slack || size <= smallest {
			return lines, size
		}
	}
}

// wrap breaks clean text into lines of at most the given width in ems.
func wrap(text string, bold bool, width float64) []string {
	measure := func(text string) float64 { return ems(text, bold) }
	return wordwrap.Wrapper[float64]{Measure: measure, BreakAfter: "-/"}.Lines(text, width+1e-6)
}

// Dotted puts the parts that are not empty on one line.
func Dotted(parts ...string) string { return joinFilled(parts, " · ") }

// Stacked gives each part that is not empty a line of its own.
func Stacked(parts ...string) string { return joinFilled(parts, "\n") }

func joinFilled(parts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}
