package knockout

import (
	"slices"

	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Unit is what the main round needs to know about a pool entry.
type Unit struct {
	// Number is the same on log, sheet and screen.
	Number int
	Name   string
	// BV is adjusted for the crew, and 0 if it is unknown.
	BV   int
	Tons int
	// Points is all its armour and internal structure, and 0 if that is unknown.
	Points  int
	Mech    bool
	Vehicle bool
	// NoPilot is set if the crew takes no pilot hits. The digests of printed sheets leave it out.
	NoPilot bool `json:"-"`
	// Entry is the whole unit, for the rules that ask more of it.
	Entry *unit.Entry `json:"-"`
}

// priced is the unit as rules about a force see it. A pool has no networks, so it costs its own BV.
func (u Unit) priced() force.Unit {
	return force.Unit{Member: force.Member{Entry: *u.Entry}, Number: u.Number, Adjusted: u.BV}
}

// Message names the unit with its pool number.
func (u Unit) Message() message.Message {
	return message.New("knockout.unit", "Number", u.Number, "Name", u.Name)
}

// CheckPointsLost refuses a loss that a unit on the field cannot have.
func (u Unit) CheckPointsLost(points int) error {
	switch {
	case points < 0:
		return message.New("knockout.error.points-negative", "Unit", u)
	case u.Points > 0 && points >= u.Points:
		return message.New("knockout.error.points-too-many", "Unit", u, "Lost", points, "Points", u.Points)
	}
	return nil
}

// Force is a list of units: a pool, or what a player picked from it.
type Force []Unit

// Totals are a force's figures.
type Totals struct{ BV, Tons, Units, Mechs, Vehicles int }

// Message gives the totals in one line.
func (t Totals) Message() message.Message {
	return message.New("knockout.totals", "BV", t.BV, "Tons", t.Tons, "Count", t.Units)
}

// Totals adds the force up.
func (f Force) Totals() Totals {
	totals := Totals{Units: len(f)}
	for _, u := range f {
		totals.BV += u.BV
		totals.Tons += u.Tons
		if u.Mech {
			totals.Mechs++
		}
		if u.Vehicle {
			totals.Vehicles++
		}
	}
	return totals
}

// Unit finds a unit by its pool number.
func (f Force) Unit(number int) (Unit, bool) {
	return xslices.Find(f, func(u Unit) bool { return u.Number == number })
}

// HasPilots reports whether anybody in the force can have pilot hits. A vehicle crew cannot.
func (f Force) HasPilots() bool {
	return slices.ContainsFunc(f, func(u Unit) bool { return !u.NoPilot })
}

// WithoutBV lists the units whose Battle Value is unknown.
func (f Force) WithoutBV() Force {
	return slices.DeleteFunc(slices.Clone(f), func(u Unit) bool { return u.BV > 0 })
}
