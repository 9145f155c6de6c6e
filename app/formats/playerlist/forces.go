package playerlist

import (
	"regexp"

	"boutdesk/app/formats/table"
	"boutdesk/model/roster"
)

var (
	forceHeadings = phrases("liste, list, armeeliste, truppenliste, force, truppe, lanze, lance, streitmacht, aufstellung, roster, mechs, einheiten, units, mekbay, flechs")
	// namesUnits finds a pair of skills, a model such as LCT-1V, or a link that holds units.
	namesUnits = regexp.MustCompile(`\b[0-8] ?/ ?[0-8]\b|\b[A-Z]{2,4}\d?-[A-Z\d]{1,5}\b|[?&](units|s)=`)
)

// findForceColumn picks the column with the players' units, by what its cells hold and then by its heading.
// A form's "Army list" is otherwise taken for the faction.
func (l *List) findForceColumn(rows []table.Row) {
	best, most := -1, 0
	for i, role := range l.Roles {
		cells := columnOf(rows, i)
		rating := cells.count(namesUnits.MatchString)
		if rating*2 < cells.count(isFilled) {
			rating = 0
		}
		headed := mentions(" "+roster.Fold(l.Headings.Cell(i))+" ", forceHeadings) && cells.count(hasSpace)*2 > cells.count(isFilled)
		if headed {
			rating++
		} else if cells.count(hasLetters) == 0 {
			continue // dates have slashes too
		}
		if (role == Ignored || role == faction || l.Headings.Line == 0 && !isNamePart(role)) && rating > most {
			best, most = i, rating
		}
	}
	if best >= 0 {
		l.Roles[best] = Force
	}
}
