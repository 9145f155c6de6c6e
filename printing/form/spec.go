// Package form says where the boxes of a sheet lie, for printing and reading alike.
//
// A Spec is printed on the sheet as a QR code, and its Layout follows from it
// alone. Printed sheets must stay readable, so a change that moves a box needs
// a new version in the QR code.
package form

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/printing/page"
)

// Kind is the arrangement of a form.
type Kind int

// The kinds. Their numbers are printed, so new ones go last.
const (
	// CompactSheet is a tournament sheet with one score of at most MaxCompact beside each bout's units.
	CompactSheet Kind = iota
	// GridSheet is a tournament sheet with any scores, in a column for each player.
	GridSheet
	// Slip is the result of one table in one bout.
	Slip
	// LineUpLog has a tick box for each unit that may be picked.
	LineUpLog
)

// The limits of a form.
const (
	MaxScores = 4
	// MaxBouts is the most bouts on one page.
	MaxBouts = 6
	// MaxCompact is the highest score of a CompactSheet.
	MaxCompact = 4
	// MaxInOneRow is the highest score that has a single row of boxes.
	MaxInOneRow = 10
	// MaxUnits is the most units on a line-up log.
	MaxUnits = 90
	// MaxGuide is the highest foot of a tournament sheet, in millimetres.
	MaxGuide = 63
)

// Scale is the boxes of one score: a single row, or a row for each digit.
type Scale struct {
	Rows int
	// Top is the highest value in the first row. Further rows go up to 9.
	Top int
}

// Scales has no rows beyond the last score.
type Scales [MaxScores]Scale

// ScalesOf returns the boxes that a pack's scores need.
func ScalesOf(pack rules.Pack) (scales Scales) {
	for i, score := range pack.Scores {
		scales[i] = Scale{1, score.Max}
		if digits := strconv.Itoa(score.Max); score.Max > MaxInOneRow {
			scales[i] = Scale{len(digits), int(digits[0] - '0')}
		}
	}
	return scales
}

func (s Scales) used() []Scale {
	count := 0
	for count < MaxScores && s[count].Rows > 0 {
		count++
	}
	return s[:count]
}

// Seat is what a tournament sheet says about a bout's opponent.
type Seat int

const (
	// Unpaired is a bout whose opponent the player writes in.
	Unpaired Seat = iota
	// Unplayed is a bout without boxes, such as a bye.
	Unplayed
	seats = 1 << 10
)

// Against is the seat opposite a player.
func Against(opponent roster.ID) Seat { return Unplayed + 1 + Seat(opponent)%(seats-Unplayed-1) }

// Fingerprint is a hash of what a form was printed for. It tells an outdated sheet.
type Fingerprint int

const fingerprints = 1 << 24

// FingerprintOf hashes texts in their order.
func FingerprintOf(texts ...string) Fingerprint {
	return Fingerprint(crc32.ChecksumIEEE([]byte(strings.Join(texts, "\n"))) % fingerprints)
}

// Holders is the fingerprint of a form on which these players report a pack's scores.
func Holders(pack rules.Pack, players ...roster.Player) Fingerprint {
	var texts []string
	for _, score := range pack.Scores {
		texts = append(texts, string(score.ID))
	}
	for _, p := range players {
		texts = append(texts, strconv.Itoa(int(p.ID)), p.Name())
	}
	return FingerprintOf(texts...)
}

// Spec says which sheet a form is and how it is laid out.
type Spec struct {
	Code sheetcode.Code
	Kind Kind
	// Paper is an index into Papers.
	Paper  int
	Scales Scales
	// FirstBout is the first bout on this page, or 0 on a log of the main round.
	FirstBout int
	Holders   Fingerprint

	// Bouts counts the bouts on this page of a tournament sheet, and Seats describes them.
	Bouts int
	Seats [MaxBouts]Seat
	// ExtraRows is the room in each bout of a GridSheet for what is not read, such as units.
	ExtraRows int
	// Guide is the height of the explanations at the foot of a tournament sheet.
	Guide int

	// Units counts the units with tick boxes: those of a log, or those in each column of a slip.
	Units [2]int
	// UnitNames is the FingerprintOf their names.
	UnitNames Fingerprint
}

// Papers lists the papers that a form can be on.
func Papers() []page.Size { return []page.Size{page.A4, page.Letter, page.A3} }

// PaperOf returns a paper's index in Papers.
func PaperOf(size page.Size) int { return max(slices.Index(Papers(), size), 0) }

// Fits reports whether the form has something to read, and room for it on its paper.
func (s Spec) Fits() bool {
	scales := s.Scales.used()
	switch s.Kind {
	case LineUpLog:
		return s.Units[0] > 0 && s.Units[0] <= MaxUnits
	case Slip:
		return len(scales) > 0 && s.SlipHeight() <= Papers()[s.Paper].Printable().H
	case CompactSheet:
		return len(scales) == 1 && scales[0].Rows == 1 && scales[0].Top <= MaxCompact && s.Bouts > 0 && s.Bouts <= s.BoutsPerPage()
	case GridSheet:
		return len(scales) > 0 && s.Bouts > 0 && s.Bouts <= s.BoutsPerPage()
	}
	return false
}
