package recordsheet

import (
	"strconv"

	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/printing/page"
)

// mechLayout is a page with critical slots, a heat scale, and the figure twice: for armour and for structure.
type mechLayout struct{ figure func(drawer) figure }

func (l mechLayout) bodies(d drawer, area page.Rect) []body { return d.fullPage(area, l.arrange) }

// arrange sets the critical slots in the smallest type if it must be tight.
func (l mechLayout) arrange(d drawer, area page.Rect, tight bool) panels {
	const bottomHeight = 37.5
	slotsHeight := 0.42 * area.H
	if tight {
		slotsHeight = page.PanelFrame + slotColumnHeight(bipedSide, page.Style{Size: page.FloorSize}.LineHeight())
	}
	left, right := splitColumns(area)
	summary, heat, slots := takeTop(&left, summaryHeight), takeBottom(&left, bottomHeight), takeBottom(&left, slotsHeight)
	outcome := takeBottom(&right, bottomHeight)
	figures := right.SplitY(gap, 0.63, 0.37)
	return panels{left, func(c *page.Canvas) {
		d.drawUnitAndCrew(c, summary, d.drawPilotHits)
		d.drawSlots(c, slots)
		d.drawHeat(c, heat)
		d.drawMechFigures(c, l.figure(d), figures[0], figures[1])
		d.drawOutcome(c, outcome, d.shotDownConditions())
	}}
}

func (d drawer) drawMechFigures(c *page.Canvas, f figure, outer, inner page.Rect) {
	outer = c.NotedPanel(outer, d.loc.T("recordsheet.armour"), d.material(d.Build.Armour, d.ArmourPoints()))
	d.drawFigure(c, f.on(armour).withBack().fittedTo(outer, 1.1), func(p plate) (words, figures string) {
		if words, figures = d.shortLabel(p); p.layer == rear {
			words = d.loc.T("recordsheet.rear-of", "Location", words)
		}
		return words, figures
	})
	inner = c.NotedPanel(inner, d.loc.T("recordsheet.structure"), d.material(d.Build.Structure, d.StructurePoints()))
	d.drawFigure(c, f.on(structure).fittedTo(inner, 1.2), d.shortLabel)
}

func (d drawer) drawPilotHits(c *page.Canvas, r page.Rect) {
	var hits, rolls []string
	for n := 1; n <= tables.FatalPilotHits; n++ {
		hits = append(hits, strconv.Itoa(n))
		rolls = append(rolls, strconv.Itoa(tables.ConsciousnessTarget(n))+"+")
	}
	rolls[len(rolls)-1] = d.loc.T("tables.dead")
	top := r.CutTop(5.4)
	c.Text(top.CutLeft(14), d.loc.T("recordsheet.pilot-hits"), noteStyle)
	c.Track(top, hits, page.Style{Size: 9, Bold: true})
	c.Text(r.CutLeft(14), d.loc.T("recordsheet.consciousness"), noteStyle)
	for i, box := range r.Columns(len(rolls), 0) {
		c.Text(box, rolls[i], page.Style{Size: 7, Align: page.Centre})
	}
}

// shotDownConditions are those of the house rule, if it is in use.
func (d drawer) shotDownConditions() []tables.Loss {
	if !d.settings.Uses(rules.ShotDownConditions) {
		return nil
	}
	return tables.ShotDownBy()
}
