package table

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"boutdesk/app/formats/xmlfile"
	"boutdesk/model/message"
)

// odsReader follows the tokens of an OpenDocument spreadsheet.
type odsReader struct {
	workbook
	// path holds the elements that are open.
	path []xml.StartElement
	// hiddenStyles are the names of the styles that hide a sheet.
	hiddenStyles  map[string]bool
	isSpreadsheet bool

	sheet        *worksheet
	line, column int
	cells        []string
	text         strings.Builder
}

// notCellText are the elements within a cell whose text is not the cell's: comments and drawings.
var notCellText = []string{"annotation", "frame", "custom-shape", "shapes"}

func readODS(files archive, known Headings) ([]Table, error) {
	r := odsReader{hiddenStyles: map[string]bool{}}
	if err := walk(files["content.xml"], r.visit); err != nil && (len(r.path) > 0 || r.isSpreadsheet) {
		return nil, err
	}
	if !r.isSpreadsheet {
		return nil, message.New("table.is_other_office") // a text document, or one with a password
	}
	open := openODSSheet(files)
	for _, sheet := range r.sheets {
		sheet.open = sheet.Sheet == open
	}
	return r.tables(known)
}

// openODSSheet names the sheet that was open when the file was saved, if the file says so.
func openODSSheet(files archive) (name string) {
	if files["settings.xml"] == nil {
		return ""
	}
	inSetting := false
	_ = walk(files["settings.xml"], func(token xml.Token) error { // the list can be read without its settings
		if text, ok := token.(xml.CharData); ok && inSetting {
			name = string(text)
		}
		element, ok := token.(xml.StartElement)
		inSetting = ok && xmlfile.Attr(element, "name") == "ActiveTable"
		return nil
	})
	return name
}

func (r *odsReader) visit(token xml.Token) error {
	switch t := token.(type) {
	case xml.StartElement:
		if r.path = append(r.path, t); !r.within(notCellText...) {
			r.start(t)
		}
	case xml.CharData:
		if r.within("p") && !r.within(notCellText...) {
			r.text.Write(t)
		}
	case xml.EndElement:
		element, counts := r.path[len(r.path)-1], r.sheet != nil && !r.within(notCellText...)
		if r.path = r.path[:len(r.path)-1]; counts {
			return r.end(element)
		}
	}
	return nil
}

func (r *odsReader) within(names ...string) bool {
	return slices.ContainsFunc(r.path, func(e xml.StartElement) bool { return slices.Contains(names, e.Name.Local) })
}

func (r *odsReader) start(element xml.StartElement) {
	switch element.Name.Local {
	case "table-properties":
		if xmlfile.Attr(element, "display") == "false" && len(r.path) > 1 {
			r.hiddenStyles[xmlfile.Attr(r.path[len(r.path)-2], "name")] = true
		}
	case "spreadsheet":
		r.isSpreadsheet = true
	case "table":
		if len(r.sheets) <= MaxSheets && r.isSpreadsheet {
			r.sheet, r.line = r.addSheet(xmlfile.Attr(element, "name")), 1
			r.sheet.Hidden = r.hiddenStyles[xmlfile.Attr(element, "style-name")]
		}
	case "table-row":
		r.cells, r.column = nil, 0
	case "table-cell", "covered-table-cell":
		r.text.Reset()
	case "p", "line-break":
		r.text.WriteByte('\n')
	case "s", "tab":
		r.text.WriteByte(' ')
	}
}

func (r *odsReader) end(element xml.StartElement) error {
	switch element.Name.Local {
	case "table-cell":
		r.endCell(element)
	case "covered-table-cell":
		r.column += repeats(element, "number-columns-repeated")
	case "table-row":
		hidden := cmp.Or(xmlfile.Attr(element, "visibility"), "visible") != "visible"
		count := repeats(element, "number-rows-repeated")
		// LibreOffice ends a sheet with one empty row that is repeated a million times.
		for i := 0; i < count && len(r.cells) > 0 && r.sheet.Fault == nil; i++ {
			if err := r.addRow(r.sheet, min(r.line+i, excelize.TotalRows), slices.Clone(r.cells), hidden); err != nil {
				return err
			}
		}
		r.line = min(r.line+count, excelize.TotalRows)
	}
	return nil
}

func (r *odsReader) endCell(element xml.StartElement) {
	count := repeats(element, "number-columns-repeated")
	if text := cmp.Or(strings.TrimSpace(r.text.String()), xmlfile.Attr(element, "value")); text != "" {
		// One column past the limit is enough for the row to be refused.
		for len(r.cells) < min(r.column, MaxColumns) {
			r.cells = append(r.cells, "")
		}
		for len(r.cells) < min(r.column+count, MaxColumns+1) {
			r.cells = append(r.cells, text)
		}
		if lines := repeats(element, "number-rows-spanned"); lines > 1 {
			r.sheet.merges = append(r.sheet.merges, merge{r.column, r.line, r.line + lines - 1})
		}
	}
	r.column += count
}

// repeats reads an attribute that counts rows or columns, and is 1 if it is absent.
func repeats(element xml.StartElement, attribute string) int {
	count, _ := strconv.Atoi(xmlfile.Attr(element, attribute))
	return min(max(count, 1), excelize.TotalRows)
}
