package tables_test

import (
	"strings"
	"testing"

	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

func written(g tables.Grid) string {
	var rows []string
	for _, row := range g.Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, en.Say(cell.Text))
		}
		rows = append(rows, strings.TrimSpace(strings.Join(cells, " ")))
	}
	return strings.Join(rows, "; ")
}

func TestEveryOtherCell(t *testing.T) {
	vtol := tables.Vehicle{Type: unit.VTOL, Effectiveness: true}
	for _, c := range []struct {
		grid tables.Grid
		want string
	}{
		{tables.MechCriticalGrid(), "2–7 None; 8–9 1 critical hit; 10–11 2 critical hits; 12 Torso: 3. Head, arm or leg: blown off"},
		{tables.Kick.Grid(true), "1–3 Left leg Right leg Right leg; 4–6 Left leg Left leg Right leg"},
		{tables.ConsciousnessGrid(), "Roll at least 3 5 7 10 11 dead"},
		{tables.HeatLevelsGrid(), "Movement points at 5: −1 at 10: −2 at 15: −3 at 20: −4 at 25: −5; " +
			"To-hit modifier at 8: +1 at 13: +2 at 17: +3 at 24: +4; " +
			"Roll to avoid shutdown at 14: 4+ at 18: 6+ at 22: 8+ at 26: 10+ at 30: fails; " +
			"Roll to avoid ammo explosion at 19: 4+ at 23: 6+ at 28: 8+"},
		{tables.MotiveGrid(), "2–5 No effect; 6–7 +1 to driving rolls; 8–9 −1 cruising MP, +2 to driving rolls; " +
			"10–11 Cruising MP halved (round up), +3 to driving rolls; 12+ Immobile"},
		{tables.MotiveModifierGrid(false, tables.GroundTypes()...), "Attack from the rear +1; Attack from a side +2; " +
			"Tracked or naval +0; Wheeled vehicle +2; Hovercraft +3; WiGE +4"},
		{tables.MotiveModifierGrid(true, tables.GroundTypes()...), "Attack from the rear +1; Attack from a side +2; " +
			"Tracked or naval +0; Wheeled vehicle +1 †; Hovercraft +2 †; WiGE +3 †"},
		{tables.AllAttacksGrid(), "Attacker; Walked +1; Ran +2; Jumped +3; Prone +2; Skidding +1; " +
			"Target; Prone, adjacent −2; Prone, further off +1; Immobile −4; Skidding +2; Jumped or airborne +1; " +
			"Hexes the target moved; 0–2 +0; 3–4 +1; 5–6 +2; 7–9 +3; 10–17 +4; 18–24 +5; 25+ +6; " +
			"Terrain; Light woods, each hex +1; Heavy woods, each hex +2; Partial cover +1"},
		{tables.WeaponAttacksGrid(), "Range; Short +0; Medium +2; Long +4; Secondary target; In the front arc +1; Elsewhere +2; " +
			"Heat; 0–7 +0; 8–12 +1; 13–16 +2; 17–23 +3; 24+ +4; " +
			"Attacker's damage; Sensor hit +2; Shoulder hit +4; Each upper or lower arm actuator +1"},
		{tables.PhysicalAttacksGrid(), "Attack; Punch +0; Kick −2; Push −1; Club or hatchet −1; Sword or retractable blade −2; Mace +1; " +
			"Charge +0; Death from above +0; Attacker's damage; Each shoulder: push +2; " +
			"Each upper or lower arm actuator: punch, physical weapon +2; Hand actuator: punch +1; " +
			"Each upper or lower leg actuator: kick +2; Foot actuator: kick +1; Target; Infantry: kick, death from above +3"},
		{vtol.HitGrid(), "2 Front, critical Rear, critical Side, critical; 3 Rotor Rotor Rotor; 4 Turret Turret Turret; " +
			"5 Right side Left side Front; 6 Front Rear Side; 7 Front Rear Side; 8 Front Rear Side, critical; 9 Left side Right side Rear; " +
			"10 Rotor Rotor Rotor; 11 Rotor Rotor Rotor; 12 Rotor, critical Rotor, critical Rotor, critical"},
		{vtol.CriticalGrid(), "2–5 None None None None None; " +
			"6 Co-pilot Cargo/infantry Weapon malfunction Rotor damage Stabiliser; " +
			"7 Weapon malfunction Weapon malfunction Cargo/infantry Rotor damage Turret jam; " +
			"8 Stabiliser Stabiliser Stabiliser Rotor damage Weapon malfunction; " +
			"9 Sensors Weapon destroyed Weapon destroyed Flight stabiliser Turret locks; " +
			"10 Pilot Sensors Engine Flight stabiliser Weapon destroyed; " +
			"11 Weapon destroyed Engine Ammunition Rotor destroyed Ammunition; " +
			"12 Crew killed Fuel tank Fuel tank Rotor destroyed Turret blown off"},
	} {
		if got := written(c.grid); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", en.Say(c.grid.Title), got, c.want)
		}
	}
}

func TestLifeSupportNote(t *testing.T) {
	if got := en.Say(tables.LifeSupportNote()); !strings.Contains(got, "1 pilot hit from heat 15, 2 pilot hits from heat 26") {
		t.Error(got)
	}
}

func TestWithoutATurret(t *testing.T) {
	if got := (tables.Vehicle{Type: unit.Wheeled, NoTurret: true}).Hit(tables.FromRight, 12); got != (tables.Hit{Location: unit.RightSide, Critical: true}) {
		t.Errorf("a ground vehicle is hit on %+v", got)
	}
	if got := (tables.Vehicle{Type: unit.VTOL, NoTurret: true}).Hit(tables.FromFront, 4); got.Location != unit.Rotor {
		t.Errorf("a VTOL is hit on %+v", got)
	}
}
