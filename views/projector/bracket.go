package projector

import (
	"strconv"

	"fyne.io/fyne/v2"

	"boutdesk/model/hall/slide"
	"boutdesk/model/knockout"
)

// bracket gives each group of four bouts a page, with the rounds that follow from them.
func (s stage) bracket() []page {
	title := s.loc.Say(slide.Bracket)
	if !s.event.Closed() {
		return s.sentence(title, s.loc.T("projector.no_bracket"))
	}
	b := s.event.Bracket()
	if champion, ok := b.Champion(); ok {
		title = s.loc.T("projector.champion", "Name", champion.Name)
	}
	first := max(b.Current(), min(b.First, knockout.QuarterFinal))
	groups := max(1, int(first/knockout.QuarterFinal))
	pages := make([]page, groups)
	for group := range pages {
		pages[group] = page{title, func(out *scene) { s.drawTree(out, b, first, group, groups) }}
	}
	return pages
}

func (s stage) drawTree(out *scene, b *knockout.Bracket, first knockout.Round, group, groups int) {
	const mostRounds = 3
	rounds := first.Onward()
	rounds = rounds[:min(len(rounds), mostRounds)]
	headings, area := s.body.top(lineHeight * smallText * s.unit)
	gap := 3 * s.unit
	height := min(2.2*rowHeight*s.unit, area.h/float32(int(first)/2/groups)-s.unit)
	columns := s.treeColumns(area, rounds, b, gap)
	for n, round := range rounds {
		column, count := columns[n], int(round)/2/groups
		out.write(box{column.x, headings.y, column.w, headings.h}, s.loc.Say(round), s.quiet(smallText))
		for i := range count {
			slot := column.row(i, column.h/float32(count))
			bout, _ := b.Bout(knockout.BoutID{Round: round, Index: group*count + i})
			s.drawBout(out, slot.inset(0, (slot.h-height)/2), bout, round == b.Current())
			if n > 0 {
				s.drawFork(out, slot, gap)
			}
		}
	}
	if third, ok := b.Bout(knockout.ThirdPlace); ok && groups == 1 {
		slot, above := columns[len(rounds)-1].bottom(height)
		label, _ := above.bottom(lineHeight * smallText * s.unit)
		out.write(label, s.loc.Say(third.ID), s.quiet(smallText))
		s.drawBout(out, slot, third, b.Current() == knockout.Final)
	}
}

// treeColumns widens the round that is being played, which also has its tables to show.
func (s stage) treeColumns(area box, rounds []knockout.Round, b *knockout.Bracket, gap float32) []box {
	var extra float32
	if !b.Finished() {
		extra = 10 * s.unit
	}
	width := (area.w - extra - gap*float32(len(rounds)-1)) / float32(len(rounds))
	columns := make([]box, len(rounds))
	for n, round := range rounds {
		if round == b.Current() {
			columns[n], area = area.left(width + extra)
		} else {
			columns[n], area = area.left(width)
		}
		_, area = area.left(gap)
	}
	return columns
}

// drawFork joins a bout to the two before it.
func (s stage) drawFork(out *scene, slot box, gap float32) {
	line, middle := max(1, 0.3*s.unit), slot.x-gap/2
	out.fill(box{middle, slot.y + slot.h/4, line, slot.h/2 + line}, silver)
	out.fill(box{slot.x - gap, slot.y + slot.h/4, gap / 2, line}, silver)
	out.fill(box{slot.x - gap, slot.y + slot.h*3/4, gap / 2, line}, silver)
	out.fill(box{middle, slot.y + slot.h/2, gap / 2, line}, silver)
}

// drawBout shows names and winners only, as pools and line-ups may be secret.
// An open bout of the current round has its table at the side.
func (s stage) drawBout(out *scene, b box, bout knockout.Bout, current bool) {
	out.fill(b, panel)
	size := min(bodyText, b.h/2/lineHeight/s.unit)
	if current && bout.Paired() && !bout.Verdict.Decided() {
		var tab box
		tab, b = b.right(6.5 * s.unit)
		out.fill(tab, blue)
		label, number := tab.inset(0, tab.h/10).top(tab.h * 0.3)
		out.write(label, s.loc.T("projector.table"), s.plain(size*0.55).aligned(fyne.TextAlignCenter))
		out.write(number, strconv.Itoa(bout.Table), s.strong(size*1.1).aligned(fyne.TextAlignCenter))
	}
	for i, corner := range bout.Corners {
		seed, name := b.inset(s.unit, 0).row(i, b.h/2).left(4.5 * s.unit)
		st := s.plain(size)
		switch {
		case corner.ID == 0:
			out.write(b.inset(s.unit, 0).row(i, b.h/2), s.loc.Say(corner), s.quiet(size*0.75))
			continue
		case bout.Verdict.Winner == corner.Side:
			st = s.bright(size)
		case bout.Verdict.Decided():
			st = s.quiet(size)
		}
		out.write(seed, strconv.Itoa(corner.Seed), s.quiet(size*0.7))
		out.write(name, s.fittingName(corner, name.w, st), st)
	}
}

// fittingName cuts the first name down to its initial before the text has to shrink.
func (s stage) fittingName(corner knockout.Corner, width float32, st style) string {
	p, _ := s.event.Player(corner.ID)
	if st.measure(corner.Name).Width <= width || p.FirstName == "" || p.LastName == "" {
		return corner.Name
	}
	return string([]rune(p.FirstName)[0]) + ". " + p.LastName
}
