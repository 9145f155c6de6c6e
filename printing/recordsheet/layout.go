package recordsheet

import (
	"cmp"
	"strconv"

	"boutdesk/model/unit"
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
	unit.Biped:   mechLayout{drawer.bipedFigure},
	unit.Quad:    mechLayout{drawer.quadFigure},
	unit.Tracked: groundLayout(tracks),
	unit.Wheeled: groundLayout(wheels),
	unit.Hover:   groundLayout(skirt),
	unit.WiGE:    groundLayout(wings),
	unit.VTOL:    vtolLayout,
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
