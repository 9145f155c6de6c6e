package printing

import (
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/knockout"
	"boutdesk/printing/page"
)

// bracketTree draws the bracket. A blank one has only seeds and tables, and room to write in the rest.
type bracketTree struct {
	*Job
	bracket *knockout.Bracket
	bracketLayout
}

func bracketPages(j *Job) ([]page.Page, error) {
	bracket := j.Event.Bracket()
	head := j.head(j.T("document.bracket.title"))
	if j.Blank {
		bracket = knockout.Derive(bracket.Format, nil, knockout.Facts{})
	} else {
		head.Note = j.asOf()
	}
	size := j.Size.Landscape()
	tree := bracketTree{j, bracket, layOutBracket(bracket.First, size.Body())}
	pages := []page.Page{page.Headed(size, head, func(c *page.Canvas, _ page.Rect) { tree.draw(c) })}
	if j.Blank {
		return pages, nil
	}
	return j.notice(folder.BracketSheet, pages), nil
}

func (t bracketTree) draw(c *page.Canvas) {
	for _, bout := range t.bracket.Bouts {
		if bout.ID == knockout.ThirdPlace {
			continue
		}
		next := t.champion
		if bout.ID != knockout.TheFinal {
			next = t.cards[bout.ID.Next()]
		}
		c.Polyline(page.Pen{Width: page.Medium}, t.path(t.cards[bout.ID], next)...)
	}
	for _, bout := range t.bracket.Bouts {
		t.card(c, t.cards[bout.ID], bout)
	}
	t.championBox(c)
}

func (t bracketTree) card(c *page.Canvas, r page.Rect, bout knockout.Bout) {
	frame, head := r, r.CutTop(t.caption)
	c.Fill(head, page.Black)
	head = head.Pad(1.2, 0)
	caption := page.Style{Size: max(0.62*t.size, page.FloorSize), Bold: true, Ink: page.White}
	if bout.Table > 0 {
		table := t.T("mainpaper.table-number", "Table", bout.Table)
		c.Text(head.CutRight(caption.Width(table)+0.1), table, caption)
	}
	c.Text(head, t.Say(bout.ID), caption)
	rows := r.CutTop(2*t.row).Rows(2, 0)
	for i, corner := range bout.Corners {
		t.corner(c, rows[i], bout, corner)
	}
	for _, row := range rows {
		c.Rule(row, page.Pen{Width: page.Hairline})
	}
	t.verdict(c, r.Pad(1.2, 0.2), bout)
	c.Rect(frame, page.Pen{Width: page.Medium})
}

func (t bracketTree) corner(c *page.Canvas, r page.Rect, bout knockout.Bout, corner knockout.Corner) {
	won := bout.Verdict.Winner == corner.Side
	if won {
		c.Fill(r, page.Shade)
	}
	seed, score := r.CutLeft(0.75*t.row), r.CutRight(t.scoreWidth())
	c.Line(seed.Right(), r.Y, seed.Right(), r.Bottom(), page.Hairline)
	c.Line(score.X, r.Y, score.X, r.Bottom(), page.Hairline)
	if corner.Seed > 0 && !corner.Empty() {
		c.Text(seed, strconv.Itoa(corner.Seed), page.Style{Size: 0.8 * t.size, Align: page.Centre})
	}
	style := page.Style{Size: t.size, Floor: max(0.6*t.size, page.FloorSize), Bold: won}
	switch {
	case corner.Pending && corner.Bout.Round == t.bracket.First:
	case corner.Pending:
		c.Text(r.Pad(1, 0.3), t.Say(corner), page.Style{Size: max(0.5*t.size, page.FloorSize), Ink: page.Dark, Anchor: page.Top})
	case corner.Empty():
		style.Ink = page.Grey
		fallthrough
	default:
		c.Text(r.Pad(0.1*t.size, 0.1), t.Say(corner), style)
	}
	if bout.Verdict.HasScore {
		c.Text(score.Pad(0.5, 0), strconv.Itoa(bout.Verdict.Kills[corner.Side.Index()]), page.Style{Size: t.size, Bold: won, Align: page.Centre})
	} else if won {
		c.Tick(score.Centred(0.4*t.row, 0.4*t.row))
	}
}

// scoreWidth has room for the highest figure of the score that decides.
func (t bracketTree) scoreWidth() float64 {
	highest := strconv.Itoa(t.Event.Settings.Pack().Main().Score.Max)
	return max(0.8*t.row, page.Style{Size: 0.8 * t.size, Bold: true}.Width(highest)+1)
}

func (t bracketTree) verdict(c *page.Canvas, r page.Rect, bout knockout.Bout) {
	style := page.Style{Size: max(0.6*t.size, 6.5), Wrap: t.roomy}
	switch need := bout.Verdict.Need; {
	case need == knockout.NeedPlayers || need == knockout.NeedResult:
	case t.roomy && bout.Verdict.Decided():
		c.Text(r, t.Say(bout), style)
	default:
		c.Text(r, t.Say(bout.Verdict.Brief()), style)
	}
}

