package tables

import (
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Slowing is what motive damage does to a vehicle's movement.
type Slowing string

// The effects on movement.
const (
	Unslowed    Slowing = "none"
	OneSlower   Slowing = "one-less"
	HalfSpeed   Slowing = "halved"
	Immobilised Slowing = "immobile"
)

// MotiveDamage is a result on the motive damage table.
type MotiveDamage struct {
	Movement Slowing
	// Driving is added to all driving rolls.
	Driving int
}

// MotiveTable is the table of motive damage.
func MotiveTable() Banded[MotiveDamage] {
	return Banded[MotiveDamage]{
		{Band{2, 5}, MotiveDamage{Unslowed, 0}},
		{Band{6, 7}, MotiveDamage{Unslowed, 1}},
		{Band{8, 9}, MotiveDamage{OneSlower, 2}},
		{Band{10, 11}, MotiveDamage{HalfSpeed, 3}},
		{Band{12, Open}, MotiveDamage{Immobilised, 0}},
	}
}

// Message says what the damage does to movement and to driving rolls.
func (d MotiveDamage) Message() message.Message {
	var effects []message.Message
	if d.Movement != Unslowed || d.Driving == 0 {
		effects = append(effects, message.New("tables.motive."+string(d.Movement)))
	}
	if d.Driving > 0 {
		effects = append(effects, message.New("tables.driving-rolls", "Modifier", Signed(d.Driving)))
	}
	return message.New("plain", "Text", effects)
}

// MotiveModifier is what the direction of an attack adds to the motive roll.
func (d Direction) MotiveModifier() int {
	return map[Direction]int{FromRear: 1, FromLeft: 2, FromRight: 2}[d]
}

// GroundTypes lists the types of vehicle that roll for motive damage. Naval ones count as tracked.
func GroundTypes() []unit.Type {
	return unit.TypesWhere(func(d *unit.Descriptor) bool { return d.Hits == unit.GroundHits })
}

// MotiveModifier is what the vehicle's type adds to the motive roll.
func (v Vehicle) MotiveModifier() int {
	modifier := v.Type.Descriptor().MotiveModifier
	if v.Effectiveness {
		return max(0, modifier-1)
	}
	return modifier
}
