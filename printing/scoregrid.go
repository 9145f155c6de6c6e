package printing

import (
	"strconv"

	"boutdesk/model/rules"
	"boutdesk/printing/form"
	"boutdesk/printing/page"
)

// drawScoreGrid draws a line's boxes under their digits, and names each score and place in the margin.
func (j *Job) drawScoreGrid(c *page.Canvas, line form.Line) {
	const placeWidth = 9.5
	made := j.Event.Settings.Pack().Made()
	for i, field := range line.Fields {
		digits := field.Area
		digits = digits.CutTop(form.DigitsHeight)
		c.Fill(digits, page.Shade)
		drawDigits(c, digits, field.Rows[len(field.Rows)-1], 8.5)
		c.Rect(field.Area, page.Pen{Width: page.Medium})
		if i%2 == 1 {
			continue
		}
		margin := page.Box(line.Names[0].X, field.Area.Y, line.Names[0].W, field.Area.H)
		c.Line(margin.X, margin.Y, margin.Right(), margin.Y, page.Thin)
		if len(field.Rows) > 1 {
			places := margin.CutRight(placeWidth)
			for _, row := range field.Rows {
				place := page.Box(places.X, row.Boxes[0].Y, places.W-0.9, row.Boxes[0].H)
				c.Text(place, "×"+strconv.Itoa(row.Place), page.Style{Size: page.SmallSize, Align: page.Right})
			}
		}
		j.drawScoreName(c, margin.Pad(0.6, 0.5), made[i/2])
	}
	form.DrawBoxes(c, line)
}

func (j *Job) drawScoreName(c *page.Canvas, r page.Rect, made rules.Column) {
	name, style := j.Say(made), page.Style{Size: 9.5, Floor: 7.5, Bold: true, Anchor: page.Top}
	if style.Height(name, r.W) > r.H-3 {
		style.Size, style.Floor = 7, page.FloorSize
	}
	height := min(style.Height(name, r.W), r.H)
	c.Text(r.CutTop(height), name, style)
	if r.H >= 3 {
		c.Text(r.CutTop(3), "0–"+j.Number(made.Score.Max), page.Style{Size: 7, Ink: page.Dark})
	}
}

// drawDigits sets the value of each box of a row into a strip above it.
func drawDigits(c *page.Canvas, strip page.Rect, row form.Row, size float64) {
	for value, box := range row.Boxes {
		c.Text(page.Box(box.X, strip.Y, box.W, strip.H), strconv.Itoa(value), page.Style{Size: size, Bold: true, Align: page.Centre})
	}
}

// sample is what a box shows in the picture of how to mark.
type sample int

const (
	emptySample sample = iota
	crossedSample
	filledSample
)

// drawSamples takes room on the left of r for small boxes.
func drawSamples(c *page.Canvas, r *page.Rect, side float64, samples ...sample) {
	for _, s := range samples {
		box, pen := r.CutLeft(side).Centred(side, side), page.Pen{Width: page.Thin}
		switch in := box.Inset(0.12 * side); s {
		case crossedSample:
			c.Line(in.X, in.Y, in.Right(), in.Bottom(), page.Medium)
			c.Line(in.X, in.Bottom(), in.Right(), in.Y, page.Medium)
		case filledSample:
			pen.Fill = page.Dark
		case emptySample:
		}
		c.Rect(box, pen)
		r.CutLeft(0.25 * side)
	}
	r.CutLeft(0.6)
}

// markingHelp is how to mark and how to correct, each with its picture.
type markingHelp [2]struct {
	text    string
	samples []sample
}

func (j *Job) scoreHelp() markingHelp {
	return markingHelp{
		{j.T("formpaper.mark"), []sample{emptySample, crossedSample, emptySample}},
		{j.T("formpaper.correct"), []sample{emptySample, filledSample, crossedSample}},
	}
}

func (j *Job) tickHelp() markingHelp {
	return markingHelp{{j.T("formpaper.mark-unit"), []sample{crossedSample}}, {j.T("formpaper.correct-unit"), []sample{filledSample}}}
}

// drawStacked sets the two parts one above the other.
func (h markingHelp) drawStacked(c *page.Canvas, r page.Rect) {
	for i, row := range r.Rows(2, 0.5) {
		drawSamples(c, &row, 3.6, h[i].samples...)
		c.Text(row, h[i].text, page.Style{Size: 8, Wrap: true})
	}
}

// drawInLine takes room on the left of r for both parts.
func (h markingHelp) drawInLine(c *page.Canvas, r *page.Rect) {
	style := page.Style{Size: 7}
	for _, part := range h {
		drawSamples(c, r, 2.6, part.samples...)
		c.Text(r.CutLeft(style.Width(part.text)+3), part.text, style)
	}
}
