package playerlist

import (
	"regexp"
	"slices"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
)

// These patterns match folded text, in which "ue" has become "u".
const (
	cancelledWords = `cancell?ed|cancell?ations?|refunded|not attending|declined|withdrawn|expired|deleted|voided|` +
		`storniert|storno|stornierung(en)?|abgesagt|absagen?|abgemeldet|abmeldung(en)?|(zuruck|ruck)?erstattet|abgelaufen|nimmt nicht teil`
	waitingWords = `wait(ing)? ?list(ed)?|warteliste|nachrucker(liste)?|ersatz(spieler|liste|bank)|reserves?|reserveliste`
	absentWords  = `(` + cancelledWords + `|` + waitingWords + `)`
)

var (
	absent = regexp.MustCompile(`^((on|auf|the|der|hat|ticket|order|bestellung) )*` + absentWords + `\b`)
	// A status or a remark is about the whole registration. Another column may be about lunch.
	statusHeading     = regexp.MustCompile(`status|^(state|zustand|bemerkung(en)?|anmerkung(en)?|notiz(en)?|kommentar|notes?|comments?|remarks?|ticket( type|art|typ)?|)$`)
	absenceHeading    = regexp.MustCompile(`^(is )?` + absentWords + `( (am|at|on|date))?$`)
	attendanceHeading = regexp.MustCompile(`^(teilnahme|zusage|attending|rsvp|nimmt teil|nimmst du teil|kommst du|(are you|will you be) attending|will you attend)$`)
	yes               = regexp.MustCompile(`^(ja|j|yes|y|x|tru|wahr|1|\d+ \d+ \d+.*)$`)
	no                = regexp.MustCompile(`^(nein|no|false|falsch)\b`)
	footer            = regexp.MustCompile(`^(stand|erstellt|exportiert|gedruckt|seite|hinweis|qulle|as of|created|generated|exported|printed|updated|last updated|page|note|source)\b`)
)

// markExclusions finds the rows that hold a name but no player: cancelled
// tickets, notes, and whatever stands in a block such as a waiting list.
func (l *List) markExclusions() {
	columns := l.statusColumns()
	var block message.Message
	players := 0
	for i := range l.Entries {
		e := &l.Entries[i]
		switch {
		case players > 0 && l.isCaption(*e, columns):
			block = message.New("playerlist.excluded.block", "Caption", table.Quote(e.Row.Filled()[0]))
			e.markAsNote()
		case e.Row.AfterGap && startsTable(e.Row):
			if e.markAsNote(); block.IsZero() && !l.hasSameColumns(e.Row) {
				block = message.New("playerlist.excluded.other_table", "Line", e.Row.Line)
			}
		case e.Person.Name() == "":
		case players > 0 && l.isNote(i):
			e.markAsNote()
		case !block.IsZero():
			e.Excluded = block
		default:
			players++
			l.readStatus(e, columns)
		}
	}
}

func (e *Entry) markAsNote() {
	e.isNote, e.Excluded = true, message.New("playerlist.excluded.note")
}

// isCaption holds for a row such as "Waiting list (3)", but not for one whose status says so.
func (l *List) isCaption(e Entry, columns []statusColumn) bool {
	at := slices.IndexFunc(e.Row.Cells, isFilled)
	switch text := e.Row.Cells[at]; {
	case !absent.MatchString(roster.Fold(text)) || isSentence(text):
		return false
	case isNamePart(l.Roles[at]):
		return true
	}
	isStatus := columns[at] != otherColumn && l.Headings.Cell(at) != ""
	return !isStatus && e.Person.Name() == "" && at < slices.IndexFunc(l.Roles, isNamePart)
}

// startsTable looks for headings in a row's first cells only, as it may be asked of every row.
func startsTable(row table.Row) bool {
	const searched = 8
	row.Cells = row.Cells[:min(len(row.Cells), searched)]
	return knownHeadings(row) > 1 && hasPlainHeading(row) && countHeadings(row.Cells) > 0
}

