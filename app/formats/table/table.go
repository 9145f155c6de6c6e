// Package table reads rows and columns from a file as people really save it:
// delimited text in any common encoding, an Excel or LibreOffice workbook, or a
// zip archive of text files. It goes by the content, never by the file's name.
package table

import (
	"bytes"
	"errors"
	"slices"

	"boutdesk/app/formats/charset"
	"boutdesk/model/message"
)

// The limits, far above any list of 512 players and their results.
const (
	MaxFileMB     = 8
	MaxBytes      = MaxFileMB << 20
	MaxUnpackedMB = 32
	MaxSheets     = 40
	MaxRows       = 10_000
	MaxColumns    = 256
	MaxCellKB     = 32
)

// headingDepth is how many rows from the top may hold the headings.
const headingDepth = 30

var (
	errEmpty         = message.New("table.empty")
	errTooDeep       = message.New("table.too_deep")
	errTooManySheets = message.New("table.too_many_sheets", "Max", MaxSheets)
)

// Table is the rows of a file or of one sheet, and how they were read.
type Table struct {
	// Rows leaves out empty rows. Their cells are cleaned of stray spaces and control characters.
	Rows []Row
	// Heading is the index of the row that looks most like headings, or -1.
	Heading int
	// Encoding and Separator are empty for a workbook.
	Encoding  charset.Encoding
	Separator Separator
	// Assumed is the 8-bit encoding that was guessed, if there was any doubt.
	Assumed charset.Encoding

	// Sheet names a sheet of a workbook, or a file in an archive.
	Sheet        string
	Hidden, open bool
	// Fault says why ReadAll found no rows on this sheet.
	Fault error

	// Read lists the file's Sheets that hold anything, and names in Notes those that it left out.
	Sheets []string
	Notes  []message.Message
}

// Options overrule what Read would guess. The zero value guesses everything.
type Options struct {
	Encoding  charset.Encoding
	Separator Separator
	Sheet     string
}

// Headings counts the cells of a row that are headings known to the caller.
// It guides the choice of sheet, separator and heading row.
type Headings func(cells []string) int

// Read finds the one table in a file that is meant.
func Read(data []byte, o Options, known Headings) (Table, error) {
	tables, err := ReadAll(data, o, known)
	if err != nil {
		return Table{}, err
	}
	meant, err := Meant(tables, o.Sheet)
	if err != nil {
		return Table{}, err
	}
	t := bestSheet(meant, known)
	t.Sheets, t.Notes = sheetNames(tables), LeftOut(tables, t)
	return t, nil
}

// ReadAll reads every sheet of a file. Unless there is an error, at least one of them has rows.
func ReadAll(data []byte, o Options, known Headings) ([]Table, error) {
	if len(data) > MaxBytes {
		return nil, message.New("table.too_large", "Max", MaxFileMB)
	}
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) && !bytes.HasPrefix(data, []byte("PK\x05\x06")) {
		t, err := readText(data, o, known)
		return []Table{t}, err
	}
	tables, err := readArchive(data, o, known)
	if err != nil || slices.ContainsFunc(tables, func(t Table) bool { return t.Fault == nil }) {
		return tables, err
	}
	for _, t := range tables {
		if !errors.Is(t.Fault, errEmpty) {
			return nil, t.Fault
		}
	}
	return nil, errEmpty
}

// findHeading returns the first of the top rows with the most known headings, and how many it has.
func findHeading(rows []Row, known Headings) (index, count int) {
	index = -1
	for i, row := range rows[:min(len(rows), headingDepth)] {
		if n := known(row.Cells); n > count {
			index, count = i, n
		}
	}
	return index, count
}
