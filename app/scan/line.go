package scan

import (
	"cmp"
	"slices"

	"boutdesk/model/scanned"
	"boutdesk/model/xslices"
	"boutdesk/printing/form"
)

// doubts says why a content cannot be entered.
var doubts = map[content]scanned.Doubt{faint: scanned.Faint, odd: scanned.OddMark}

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
	if len(holding(boxes, hidden)) > 0 {
		r.Doubt = scanned.Hidden
	}
	r.faintest, r.usual = penOf(r.crosses, 0), penOf(r.crosses, 0.7)
	for _, field := range line.Fields {
		var rows [][]*judgedBox
		for _, row := range field.Rows {
			rows, boxes = append(rows, boxes[:len(row.Boxes)]), boxes[len(row.Boxes):]
		}
		r.Figures = append(r.Figures, r.readFigure(rows))
	}
	for i, b := range boxes {
		if r.readTick(b, boxes) {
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
	for i, row := range rows {
		switch digit, marked := r.readRow(row); {
		case digit != scanned.Unknown:
			if figure == scanned.Unknown && digit > 0 && i < len(rows)-1 {
				r.checkLone(row[digit])
			}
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
	if len(crosses) > 1 || len(crosses) == 1 && len(fillings) > 0 && !r.isCorrection(fillings, crosses[0]) {
		if r.Doubt != scanned.Hidden {
			r.Doubt = scanned.TwoMarks
		}
		return scanned.Unknown, true
	}
	for _, b := range row {
		r.doubt(doubts[b.content])
	}
	likeliest := slices.Concat(crosses, holding(row, odd), holding(row, faint), fillings)
	switch {
	case len(likeliest) == 0:
		for _, b := range row {
			r.checkUnmarked(b, row)
		}
		return scanned.Unknown, false
	case len(crosses) == 0 && len(fillings) > 0:
		r.doubt(scanned.OnlyFilled)
	case len(crosses) == 1 && crosses[0].weight < 0.27*r.usual.weight && crosses[0].length < 0.6*crosses[0].side():
		// So little ink could be the end of another row's stroke.
		r.doubt(scanned.OddMark)
	}
	return slices.Index(row, likeliest[0]), true
}

// isCorrection also measures a row against the line's other crosses. Beside a
// stroke that overshoots, an ordinary cross is heavy enough to pass for a filling.
func (r *lineReader) isCorrection(fillings []*judgedBox, cross *judgedBox) bool {
	usual := penOf(xslices.Filter(r.crosses, func(j *judgedBox) bool { return j != cross && !slices.Contains(fillings, j) }), 0.5)
	return cross.weight > 0.4*usual.weight && !slices.ContainsFunc(fillings, func(f *judgedBox) bool {
		return !takesBack(f, cross) || f.evenness < 0.65 && f.weight < 1.5*usual.weight
	})
}

// takesBack reports whether a box is filled in, compared with a cross by the same hand.
// The less even its ink, the heavier it must be.
func takesBack(filling, cross *judgedBox) bool {
	heavier := filling.weight / cross.weight
	return filling.evenness > max(0.65, cross.evenness+0.45) || filling.evenness > max(0.6, cross.evenness+0.25) && heavier > 1.4 || filling.evenness > 0.5 && heavier > 1.6 ||
		filling.evenness > cross.evenness+0.2 && (filling.evenness > 0.36 && heavier > 1.7 || heavier > 2.5)
}

// checkUnmarked makes sure of a box whose emptiness is itself a value: a leading
// zero, or a unit that is not picked. The others are the boxes like it.
func (r *lineReader) checkUnmarked(b *judgedBox, others []*judgedBox) {
	if r.isRinged(b, others) {
		r.doubt(scanned.OddMark)
	}
	if len(r.crosses) == 0 {
		return
	}
	// A pen that fades here and there may have left nothing of one cross, and so may one that hardly stands out.
	fades := r.faintest.peak < 0.6*r.usual.peak && r.faintest.weight < 0.65*r.usual.weight || r.usual.peak < 4.5*r.noise
	nearPen := b.content == empty && b.peak > 0.45*r.faintest.peak && b.weight > 0.3*r.faintest.weight
	aboveGrain := b.content != stray && b.corePeak() > max(2*r.noise+0.006, 0.035*r.outline) && b.weight > r.grain+0.0025
	if fades || nearPen || aboveGrain {
		r.doubt(scanned.Faint)
	}
	if b.length > 0.55*b.side() && (b.weight > 0.45*r.usual.weight || b.content == speck && b.peak > max(0.3*r.usual.peak, 6*r.noise)) {
		r.doubt(scanned.OddMark)
	}
}

// isRinged reports whether a box has ink around it, on three sides at least, that the others lack.
func (r *lineReader) isRinged(b *judgedBox, others []*judgedBox) bool {
	halos, excess := xslices.Map(others, func(j *judgedBox) [4]float32 { return j.halo() }), b.halo()
	for side := range excess {
		excess[side] -= quantile(xslices.Map(halos, func(h [4]float32) float32 { return h[side] }), 0.3)
	}
	return quantile(excess[:], 0.34) > max(0.2*cmp.Or(r.usual.peak, r.outline), 2*r.noise+0.02)
}

// checkLone makes sure of a cross whose box could as well be empty. A sliver of shadow can look like a pale one.
func (r *lineReader) checkLone(cross *judgedBox) {
	if cross.peak < 0.42*r.usual.peak {
		r.doubt(scanned.Faint)
	}
	// A single stroke passes for a tick only if this player makes ticks.
	if cross.straight() && !slices.ContainsFunc(r.crosses, func(other *judgedBox) bool { return other != cross && other.solidity > 0.45 }) {
		r.doubt(scanned.OddMark)
	}
}

// readTick reads a box that stands by itself. A filled one is taken back.
func (r *lineReader) readTick(b *judgedBox, all []*judgedBox) (ticked bool) {
	r.doubt(doubts[b.content])
	usual := slices.SortedFunc(slices.Values(r.crosses), byWeight)
	switch b.content {
	case empty, speck, stray:
		r.checkUnmarked(b, all)
	case filled:
		if len(usual) == 0 || !takesBack(b, usual[len(usual)/2]) {
			r.doubt(scanned.OnlyFilled)
		}
	case crossed:
		r.checkLone(b)
		if lightest := usual[(len(usual)-1)/2]; b.evenness > 0.2 && b.weight > 1.6*lightest.weight || b.evenness > 0.38 {
			// A cross, or a filling in haste.
			r.doubt(scanned.OddMark)
		}
	case faint, odd, hidden:
	}
	return b.content == crossed || b.content == odd || b.content == faint
}
