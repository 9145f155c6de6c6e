package recordsheet

import (
	"strconv"

	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// mechLayout is a page with critical slots, a heat scale, and figures for armour and for structure.
type mechLayout struct {
	figure   func(drawer) figure
	skeleton func() figure
}

func (l mechLayout) bodies(d drawer, area page.Rect) []body { return d.fullPage(area, l.arrange) }

// arrange sets the critical slots in the smallest type if it must be tight.
func (l mechLayout) arrange(d drawer, area page.Rect, tight bool) panels {
	const outcomeHeight, hitTableWidth = 36, 25
	slotsHeight, heatHeight := 0.41*area.H, 44.0
	if tight {
		heatHeight = 39.5
		slotsHeight = page.PanelFrame + slotColumnHeight(bipedSide, page.Style{Size: page.FloorSize}.LineHeight())
	}
	left, right := splitColumns(area)
	summary, heat, slots := takeTop(&left, summaryHeight), takeBottom(&left, heatHeight), takeBottom(&left, slotsHeight)
	outcome := takeBottom(&right, outcomeHeight)
	figures := right.SplitY(gap, 0.63, 0.37)
	return panels{left, func(c *page.Canvas) {
		d.drawUnitAndCrew(c, summary, d.drawPilotHits)
		d.drawSlots(c, slots)
		d.drawHeat(c, heat)
		inner := figures[1]
		if d.settings.FollowsTotalWarfare() {
			d.drawHitLocations(c, inner.CutRight(hitTableWidth))
			inner.CutRight(gap)
		}
		d.drawMechFigures(c, l, figures[0], inner)
		d.drawOutcome(c, outcome, d.shotDownConditions())
	}}
}

func (d drawer) drawMechFigures(c *page.Canvas, l mechLayout, outer, inner page.Rect) {
	outer = c.NotedPanel(outer, d.loc.T("recordsheet.armour"), d.material(d.Build.Armour, d.ArmourPoints()))
	d.drawFigure(c, l.figure(d).on(armour).withBack().fittedTo(outer, 1.1), func(p plate) (words, figures string) {
		if words, figures = d.shortLabel(p); p.layer == rear {
			words = d.loc.T("recordsheet.rear-of", "Location", words)
		}
		return words, figures
	})
	inner = c.NotedPanel(inner, d.loc.T("recordsheet.structure-short"), d.material(d.Build.Structure, d.StructurePoints()))
	d.drawFigure(c, l.skeleton().on(structure).fittedTo(inner, 1.2), d.shortLabel)
}

// drawHitLocations has a panel of its own, so that no list of weapons can crowd it out.
func (d drawer) drawHitLocations(c *page.Canvas, r page.Rect) {
	r = c.Panel(r, d.loc.T("recordsheet.hit-location"))
	t := page.Table{Size: noteSize, Columns: []page.Column{{Title: d.loc.T("tables.dice", "Dice", 2), Width: 5.8, Bold: true, Align: page.Centre}}}
	sides := []tables.Direction{tables.FromLeft, tables.FromFront, tables.FromRight}
	for _, from := range sides {
		t.Columns = append(t.Columns, page.Column{Title: d.loc.T("recordsheet.hit-from." + string(from)), Align: page.Centre})
	}
	for _, roll := range tables.Rolls() {
		label := strconv.Itoa(roll)
		if tables.WholeBody.Hit(tables.FromFront, roll).Critical {
			label += "*"
		}
		t.Add(append([]string{label}, xslices.Map(sides, func(from tables.Direction) string {
			return d.short(tables.WholeBody.HitOn(d.kind, from, roll).Location)
		})...)...)
	}
	note := d.loc.T("recordsheet.critical-note")
	if d.settings.Uses(rules.FloatingCritical) {
		note = d.loc.T("recordsheet.floating-note")
	}
	notes := smallPrint(page.Stacked(d.loc.T("recordsheet.hit-from"), note))
	t.RowHeight = (r.H - page.Height(r.W, page.Table{Size: t.Size, Columns: t.Columns}, notes)) / float64(len(t.Rows))
	c.Tagged("hit-locations", func() { c.Blocks(r, t, notes) })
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
	return tables.ShotDownFor(d.Build)
}

// heatTurns is how many game turns get a heat box.
const heatTurns = 16

// drawHeat lays the scale on its side with a band for each effect beneath it,
// so that all that applies at one heat is read down a single column.
func (d drawer) drawHeat(c *page.Canvas, r page.Rect) {
	r = c.NotedPanel(r, d.loc.T("tables.title.heat"), d.heatSinks())
	turns := r.CutBottom(page.BiroHeight)
	c.Text(turns.CutLeft(10), d.loc.T("recordsheet.heat-by-turn"), page.Style{Size: page.FloorSize, Bold: true, Wrap: true})
	turnBoxes(c, turns, 1, heatTurns)
	r.CutBottom(1)
	c.Tagged("heat-sinks", func() { d.drawSinks(c, r.CutTop(3)) })
	r.CutTop(0.7)

	var labels []string
	for heat := range tables.TopHeat + 1 {
		labels = append(labels, strconv.Itoa(heat))
	}
	scale := r.CutTop(3.6)
	overflow := scale.CutRight(4.4)
	c.Track(scale, labels, page.Style{Size: noteSize})
	c.Track(overflow, []string{">"}, page.Style{Size: noteSize})
	kinds := []tables.HeatKind{tables.HeatMovement, tables.HeatToHit, tables.HeatShutdown, tables.HeatExplosion, tables.HeatPilot}
	for i, row := range r.Rows(len(kinds), 0) {
		d.drawHeatBand(c, row, kinds[i], scale.W/float64(len(labels)))
	}
}

func (d drawer) drawHeatBand(c *page.Canvas, r page.Rect, kind tables.HeatKind, step float64) {
	effects, whole := kind.Effects(), r
	label := r.CutLeft(float64(effects[0].Heat) * step)
	label.CutRight(0.8)
	c.Text(label, d.loc.T("recordsheet.heat."+string(kind)), page.Style{Size: noteSize, Align: page.Right})
	for i, effect := range effects {
		band := r
		if i+1 < len(effects) {
			band = r.CutLeft(float64(effects[i+1].Heat-effect.Heat) * step)
		}
		c.Rect(band, page.Pen{Width: page.Thin, Fill: []page.Ink{page.Tint, page.Shade}[i%2]})
		text := d.loc.Say(effect)
		if effect.Value == 0 {
			text = d.loc.T("recordsheet.no-roll")
		}
		c.Text(band, text, page.Style{Size: 7, Bold: true, Align: page.Centre})
	}
	c.Rule(whole, page.Pen{Width: page.Hairline, Ink: page.Grey})
}

func (d drawer) heatSinks() string {
	sinks := d.loc.T("recordsheet.single-sinks", "Count", d.HeatSinks.Count, "Heat", d.HeatSinks.Dissipation())
	if shed := design.Dissipation(d.Unit, armoury.Table()); shed != d.HeatSinks.Dissipation() {
		sinks = d.loc.T("recordsheet.more-than-sinks", "Heat", shed, "Sinks", d.HeatSinks.Count, "Each", d.HeatSinks.Dissipation()/max(1, d.HeatSinks.Count), "More", shed-d.HeatSinks.Dissipation())
	} else if d.HeatSinks.Double {
		sinks = d.loc.T("recordsheet.double-sinks", "Count", d.HeatSinks.Count, "Heat", shed)
	}
	return page.Dotted(sinks, d.loc.T("recordsheet.weapon-heat", "Heat", d.WeaponHeat()))
}

// drawSinks draws a pip for each heat sink, in fives. If they are very many, they take the caption's place.
func (d drawer) drawSinks(c *page.Canvas, r page.Rect) {
	const captionWidth = 17
	count := d.HeatSinks.Count
	columns := max(count, 2*group)
	if rowWidth(columns, smallestPip) <= r.W-captionWidth {
		c.Text(r.CutLeft(captionWidth), d.loc.T("recordsheet.heat-sinks"), page.Style{Size: noteSize, Bold: true})
	}
	diameter := min(largestPip, r.W/rowWidth(columns, 1))
	for _, centre := range layRow(page.Pt(r.X+rowWidth(columns, diameter)/2, r.Centre().Y), count, columns, diameter) {
		c.Circle(centre, diameter/2, pipPen)
	}
}