func (t bracketTree) championBox(c *page.Canvas) {
	r := t.champion
	c.Polygon(page.Pen{Width: page.Thick, Fill: page.White}, page.Chamfered(r, 3)...)
	r = r.Pad(0.3*t.size, 2)
	c.Text(r.CutTop(r.H/4), t.T("mainpaper.champion"), page.Style{Size: 0.8 * t.size, Bold: true, Align: page.Centre})
	style := page.Style{Size: 1.6 * t.size, Bold: true, Align: page.Centre}
	if champion, ok := t.bracket.Champion(); ok {
		c.Text(r, champion.Name, style)
	} else if t.bracket.Finished() {
		c.Text(r, t.T("mainpaper.no-champion"), page.Style{Size: t.size, Align: page.Centre})
	}
}

// bracketLayout places every bout's card on one page.
type bracketLayout struct {
	cards    map[knockout.BoutID]page.Rect
	champion page.Rect
	// caption, row and foot are the heights of a card's parts.
	caption, row, foot float64
	// size is the type size of a name.
	size float64
	// roomy cards take the verdict's whole sentence.
	roomy bool
}

// layOutBracket runs the tree from left to right. Thirty-two players leave no
// room to write that way, so their two halves run in from both edges.
func layOutBracket(first knockout.Round, area page.Rect) bracketLayout {
	scale := area.W / page.A4.Landscape().Body().W
	if first <= knockout.SemiFinal {
		scale *= 1.3 // a few cards would be lost on the page
	}
	l := bracketLayout{cards: map[knockout.BoutID]page.Rect{}, roomy: first <= knockout.QuarterFinal}
	l.caption, l.row, l.foot, l.size = 3.4*scale, 6.1*scale, 3.7*scale, 10*scale
	if l.roomy {
		l.caption, l.row, l.foot, l.size = 4.8*scale, 10*scale, 11*scale, 14*scale
	}
	if first == knockout.Last32 {
		l.size = 8.5 * scale
		l.fromBothEdges(area, 4*scale)
	} else {
		l.leftToRight(first, area, 12*scale)
	}
	return l
}

func (l *bracketLayout) height() float64 { return l.caption + 2*l.row + l.foot }

// stack spreads count bouts of a round, from an index on, evenly down a column.
func (l *bracketLayout) stack(column page.Rect, round knockout.Round, from, count int) {
	for i, band := range column.Rows(count, 0) {
		l.cards[knockout.BoutID{Round: round, Index: from + i}] = band.Centred(band.W, l.height())
	}
}

func (l *bracketLayout) leftToRight(first knockout.Round, area page.Rect, gap float64) {
	rounds := first.Onward()
	columns := area.Centred(min(area.W, float64(len(rounds))*area.W/1.6), area.H).Columns(len(rounds), gap)
	for i, round := range rounds {
		l.stack(columns[i], round, 0, int(round)/2)
	}
	l.finish(columns[len(columns)-1], area.H/18)
}

// fromBothEdges sets each semi-final between its two quarter-finals, which saves two columns.
func (l *bracketLayout) fromBothEdges(area page.Rect, gap float64) {
	columns := area.Columns(7, gap)
	for i, round := range knockout.Last32.Onward()[:4] {
		half, column := int(round)/4, min(i, 2)
		l.stack(columns[column], round, 0, half)
		l.stack(columns[6-column], round, half, half)
	}
	l.stack(columns[3], knockout.Final, 0, 1)
	l.finish(columns[3], area.H/8)
}

// finish puts the champion above the final, and the bout for third place below it.
func (l *bracketLayout) finish(column page.Rect, gap float64) {
	final := l.cards[knockout.TheFinal]
	height := column.H / 6
	l.champion = page.Box(column.X, final.Y-gap-height, column.W, height)
	l.cards[knockout.ThirdPlace] = final.Move(0, final.H+gap)
}

// path is the line from a bout to the next, where its winner plays.
func (l *bracketLayout) path(from, to page.Rect) []page.Point {
	between := func(card page.Rect) float64 { return card.Y + l.caption + l.row }
	startX, endX := from.Right(), to.X
	switch {
	case from.X == to.X && from.Y < to.Y:
		return []page.Point{page.Pt(from.Centre().X, from.Bottom()), page.Pt(to.Centre().X, to.Y)}
	case from.X == to.X:
		return []page.Point{page.Pt(from.Centre().X, from.Y), page.Pt(to.Centre().X, to.Bottom())}
	case from.X > to.X:
		startX, endX = from.X, to.Right()
	}
	bend := (startX + endX) / 2
	return []page.Point{page.Pt(startX, between(from)), page.Pt(bend, between(from)), page.Pt(bend, between(to)), page.Pt(endX, between(to))}
}
