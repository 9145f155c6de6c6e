// Package playerlist reads the people on a registration list. It guesses the
// heading row and what each column holds, and each guess can be overruled.
package playerlist

import (
	"slices"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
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
}

// Counts reports whether the entry is a player of its own.
func (e Entry) Counts() bool { return e.Person.Name() != "" && e.ReplacedBy == 0 }

// Read reads a list. If the file is a table but its players cannot be made
// out, the List comes back beside the error, so that the guesses can be corrected.
func Read(data []byte, o Options) (List, error) {
	t, err := table.Read(data, o.Options, countHeadings)
	if err != nil {
		return List{}, err
	}
	l := List{Table: t}
	rows, err := l.guessLayout(data, o)
	if err != nil {
		return List{}, err
	}
	if len(o.Roles) > 0 {
		copy(l.Roles, o.Roles)
	}
	for _, row := range rows {
		l.Entries = append(l.Entries, Entry{Row: row, Person: l.personIn(row)})
	}
	if err := l.check(len(o.Roles) > 0); err != nil {
		return l, err
	}
	l.markRepeats()
	return l, nil
}

var totals = phrases("summe, gesamt, gesamtsumme, insgesamt, anzahl, total, sum")

func (l *List) personIn(row table.Row) roster.Person {
	var p roster.Person
	if slices.Equal(row.Cells, l.Headings.Cells) {
		return p // two lists were joined
	}
	for i, role := range l.Roles {
		if role == FullName || role == FullNameLastFirst {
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
	words := strings.Fields(roster.Fold(p.FirstName + " " + p.LastName))
	if len(words) > 0 && slices.Contains(totals, " "+words[0]+" ") && !hasLetters(strings.Join(words[1:], "")) {
		return roster.Person{}
	}
	return p.Clean()
}

var (
	resultHeadings = phrases("kills, losses, abschüsse, verluste")
	unitHeadings   = phrases("tons, tonnage, tonnen, bv, battle value, chassis, heat, damage")
)

// check refuses what is no player list. It takes the desk's word for columns that it chose.
func (l *List) check(rolesChosen bool) error {
	var names column
	for _, e := range l.Entries {
		if name := e.Person.Name(); name != "" {
			names = append(names, name)
			if err := e.Person.Validate(); err != nil {
				return table.AtLine(e.Row.Line, err)
			}
		}
	}
	top := l.Headings
	if top.Line == 0 {
		top = l.Table.Rows[0]
	}
	headings := " " + roster.Fold(strings.Join(top.Cells, " ")) + " "
	named := l.areNames(names)
	switch {
	case rolesChosen && len(names) > 0:
		return nil
	case !named && mentions(headings, resultHeadings):
		return message.New("playerlist.is_results")
	case !l.hasPersonalHeading() && len(top.Cells) > 1 && mentions(headings, unitHeadings):
		return message.New("playerlist.is_units")
	case len(l.Entries) == 0:
		return message.New("playerlist.no_players")
	case !named:
		return message.New("playerlist.no_names")
	}
	return nil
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
