package tables

import (
	"slices"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// PilotingGrid lists what calls for a 'Mech's piloting roll, and what is added to it.
func PilotingGrid() Grid {
	return Grid{
		Title: message.New("tables.title.piloting"),
		Rows: slices.Concat(
			group("piloting-damage",
				Modifier{"twenty-damage", 1}, Modifier{"leg-actuator", 1}, Modifier{"hip", 2}, Modifier{"gyro", 3}, Modifier{"shutdown", 3}),
			group("piloting-attack",
				Modifier{"kicked", 0}, Modifier{"missed-kick", 0}, Modifier{"charged", 2}, Modifier{"made-charge", 2}, Modifier{"made-death-from-above", 4}),
			group("piloting-movement",
				Modifier{"stands-up", 0}, Modifier{"rubble", 0}, Modifier{"depth-1", -1}, Modifier{"depth-2", 0}, Modifier{"depth-3", 1}),
		),
		Notes: []message.Message{message.New("tables.note.lasting-damage"), message.New("tables.note.certain-fall"), message.New("tables.note.quad-piloting")},
	}
}

// FallGrid gives a 'Mech's facing after a fall, and the side that takes the damage.
func FallGrid() Grid {
	g := Grid{
		Title: message.New("tables.title.fall"),
		Head:  []message.Message{diceHead(1), message.New("tables.fall.facing"), message.New("tables.fall.side")},
		Notes: []message.Message{message.New("tables.note.fall-damage"), message.New("tables.note.fall-pilot")},
	}
	for i, side := range []Direction{FromFront, FromRight, FromRight, FromRear, FromLeft, FromLeft} {
		g.Rows = append(g.Rows, []Cell{figure(i + 1), cell(message.New("tables.fall.turn." + strconv.Itoa(i))), cell(side)})
	}
	return g
}

// QuadGrid is the table of punches or kicks against a quad, with a column for each side.
func (t MechTable) QuadGrid() Grid {
	g := Grid{Title: message.New("tables.title.quad." + string(t)), Head: []message.Message{diceHead(1)}}
	sides := []Direction{FromLeft, FromFront, FromRear, FromRight}
	g.Head = append(g.Head, xslices.Map(sides, Direction.Message)...)
	for _, band := range t.bands() {
		g.Rows = append(g.Rows, append([]Cell{figure(band)}, xslices.Map(sides, func(from Direction) Cell {
			return cell(t.HitOn(unit.Quad.Descriptor(), from, band.From).Location)
		})...))
	}
	return g
}
