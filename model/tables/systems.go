package tables

import "boutdesk/model/unit"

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
