package rulebook

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tables"
	"boutdesk/model/unit"
)

// GameTables are the tables of the game, with an event's house rules applied and marked.
type GameTables struct {
	AllAttacks, WeaponAttacks, PhysicalAttacks  tables.Grid
	WholeBody, Punch, Kick, Criticals           tables.Grid
	QuadPunch, QuadKick, Piloting, Falls        tables.Grid
	Cluster, Heat, Consciousness                tables.Grid
	GroundHits, SuperheavyHits, GroundCriticals tables.Grid
	Motive, MotiveModifiers                     tables.Grid
	VTOLHits, VTOLCriticals                     tables.Grid
}

// NewGameTables makes the tables for an event.
func NewGameTables(s rules.Settings) GameTables {
	floating, effectiveness := s.Uses(rules.FloatingCritical), s.Uses(rules.VehicleEffectiveness)
	ground, vtol := tables.Vehicle{Type: unit.Tracked, Effectiveness: effectiveness}, tables.Vehicle{Type: unit.VTOL}
	superheavy := tables.Vehicle{Type: unit.Tracked, Superheavy: true, Effectiveness: effectiveness}
	racks := slices.Sorted(slices.Values(slices.Concat(tables.ShortRangeRacks(), tables.LongRangeRacks())))
	cluster := tables.ClusterGrid(racks...)
	cluster.Notes = []message.Message{message.New("rulebook.racks", "Short", tables.ShortRangeRacks(), "Long", tables.LongRangeRacks())}
	return GameTables{
		AllAttacks: tables.AllAttacksGrid(), WeaponAttacks: tables.WeaponAttacksGrid(), PhysicalAttacks: tables.PhysicalAttacksGrid(),
		WholeBody: tables.WholeBody.Grid(floating), Punch: tables.Punch.Grid(floating), Kick: tables.Kick.Grid(floating),
		QuadPunch: tables.Punch.QuadGrid(), QuadKick: tables.Kick.QuadGrid(), Piloting: tables.PilotingGrid(), Falls: tables.FallGrid(),
		Criticals: tables.MechCriticalGrid(), Cluster: cluster, Heat: tables.HeatLevelsGrid(), Consciousness: tables.ConsciousnessGrid(),
		GroundHits: ground.HitGrid(), SuperheavyHits: superheavy.HitGrid(), GroundCriticals: criticalsOfAnyEngine(ground),
		Motive: tables.MotiveGrid(), MotiveModifiers: tables.MotiveModifierGrid(effectiveness, tables.GroundTypes()...),
		VTOLHits: vtol.HitGrid(), VTOLCriticals: criticalsOfAnyEngine(vtol),
	}
}

func criticalsOfAnyEngine(v tables.Vehicle) tables.Grid {
	g := v.CriticalGrid()
	g.Notes = append(g.Notes, message.New("tables.note.reactor"))
	return g
}

// Tables is the chapter that has each game table as a topic.
func Tables(s rules.Settings) Chapter {
	t := NewGameTables(s)
	c := Chapter{Title: message.New("rulebook.chapter.tables")}
	for _, g := range []tables.Grid{
		t.AllAttacks, t.WeaponAttacks, t.PhysicalAttacks, t.WholeBody, t.Punch, t.Kick, t.QuadPunch, t.QuadKick,
		t.Criticals, t.Cluster, t.Heat, t.Consciousness, t.Piloting, t.Falls,
		t.GroundHits, t.SuperheavyHits, t.GroundCriticals, t.Motive, t.MotiveModifiers, t.VTOLHits, t.VTOLCriticals,
	} {
		c.Topics = append(c.Topics, Topic{ID: g.Title.Key, Title: g.Title, Grid: g})
	}
	c.Topics = append(c.Topics, misprints())
	return c
}

// misprints lists where the common German reference sheet differs from Total Warfare.
func misprints() Topic {
	t := topic("misprints", rule(message.New("rulebook.misprints.intro")))
	t.Grid.Head = []message.Message{message.New("rulebook.misprints.theirs"), message.New("rulebook.misprints.ours")}
	for _, id := range []string{"woods", "secondary", "motive", "wige", "movement", "critical", "physical", "immobile", "water", "minimum"} {
		t.Grid.Rows = append(t.Grid.Rows, []tables.Cell{
			{Text: message.New("rulebook.misprint." + id)}, {Text: message.New("rulebook.correction." + id)},
		})
	}
	return t
}
