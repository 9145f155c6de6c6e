package printing

import (
	"strconv"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/sheetcode"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
	"boutdesk/printing/recordsheet"
)

// mainFolder is one sealed folder being laid out. It names no player, so that it can be printed days ahead.
type mainFolder struct {
	*Job
	place knockout.Folder
	plan  knockout.Plan
	pool  knockout.Force
}

func mainFolders(j *Job) ([]page.Page, error) {
	bracket := j.Event.Bracket()
	round, err := j.chosenRound(bracket)
	if err != nil {
		return nil, err
	}
	plan := bracket.Plan(round)
	if err := plan.Check(); err != nil {
		return nil, message.New("mainpaper.folders-wait", "Round", round, "Why", err)
	}
	sheets := make([]*recordsheet.Sheet, len(plan.Pool))
	for i, entry := range plan.Pool {
		if sheets[i], err = recordsheet.New(entry, j.sheetOptions()); err != nil {
			return nil, err
		}
	}
	handouts, err := j.handouts()
	if err != nil {
		return nil, err
	}
	var pages []page.Page
	for _, place := range bracket.Folders(round) {
		if j.Players.Has(place.Number) {
			f := mainFolder{j, place, plan, plan.Units()}
			pages = append(pages, bindFolder(f.name(), f.pages(sheets), handouts...)...)
		}
	}
	return pages, nil
}

// chosenRound is the knock-out round of the selection, or else the one that is being played.
func (j *Job) chosenRound(bracket *knockout.Bracket) (knockout.Round, error) {
	rounds := bracket.Rounds()
	switch {
	case j.Round == 0:
		return bracket.Current(), nil
	case j.Round < 0 || j.Round > len(rounds):
		return 0, message.New("mainpaper.no-such-round", "Round", j.Round, "Count", len(rounds))
	}
	return rounds[j.Round-1], nil
}

func (f mainFolder) name() string { return page.Dotted(f.Say(f.place.Bout), f.Say(f.place.Label)) }

func (f mainFolder) pages(sheets []*recordsheet.Sheet) []page.Page {
	pages := append([]page.Page{f.cover()}, f.tournamentSheet()...)
	if f.place.Picks {
		pages = append(pages, f.lineUpLog()...)
	}
	var own []folderSheet
	for _, u := range f.pool {
		if _, picked := f.place.Force.Unit(u.Number); picked || !f.place.Carried {
			own = append(own, folderSheet{sheets[u.Number-1], sheetcode.LineUpLog + u.Number, f.T("mainpaper.pool-unit", "Number", u.Number, "Name", u.Name)})
		}
	}
	return append(pages, f.recordPages(own, func(numbers Numbers) page.Head { return f.sheetHead("", numbers...) })...)
}

func (f mainFolder) sheetHead(title string, sheets ...int) page.Head {
	head, sheet := f.folderHead(title), sheets[0]
	head.Badge, head.Code = strconv.Itoa(f.place.Number), f.code(f.place.Stage, f.place.Number, sheet)
	head.Owner = f.name()
	if sheet != sheetcode.Cover {
		head.Owner = page.Dotted(head.Owner, f.T("mainpaper.sheet-of", "Count", len(sheets), "Number", Numbers(sheets).inPrint(), "Total", sheetcode.LineUpLog+len(f.pool)))
	}
	return head
}

// cover shows nothing of the pool, not even its size.
func (f mainFolder) cover() page.Page {
	head := f.sheetHead(f.T("mainpaper.cover.title"), sheetcode.Cover)
	return page.Headed(f.Size, head, func(c *page.Canvas, body page.Rect) {
		body.CutTop(8)
		c.Text(body.CutTop(14), f.Say(f.place.Bout), page.Style{Size: 28, Align: page.Centre})
		c.Text(body.CutTop(30).Pad(15, 0), f.Say(f.place.Label), page.Style{Size: 60, Floor: 24, Bold: true, Align: page.Centre})
		body.CutTop(6)
		fields := body.CutTop(16).Pad(15, 0).SplitX(page.Gap, 5, 1)
		c.BiroBox(fields[0], f.T("mainpaper.name"))
		f.tableBox(c, fields[1])
		body.CutTop(10)
		f.seal(c, body.CutTop(62))
		body.CutTop(10)
		c.Blocks(body.Pad(15, 0), f.coverRules()...)
	})
}

