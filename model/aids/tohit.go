// Package aids answers the questions that players bring to a referee, from the
// same figures as the printed tables, and shows its working.
package aids

import (
	"boutdesk/model/message"
	"boutdesk/model/tables"
	"boutdesk/model/xslices"
)

// Attack holds the circumstances that count for every attack.
type Attack struct {
	// Skill is the attacker's gunnery for a weapon, and piloting for a physical attack.
	Skill int
	// Movement is tables.AttackerStill, AttackerWalked, AttackerRan or AttackerJumped.
	Movement        tables.Modifier
	Prone, Skidding bool
	Target          Target
	// LightWoods and HeavyWoods count the target's hex and the hexes between.
	LightWoods, HeavyWoods int
	PartialCover           bool
}

// Target is what the target did and how it lies.
type Target struct {
	HexesMoved                        int
	Jumped, Prone, Immobile, Skidding bool
}

// WeaponAttack is a shot with one weapon.
type WeaponAttack struct {
	Attack
	// Range is tables.ShortRange, MediumRange or LongRange.
	Range                  tables.Modifier
	Distance, MinimumRange int
	// Secondary is tables.SecondaryInFront or SecondaryElsewhere, and zero for the primary target.
	Secondary tables.Modifier
	Heat      int
	SensorHit bool
	// ShoulderHit and ArmActuatorHits are those of the arm that holds the weapon.
	ShoulderHit     bool
	ArmActuatorHits int
}

// PhysicalAttack is a blow, kick, push or charge. The damage is that of the limbs used.
type PhysicalAttack struct {
	Attack
	// Kind is one of tables.PhysicalAttacks.
	Kind                             tables.Modifier
	TargetSkill                      int
	TargetIsInfantry                 bool
	ShoulderHits                     int
	ArmActuatorHits, LegActuatorHits int
	HandHit, HipHit, FootHit         bool
}

// Working is the roll needed to hit, term by term.
type Working struct {
	Terms []Term
	// Barred says why the attack cannot be made at all, if it cannot.
	Barred message.Message
	Notes  []message.Message
}

// Term is one part of the roll needed.
type Term struct {
	Text  message.Message
	Value int
}

// Needed is the least roll that hits.
func (w Working) Needed() int {
	return xslices.Sum(w.Terms, func(term Term) int { return term.Value })
}

// Outcomes is how many ways two dice can fall.
const Outcomes = tables.DieFaces * tables.DieFaces

// Ways counts the falls of two dice that hit, out of Outcomes.
func (w Working) Ways() int {
	ways := 0
	for _, roll := range tables.Rolls() {
		if w.Barred.IsZero() && roll >= w.Needed() {
			ways += min(roll-tables.LowestRoll, tables.HighestRoll-roll) + 1
		}
	}
	return ways
}

// Message gives the verdict in a few words.
func (w Working) Message() message.Message {
	switch {
	case !w.Barred.IsZero():
		return w.Barred
	case w.Ways() == 0:
		return message.New("aids.cannot-hit", "Needed", w.Needed())
	case w.Ways() == Outcomes:
		return message.New("aids.cannot-miss")
	}
	return message.New("aids.hits-on", "Needed", w.Needed())
}

func (w *Working) add(text message.Message, value int) {
	if value != 0 {
		w.Terms = append(w.Terms, Term{text, value})
	}
}

// apply adds a modifier under its heading of the printed table, as often as it counts.
func (w *Working) apply(group string, m tables.Modifier, times int) {
	text := message.New("aids.term", "Group", message.New("tables.group."+group), "Modifier", m)
	if times > 1 {
		text = message.New("aids.times", "Text", text, "Times", times)
	}
	w.add(text, m.Value*times)
}

func once(applies bool) int {
	if applies {
		return 1
	}
	return 0
}

