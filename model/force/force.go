// Package force holds the list of units that a player brings, and prices them with their crews, their TAG and their C3 networks.
package force

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Unit is a member with its price in its force.
type Unit struct {
	Member
	// Number counts the units of a list from 1.
	Number int
	// TAGBonus and NetworkBonus are added to the unit's own BV, and Adjusted is that sum for its crew.
	TAGBonus, NetworkBonus, Adjusted int
	// Table says what its equipment is. A unit from a pool has none.
	Table *equipment.Table

	items []*equipment.Item
}

// WithCrew returns the unit as it costs with another crew.
func (u Unit) WithCrew(crew unit.Crew) Unit {
	u.Crew = crew
	inCompany := u.Entry
	inCompany.Unit.BV = unit.BattleValue{Computed: u.Unit.BV.Value() + u.TAGBonus + u.NetworkBonus}
	u.Adjusted = inCompany.BV()
	return u
}

// Working shows how the unit's price comes about.
func (u Unit) Working() message.Message {
	sum := message.New("plain", "Text", u.Unit.BV.Value())
	if u.TAGBonus > 0 {
		sum = message.New("force.plus-tag", "Sum", sum, "Bonus", u.TAGBonus)
	}
	if u.NetworkBonus > 0 {
		sum = message.New("force.plus-network", "Sum", sum, "Bonus", u.NetworkBonus)
	}
	return message.New("force.working", "Sum", sum, "Percent", u.Percent(), "Skills", u.Skills(), "BV", u.Adjusted)
}

// IsUncertain reports whether the unit's BV is unknown or in doubt, and the desk has neither entered nor accepted one.
func (m Member) IsUncertain() bool {
	bv := m.Unit.BV
	return !bv.Known() || !bv.IsEntered() && !m.BVAccepted && design.IsUncertain(m.Unit)
}

// Total is a force's BV.
func Total(units []Unit) int { return xslices.Sum(units, func(u Unit) int { return u.Adjusted }) }

// Tons is a force's weight.
func Tons(units []Unit) int { return xslices.Sum(units, func(u Unit) int { return u.Unit.Tons }) }

// The equipment that makes a unit dearer in company, by its name in the tables.
var (
	tags      = []string{"TAG", "Light TAG", "C3 Master", "C3 Boosted Master"}
	boosted   = []string{"C3 Boosted Master", "C3 Boosted Slave"}
	masters   = []string{"C3 Master", "C3 Boosted Master"}
	improved  = []string{"C3i", "Improved C3 System"}
	computers = slices.Concat(boosted, masters, improved, []string{"C3 Slave", "C3 Emergency Master", "C3 System"})
	novas     = []string{"Nova CEWS"}
)

func itemsOf(u unit.Unit, table *equipment.Table) []*equipment.Item {
	return slices.DeleteFunc(xslices.Map(u.Equipment, func(m unit.Mount) *equipment.Item { return table.Find(m.Item) }),
		func(item *equipment.Item) bool { return item == nil })
}

func (u Unit) count(names []string) int {
	return xslices.Count(u.items, func(item *equipment.Item) bool { return slices.Contains(names, item.Name) })
}

// CanLink reports whether the unit has a C3 computer of any kind.
func (u Unit) CanLink() bool { return u.count(computers) > 0 }

// Price gives each member its TAG bonus, then its network bonus, and then adjusts for its crew.
func Price(members []Member, table *equipment.Table) []Unit {
	units := make([]Unit, len(members))
	for i, m := range members {
		units[i] = Unit{Member: m, Number: i + 1, Table: table, items: itemsOf(m.Unit, table)}
	}
	return priced(units)
}

// Part prices some of a force's units as a force of their own, since a network or a TAG may stay behind.
func Part(units []Unit, numbers []int) []Unit {
	return priced(xslices.Filter(units, func(u Unit) bool { return slices.Contains(numbers, u.Number) }))
}

func priced(units []Unit) []Unit {
	guided := guidedAmmunition(units)
	for i, u := range units {
		units[i].TAGBonus = int(guided.Mul(decimal.NewFromInt(int64(u.count(tags)))).Round(0).IntPart())
	}
	for i, u := range units {
		units[i].NetworkBonus = networkBonus(u, units) + novaBonus(u, units)
		units[i] = units[i].WithCrew(u.Crew)
	}
	return units
}

// guidedAmmunition adds up the BV of the semi-guided missiles and homing Arrow IV rounds in the force.
func guidedAmmunition(units []Unit) (bv decimal.Decimal) {
	for _, u := range units {
		for _, item := range u.items {
			if slices.Contains(item.Munitions, "Semi-Guided") || slices.Contains(item.Munitions, "Homing") && strings.Contains(item.Name, "Arrow IV") {
				bv = bv.Add(item.BV)
			}
		}
	}
	return bv
}

func withTAG(u Unit) int { return u.Unit.BV.Value() + u.TAGBonus }

// networkBonus is 5% of the network's BV, or 7% for a boosted computer.
func networkBonus(u Unit, units []Unit) int {
	if u.Network == 0 || !u.CanLink() {
		return 0
	}
	network, percent := xslices.Filter(units, func(other Unit) bool { return other.Network == u.Network && other.CanLink() }), 5
	if u.count(boosted) > 0 {
		percent = 7
	}
	if len(network) < 2 {
		return 0
	}
	return (xslices.Sum(network, withTAG)*percent + 50) / 100
}

// novaBonus is a share of 5% of the whole force's BV for each Nova CEWS, up to 35%. Their links change in play, and so do not matter.
func novaBonus(u Unit, units []Unit) int {
	if u.count(novas) == 0 {
		return 0
	}
	n := xslices.Count(units, func(other Unit) bool { return other.count(novas) > 0 })
	if n < 2 {
		return 0
	}
	return (xslices.Sum(units, withTAG)*min(5*n, 35) + 50*n) / (100 * n)
}
