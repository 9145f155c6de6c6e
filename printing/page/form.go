package page

import (
	"strconv"
	"strings"
)

// The measures of the house style.
const (
	// Gap is the space between neighbouring panels and boxes.
	Gap = 2.5
	// BiroHeight is the height of a box that is filled in by hand.
	BiroHeight = 8.0
	// TickSize is the side of a tick box.
	TickSize = 4.0
	// PanelHead is what a panel's title takes from its height.
	PanelHead = 4.2
	// PanelPad is a panel's inner margin.
	PanelPad = 1.2
	// PanelFrame is what a panel adds to the height of its content.
	PanelFrame = PanelHead + 2*PanelPad
	// CaptionHeight is what its caption takes from a BiroBox.
	CaptionHeight = 2.8
)

// Chamfered is the outline of r with the top left and bottom right corners cut off.
func Chamfered(r Rect, cut float64) []Point {
	return []Point{
		{r.X + cut, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom() - cut},
		{r.Right() - cut, r.Bottom()}, {r.X, r.Bottom()}, {r.X, r.Y + cut},
	}
}

// InsidePanel is the area that a Panel leaves of r.
func InsidePanel(r Rect) Rect {
	r.CutTop(PanelHead)
	return r.Inset(PanelPad)
}

// Panel draws a frame with its title on a black tab, and returns the area inside.
func (c *Canvas) Panel(r Rect, title string) Rect { return c.NotedPanel(r, title, "") }

// NotedPanel is a Panel with a remark to the right of its title.
func (c *Canvas) NotedPanel(r Rect, title, note string) Rect {
	const cut, slant = 1.4, 2.4
	c.Polygon(Pen{Width: Medium}, Chamfered(r, cut)...)
	title = strings.ToUpper(title)
	style := Style{Size: 8, Bold: true, Ink: White}
	strip := r.CutTop(PanelHead)
	room := strip.W - slant
	if note != "" {
		room *= 0.7
	}
	tab := strip.CutLeft(min(style.Width(title)+3.2, room))
	c.Polygon(Pen{Fill: Black}, Point{tab.X + cut, tab.Y}, Point{tab.Right() + slant, tab.Y},
		Point{tab.Right(), tab.Bottom()}, Point{tab.X, tab.Bottom()}, Point{tab.X, tab.Y + cut})
	c.Text(Rect{tab.X + 2.2, tab.Y, tab.W - 2.6, tab.H}, title, style)
	c.Text(Rect{strip.X + slant, strip.Y + 0.4, strip.W - slant - PanelPad, strip.H - 0.4}, note, Style{Size: SmallSize, Align: Right})
	return r.Inset(PanelPad)
}

// TickBox draws a box to tick on the left of r, as large as fits, and its label beside it.
func (c *Canvas) TickBox(r Rect, label string, s Style) {
	side := min(TickSize, r.H-0.5, r.W)
	c.Rect(r.CutLeft(side).Centred(side, side), Pen{Width: Medium, Fill: White})
	r.CutLeft(side * 0.35)
	c.Text(r, label, s)
}

// Tick draws a tick mark that fills r. The font has none.
func (c *Canvas) Tick(r Rect) {
	at := func(x, y float64) Point { return Point{r.X + x*r.W, r.Y + y*r.H} }
	c.Polyline(Pen{Width: r.H / 7}, at(0.15, 0.55), at(0.4, 0.8), at(0.85, 0.2))
}

// BiroBox draws a box to write in, with a small caption in its top left corner, and returns the area below that.
func (c *Canvas) BiroBox(r Rect, caption string) Rect {
	c.Rect(r, Pen{Width: Medium, Fill: White})
	c.Text(Rect{r.X + 0.8, r.Y + 0.3, r.W - 1.6, min(CaptionHeight, r.H-0.3)}, caption, Style{Size: 6.5, Ink: Dark, Anchor: Top})
	r.CutTop(CaptionHeight)
	return r
}

// Field is a BiroBox that is already filled in, unless value is empty.
func (c *Canvas) Field(r Rect, caption, value string) {
	c.Text(c.BiroBox(r, caption).Pad(0.8, 0.3), value, Style{Size: 11, Bold: true})
}

// SignatureLines draws lines side by side near the bottom of r, each with its caption beneath.
func (c *Canvas) SignatureLines(r Rect, gap float64, captions ...string) {
	for i, line := range r.Columns(len(captions), gap) {
		c.Text(line.CutBottom(3.2), captions[i], Style{Size: 6.5, Ink: Dark})
		c.Rule(line, Pen{Width: Thin})
	}
}

// Track fills r with a row of joined boxes, each with a label to cross out.
func (c *Canvas) Track(r Rect, labels []string, s Style) {
	s.Align = Centre
	for i, box := range r.Columns(len(labels), 0) {
		c.Rect(box, Pen{Width: Thin, Fill: White})
		c.Text(box.Inset(0.2), labels[i], s)
	}
	c.Rect(r, Pen{Width: Medium})
}

// NumberedBoxes fills r with a row of boxes to write in, such as one for each game turn from first to last.
func (c *Canvas) NumberedBoxes(r Rect, first, last int) {
	for i, box := range r.Columns(last-first+1, 0) {
		c.Rect(box, Pen{Width: Thin})
		c.TextAt(Point{box.X + 0.5, box.Y + 2.1}, strconv.Itoa(first+i), Style{Size: FloorSize, Ink: Dark})
	}
}
