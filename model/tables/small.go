package tables

import (
	"strings"

	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// SquadLegAttack is the modifier of battle armour's leg attack, by the troopers left.
func SquadLegAttack() Banded[int] {
	return Banded[int]{{Band{1, 1}, 7}, {Band{2, 2}, 5}, {Band{3, 3}, 2}, {Band{4, Open}, 0}}
}

// SquadSwarmAttack is the modifier of battle armour's swarm attack, by the troopers left.
func SquadSwarmAttack() Banded[int] { return Banded[int]{{Band{1, 3}, 5}, {Band{4, Open}, 2}} }

// PlatoonLegAttack is the modifier of a platoon's leg attack, by the troopers left. Fewer cannot attack.
func PlatoonLegAttack() Banded[int] {
	return Banded[int]{{Band{5, 9}, 7}, {Band{10, 15}, 5}, {Band{16, 21}, 2}, {Band{22, Open}, 0}}
}

// PlatoonSwarmAttack is the modifier of a platoon's swarm attack, by the troopers left. Fewer cannot attack.
func PlatoonSwarmAttack() Banded[int] { return Banded[int]{{Band{16, 21}, 5}, {Band{22, Open}, 2}} }

// ProtoMechHit is a row of a ProtoMech's hit location table.
type ProtoMechHit struct {
	Rolls string
	Where message.Message
	// Criticals are the effects of the location's critical hits, in the order in which they happen.
	Criticals []message.Message
}

// ProtoMechHits is the hit location table as it holds for one ProtoMech.
func ProtoMechHits(u unit.Unit) []ProtoMechHit {
	// A star marks a critical hit that also wounds the pilot.
	say := func(id string) message.Message {
		if id, wounds := strings.CutSuffix(id, "*"); wounds {
			return message.New("tables.marked", "Text", message.New("tables.protomech."+id), "Mark", "*")
		}
		return message.New("tables.protomech." + id)
	}
	row := func(rolls string, where message.Source, criticals ...string) ProtoMechHit {
		return ProtoMechHit{rolls, where.Message(), xslices.Map(criticals, say)}
	}
	nearMiss, torso := row("3, 11", say("miss")), row("6–8", unit.Torso, "jump*", "half-jump*", "unit-destroyed")
	if u.Has(unit.Glider) {
		nearMiss, torso = row("3, 11", say("wings"), "cruise", "cruise", "cruise"), row("6–8", unit.Torso, "cruise*", "half-cruise*", "unit-destroyed")
	}
	var hits []ProtoMechHit
	if _, armed := u.Section(unit.MainGun); armed {
		hits = append(hits, row("2", unit.MainGun, "destroyed"))
	} else {
		torso.Rolls = "2, " + torso.Rolls // the damage of a hit on what is not there moves on to the torso
	}
	legs, head := row("5, 9", unit.Legs, "walk", "half-walk", "no-move*"), row("12", unit.Head, "to-hit", "no-long-range*")
	if u.Has(unit.FourLegged) {
		legs.Rolls = "4, 5, 9, 10"
		return append(hits, nearMiss, legs, torso, head)
	}
	return append(hits, nearMiss, row("4", unit.RightArm, "to-hit", "destroyed*"), legs, torso, row("10", unit.LeftArm, "to-hit", "destroyed*"), head)
}
