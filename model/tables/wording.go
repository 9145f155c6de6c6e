package tables

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Grid is the table with a row for each roll. Floating applies the floating critical house rule.
func (t MechTable) Grid(floating bool) Grid {
	g := Grid{
		Title: t.Message(),
		Head:  []message.Message{diceHead(t.Dice()), FromLeft.Message(), message.New("tables.front-or-rear"), FromRight.Message()},
	}
	for _, band := range t.bands() {
		row := []Cell{figure(band)}
		for _, from := range []Direction{FromLeft, FromFront, FromRight} {
			hit := t.Hit(from, band.From)
			row = append(row, cell(hit.annotate(hit.Location.Message())).markedIf(hit.Critical && floating))
		}
		g.Rows = append(g.Rows, row)
	}
	if t == WholeBody && floating {
		g.Notes = append(g.Notes, houseNote(message.New("tables.note.floating")))
	}
	return g
}

func (t MechTable) bands() []Band {
	if t == Kick {
		return []Band{{1, 3}, {4, 6}}
	}
	return Band{t.Dice(), t.Dice() * DieFaces}.singly()
}

// annotate adds to a location's name what else the hit calls for.
func (h Hit) annotate(name message.Message) message.Message {
	switch {
	case h.Critical:
		return message.New("tables.hit.critical", "Location", name)
	case h.Motive:
		return message.New("tables.hit.motive", "Location", name)
	}
	return name
}

// MechCriticalGrid is the table of a 'Mech's critical hits.
func MechCriticalGrid() Grid {
	return effectGrid(message.New("tables.title.criticals"), MechCriticals())
}

