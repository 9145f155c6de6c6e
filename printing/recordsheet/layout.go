package recordsheet

import (
	"cmp"
	"slices"
	"strconv"

	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// The measures that the sheets of 'Mechs and vehicles share.
const (
	gap           = 2.0
	figureColumn  = 77.0
	summaryHeight = 25.0
	// noteSize is for captions and remarks.
	noteSize = 6.5
)

// layout is how the sheet of one type of unit is arranged.
type layout interface {
	// bodies lays the unit out for an area. Each body after the first needs a further page.
	bodies(d drawer, area page.Rect) []body
}

// layouts has the layout of each type that is read from files.
var layouts = map[unit.Type]layout{
	unit.Biped:   mechLayout{drawer.bipedFigure, bipedSkeleton},
	unit.Quad:    mechLayout{drawer.quadFigure, quadSkeleton},
	unit.Tracked: groundLayout(tracks),
	unit.Wheeled: groundLayout(wheels),
	unit.Hover:   groundLayout(skirt),
	unit.WiGE:    groundLayout(wings),
	unit.Rail:    groundLayout(bogies),
	unit.VTOL:    vtolLayout,

	unit.Naval:     groundLayout(boat),
	unit.Hydrofoil: groundLayout(foils),
	unit.Submarine: groundLayout(divePlanes),

	unit.ProtoMech:    protoMechLayout,
	unit.BattleArmour: squadLayout,
	unit.Infantry:     platoonLayout,
}

// panels is where the parts of a first page go. The list of equipment gets
// the one place that does not suit every unit, so it is laid out beforehand.
type panels struct {
	equipment page.Rect
	drawRest  func(*page.Canvas)
}

// fullPage fits the equipment among the panels, which arrange makes tight if the list needs their room.
func (d drawer) fullPage(area page.Rect, arrange func(d drawer, area page.Rect, tight bool) panels) []body {
	l := arrange(d, area, false)
	if inside := page.InsidePanel(l.equipment); !fits(inside, d.wholeList(inside.W, comfortable)...) {
		l = arrange(d, area, true)
	}
	first, more := d.layEquipment(page.InsidePanel(l.equipment), page.InsidePanel(area))
	bodies := []body{func(c *page.Canvas, _ page.Rect) {
		l.drawRest(c)
		d.drawEquipment(c, l.equipment, first)
	}}
	for _, part := range more {
		bodies = append(bodies, func(c *page.Canvas, area page.Rect) { d.drawEquipment(c, area, []page.Block{part}) })
	}
	return bodies
}

// takeTop and takeBottom cut a panel and its gap off a column.
func takeTop(column *page.Rect, height float64) page.Rect {
	defer column.CutTop(gap)
	return column.CutTop(height)
}

func takeBottom(column *page.Rect, height float64) page.Rect {
	defer column.CutBottom(gap)
	return column.CutBottom(height)
}

func splitColumns(area page.Rect) (left, right page.Rect) {
	right = area.CutRight(figureColumn)
	area.CutRight(gap)
	return area, right
}

// material is a panel's note: the type of armour or structure, and its points.
func (d drawer) material(kind string, points int) string {
	return page.Dotted(d.term(cmp.Or(kind, d.loc.T("recordsheet.standard"))), strconv.Itoa(points))
}

// short abbreviates a location.
func (d drawer) short(at unit.Location) string {
	if at == "" {
		return ""
	}
	return d.loc.Say(at.Short())
}

// density is one way to set the list of equipment.
type density struct {
	// size is that of the type, and box the side of a shot's box.
	size, box float64
	// merged gives one row to the same weapons in several locations.
	merged bool
	// packed lets the bins of ammunition run on like words.
	packed bool
	// paired sets two cluster sizes side by side.
	paired bool
}

// densities are tried in this order.
var densities = []density{
	{size: 8.5, box: 3.8},
	{size: 8, box: 3.3},
	{size: 8, box: 2.8},
	{size: 7.5, box: 2.5},
	comfortable,
	{size: 6.5, box: 2.2},
	{size: page.FloorSize, box: smallestPip},
	{size: page.FloorSize, box: smallestPip, merged: true},
	{size: 6.5, box: 2.2, packed: true},
	{size: page.FloorSize, box: smallestPip, packed: true},
	{size: page.FloorSize, box: smallestPip, packed: true, merged: true},
	{size: page.FloorSize, box: smallestPip, packed: true, merged: true, paired: true},
}

// comfortable is the densest that the list gets before it takes room from other panels.
var comfortable = density{size: 7, box: 2.3}

func fits(area page.Rect, blocks ...page.Block) bool { return page.Height(area.W, blocks...) <= area.H }

// layEquipment fits weapons, ammunition and cluster columns into the first
// page's area, and fills what is left with reference tables. What does not
// fit at the smallest size is returned as one block for each further page.
func (d drawer) layEquipment(area, further page.Rect) (first, more []page.Block) {
	// The to-hit modifiers are worth smaller type, but not less than is comfortable.
	modifiers := d.modifiers()
	for _, how := range densities[:slices.Index(densities, comfortable)+1] {
		if blocks := d.wholeList(area.W, how); fits(area, slices.Concat(blocks, modifiers)...) {
			return d.withExtras(blocks, modifiers, area), nil
		}
	}
	for _, how := range densities {
		if blocks := d.wholeList(area.W, how); fits(area, blocks...) {
			return d.withExtras(blocks, nil, area), nil
		}
	}
	return d.spill(area, further)
}

// spill moves the ammunition to further pages, and if that is not enough, the end of the list too.
func (d drawer) spill(area, further page.Rect) (first, more []page.Block) {
	pointer := page.Paragraph{Text: d.loc.T("recordsheet.ammunition-overleaf"), Style: page.Style{Size: 7, Bold: true}}
	for _, how := range densities {
		first = slices.Concat([]page.Block{d.equipmentTable(d.equipmentRows(how.merged), how.size)}, d.remarksAndReminders(how), d.clusters(how), []page.Block{pointer})
		if fits(area, first...) {
			boxes, ok := xslices.Find(densities, func(how density) bool { return fits(further, d.ammunition(further.W, how)...) })
			if !ok {
				boxes = comfortable
			}
			return d.withExtras(first, nil, area), page.Split(further, d.ammunition(further.W, boxes)...)
		}
	}
	pointer.Text = d.loc.T("recordsheet.continued")
	rows, kept := d.equipmentRows(false), 0
	for kept < len(rows) && fits(area, d.equipmentTable(rows[:kept+1], noteSize), pointer) {
		kept++
	}
	rest := d.belowList(further.W, densities[0])
	if kept < len(rows) {
		rest = slices.Insert(rest, 0, page.Block(d.equipmentTable(rows[kept:], densities[0].size)))
	}
	return []page.Block{d.equipmentTable(rows[:kept], noteSize), pointer}, page.Split(further, rest...)
}

func (d drawer) wholeList(width float64, how density) []page.Block {
	return append([]page.Block{d.equipmentTable(d.equipmentRows(how.merged), how.size)}, d.belowList(width, how)...)
}

func (d drawer) belowList(width float64, how density) []page.Block {
	return slices.Concat(d.remarksAndReminders(how), d.ammunition(width, how), d.clusters(how))
}

func (d drawer) clusters(how density) []page.Block {
	if how.paired {
		return d.pairedRollTable(how.size)
	}
	return d.rollTable(how.size)
}

func (d drawer) remarksAndReminders(how density) []page.Block {
	remarks := d.remarks(how.size)
	if d.reminders != "" && how.packed {
		remarks = d.remarks(how.size, d.reminders) // one paragraph wastes no line
	} else if d.reminders != "" {
		remarks = append(remarks, page.Paragraph{Text: d.reminders, Style: page.Style{Size: min(how.size, noteSize)}})
	}
	return remarks
}
