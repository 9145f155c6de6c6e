package table

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"boutdesk/model/message"
)

// decoration is what a table copied from a chat or a wiki brings along: code fences and rules.
// A row of bare separators is no content either.
var decoration = regexp.MustCompile("^(```\\w*|[-=|:+ ]{3,}|[;, ]+)$")

// maxSeparators bounds the memory that encoding/csv takes for one line. It is
// well above the 16,384 columns that a spreadsheet may pad a row to.
const maxSeparators = 1 << 16

// split reads delimited text. With an error it returns the rows before the fault.
func split(text string, separator Separator) ([]Row, error) {
	// encoding/csv needs a separator of one character. This one occurs in no text.
	comma := '\uffff'
	if separator == DoubleBar {
		text = strings.ReplaceAll(text, string(DoubleBar), string(comma))
	} else if separator != NoSeparator {
		comma = rune(separator[0])
	}
	number := 0
	for line := range strings.Lines(text) {
		if number++; strings.Count(line, string(comma)) > maxSeparators {
			return nil, message.New("table.too_wide", "Line", number, "Max", MaxColumns)
		}
	}
	text, quoteErr := normalizeQuotes(text, string(comma), separator != DoubleBar)
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = comma, -1, true, true
	var rows []Row
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, quoteErr
		} else if err != nil {
			return rows, err
		}
		for i, cell := range cells {
			cells[i] = strings.TrimLeft(cell, " ")
		}
		if decoration.MatchString(strings.Join(cells, "")) {
			continue
		}
		line, _ := reader.FieldPos(0)
		end, _ := reader.FieldPos(len(cells) - 1)
		end += strings.Count(cells[len(cells)-1], "\n")
		before := len(rows)
		if rows, err = appendRow(rows, line, cells); err != nil {
			return rows, err
		} else if len(rows) > before {
			rows[before].end = end
		}
	}
}

// normalizeQuotes prepares the cells that start with a quote, after which encoding/csv
// may swallow rows. A quoted cell loses the spaces around it. A cell such as
// `"Hammer" Jan` gets a space in front, which makes its quotes text. A quote that
// never closes is an error, and the text then ends before its line.
func normalizeQuotes(text, comma string, quoting bool) (string, error) {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `"`)
		if !found {
			return out.String() + text, nil
		}
		text = after
		trimmed := strings.TrimRight(before, " ")
		out.WriteString(trimmed)
		done := out.String()
		if done != "" && !strings.HasSuffix(done, "\n") && !strings.HasSuffix(done, comma) {
			out.WriteString(before[len(trimmed):] + `"`) // within a cell
			continue
		}
		end := closingQuote(after)
		if end < 0 && quoting {
			return done[:strings.LastIndex(done, "\n")+1], AtLine(1+strings.Count(done, "\n"), message.New("table.open_quote"))
		}
		if next := strings.TrimLeft(after[end+1:], " "); quoting && (next == "" || next[0] == '\n' || strings.HasPrefix(next, comma)) {
			out.WriteString(`"` + after[:end+1])
			text = next
		} else {
			out.WriteString(` "`)
		}
	}
}

// closingQuote finds the first quote that is not doubled, or returns -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return i
		}
	}
	return -1
}
