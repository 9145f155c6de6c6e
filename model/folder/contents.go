// Package folder says what is in each player's folder, what of it was printed, and what is outdated.
package folder

import (
	"maps"
	"slices"

	"boutdesk/model/force"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

// Contents is what the sheets of one preliminary folder say.
type Contents struct {
	Number roster.Number
	// Player is zero while nobody holds the number.
	Player roster.Player
	Bouts  []Bout
	// Force has the units that the holder brings.
	Force []force.Member
}

// Bout is one bout as a folder's holder sees it.
type Bout struct {
	Bout    int
	Seating Seating
	// Table, Opponent and Side are set where there is a pairing.
	Table    tournament.Table
	Opponent roster.Player
	Side     tournament.Side
	// Split tells that the sides play different units.
	Split bool
	// Units are the holder's own. There are none while they depend on a side that is not known.
	Units []unit.Entry
}

// Seating is what a bout holds for one player.
type Seating int

// The seatings. Their numbers are part of the digests of printed sheets, so new ones go last.
const (
	// NotYetPaired is any bout before the draw, and a Swiss bout before its turn.
	NotYetPaired Seating = iota
	AtTable
	HasBye
	OpponentAway
	// PlayerAway is a bout before a player joined or after they left.
	PlayerAway
)

// SheetCount counts the tournament sheet and the record sheets of the organiser's units.
func SheetCount(s rules.Settings) int { return 1 + s.Bouts*s.MechsPerBout }

// RecordSheet is the number within a folder of the sheet of a bout's unit, whose index counts from 0.
func RecordSheet(s rules.Settings, bout, index int) int {
	return sheetcode.TournamentSheet + 1 + (bout-1)*s.MechsPerBout + index
}

// Index works out the contents of preliminary folders, quickly enough for the largest field.
type Index struct {
	event   *tournament.Event
	players map[roster.ID]*roster.Player
	holders map[roster.Number]roster.ID
	seats   map[seat]tournament.Pairing
	paired  int
}

type seat struct {
	bout   int
	player roster.ID
}

// NewIndex indexes the event, which must not change while the index is in use.
func NewIndex(e *tournament.Event) *Index {
	b := &Index{
		event:   e,
		players: make(map[roster.ID]*roster.Player, len(e.Players)),
		holders: make(map[roster.Number]roster.ID, len(e.Players)),
		seats:   make(map[seat]tournament.Pairing, 2*len(e.Pairings)),
		paired:  e.PairedBouts(),
	}
	for i := range e.Players {
		b.players[e.Players[i].ID] = &e.Players[i]
	}
	for _, p := range e.Field() {
		b.holders[p.Number] = p.ID
	}
	for _, pairing := range e.Pairings {
		b.seats[seat{pairing.Bout, pairing.A}] = pairing
		b.seats[seat{pairing.Bout, pairing.B}] = pairing
	}
	return b
}

// Numbers lists the folders that the field needs: those that are held, or
// before the draw one for everybody who has registered.
func (b *Index) Numbers() []roster.Number {
	if b.event.Drawn() {
		return slices.Sorted(maps.Keys(b.holders))
	}
	numbers := make([]roster.Number, len(b.event.Players))
	for i := range numbers {
		numbers[i] = roster.Number(i + 1)
	}
	return numbers
}

// Contents returns the folder with this number, whether or not anybody holds it.
func (b *Index) Contents(number roster.Number) Contents {
	contents := b.ByName(b.holders[number])
	contents.Number, contents.Bouts = number, make([]Bout, b.event.Settings.Bouts)
	for i := range contents.Bouts {
		contents.Bouts[i] = b.BoutOf(contents.Player, i+1)
	}
	return contents
}

// BoutOf returns one bout of one player, who may be nobody.
func (b *Index) BoutOf(player roster.Player, bout int) Bout {
	seen := b.unpaired(bout)
	if player.ID == 0 || bout > b.paired {
		return seen
	}
	pairing, paired := b.seats[seat{bout, player.ID}]
	other := pairing.B
	if paired && pairing.B == player.ID {
		seen.Side, other = tournament.SideB, pairing.A
	}
	seen.Units = b.event.BoutEntries(bout, seen.Side)
	if opponent := b.players[other]; opponent != nil {
		seen.Opponent, seen.Table = *opponent, b.event.Table(pairing.Table)
	}
	switch {
	case !paired || !player.Attends(bout):
		seen.Seating = PlayerAway
	case other == 0:
		seen.Seating = HasBye
	case !seen.Opponent.Attends(bout):
		seen.Seating = OpponentAway
	default:
		seen.Seating = AtTable
	}
	return seen
}

func (b *Index) unpaired(bout int) Bout {
	pool := b.event.Pool(bout)
	if pool.Split {
		return Bout{Bout: bout, Split: true}
	}
	return Bout{Bout: bout, Units: pool.A}
}

// Player returns the player with this id, or nobody.
func (b *Index) Player(id roster.ID) roster.Player {
	if p := b.players[id]; p != nil {
		return *p
	}
	return roster.Player{}
}
