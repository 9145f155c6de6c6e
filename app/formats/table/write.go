package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// Sheet is a table to be written. A cell is a text, a list of texts or a number.
type Sheet struct {
	Name     string
	Headings []string
	Rows     [][]any
}

// formulaStarts are the characters that make a spreadsheet compute a cell.
const formulaStarts = "=+-@\t\r"

// guard puts an apostrophe before text that a spreadsheet would take for a formula.
func guard(text string) string {
	if text != "" && strings.IndexByte(formulaStarts, text[0]) >= 0 {
		return "'" + text
	}
	return text
}

// Unguard removes the apostrophe that WriteCSV put before a would-be formula.
func Unguard(cell string) string {
	if text, ok := strings.CutPrefix(cell, "'"); ok && guard(text) == cell {
		return text
	}
	return cell
}

// WriteCSV writes a sheet as Excel expects it: UTF-8 with a byte-order
// mark, and CRLF. It has no sep= line, which makes Excel ignore the mark.
func WriteCSV(w io.Writer, sheet Sheet, separator Separator) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.Comma, out.UseCRLF = rune(separator[0]), true
	return out.WriteAll(sheet.Records())
}

// Records gives the headings and rows as the cells of a CSV file, in which text stays text.
func (s Sheet) Records() [][]string {
	records := [][]string{xslices.Map(s.Headings, guard)} // a pack's labels are headings
	for _, row := range s.Rows {
		record := xslices.Map(row, cellText)
		records = append(records, record)
	}
	return records
}

func cellText(cell any) string {
	switch value := cell.(type) {
	case string:
		return guard(value)
	case []string:
		return guard(strings.Join(value, "; "))
	case roster.Number:
		return fmt.Sprint(int(value)) // without its leading zero
	}
	return fmt.Sprint(cell)
}

// WriteWorkbook writes sheets as an .xlsx file, in which text is stored as text.
func WriteWorkbook(w io.Writer, sheets []Sheet) error {
	book := excelize.NewFile()
	defer book.Close()
	if err := book.SetSheetName(book.GetSheetName(0), sheets[0].Name); err != nil {
		return err
	}
	for _, sheet := range sheets {
		if err := fillSheet(book, sheet); err != nil {
			return err
		}
	}
	return book.Write(w)
}

func fillSheet(book *excelize.File, sheet Sheet) error {
	_, err := book.NewSheet(sheet.Name) // keeps the first sheet, which is there already
	err = errors.Join(err, book.SetSheetRow(sheet.Name, "A1", &sheet.Headings))
	for i, row := range sheet.Rows {
		err = errors.Join(err, book.SetSheetRow(sheet.Name, fmt.Sprint("A", i+2), &row))
	}
	for i := range sheet.Headings {
		column, _ := excelize.ColumnNumberToName(i + 1)
		err = errors.Join(err, book.SetColWidth(sheet.Name, column, column, sheet.columnWidth(i)))
	}
	bold, styleErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, Border: []excelize.Border{{Type: "bottom", Style: 1, Color: "000000"}}})
	frozenHeadings := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	return errors.Join(err, styleErr, book.SetRowStyle(sheet.Name, 1, 1, bold), book.SetPanes(sheet.Name, frozenHeadings))
}

// columnWidth fits the longest cell, in characters.
func (s Sheet) columnWidth(column int) float64 {
	const padding, widest = 3, 80
	longest := utf8.RuneCountInString(s.Headings[column])
	for _, row := range s.Rows {
		longest = max(longest, utf8.RuneCountInString(fmt.Sprint(row[column])))
	}
	return float64(min(longest+padding, widest))
}
