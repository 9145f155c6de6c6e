package resultlist

import (
	"cmp"
	"math"
	"path"
	"regexp"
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

var (
	// boutName matches the folded name of a sheet, or a caption, that stands for a bout.
	boutName = regexp.MustCompile(`^(?:(?:ergebnisse|results) )?(?:(?:gefecht|bout|runde|round|spiel|game|r|g) ?(\d{1,2})|(\d{1,2}) (?:gefecht|runde|spiel))$`)
	byeWord  = regexp.MustCompile(`(?i)^\(?(bye|freilos|spielfrei)\)?$`)
	// A player's cell may hold the name too: "07 Jan Aue" or "Jan Aue (7)".
	numberAndName = regexp.MustCompile(`^#?(\d{1,4})[ .:)–-]+(\pL.*)$`)
	nameAndNumber = regexp.MustCompile(`^(\pL.*?) ?[(#]#?(\d{1,4})\)?$`)
	nameHeadings  = []string{"name", "spielername", "player name", "spieler", "player", "teilnehmer", "nachname", "last name"}
)

// sheet reads one table into a List.
type sheet struct {
	list     *List
	name     string
	headings table.Row
	rows     []table.Row
	// at holds the position of each of the columns, and nameAt that of the names or -1.
	at     []int
	nameAt int
	// bout is that of a row which gives none, or zero.
	bout int
	// grouped is set if each bout's number stands only in its first row, as a merged cell does once it is saved as CSV.
	grouped bool
	// carried is set once the desk has been told so.
	carried bool
}

func newSheet(t table.Table, c columns, list *List) (*sheet, error) {
	if t.Heading < 0 {
		return nil, message.New("resultlist.no_headings")
	}
	s := &sheet{list: list, headings: t.Rows[t.Heading], rows: t.Rows[t.Heading+1:]}
	s.at = c.positions(s.headings.Cells)
	s.findPlayers(c[player])
	if s.at[bout] < 0 {
		s.bout = boutIn(strings.TrimSuffix(path.Base(t.Sheet), ".csv"))
		for _, title := range t.Rows[:t.Heading] {
			s.bout = cmp.Or(boutIn(title.Filled()[0]), s.bout)
		}
	}
	for i, position := range s.at {
		if position < 0 && (i != bout || s.bout == 0) {
			return nil, table.AtLine(s.headings.Line, message.New("resultlist.missing_column", "Column", c[i][0]))
		}
	}
	given := xslices.Filter(xslices.Map(s.rows, func(row table.Row) string { return row.Cell(s.at[bout]) }), isNumber)
	s.grouped = len(slices.Compact(slices.Sorted(slices.Values(given)))) == len(given)
	return s, nil
}

func boutIn(text string) int {
	match := boutName.FindStringSubmatch(roster.Fold(text))
	if match == nil {
		return 0
	}
	number, _ := strconv.Atoi(match[1] + match[2])
	return number
}

// findPlayers goes by what the columns hold, since "Player" may head the numbers or the names.
func (s *sheet) findPlayers(numberHeadings []string) {
	folded := xslices.Map(s.headings.Cells, foldHeading)
	find := func(headings []string, holds func(cell string) bool) int {
		for _, heading := range headings {
			for i := range folded {
				if folded[i] == heading && slices.ContainsFunc(s.rows, func(row table.Row) bool { return holds(row.Cell(i)) }) {
					return i
				}
			}
		}
		return -1
	}
	if at := find(numberHeadings, func(cell string) bool { number, _ := cutName(cell); return isNumber(number) }); at >= 0 {
		s.at[player] = at
	}
	if s.at[player] >= 0 {
		folded[s.at[player]] = ""
	}
	s.nameAt = find(nameHeadings, hasLetters)
}

func cutName(cell string) (number, name string) {
	if match := numberAndName.FindStringSubmatch(cell); match != nil && !isNumber(cell) {
		return match[1], match[2]
	}
	if match := nameAndNumber.FindStringSubmatch(cell); match != nil {
		return match[2], match[1]
	}
	return cell, ""
}

func (s *sheet) note(row table.Row, what message.Message) {
	s.list.Notes = append(s.list.Notes, Place{s.name, row.Line}.Say(what))
}

func (s *sheet) read() error {
	for i, row := range s.rows {
		filled := row.Filled()
		switch {
		case slices.Equal(row.Cells, s.headings.Cells): // two tables were joined
		case len(filled) == 1 && boutIn(filled[0]) > 0:
			s.bout = boutIn(filled[0])
		case s.isTotal(i):
			s.note(row, message.New("resultlist.total", "Text", row))
		case len(filled) == 1 && hasLetters(filled[0]) && !unicode.IsDigit(rune(filled[0][0])),
			byeWord.MatchString(row.Cell(s.at[player])),
			i == 0 && len(s.rows) > 1 && !strings.ContainsFunc(strings.Join(filled, ""), unicode.IsDigit): // a second row of headings
			s.note(row, message.New("resultlist.passed_over", "Text", row))
		default:
			result, err := s.readRow(row)
			if err != nil {
				return result.Say(err)
			}
			if s.list.Results = append(s.list.Results, result); row.Hidden && !result.Unfilled {
				s.note(row, message.New("resultlist.hidden"))
			}
		}
	}
	return nil
}

// isTotal holds for a row that is labelled as a sum, and for a last row of nobody's that adds up.
func (s *sheet) isTotal(index int) bool {
	row := s.rows[index]
	number, _ := cutName(row.Cell(s.at[player]))
	if slices.ContainsFunc(row.Cells, table.IsTotal) {
		return !isNumber(number) || table.IsTotal(row.Cell(s.at[bout]))
	}
	if index < len(s.rows)-1 || index < 2 || number != "" || row.Cell(s.at[bout]) != "" {
		return false
	}
	return !slices.ContainsFunc(s.at[firstScore:], func(position int) bool {
		score := func(row table.Row) int { n, _ := wholeNumber(row.Cell(position), ""); return n }
		return xslices.Sum(s.rows[:index], score) != score(row)
	})
}

func (s *sheet) readRow(row table.Row) (r Result, err error) {
	r.Place = Place{s.name, row.Line}
	number, name := cutName(row.Cell(s.at[player]))
	scores := xslices.Map(s.at[firstScore:], row.Cell)
	r.Name = cmp.Or(name, row.Cell(s.nameAt))
	r.Bye = slices.ContainsFunc(row.Cells, byeWord.MatchString) && !byeWord.MatchString(r.Name) &&
		slices.ContainsFunc(scores, func(cell string) bool { return !isNumber(cell) })
	r.Unfilled = !r.Bye && strings.Join(scores, "") == "" && number != ""
	if r.Bout, err = s.boutOf(row); r.Unfilled {
		return Result{Place: r.Place, Unfilled: true}, nil
	} else if err != nil {
		return r, err
	}
	// A number beyond the last heading means that the cells have slipped, as by a decimal comma.
	if isNumber(row.Cell(len(s.headings.Cells))) {
		return r, message.New("resultlist.surplus_cell")
	}
	n, err := wholeNumber(number, s.headings.Cell(s.at[player]))
	if r.Player = roster.Number(n); err != nil || r.Bye {
		return r, err
	}
	figures := make([]int, len(scores))
	for i, cell := range scores {
		if figures[i], err = wholeNumber(cell, s.headings.Cell(s.at[firstScore+i])); err != nil {
			return r, err
		}
	}
	r.Tally = rules.NewTally(figures...)
	return r, nil
}

func (s *sheet) boutOf(row table.Row) (number int, err error) {
	cell := row.Cell(s.at[bout])
	if cell == "" && s.grouped && s.bout > 0 {
		if s.at[bout] >= 0 && !s.carried {
			s.carried = true
			s.note(row, message.New("resultlist.bout_carried"))
		}
		return s.bout, nil
	}
	if number = boutIn(cell); number == 0 {
		number, err = wholeNumber(cell, s.headings.Cell(s.at[bout]))
	}
	s.bout = number
	return number, err
}

func hasLetters(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

func isNumber(cell string) bool {
	_, err := wholeNumber(cell, "")
	return err == nil
}

// wholeNumber also reads 2 as a spreadsheet may write it: 02, 2.0, 2,00 or 2.00E+00.
func wholeNumber(cell, heading string) (int, error) {
	if cell == "" {
		return 0, message.New("resultlist.empty_cell", "Column", heading)
	}
	text := strings.Replace(norm.NFKC.String(strings.TrimPrefix(cell, "'")), ",", ".", 1)
	number, err := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 || strings.ContainsAny(text, "xX_") {
		return 0, message.New("resultlist.not_a_number", "Column", heading, "Text", table.Excerpt(cell))
	}
	return int(number), nil
}