// seal is the warning, between two bands of hazard stripes.
func (f mainFolder) seal(c *page.Canvas, r page.Rect) {
	c.Rect(r, page.Pen{Width: page.Thick})
	for _, band := range []page.Rect{r.CutTop(7), r.CutBottom(7)} {
		c.Rect(band, page.Pen{Width: page.Thick})
		step := band.W / 27
		for i := 0.0; i < 26; i += 2 {
			x := band.X + i*step
			c.Polygon(page.Pen{Fill: page.Black}, page.Pt(x+step, band.Y), page.Pt(x+2*step, band.Y), page.Pt(x+step, band.Bottom()), page.Pt(x, band.Bottom()))
		}
	}
	r = r.Pad(6, 5)
	c.Text(r.CutTop(25), f.T("mainpaper.cover.shut"), page.Style{Size: 54, Bold: true, Align: page.Centre})
	c.Text(r, f.T("mainpaper.cover.until"), page.Style{Size: 18, Align: page.Centre})
}

func (f mainFolder) coverRules() []page.Block {
	style := page.Style{Size: 12}
	steps := []string{f.T("mainpaper.cover.carried"), f.T("mainpaper.cover.ready")}
	if f.place.Picks {
		steps = []string{
			f.T("mainpaper.cover.pick", "Count", f.Event.Settings.Minutes.Selection), f.T("mainpaper.cover.hand-in"), f.T("mainpaper.cover.ready"),
		}
	}
	blocks := []page.Block{page.Heading{Text: f.T("mainpaper.cover.steps")}}
	for i, step := range steps {
		blocks = append(blocks, page.Paragraph{Bullet: strconv.Itoa(i+1) + ".", Text: step, Style: style})
	}
	blocks = append(blocks, page.Space(3), page.Heading{Text: f.T("mainpaper.cover.exclusion")})
	for _, ground := range knockout.SelectionGrounds() {
		blocks = append(blocks, page.Paragraph{Bullet: "•", Text: f.Say(ground), Style: page.Style{Size: 10.5}})
	}
	return blocks
}

func (f mainFolder) lineUpLog() []page.Page {
	return []page.Page{f.lineUpPage(lineUpForm{
		head:   f.sheetHead(f.T("mainpaper.log.title"), sheetcode.LineUpLog),
		code:   sheetcode.Code{Event: f.Event.Details.Code, Round: f.place.Stage, Folder: f.place.Number, Sheet: sheetcode.LineUpLog},
		units:  xslices.Map(f.pool, func(u knockout.Unit) lineUpUnit { return lineUpUnit{u.Name, u.Tons, u.BV} }),
		limits: func(c *page.Canvas, r page.Rect) { c.Blocks(r, f.specsPanel()) },
		how:    f.T("formpaper.log.how", "Count", f.Event.Settings.Minutes.Selection),
	})}
}

// specsPanel sets each specification in a cell of its own, the figure large.
func (f mainFolder) specsPanel() page.Block {
	return page.Drawing{Height: 18, Draw: func(c *page.Canvas, r page.Rect) {
		inside := c.NotedPanel(r, f.T("mainpaper.specs"), f.T("mainpaper.specs-note"))
		limits := f.plan.Specs.Limits()
		if len(limits) == 0 || len(f.plan.Specs.More) > 0 {
			c.Text(inside, f.Say(f.plan.Specs), page.Style{Size: 12, Floor: page.FloorSize, Align: page.Centre, Wrap: true})
			return
		}
		for i, cell := range inside.Columns(len(limits), 0) {
			if i > 0 {
				c.Line(cell.X, cell.Y, cell.X, cell.Bottom(), page.Hairline)
			}
			c.Text(cell.CutTop(4).Pad(1, 0), f.Say(limits[i].Measure), page.Style{Size: 8.5, Align: page.Centre})
			c.Text(cell, f.Number(limits[i].Value), page.Style{Size: 16, Bold: true, Align: page.Centre})
		}
	}}
}
