// Package sheetcode is the short code that every sheet carries, in print and as a barcode.
//
// A code is the letter X and nine digits, such as X123000704: event 123, round
// 0, folder 007, sheet 04. A scanner types X and digits alike on German and
// English keyboards.
package sheetcode

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"boutdesk/model/message"
)

// The shape of a code.
const (
	Letter    = 'X'
	Digits    = 9
	MaxFolder = 999
	MaxSheet  = 99
	// FormTail counts the letters and digits that follow the code in a form's QR code. The first is a letter.
	FormTail = 28
)

// Preliminary is the Round of the preliminary folders. Knock-out rounds count from 1.
const Preliminary = 0

// ByName is the Round of the sheets of a player's force that are printed before the draw.
// Their Folder is the player's id, and they go into the folder with the number that is drawn.
const ByName = 7

// RosterLogs is the Round of the line-up logs for a player's own roster. Their
// Folder is the player's number, and their Sheet counts the bouts and then the knock-out rounds.
const RosterLogs = 8

// Slips is the Round of the result slips. A slip's Folder is its table, and its Sheet is its bout.
const Slips = 9

// The sheets that have the same number in every folder. Record sheets follow
// the tournament sheet in a preliminary folder, and the log in a knock-out folder.
const (
	Cover           = 0
	TournamentSheet = 1
	LineUpLog       = 2
	// ForceSummary is only in the folder of a player who brings a force.
	ForceSummary = 2
)

// Code names one sheet of one event.
type Code struct {
	Event int
	Round int
	// Folder is the player number, or in a knock-out round the folder's number
	// within that round. It is 0 on a spare sheet that belongs to nobody.
	Folder int
	Sheet  int
}

// String is the code as it is printed and scanned.
func (c Code) String() string {
	return fmt.Sprintf("%c%03d%d%03d%02d", Letter, c.Event, c.Round, c.Folder, c.Sheet)
}

// IsKnockOut reports whether the sheet is one of a knock-out folder.
func (c Code) IsKnockOut() bool { return c.Round > Preliminary && c.Round < ByName }

// IsLineUpLog reports whether the sheet is the line-up log of a knock-out folder.
func (c Code) IsLineUpLog() bool { return c.IsKnockOut() && c.Sheet == LineUpLog }

// Begins reports whether a typed character starts a code.
func Begins(r rune) bool { return unicode.ToUpper(r) == Letter }

// Parse reads a code of any event. Case, spaces and hyphens do not matter.
func Parse(text string) (Code, error) {
	digits, found := strings.CutPrefix(strings.Map(significant, text), string(Letter))
	if !found || len(digits) != Digits || strings.Trim(digits, "0123456789") != "" {
		return Code{}, message.New("sheetcode.malformed", "Text", fmt.Sprintf("%.24s", strings.TrimSpace(text)))
	}
	field := func(from, to int) int {
		n, _ := strconv.Atoi(digits[from:to]) // checked above
		return n
	}
	return Code{Event: field(0, 3), Round: field(3, 4), Folder: field(4, 7), Sheet: field(7, 9)}, nil
}

// ParseFor is Parse, and also refuses the code of another event.
func ParseFor(event int, text string) (Code, error) {
	code, err := Parse(text)
	if err != nil {
		return Code{}, err
	}
	if code.Event != event {
		return Code{}, message.New("sheetcode.other-event", "Code", code, "Start", fmt.Sprintf("%c%03d", Letter, event))
	}
	return code, nil
}

func significant(r rune) rune {
	if unicode.IsSpace(r) || r == '-' {
		return -1
	}
	return unicode.ToUpper(r)
}
