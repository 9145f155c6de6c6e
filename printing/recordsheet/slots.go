package recordsheet

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

const (
	slotHeading = 3.9
	// slotGroupGap parts the two halves of a list of twelve.
	slotGroupGap = 0.6
	slotListGap  = 0.7
)

// bipedSide is the longest column of slots.
var bipedSide = []unit.Location{unit.LeftArm, unit.LeftTorso, unit.LeftLeg}

func (d drawer) slotColumns() [3][]unit.Location {
	return [3][]unit.Location{
		{d.kind.Limb(unit.LeftArm), unit.LeftTorso, d.kind.Limb(unit.LeftLeg)},
		{unit.Head, unit.CentreTorso},
		{d.kind.Limb(unit.RightArm), unit.RightTorso, d.kind.Limb(unit.RightLeg)},
	}
}

func slotListHeight(at unit.Location, row float64) float64 {
	return slotHeading + float64(at.SlotCount())*row + slotGroupGap*float64(at.SlotCount()/tables.DieFaces-1)
}

func slotColumnHeight(lists []unit.Location, row float64) float64 {
	height := -slotListGap
	for _, at := range lists {
		height += slotListHeight(at, row) + slotListGap
	}
	return height
}

func (d drawer) drawSlots(c *page.Canvas, r page.Rect) {
	r = c.NotedPanel(r, d.loc.T("recordsheet.critical-slots"), d.criticalRolls())
	lists := d.slotColumns()
	// The rows are as high as a biped's side allows; a quad's shorter lists move apart.
	fixed := slotColumnHeight(bipedSide, 0)
	row := (r.H - fixed) / (slotColumnHeight(bipedSide, 1) - fixed)
	spare := (r.H - slotColumnHeight(lists[0], row)) / 2
	for i, column := range r.Columns(len(lists), 1.2) {
		for _, at := range lists[i] {
			c.Tagged("slots/"+string(at), func() { d.drawSlotList(c, column.CutTop(slotListHeight(at, row)), at, row) })
			if column.CutTop(slotListGap); i != 1 {
				column.CutTop(spare)
			}
		}
		if i == 1 {
			d.drawTransfer(c, column.CutBottom(14))
			column.CutBottom(1)
			d.drawSystemHits(c, column)
		}
	}
}

// criticalRolls is the critical hits table on one line.
func (d drawer) criticalRolls() string {
	var parts []string
	for _, row := range tables.MechCriticals() {
		if row.Result.BlowsOff {
			parts = append(parts, d.loc.T("recordsheet.blown-off", "Roll", row.Band, "Hits", row.Result.Hits))
		} else if row.Result.Hits > 0 {
			parts = append(parts, row.String()+": "+strconv.Itoa(row.Result.Hits))
		}
	}
	return page.Dotted(parts...)
}

func drawSubheading(c *page.Canvas, r page.Rect, title, note string) {
	r.CutBottom(0.5)
	c.Fill(r, page.Shade)
	r = r.Pad(0.8, 0)
	style := page.Style{Size: noteSize, Bold: true}
	c.Text(r.CutRight(style.Width(note)), note, style)
	c.Text(r, title, page.Style{Size: 7.5, Bold: true})
}

func (d drawer) drawSlotList(c *page.Canvas, r page.Rect, at unit.Location, row float64) {
	section, _ := d.Section(at)
	drawSubheading(c, r.CutTop(slotHeading), d.loc.Say(at), section.CASE)
	slots := make([]unit.Slot, at.SlotCount())
	copy(slots, section.Slots)
	dice := r.CutLeft(2.5)
	r.CutLeft(0.3)
	boxes := make([]page.Rect, len(slots))
	for i, slot := range slots {
		if i == tables.DieFaces {
			r.CutTop(slotGroupGap)
		}
		boxes[i] = r.CutTop(row)
		c.Text(boxes[i].CutLeft(2.2), strconv.Itoa(i%tables.DieFaces+1), captionStyle)
		d.drawSlot(c, boxes[i], slot)
	}
	drawBrackets(c, slots, boxes)
	if len(slots) > tables.DieFaces {
		for i, half := range dice.Rows(2, slotGroupGap) {
			c.Fill(half, page.Tint)
			c.Turned(1, half.Centre(), func() {
				c.Text(half.Centred(half.H, half.W), []string{"1–3", "4–6"}[i], page.Style{Size: page.FloorSize, Bold: true, Align: page.Centre})
			})
		}
	}
}

func (d drawer) drawSlot(c *page.Canvas, r page.Rect, slot unit.Slot) {
	r.CutLeft(1.2)
	if slot.Armoured {
		c.Circle(r.CutLeft(smallestPip+0.6).Move(-0.2, 0).Centre(), smallestPip/2, pipPen)
	}
	style := page.Style{Size: 7, Bold: true}
	if slot.Empty() || slot.Unhittable {
		style = page.Style{Size: 7, Ink: page.Grey}
	}
	name, smallest := d.slotName(slot), page.Style{Size: page.FloorSize, Bold: style.Bold}
	if smallest.Width(name) > r.W {
		name = abbreviations.Replace(name)
	}
	c.Text(r, name, style)
}

