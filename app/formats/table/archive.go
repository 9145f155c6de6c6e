package table

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"boutdesk/model/message"
)

const maxUnpacked = MaxUnpackedMB << 20

var (
	errDamaged          = message.New("table.damaged")
	errTooLargeUnpacked = message.New("table.too_large_unpacked", "Max", MaxUnpackedMB)
)

// archive is the files of a zip by their names.
type archive map[string]*zip.File

// readArchive reads a workbook, or a zip of lists such as Google Forms sends.
func readArchive(data []byte, o Options, known Headings) ([]Table, error) {
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	var unpacked uint64
	var lists []*zip.File
	files := archive{}
	for _, file := range packed.File {
		// archive/zip refuses a file that outgrows its stated size.
		if unpacked += min(file.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return nil, errTooLargeUnpacked
		}
		files[file.Name] = file
		if isList(file.Name) {
			lists = append(lists, file)
		}
	}
	switch {
	case files["xl/workbook.xml"] != nil:
		return readXLSX(data, packed.File, known)
	case files["mimetype"] != nil && files["content.xml"] != nil:
		return readODS(files, known)
	case files["mimetype"] != nil, files["[Content_Types].xml"] != nil, files["Index/Document.iwa"] != nil:
		return nil, message.New("table.is_other_office")
	case len(lists) == 0:
		return nil, message.New("table.archive_without_list")
	}
	lists = lists[:min(len(lists), MaxSheets+1)]
	tables := make([]Table, len(lists))
	for i, file := range lists {
		err := error(errTooManySheets)
		if i < MaxSheets {
			tables[i], err = readPacked(file, o, known)
		}
		tables[i].Sheet, tables[i].Fault = file.Name, err
	}
	return tables, nil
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
		return Table{}, errDamaged
	}
	defer r.Close()
	data, err := io.ReadAll(r)
	if err != nil {
		return Table{}, errDamaged
	}
	return readText(data, o, known)
}
