package tournament

import (
	"boutdesk/model/clock"
	"boutdesk/model/hall/slide"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/swordfight"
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
	// Lot is the seed of the lot that parts level players under a pack.
	Lot uint64 `json:"lot,string,omitempty"`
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
	// Edge says whose Edge point had each re-roll made.
	Edge []swordfight.Side `json:"edge_spent_by,omitempty"`
}

// Mark is what the judges gave a player for one of the pack's awards.
type Mark struct {
	Award  rules.AwardID `json:"award"`
	Player roster.ID     `json:"player"`
	Value  int           `json:"value"`
}

// Prize is something that the organisers give to one player, such as "Fairest opponent".
type Prize struct {
	Name message.Text `json:"name"`
	// Winner is zero until the prize is given.
	Winner roster.ID `json:"winner,omitempty"`
}

// MaxNotice is the most letters in a message to the hall; more could not be read from afar.
const MaxNotice = 200

// Hall is what is stored about the clock and the projector. Package hall works with it.
type Hall struct {
	Clock  clock.Clock  `json:"clock,omitzero"`
	Period clock.Period `json:"period,omitzero"`
	// StartedIn is the knock-out round in which the clock was started, or zero before the main round.
	StartedIn knockout.Round `json:"started_in,omitempty"`
	// LastBout is the preliminary bout that was last timed.
	LastBout int `json:"last_bout,omitempty"`
	// Warnings replace the default ones if OwnWarnings is set.
	Warnings    clock.Warnings `json:"warnings,omitempty"`
	OwnWarnings bool           `json:"own_warnings,omitempty"`
	Muted       bool           `json:"muted,omitempty"`
	// Notice is the desk's message on the projector.
	Notice string `json:"notice,omitempty"`
	// Slide is what the projector shows. Empty, it follows the event.
	Slide slide.Slide `json:"slide,omitempty"`
}
