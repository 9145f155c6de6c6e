package table

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"slices"
	"strings"

	"boutdesk/app/formats/xmlfile"
	"boutdesk/model/message"
)

// workbook gathers the sheets of an .xlsx or .ods file.
type workbook struct {
	sheets []*worksheet
	// size counts the text of all cells. A small file can repeat one long text in any number of them.
	size int
}

type worksheet struct {
	Table
	merges []merge
}

// merge is a cell that reaches down over several lines.
type merge struct{ column, first, last int }

func (w *workbook) addSheet(name string) *worksheet {
	sheet := &worksheet{Table: Table{Sheet: name}}
	if w.sheets = append(w.sheets, sheet); len(w.sheets) > MaxSheets {
		sheet.Fault = errTooManySheets
	}
	return sheet
}

// grow counts a cell towards the limit on the whole file.
func (w *workbook) grow(cell string) {
	const cellBytes = 16 // what even an empty cell takes in memory
	w.size += cellBytes + len(cell)
}

// addRow notes a fault on the sheet. It returns only one that refuses the whole file.
func (w *workbook) addRow(sheet *worksheet, line int, cells []string, hidden bool) error {
	for _, cell := range cells {
		w.grow(cell)
	}
	if w.size > maxUnpacked {
		return errTooLargeUnpacked
	}
	if before := len(sheet.Rows); sheet.Fault == nil {
		if sheet.Rows, sheet.Fault = appendRow(sheet.Rows, line, cells); len(sheet.Rows) > before {
			sheet.Rows[before].Hidden = hidden
		}
	}
	return nil
}

func (w *workbook) tables(known Headings) (tables []Table, err error) {
	for _, sheet := range w.sheets {
		switch {
		case sheet.Fault != nil:
			sheet.Rows = nil
		case len(sheet.Rows) == 0:
			sheet.Fault = errEmpty
		case Width(sheet.Rows) == 1:
			sheet.Rows = splitSingleColumn(sheet.Rows, known)
		default:
			for _, m := range sheet.merges {
				w.fill(m, sheet.Rows)
			}
		}
		if w.size > maxUnpacked {
			return nil, errTooLargeUnpacked
		}
		sheet.Heading, _ = findHeading(sheet.Rows, known)
		tables = append(tables, sheet.Table)
	}
	return tables, nil
}

// fill gives the merged cell's text to each row that it reaches and that has other content.
func (w *workbook) fill(m merge, rows []Row) {
	top, found := slices.BinarySearchFunc(rows, m.first, func(row Row, line int) int { return cmp.Compare(row.Line, line) })
	if !found || rows[top].Cell(m.column) == "" {
		return
	}
	for i := top + 1; i < len(rows) && rows[i].Line <= m.last && !rows[i].IsMerged(m.column) && w.size <= maxUnpacked; i++ {
		row := &rows[i]
		for len(row.Cells) <= m.column {
			row.Cells = append(row.Cells, "")
			w.grow("")
		}
		row.Cells[m.column], row.merged[m.column] = rows[top].Cells[m.column], true
		w.grow(row.Cells[m.column])
	}
}

// splitSingleColumn mends a CSV file that Excel opened with the wrong separator and then saved as a workbook.
func splitSingleColumn(rows []Row, known Headings) []Row {
	var text strings.Builder
	line, hidden := 1, map[int]bool{}
	for _, row := range rows {
		text.WriteString(strings.Repeat("\n", max(0, row.Line-line)) + row.Cells[0])
		line, hidden[row.Line] = row.Line, row.Hidden
	}
	separator := guessSeparator(text.String(), known)
	cells, err := split(text.String(), separator)
	if separator == NoSeparator || err != nil || len(cells) == 0 {
		return rows
	}
	for i := range cells {
		cells[i].Hidden = hidden[cells[i].Line]
	}
	return cells
}

// walk reads one XML file of a workbook. Its errors are errTooDeep, errDamaged and the messages that visit returns.
func walk(file *zip.File, visit func(xml.Token) error) error {
	r, err := file.Open()
	if err != nil {
		return errDamaged
	}
	defer r.Close()
	switch err := xmlfile.Walk(r, visit); {
	case errors.Is(err, xmlfile.ErrTooComplex):
		return errTooDeep.With("Max", xmlfile.MaxDepth)
	case err == nil, errors.As(err, new(message.Message)):
		return err
	}
	return errDamaged
}
