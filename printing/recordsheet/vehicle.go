package recordsheet

import (
	"fmt"
	"slices"

	"boutdesk/model/design"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// rollWidth is the column of a table that holds the dice.
const rollWidth = 8.0

// vehicleLayout is a page with the figure, boxes for critical damage, and the vehicle's game tables.
type vehicleLayout struct {
	figure   func(drawer) figure
	crewHits []tables.Critical
	// driveDamage is the row of boxes for hits on what moves the vehicle.
	driveDamage func(drawer) damageRow
	// drivePanel stands beside the hit locations. It returns the blocks that need room there, and how to draw it.
	drivePanel func(d drawer, v tables.Vehicle, tableSize float64) ([]page.Block, body)
}

// groundLayout is the layout of a vehicle on this running gear, which shows beside and beneath the hull.
func groundLayout(runningGear func() []decoration) vehicleLayout {
	return vehicleLayout{
		figure:   func(d drawer) figure { return d.groundFigure(runningGear()) },
		crewHits: []tables.Critical{tables.Commander, tables.Driver}, driveDamage: drawer.motiveRow, drivePanel: drawer.motivePanel,
	}
}

var vtolLayout = vehicleLayout{
	figure: drawer.vtolFigure, crewHits: []tables.Critical{tables.CoPilot, tables.PilotHit},
	driveDamage: func(d drawer) damageRow { return d.penaltyRow(tables.FlightStabiliser) },
	drivePanel:  func(d drawer, _ tables.Vehicle, _ float64) ([]page.Block, body) { return nil, d.drawElevation },
}

func (l vehicleLayout) bodies(d drawer, area page.Rect) []body { return d.fullPage(area, l.arrange) }

// arrange sets the game tables in smaller type if it must be tight.
func (l vehicleLayout) arrange(d drawer, area page.Rect, tight bool) panels {
	left, right := splitColumns(area)
	summary := takeTop(&left, summaryHeight)

	drawTables := l.takeTables(d, &left, tight)
	outcome, damage := takeBottom(&right, 21.5), takeBottom(&right, 49)
	return panels{left, func(c *page.Canvas) {
		d.drawUnitAndCrew(c, summary, func(c *page.Canvas, r page.Rect) { d.drawCrewHits(c, r, l.crewHits) })
		drawTables(c)
		d.drawVehicleFigure(c, right, l.figure(d))
		d.drawDamage(c, damage, d.damageRows(l.driveDamage(d)))
		d.drawOutcome(c, outcome, nil)
	}}
}

// takeTables cuts the game tables off the foot of a column. They are Total Warfare's, so another book gets none.
func (l vehicleLayout) takeTables(d drawer, left *page.Rect, tight bool) func(*page.Canvas) {
	if !d.settings.FollowsTotalWarfare() {
		return func(*page.Canvas) {}
	}
	tableSize := 8.0
	if tight {
		tableSize = noteSize
	}
	v := tables.Vehicle{Type: d.Type, NoTurret: !d.has(unit.Turret), Effectiveness: d.settings.Uses(rules.VehicleEffectiveness)}
	v.NoFuelTank, v.Superheavy = !design.HasFuelTank(d.Unit), d.Superheavy
	criticalBlocks := d.gridBlocks(v.CriticalGrid(), tableSize, rollWidth)
	criticals := takeBottom(left, page.PanelFrame+page.Height(page.InsidePanel(*left).W, criticalBlocks...))
	hitBlocks := d.gridBlocks(v.HitGrid(), tableSize, rollWidth)
	driveBlocks, drawDrive := l.drivePanel(d, v, tableSize)
	halves := func(r page.Rect) []page.Rect { return r.SplitX(gap, 1.3, 1) }
	height := max(page.Height(page.InsidePanel(halves(*left)[0]).W, hitBlocks...), page.Height(page.InsidePanel(halves(*left)[1]).W, driveBlocks...))
	hits := halves(takeBottom(left, page.PanelFrame+height))
	return func(c *page.Canvas) {
		c.Blocks(c.Panel(hits[0], d.loc.T("recordsheet.hit-locations")), hitBlocks...)
		drawDrive(c, hits[1])
		c.Blocks(c.Panel(criticals, d.loc.T("tables.title.criticals")), criticalBlocks...)
	}
}

func (d drawer) motivePanel(v tables.Vehicle, tableSize float64) ([]page.Block, body) {
	modifiers := tables.MotiveModifierGrid(v.Effectiveness, d.Type)
	blocks := slices.Concat(
		d.gridBlocks(tables.MotiveGrid(), tableSize, 9.4),
		[]page.Block{page.Space(0.6), subheading(d.loc.Say(modifiers.Title))},
		d.gridBlocks(modifiers, tableSize, 32),
	)
	return blocks, func(c *page.Canvas, r page.Rect) { c.Blocks(c.Panel(r, d.loc.T("tables.title.motive")), blocks...) }
}

func (d drawer) drawElevation(c *page.Canvas, r page.Rect) {
	const rows, perRow = 5, 6
	for i, row := range c.Panel(r, d.loc.T("recordsheet.elevation")).Rows(rows, 0) {
		turnBoxes(c, row, i*perRow+1, (i+1)*perRow)
	}
}

func (d drawer) drawVehicleFigure(c *page.Canvas, r page.Rect, f figure) {
	r = c.NotedPanel(r, d.loc.T("recordsheet.armour"), d.material(d.Build.Armour, d.ArmourPoints()))
	c.Text(r.CutBottom(3), d.loc.T("recordsheet.shaded-structure"), captionStyle)
	d.drawFigure(c, f.fittedTo(r, 1.12), func(p plate) (words, figures string) {
		section, _ := d.Section(p.at)
		words = d.loc.Say(p.at)
		if p.at == unit.LeftSide || p.at == unit.RightSide || p.at == unit.Rotor || d.Superheavy && p.at != unit.Front && p.at != unit.Rear {
			words = d.short(p.at)
		}
		return words, fmt.Sprintf("%d/%d", section.Armour, section.Structure)
	})
}

// damageRow is a kind of damage with a labelled box for each time that it can happen.
type damageRow struct {
	name  string
	boxes []string
}

func (d drawer) penaltyRow(kind tables.Critical) damageRow {
	return damageRow{d.loc.Say(kind), xslices.Map(kind.Penalties(), tables.Signed)}
}

func (d drawer) blankRow(kind tables.Critical, boxes int) damageRow {
	return damageRow{d.loc.Say(kind), make([]string, boxes)}
}

func (r damageRow) draw(c *page.Canvas, area page.Rect) {
	const boxWidth = 5.2
	c.Track(area.CutRight(boxWidth*float64(len(r.boxes))), r.boxes, page.Style{Size: 7})
	c.Text(area, r.name, page.Style{Size: 7.5, Floor: page.FloorSize, Bold: true})
}

func (d drawer) drawCrewHits(c *page.Canvas, r page.Rect, kinds []tables.Critical) {
	for i, box := range r.Rows(len(kinds), 0.5) {
		row := d.penaltyRow(kinds[i])
		row.name = d.loc.T("recordsheet.crew-hit." + string(kinds[i]))
		row.draw(c, box)
	}
}

func (d drawer) motiveRow() damageRow {
	drive := damageRow{name: d.loc.T("recordsheet.motive-system")}
	for _, row := range tables.MotiveTable() {
		if row.Result.Driving > 0 {
			drive.boxes = append(drive.boxes, tables.Signed(row.Result.Driving))
		}
	}
	return drive
}

// damageRows are the lines of the panel for critical damage, each with one or two kinds.
func (d drawer) damageRows(drive damageRow) [][]damageRow {
	sensors := d.penaltyRow(tables.Sensors)
	sensors.boxes = append(sensors.boxes, "×")
	stabilisers := damageRow{name: d.loc.T("recordsheet.stabilisers")}
	locks := damageRow{name: d.loc.Say(tables.TurretLocks)}
	for _, s := range d.Sections {
		if s.Location != unit.Rotor {
			stabilisers.boxes = append(stabilisers.boxes, d.short(s.Location))
		}
		if slices.Contains(d.kind.Turrets, s.Location) {
			locks.boxes = append(locks.boxes, d.short(s.Location))
		}
	}
	rows := [][]damageRow{{sensors, drive}, {d.blankRow(tables.Engine, 1), d.blankRow(tables.CrewStunned, 2)}}
	if len(locks.boxes) > 0 {
		rows = append(rows, []damageRow{locks, d.blankRow(tables.TurretJam, 2)})
	}
	return append(rows, []damageRow{stabilisers})
}

func (d drawer) drawDamage(c *page.Canvas, r page.Rect, rows [][]damageRow) {
	const rowHeight, rowGap, captionWidth = 4.6, 1.2, 20
	r = c.Panel(r, d.loc.T("recordsheet.critical-damage"))
	for _, line := range rows {
		for i, box := range r.CutTop(rowHeight).Columns(len(line), 3) {
			line[i].draw(c, box)
		}
		r.CutTop(rowGap)
	}
	caption := page.Style{Size: 7.5, Bold: true, Wrap: true}
	cruise := r.CutTop(page.BiroHeight)
	c.Text(cruise.CutLeft(captionWidth), d.loc.T("recordsheet.cruise-now"), caption)
	c.Track(cruise, make([]string, 7), caption)
	r.CutTop(rowGap)
	c.Text(r.CutLeft(captionWidth), d.loc.Say(tables.WeaponMalfunction), caption)
	c.BiroBox(r, "")
}
