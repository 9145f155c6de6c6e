package unit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"boutdesk/model/message"
)

// Limits for a unit that is played from the organiser's own sheet.
const (
	MaxAttachedTons   = 9_999
	MaxAttachedPoints = 9_999
	MaxAttachedPages  = 4
	MaxNameLength     = 100
)

// ErrNameLength refuses a name that is empty or too long.
var ErrNameLength = message.New("unit.name-length", "Max", MaxNameLength)

// Attached is what the organiser says of a sheet of their own.
type Attached struct {
	Name     string
	Type     Type
	Tons, BV int
	// Points, the total of armour and structure, may be left 0.
	Points int
}

// Check refuses a description that lacks something or is out of range.
func (a Attached) Check() error {
	switch name := strings.TrimSpace(a.Name); {
	case name == "" || utf8.RuneCountInString(name) > MaxNameLength:
		return ErrNameLength
	case !slices.Contains(Types(), a.Type):
		return message.New("unit.no-type")
	case a.Tons < 1 || a.Tons > MaxAttachedTons:
		return message.New("unit.tons-range", "Max", MaxAttachedTons)
	case a.BV < 1 || a.BV > MaxBV:
		return message.New("unit.bv-range", "Max", MaxBV)
	case a.Points < 0 || a.Points > MaxAttachedPoints:
		return message.New("unit.points-range", "Max", MaxAttachedPoints)
	}
	return nil
}

// Unit returns the unit whose sheet has these pages.
func (a Attached) Unit(pages []string) Unit {
	return Unit{
		Chassis: strings.Join(strings.Fields(a.Name), " "), Type: a.Type, Tons: a.Tons,
		BV: BattleValue{Entered: a.BV}, Sheet: &AttachedSheet{Pages: pages, Points: a.Points},
	}
}

// WithEnteredBV returns the unit with a published value, or for 0 with its computed one again.
// An attached sheet has no computed value to go back to.
func (u Unit) WithEnteredBV(bv int) (Unit, error) {
	if bv < 0 || bv > MaxBV || bv == 0 && u.Sheet != nil {
		return u, message.New("unit.bv-range", "Max", MaxBV)
	}
	u.BV.Entered = bv
	return u, nil
}