func (l *List) hasSameColumns(row table.Row) bool {
	for i, cell := range row.Cells {
		if readHeading(cell).role != readHeading(l.Headings.Cell(i)).role {
			return false
		}
	}
	return true
}

// isNote tells a footer or a caption from a player. It goes by the text, and asks less of it under a gap.
func (l *List) isNote(index int) bool {
	e, above := l.Entries[index], l.Entries[index-1]
	filled, name := e.Row.Filled(), e.Person.Name()
	apart := e.Row.AfterGap || above.isNote
	switch text := listMark.ReplaceAllString(filled[0], ""); {
	case strings.HasSuffix(text, ":") && hasLetters(text):
		return true
	case footer.MatchString(roster.Fold(text)) && len(filled) <= 2 && (hasDigit(name) || apart && hasSpace(text)):
		return true
	case len(filled) > 1:
		return false
	case isSentence(name), strings.Contains(text, ": "), strings.Contains(text, "://"):
		return true
	case !apart:
		return false
	}
	// Where names take two cells, one cell is no name. Nor is lower case, unless the list is typed that way.
	split := slices.Contains(l.Roles, firstName) && slices.Contains(l.Roles, lastName)
	return split && len(l.Entries[0].Row.Filled()) > 1 || !looksLikeName(name, !looksLikeName(l.Entries[0].Person.Name(), false))
}

// readStatus looks in the unused columns for a sign that the person is not coming.
func (l *List) readStatus(e *Entry, columns []statusColumn) {
	for i, cell := range e.Row.Cells {
		if cell == "" || l.Roles[i] != Ignored {
			continue
		}
		value, kind := roster.Fold(cell), columns[i]
		isAbsent := absent.MatchString(value)
		excludes := isAbsent && kind != otherColumn || kind == absenceColumn && yes.MatchString(value) || kind == attendanceColumn && no.MatchString(value)
		if !excludes && !isAbsent {
			continue
		}
		said := table.Quote(strings.TrimPrefix(l.Headings.Cell(i)+": "+cell, ": "))
		if excludes {
			e.Excluded = said
		} else {
			e.Doubts = append(e.Doubts, message.New("playerlist.doubt.status", "Name", e.Person.Name(), "Status", said))
		}
	}
}

// statusColumn is what a column says about whether somebody comes.
type statusColumn int

const (
	otherColumn statusColumn = iota
	// remarkColumn may say "cancelled", absenceColumn is headed so, and attendanceColumn asks the opposite.
	remarkColumn
	absenceColumn
	attendanceColumn
)

func (l *List) statusColumns() []statusColumn {
	columns := make([]statusColumn, len(l.Roles))
	for i := range columns {
		switch heading := roster.Fold(l.Headings.Cell(i)); {
		case attendanceHeading.MatchString(heading):
			columns[i] = attendanceColumn
		case absenceHeading.MatchString(heading):
			columns[i] = absenceColumn
		case statusHeading.MatchString(heading):
			columns[i] = remarkColumn
		}
	}
	return columns
}

// markDoubts points out the players who may not be meant: hidden rows, and a block under the list's only gap.
func (l *List) markDoubts() {
	var underGaps []*Entry
	for i := range l.Entries {
		e := &l.Entries[i]
		if !e.Counts() {
			continue
		}
		if e.Row.Hidden {
			e.Doubts = append(e.Doubts, message.New("playerlist.doubt.hidden", "Name", e.Person.Name()))
		}
		if i > 0 && (e.Row.AfterGap || l.Entries[i-1].isNote) {
			underGaps = append(underGaps, e)
		}
	}
	if len(underGaps) == 1 && len(l.Entries) > 2 {
		underGaps[0].Doubts = append(underGaps[0].Doubts, message.New("playerlist.doubt.gap", "Name", underGaps[0].Person.Name()))
	}
}
