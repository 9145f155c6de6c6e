package tables

import (
	"cmp"

	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// Vehicle is what the vehicle tables need to know about a target and the event.
type Vehicle struct {
	Type     unit.Type
	NoTurret bool
	// NoFuelTank is set for a vehicle with a reactor, which takes the hits on a fuel tank.
	NoFuelTank bool
	// Superheavy is set for a vehicle with six sides.
	Superheavy bool
	// Effectiveness turns the vehicle effectiveness house rule on. It leaves VTOLs as they are.
	Effectiveness bool
}

// facing is the armour that an attack meets head on.
var facing = map[Direction]unit.Location{
	FromFront: unit.Front, FromRear: unit.Rear, FromLeft: unit.LeftSide, FromRight: unit.RightSide,
}

// nearSides are the sides that rolls of 5 and of 9 hit in place of the facing one.
var nearSides = map[Direction][2]unit.Location{
	FromFront: {unit.RightSide, unit.LeftSide},
	FromRear:  {unit.LeftSide, unit.RightSide},
	FromLeft:  {unit.Front, unit.Rear},
	FromRight: {unit.Front, unit.Rear},
}

// Hit reads the vehicle's hit location table.
func (v Vehicle) Hit(from Direction, roll int) Hit {
	return at(v.table().hits(v, from), LowestRoll, roll)
}

func (v Vehicle) groundColumn(from Direction) []Hit {
	face, turret := facing[from], unit.Turret
	if v.NoTurret {
		turret = face
	}
	return []Hit{
		2:  {Location: face, Critical: true},
		3:  {Location: face, Motive: true},
		4:  {Location: face, Motive: true},
		5:  {Location: nearSides[from][0], Motive: true},
		6:  {Location: face},
		7:  {Location: face},
		8:  {Location: face, Critical: from.IsSide() && !v.Effectiveness},
		9:  {Location: nearSides[from][1], Motive: !v.Effectiveness},
		10: {Location: turret},
		11: {Location: turret},
		12: {Location: turret, Critical: true},
	}[LowestRoll:]
}

// superheavyColumn takes an attack from the side to meet one of the two forward sides.
func (v Vehicle) superheavyColumn(from Direction) []Hit {
	column, face := v.groundColumn(from), facing[from]
	column[3-LowestRoll].Location = cmp.Or(map[Direction]unit.Location{FromFront: unit.FrontRightSide, FromRear: unit.RearLeftSide}[from], unit.Front)
	column[5-LowestRoll] = Hit{Location: face, Motive: !from.IsSide()}
	column[9-LowestRoll].Location = face
	return column
}

func (v Vehicle) vtolColumn(from Direction) []Hit {
	face, turret := facing[from], unit.Turret
	if v.NoTurret {
		turret = unit.Rotor
	}
	return []Hit{
		2:  {Location: face, Critical: true},
		3:  {Location: unit.Rotor},
		4:  {Location: turret},
		5:  {Location: nearSides[from][0]},
		6:  {Location: face},
		7:  {Location: face},
		8:  {Location: face, Critical: from.IsSide()},
		9:  {Location: nearSides[from][1]},
		10: {Location: unit.Rotor},
		11: {Location: unit.Rotor},
		12: {Location: unit.Rotor, Critical: true},
	}[LowestRoll:]
}

// Critical is a result on a vehicle's critical hits table.
type Critical string

// The critical hits of vehicles.
const (
	NoCritical        Critical = "none"
	Driver            Critical = "driver"
	Commander         Critical = "commander"
	CoPilot           Critical = "co-pilot"
	PilotHit          Critical = "pilot"
	CrewStunned       Critical = "crew-stunned"
	CrewKilled        Critical = "crew-killed"
	WeaponMalfunction Critical = "weapon-malfunction"
	WeaponDestroyed   Critical = "weapon-destroyed"
	Stabiliser        Critical = "stabiliser"
	Sensors           Critical = "sensors"
	Cargo             Critical = "cargo"
	Engine            Critical = "engine"
	Ammunition        Critical = "ammunition"
	FuelTank          Critical = "fuel-tank"
	TurretJam         Critical = "turret-jam"
	TurretLocks       Critical = "turret-locks"
	TurretBlownOff    Critical = "turret-blown-off"
	RotorDamage       Critical = "rotor-damage"
	FlightStabiliser  Critical = "flight-stabiliser"
	RotorsDestroyed   Critical = "rotors-destroyed"
)

// Message names the critical hit.
func (c Critical) Message() message.Message { return message.New("tables.critical." + string(c)) }

// Penalties lists what each further critical hit of one kind adds to a vehicle's rolls.
// It is empty for a kind that adds nothing.
func (c Critical) Penalties() []int {
	return map[Critical][]int{
		Commander: {1}, CoPilot: {1}, Driver: {2}, PilotHit: {2}, FlightStabiliser: {3}, Sensors: {1, 2, 3},
	}[c]
}

// lowestCriticalRoll is where the columns below start. Both sides share the left one's.
const lowestCriticalRoll = 6

var turretCriticals = []Critical{Stabiliser, TurretJam, WeaponMalfunction, TurretLocks, WeaponDestroyed, Ammunition, TurretBlownOff}

// vehicleTable is the hit locations and critical hits of one unit.HitTable.
type vehicleTable struct {
	hitTitle, hitNote, criticalTitle string
	// effectivenessNote is empty if that house rule changes nothing here.
	effectivenessNote string
	hits              func(Vehicle, Direction) []Hit
	criticals         map[unit.Location][]Critical
}

var vehicleTables = map[unit.HitTable]*vehicleTable{
	unit.GroundHits: {
		hitTitle: "tables.title.ground-hits", hitNote: "tables.note.motive-roll", criticalTitle: "tables.title.ground-criticals",
		effectivenessNote: "tables.note.effective-hits", hits: Vehicle.groundColumn,
		criticals: map[unit.Location][]Critical{
			unit.Front:    {Driver, WeaponMalfunction, Stabiliser, Sensors, Commander, WeaponDestroyed, CrewKilled},
			unit.Rear:     {WeaponMalfunction, Cargo, Stabiliser, WeaponDestroyed, Engine, Ammunition, FuelTank},
			unit.LeftSide: {Cargo, WeaponMalfunction, CrewStunned, Stabiliser, WeaponDestroyed, Engine, FuelTank},
			unit.Turret:   turretCriticals,
		},
	},
	unit.VTOLHits: {
		hitTitle: "tables.title.vtol-hits", hitNote: "tables.note.rotor", criticalTitle: "tables.title.vtol-criticals",
		hits: Vehicle.vtolColumn,
		criticals: map[unit.Location][]Critical{
			unit.Front:    {CoPilot, WeaponMalfunction, Stabiliser, Sensors, PilotHit, WeaponDestroyed, CrewKilled},
			unit.Rear:     {Cargo, WeaponMalfunction, Stabiliser, WeaponDestroyed, Sensors, Engine, FuelTank},
			unit.LeftSide: {WeaponMalfunction, Cargo, Stabiliser, WeaponDestroyed, Engine, Ammunition, FuelTank},
			unit.Rotor:    {RotorDamage, RotorDamage, RotorDamage, FlightStabiliser, FlightStabiliser, RotorsDestroyed, RotorsDestroyed},
			unit.Turret:   turretCriticals,
		},
	},
}

func (v Vehicle) table() *vehicleTable {
	if v.Superheavy {
		table := *vehicleTables[unit.GroundHits]
		table.hits, table.hitTitle, table.hitNote = Vehicle.superheavyColumn, "tables.title.superheavy-hits", "tables.note.superheavy"
		return &table
	}
	return cmp.Or(vehicleTables[v.Type.Descriptor().Hits], vehicleTables[unit.GroundHits])
}

// sharedColumns gives the locations that read another's critical hits.
var sharedColumns = map[unit.Location]unit.Location{
	unit.RightSide: unit.LeftSide, unit.FrontTurret: unit.Turret,
	unit.FrontLeftSide: unit.LeftSide, unit.FrontRightSide: unit.LeftSide, unit.RearLeftSide: unit.LeftSide, unit.RearRightSide: unit.LeftSide,
}

// Critical reads the vehicle's critical hits table for the location that was hit.
func (v Vehicle) Critical(where unit.Location, roll int) Critical {
	column := v.table().criticals[cmp.Or(sharedColumns[where], where)]
	if roll < lowestCriticalRoll || column == nil {
		return NoCritical
	}
	hit := at(column, lowestCriticalRoll, roll)
	if hit == FuelTank && v.NoFuelTank {
		return Engine
	}
	return hit
}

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
	return unit.TypesWhere(func(d *unit.Descriptor) bool { return d.Hits == unit.GroundHits && !d.Afloat && !d.OnRails })
}

// MotiveModifier is what the vehicle's type adds to the motive roll.
func (v Vehicle) MotiveModifier() int {
	modifier := v.Type.Descriptor().MotiveModifier
	if v.Effectiveness {
		return max(0, modifier-1)
	}
	return modifier
}
