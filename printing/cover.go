package printing

import (
	"boutdesk/model/folder"
	"boutdesk/model/sheetcode"
	"boutdesk/printing/page"
)

// cover names a folder from across the desk. It shows neither opponents nor
// units, so that only a change of its holder outdates it.
func (a *assembly) cover(contents folder.Contents) page.Page {
	head := a.sheetHead(contents.Number, 0, sheetcode.Cover)
	head.Title = a.T("foldersheet.folder")
	return page.Headed(a.Size, head, func(c *page.Canvas, body page.Rect) {
		const longList = 7
		height := 92.0
		if a.Event.Settings.Bouts > longList {
			height = 48
		}
		body.CutTop(10)
		plate := body.CutTop(height).Centred(136, height)
		c.Polygon(page.Pen{Width: 1.6}, page.Chamfered(plate, 12)...)
		c.Text(plate.Inset(8), contents.Number.String(), page.Style{Size: 190, Floor: 100, Bold: true, Align: page.Centre})
		body.CutTop(12)
		holder := body.CutTop(20).SplitX(boxGap, 2, 1)
		a.drawHolder(c, holder[0], holder[1], contents.Player)
		body.CutTop(8)
		c.Template(coverFrame{a, len(contents.Force)}, func(c *page.Canvas) {
			c.Blocks(body, page.Heading{Text: a.T("foldersheet.cover.contents")}, page.Space(1), a.checklist(contents), page.Space(3),
				page.Paragraph{Text: a.T("foldersheet.cover.hand-back"), Style: page.Style{Size: 11}})
		})
	})
}

// coverFrame is the template key of what a job's covers share, if their forces have as many units.
type coverFrame struct {
	*assembly
	units int
}

// checklist has a box for each sheet, to tick when the folder comes back.
func (a *assembly) checklist(contents folder.Contents) page.Table {
	settings := a.Event.Settings
	list := page.Table{Size: 11, RowHeight: page.BiroHeight + 1, Columns: []page.Column{{Width: 40, Bold: true}, {Width: 45}, {}}}
	if settings.Bouts > 12 {
		list.RowHeight = 0
	}
	add := func(title, kind string, first, count int) {
		list.Rows = append(list.Rows, page.Row{Cells: []string{title, kind}, Draw: func(c *page.Canvas, cells []page.Rect) {
			for i, box := range cells[2].Columns(max(count, 4), 0)[:count] {
				c.TickBox(box, a.T("foldersheet.sheet-number", "Sheet", first+i), page.Style{Size: 11})
			}
		}})
	}
	add(a.T("foldersheet.cover.all-bouts"), a.T("foldersheet.tournament-sheet"), sheetcode.TournamentSheet, 1)
	if len(contents.Force) > 0 {
		add("", a.T("forcepaper.summary"), sheetcode.ForceSummary, 1)
	}
	for _, set := range contents.Sets(settings) {
		title, numbers := "", Numbers{}
		if set.Bout != 0 {
			title = a.T("foldersheet.bout", "Bout", set.Bout)
		}
		for i := range contents.Force {
			numbers = append(numbers, set.First+i)
		}
		list.Rows = append(list.Rows, page.Row{Cells: []string{title, a.T("foldersheet.cover.record-sheets", "Count", len(numbers))}, Draw: func(c *page.Canvas, cells []page.Rect) {
			c.TickBox(cells[2], a.T("forcepaper.cover.sheets", "Count", len(numbers), "Sheet", numbers.inPrint()), page.Style{Size: 11})
		}})
	}
	for bout := 1; bout <= settings.Bouts && settings.HasPools(); bout++ {
		add(a.T("foldersheet.bout", "Bout", bout), a.T("foldersheet.cover.record-sheets", "Count", settings.MechsPerBout), folder.RecordSheet(settings, bout, 0), settings.MechsPerBout)
	}
	return list
}
