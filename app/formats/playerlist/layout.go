package playerlist

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/app/formats/t3"
	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// guessLayout sets the headings and roles, and returns the rows below the headings.
func (l *List) guessLayout(data []byte, o Options) ([]table.Row, error) {
	if t3.Recognise(l.Table) && cmp.Or(o.Separator, table.DoubleBar) == table.DoubleBar {
		return l.useT3(data, o.Options)
	}
	var rows []table.Row
	l.Headings, rows = splitHeadings(l.Table, o.HeadingLine)
	l.Roles = slices.Repeat([]Role{Ignored}, max(len(l.Headings.Cells), table.Width(rows)))
	if notes := l.chooseColumns(rows); len(o.Roles) == 0 {
		l.Warnings = append(l.Warnings, notes...)
	}
	l.warnOfTitles(len(rows))
	if !hasNameColumn(l.Roles) && len(rows) > 0 {
		copy(l.Roles, rolesByContent(rows, l.Table.Separator, o.Pasted))
		if len(l.Roles) > 1 && len(o.Roles) == 0 {
			l.Warnings = append(l.Warnings, message.New("playerlist.columns_guessed", "Roles", l.Roles))
		}
	}
	if l.Headings.Line != 0 && l.Table.Separator != "" {
		l.warnOfSurplusCells(rows)
	}
	return rows, nil
}

// warnOfTitles names the rows above the list, since one of them may be a player after all.
func (l *List) warnOfTitles(listed int) {
	above := xslices.Filter(l.Table.Rows[:len(l.Table.Rows)-listed], func(row table.Row) bool { return row.Line != l.Headings.Line })
	if len(above) > 0 {
		lines := xslices.Map(above, func(row table.Row) int { return row.Line })
		l.Warnings = append(l.Warnings, message.New("playerlist.titles", "Count", len(above), "Lines", table.FirstLines(lines), "Text", above[0]))
	}
}

// warnOfSurplusCells spots a separator within a cell, which shifts the cells after it.
func (l *List) warnOfSurplusCells(rows []table.Row) {
	var lines []int
	for _, row := range rows {
		if len(row.Cells) > len(l.Headings.Cells) {
			lines = append(lines, row.Line)
		}
	}
	if len(lines) > 0 {
		l.Warnings = append(l.Warnings, message.New("playerlist.surplus_cells", "Count", len(lines), "Lines", table.FirstLines(lines)))
	}
}

// splitHeadings returns the headings, if there are any, and the rows about players.
func splitHeadings(t table.Table, chosenLine int) (table.Row, []table.Row) {
	if chosenLine != 0 {
		if at := slices.IndexFunc(t.Rows, func(row table.Row) bool { return row.Line == chosenLine }); at >= 0 {
			return t.Rows[at], t.Rows[at+1:]
		}
		return table.Row{}, t.Rows
	}
	if t.Heading < 0 {
		return table.Row{}, withoutTitle(t.Rows)
	}
	at := topHeading(t)
	above, candidate, below := t.Rows[:at], t.Rows[at], t.Rows[at+1:]
	switch {
	case len(below) > 0 && len(below[0].Cells) == 1 && len(candidate.Cells) == 1 && hasPlainHeading(below[0]) && countHeadings(below[0].Cells) > 0:
		return below[0], below[1:] // a title such as "Players" above "Name"
	case len(candidate.Cells) == 1 && len(below) > 0 && len(below[0].Cells) > 1 && len(below[len(below)-1].Cells) > 1:
		return table.Row{}, withoutTitle(below) // a title above columns without headings
	case isHeading(above, candidate, below):
		return candidate, below
	}
	return table.Row{}, withoutTitle(t.Rows)
}

// topHeading looks for headings above a row that was taken for them by a single
// word, as a row is whose ticket is called "Player".
func topHeading(t table.Table) int {
	row := t.Rows[t.Heading]
	if len(row.Cells) == 1 || knownHeadings(row) > 1 {
		return t.Heading
	}
	for i := t.Heading - 1; i >= 0 && len(t.Rows[i].Filled()) > 1 && !t.Rows[i+1].AfterGap; i-- {
		if above := t.Rows[i]; len(above.Cells) >= len(row.Cells) && countHeadings(above.Cells) > 0 && !strings.HasSuffix(above.Cell(0), ":") {
			return i
		}
	}
	return t.Heading
}

func knownHeadings(row table.Row) int {
	return column(row.Cells).count(func(cell string) bool { return readHeading(cell).role != Ignored })
}

// isHeading tells headings from a player whose name or club holds a heading's word.
func isHeading(above []table.Row, row table.Row, below []table.Row) bool {
	known := knownHeadings(row)
	// A cell that says just "Name" must be a heading, so a single line above it is a title.
	saysName := len(above) == 1 && strings.Contains(roster.Fold(strings.Join(row.Cells, " ")), "name")
	if (known > 1 || saysName) && hasPlainHeading(row) {
		return true
	}
	if len(above) > 0 {
		last := above[len(above)-1]
		continues := last.Line+1 == row.Line && len(last.Cells) >= len(row.Cells)
		if continues && looksLikeName(last.Cell(0), false) && !titleWords.MatchString(last.Cell(0)) {
			return false
		}
	}
	if !hasPlainHeading(row) && known == 1 && couldBePerson(row.Cell(0)) {
		return false
	}
	// A word that recurs below, as in "Player 1" and "Player 2", is part of the names.
	return hasPlainHeading(row) || len(below) > 0 && !repeatsHeading(row, below[0])
}

func repeatsHeading(row, next table.Row) bool {
	for i, cell := range row.Cells {
		if role := readHeading(cell).role; isNamePart(role) && role == readHeading(next.Cell(i)).role {
			return true
		}
	}
	return false
}

// couldBePerson holds for "Eva Spieler", but not for "Dein Name" or "Player Name".
func couldBePerson(cell string) bool {
	return looksLikeName(cell, false) && readHeading(cell).role == FullName && !strings.Contains(roster.Fold(cell), "name")
}

// hasPlainHeading reports whether a row has a known word on its own, or a question about one.
func hasPlainHeading(row table.Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell string) bool {
		g := readHeading(cell)
		return g.role != Ignored && (g.penalty < sentencePenalty || strings.HasSuffix(cell, "?"))
	})
}

func (l *List) useT3(data []byte, o table.Options) ([]table.Row, error) {
	o.Separator = table.DoubleBar
	var err error
	if l.Table, err = table.Read(data, o, countHeadings); err != nil {
		return nil, err
	}
	file, err := t3.Read(l.Table)
	for _, field := range t3.Fields() {
		l.Roles = append(l.Roles, Role(field))
	}
	l.T3Event, l.Warnings = file.EventNumber, append(l.Warnings, file.Warnings...)
	return file.Players, err
}
