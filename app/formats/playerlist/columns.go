package playerlist

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// candidate is a column, with what its heading suggests.
type candidate struct {
	guess
	index int
	cells column
	// fitting counts the cells that hold what the heading promises.
	fitting int
}

func isNamePart(r Role) bool  { return r == firstName || r == lastName || isWholeName(r) }
func isWholeName(r Role) bool { return r == FullName || r == FullNameLastFirst }

// answers are what forms and shops put where a name might be expected.
var answers = phrases("anonymous, anonym, ja, nein, yes, no, x, n a, true, false, info requested")

func (r Role) fits(cell string) bool {
	switch {
	case r == email:
		return isAddress(cell)
	case isNamePart(r):
		return hasLetters(cell) && !isBareAddress(cell) && !slices.Contains(answers, " "+roster.Fold(cell)+" ")
	}
	return cell != ""
}

// rolesOf gives each role to one column, by its heading and by what the rows below it hold.
// It also returns the columns of names that were passed over for better ones.
func rolesOf(headings []string, rows []table.Row) (roles []Role, passedOver []int) {
	var all []candidate
	for i, heading := range headings {
		if c := (candidate{guess: readHeading(heading), index: i}); c.role != Ignored {
			c.cells = columnOf(rows, i)
			c.fitting = c.cells.count(c.role.fits)
			all = append(all, c)
		}
	}
	candidates := ofThePlayer(wellFilled(all))
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.party, b.party), cmp.Compare(a.penalty, b.penalty))
	})
	roles = slices.Repeat([]Role{Ignored}, len(headings))
	for _, c := range candidates {
		if !slices.Contains(roles, c.role) {
			roles[c.index] = c.role
		}
	}
	resolveNameColumns(roles, rows)
	for _, c := range all {
		if isNamePart(c.role) && roles[c.index] == Ignored && c.fitting > 0 {
			passedOver = append(passedOver, c.index)
		}
	}
	return roles, passedOver
}

// wellFilled drops a column that is all but empty beside a rival, and one that holds no names though others do.
func wellFilled(all []candidate) []candidate {
	return xslices.Filter(all, func(c candidate) bool {
		return !slices.ContainsFunc(all, func(rival candidate) bool {
			if c.fitting == 0 && (isWholeName(c.role) || isNamePart(c.role) && c.cells.count(isFilled) == 0) {
				return isNamePart(rival.role) && rival.fitting > 0
			}
			// The buyer's column is always filled, but that does not make it the player's name.
			return rival.role == c.role && rival.party <= c.party && rival.fitting > 2*c.fitting
		})
	})
}

// ofThePlayer drops the names of other parties once one party has a whole name, and with them all about a buyer.
func ofThePlayer(candidates []candidate) []candidate {
	for _, p := range []party{attendee, anybody} {
		has := func(matches func(candidate) bool) bool {
			return slices.ContainsFunc(candidates, func(c candidate) bool { return c.party <= p && matches(c) })
		}
		whole := has(func(c candidate) bool {
			return isWholeName(c.role) && (p == anybody || c.cells.count(hasSpace)*2 >= c.fitting)
		})
		if whole || has(func(c candidate) bool { return c.role == firstName }) && has(func(c candidate) bool { return c.role == lastName }) {
			return slices.DeleteFunc(candidates, func(c candidate) bool { return c.party == buyer || c.party > p && isNamePart(c.role) })
		}
	}
	// Never mix the player's first name with the buyer's last name, even if that leaves half a name.
	if slices.ContainsFunc(candidates, func(c candidate) bool { return c.party != buyer && isNamePart(c.role) }) {
		return slices.DeleteFunc(candidates, func(c candidate) bool { return c.party == buyer })
	}
	return candidates
}

// resolveNameColumns reads "Name" beside "Vorname" as the last name, and the other way
// round, unless it holds that other part too.
func resolveNameColumns(roles []Role, rows []table.Row) {
	for i, role := range roles {
		first, last := slices.Index(roles, firstName), slices.Index(roles, lastName)
		includesPart := func(row table.Row) bool {
			part := row.Cell(max(first, last))
			return part != "" && row.Cell(i) != part && strings.Contains(" "+row.Cell(i)+" ", " "+part+" ")
		}
		switch {
		case !isWholeName(role):
		case first >= 0 && last >= 0:
			roles[i] = Ignored
		case xslices.Count(rows, includesPart)*2 > len(rows):
		case first >= 0:
			roles[i] = lastName
		case last >= 0:
			roles[i] = firstName
		}
	}
}

// chooseColumns sets the roles by the headings, and says where that took a decision.
func (l *List) chooseColumns(rows []table.Row) (notes []message.Message) {
	roles, passedOver := rolesOf(l.Headings.Cells, rows)
	copy(l.Roles, roles)
	var used []int
	for i, role := range roles {
		if isNamePart(role) {
			used = append(used, i)
		}
	}
	quote := func(column int) message.Message { return table.Quote(l.Headings.Cell(column)) }
	if slices.ContainsFunc(used, func(column int) bool { return readHeading(l.Headings.Cell(column)).party == buyer }) {
		notes = append(notes, message.New("playerlist.buyers", "Used", xslices.Map(used, quote)))
	} else if len(passedOver) > 0 {
		notes = append(notes, message.New("playerlist.name_columns", "Used", xslices.Map(used, quote), "Others", xslices.Map(passedOver, quote)))
	}
	return notes
}