// ClusterGrid has a row for each roll and a column for each of the sizes, which must be among ClusterSizes.
func ClusterGrid(sizes ...int) Grid {
	g := Grid{Title: message.New("tables.title.cluster"), Head: []message.Message{diceHead(2)}}
	for _, size := range sizes {
		g.Head = append(g.Head, figure(size).Text)
	}
	for _, roll := range Rolls() {
		row := []Cell{figure(roll)}
		for _, size := range sizes {
			hits, _ := ClusterHits(size, roll)
			row = append(row, figure(hits))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// HeatLevelsGrid has a row for each kind of heat effect, with its levels side by side.
func HeatLevelsGrid() Grid {
	g := Grid{
		Title: message.New("tables.title.heat"),
		Notes: []message.Message{message.New("tables.note.heat"), LifeSupportNote()},
	}
	for _, kind := range []HeatKind{HeatMovement, HeatToHit, HeatShutdown, HeatExplosion} {
		row := []Cell{cell(message.New("tables.heat-kind." + string(kind)))}
		for _, effect := range kind.Effects() {
			row = append(row, cell(message.New("tables.heat.level", "Heat", effect.Heat, "Effect", effect)))
		}
		g.Rows = append(g.Rows, append(row, make([]Cell, max(0, g.Columns()-len(row)))...))
	}
	return g
}

// Message gives the effect as a figure, such as "−2" or "6+".
func (e HeatEffect) Message() message.Message {
	switch {
	case e.Kind == HeatMovement:
		return message.Plain(Signed(-e.Value))
	case e.Kind == HeatToHit:
		return message.Plain(Signed(e.Value))
	case e.Kind == HeatPilot:
		return figure(e.Value).Text
	case e.Value == 0:
		return message.New("tables.heat.no-roll")
	}
	return message.Plain(Band{e.Value, Open}.String())
}

// LifeSupportNote says what heat does to a pilot whose life support is hit.
func LifeSupportNote() message.Message {
	var levels []message.Message
	for _, effect := range HeatPilot.Effects() {
		levels = append(levels, message.New("tables.heat.from", "Effect", message.New("tables.heat.pilot", "Count", effect.Value), "Heat", effect.Heat))
	}
	return message.New("tables.note.life-support", "Levels", levels)
}

// ConsciousnessGrid gives the roll needed for each pilot hit.
func ConsciousnessGrid() Grid {
	g := Grid{Title: message.New("tables.title.consciousness"), Head: []message.Message{message.New("tables.pilot-hits")}}
	row := []Cell{cell(message.New("tables.roll-at-least"))}
	for hits := 1; hits < FatalPilotHits; hits++ {
		g.Head = append(g.Head, figure(hits).Text)
		row = append(row, figure(ConsciousnessTarget(hits)))
	}
	g.Head = append(g.Head, figure(FatalPilotHits).Text)
	g.Rows = [][]Cell{append(row, cell(message.New("tables.dead")))}
	return g
}

// HitGrid is the vehicle's hit location table, with the house rule applied and marked.
func (v Vehicle) HitGrid() Grid {
	g := Grid{
		Title: message.New(v.table().hitTitle),
		Head:  []message.Message{diceHead(2), FromFront.Message(), FromRear.Message(), message.New("tables.side")},
		Notes: []message.Message{message.New(v.table().hitNote)},
	}
	if note := v.table().effectivenessNote; v.Effectiveness && note != "" {
		g.Notes = append(g.Notes, houseNote(message.New(note)))
	}
	byTheBook := Vehicle{Type: v.Type, NoTurret: v.NoTurret, Superheavy: v.Superheavy}
	for _, roll := range Rolls() {
		row := []Cell{figure(roll)}
		for _, from := range []Direction{FromFront, FromRear, FromLeft} {
			hit := v.Hit(from, roll)
			name := hit.Location.Message()
			if from.IsSide() {
				name = eitherSide(hit.Location)
			}
			row = append(row, cell(hit.annotate(name)).markedIf(hit != byTheBook.Hit(from, roll)))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// eitherSide names a location in a table where the left side stands for both.
func eitherSide(l unit.Location) message.Message {
	if l == unit.LeftSide {
		return message.New("tables.side")
	}
	return l.Message()
}

// CriticalGrid is the vehicle's critical hits table.
func (v Vehicle) CriticalGrid() Grid {
	columns := slices.DeleteFunc([]unit.Location{unit.Front, unit.Rear, unit.LeftSide, unit.Rotor, unit.Turret}, func(where unit.Location) bool {
		return v.table().criticals[where] == nil || where == unit.Turret && v.NoTurret
	})
	g := Grid{Title: message.New(v.table().criticalTitle), Head: slices.Insert(xslices.Map(columns, eitherSide), 0, diceHead(2))}
	for _, band := range append([]Band{{LowestRoll, lowestCriticalRoll - 1}}, Band{lowestCriticalRoll, HighestRoll}.singly()...) {
		row := []Cell{figure(band)}
		for _, where := range columns {
			row = append(row, cell(v.Critical(where, band.From)))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// MotiveGrid is the table of motive damage.
func MotiveGrid() Grid { return effectGrid(message.New("tables.title.motive"), MotiveTable()) }

// MotiveModifierGrid lists what is added to the motive roll, for the given types of vehicle.
func MotiveModifierGrid(effectiveness bool, types ...unit.Type) Grid {
	g := Grid{Title: message.New("tables.title.motive-modifiers"), Rows: [][]Cell{
		{cell(message.New("tables.attack-from-rear")), figure(Signed(FromRear.MotiveModifier()))},
		{cell(message.New("tables.attack-from-side")), figure(Signed(FromLeft.MotiveModifier()))},
	}}
	for _, t := range types {
		name, byTheBook := t.Message(), t.Descriptor().MotiveModifier
		if byTheBook == 0 && !t.Descriptor().OnRails {
			name = message.New("tables.tracked-or-naval")
		}
		modifier := Vehicle{Type: t, Effectiveness: effectiveness}.MotiveModifier()
		changed := modifier != byTheBook
		g.Rows = append(g.Rows, []Cell{cell(name), figure(Signed(modifier)).markedIf(changed)})
		if changed {
			g.Notes = []message.Message{houseNote(message.New("tables.note.effective-motive"))}
		}
	}
	return g
}

// AllAttacksGrid lists the to-hit modifiers that apply to every attack.
func AllAttacksGrid() Grid {
	return Grid{
		Title: message.New("tables.title.all-attacks"),
		Rows: slices.Concat(
			group("attacker", AttackerWalked, AttackerRan, AttackerJumped, AttackerProne, AttackerSkidding),
			group("target", TargetProneAdjacent, TargetProneFar, TargetImmobile, TargetSkidding, TargetJumped),
			group("target-moved"), bandRows(TargetMovement(), signedCell),
			group("terrain", LightWoods, HeavyWoods, PartialCover),
		),
		Notes: []message.Message{message.New("tables.note.woods"), message.New("tables.note.partial-cover")},
	}
}

// WeaponAttacksGrid lists the further to-hit modifiers of weapon attacks.
func WeaponAttacksGrid() Grid {
	return Grid{
		Title: message.New("tables.title.weapon-attacks"),
		Rows: slices.Concat(
			group("range", ShortRange, MediumRange, LongRange),
			group("secondary", SecondaryInFront, SecondaryElsewhere),
			group("heat"), bandRows(HeatModifiers(), signedCell),
			group("damage", SensorHit, ShoulderFiring, ArmActuatorFiring),
		),
		Notes: []message.Message{message.New("tables.note.minimum-range"), message.New("tables.note.arm-weapons")},
	}
}

// PhysicalAttacksGrid lists the further to-hit modifiers of physical attacks.
func PhysicalAttacksGrid() Grid {
	return Grid{
		Title: message.New("tables.title.physical-attacks"),
		Rows: slices.Concat(
			group("attack", PhysicalAttacks()...),
			group("damage", ShoulderPushing, ArmActuatorStriking, HandPunching, LegActuatorKicking, FootKicking),
			group("target", TargetInfantry),
		),
		Notes: []message.Message{
			message.New("tables.note.skill-difference"), message.New("tables.note.no-attack"), message.New("tables.note.half-damage"),
		},
	}
}

// group is a heading and a row for each modifier under it.
func group(heading string, modifiers ...Modifier) [][]Cell {
	rows := [][]Cell{{cell(message.New("tables.group." + heading))}}
	for _, m := range modifiers {
		rows = append(rows, []Cell{cell(m), signedCell(m.Value)})
	}
	return rows
}

func signedCell(modifier int) Cell { return figure(Signed(modifier)) }
