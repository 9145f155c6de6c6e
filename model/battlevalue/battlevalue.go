// Package battlevalue computes a unit's Battle Value (BV2) and shows the working.
//
// Every step is exact. The result is rounded once, with halves going up.
package battlevalue

import (
	"slices"

	"github.com/shopspring/decimal"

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

// Line is one step.
type Line struct {
	Kind  LineKind
	Label message.Message
	// Factors multiply to Value. They are empty where there is nothing to multiply.
	Factors []decimal.Decimal
	Value   decimal.Decimal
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

// methods add the defensive and the offensive value to the working, and return their sum.
var methods = map[unit.BVMethod]func(*calculation) decimal.Decimal{
	unit.MechBV: func(c *calculation) decimal.Decimal {
		return c.mechDefensive().Add(c.offensive(c.halveOverheated(c.ratedWeapons()), one, c.speed()))
	},
	unit.VehicleBV: func(c *calculation) decimal.Decimal {
		return c.vehicleDefensive().Add(c.offensive(c.ratedWeapons(), half, max(c.speed(), 1))) // a trailer counts as 1 MP
	},
	unit.SuitBV:      (*calculation).squadValue,
	unit.PlatoonBV:   (*calculation).platoonValue,
	unit.ProtoMechBV: (*calculation).protoMechValue,
}

// Compute works out the Battle Value. It is not ok for a unit that is not design.IsReliable.
func Compute(u unit.Unit, table *equipment.Table) (w Working, ok bool) {
	return Explain(u, table, func(english string) string { return english })
}

// Explain is Compute with the reader's names for equipment.
func Explain(u unit.Unit, table *equipment.Table, localName func(english string) string) (w Working, ok bool) {
	method := methods[u.Descriptor().BV]
	if method == nil || !design.IsReliable(u) {
		return Working{}, false
	}
	c := calculation{Unit: u, table: table, localName: localName, lines: make([]Line, 0, 32)}
	for i, m := range u.Equipment {
		item := table.Find(m.Item)
		if item == nil {
			return Working{}, false
		}
		c.items = append(c.items, item)
		c.pieces = append(c.pieces, piece{Mount: &u.Equipment[i], item: item, number: i + 1})
	}
	for _, s := range u.Sections {
		c.slots = append(c.slots, s.Slots...)
	}
	total := c.line(Total, message.New("bv.total"), method(&c), c.controlFactor(), factorIf(c.has(equipment.OverrideKit), 101))
	bv := c.line(Total, message.New("bv.rounded"), total.Round(0))
	return Working{BV: int(bv.IntPart()), Lines: c.lines}, true
}

type calculation struct {
	unit.Unit
	table     *equipment.Table
	items     equipment.List
	pieces    []piece
	localName func(string) string
	slots     []unit.Slot
	lines     []Line
	// terms is the sum of the terms since the last total.
	terms decimal.Decimal
}

// piece is a mount with its row of the table.
type piece struct {
	*unit.Mount
	item *equipment.Item
	// number is what the piece's slots call it.
	number int
}

func (c *calculation) label(p piece) message.Message {
	key := "bv.piece"
	if p.Kind == unit.Ammo {
		key = "bv.bin"
	} else if p.Rear {
		key = "bv.piece-rear"
	}
	return message.New(key, "Name", c.localName(p.Name), "Location", p.Location.Short())
}

// line multiplies the factors and records the step. Factors of 1 after the first are not shown.
func (c *calculation) line(kind LineKind, label message.Message, first decimal.Decimal, others ...decimal.Decimal) decimal.Decimal {
	line := Line{Kind: kind, Label: label, Value: product(first, others)}
	if others = slices.DeleteFunc(others, one.Equal); len(others) > 0 {
		line.Factors = slices.Insert(others, 0, first)
	}
	switch c.lines = append(c.lines, line); kind {
	case Term:
		c.terms = c.terms.Add(line.Value)
	case Total:
		c.terms = decimal.Zero
	}
	return line.Value
}

func (c *calculation) has(trait equipment.Trait) bool { return c.items.Count(trait) > 0 }

func (c *calculation) hasAt(trait equipment.Trait, at unit.Location) bool {
	return slices.ContainsFunc(c.pieces, func(p piece) bool { return p.Location == at && p.item.Has(trait) })
}

// run is the best running or flanking MP.
func (c *calculation) run() int { return max(c.Movement.Run, c.Movement.BoostedRun) }

// controlFactor is what the cockpit or a drone system makes of the whole value.
func (c *calculation) controlFactor() decimal.Decimal {
	switch cockpit := c.Build.Cockpit; {
	case cockpit == unit.SmallCockpit, cockpit == unit.SmallCommandCockpit, cockpit == unit.TorsoCockpit, c.has(equipment.Drone):
		return percent(95)
	case cockpit == unit.InterfaceCockpit:
		return percent(130)
	}
	return one
}

var one, half = integer(1), percent(50)

func integer(n int) decimal.Decimal { return decimal.NewFromInt(int64(n)) }
func percent(n int) decimal.Decimal { return decimal.New(int64(n), -2) }
func ceilDiv(a, b int) int          { return (a + b - 1) / b }

// factorIf is a percentage that applies only under a condition.
func factorIf(condition bool, n int) decimal.Decimal {
	if condition {
		return percent(n)
	}
	return one
}

func product(value decimal.Decimal, factors []decimal.Decimal) decimal.Decimal {
	for _, factor := range factors {
		value = value.Mul(factor)
	}
	return value
}
