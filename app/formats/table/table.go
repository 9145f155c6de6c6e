// Package table reads rows and columns from a file as people really save it:
// delimited text in any common encoding, an Excel workbook, or a zip archive
// that holds one of those. It goes by the content, never by the file's name.
package table

import (
	"bytes"
	"regexp"
	"slices"
	"unicode"

	"boutdesk/app/formats/charset"
	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// The limits, far above any list of 512 players and their results.
const (
	MaxFileMB     = 8
	MaxBytes      = MaxFileMB << 20
	MaxUnpackedMB = 32
	MaxRows       = 10_000
	MaxColumns    = 256
	MaxCellKB     = 32
)

// headingDepth is how many rows from the top may hold the headings.
const headingDepth = 30

// Table is the rows of a file, and how they were read.
type Table struct {
	// Rows leaves out empty rows. Their cells are cleaned of stray spaces and control characters.
	Rows []Row
	// Heading is the index of the row that looks most like headings, or -1.
	Heading int
	// Encoding and Separator are empty for a workbook.
	Encoding  charset.Encoding
	Separator Separator
	// Sheet is the one that was read, of the Sheets in a workbook or the files in an archive.
	Sheet  string
	Sheets []string
}

// Row is one record, which may span several lines of the file.
type Row struct {
	// Line counts from 1 and is where the row starts.
	Line  int
	Cells []string
}

// Cell returns the cell in a column, and nothing for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Width is the number of cells in the longest of rows.
func Width(rows []Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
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

// Read finds the table in a file.
func Read(data []byte, o Options, known Headings) (Table, error) {
	switch {
	case len(data) > MaxBytes:
		return Table{}, message.New("table.too_large", "Max", MaxFileMB)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("PK\x05\x06")):
		return readArchive(data, o, known)
	}
	return readText(data, o, known)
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

// appendRow cleans a row and adds it, unless it is empty or passes a limit.
func appendRow(rows []Row, line int, cells []string) ([]Row, error) {
	width := 0
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		if len(cell) > MaxCellKB<<10 {
			return rows, AtLine(line, message.New("table.long_cell", "Max", MaxCellKB))
		}
		if cells[i] = roster.CleanText(charset.FixMojibake(cell)); cells[i] != "" {
			width = i + 1
		}
	}
	switch {
	case width == 0:
		return rows, nil
	case width > MaxColumns:
		return rows, message.New("table.too_wide", "Line", line, "Max", MaxColumns)
	case len(rows) == MaxRows:
		return rows, message.New("table.too_long", "Max", MaxRows)
	}
	return append(rows, Row{Line: line, Cells: slices.Clone(cells[:width])}), nil
}

// AtLine says where in a table something is wrong.
func AtLine(line int, cause error) message.Message {
	return message.New("table.at_line", "Line", line, "Cause", cause)
}

// signatures tell files that people mistake for a list by their first bytes.
var signatures = []struct {
	offset int
	magic  string
	key    string
}{
	{0, "%PDF-", "table.is_pdf"},
	{0, "\x89PNG", "table.is_picture"},
	{0, "\xff\xd8\xff", "table.is_picture"},
	{0, "GIF8", "table.is_picture"},
	{0, "\xd0\xcf\x11\xe0", "table.is_other_office"},
	{0, `{\rtf`, "table.is_other_office"},
	{16, "\xed\xda\x0c\xed", "table.is_event"},
}

var (
	unitFile = regexp.MustCompile(`(?im)^\s*(<UnitType>|<BlockVersion>|<mech |<entity |(walk mp|myomer|heat sinks):)`)
	markup   = regexp.MustCompile(`(?i)\A\s*(<\?xml|<!doctype|<html|<table|\{\s*"|\[\s*[{"\[])`)
)

func refuseBinary(data []byte) error {
	for _, s := range signatures {
		if len(data) > s.offset && bytes.HasPrefix(data[s.offset:], []byte(s.magic)) {
			return message.New(s.key)
		}
	}
	return nil
}

func refuseText(text string) error {
	start := text[:min(len(text), 1<<13)]
	controls := 0
	for _, r := range start {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			controls++
		}
	}
	switch {
	case controls > 2 && controls*25 > len(start):
		return message.New("table.is_binary")
	case unitFile.MatchString(start):
		return message.New("table.is_unit")
	case markup.MatchString(start):
		return message.New("table.is_markup")
	}
	return nil
}
