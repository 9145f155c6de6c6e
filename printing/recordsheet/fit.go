package recordsheet

import (
	"slices"

	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

// density is one way to set the list of equipment.
type density struct {
	// size is that of the type, and box the side of a shot's box.
	size, box float64
	// hitLocations adds a 'Mech's hit location table.
	hitLocations bool
	// reminders adds the rules of special equipment and the physical damage.
	reminders bool
	// merged gives one row to the same weapons in several locations.
	merged bool
	// packed lets the bins of ammunition run on like words.
	packed bool
}

// densities are tried in this order. Hit locations and reminders are worth a smaller type, but not the smallest.
var densities = []density{
	{size: 8.5, box: 3.8, hitLocations: true, reminders: true},
	{size: 8, box: 3.3, hitLocations: true, reminders: true},
	{size: 8, box: 2.8, hitLocations: true, reminders: true},
	{size: 7.5, box: 2.5, hitLocations: true, reminders: true},
	{size: 7, box: 2.3, hitLocations: true, reminders: true},
	{size: 7, box: 2.3, reminders: true},
	{size: 6.5, box: 2.2, reminders: true},
	comfortable,
	{size: 6.5, box: 2.2},
	{size: page.FloorSize, box: smallestPip},
	{size: page.FloorSize, box: smallestPip, merged: true},
	{size: 6.5, box: 2.2, packed: true},
	{size: page.FloorSize, box: smallestPip, packed: true},
	{size: page.FloorSize, box: smallestPip, packed: true, merged: true},
}

// comfortable is the densest that the list gets before it takes room from other panels.
var comfortable = density{size: 7, box: 2.3}

func fits(area page.Rect, blocks ...page.Block) bool { return page.Height(area.W, blocks...) <= area.H }

// layEquipment fits weapons, ammunition and cluster columns into the first
// page's area, and fills what is left with reference tables. What does not
// fit at the smallest size is returned as one block for each further page.
func (d drawer) layEquipment(area, further page.Rect) (first, more []page.Block) {
	for _, how := range densities {
		if blocks := d.wholeList(area.W, how); fits(area, blocks...) {
			return d.withExtras(blocks, area), nil
		}
	}
	pointer := page.Paragraph{Text: d.loc.T("recordsheet.continued"), Style: page.Style{Size: 7, Bold: true}}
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
	remarks := d.remarks(how.size)
	if how.reminders && d.reminders != "" {
		remarks = append(remarks, page.Paragraph{Text: d.reminders, Style: noteStyle})
	}
	return slices.Concat(remarks, d.ammunition(width, how), d.rollTable(how.size, how.hitLocations && d.kind.Hits == unit.MechHits))
}
