package tables

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Direction is the side of its target from which an attack comes.
type Direction string

// The directions of attack.
const (
	FromFront Direction = "front"
	FromRear  Direction = "rear"
	FromLeft  Direction = "left"
	FromRight Direction = "right"
)

// Directions lists every direction of attack.
func Directions() []Direction { return []Direction{FromFront, FromLeft, FromRight, FromRear} }

// IsSide reports whether the attack comes from the left or the right.
func (d Direction) IsSide() bool { return d == FromLeft || d == FromRight }

// Message names the direction.
func (d Direction) Message() message.Message { return message.New("tables.from." + string(d)) }

// Hit is a cell of a hit location table.
type Hit struct {
	Location unit.Location
	// Critical calls for a roll on the critical hits table, even if the armour holds.
	Critical bool
	// Motive calls for a roll on the motive damage table.
	Motive bool
}

// MechTable is one of the tables that place a hit on a 'Mech.
type MechTable string

// The hit location tables of a 'Mech. The whole body takes two dice, the others one.
const (
	WholeBody MechTable = "body"
	Punch     MechTable = "punch"
	Kick      MechTable = "kick"
)

// mechLocations has no column for the rear, which reads the front's.
var mechLocations = map[MechTable]map[Direction][]unit.Location{
	WholeBody: {
		FromLeft:  {"LT", "LL", "LA", "LA", "LL", "LT", "CT", "RT", "RA", "RL", "HD"},
		FromFront: {"CT", "RA", "RA", "RL", "RT", "CT", "LT", "LL", "LA", "LA", "HD"},
		FromRight: {"RT", "RL", "RA", "RA", "RL", "RT", "CT", "LT", "LA", "LL", "HD"},
	},
	Punch: {
		FromLeft:  {"LT", "LT", "CT", "LA", "LA", "HD"},
		FromFront: {"LA", "LT", "CT", "RT", "RA", "HD"},
		FromRight: {"RT", "RT", "CT", "RA", "RA", "HD"},
	},
	Kick: {
		FromLeft:  {"LL", "LL", "LL", "LL", "LL", "LL"},
		FromFront: {"RL", "RL", "RL", "LL", "LL", "LL"},
		FromRight: {"RL", "RL", "RL", "RL", "RL", "RL"},
	},
}

// Dice is how many dice are rolled on t.
func (t MechTable) Dice() int {
	if t == WholeBody {
		return 2
	}
	return 1
}

// Hit reads the table, which names a biped's locations.
func (t MechTable) Hit(from Direction, roll int) Hit {
	if !from.IsSide() {
		from = FromFront
	}
	return Hit{Location: at(mechLocations[t][from], t.Dice(), roll), Critical: t == WholeBody && roll <= LowestRoll}
}

// quadLocations stand in for the tables of punches and kicks, which can strike all four legs.
var quadLocations = map[MechTable]map[Direction][]unit.Location{
	Punch: {
		FromLeft:  {"LT", "LT", "CT", "FLL", "RLL", "HD"},
		FromFront: {"FLL", "LT", "CT", "RT", "FRL", "HD"},
		FromRear:  {"RLL", "LT", "CT", "RT", "RRL", "HD"},
		FromRight: {"RT", "RT", "CT", "FRL", "RRL", "HD"},
	},
	Kick: {
		FromLeft:  {"FLL", "FLL", "FLL", "RLL", "RLL", "RLL"},
		FromFront: {"FRL", "FRL", "FRL", "FLL", "FLL", "FLL"},
		FromRear:  {"RRL", "RRL", "RRL", "RLL", "RLL", "RLL"},
		FromRight: {"FRL", "FRL", "FRL", "RRL", "RRL", "RRL"},
	},
}

// HitOn reads the table for a type of 'Mech, in that type's own locations.
func (t MechTable) HitOn(target *unit.Descriptor, from Direction, roll int) Hit {
	if own := quadLocations[t][from]; own != nil && slices.Contains(target.Locations, unit.FrontLeftLeg) {
		return Hit{Location: at(own, 1, roll)}
	}
	hit := t.Hit(from, roll)
	hit.Location = target.Limb(hit.Location)
	return hit
}

