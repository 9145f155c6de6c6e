package playerlist

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"boutdesk/app/formats/table"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// commonFirstNames tell which of two columns without headings holds the first names.
var commonFirstNames = strings.Fields(roster.Fold(`alexander andreas anna ben bernd björn christian christoph daniel david dennis dirk
	felix florian frank hans heike james jan jens john jonas jörg julia jürgen kai karl katharina klaus lars laura lena lisa lukas
	marc marco maria markus martin matthias max michael nicole oliver patrick paul peter philipp ralf robert sabine sandra sarah
	sebastian stefan stephan sven thomas thorsten tim tobias tom torsten uwe wolfgang`))

var (
	// listMark is the number or bullet before an item of a typed list.
	listMark = regexp.MustCompile(`^(\d{1,3}[.):]|\d{1,3} |[-*•–] )\s*`)
	// A whole name may hold a nickname in quotes and a club in brackets.
	quoted    = regexp.MustCompile(`\s*["„“»]([^"„“”»«]+)["“”«]`)
	bracketed = regexp.MustCompile(`\s+\(([^()]+)\)$`)
	address   = regexp.MustCompile(`^\S+@\S+\.\pL+$`)
	nameLike  = regexp.MustCompile(`^[\pL?][\pL\pM\d?_ .,'’´-]*$`)
)

// readFullName takes apart a cell such as `3. Karl "Hammer" von Aue (Isar-Lanze)`.
func readFullName(cell string, lastFirst bool) roster.Person {
	var nick, team string
	cell = listMark.ReplaceAllString(cell, "")
	if match := bracketed.FindStringSubmatch(cell); match != nil {
		cell, team = strings.TrimSuffix(cell, match[0]), match[1]
	}
	if match := quoted.FindStringSubmatch(cell); match != nil {
		cell, nick = strings.Replace(cell, match[0], "", 1), match[1]
	}
	p := roster.SplitName(cell, lastFirst)
	p.Nickname, p.Club = nick, team
	return p
}

func isSentence(text string) bool {
	const mostWordsInAName = 6
	return len(strings.Fields(text)) > mostWordsInAName
}

func looksLikeName(cell string, anyCase bool) bool {
	name := readFullName(cell, false).Name()
	words := strings.Fields(name)
	if !nameLike.MatchString(name) || isSentence(name) {
		return false
	}
	return anyCase || !slices.ContainsFunc(words, func(word string) bool {
		return unicode.IsLower([]rune(word)[0]) && !roster.IsParticle(word)
	})
}

// column is the cells of one column, from every row.
type column []string

func columnOf(rows []table.Row, index int) column {
	cells := make(column, len(rows))
	for i, row := range rows {
		cells[i] = row.Cell(index)
	}
	return cells
}

func (c column) count(holds func(cell string) bool) int { return xslices.Count(c, holds) }

// mostly reports whether something holds for three cells in four.
func (c column) mostly(holds func(cell string) bool) bool { return c.count(holds)*4 >= len(c)*3 }

func hasLetters(cell string) bool    { return strings.ContainsFunc(cell, unicode.IsLetter) }
func isAddress(cell string) bool     { return strings.Contains(cell, "@") }
func isBareAddress(cell string) bool { return address.MatchString(cell) }
func hasDigit(cell string) bool      { return strings.ContainsFunc(cell, unicode.IsDigit) }
func isFilled(cell string) bool      { return cell != "" }
func hasSpace(cell string) bool      { return strings.Contains(listMark.ReplaceAllString(cell, ""), " ") }
func isFirstName(cell string) bool {
	return slices.Contains(commonFirstNames, roster.Fold(cell))
}

// rolesByContent guesses the columns of a list without headings: the name, and
// then the details in the order in which Boutdesk lists them.
func rolesByContent(rows []table.Row, separator table.Separator, anyCase bool) []Role {
	roles := slices.Repeat([]Role{Ignored}, table.Width(rows))
	var texts []int
	for i := range roles {
		switch cells := columnOf(rows, i); {
		case cells.mostly(isAddress) && !slices.Contains(roles, email):
			roles[i] = email
		case cells.count(hasLetters)*2 > cells.count(isFilled):
			texts = append(texts, i)
		}
	}
	holdsNames := func(n int) bool {
		return n < len(texts) && columnOf(rows, texts[n]).mostly(func(cell string) bool { return looksLikeName(cell, anyCase) })
	}
	if !holdsNames(0) {
		return roles
	}
	order := []Role{FullName}
	if left := columnOf(rows, texts[0]); holdsNames(1) && left.count(hasSpace)*2 <= len(left) {
		order = []Role{firstName, lastName}
		lead := left.count(isFirstName) - columnOf(rows, texts[1]).count(isFirstName)
		if lead < 0 || lead == 0 && separator == table.Comma && len(texts) == 2 {
			slices.Reverse(order) // "Müller, Hans"
		}
	}
	// Single words next to a column of numbers with a heading are goods or places, not names.
	if len(order) == 1 && columnOf(rows[1:], texts[0]).count(hasSpace) == 0 && hasNumberColumnWithHeading(rows) {
		return roles
	}
	if len(texts)-len(order) >= 3 {
		order = append(order, nickname)
	}
	order = append(order, club, city)
	for n, index := range texts[:min(len(texts), len(order))] {
		roles[index] = order[n]
	}
	return roles
}

// hasNumberColumnWithHeading reports whether the first row has a word above a column of figures.
func hasNumberColumnWithHeading(rows []table.Row) bool {
	isFigure := func(cell string) bool { return !hasLetters(cell) && hasDigit(cell) }
	for i, cell := range rows[0].Cells {
		if below := columnOf(rows[1:], i); hasLetters(cell) && len(below) > 0 && below.count(isFigure) == len(below) {
			return true
		}
	}
	return false
}

// withoutTitle drops the lines above a list that has no headings.
func withoutTitle(rows []table.Row) []table.Row {
	const deepest = 3
	wide := table.Width(rows) > 1
	for i := 0; i < deepest && len(rows) > 2; i++ {
		first := rows[0]
		alone := wide && len(first.Cells) == 1 && len(rows[len(rows)-1].Cells) > 1 && rows[1].Line > first.Line+1
		if !alone && (len(first.Cells) > 1 || looksLikeName(first.Cell(0), true) && !titleWords.MatchString(first.Cell(0))) {
			break
		}
		rows = rows[1:]
	}
	return rows
}

var titleWords = regexp.MustCompile(`(?i)\b(19|20)\d\d\b|liste\b|\blist\b|turnier|tournament|meisterschaft|championship|anmeldung|registration`)
