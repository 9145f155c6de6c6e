package knockout

import (
	"time"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/swordfight"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Facts is everything that the desk entered about the main round.
type Facts struct {
	Plans   []Plan   `json:"plans,omitempty"`
	MoveUps []MoveUp `json:"move_ups,omitempty"`
	Signals []Signal `json:"signals,omitempty"`
	Logs    []Log    `json:"logs,omitempty"`
	Exits   []Exit   `json:"exits,omitempty"`
	Results []Result `json:"results,omitempty"`
}

// Begun reports whether anything but pools and specifications has been entered.
func (f Facts) Begun() bool {
	return len(f.MoveUps)+len(f.Signals)+len(f.Logs)+len(f.Exits)+len(f.Results) > 0
}

// Plan is what players choose from. It holds from its round on, until a later round has its own.
type Plan struct {
	// From is Last32 for the plan of the first round, whichever that turns out to be.
	From Round `json:"from"`
	// Pool holds the unit with pool number n at index n-1.
	Pool  []unit.Entry `json:"pool,omitempty"`
	Specs Specs        `json:"specifications,omitzero"`
}

// MoveUp records that a qualifier left before the first bout and everyone below moved up.
type MoveUp struct {
	Leaver roster.ID `json:"leaver"`
	// Successor is zero if nobody was left to move in.
	Successor roster.ID `json:"successor,omitempty"`
	Reason    string    `json:"reason"`
	// Level lists those who shared the next place, if several did, in the order of the standings.
	Level []roster.ID `json:"level,omitempty"`
	// Rolls is the transcript of their sword fight, if there were two and it was refereed.
	Rolls [][2]int `json:"rolls,omitempty"`
	// Edge says whose Edge point had each re-roll made.
	Edge []swordfight.Side `json:"edge_spent_by,omitempty"`
}

// Signal is the start of a round's selection.
type Signal struct {
	Round    Round     `json:"round"`
	At       time.Time `json:"at"`
	Deadline time.Time `json:"deadline"`
}

// Log is one player's line-up log of one round.
type Log struct {
	Round  Round     `json:"round"`
	Player roster.ID `json:"player"`
	// HandedIn is when the log reached the desk, not when it was typed.
	HandedIn time.Time `json:"handed_in,omitzero"`
	// Typed tells a blank log from one that still waits to be typed.
	Typed bool `json:"typed,omitempty"`
	// LineUp holds the pool numbers as they were written, legal or not.
	LineUp []int `json:"line_up,omitempty"`
	Ready  bool  `json:"ready,omitempty"`
}

// IsIn reports whether the desk has the log.
func (l Log) IsIn() bool { return l.Typed || !l.HandedIn.IsZero() }

// Exit takes a player out of their bout of this round and all that follow.
type Exit struct {
	Round  Round     `json:"round"`
	Player roster.ID `json:"player"`
	Ground Ground    `json:"ground"`
	Reason string    `json:"reason"`
}

// Ground is why a player is out.
type Ground string

// The six grounds for exclusion, other dice, the desk's own ruling, and
// Absent, which alone is no exclusion.
const (
	OpenedEarly   Ground = "opened-early"
	AcceptedHelp  Ground = "accepted-help"
	LateLog       Ground = "late-log"
	IllegalLineUp Ground = "illegal-line-up"
	IllegibleLog  Ground = "illegible-log"
	NotReady      Ground = "not-ready"
	OtherDice     Ground = "other-dice"
	ByRuling      Ground = "ruling"
	Absent        Ground = "absent"
)

// SelectionGrounds lists the six grounds for exclusion in the order of the rules.
func SelectionGrounds() []Ground {
	return []Ground{OpenedEarly, AcceptedHelp, LateLog, IllegalLineUp, IllegibleLog, NotReady}
}

// Grounds lists every ground.
func Grounds() []Ground { return append(SelectionGrounds(), OtherDice, ByRuling, Absent) }

// Excludes tells an exclusion from an absence. The empty ground is neither.
func (g Ground) Excludes() bool { return g != "" && g != Absent }

// Message words the ground: "line-up log handed in late".
func (g Ground) Message() message.Message { return message.New("knockout.ground." + string(g)) }

// Result is what the desk entered about a bout. It counts only for the two players that it names.
type Result struct {
	Bout    BoutID       `json:"bout"`
	Players [2]roster.ID `json:"players"`
	Report  Report       `json:"report,omitzero"`
	// Winner is the desk's own word. Beside a report it overrules the verdict and needs a Reason.
	Winner Side   `json:"winner,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// Report is what the tournament sheets say. Most of it is asked only when the verdict needs it.
type Report struct {
	Surrendered Side `json:"surrendered,omitempty"`
	// Fates has a line for every unit of either force, or none at all.
	Fates [2][]Fate `json:"fates,omitzero"`
	// SameTurn says whether both sides' last units fell in one game turn.
	SameTurn *bool `json:"same_turn,omitempty"`
	// PilotHits are those of each side's last unit.
	PilotHits [2]*int    `json:"pilot_hits,omitzero"`
	Fight     SwordFight `json:"sword_fight,omitzero"`
	// Scores are side A's, under a pack.
	Scores *rules.Tally `json:"scores,omitempty"`
}

// IsZero reports whether the report says nothing.
func (r Report) IsZero() bool { return r.Surrendered == Nobody && !r.HasFates() && r.Scores == nil }

// HasFates reports whether the report says what became of the units.
func (r Report) HasFates() bool { return len(r.Fates[0])+len(r.Fates[1]) > 0 }

// FateOf finds what became of one unit.
func (r Report) FateOf(side Side, number int) Fate {
	fate, _ := xslices.Find(r.Fates[side.Index()], func(f Fate) bool { return f.Number == number })
	return fate
}

// Fate is what became of one unit.
type Fate struct {
	Number   int  `json:"number"`
	ShotDown bool `json:"shot_down,omitempty"`
	// PointsLost counts a surviving unit's armour and internal structure together.
	PointsLost *int `json:"points_lost,omitempty"`
}

// SwordFight settles a bout if it began from the hits that the verdict calls for.
type SwordFight struct {
	StartingHits [2]int `json:"starting_hits"`
	Winner       Side   `json:"winner"`
	// Rolls is the referee's transcript; it is empty if the desk entered only the winner.
	Rolls [][2]int `json:"rolls,omitempty"`
	// Edge says whose Edge point had each re-roll made.
	Edge []swordfight.Side `json:"edge_spent_by,omitempty"`
}
