package printing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boutdesk/assets/armoury"
	"boutdesk/assets/glossary"
	"boutdesk/model/folder"
	"boutdesk/model/force"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// forceSummary is the page that a player shows the opponent. It drops the weapons, and then shrinks, to stay one page.
func (a *assembly) forceSummary(contents folder.Contents) []page.Page {
	head := a.forceHead(contents, 0, Numbers{sheetcode.ForceSummary})
	head.Title = a.T("forcepaper.summary")
	units := force.Price(contents.Force, armoury.Table())
	figures := page.Drawing{Height: 24, Draw: func(c *page.Canvas, r page.Rect) { a.drawForceFigures(c, r, contents.Player, units) }}
	var pages []page.Page
	for _, style := range []struct {
		size    float64
		weapons bool
	}{{12, true}, {10.5, true}, {9, true}, {9, false}, {7, false}} {
		blocks := append([]page.Block{figures, a.summaryTable(units, style.size, style.weapons)}, a.summaryNotes(units, min(style.size, 10))...)
		if pages = a.flow(head, blocks...); len(pages) == 1 {
			break
		}
	}
	return pages
}

func (a *assembly) drawForceFigures(c *page.Canvas, r page.Rect, p roster.Player, units []force.Unit) {
	r.CutBottom(4.5)
	for _, figure := range [][2]string{
		{a.T("formpaper.log.total-bv"), a.Number(force.Total(units))}, {a.T("formpaper.log.total-tons"), a.Number(force.Tons(units))}, {a.T("forcepaper.units"), a.Number(len(units))},
	} {
		box := r.CutRight(27)
		r.CutRight(boxGap)
		c.Fill(box, page.Tint)
		c.Text(box.CutTop(6), figure[0], page.Style{Size: 8, Align: page.Centre})
		c.Text(box.Pad(1, 0.5), figure[1], page.Style{Size: 22, Floor: 12, Bold: true, Align: page.Centre})
	}
	rows := r.SplitY(0, 11.9, 7.6)
	a.drawHolder(c, rows[0], rows[1], p)
}

func (a *assembly) summaryTable(units []force.Unit, size float64, weapons bool) page.Table {
	figure := func(title string, width float64) page.Column {
		return page.Column{Title: title, Width: width, Align: page.Right}
	}
	table := page.Table{Size: size, Columns: []page.Column{
		{Title: a.T("mainpaper.number"), Width: 10, Align: page.Centre, Bold: true}, {Title: a.T("mainpaper.unit"), Bold: true},
		{Title: a.T("mainpaper.skills"), Width: 13, Align: page.Centre}, figure(a.T("mainpaper.tons-short"), 12),
		{Title: a.T("forcepaper.movement"), Width: 24, Align: page.Centre}, figure(a.T("forcepaper.armour"), 21), figure(a.T("mainpaper.bv"), 17),
	}}
	table.Columns[6].Bold = true
	scores := xslices.Filter(a.Event.Settings.FromEnemyBV(), func(c rules.Column) bool { return c.Score.Crippled > 0 })
	if len(scores) > 0 {
		table.Columns = append(table.Columns, figure(a.T("forcepaper.if-crippled"), 26))
	}
	for i, u := range units {
		row := page.Row{Fill: []page.Ink{page.White, page.Tint}[i%2], Cells: []string{
			strconv.Itoa(u.Number), u.Name(), u.Skills(), a.Number(u.Unit.Tons), movementOf(u.Unit), orDash(u.Unit.ArmourPoints()), a.Number(u.Adjusted),
		}}
		if len(scores) > 0 {
			row.Cells = append(row.Cells, a.Number(playerforce.CrippledWorth(scores[0].Score, u)))
		}
		if weapons {
			row.Below = page.Stacked(a.unitLine(u), a.weaponsLine(u.Unit))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func movementOf(u unit.Unit) string {
	if u.Sheet != nil {
		return "–"
	}
	return fmt.Sprintf("%d / %d / %d", u.Movement.Walk, u.Movement.Run, u.Movement.Jump)
}

func (a *assembly) unitLine(u force.Unit) string {
	parts := []string{u.Crew.Name, a.Say(u.Unit.Type)}
	if u.Unit.Tech != "" {
		parts = append(parts, a.Say(u.Unit.Tech))
	}
	if u.Unit.Year > 0 {
		parts = append(parts, strconv.Itoa(u.Unit.Year))
	}
	if u.Network != 0 {
		parts = append(parts, a.T("force.network", "Network", force.NetworkName(u.Network)))
	}
	return page.Dotted(parts...)
}

// weaponsLine counts the weapons and other equipment, and then the shots of each ammunition.
func (a *assembly) weaponsLine(u unit.Unit) string {
	words := glossary.For(a.Locale.Language())
	counted := func(mounts []unit.Mount, write func(name string, alike []unit.Mount) string) string {
		var names, parts []string
		for _, m := range mounts {
			if !slices.Contains(names, m.Name) {
				names, parts = append(names, m.Name), append(parts, write(m.Name, xslices.Filter(mounts, func(other unit.Mount) bool { return other.Name == m.Name })))
			}
		}
		return strings.Join(parts, ", ")
	}
	line := counted(slices.Concat(u.Mounts(unit.Weapon), u.Mounts(unit.Gear)), func(name string, alike []unit.Mount) string {
		if len(alike) == 1 {
			return words.Name(name)
		}
		return fmt.Sprintf("%d × %s", len(alike), words.Name(name))
	})
	ammunition := counted(u.Mounts(unit.Ammo), func(name string, alike []unit.Mount) string {
		return fmt.Sprintf("%s (%d)", words.Ammunition(name), xslices.Sum(alike, func(m unit.Mount) int { return m.Shots }))
	})
	if ammunition == "" {
		return line
	}
	return page.Stacked(line, a.T("forcepaper.ammunition", "Kinds", ammunition))
}

// summaryNotes show the working for each unit that does not cost just its own BV.
func (a *assembly) summaryNotes(units []force.Unit, size float64) (blocks []page.Block) {
	for _, u := range xslices.Filter(units, func(u force.Unit) bool { return u.Adjusted != u.Unit.BV.Value() }) {
		blocks = append(blocks, page.Paragraph{Lead: a.T("mainpaper.pool-unit", "Number", u.Number, "Name", u.Name()) + ":", Text: a.Say(u.Working()), Style: page.Style{Size: size}})
	}
	if len(blocks) > 0 {
		blocks = append([]page.Block{page.Space(2), page.Heading{Text: a.T("forcepaper.working"), Minor: true}}, blocks...)
	}
	return append(blocks, page.Space(2), page.Paragraph{Text: a.T("forcepaper.summary.key"), Style: page.Style{Size: min(size, 8.5), Ink: page.Dark}})
}
