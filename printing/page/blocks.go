package page

import (
	"cmp"
	"strings"
)

// Heading opens a section, and stays with what follows it.
type Heading struct {
	Text string
	// Minor makes it a heading within a section: smaller, and without the rule.
	Minor bool
	// Size overrides the house style's.
	Size float64
}

func (h Heading) strips(width float64) []strip {
	size, linesBelow := HeadingSize, 0.3
	if h.Minor {
		size, linesBelow = BodySize+0.5, 0.1
	}
	style := Style{Size: cmp.Or(h.Size, size), Bold: true, Wrap: true, Anchor: Top}
	line := style.LineHeight()
	below := linesBelow * line
	draw := func(c *Canvas, r Rect) {
		r.CutBottom(below)
		c.Text(r, h.Text, style)
		if !h.Minor {
			c.Rule(r, Pen{Width: Medium})
		}
	}
	return []strip{{height: 0.4 * line, space: true}, {height: style.Height(h.Text, width) + below, draw: draw, keep: true}}
}

// Paragraph is running text. No single line of it is left alone in a column.
type Paragraph struct {
	// Lead is set in bold at the start of the first line.
	Lead string
	Text string
	// Bullet, such as "•" or "1.", hangs to the left of the text.
	Bullet string
	Style  Style
}

func (p Paragraph) strips(width float64) []strip {
	style, indent := p.Style, 0.0
	step := 1.06 * style.LineHeight()
	if p.Bullet != "" {
		indent = max(style.Width(p.Bullet)+1.2, 0.9*step)
	}
	lines := p.lines(width - indent)
	strips := make([]strip, len(lines), len(lines)+1)
	for i, line := range lines {
		strips[i] = strip{height: step, keep: len(lines) > 1 && (i == 0 || i == len(lines)-2), draw: func(c *Canvas, r Rect) {
			if bullet := r.CutLeft(indent); i == 0 {
				c.Text(bullet, p.Bullet, style)
			}
			line.draw(c, r, style)
		}}
	}
	return append(strips, strip{height: 0.35 * step, space: true})
}

// mixedLine is a line that starts in bold.
type mixedLine struct{ lead, text string }

func (p Paragraph) lines(width float64) []mixedLine {
	var lines []mixedLine
	rest, bold := Clean(p.Text), p.Style
	bold.Bold = true
	if p.Lead != "" {
		for _, lead := range bold.Lines(p.Lead, width) {
			lines = append(lines, mixedLine{lead: lead})
		}
		last := &lines[len(lines)-1]
		room := width - bold.Width(last.lead+" ")
		first, _, _ := strings.Cut(rest, "\n")
		if word, _, _ := strings.Cut(first, " "); p.Style.Width(word) <= room {
			last.text = p.Style.Lines(first, room)[0]
			rest = strings.TrimPrefix(strings.TrimLeft(rest[len(last.text):], " "), "\n")
		}
	}
	if rest != "" {
		for _, text := range p.Style.Lines(rest, width) {
			lines = append(lines, mixedLine{text: text})
		}
	}
	return lines
}

func (l mixedLine) draw(c *Canvas, r Rect, style Style) {
	if l.lead != "" {
		bold := style
		bold.Bold = true
		c.Text(r.CutLeft(min(r.W, bold.Width(l.lead+" "))), l.lead, bold)
	}
	c.Text(r, l.text, style)
}

// Space is blank height between blocks.
type Space float64

func (s Space) strips(float64) []strip { return []strip{{height: float64(s), space: true}} }

// Drawing is a block of fixed height that the caller draws.
type Drawing struct {
	Height float64
	Draw   func(c *Canvas, r Rect)
}

func (d Drawing) strips(float64) []strip { return []strip{{height: d.Height, draw: d.Draw}} }

// Together keeps blocks in one column, if a column can hold them.
type Together []Block

func (t Together) strips(width float64) []strip {
	strips := stripsOf(width, t)
	last := len(strips) - 1
	for last > 0 && strips[last].space {
		last--
	}
	for i := range last {
		strips[i].keep = true
	}
	return strips
}
