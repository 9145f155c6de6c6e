package recordsheet

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// rollTable has a column for each roll of two dice, and a row for each of the unit's cluster sizes.
func (d drawer) rollTable(size float64) []page.Block {
	if !d.settings.FollowsTotalWarfare() {
		return nil
	}
	t := page.Table{Size: min(size, 7), Columns: []page.Column{{Title: d.loc.T("tables.dice", "Dice", 2), Width: 30, Bold: true}}}
	for _, roll := range tables.Rolls() {
		t.Columns = append(t.Columns, page.Column{Title: strconv.Itoa(roll), Align: page.Centre})
	}
	for _, rack := range d.clusterSizes() {
		t.Add(append([]string{d.loc.T("recordsheet.cluster", "Size", rack)}, xslices.Map(tables.Rolls(), func(roll int) string {
			hits, _ := tables.ClusterHits(rack, roll)
			return strconv.Itoa(hits)
		})...)...)
	}
	if len(t.Rows) == 0 {
		return nil
	}
	return []page.Block{t}
}

// pairedRollTable is rollTable with two sizes to a row, if the unit has several.
func (d drawer) pairedRollTable(size float64) []page.Block {
	blocks, racks := d.rollTable(size), d.clusterSizes()
	if len(blocks) == 0 || len(racks) < 2 {
		return blocks
	}
	t := blocks[0].(page.Table)
	for i, rack := range racks {
		t.Rows[i].Cells[0] = d.loc.T("recordsheet.cluster-short", "Size", rack)
	}
	t.Columns[0].Width = 13.4
	t.Columns = slices.Concat(t.Columns, t.Columns)
	half := (len(racks) + 1) / 2
	for i, right := range t.Rows[half:] {
		t.Rows[i].Cells = append(t.Rows[i].Cells, right.Cells...)
	}
	t.Rows = t.Rows[:half]
	return []page.Block{t}
}

func smallPrint(text string) page.Block {
	return page.Paragraph{Text: text, Style: page.Style{Size: page.FloorSize}}
}

// withExtras puts the key to the type codes between the list and the modifiers if there is room, and leaves the rest for notes.
func (d drawer) withExtras(list, modifiers []page.Block, area page.Rect) []page.Block {
	blocks := slices.Concat(list, d.codeKey(), modifiers)
	if !fits(area, blocks...) {
		blocks = slices.Concat(list, modifiers)
	}
	return d.withNotes(blocks, area)
}

// withNotes rules what the blocks leave of the area.
func (d drawer) withNotes(blocks []page.Block, area page.Rect) []page.Block {
	const line = 6.5
	blocks = append(blocks, page.Space(0.5))
	withHeading := append(slices.Clone(blocks), subheading(d.loc.T("recordsheet.notes")))
	room := area.H - page.Height(area.W, withHeading...)
	if room < 4 {
		return blocks
	}
	return append(withHeading, page.Drawing{Height: room, Draw: func(c *page.Canvas, r page.Rect) {
		rows := r.Rows(max(1, int(room/line)), 0)
		for _, row := range rows[:len(rows)-1] {
			c.Rule(row, page.Pen{Width: page.Hairline, Ink: page.Grey})
		}
	}})
}

// typeCodes are the codes that the key explains, in its order.
var typeCodes = []string{"DB", "DE", "P", "M", "AE", "ME", "C", "S", "F", "H", "AI", "V", "X", "OS", "R2", "R6", "PD", "E", "T"}

// codeKey explains the type codes of the unit's own weapons.
func (d drawer) codeKey() []page.Block {
	var used, parts []string
	for _, s := range d.groups(true) {
		used = append(used, strings.Split(s.Attack.Codes, ",")...)
	}
	for _, code := range typeCodes {
		if slices.Contains(used, code) {
			parts = append(parts, code+"\u00a0"+d.loc.T("recordsheet.code."+code))
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return []page.Block{page.Space(-0.4), smallPrint(page.Dotted(parts...))}
}

// modifiers are the to-hit modifiers that nearly every attack needs.
func (d drawer) modifiers() []page.Block {
	if !d.settings.FollowsTotalWarfare() {
		return nil
	}
	t := page.Table{Size: 7, Columns: []page.Column{{Title: d.loc.T("recordsheet.to-hit"), Width: 30, Bold: true}}}
	moved := []string{d.loc.T("recordsheet.target-moved")}
	for _, row := range tables.TargetMovement() {
		t.Columns = append(t.Columns, page.Column{Title: tables.Signed(row.Result), Align: page.Centre})
		moved = append(moved, row.String())
	}
	t.Add(moved...)
	add := func(key string, modifiers ...tables.Modifier) {
		cells := make([]string, len(t.Columns))
		cells[0] = d.loc.T("recordsheet.modifier." + key)
		for _, m := range modifiers {
			cells[1+m.Value] = d.loc.T("recordsheet.modifier." + key + "." + m.ID)
		}
		t.Add(cells...)
	}
	add(d.kind.Gait.ID, tables.AttackerStill, tables.AttackerWalked, tables.AttackerRan, tables.AttackerJumped)
	add("range", tables.ShortRange, tables.MediumRange, tables.LongRange)
	add("woods", tables.LightWoods, tables.HeavyWoods)
	return []page.Block{t}
}

// gridBlocks sets a game table with its notes. What a house rule has changed carries a mark.
func (d drawer) gridBlocks(g tables.Grid, size, firstWidth float64) []page.Block {
	t := page.Table{Size: size, Columns: make([]page.Column, len(g.Rows[0]))}
	for i, title := range g.Head {
		t.Columns[i].Title = d.loc.Say(title)
	}
	t.Columns[0].Width, t.Columns[0].Bold = firstWidth, true
	t.Columns[1].Wrap = len(t.Columns) == 2
	for _, row := range g.Rows {
		t.Add(xslices.Map(row, func(cell tables.Cell) string { return d.loc.Say(cell.Text) })...)
	}
	blocks := []page.Block{t, page.Space(-0.6)}
	for _, note := range g.Notes {
		blocks = append(blocks, smallPrint(d.loc.Say(note)), page.Space(-0.8))
	}
	return blocks
}

// reminders are the rules that the list of weapons cannot show: those of special equipment, and physical damage.
func reminders(u unit.Unit, loc *locale.Locale) string {
	all := append(design.Reminders(u, armoury.Table()), design.PhysicalAttacks(u)...)
	return page.Dotted(xslices.Map(all, func(reminder message.Message) string { return loc.Say(reminder) })...)
}
