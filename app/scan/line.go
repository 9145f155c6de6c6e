package scan

import (
	"cmp"
	"slices"

	"boutdesk/model/scanned"
	"boutdesk/printing/form"
)

// doubts says why a content cannot be entered.
var doubts = map[content]scanned.Doubt{faint: scanned.Faint, odd: scanned.OddMark, hidden: scanned.Hidden}

// A lineReader turns the judged boxes of one line into its values.
type lineReader struct {
	thresholds
	// crosses are the line's crosses and ticks. They show what this player's pen looks like.
	crosses         []*judgedBox
	faintest, usual pen
	scanned.Marks
}

// readLine takes the boxes in the order of Line.Boxes.
func (t thresholds) readLine(line form.Line, measured []*box) Line {
	boxes := t.judgeLine(measured)
	r := lineReader{thresholds: t, crosses: holding(boxes, crossed)}
	r.faintest, r.usual = penOf(r.crosses, 0), penOf(r.crosses, 0.7)
	for _, field := range line.Fields {
		var rows [][]*judgedBox
		for _, row := range field.Rows {
			rows, boxes = append(rows, boxes[:len(row.Boxes)]), boxes[len(row.Boxes):]
		}
		r.Figures = append(r.Figures, r.readFigure(rows))
	}
	for i, b := range boxes {
		if r.readTick(b) {
			r.Ticks = append(r.Ticks, i+1)
		}
	}
	return Line{line.Bout, r.Marks}
}

// doubt keeps the first doubt.
func (r *lineReader) doubt(d scanned.Doubt) { r.Doubt = cmp.Or(r.Doubt, d) }

// readFigure puts a figure together. Only the rows of leading zeros may be empty.
func (r *lineReader) readFigure(rows [][]*judgedBox) int {
	figure, complete := scanned.Unknown, true
	for _, row := range rows {
		switch digit, marked := r.readRow(row); {
		case digit != scanned.Unknown:
			figure = 10*max(figure, 0) + digit
		case marked:
			complete = false
		case figure != scanned.Unknown:
			complete = false
			r.doubt(scanned.Incomplete)
		}
	}
	if !complete {
		return scanned.Unknown
	}
	return figure
}

// readRow returns the likeliest value of a row. That is Unknown if it has no mark, or two.
func (r *lineReader) readRow(row []*judgedBox) (value int, marked bool) {
	crosses, fillings := holding(row, crossed), holding(row, filled)
	if len(crosses) == 2 && crosses[0].weight > crosses[1].weight {
		slices.Reverse(crosses)
	}
	if len(crosses) == 2 && takesBack(crosses[1], crosses[0]) {
		crosses, fillings = crosses[:1], append(fillings, crosses[1])
	}
	if len(crosses) > 1 || len(crosses) == 1 && slices.ContainsFunc(fillings, func(f *judgedBox) bool { return !takesBack(f, crosses[0]) }) {
		r.Doubt = scanned.TwoMarks
		return scanned.Unknown, true
	}
	for _, b := range row {
		r.doubt(doubts[b.content])
	}
	likeliest := slices.Concat(crosses, holding(row, odd), holding(row, faint), fillings)
	switch {
	case len(likeliest) == 0:
		r.checkUnmarked(row)
		return scanned.Unknown, false
	case len(crosses) == 0 && len(fillings) > 0:
		r.doubt(scanned.OnlyFilled)
	}
	return slices.Index(row, likeliest[0]), true
}

// takesBack reports whether a box is filled in, compared with a cross by the same hand.
// The less even its ink, the heavier it must be.
func takesBack(filling, cross *judgedBox) bool {
	heavier := filling.weight / cross.weight
	return filling.evenness > max(0.65, cross.evenness+0.45) || filling.evenness > 0.5 && heavier > 1.6 ||
		filling.evenness > cross.evenness+0.2 && (filling.evenness > 0.36 && heavier > 1.7 || heavier > 2.5)
}

// checkUnmarked makes sure of boxes whose emptiness is itself a value: a leading zero, or a unit that is not picked.
func (r *lineReader) checkUnmarked(boxes []*judgedBox) {
	// A pen that fades here and there may have left nothing of one cross.
	fades := r.faintest.peak < 0.6*r.usual.peak && r.faintest.weight < 0.65*r.usual.weight
	for _, b := range boxes {
		hides := b.content == empty && b.peak > 0.45*r.faintest.peak && b.weight > 0.3*r.faintest.weight
		if len(r.crosses) > 0 && (fades || hides) {
			r.doubt(scanned.Faint)
		}
	}
	for i := range len(boxes) - 1 {
		if min(boxes[i].beside(), boxes[i+1].beside()) > r.blank+max(0.45*r.outline, r.sure) && boxes[i].content == empty && boxes[i+1].content == empty {
			// A ring around a box, or a cross between two.
			r.doubt(scanned.OddMark)
		}
	}
}

// readTick reads a box that stands by itself. A filled one is taken back.
func (r *lineReader) readTick(b *judgedBox) (ticked bool) {
	r.doubt(doubts[b.content])
	usual := slices.SortedFunc(slices.Values(r.crosses), byWeight)
	switch b.content {
	case empty:
		r.checkUnmarked([]*judgedBox{b})
	case filled:
		if len(usual) == 0 || !takesBack(b, usual[len(usual)/2]) {
			r.doubt(scanned.OnlyFilled)
		}
	case crossed:
		if lightest := usual[(len(usual)-1)/2]; b.evenness > 0.2 && b.weight > 1.6*lightest.weight || b.evenness > 0.38 {
			// A cross, or a filling in haste.
			r.doubt(scanned.OddMark)
		}
	case stray, faint, odd, hidden:
	}
	return b.content == crossed || b.content == odd || b.content == faint
}
