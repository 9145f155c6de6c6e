package tournament

import (
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

// Table gives a table a name and a map. Tables without either are not stored.
type Table struct {
	Number int    `json:"number"`
	Name   string `json:"name,omitempty"`
	Map    string `json:"map,omitempty"`
}

// Draw records how the numbers were given, so that a lot can be drawn again to check it.
type Draw struct {
	Method DrawMethod `json:"method"`
	Seed   uint64     `json:"seed,string"`
}

// DrawMethod is a way to give out player numbers.
type DrawMethod string

// The draw methods.
const (
	ByLot   DrawMethod = "lot"
	InOrder DrawMethod = "in-order"
	ByHand  DrawMethod = "by-hand"
)

// Pairing is one table of one preliminary bout. For a bye, B and Table are zero.
type Pairing struct {
	Bout  int       `json:"bout"`
	Table int       `json:"table,omitempty"`
	A     roster.ID `json:"a"`
	B     roster.ID `json:"b,omitempty"`
}

// SheetLine is one bout on one player's tournament sheet, as it was written.
type SheetLine struct {
	Bout   int       `json:"bout"`
	Player roster.ID `json:"player"`
	rules.Tally
	Mark     LineMark `json:"mark,omitempty"`
	EdgeUsed bool     `json:"edge_used,omitempty"`
}

// LineMark says why a line holds no score. It is empty for a line that does.
type LineMark string

// The marks of a line without a score.
const (
	Blank     LineMark = "blank"
	Illegible LineMark = "illegible"
	Forfeited LineMark = "forfeited"
)

// Ruling is a decision of the desk. One on a bout outranks both sheet lines.
type Ruling struct {
	Kind RulingKind `json:"kind"`
	Bout int        `json:"bout,omitempty"`
	// Player is whose scores are set, who forfeits, or whose points change.
	Player roster.ID `json:"player"`
	rules.Tally
	Points int    `json:"points,omitempty"`
	Reason string `json:"reason"`
}

// RulingKind is what a ruling decides. An exclusion is the player's roster.Departure.
type RulingKind string

// The kinds of ruling.
const (
	SetResult    RulingKind = "set-result"
	Forfeit      RulingKind = "forfeit"
	BothForfeit  RulingKind = "both-forfeit"
	AdjustPoints RulingKind = "adjust-points"
)

// SwordFight is a fight that was held to settle a tie in the standings.
type SwordFight struct {
	// Tie is everybody who was level, in order of ID. The fight counts only while
	// exactly they are, leaving aside any who have gone home since.
	Tie []roster.ID `json:"tie"`
	// Pass counts from 1 and rises each time that players who are still level fight again.
	Pass   int       `json:"pass"`
	A      roster.ID `json:"a"`
	B      roster.ID `json:"b"`
	Winner roster.ID `json:"winner"`
	// Rolls is the referee's transcript; it is empty if the desk entered only the winner.
	Rolls [][2]int `json:"rolls,omitempty"`
}
