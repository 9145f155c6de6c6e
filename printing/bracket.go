package printing

import (
	"strconv"

	"boutdesk/model/folder"
	"boutdesk/model/knockout"
	"boutdesk/printing/page"
)

// bracketTree draws the bracket. A blank one has seeds and tables, and room for the rest in biro.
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
	seed, score := r.CutLeft(0.75*t.row), r.CutRight(0.8*t.row)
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
		c.Text(score, strconv.Itoa(bout.Verdict.Kills[corner.Side.Index()]), page.Style{Size: t.size, Bold: won, Align: page.Centre})
	} else if won {
		c.Tick(score.Centred(0.4*t.row, 0.4*t.row))
	}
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