// Message names the table.
func (t MechTable) Message() message.Message { return message.New("tables.mech." + string(t)) }

// CriticalHits is a result on a 'Mech's critical hits table.
type CriticalHits struct {
	Hits int
	// BlowsOff takes a head or limb away, in place of the hits.
	BlowsOff bool
}

// MechCriticals is the table of a 'Mech's critical hits.
func MechCriticals() Banded[CriticalHits] {
	return Banded[CriticalHits]{
		{Band{2, 7}, CriticalHits{}},
		{Band{8, 9}, CriticalHits{Hits: 1}},
		{Band{10, 11}, CriticalHits{Hits: 2}},
		{Band{12, 12}, CriticalHits{Hits: 3, BlowsOff: true}},
	}
}

// Message says what the result does.
func (c CriticalHits) Message() message.Message {
	switch {
	case c.BlowsOff:
		return message.New("tables.criticals.blown-off", "Hits", c.Hits)
	case c.Hits == 0:
		return NoCritical.Message()
	}
	return message.New("tables.criticals.hits", "Count", c.Hits)
}

// Loss is a kind of damage that shoots a 'Mech down under the house rule, once it has Limit of it.
type Loss struct {
	ID    string
	Limit int
}

// ShotDownBy lists the conditions of the house rule, of which any one is enough.
func ShotDownBy() []Loss {
	return []Loss{{"engine", 3}, {"gyro", 2}, {"cockpit", 1}, {"pilot", FatalPilotHits}, {"head", 1}, {"limbs", 3}, {"ruling", 1}}
}

// ShotDownFor suits the conditions to a 'Mech. They are written for a standard one: a heavy-duty
// gyro takes one more hit to destroy, and a pilot in a torso cockpit survives the loss of the head.
func ShotDownFor(build unit.Build) []Loss {
	losses := slices.DeleteFunc(ShotDownBy(), func(l Loss) bool { return l.ID == "head" && build.Cockpit == unit.TorsoCockpit })
	for _, limit := range SystemLimits(build) {
		if i := slices.IndexFunc(losses, func(l Loss) bool { return l.ID == string(limit.System) }); i >= 0 {
			losses[i].Limit = limit.Hits
		}
	}
	return losses
}

// Message states the condition, as in "3 engine hits".
func (l Loss) Message() message.Message {
	return message.New("tables.shot-down."+l.ID, "Limit", l.Limit)
}

// InitiativeBonus is what the house rule adds to the roll of a side that has lost this often running.
func InitiativeBonus(losses int) int { return max(0, losses-1) }

// LongestInitiativeRun is the most losses running that can happen: after
// them, the bonus lifts the lowest roll above the highest.
const LongestInitiativeRun = HighestRoll - LowestRoll + 2

// PunchDamage is what a 'Mech of this weight does with a whole arm: a tenth of its tons, rounded up.
func PunchDamage(tons int) int { return (tons + 9) / 10 }

// KickDamage is what a 'Mech of this weight does with a whole leg: a fifth of its tons, rounded up.
func KickDamage(tons int) int { return (tons + 4) / 5 }

// EngineHitHeat is what each engine hit adds to a 'Mech's heat in every turn.
const EngineHitHeat = 5

// SystemLimit is a part of a 'Mech with the number of critical hits that destroys it.
type SystemLimit struct {
	System unit.System
	Hits   int
}

// SystemLimits lists the parts whose hits are counted on a record sheet.
// A heavy-duty gyro survives one hit more than others.
func SystemLimits(build unit.Build) []SystemLimit {
	gyro := 2
	if build.Gyro == unit.HeavyDutyGyro {
		gyro++
	}
	return []SystemLimit{{unit.Engine, 3}, {unit.Gyro, gyro}, {unit.Sensors, 2}, {unit.LifeSupport, 1}}
}

// FatalPilotHits is the number of hits that kills a pilot.
const FatalPilotHits = 6

// ConsciousnessTarget is the least roll on two dice that keeps a pilot with
// 1 to 5 hits conscious, or wakes one.
func ConsciousnessTarget(hits int) int { return at([]int{3, 5, 7, 10, 11}, 1, hits) }
