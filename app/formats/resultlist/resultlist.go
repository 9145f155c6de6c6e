// Package resultlist reads a table of tournament sheet lines: one row for each
// bout of each player, with the columns bout and player, and those of the scores.
package resultlist

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// Result is one line of one player's tournament sheet.
type Result struct {
	// Line is where it stands in the file.
	Line   int
	Bout   int
	Player roster.Number
	Tally  rules.Tally
	// Unfilled is set for a row that has no score yet, as in a table prepared ahead.
	Unfilled bool
}

// The columns. Those of the scores follow in the pack's order.
const (
	bout = iota
	player
	firstScore
)

// columns holds the headings of each column, the surest first. The first is its name in messages.
type columns [][]string

// synonyms are the other headings that people give a score.
var synonyms = map[string][]string{
	"kills":  {"abschüsse", "kill", "abschuss"},
	"losses": {"verluste", "loss", "verlust"},
}

func columnsOf(pack rules.Pack) columns {
	c := columns{
		bout:   {"bout", "gefecht", "bout no", "bout number", "gefecht nr", "round", "runde"},
		player: {"player", "spielernummer", "player number", "player no", "spieler nr", "spielernr", "spieler", "number", "nummer", "nr"},
	}
	for _, score := range pack.Columns() {
		c = append(c, append([]string{score.Name()}, synonyms[score.Name()]...))
	}
	return c
}

// positions finds each of columns in a row of headings, or gives -1 for it.
func (c columns) positions(cells []string) []int {
	found := make([]int, len(c))
	folded := make([]string, len(cells))
	for i, cell := range cells {
		heading, _, _ := strings.Cut(cell, "(")
		folded[i] = roster.Fold(heading)
	}
	for i, headings := range c {
		for _, heading := range headings {
			if found[i] = slices.Index(folded, roster.Fold(heading)); found[i] >= 0 {
				break
			}
		}
	}
	return found
}

func (c columns) countHeadings(cells []string) int {
	return xslices.Count(c.positions(cells), func(position int) bool { return position >= 0 })
}

// Read reads every result, or refuses the file at its first fault.
func Read(data []byte, pack rules.Pack, o table.Options) ([]Result, error) {
	columns := columnsOf(pack)
	t, err := table.Read(data, o, columns.countHeadings)
	if err != nil {
		return nil, err
	}
	if t.Heading < 0 {
		return nil, message.New("resultlist.no_headings")
	}
	headings := t.Rows[t.Heading]
	at := columns.positions(headings.Cells)
	if missing := slices.Index(at, -1); missing >= 0 {
		return nil, table.AtLine(headings.Line, message.New("resultlist.missing_column", "Column", columns[missing][0]))
	}
	var results []Result
	rows := t.Rows[t.Heading+1:]
	if len(rows) > 1 && !strings.ContainsFunc(strings.Join(rows[0].Cells, ""), unicode.IsDigit) {
		rows = rows[1:] // a second row of headings
	}
	for _, row := range rows {
		if slices.Equal(row.Cells, headings.Cells) {
			continue // two tables were joined
		}
		result, err := readRow(row, headings, at)
		if err != nil {
			return nil, table.AtLine(row.Line, err)
		}
		results = append(results, result)
	}
	if !slices.ContainsFunc(results, func(r Result) bool { return !r.Unfilled }) {
		return nil, message.New("resultlist.no_results")
	}
	return results, nil
}

func readRow(row, headings table.Row, at []int) (r Result, err error) {
	filled := func(position int) bool { return row.Cell(position) != "" }
	if !slices.ContainsFunc(at[firstScore:], filled) && row.Cell(at[player]) != "" {
		return Result{Line: row.Line, Unfilled: true}, nil
	}
	// A number beyond the last heading means that the cells have slipped, as by a decimal comma.
	if _, err := wholeNumber(row.Cell(len(headings.Cells)), ""); err == nil {
		return Result{}, message.New("resultlist.surplus_cell")
	}
	numbers := make([]int, len(at))
	for i, position := range at {
		if numbers[i], err = wholeNumber(row.Cell(position), headings.Cell(position)); err != nil {
			return Result{}, err
		}
	}
	return Result{Line: row.Line, Bout: numbers[bout], Player: roster.Number(numbers[player]), Tally: rules.NewTally(numbers[firstScore:]...)}, nil
}

// wholeNumber also reads 2 as a spreadsheet may write it: 02, 2.0, 2,00 or 2.00E+00.
func wholeNumber(cell, heading string) (int, error) {
	if cell == "" {
		return 0, message.New("resultlist.empty_cell", "Column", heading)
	}
	text := strings.Replace(norm.NFKC.String(strings.TrimPrefix(cell, "'")), ",", ".", 1)
	number, err := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 || strings.ContainsAny(text, "xX_") {
		const longest = 40
		letters := []rune(cell)
		return 0, message.New("resultlist.not_a_number", "Column", heading, "Text", string(letters[:min(len(letters), longest)]))
	}
	return int(number), nil
}
