package table

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
	if o.Encoding == "" {
		t.Assumed = charset.Assumed(data, encoding)
	}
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
		return Table{}, errEmpty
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
