package tournament

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// The limits of a table.
const (
	MaxTable     = MaxPlayers / 2
	maxTableText = 40
)

// ErrTableTaken says that another player is already kept at the table.
var ErrTableTaken = message.New("schedule.table_taken")

// Table returns a table with its name and map, if it has them.
func (e *Event) Table(number int) Table {
	table, _ := xslices.Find(e.Tables, func(t Table) bool { return t.Number == number })
	table.Number = number
	return table
}

// TableCount is the highest table in use, or before the draw the highest that will be.
func (e *Event) TableCount() (n int) {
	if !e.Drawn() {
		n = len(e.Entrants()) / 2
	}
	for _, p := range e.Pairings {
		n = max(n, p.Table)
	}
	for _, t := range e.Tables {
		n = max(n, t.Number)
	}
	return n
}

// SetTable names a table and its map.
func (e *Event) SetTable(table Table) error {
	if table.Number < 1 || table.Number > MaxTable {
		return message.New("schedule.table_range", "Max", MaxTable)
	}
	table.Name, table.Map = roster.CleanText(table.Name), roster.CleanText(table.Map)
	if max(utf8.RuneCountInString(table.Name), utf8.RuneCountInString(table.Map)) > maxTableText {
		return message.New("schedule.table_text", "Max", maxTableText)
	}
	e.Tables = slices.DeleteFunc(e.Tables, func(t Table) bool { return t.Number == table.Number })
	if table.Name != "" || table.Map != "" {
		e.Tables = append(e.Tables, table)
		slices.SortFunc(e.Tables, func(a, b Table) int { return cmp.Compare(a.Number, b.Number) })
	}
	return nil
}

// SetFixedTable keeps a player at one table, or with zero lets them move again.
// In bouts still to be played, they change tables with whoever sits there.
func (e *Event) SetFixedTable(id roster.ID, table int) error {
	p, err := e.player(id)
	if err != nil {
		return err
	}
	if table < 0 || table > MaxTable {
		return message.New("schedule.table_range", "Max", MaxTable)
	}
	for _, other := range e.Players {
		if table != 0 && other.FixedTable == table && other.ID != id && !other.HasLeft() {
			return ErrTableTaken.With("Table", table, "Player", other.Label())
		}
	}
	p.FixedTable = table
	e.honourFixedTables(e.FirstOpenBout())
	return nil
}

// honourFixedTables moves the pairs of players with a fixed table there. When
// two such players meet, they play at the table of side A.
func (e *Event) honourFixedTables(fromBout int) {
	sheets := e.sheets()
	for bout := fromBout; bout <= e.PairedBouts(); bout++ {
		pairings := e.bout(bout)
		for i, p := range pairings {
			a, _ := e.Player(p.A)
			b, _ := e.Player(p.B)
			wanted := cmp.Or(a.FixedTable, b.FixedTable)
			if p.IsBye() || wanted == 0 || p.Table == a.FixedTable || p.Table == b.FixedTable || sheets.touch(p) {
				continue
			}
			if there := slices.IndexFunc(pairings, func(q Pairing) bool { return q.Table == wanted }); there >= 0 {
				if sheets.touch(pairings[there]) {
					continue
				}
				pairings[there].Table = p.Table
			}
			pairings[i].Table = wanted
		}
	}
	e.sortPairings()
}
