package recordsheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

var (
	squadLayout   = cardLayout{list: drawer.squadList, damage: drawer.suits, byStrength: true}
	platoonLayout = cardLayout{list: drawer.platoonList, damage: drawer.troopers, byStrength: true}
)

func (d drawer) squadList(width float64) []page.Block {
	list := d.cardList(width, d.loc.Say(d.Suit), d.armourNote(), d.role())
	return append(list, d.antiMechAttacks(tables.SquadLegAttack(), tables.SquadSwarmAttack())...)
}

func (d drawer) armourNote() string {
	return d.loc.T("recordsheet.armour") + ": " + d.term(cmp.Or(d.Build.Armour, d.loc.T("recordsheet.standard")))
}

// antiMechAttacks gives the modifiers of leg and swarm attacks, for a unit that can make them.
func (d drawer) antiMechAttacks(leg, swarm tables.Banded[int]) []page.Block {
	if !d.Has(unit.AntiMech) || !d.settings.FollowsTotalWarfare() {
		return nil
	}
	rows := func(table tables.Banded[int]) string {
		parts := xslices.Map(table, func(row tables.Row[int]) string { return row.String() + ":\u00a0" + tables.Signed(row.Result) })
		slices.Reverse(parts)
		return strings.Join(parts, ", ")
	}
	return []page.Block{page.Paragraph{Text: d.loc.T("recordsheet.small.anti-mech", "Leg", rows(leg), "Swarm", rows(swarm)), Style: noteStyle}}
}

// suits has a row for each trooper: the number, a suit, its armour, and the shaded pip of the trooper inside.
func (d drawer) suits() page.Drawing {
	const rowHeight = 6.4
	return page.Drawing{Height: rowHeight * float64(len(d.Sections)), Draw: func(c *page.Canvas, r page.Rect) {
		var f figure
		for i, s := range d.Sections {
			row := r.CutTop(rowHeight).Pad(0, 0.4)
			c.Text(row.CutLeft(2.6), strconv.Itoa(i+1), page.Style{Size: 9, Bold: true})
			middle := row.CutLeft(6.6).Centre()
			f.under = append(f.under, mapDecorations(suitFigure(d.Has(unit.FourLegged)), mapping{0.3, 0.3, middle.X, middle.Y})...)
			f.add(boxPlate(s.Location, structure, row.CutLeft(row.H)), boxPlate(s.Location, armour, row))
		}
		d.drawFigure(c, f, nil)
	}}
}

// boxPlate is a plain plate that fills r.
func boxPlate(at unit.Location, on layer, r page.Rect) plate {
	return plate{
		at: at, layer: on, outline: block(r.X, r.Y, r.Right(), r.Bottom(), 0.8),
		fields: []field{upright(r.Centre().X, r.Y+0.5, r.Bottom()-0.5, r.W-1.6)},
	}
}

// suitFigure is 20 high, about its middle.
func suitFigure(fourLegged bool) []decoration {
	if fourLegged {
		return append(paired(metal(path(2, 1, 5, 1, 5.4, 8, 2.4, 8)), casing(path(4, -3, 9, -1, 10, 9.6, 6.4, 9.6, 6, 2))),
			metal(block(-2, -9, 2, -4, 0)), casing(block(-6, -5.4, 6, 3.4, 2)), glass(block(-3, -2.4, 3, -0.2, 0.6)))
	}
	return append(paired(casing(path(0.6, 1, 4.6, 1, 5.4, 7.4, 7, 9.8, 1.6, 9.8)), metal(path(5, -6.6, 8.6, -5.6, 10, 2.6, 6.8, 3.2))),
		casing(symmetric(2, -9.8, 3.4, -7.4, 6, -6.6, 3.8, 2.4)), glass(block(-1.8, -7.4, 1.8, -5.6, 0.5)))
}

func (d drawer) platoonList(width float64) []page.Block {
	p := d.Platoon
	facts := []string{d.loc.Say(p.Motion), p.Beast, d.armourNote(), d.loc.T("recordsheet.small.divisor", "Divisor", d.fraction(p.Divisor))}
	facts = append(facts, p.Implants...)
	if d.Movement.Walk == 0 && p.Motion != unit.InSubmarines && p.Motion != unit.OnBeasts {
		facts = append(facts, d.loc.T("recordsheet.small.move-or-fire"))
	}
	arms := page.Table{Size: cardDensity.size, Columns: []page.Column{
		{Title: d.loc.T("recordsheet.column.count"), Width: 6, Align: page.Centre}, {Title: d.loc.T("recordsheet.small.arms"), Bold: true},
		{Title: d.loc.T("recordsheet.small.damage-each"), Width: 22, Align: page.Centre},
	}}
	for _, arm := range p.SmallArms() {
		damage := "?"
		if arm.Item != "" {
			damage = d.loc.Decimal(float64(arm.Damage)/100, 2)
		}
		arms.Add(strconv.Itoa(arm.PerSquad*p.Squads), d.term(arm.Name), damage)
	}
	return slices.Concat([]page.Block{arms, page.Space(-0.6)}, d.cardList(width, facts...), d.antiMechAttacks(tables.PlatoonLegAttack(), tables.PlatoonSwarmAttack()))
}

// troopers counts the platoon down, with its damage under each strength, and gives its modifiers by range.
func (d drawer) troopers() page.Drawing {
	const perRow, captionHeight, boxHeight, damageHeight = 15, 3.2, 5.0, 3.8
	p, ranges := d.Platoon, d.rangeTable()
	rows := float64((p.Troopers() + perRow - 1) / perRow)
	return page.Drawing{Height: captionHeight + rows*(boxHeight+damageHeight) + page.Height(figureColumn, ranges), Draw: func(c *page.Canvas, r page.Rect) {
		c.Text(r.CutTop(captionHeight), d.loc.T("recordsheet.small.strength"), noteStyle)
		for left := p.Troopers(); left > 0; left -= perRow {
			for i, column := range r.CutTop(boxHeight+damageHeight).Columns(perRow, 0)[:min(perRow, left)] {
				c.Tagged("troopers", func() { c.Track(column.CutTop(boxHeight), []string{strconv.Itoa(left - i)}, page.Style{Size: 7}) })
				c.Tagged("damage", func() {
					c.Text(column.CutTop(damageHeight-0.5), strconv.Itoa(p.Damage(left-i)), page.Style{Size: 7.5, Bold: true, Align: page.Centre})
				})
			}
		}
		c.Blocks(r, ranges)
	}}
}

// rangeTable has a column for each run of hexes with the same modifier.
func (d drawer) rangeTable() page.Table {
	t := page.Table{Size: 7, Columns: []page.Column{{Title: d.loc.T("recordsheet.small.hexes"), Width: 23}}}
	cells, modifiers := []string{d.loc.T("recordsheet.to-hit")}, d.Platoon.RangeModifiers()
	for from, to := 0, 0; to < len(modifiers); to++ {
		if to+1 == len(modifiers) || modifiers[to+1] != modifiers[to] {
			t.Columns = append(t.Columns, page.Column{Title: tables.Band{From: from, To: to}.String(), Align: page.Centre, Bold: true})
			cells, from = append(cells, tables.Signed(modifiers[to])), to+1
		}
	}
	t.Add(cells...)
	return t
}
