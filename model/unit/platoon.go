package unit

import "boutdesk/model/message"

// Platoon is what conventional infantry has in place of armour and mounted weapons.
// Its armour kit is named in Build.Armour, and its field guns are in Equipment.
type Platoon struct {
	Squads    int    `json:"squads"`
	SquadSize int    `json:"squad_size"`
	Motion    Motion `json:"motion"`
	// Beast names the animal that mounted troops ride.
	Beast string `json:"beast,omitempty"`

	Primary   SmallArm `json:"primary"`
	Secondary SmallArm `json:"secondary,omitzero"`
	// Range chooses the row of the table of range modifiers, and PointBlank is added to it at range 0.
	Range      int `json:"range"`
	PointBlank int `json:"point_blank,omitempty"`

	// Divisor divides the damage that the platoon takes.
	Divisor  float64  `json:"divisor"`
	Implants []string `json:"implants,omitempty"`
}

// SmallArm is one kind of weapon that a platoon's troopers carry.
type SmallArm struct {
	// Item is the id in the equipment table. It is empty for an unknown weapon.
	Item     string `json:"item,omitempty"`
	Name     string `json:"name"`
	PerSquad int    `json:"per_squad"`
	// Damage is what one weapon adds, in hundredths of a point.
	Damage int `json:"damage,omitempty"`
}

// Troopers is the platoon's full strength.
func (p Platoon) Troopers() int { return p.Squads * p.SquadSize }

// SmallArms lists the weapons that the platoon has any of.
func (p Platoon) SmallArms() []SmallArm {
	var arms []SmallArm
	for _, arm := range []SmallArm{p.Primary, p.Secondary} {
		if arm.PerSquad > 0 {
			arms = append(arms, arm)
		}
	}
	return arms
}

// Damage is what this many troopers do if all of them hit. Each does the average of a squad.
func (p Platoon) Damage(troopers int) int {
	squad := p.Primary.PerSquad*p.Primary.Damage + p.Secondary.PerSquad*p.Secondary.Damage
	return (troopers*squad + 50*p.SquadSize) / (100 * p.SquadSize)
}

// rangeModifiers has, for each Range, the to-hit modifier at 0 hexes, 1 hex and so on.
var rangeModifiers = [][]int{
	{0},
	{-2, 0, 2, 4},
	{-2, 0, 0, 2, 2, 4, 4},
	{-2, 0, 0, 0, 2, 2, 2, 4, 4, 4},
	{-2, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4},
	{-1, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4},
	{-1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 4, 4, 4, 5, 5, 5},
	{-1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 6, 6, 6, 6},
}

// RangeModifiers lists the to-hit modifier for each range in hexes, from 0 to the longest.
func (p Platoon) RangeModifiers() []int {
	row := rangeModifiers[p.Range]
	return append([]int{row[0] + p.PointBlank}, row[1:]...)
}

// IsSound reports whether the platoon's size and range are ones that the rules have.
func (p Platoon) IsSound() bool {
	return min(p.Squads, p.SquadSize) > 0 && max(p.Squads, p.SquadSize, p.Troopers()) <= MaxSoldiers &&
		p.Range >= 0 && p.Range < len(rangeModifiers)
}

// IsSound reports whether a stored unit has the platoon that its type needs.
func (u Unit) IsSound() bool {
	return u.Descriptor().Construction != PlatoonConstruction || u.Platoon != nil && u.Platoon.IsSound()
}

// Motion is how a platoon moves.
type Motion string

// The motions.
const (
	OnFoot         Motion = "foot"
	JumpPacks      Motion = "jump"
	Motorised      Motion = "motorised"
	MotorisedScuba Motion = "scuba"
	OnBeasts       Motion = "beast"
	OnTracks       Motion = "tracked"
	OnWheels       Motion = "wheeled"
	InHovercraft   Motion = "hover"
	InVTOLs        Motion = "vtol"
	InSubmarines   Motion = "submarine"
)

// Message names the motion.
func (m Motion) Message() message.Message { return message.New("unit.motion." + string(m)) }