func (a Attack) working(skill message.Message, adjacent bool) Working {
	w := Working{Terms: []Term{{skill, a.Skill}}}
	w.apply("attacker", a.Movement, 1)
	w.apply("attacker", tables.AttackerProne, once(a.Prone))
	w.apply("attacker", tables.AttackerSkidding, once(a.Skidding))
	w.add(message.New("aids.target-moved", "Hexes", a.Target.HexesMoved), tables.TargetMovement().At(a.Target.HexesMoved))
	w.apply("target", tables.TargetJumped, once(a.Target.Jumped))
	w.apply("target", tables.TargetProneAdjacent, once(a.Target.Prone && adjacent))
	w.apply("target", tables.TargetProneFar, once(a.Target.Prone && !adjacent))
	w.apply("target", tables.TargetImmobile, once(a.Target.Immobile))
	w.apply("target", tables.TargetSkidding, once(a.Target.Skidding))
	w.apply("terrain", tables.LightWoods, a.LightWoods)
	w.apply("terrain", tables.HeavyWoods, a.HeavyWoods)
	w.apply("terrain", tables.PartialCover, once(a.PartialCover))
	return w
}

// Working works out the roll that the shot needs.
func (a WeaponAttack) Working() Working {
	w := a.working(message.New("aids.gunnery"), a.Distance <= 1)
	w.apply("range", a.Range, 1)
	w.add(message.New("aids.inside-minimum", "Distance", a.Distance, "Minimum", a.MinimumRange),
		tables.InsideMinimumRange(a.MinimumRange, a.Distance))
	w.apply("secondary", a.Secondary, 1)
	w.add(message.New("aids.heat", "Heat", a.Heat), tables.HeatModifiers().At(a.Heat))
	w.apply("damage", tables.SensorHit, once(a.SensorHit))
	if a.ShoulderHit {
		w.apply("damage", tables.ShoulderFiring, 1)
	} else {
		w.apply("damage", tables.ArmActuatorFiring, a.ArmActuatorHits)
	}
	return w
}

// Working works out the roll that the attack needs.
func (a PhysicalAttack) Working() Working {
	w := a.working(message.New("aids.piloting"), true)
	w.apply("attack", a.Kind, 1)
	switch a.Kind {
	case tables.PunchAttack, tables.ClubAttack, tables.SwordAttack, tables.MaceAttack:
		a.withArm(&w)
	case tables.KickAttack:
		a.withLeg(&w)
	case tables.PushAttack:
		w.apply("damage", tables.ShoulderPushing, a.ShoulderHits)
	case tables.ChargeAttack, tables.DeathFromAbove:
		w.add(message.New("aids.skill-difference", "Own", a.Skill, "Target", a.TargetSkill), a.Skill-a.TargetSkill)
	}
	if a.Kind == tables.KickAttack || a.Kind == tables.DeathFromAbove {
		w.apply("target", tables.TargetInfantry, once(a.TargetIsInfantry))
	}
	return w
}

func (a PhysicalAttack) withArm(w *Working) {
	punch := a.Kind == tables.PunchAttack
	w.apply("damage", tables.ArmActuatorStriking, a.ArmActuatorHits)
	switch {
	case a.ShoulderHits > 0:
		w.Barred = message.New("aids.barred.shoulder")
	case a.HandHit && !punch:
		w.Barred = message.New("aids.barred.hand")
	case punch:
		w.apply("damage", tables.HandPunching, once(a.HandHit))
		w.halveDamage(a.ArmActuatorHits)
	}
}

func (a PhysicalAttack) withLeg(w *Working) {
	if a.HipHit {
		w.Barred = message.New("aids.barred.hip")
		return
	}
	w.apply("damage", tables.LegActuatorKicking, a.LegActuatorHits)
	w.apply("damage", tables.FootKicking, once(a.FootHit))
	w.halveDamage(a.LegActuatorHits)
}

func (w *Working) halveDamage(times int) {
	if times > 0 {
		w.Notes = append(w.Notes, message.New("aids.halved", "Count", times))
	}
}
