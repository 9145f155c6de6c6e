// Package scanned is what an event keeps of the sheets that were read from scans and photos.
package scanned

import (
	"slices"

	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
)

// Unknown stands for a figure that has no mark, or no single reading.
const Unknown = -1

// Sheet is one scan of a tournament sheet, a result slip or a line-up log.
type Sheet struct {
	// Form is the text of its QR code, which gives the sheet's code and its layout.
	Form string `json:"form"`
	// File and Page say where the scan came from.
	File string `json:"file"`
	Page int    `json:"page"`
	// Picture names an attachment: the sheet, straightened and small.
	Picture string `json:"picture"`
	// Lines holds only those that were new in this scan.
	Lines []Line `json:"lines"`
}

// IsValid reports whether reading could have given the sheet. Its players and bouts may be gone since.
func (s Sheet) IsValid() bool {
	const longest = 1000
	return len(s.Form)+len(s.File)+len(s.Picture) <= longest && len(s.Lines) <= rules.MaxBouts && !slices.ContainsFunc(s.Lines, func(l Line) bool {
		return len(l.Figures) > 2*rules.MaxScores || len(l.Ticks) > 2*knockout.MaxPool || l.Doubt != "" && !slices.Contains(Doubts(), l.Doubt) ||
			!slices.Contains([]State{Entered, Waiting, Decided, Superseded}, l.State) || !slices.Contains([]Kind{TournamentSheet, ResultSlip, LineUpLog, RosterLog}, l.Kind)
	})
}

// Line is the reading of one line of a sheet, and what became of it.
type Line struct {
	Subject
	Marks
	State State `json:"state"`
	// Replaces is set if the event had an entry for the subject when the line was read.
	Replaces bool `json:"replaces,omitempty"`
}

// Subject is what a line is about: a player's bout, or their line-up.
type Subject struct {
	Kind Kind `json:"kind"`
	// Player is the first of the two players on a slip.
	Player roster.ID `json:"player"`
	// Bout is 0 for a line-up of a knock-out round, and Round is 0 for all else.
	Bout  int            `json:"bout,omitempty"`
	Round knockout.Round `json:"round,omitempty"`
}

// Kind is the sort of paper that a line is on.
type Kind string

// The kinds of paper.
const (
	TournamentSheet Kind = "sheet"
	ResultSlip      Kind = "slip"
	// LineUpLog picks from the main round's pool, and RosterLog from the player's own force.
	LineUpLog Kind = "log"
	RosterLog Kind = "roster-log"
)

// IsLog reports whether the paper holds a line-up, and not a result.
func (k Kind) IsLog() bool { return k == LineUpLog || k == RosterLog }

// Marks is what was read in a line's boxes.
type Marks struct {
	// Figures has the likeliest value of each score, as made and as conceded.
	Figures []int `json:"figures,omitempty"`
	// Ticks numbers the tick boxes that are crossed, from 1.
	Ticks []int `json:"ticks,omitempty"`
	Doubt Doubt `json:"doubt,omitempty"`
}

// IsEmpty reports whether there is surely no mark.
func (m Marks) IsEmpty() bool {
	return m.Doubt == "" && len(m.Ticks) == 0 && !slices.ContainsFunc(m.Figures, func(f int) bool { return f != Unknown })
}

// SameValues compares two readings, whatever their doubts.
func (m Marks) SameValues(other Marks) bool {
	return slices.Equal(m.Figures, other.Figures) && slices.Equal(m.Ticks, other.Ticks)
}

// State is what became of a line.
type State string

// The states of a line.
const (
	// Entered is a line that was sure, or that the event already had.
	Entered State = "entered"
	Waiting State = "waiting"
	// Decided is a line that the desk has accepted, corrected or discarded.
	Decided State = "decided"
	// Superseded is a line that was waiting when a later scan of it came.
	Superseded State = "superseded"
)

// Doubt is why a line needs a person's eye. It is empty for a line that does not.
type Doubt string

// The doubts about marks.
const (
	TwoMarks   Doubt = "two-marks"
	Faint      Doubt = "faint"
	OddMark    Doubt = "odd-mark"
	OnlyFilled Doubt = "only-filled"
	Incomplete Doubt = "incomplete"
	Hidden     Doubt = "hidden"
)

// The doubts about whether clear marks fit the event.
const (
	Outdated   Doubt = "outdated"
	Impossible Doubt = "impossible"
	NotPlayed  Doubt = "not-played"
	Differs    Doubt = "differs"
	Ruled      Doubt = "ruled"
	Closed     Doubt = "closed"
	Illegal    Doubt = "illegal"
	OtherSum   Doubt = "other-sum"
)

// Doubts lists every doubt.
func Doubts() []Doubt {
	return []Doubt{TwoMarks, Faint, OddMark, OnlyFilled, Incomplete, Hidden, Outdated, Impossible, NotPlayed, Differs, Ruled, Closed, Illegal, OtherSum}
}

// Message says what is doubtful.
func (d Doubt) Message() message.Message { return message.New("scan.doubt." + string(d)) }
