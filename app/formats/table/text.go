package table

import (
	"regexp"
	"slices"
	"strings"

	"boutdesk/app/formats/charset"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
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

// Separators lists every separator, starting with the one least likely to be part of a text.
func Separators() []Separator { return []Separator{DoubleBar, Tab, Semicolon, Comma, Bar, NoSeparator} }

// Message names the separator.
func (s Separator) Message() message.Message {
	names := map[Separator]string{Tab: "tab", Semicolon: "semicolon", Comma: "comma", DoubleBar: "double_bar", Bar: "bar"}
	if name, ok := names[s]; ok {
		return message.New("table.separator." + name)
	}
	return message.New("table.separator.none")
}

// separatorHint is the line that other programs write for Excel.
var separatorHint = regexp.MustCompile(`\A"?(?i:sep)=([\t;,|])"?[\t;, ]*\n`)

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

// guessSeparator prefers the separator that reveals the most headings, and
// then the one that splits the most rows.
func guessSeparator(text string, known Headings) Separator {
	const sampleBytes = 1 << 16
	sample := text[:min(len(text), sampleBytes)]
	lines := strings.Split(sample, "\n")
	best, bestScore := NoSeparator, []int{0, 0}
	for _, separator := range Separators() {
		rows, _ := split(sample, separator) // the rows before a fault are enough to judge by
		heading, headings := findHeading(rows, known)
		score := []int{headings, countSplit(rows[max(heading, 0):])}
		switch {
		case separator == NoSeparator:
			score[1] = 0
		case separator == Comma && heading >= 0 && !strings.Contains(lines[rows[heading].Line-1], string(Comma)) && len(rows[heading].Cells) == 1:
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
	return xslices.Count(rows, func(row Row) bool { return len(row.Cells) > 1 })
}
