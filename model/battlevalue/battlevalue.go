// Package battlevalue computes a unit's Battle Value (BV2) and shows the working.
//
// Every step is exact. The result is rounded once, with halves going up.
package battlevalue

import (
	"math/big"
	"slices"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Working is a Battle Value for a 4/5 crew, with the steps that lead to it.
type Working struct {
	BV    int
	Lines []Line
}

// Line is one step. Its figures are for showing only.
type Line struct {
	Kind  LineKind
	Label message.Message
	// Factors multiply to Value. They are empty where there is nothing to multiply.
	Factors []float64
	Value   float64
}

// LineKind says how a line counts.
type LineKind int

// The kinds of line.
const (
	// Term is added to the next Total.
	Term LineKind = iota
	// Note explains a figure that other lines use.
	Note
	// Total closes a part of the working.
	Total
)

// methods return the sum of the defensive and the offensive value.
var methods = map[unit.BVMethod]func(*calculation) *big.Rat{
	unit.MechBV: func(c *calculation) *big.Rat {
		return sum(c.mechDefensive(), c.offensive(c.halveOverheated(c.ratedWeapons()), one, c.speed()))
	},
	unit.VehicleBV: func(c *calculation) *big.Rat {
		return sum(c.vehicleDefensive(), c.offensive(c.ratedWeapons(), half, max(c.speed(), 1))) // a trailer counts as 1 MP
	},
}

// Compute works out the Battle Value. It is not ok for a unit that is not design.IsReliable.
func Compute(u unit.Unit, table *equipment.Table) (w Working, ok bool) {
	method := methods[u.Descriptor().BV]
	if method == nil || !design.IsReliable(u) {
		return Working{}, false
	}
	c := calculation{Unit: u, table: table, lines: make([]Line, 0, 32)}
	for i, m := range u.Equipment {
		item := table.Find(m.Item)
		if item == nil {
			return Working{}, false
		}
		c.items = append(c.items, item)
		c.pieces = append(c.pieces, piece{Mount: &u.Equipment[i], item: item, number: i + 1})
	}
	total := c.line(Total, message.New("bv.total"), method(&c), c.controlFactor())
	bv := rounded(total)
	c.line(Total, message.New("bv.rounded"), integer(bv))
	return Working{BV: bv, Lines: c.lines}, true
}

type calculation struct {
	unit.Unit
	table  *equipment.Table
	items  equipment.List
	pieces []piece
	lines  []Line
}

// piece is a mount with its row of the table.
type piece struct {
	*unit.Mount
	item *equipment.Item
	// number is what the piece's slots call it.
	number int
}

func (p piece) label() message.Message {
	if p.Kind == unit.Ammo {
		return message.New("bv.bin", "Name", p.Name, "Location", p.Location.Short())
	}
	if p.Rear {
		return message.New("bv.piece-rear", "Name", p.Name, "Location", p.Location.Short())
	}
	return message.New("bv.piece", "Name", p.Name, "Location", p.Location.Short())
}

// line multiplies the factors and records the step. Factors of 1 after the first are not shown.
func (c *calculation) line(kind LineKind, label message.Message, first *big.Rat, others ...*big.Rat) *big.Rat {
	product, shown := first, []float64{float(first)}
	for _, factor := range others {
		if !isOne(factor) {
			product = times(product, factor)
			shown = append(shown, float(factor))
		}
	}
	if len(shown) == 1 {
		shown = nil
	}
	c.lines = append(c.lines, Line{Kind: kind, Label: label, Factors: shown, Value: float(product)})
	return product
}

func (c *calculation) has(trait equipment.Trait) bool { return c.items.Count(trait) > 0 }

func (c *calculation) hasAt(trait equipment.Trait, at unit.Location) bool {
	return slices.ContainsFunc(c.pieces, func(p piece) bool { return p.Location == at && p.item.Has(trait) })
}

// controlFactor is what the cockpit or a drone system makes of the whole value.
func (c *calculation) controlFactor() *big.Rat {
	switch cockpit := c.Build.Cockpit; {
	case cockpit == unit.SmallCockpit, cockpit == unit.SmallCommandCockpit, cockpit == unit.TorsoCockpit, c.has(equipment.Drone):
		return percent(95)
	case cockpit == unit.InterfaceCockpit:
		return percent(130)
	}
	return one
}
