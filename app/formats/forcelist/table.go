package forcelist

import (
	"slices"
	"strconv"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/equipment"
	"boutdesk/model/roster"
)

// columns gives the place of each heading that matters.
type columns map[string]int

func columnsOf(cells []string) columns {
	found := columns{}
	for i, cell := range cells {
		heading := equipment.Normalize(cell)
		if _, twice := found[heading]; !twice && slices.Contains([]string{"chassis", "model", "pilot", "gunnery", "piloting", "mulid", "totalbv"}, heading) {
			found[heading] = i
		}
	}
	return found
}

func (c columns) nameUnits() bool {
	_, has := c["chassis"]
	return has && len(c) > 1
}

func (c columns) cell(row table.Row, heading string) string {
	if i, has := c[heading]; has {
		return row.Cell(i)
	}
	return ""
}

func parseTable(rows []table.Row, heading int) (list List, err error) {
	c := columnsOf(rows[heading].Cells)
	for i, row := range rows {
		name := strings.TrimSpace(c.cell(row, "chassis") + " " + c.cell(row, "model"))
		if i == heading {
			continue
		}
		if i < heading || name == "" || slices.ContainsFunc(row.Cells, table.IsTotal) {
			list.PassedOver = append(list.PassedOver, strings.Join(row.Filled(), " "))
			continue
		}
		line := newLine(name, name)
		line.MULID, line.Crew.Name = number(c.cell(row, "mulid")), roster.CleanText(c.cell(row, "pilot"))
		if bv := number(c.cell(row, "totalbv")); bv > 0 {
			line.StatedBVs = []int{bv}
		}
		if err := line.readSkills(c.cell(row, "gunnery"), c.cell(row, "piloting")); err != nil {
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
