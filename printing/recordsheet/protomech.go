package recordsheet

import (
	"slices"

	"boutdesk/model/tables"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

var protoMechLayout = cardLayout{list: drawer.protoMechList, damage: drawer.protoMechDamage}

func (d drawer) protoMechList(width float64) []page.Block {
	return slices.Concat(d.cardList(width, d.role()), d.protoMechHits(), d.rollTable(noteSize))
}

// protoMechHits is the hit location table, with a box for each critical hit.
func (d drawer) protoMechHits() []page.Block {
	if !d.settings.FollowsTotalWarfare() {
		return nil
	}
	t := page.Table{Size: noteSize, RowHeight: 3.3, Columns: []page.Column{
		{Title: d.loc.T("tables.dice", "Dice", 2), Width: 11, Bold: true}, {Title: d.loc.T("recordsheet.column.location"), Width: 18, Bold: true},
		{Title: d.loc.T("tables.title.criticals")},
	}}
	for _, hit := range tables.ProtoMechHits(d.Unit) {
		t.Rows = append(t.Rows, page.Row{Cells: []string{hit.Rolls, d.loc.Say(hit.Where)}, Draw: func(c *page.Canvas, cells []page.Rect) {
			for i, box := range cells[2].Columns(3, 0)[:len(hit.Criticals)] {
				if i == 1 && len(hit.Criticals) == 2 {
					box.W *= 2
				}
				c.TickBox(box.Pad(0.4, 0.1), d.loc.Say(hit.Criticals[i]), noteStyle)
			}
		}})
	}
	note := "recordsheet.small.torso-weapon"
	if d.Has(unit.FourLegged) {
		note = "recordsheet.small.quad-torso-weapon"
	}
	return []page.Block{t, page.Space(-0.8), smallPrint(d.loc.T(note))}
}

// protoMechDamage has the figure twice, for armour and for structure, above the pilot's hits.
func (d drawer) protoMechDamage() page.Drawing {
	const figureHeight, hitsHeight = 49.0, 8.6
	return page.Drawing{Height: figureHeight + hitsHeight + 1, Draw: func(c *page.Canvas, r page.Rect) {
		halves := r.CutTop(figureHeight).Columns(2, 1)
		for i, on := range []layer{armour, structure} {
			c.Text(halves[i].CutBottom(2.8), d.loc.T("recordsheet."+string(on)), page.Style{Size: noteSize, Bold: true, Align: page.Centre})
			d.drawFigure(c, d.protoMechFigure().on(on).fittedTo(halves[i], 1), d.shortLabel)
		}
		d.drawPilotHits(c, r.CutBottom(hitsHeight))
	}}
}

// protoMechFigure is seen from the front. Both legs, or all four, are one location.
func (d drawer) protoMechFigure() figure {
	f := figure{bounds: page.Box(-19, -3, 38, 46.2)}
	f.under = append(paired(glass(path(4, 4, 6.4, -1.4, 6, 6))), metal(block(-4.6, 8, 4.6, 28, 0)))
	f.add(
		plate{at: unit.Head, outline: symmetric(3.4, 0, 4.8, 1.4, 4.8, 7.6, 3.6, 8.8), fields: []field{upright(0, 0.9, 7.9, 7.4)}}.labelled(0, -0.7),
		plate{at: unit.Torso, outline: symmetric(7, 9.4, 9, 11.4, 7.4, 23.6, 6.2, 25.4), fields: []field{upright(0, 10.3, 24.5, 12)}}.labelled(-12.4, 8),
	)
	if d.has(unit.MainGun) {
		f.under = append(f.under, metal(block(7.6, 6, 10, 12, 0)), glass(block(16, 2.4, 19, 4.8, 0.4)))
		f.add(boxPlate(unit.MainGun, armour, page.Box(7.2, 0.4, 9.6, 6.4)).labelled(12.6, -0.5))
	}
	if d.Has(unit.FourLegged) {
		f.under = append(f.under, paired(
			metal(path(4, 34, 8, 34, 8, 39, 9, 41, 3, 41, 4, 39)), metal(path(7, 14, 13, 17, 13, 27, 7, 24)),
			casing(path(11, 15, 15, 14, 18.4, 22, 17.6, 39.6, 19, 43, 12, 43, 13.6, 39.6, 13.6, 24)),
		)...)
		f.add(boxPlate(unit.Legs, armour, page.Box(-13.4, 26, 26.8, 10.4)).labelled(0, 43))
		return f
	}
	f.under = append(f.under, paired(
		metal(block(7, 12, 12, 16, 0)), metal(path(11.8, 21, 16, 21, 16.8, 24.4, 15.4, 26.6, 14, 24.4, 12.6, 26.6, 11.2, 24.4)),
		metal(path(3, 39, 9, 39, 12, 43, 7.6, 42, 6, 43, 4.4, 42, 1.2, 43)),
	)...)
	f.addPair(plate{
		at: unit.RightArm, outline: path(9.8, 11, 11.4, 9.4, 15.6, 9.8, 17.8, 13, 17.4, 20.6, 16, 22.2, 11.6, 22.2, 10.2, 20.6),
		fields: []field{upright(13.7, 11.4, 21, 5.6)}, label: page.Pt(14.8, 29.6),
	}, unit.LeftArm)
	f.add(plate{
		at: unit.Legs, outline: symmetric(7, 26, 9.4, 28.4, 10.2, 38.4, 9, 40, 2.4, 40, 1.2, 38.4, 0.4, 30),
		fields: []field{leaning(-4.8, 27.6, -5.7, 39, 7), leaning(4.8, 27.6, 5.7, 39, 7)},
	}.labelled(14.8, 37))
	return f
}
