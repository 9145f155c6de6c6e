package tables

import (
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

// Grid is a table put into words, ready for paper or screen.
type Grid struct {
	Title message.Message
	// Head is empty for a table that needs no column headings.
	Head []message.Message
	// The first cell of a row is its label. A row of one cell is a heading for the rows below it.
	Rows  [][]Cell
	Notes []message.Message
}

// Columns counts the cells of the widest row.
func (g Grid) Columns() int {
	columns := 0
	for _, row := range g.Rows {
		columns = max(columns, len(row))
	}
	return columns
}

// Cell is one entry of a Grid.
type Cell struct {
	Text message.Message
	// House marks what a house rule has changed. The text then carries HouseMark.
	House bool
}

// HouseMark follows whatever a house rule has changed, so that it shows without shading too.
const HouseMark = "†"

func cell(text message.Source) Cell { return Cell{Text: text.Message()} }

func figure(value any) Cell { return Cell{Text: message.New("plain", "Text", value)} }

// markedIf marks a cell as changed by a house rule.
func (c Cell) markedIf(changed bool) Cell {
	if !changed {
		return c
	}
	return Cell{message.New("tables.marked", "Text", c.Text, "Mark", HouseMark), true}
}

func houseNote(text message.Message) message.Message {
	return message.New("tables.house-note", "Mark", HouseMark, "Text", text)
}

func diceHead(dice int) message.Message { return message.New("tables.dice", "Dice", dice) }

// bandRows makes one row for each band of a table.
func bandRows[T any](table Banded[T], say func(T) Cell) [][]Cell {
	return xslices.Map(table, func(row Row[T]) []Cell { return []Cell{figure(row.Band), say(row.Result)} })
}

// effectGrid gives the effect of each roll of two dice.
func effectGrid[T message.Source](title message.Message, table Banded[T]) Grid {
	rows := bandRows(table, func(effect T) Cell { return cell(effect) })
	return Grid{Title: title, Head: []message.Message{diceHead(2), message.New("tables.effect")}, Rows: rows}
}
