package unit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// BattleValue is a unit's BV for a 4/5 crew. A figure is 0 where there is none.
type BattleValue struct {
	Computed int `json:"computed,omitempty"`
	// Entered is a published value that the organiser typed. It outranks Computed.
	Entered int `json:"entered,omitempty"`
}

// MaxBV is the highest value that can be entered.
const MaxBV = 99_999

// Value is the BV that counts, or 0 if it is unknown.
func (b BattleValue) Value() int { return cmp.Or(b.Entered, b.Computed) }

// IsEntered reports whether the value was typed rather than computed.
func (b BattleValue) IsEntered() bool { return b.Entered > 0 }

// Known reports whether there is a value.
func (b BattleValue) Known() bool { return b.Value() > 0 }

// MaxSkill is the worst gunnery or piloting skill; 0 is the best.
const MaxSkill = 8

// Crew is who sits in a unit. Start from RegularCrew, as the zero value is a 0/0 ace.
type Crew struct {
	// Name is left blank for handwriting if it is empty.
	Name    string `json:"name,omitempty"`
	Gunnery int    `json:"gunnery"`
	// Piloting is a vehicle crew's driving skill.
	Piloting int `json:"piloting"`
	// BlankSkills leaves the skills blank for handwriting. The BV is then a regular crew's.
	BlankSkills bool `json:"blank_skills,omitempty"`
}

// RegularCrew is the nameless 4/5 crew for which a BV is published.
func RegularCrew() Crew { return Crew{Gunnery: 4, Piloting: 5} }

// Check refuses skills that the rules do not have.
func (c Crew) Check() error {
	if min(c.Gunnery, c.Piloting) < 0 || max(c.Gunnery, c.Piloting) > MaxSkill {
		return message.New("unit.skill-range", "Max", MaxSkill)
	}
	return nil
}

// Skills reads "4/5", or "_/_" if they are left blank for handwriting.
func (c Crew) Skills() string {
	if c.BlankSkills {
		return "_/_"
	}
	return fmt.Sprintf("%d/%d", c.Gunnery, c.Piloting)
}

// Message gives the name and the skills.
func (c Crew) Message() message.Message {
	return message.Plain(strings.TrimSpace(c.Name + " " + c.Skills()))
}

// skillPercent is indexed by gunnery, then piloting.
var skillPercent = [MaxSkill + 1][MaxSkill + 1]int{
	{242, 231, 221, 210, 193, 175, 168, 159, 150},
	{221, 211, 202, 192, 176, 160, 154, 146, 138},
	{193, 185, 176, 168, 154, 140, 135, 128, 121},
	{166, 158, 151, 144, 132, 120, 116, 110, 104},
	{138, 132, 126, 120, 110, 100, 95, 90, 85},
	{131, 119, 113, 108, 99, 90, 86, 81, 77},
	{124, 112, 107, 102, 94, 85, 81, 77, 72},
	{117, 106, 101, 96, 88, 80, 76, 72, 68},
	{110, 99, 95, 90, 83, 75, 71, 68, 64},
}

// Percent is what the crew's skills make of a BV.
func (c Crew) Percent() int {
	if c.BlankSkills || c.Check() != nil {
		return 100
	}
	return skillPercent[c.Gunnery][c.Piloting]
}

// Adjust returns bv for this crew, with halves rounded up.
func (c Crew) Adjust(bv int) int { return (bv*c.Percent() + 50) / 100 }

// Entry is a unit with its crew: one place in a pool, and one record sheet.
type Entry struct {
	Unit Unit `json:"unit"`
	Crew Crew `json:"crew"`
}

// NewEntry gives a unit a regular crew.
func NewEntry(u Unit) Entry { return Entry{Unit: u, Crew: RegularCrew()} }

// Name is the unit's name.
func (e Entry) Name() string { return e.Unit.Name() }

// BV is the value adjusted for the crew, or 0 if it is unknown.
func (e Entry) BV() int { return e.pricedCrew().Adjust(e.Unit.BV.Value()) }

// Points is the unit's armour plus structure; see Unit.Points.
func (e Entry) Points() int { return e.Unit.Points() }

// TotalBV adds up the adjusted values. It is not complete if one is unknown.
func TotalBV(entries []Entry) (total int, complete bool) {
	return xslices.Sum(entries, Entry.BV), !slices.ContainsFunc(entries, func(e Entry) bool { return !e.Unit.BV.Known() })
}
