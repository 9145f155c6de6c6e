package table

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/app/formats/charset"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// Row is one record, which may span several lines of the file.
type Row struct {
	// Line counts from 1 and is where the row starts.
	Line  int
	Cells []string
	// Hidden is set for a row that a workbook does not show.
	Hidden bool
	// AfterGap is set if an empty row stands between this one and the one before.
	AfterGap bool

	// end is the last line of the row, and merged marks the columns that it shares with the row above.
	end    int
	merged [MaxColumns]bool
	// broken has the cells of several lines as they were written.
	broken map[int]string
}

// Cell returns the cell in a column, and nothing for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Lines is Cell with the line breaks that the cell had.
func (r Row) Lines(column int) string { return cmp.Or(r.broken[column], r.Cell(column)) }

// IsMerged reports whether a cell is the lower part of one that begins in a row above.
func (r Row) IsMerged(column int) bool { return column >= 0 && column < MaxColumns && r.merged[column] }

// Filled returns the cells that are not empty.
func (r Row) Filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// Message quotes the beginning of the row.
func (r Row) Message() message.Message { return Quote(strings.Join(r.Filled(), ", ")) }

// Width is the number of cells in the longest of rows.
func Width(rows []Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// appendRow cleans a row and adds it, unless it is empty or passes a limit.
func appendRow(rows []Row, line int, cells []string) ([]Row, error) {
	row := Row{Line: line, end: line, AfterGap: len(rows) > 0 && line > rows[len(rows)-1].end+1}
	width := 0
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		if len(cell) > MaxCellKB<<10 {
			return rows, AtLine(line, message.New("table.long_cell", "Max", MaxCellKB))
		}
		cell = charset.FixMojibake(cell)
		if cells[i] = roster.CleanText(cell); cells[i] == "" {
			continue
		}
		if width = i + 1; strings.ContainsAny(cell, "\r\n") {
			if row.broken == nil {
				row.broken = map[int]string{}
			}
			row.broken[i] = cell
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
	row.Cells = slices.Clone(cells[:width])
	return append(rows, row), nil
}

var total = regexp.MustCompile(`^((gesamt|zwischen|end)?summen?|gesamt(ergebnis|zahl)?|insgesamt|anzahl|(grand |sub ?)?totals?|sum|` +
	`durchschnitt|mittelwert|average)( (gefecht|runde|bout|round|spieler|teilnehmer|anmeldungen|players|participants|attendees|\d+))*$`)

// IsTotal reports whether a cell labels a row of sums, as "Total" or "Summe Gefecht 1" does.
func IsTotal(cell string) bool {
	return cell == "Σ" || cell == "∑" || total.MatchString(roster.Fold(cell))
}

// Excerpt shortens a text from a file for a message.
func Excerpt(text string) string {
	const longest = 40
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
}

// Quote is an Excerpt in quotation marks.
func Quote(text string) message.Message { return message.New("table.quote", "Text", Excerpt(text)) }

// AtLine says where in a table something is wrong.
func AtLine(line int, cause error) message.Message {
	return message.New("table.at_line", "Line", line, "Cause", cause)
}

// FirstLines lists the first few of some line numbers, for a message.
func FirstLines(lines []int) []string {
	const most = 10
	listed := xslices.Map(lines[:min(len(lines), most)], strconv.Itoa)
	if len(lines) > most {
		return append(listed, "…")
	}
	return listed
}
