package recordsheet

import (
	"cmp"
	"slices"
	"strconv"

	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// layer is the kind of points that a plate holds.
type layer string

const (
	armour    layer = "armour"
	rear      layer = "rear"
	structure layer = "structure"
)

func (l layer) points(s unit.Section) int {
	return map[layer]int{armour: s.Armour, rear: s.RearArmour, structure: s.Structure}[l]
}

// plate is the outline of one location, with the fields inside it that take its pips.
type plate struct {
	at      unit.Location
	layer   layer
	outline shape
	fields  []field
	// label is the middle of the baseline of the plate's name. The zero point means no name.
	label page.Point
}

// tag names the plate and its pips in a trace.
func (p plate) tag() string { return string(p.layer) + "/" + string(p.at) }

func (p plate) mapped(m mapping) plate {
	fields := make([]field, len(p.fields))
	for i, f := range p.fields {
		fields[i] = field{m.point(f.top), m.point(f.bottom), f.width * max(m.scaleX, -m.scaleX)}
		if m.scaleY < 0 {
			fields[i].top, fields[i].bottom = fields[i].bottom, fields[i].top
		}
	}
	p.outline, p.fields = p.outline.mapped(m), fields
	if p.label != (page.Point{}) {
		p.label = m.point(p.label)
	}
	return p
}

// as returns the same plate for another location.
func (p plate) as(at unit.Location) plate {
	p.at = at
	return p
}

func (p plate) labelled(x, y float64) plate {
	p.label = page.Pt(x, y)
	return p
}

// figure is a drawing of a unit, in millimetres about its axis x = 0.
type figure struct {
	bounds page.Rect
	// under is drawn before the plates, and over after them.
	under, over []decoration
	plates      []plate
}

func (f *figure) add(plates ...plate) { f.plates = append(f.plates, plates...) }

// addPair adds a plate of the right side, and its mirror image on the left.
func (f *figure) addPair(right plate, left unit.Location) {
	f.add(right, right.mapped(mirror).as(left))
}

// fittedTo maps the figure into r. One direction may be stretched by up to the given factor, to give the pips more room.
func (f figure) fittedTo(r page.Rect, stretch float64) figure {
	scaleX, scaleY := r.W/f.bounds.W, r.H/f.bounds.H
	scaleX, scaleY = min(scaleX, stretch*scaleY), min(scaleY, stretch*scaleX)
	from, to := f.bounds.Centre(), r.Centre()
	m := mapping{scaleX, scaleY, to.X - scaleX*from.X, to.Y - scaleY*from.Y}
	return f.mapped(m)
}

func (f figure) mapped(m mapping) figure {
	plates := xslices.Map(f.plates, func(p plate) plate { return p.mapped(m) })
	return figure{under: mapDecorations(f.under, m), over: mapDecorations(f.over, m), plates: plates}
}

func (d drawer) pointsOn(p plate) int {
	section, _ := d.Section(p.at)
	return p.layer.points(section)
}

// pipSize finds the largest pip with which every plate holds its points.
func (d drawer) pipSize(f figure) float64 {
	crowded := func(diameter float64) bool {
		return slices.ContainsFunc(f.plates, func(p plate) bool { return columnsFor(p.fields, d.pointsOn(p), diameter) == 0 })
	}
	tenths := int(largestPip * 10)
	for tenths > 1 && crowded(float64(tenths)/10) {
		tenths--
	}
	return float64(tenths) / 10
}

// drawFigure draws a fitted figure with its pips; name gives the words for a plate's label.
func (d drawer) drawFigure(c *page.Canvas, f figure, name func(plate) (words, figures string)) {
	drawDecorations(c, f.under)
	diameter := d.pipSize(f)
	for _, p := range f.plates {
		c.Tagged(p.tag(), func() { d.drawPlate(c, p, diameter) })
	}
	drawDecorations(c, f.over)
	for _, p := range f.plates {
		if p.label != (page.Point{}) {
			words, figures := name(p)
			drawLabel(c, p.label, words, figures)
		}
	}
}

func (d drawer) drawPlate(c *page.Canvas, p plate, diameter float64) {
	pen := page.Pen{Width: 0.45, Fill: page.White}
	if p.layer == structure {
		pen = page.Pen{Width: 0.3, Fill: page.Shade}
	}
	c.Polygon(pen, p.outline...)
	halved := d.takesDoubleDamage(p)
	for _, centre := range layPips(p.fields, d.pointsOn(p), diameter) {
		if c.Circle(centre, diameter/2, pipPen); halved {
			c.Line(centre.X, centre.Y-diameter/2, centre.X, centre.Y+diameter/2, pipPen.Width)
		}
	}
}

// takesDoubleDamage reports whether each of a plate's points stops two of damage, so that its pip needs two halves.
func (d drawer) takesDoubleDamage(p plate) bool {
	if p.layer == structure {
		return d.Build.Structure == unit.ReinforcedStructure
	}
	section, _ := d.Section(p.at)
	return cmp.Or(section.ArmourType, d.Build.Armour) == unit.HardenedArmour
}

func (d drawer) shortLabel(p plate) (words, figures string) {
	return d.loc.Say(p.at.Short()), strconv.Itoa(d.pointsOn(p))
}

func drawLabel(c *page.Canvas, at page.Point, words, figures string) {
	light, heavy := page.Style{Size: 7}, page.Style{Size: 8.5, Bold: true}
	indent := light.Width(words) + 0.7
	at.X -= (indent + heavy.Width(figures)) / 2
	c.TextAt(at, words, light)
	c.TextAt(page.Pt(at.X+indent, at.Y), figures, heavy)
}
