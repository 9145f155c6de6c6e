package tables

import (
	"slices"

	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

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
	byTheBook := Vehicle{Type: v.Type, NoTurret: v.NoTurret}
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
		if byTheBook == 0 {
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
