package aids

import (
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

// Shot is an attack that has hit and must now be placed.
type Shot struct {
	Target unit.Type
	// Table counts only for a target that has punch and kick tables.
	Table    tables.MechTable
	From     tables.Direction
	NoTurret bool
	// Reactor is set for a vehicle that has no fuel tank.
	Reactor bool
	// Superheavy counts only for a type that is built with six sides.
	Superheavy   bool
	PartialCover bool
	// ReachesStructure is set if the damage gets through the armour.
	ReachesStructure bool
}

// Placing is a shot followed through the rolls made so far.
type Placing struct {
	// Steps has a sentence for each roll, and for what follows from it.
	Steps []message.Message
	// Location is empty until it is settled, and for a shot that struck cover.
	Location unit.Location
	// Next asks for a roll of Dice dice. Both are zero once nothing is left to roll.
	Next message.Message
	Dice int
}

// placer hands out the rolls one by one, and notes the first that is missing or impossible.
type placer struct {
	Shot
	Placing
	rolls []int
	err   error
}

// Place follows the shot through the totals rolled, under the event's house rules.
func (s Shot) Place(settings rules.Settings, rolls []int) (Placing, error) {
	p := placer{Shot: s, rolls: rolls}
	if s.Target.Descriptor().Hits == unit.MechHits {
		p.onMech(settings.Uses(rules.FloatingCritical))
	} else {
		p.onVehicle(tables.Vehicle{
			Type: s.Target, NoTurret: s.NoTurret, NoFuelTank: s.Reactor, Superheavy: s.Superheavy && s.Target.CanBeSuperheavy(),
			Effectiveness: settings.Uses(rules.VehicleEffectiveness),
		})
	}
	if p.err == nil && len(p.rolls) > 0 {
		p.err = message.New("aids.nothing-to-roll")
	}
	return p.Placing, p.err
}

func (p *placer) roll(dice int, call message.Message) (int, bool) {
	switch {
	case p.Dice > 0 || p.err != nil:
		return 0, false
	case len(p.rolls) == 0:
		p.Next, p.Dice = call, dice
		return 0, false
	}
	roll := p.rolls[0]
	if p.rolls = p.rolls[1:]; roll < dice || roll > dice*tables.DieFaces {
		p.err = message.New("aids.impossible-roll", "Count", dice, "Most", dice*tables.DieFaces)
	}
	return roll, p.err == nil
}

func (p *placer) addStep(step message.Message) { p.Steps = append(p.Steps, step) }

func (p *placer) onMech(floating bool) {
	hit, ok := p.mechLocation(message.New("aids.call.location"))
	critical := hit.Critical
	if ok && critical && floating {
		hit, ok = p.moveFloatingCritical()
	}
	if !ok {
		return
	}
	if p.covers(hit.Location) {
		p.addStep(message.New("aids.struck-cover"))
		return
	}
	p.applyDamage(hit.Location)
	for _, call := range p.criticalCalls(critical) {
		if !p.mechCritical(call) {
			return
		}
	}
}

func (p *placer) mechLocation(call message.Message) (tables.Hit, bool) {
	table := p.Table
	if !p.Target.Descriptor().PunchAndKickTables || table == "" {
		table = tables.WholeBody
	}
	roll, ok := p.roll(table.Dice(), call)
	if !ok {
		return tables.Hit{}, false
	}
	hit := table.HitOn(p.Target.Descriptor(), p.From, roll)
	p.addStep(message.New("aids.rolled-location", "Roll", roll, "Location", hit.Location))
	return hit, true
}

// moveFloatingCritical moves a critical hit by the house rule. A second 2 reads the same torso again, so it stays.
func (p *placer) moveFloatingCritical() (tables.Hit, bool) {
	p.addStep(message.New("aids.floats"))
	for {
		hit, ok := p.mechLocation(message.New("aids.call.floating"))
		if !ok || !p.covers(hit.Location) {
			return hit, ok
		}
		p.addStep(message.New("aids.floats-past-cover"))
	}
}

func (p *placer) covers(l unit.Location) bool { return p.PartialCover && l.IsLeg() }

func (p *placer) applyDamage(l unit.Location) {
	p.Location = l
	switch {
	case l.IsTorso() && p.From == tables.FromRear:
		p.addStep(message.New("aids.damage-to-rear", "Location", l))
	case l == unit.Rotor:
		p.addStep(message.New("aids.damage-to-rotor"))
	default:
		p.addStep(message.New("aids.damage-to", "Location", l))
	}
}

// criticalCalls lists the rolls for critical hits: one that the table calls for, and one for the structure.
func (p *placer) criticalCalls(byTable bool) []message.Message {
	var calls []message.Message
	if byTable {
		calls = append(calls, message.New("aids.call.critical"))
	}
	if p.ReachesStructure {
		calls = append(calls, message.New("aids.call.structure"))
	}
	return calls
}

// mechCritical reports whether the location is still there to be hit again.
func (p *placer) mechCritical(call message.Message) bool {
	roll, ok := p.roll(2, call)
	if !ok {
		return false
	}
	result := tables.MechCriticals().At(roll)
	if result.BlowsOff && !p.Location.IsTorso() {
		p.addStep(message.New("aids.blown-off", "Roll", roll, "Location", p.Location))
		return false
	}
	p.addStep(message.New("aids.rolled-critical", "Roll", roll, "Result", tables.CriticalHits{Hits: result.Hits}))
	return true
}

func (p *placer) onVehicle(v tables.Vehicle) {
	roll, ok := p.roll(2, message.New("aids.call.location"))
	if !ok {
		return
	}
	hit := v.Hit(p.From, roll)
	p.addStep(message.New("aids.rolled-location", "Roll", roll, "Location", hit.Location))
	p.applyDamage(hit.Location)
	for _, call := range p.criticalCalls(hit.Critical) {
		if roll, ok := p.roll(2, call); ok {
			p.addStep(message.New("aids.rolled-critical", "Roll", roll, "Result", v.Critical(hit.Location, roll)))
		}
	}
	if !hit.Motive {
		return
	}
	if roll, ok := p.roll(2, message.New("aids.call.motive")); ok {
		total := roll + p.From.MotiveModifier() + v.MotiveModifier()
		p.addStep(message.New("aids.rolled-motive", "Roll", roll, "Direction", p.From.MotiveModifier(),
			"Type", v.MotiveModifier(), "Total", total, "Result", tables.MotiveTable().At(total)))
	}
}
