package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"boutdesk/app/formats/xmlfile"
)

func readXLSX(data []byte, files []*zip.File, known Headings) (tables []Table, err error) {
	defer func() {
		// excelize trusts the indexes in a workbook and panics on some wrong ones.
		if recover() != nil {
			tables, err = nil, errDamaged
		}
	}()
	layout, err := scanXLSX(files)
	if err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, errDamaged
	}
	defer book.Close()
	var w workbook
	open := book.GetActiveSheetIndex()
	for i, name := range book.GetSheetList() {
		sheet := w.addSheet(name)
		if sheet.Fault != nil {
			break
		}
		visible, _ := book.GetSheetVisible(name)
		sheet.Hidden, sheet.open, sheet.merges = !visible, i == open, layout.mergesOf(name)
		if err := w.readXLSXSheet(book, sheet); err != nil {
			return nil, err
		}
	}
	return w.tables(known)
}

func (w *workbook) readXLSXSheet(book *excelize.File, sheet *worksheet) error {
	rows, err := book.Rows(sheet.Sheet)
	if err != nil {
		sheet.Fault = errDamaged
		return nil // the other sheets may be sound
	}
	defer rows.Close()
	for line := 1; line <= excelize.TotalRows && sheet.Fault == nil && rows.Next(); line++ {
		hidden := rows.GetRowOpts().Hidden
		if cells, err := rows.Columns(); err != nil {
			sheet.Fault = AtLine(line, errDamaged)
		} else if err := w.addRow(sheet, line, cells, hidden); err != nil {
			return err
		}
	}
	return nil
}

// xlsxLayout holds the merged cells. excelize gives them only after loading a sheet without any limit.
type xlsxLayout struct {
	// A sheet's name leads to an id, that to a file's name, and that to its merges.
	ids, files map[string]string
	merges     map[string][]merge
}

func (l xlsxLayout) mergesOf(sheet string) []merge { return l.merges[l.files[l.ids[sheet]]] }

// scanXLSX also refuses deep nesting before excelize meets it, and sheets that are cut short, which excelize would accept.
func scanXLSX(files []*zip.File) (xlsxLayout, error) {
	l := xlsxLayout{map[string]string{}, map[string]string{}, map[string][]merge{}}
	for _, file := range files {
		err := walk(file, func(token xml.Token) error {
			if element, ok := token.(xml.StartElement); ok {
				l.note(file.Name, element)
			}
			return nil
		})
		// Pictures and the files of add-ins need not be XML, and excelize does not parse them.
		isPart := strings.HasPrefix(file.Name, "xl/") && path.Ext(file.Name) == ".xml" || path.Ext(file.Name) == ".rels"
		if errors.Is(err, errTooDeep) || err != nil && isPart {
			return l, err
		}
	}
	return l, nil
}

func (l xlsxLayout) note(file string, element xml.StartElement) {
	attr := func(name string) string { return xmlfile.Attr(element, name) }
	switch name := element.Name.Local; {
	case name == "sheet" && file == "xl/workbook.xml":
		l.ids[attr("name")] = attr("id")
	case name == "Relationship" && file == "xl/_rels/workbook.xml.rels":
		l.files[attr("Id")] = path.Base(attr("Target"))
	case name == "mergeCell":
		from, to, _ := strings.Cut(attr("ref"), ":")
		column, first, _ := excelize.CellNameToCoordinates(from) // a wrong name gives -1, which no row has
		_, last, _ := excelize.CellNameToCoordinates(to)
		l.merges[path.Base(file)] = append(l.merges[path.Base(file)], merge{column - 1, first, last})
	}
}