// abbreviations shorten the equipment's names where a slot is too narrow. The list has them in full.
var abbreviations = strings.NewReplacer(
	"Anti-Missile System", "AMS", "Machine Gun", "MG", "Gauss Rifle", "Gauss", "Improved ", "Imp. ", "Enhanced ", "Enh. ",
	"Extended ", "Ext. ", "Medium ", "Med. ", "Chemical ", "Chem. ", "Artemis", "Art.", "Prototype", "Proto.",
	"Equipment", "Equip.", "Communications", "Comm.", "System", "Sys.", "Computer", "Comp.", "Missile", "Msl.",
	"Primitive ", "Prim. ", "Remote Sensor Launcher", "Sensor",
	"Raketenabwehrsystem", "Raketenabwehr", "Maschinengewehr", "MG", "Gaussgeschütz", "Gauss", "Mittelschwerer ", "Mittelschw. ",
	"Schwerlaser", "Schwerl.",
)

func (d drawer) slotName(slot unit.Slot) string {
	mount, mounted := mountIn(d.Unit, slot)
	switch {
	case slot.Empty():
		return d.loc.T("recordsheet.roll-again")
	case slot.System != "":
		return d.loc.Say(slot.System)
	case mounted && mount.Kind == unit.Ammo:
		return d.loc.T("recordsheet.ammo-slot", "Bin", d.binLetter(slot.Mount-1), "Name", mount.Name, "Shots", mount.Shots)
	}
	return slot.Name + d.mounting(mount)
}

// mounting is what follows the name of a weapon that fires to the rear or from a turret.
func (d drawer) mounting(m unit.Mount) (marks string) {
	if m.Rear {
		marks += " " + d.loc.T("recordsheet.rear-mounted")
	}
	if m.Turret {
		marks += " " + d.loc.T("recordsheet.turret-mounted")
	}
	return marks
}

// drawBrackets joins the slots of each piece of equipment that fills several.
func drawBrackets(c *page.Canvas, slots []unit.Slot, boxes []page.Rect) {
	for first := 0; first < len(slots); {
		mount := slots[first].Mount
		run := slices.IndexFunc(slots[first:], func(s unit.Slot) bool { return s.Mount != mount })
		if run < 0 {
			run = len(slots) - first
		}
		if top, bottom := boxes[first], boxes[first+run-1]; mount > 0 && run > 1 && !slots[first].Unhittable {
			x, y1, y2 := top.X+0.25, top.Y+0.5, bottom.Bottom()-0.5
			c.Polyline(page.Pen{Width: page.Thin}, path(x+0.6, y1, x, y1, x, y2, x+0.6, y2)...)
		}
		first += run
	}
}

func (d drawer) drawSystemHits(c *page.Canvas, r page.Rect) {
	const pip = 2.8
	drawSubheading(c, r.CutTop(slotHeading), d.loc.T("recordsheet.system-hits"), "")
	limits := tables.SystemLimits(d.Build)
	effects := map[unit.System]string{
		unit.Engine:  d.loc.T("recordsheet.engine-hit", "Heat", tables.EngineHitHeat),
		unit.Sensors: tables.Signed(tables.SensorHit.Value),
	}
	for i, row := range r.Rows(len(limits), 0) {
		pips := row.CutRight(3*pitch*pip + 0.4)
		for range limits[i].Hits {
			c.Circle(pips.CutLeft(pitch*pip).Centre(), pip/2, pipPen)
		}
		name, style := d.loc.Say(limits[i].System), page.Style{Size: 7, Bold: true}
		row.CutLeft(0.8)
		c.Text(row.CutLeft(style.Width(name)+0.8), name, style)
		c.Text(row, effects[limits[i].System], noteStyle)
	}
}

// drawTransfer shows with arrows how damage moves inward.
func (d drawer) drawTransfer(c *page.Canvas, r page.Rect) {
	drawSubheading(c, r.CutTop(slotHeading), d.loc.T("recordsheet.transfer"), "")
	lists, columns := d.slotColumns(), r.Pad(0, 0.6).SplitX(2.1, 1.25, 1, 1, 1, 1.25)
	boxes := map[unit.Location]page.Rect{unit.LeftTorso: columns[1], unit.CentreTorso: columns[2], unit.RightTorso: columns[3]}
	order := slices.Concat(lists[0], lists[2], []unit.Location{unit.CentreTorso})
	for _, side := range []int{0, 2} {
		halves := columns[2*side].Rows(2, 1)
		boxes[lists[side][0]], boxes[lists[side][2]] = halves[0], halves[1]
	}
	for _, at := range order {
		box := boxes[at]
		c.Rect(box, page.Pen{Width: page.Thin})
		c.Text(box, d.short(at), captionStyle)
		if at.Inward() == "" {
			continue
		}
		base, tip, y := box.Right()+0.4, box.Right()+1.8, box.Centre().Y
		if boxes[at.Inward()].X < box.X {
			base, tip = box.X-0.4, box.X-1.8
		}
		c.Polygon(page.Pen{Fill: page.Black}, path(base, y-1, tip, y, base, y+1)...)
	}
}
