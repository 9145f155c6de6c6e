package table

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"boutdesk/model/message"
)

const (
	maxUnpacked = MaxUnpackedMB << 20
	// maxSheets is how many sheets or files are searched for the table.
	maxSheets = 20
)

// readArchive reads a workbook, or a zip of lists such as Google Forms sends.
func readArchive(data []byte, o Options, known Headings) (Table, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Table{}, message.New("table.damaged")
	}
	var unpacked uint64
	var lists []string
	files := map[string]*zip.File{}
	for _, file := range archive.File {
		// archive/zip refuses a file that outgrows its stated size.
		if unpacked += min(file.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return Table{}, message.New("table.too_large_unpacked", "Max", MaxUnpackedMB)
		}
		files[file.Name] = file
		if isList(file.Name) {
			lists = append(lists, file.Name)
		}
	}
	switch {
	case files["xl/workbook.xml"] != nil:
		return readWorkbook(data, o, known)
	case files["mimetype"] != nil, files["[Content_Types].xml"] != nil, files["Index/Document.iwa"] != nil:
		return Table{}, message.New("table.is_other_office")
	case len(lists) == 0:
		return Table{}, message.New("table.archive_without_list")
	}
	return bestSheet(lists, o.Sheet, known, func(name string) (Table, error) {
		return readPacked(files[name], o, known)
	})
}

// isList passes over the hidden copies that macOS adds to an archive.
func isList(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return !strings.HasPrefix(path.Base(name), ".") && slices.Contains([]string{".csv", ".tsv", ".txt", ".gip"}, extension)
}

func readPacked(file *zip.File, o Options, known Headings) (Table, error) {
	if file.UncompressedSize64 > MaxBytes {
		return Table{}, message.New("table.too_large", "Max", MaxFileMB)
	}
	r, err := file.Open()
	if err != nil {
		return Table{}, message.New("table.damaged")
	}
	defer r.Close()
	data, err := io.ReadAll(r)
	if err != nil {
		return Table{}, message.New("table.damaged")
	}
	return readText(data, o, known)
}

// bestSheet reads the chosen sheet, or else the first with the most known headings.
func bestSheet(names []string, chosen string, known Headings, read func(name string) (Table, error)) (Table, error) {
	candidates := names[:min(len(names), maxSheets)]
	if slices.Contains(names, chosen) {
		candidates = []string{chosen}
	}
	var best Table
	var faults []error
	most := -1
	for _, name := range candidates {
		t, err := read(name)
		if err != nil {
			faults = append(faults, err)
		} else if _, count := findHeading(t.Rows, known); count > most {
			best, most = t, count
			best.Sheet, best.Sheets = name, names
		}
	}
	if most < 0 {
		return Table{}, append(faults, message.New("table.empty"))[0]
	}
	return best, nil
}

func readWorkbook(data []byte, o Options, known Headings) (t Table, err error) {
	defer func() {
		// excelize trusts the indexes in a workbook and panics on some wrong ones.
		if recover() != nil {
			t, err = Table{}, message.New("table.damaged")
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return Table{}, message.New("table.damaged")
	}
	defer book.Close()
	sheets := slices.DeleteFunc(book.GetSheetList(), func(name string) bool {
		visible, _ := book.GetSheetVisible(name)
		return !visible
	})
	return bestSheet(sheets, o.Sheet, known, func(name string) (Table, error) { return readSheet(book, name, known) })
}

func readSheet(book *excelize.File, name string, known Headings) (Table, error) {
	rows, err := book.Rows(name)
	if err != nil {
		return Table{}, message.New("table.damaged")
	}
	defer rows.Close()
	var t Table
	for line := 1; line <= excelize.TotalRows && rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil {
			return Table{}, AtLine(line, message.New("table.damaged"))
		}
		if t.Rows, err = appendRow(t.Rows, line, cells); err != nil {
			return Table{}, err
		}
	}
	if len(t.Rows) == 0 {
		return Table{}, message.New("table.empty")
	}
	if Width(t.Rows) == 1 {
		return splitSingleColumn(t.Rows, known), nil
	}
	t.Heading, _ = findHeading(t.Rows, known)
	return t, nil
}

// splitSingleColumn mends a CSV file that Excel opened with the wrong separator and then saved as a workbook.
func splitSingleColumn(rows []Row, known Headings) Table {
	var text strings.Builder
	line := 1
	for _, row := range rows {
		text.WriteString(strings.Repeat("\n", row.Line-line) + row.Cells[0])
		line = row.Line
	}
	if separator := guessSeparator(text.String(), known); separator != NoSeparator {
		if cells, err := split(text.String(), separator); err == nil && len(cells) > 0 {
			rows = cells
		}
	}
	heading, _ := findHeading(rows, known)
	return Table{Rows: rows, Heading: heading}
}
