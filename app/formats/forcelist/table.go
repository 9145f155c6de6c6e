package forcelist

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/equipment"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// column is what a table's column says of a unit.
type column int

const (
	chassisColumn column = iota
	modelColumn
	pilotColumn
	gunneryColumn
	pilotingColumn
	skillsColumn
	idColumn
	bvColumn
	countColumn
)

// headings has MekBay's name for each column first, and then those in the tables that players make.
var headings = map[column][]string{
	chassisColumn:  {"chassis", "unit", "mech", "battlemech", "unitname", "einheit"},
	modelColumn:    {"model", "variant", "modell", "variante"},
	pilotColumn:    {"pilot", "pilotname", "mechwarrior"},
	gunneryColumn:  {"gunnery", "gunneryskill", "g", "schuetzenwert", "schutzenwert"},
	pilotingColumn: {"piloting", "pilotingskill", "p", "pilotenwert"},
	skillsColumn:   {"skills", "gp", "gunnerypiloting", "werte"},
	idColumn:       {"mulid"},
	bvColumn:       {"totalbv", "adjustedbv", "bv"},
	countColumn:    {"count", "qty", "quantity", "anzahl"},
}

// columns gives the place of each column that matters.
type columns map[column]int

func columnsOf(cells []string) columns {
	found, plain := columns{}, xslices.Map(cells, plainHeading)
	for c, names := range headings {
		if name, has := xslices.Find(names, func(name string) bool { return slices.Contains(plain, name) }); has {
			found[c] = slices.Index(plain, name)
		}
	}
	return found
}

func plainHeading(cell string) string { return equipment.Normalize(roster.Fold(cell)) }

func (c columns) has(which column) bool {
	_, has := c[which]
	return has
}

func (c columns) areHeadings() bool { return c.has(chassisColumn) && len(c) > 1 }

// nameUnits reports whether the columns say more than the rows would as typed lines.
func (c columns) nameUnits() bool {
	return c.areHeadings() && slices.ContainsFunc([]column{modelColumn, gunneryColumn, pilotingColumn, skillsColumn, idColumn, countColumn}, c.has)
}

func (c columns) cell(row table.Row, which column) string {
	if i, has := c[which]; has {
		return row.Cell(i)
	}
	return ""
}

func parseTable(rows []table.Row, heading int) (list List, err error) {
	c := columnsOf(rows[heading].Cells)
	for i, row := range rows {
		name := strings.TrimSpace(c.cell(row, chassisColumn) + " " + c.cell(row, modelColumn))
		if i == heading {
			continue
		}
		if i < heading || name == "" || slices.ContainsFunc(row.Cells, table.IsTotal) {
			list.PassedOver = append(list.PassedOver, strings.Join(row.Filled(), " "))
			continue
		}
		line := newLine(name, name)
		line.MULID, line.Crew.Name = number(c.cell(row, idColumn)), roster.CleanText(c.cell(row, pilotColumn))
		if bv := number(c.cell(row, bvColumn)); bv > 0 {
			line.StatedBVs = []int{bv}
		}
		line.Count = min(max(1, number(c.cell(row, countColumn))), mostAlike)
		gunnery, piloting := c.cell(row, gunneryColumn), c.cell(row, pilotingColumn)
		if both := groupsOf(skills, strings.Join(row.Cells, " ")); both != nil && gunnery+piloting == "" {
			gunnery, piloting = both[0], both[1]
		}
		if err := line.readSkills(gunnery, piloting); err != nil {
			return List{}, table.AtLine(row.Line, err)
		}
		list.Lines = append(list.Lines, line)
	}
	return list, nil
}

// readSkills leaves a skill as it is where the text is empty.
func (l *Line) readSkills(gunnery, piloting string) error {
	read := func(text string, skill *int) {
		if n, unreadable := strconv.Atoi(noDecimals.ReplaceAllString(text, "")); unreadable == nil {
			*skill = n
		} else if text != "" {
			*skill = -1
		}
	}
	read(gunnery, &l.Crew.Gunnery)
	read(piloting, &l.Crew.Piloting)
	l.HasSkills = gunnery != "" && piloting != ""
	return l.Crew.Check()
}
