package table

import (
	"regexp"
	"slices"
	"strings"

	"boutdesk/app/formats/charset"
	"boutdesk/model/message"
)

// Separator stands between the cells of a row.
type Separator string

// The separators.
const (
	Tab       Separator = "\t"
	Semicolon Separator = ";"
	Comma     Separator = ","
	// DoubleBar is T3's separator. Its files know no quoting.
	DoubleBar Separator = "||"
	Bar       Separator = "|"
	// NoSeparator makes each line one cell.
	NoSeparator Separator = "\n"
)

// Separators lists every separator, the one first that is least likely to be part of a text.
func Separators() []Separator { return []Separator{DoubleBar, Tab, Semicolon, Comma, Bar, NoSeparator} }

// Message names the separator.
func (s Separator) Message() message.Message {
	names := map[Separator]string{Tab: "tab", Semicolon: "semicolon", Comma: "comma", DoubleBar: "double_bar", Bar: "bar"}
	if name, ok := names[s]; ok {
		return message.New("table.separator." + name)
	}
	return message.New("table.separator.none")
}

var (
	// separatorHint is the line that other programs write for Excel.
	separatorHint = regexp.MustCompile(`\A"?(?i:sep)=([\t;,|])"?[\t;, ]*\n`)
	// decoration is what a table copied from a chat or a wiki brings along: code fences and rules.
	// A row of bare separators is no content either.
	decoration = regexp.MustCompile("^(```\\w*|[-=|:+ ]{3,}|[;, ]+)$")
)

func readText(data []byte, o Options, known Headings) (Table, error) {
	if err := refuseBinary(data); err != nil {
		return Table{}, err
	}
	text, encoding, err := charset.Decode(data, o.Encoding)
	if err != nil {
		return Table{}, err
	}
	if err := refuseText(text); err != nil {
		return Table{}, err
	}
	t := Table{Encoding: encoding, Separator: o.Separator}
	if hint := separatorHint.FindStringSubmatch(text); hint != nil {
		text = text[len(hint[0])-1:] // the line end stays, and with it the line numbers
		if t.Separator == "" && strings.Contains(text, hint[1]) {
			t.Separator = Separator(hint[1])
		}
	}
	if t.Separator == "" {
		t.Separator = guessSeparator(text, known)
	}
	if t.Rows, err = split(text, t.Separator); err != nil {
		return Table{}, err
	}
	if len(t.Rows) == 0 {
		return Table{}, message.New("table.empty")
	}
	t.Heading, _ = findHeading(t.Rows, known)
	return t, nil
}

// guessSeparator prefers the separator that lays bare the most headings, and
// then the one that splits the most rows.
func guessSeparator(text string, known Headings) Separator {
	const sampleBytes = 1 << 16
	sample := text[:min(len(text), sampleBytes)]
	best, bestScore := NoSeparator, []int{0, 0}
	for _, separator := range Separators() {
		rows, _ := split(sample, separator) // the rows before a fault are evidence enough
		heading, headings := findHeading(rows, known)
		score := []int{headings, countSplit(rows[max(heading, 0):])}
		switch {
		case separator == NoSeparator:
			score[1] = 0
		case separator == Comma && heading >= 0 && !strings.Contains(lineOf(sample, rows[heading].Line), string(Comma)) && len(rows[heading].Cells) == 1:
			continue // one heading, so a comma below it belongs to the cell
		case heading < 0 && score[1]*3 <= len(rows):
			continue
		case score[1] == 0 && strings.Contains(sample, string(separator)):
			score[1] = 1 // one column, with empty ones beside it
		case score[1] == 0:
			continue
		}
		if slices.Compare(score, bestScore) > 0 {
			best, bestScore = separator, score
		}
	}
	return best
}

func countSplit(rows []Row) int {
	n := 0
	for _, row := range rows {
		if len(row.Cells) > 1 {
			n++
		}
	}
	return n
}

func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		if number--; number == 0 {
			return line
		}
	}
	return ""
}

// split reads delimited text. Unlike encoding/csv it takes a stray quote as part
// of the cell and still reports one that never closes, which would swallow rows.
// With an error it returns the rows before the fault.
func split(text string, separator Separator) ([]Row, error) {
	var rows []Row
	s := scanner{rest: text, separator: string(separator), line: 1}
	for s.rest != "" {
		line := s.line
		cells, err := s.row()
		if err != nil {
			return rows, err
		}
		if decoration.MatchString(strings.Join(cells, "")) {
			continue
		}
		if rows, err = appendRow(rows, line, cells); err != nil {
			return rows, err
		}
	}
	return rows, nil
}

type scanner struct {
	rest      string
	separator string
	line      int
}

func (s *scanner) row() ([]string, error) {
	var cells []string
	for {
		cell, err := s.cell()
		if err != nil {
			return nil, err
		}
		switch {
		case len(cells) < MaxColumns:
			cells = append(cells, cell)
		case cell != "":
			return nil, message.New("table.too_wide", "Line", s.line, "Max", MaxColumns)
		}
		if s.rest == "" || s.rest[0] == '\n' {
			s.rest = strings.TrimPrefix(s.rest, "\n")
			s.line++
			return cells, nil
		}
		s.rest = s.rest[len(s.separator):]
	}
}

// cell reads up to the next separator or line end.
func (s *scanner) cell() (string, error) {
	s.rest = strings.TrimLeft(s.rest, " ")
	if strings.HasPrefix(s.rest, `"`) && s.separator != string(DoubleBar) {
		end := closingQuote(s.rest)
		if end < 0 {
			return "", AtLine(s.line, message.New("table.open_quote"))
		}
		if after := strings.TrimLeft(s.rest[end+1:], " "); s.endsCell(after) {
			cell := s.rest[1:end]
			s.line += strings.Count(cell, "\n")
			s.rest = after
			return strings.ReplaceAll(cell, `""`, `"`), nil
		}
	}
	end := 0
	for !s.endsCell(s.rest[end:]) {
		end++
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	return cell, nil
}

func (s *scanner) endsCell(text string) bool {
	return text == "" || text[0] == '\n' || strings.HasPrefix(text, s.separator)
}

// closingQuote finds the partner of the quote that text starts with, or returns -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i:], `""`) {
			return i
		}
		i++
	}
	return -1
}
