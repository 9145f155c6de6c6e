// Package playerlist reads the people on a registration list. It guesses the
// heading row and what each column holds, and each guess can be overruled.
package playerlist

import (
	"slices"
	"strings"
	"unicode/utf8"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// NoHeading is the HeadingLine of a list that starts with a player.
const NoHeading = -1

// Options overrule guesses. The zero value guesses everything.
type Options struct {
	table.Options
	// HeadingLine is the line that holds the headings, or NoHeading.
	HeadingLine int
	// Roles has one entry for each column.
	Roles []Role
	// Pasted text is surely meant as names, so they may be in lower case.
	Pasted bool
	// Forces says that the players bring their own units, which a column may list.
	Forces bool
}

// List is a registration list as it was understood.
type List struct {
	Table table.Table
	// Headings is the zero Row for a list that has none.
	Headings table.Row
	Roles    []Role
	Entries  []Entry
	// T3Event is the event's number, if the list came from T3.
	T3Event  string
	Warnings []message.Message
}

// Entry is one row below the headings.
type Entry struct {
	Row table.Row
	// Person has no name if the row is not about a player.
	Person roster.Person
	// ReplacedBy is the line of the same person's later entry, or zero.
	ReplacedBy int
	// Excluded says why the row is left out unless the desk wants it, as for a cancelled ticket.
	Excluded message.Message
	// Doubts are reasons to look at a row that counts.
	Doubts []message.Message

	// Force is the cell that lists the player's units, with its line breaks.
	Force string
	// isNote is set for a caption or a footer.
	isNote bool
}

// Counts reports whether the entry is a player of its own.
func (e Entry) Counts() bool {
	return e.Person.Name() != "" && e.ReplacedBy == 0 && e.Excluded.IsZero()
}

// Read reads a list. If the file is a table but its players cannot be made
// out, the List comes back beside the error, so that the guesses can be corrected.
func Read(data []byte, o Options) (List, error) {
	t, err := table.Read(data, o.Options, countHeadings)
	if err != nil {
		return List{}, err
	}
	l := List{Table: t, Warnings: t.Notes}
	rows, err := l.guessLayout(data, o)
	if err != nil {
		return List{}, err
	}
	if o.Forces {
		l.findForceColumn(rows)
	}
	if len(o.Roles) > 0 {
		copy(l.Roles, o.Roles)
	}
	for _, row := range rows {
		l.Entries = append(l.Entries, Entry{Row: row, Person: l.personIn(row), Force: row.Lines(slices.Index(l.Roles, Force))})
	}
	l.markExclusions()
	l.warnOfEncoding()
	if err := l.check(len(o.Roles) > 0); err != nil {
		return l, err
	}
	l.markDoubts()
	l.markRepeats()
	return l, nil
}

// warnOfEncoding names an encoding that was guessed, with a few of the words that depend on it.
func (l *List) warnOfEncoding() {
	const mostShown = 3
	var words []string
	for _, e := range l.Entries {
		for _, text := range []string{e.Person.Name(), e.Person.Nickname, e.Person.Club, e.Person.City} {
			if len(words) < mostShown && utf8.RuneCountInString(text) < len(text) && !slices.Contains(words, text) {
				words = append(words, text)
			}
		}
	}
	if l.Table.Assumed != "" && len(words) > 0 {
		l.Warnings = append(l.Warnings, message.New("playerlist.encoding_assumed", "Encoding", l.Table.Assumed, "Words", xslices.Map(words, table.Quote)))
	}
}

// continuesAbove reports whether a row's name is the lower part of a merged cell, as for a player with a row for each unit.
func (l *List) continuesAbove(row table.Row) (merged bool) {
	for i, role := range l.Roles {
		if isNamePart(role) && row.Cell(i) != "" {
			if merged = row.IsMerged(i); !merged {
				break
			}
		}
	}
	return merged
}

func (l *List) personIn(row table.Row) roster.Person {
	var p roster.Person
	if slices.Equal(row.Cells, l.Headings.Cells) {
		return p // two lists were joined
	}
	if l.continuesAbove(row) {
		return p
	}
	for i, role := range l.Roles {
		if isWholeName(role) {
			p = readFullName(table.Unguard(row.Cell(i)), role == FullNameLastFirst)
		}
	}
	for i, role := range l.Roles {
		if cell := table.Unguard(row.Cell(i)); cell != "" {
			p = p.With(roster.Field(role), cell)
		}
	}
	if strings.Trim(p.T3Number, "0") == "" {
		p.T3Number = "" // T3 writes 0 for somebody without an account
	}
	if !isAddress(p.Email) {
		p.Email = "" // a form writes "anonymous"
	}
	if table.IsTotal(p.Name()) {
		return roster.Person{}
	}
	return p.Clean()
}

var (
	resultHeadings = phrases("kills, losses, abschüsse, verluste")
	unitHeadings   = phrases("tons, tonnage, tonnen, chassis, heat, damage")
	valueHeadings  = phrases("bv, battle value")
	// ownerHeadings show that units and their values are what somebody brings.
	ownerHeadings = phrases("liste, list, armeeliste, lanze, lance, force, streitmacht, aufstellung, mechs, einheiten, units, spieler, player, teilnehmer")
)

// check refuses what is no player list. It takes the desk's word for columns that it chose.
func (l *List) check(rolesChosen bool) error {
	var names column
	for _, e := range l.Entries {
		if name := e.Person.Name(); name != "" && !e.isNote {
			names = append(names, name)
		}
		if err := e.Person.Validate(); e.Counts() && err != nil {
			return table.AtLine(e.Row.Line, err)
		}
	}
	top := l.Headings
	if top.Line == 0 {
		top = l.Table.Rows[0]
	}
	headings := " " + roster.Fold(strings.Join(top.Cells, " ")) + " "
	mostlyNotes := xslices.Count(l.Entries, func(e Entry) bool { return e.isNote }) > len(names)
	named := l.areNames(names) && (!mostlyNotes || hasPlainHeading(l.Headings))
	switch {
	case rolesChosen && len(names) > 0:
		return nil
	case !named && mentions(headings, resultHeadings):
		return message.New("playerlist.is_results")
	case !l.hasPersonalHeading() && len(top.Cells) > 1 && listsUnits(headings, names):
		return message.New("playerlist.is_units")
	case len(l.Entries) == 0:
		return message.New("playerlist.no_players")
	case !named:
		return message.New("playerlist.no_names")
	}
	return nil
}

// listsUnits tells a table of units from one of players with their forces, since both have a Battle Value.
func listsUnits(headings string, names column) bool {
	people := names.count(hasDigit)*2 <= len(names) // a unit has a model number
	if people && mentions(headings, ownerHeadings) {
		return false
	}
	return mentions(headings, unitHeadings) || mentions(headings, valueHeadings) && (!people || !names.mostly(hasSpace))
}

// hasPersonalHeading reports whether a heading goes beyond "name", which any table may have.
func (l *List) hasPersonalHeading() bool {
	return hasPlainHeading(l.Headings) && slices.ContainsFunc(l.Roles, func(r Role) bool { return r != Ignored && r != FullName })
}

// areNames takes almost anything for a name under clear headings. It is strict
// under others, as any prose may mention a "name" or a "player".
func (l *List) areNames(names column) bool {
	if len(names) == 0 || names.count(hasLetters)*2 < len(names) || names.count(isSentence)*2 > len(names) {
		return false
	}
	clearHeadings := l.hasPersonalHeading() || hasPlainHeading(l.Headings) && l.Headings.Line == l.Table.Rows[0].Line
	return clearHeadings || names.mostly(func(name string) bool { return looksLikeName(name, true) })
}

// markRepeats lets a person's later entry count, in the place of the earlier one.
func (l *List) markRepeats() {
	seen := map[string]int{}
	for i := range l.Entries {
		if !l.Entries[i].Counts() {
			continue
		}
		place, lookupKeys := i, l.Entries[i].lookupKeys()
		for _, key := range lookupKeys {
			if earlier, ok := seen[key]; ok && repeats(l.Entries[earlier], l.Entries[i]) {
				place = earlier
				l.Entries[place], l.Entries[i] = l.Entries[i], l.Entries[place]
				l.Entries[i].ReplacedBy = l.Entries[place].Row.Line
				break
			}
		}
		for _, key := range lookupKeys {
			seen[key] = place
		}
	}
}

// lookupKeys find the entries that this one may repeat, so that not all have to be compared.
func (e Entry) lookupKeys() []string {
	p := e.Person
	lookupKeys := []string{strings.Join(e.Row.Cells, "\n")}
	for _, detail := range []string{p.Email, p.T3Number, p.Nickname + " " + p.ClubKey() + " " + p.City} {
		if detail = roster.Fold(detail); detail != "" {
			lookupKeys = append(lookupKeys, roster.Fold(p.Name())+"\t"+detail)
		}
	}
	return lookupKeys
}

// repeats also holds for a row that was copied, unless it has only the name to go by.
func repeats(a, b Entry) bool {
	onlyName := a.Person == roster.Person{FirstName: a.Person.FirstName, LastName: a.Person.LastName}
	return !onlyName && (slices.Equal(a.Row.Cells, b.Row.Cells) || roster.SurelySame(a.Person, b.Person))
}
