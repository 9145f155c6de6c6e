// Package forcelist reads the lists that players send: typed lines, saved e-mails, tables, and the links of MekBay and Flechs.
package forcelist

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/app/formats/charset"
	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// MaxBytes and MaxLines limit a list, with all that stands around its units.
const (
	MaxBytes = 2 << 20
	MaxLines = 1000
)

// List is what a player sent, before its units are looked up.
type List struct {
	Lines []Line
	// StatedBV is the total that the player gives, or 0.
	StatedBV int
	// PassedOver are the headings and totals.
	PassedOver []string
}

// Line is what may be a unit.
type Line struct {
	// Text is the line as it was written.
	Text string
	// Names are the ways to read the unit's name from it, the likeliest first.
	Names []string
	MULID int
	Crew  unit.Crew
	// HasSkills is set if both are given. Otherwise the crew is a regular one in what is missing.
	HasSkills bool
	Count     int
	// StatedBVs are the figures that the line gives as its BV.
	StatedBVs []int
	// IsUnit is set if its form alone shows that it is meant as a unit.
	IsUnit bool
	// HasModel is set if it has a word such as LCT-1V.
	HasModel bool
	// Parts are what stands between its commas, as those may separate units.
	Parts []Line
}

func newLine(text string, names ...string) Line {
	return Line{Text: text, Names: names, Crew: unit.RegularCrew(), Count: 1, IsUnit: true}
}

// Parse reads a saved e-mail, a table with headings, or else text with typed lines and links.
func Parse(data []byte) (List, error) {
	if len(data) > MaxBytes {
		return List{}, message.New("forcelist.too-large", "Limit", MaxBytes>>20)
	}
	if mail, isMail := readMail(data); isMail {
		return parseMail(mail)
	}
	sheet, err := table.Read(data, table.Options{}, func(cells []string) int { return len(columnsOf(cells)) })
	isWorkbook := err == nil && sheet.Encoding == ""
	switch heading := slices.IndexFunc(sheet.Rows, func(row table.Row) bool { return columnsOf(row.Cells).nameUnits() }); {
	case len(sheet.Rows) > MaxLines:
		return List{}, message.New("forcelist.too-long", "Max", MaxLines)
	case heading >= 0:
		return parseTable(sheet.Rows, heading)
	case isWorkbook, len(sheet.Rows) > 0 && columnsOf(sheet.Rows[0].Cells).areHeadings():
		return parseText(strings.Join(xslices.Map(sheet.Rows, func(row table.Row) string { return strings.Join(row.Filled(), " ") }), "\n"))
	}
	text := charset.Text(data)
	if strings.ContainsRune(text, 0) {
		return List{}, cmp.Or[error](err, message.New("forcelist.not-text"))
	}
	return parseText(text)
}

// noDecimals is what a spreadsheet may put after a whole number.
var noDecimals = regexp.MustCompile(`[.,]00?$`)

// number reads "2,418", "2.418" and "2418.0" alike, and anything else as 0.
func number(text string) int {
	n, _ := strconv.Atoi(strings.NewReplacer(",", "", ".", "", " ", "").Replace(noDecimals.ReplaceAllString(text, "")))
	return n
}
