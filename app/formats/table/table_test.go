package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"boutdesk/app/formats/charset"
	"boutdesk/model/message"
)

func nameAndClub(cells []string) int {
	n := 0
	for _, cell := range cells {
		if cell == "Name" || cell == "Club" {
			n++
		}
	}
	return n
}

// body gives the rows from the headings on, as "line:cell/cell".
func body(t Table) string {
	var rows []string
	for _, row := range t.Rows[max(t.Heading, 0):] {
		rows = append(rows, fmt.Sprintf("%d:%s", row.Line, strings.Join(row.Cells, "/")))
	}
	return strings.Join(rows, " ")
}

func zipOf(t testing.TB, namesAndContents ...string) []byte {
	t.Helper()
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for pair := range slices.Chunk(namesAndContents, 2) {
		file, err := w.Create(pair[0])
		if err != nil {
			t.Fatal(err)
		}
		if _, err := file.Write([]byte(pair[1])); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func workbookOf(t testing.TB, sheets ...Sheet) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := WriteWorkbook(&b, sheets); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"commas in semicolon rows", "Cup, 2026\n\nName;Club\nAue, Jan;A, B\n", "3:Name/Club 4:Aue, Jan/A, B"},
		{"semicolons in comma rows", "Name,Club\nJan,a;b;c\nEva,a;b;c\n", "1:Name/Club 2:Jan/a;b;c 3:Eva/a;b;c"},
		{"one column with commas", "Name\nAue, Jan\nOhm, Eva\n", "1:Name 2:Aue, Jan 3:Ohm, Eva"},
		{"one column and empty ones", "Name;;\nJan;;\n;;\n", "1:Name 2:Jan"},
		{"hint for Excel", "sep=,\r\nName,Club\r\nJan,A\r\n", "2:Name/Club 3:Jan/A"},
		{"lone CR", "Name\tClub\rJan\tA", "1:Name/Club 2:Jan/A"},
		{"line break in a cell", "Name;Club\n\"Jan\nAue\";A\nEva;B", "1:Name/Club 2:Jan Aue/A 4:Eva/B"},
		{"spaces round quotes", "Name, Club\nJan , \"A, \"\"B\"\"\" \n", `1:Name/Club 2:Jan/A, "B"`},
		{"stray quotes", "Name;Club\n\"Hammer\" Jan;A\nEva 5\";B\n", `1:Name/Club 2:"Hammer" Jan/A 3:Eva 5"/B`},
		{"stray and real quotes in one row", "Name;Club\n\"Hammer\" Jan;\"A;B\"\nEva;\"C\"", `1:Name/Club 2:"Hammer" Jan/A;B 3:Eva/C`},
		{"empty cell between tabs", "Name\tAge\tClub\nJan\t\t \"A\"", "1:Name/Age/Club 2:Jan//A"},
		{"T3 knows no quoting", "Name||Club\n\"Jan\"||\"A|B\nEva||C", `1:Name/Club 2:"Jan"/"A|B 3:Eva/C`},
		{"Markdown", "```\n| Name | Club |\n|---|---|\n| Jan | A |\n```\n", "2:/Name/Club 4:/Jan/A"},
		{"Windows-1252", "Name\nSiobh\xe1n \x84Axt\x93", "1:Name 2:Siobhán „Axt“"},
		{"Mac Roman", "Name\rRen\x8e\r", "1:Name 2:René"},
		{"Mac Roman umlaut", "Name\rJ\x9arg\r", "1:Name 2:Jörg"},
		{"DOS", "Name\nJ\x94rg M\x81ller", "1:Name 2:Jörg Müller"},
		{"UTF-16 without a mark", "N\x00a\x00m\x00e\x00\n\x00\xd6\x00z\x00", "1:Name 2:Öz"},
		{"UTF-16 big-endian", "\xfe\xff\x00N\x00a\x00m\x00e\x00\n\x01\x41\x00o", "1:Name 2:Ło"},
		{"two editors", "Name\nJörg Süß\nBj\xf6rn", "1:Name 2:Jörg Süß 3:Björn"},
		{"UTF-8 misread and saved", "Name\nJÃ¶rg SÃ¼ÃŸ\nÅsa", "1:Name 2:Jörg Süß 3:Åsa"},
	} {
		got, err := Read([]byte(c.text), Options{}, nameAndClub)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if body(got) != c.want {
			t.Errorf("%s: read %s, want %s", c.name, body(got), c.want)
		}
	}
}

func TestChosenEncodingOverrulesTheGuess(t *testing.T) {
	for name, want := range map[charset.Encoding]string{"cp1250": "Łucja", "latin-1": "£ucja", "ISO-8859-2": "Łucja", "mac-roman": "£ucja"} {
		got, err := Read([]byte("\xa3ucja"), Options{Encoding: name}, nameAndClub)
		if err != nil || got.Rows[0].Cell(0) != want {
			t.Errorf("%s: %+v, %v", name, got.Rows, err)
		}
	}
	for name, key := range map[charset.Encoding]string{"utf8": "table.not_utf8", "klingon": "table.unknown_encoding"} {
		if _, err := Read([]byte("Name\nJ\xf6rg"), Options{Encoding: name}, nameAndClub); !errors.Is(err, message.New(key)) {
			t.Errorf("%s: %v, want %s", name, err, key)
		}
	}
}

func TestWorkbooksAndArchivesYieldTheSheetWithTheList(t *testing.T) {
	notes := Sheet{Name: "Notes", Headings: []string{"Bring dice"}}
	list := Sheet{Name: "List", Headings: []string{"Name", "Club"}, Rows: [][]any{{"", ""}, {"007", 12}}}
	unsplit := Sheet{Name: "List", Headings: []string{"Name,Club"}, Rows: [][]any{{""}, {"007,12"}}}
	for _, data := range [][]byte{
		workbookOf(t, notes, list),
		workbookOf(t, unsplit),
		zipOf(t, "__MACOSX/._List.csv", "\x00\x05", "notes.txt", "Bring dice", "List.csv", "Name,Club\n\n007,12"),
	} {
		got, err := Read(data, Options{}, nameAndClub)
		if err != nil || body(got) != "1:Name/Club 3:007/12" {
			t.Errorf("read %+v, %v", got, err)
		}
	}
	if got, err := Read(workbookOf(t, notes, list), Options{Sheet: "Notes"}, nameAndClub); err != nil || body(got) != "1:Bring dice" {
		t.Errorf("the chosen sheet gave %+v, %v", got, err)
	}
}

func TestRefusalsGiveTheReason(t *testing.T) {
	for _, c := range []struct{ key, data string }{
		{"table.empty", ""},
		{"table.empty", "\ufeff ;;\r\n"},
		{"table.is_pdf", "%PDF-1.4"},
		{"table.is_picture", "\x89PNG\r\n"},
		{"table.is_event", strings.Repeat("\x00", 16) + "\xed\xda\x0c\xed"},
		{"table.is_unit", "chassis:Atlas\nWalk MP:3\n"},
		{"table.is_markup", `[{"Name": "Jan"}]`},
		{"table.is_binary", "\x7fELF\x02\x01\x01\x00\x00\x00"},
		{"table.is_other_office", string(zipOf(t, "mimetype", "spreadsheet"))},
		{"table.archive_without_list", string(zipOf(t, "Atlas.mtf", "chassis:Atlas"))},
		{"table.damaged", string(zipOf(t, "a.csv", "Name")[:40])},
		{"table.open_quote", "Name;Club\nJan;\"A\nEva;B\n"},
		{"table.too_large", strings.Repeat("a", MaxBytes+1)},
		{"table.long_cell", strings.Repeat("a", MaxCellKB<<10+1)},
		{"table.too_long", strings.Repeat("a\n", MaxRows+1)},
		{"table.too_wide", "Name;Club\n" + strings.Repeat("a;", MaxColumns+1)},
		{"table.too_wide", "Name;Club\na" + strings.Repeat(";", maxSeparators+1) + "b"},
		{"table.too_large_unpacked", string(zipOf(t, "a.csv", strings.Repeat("a", maxUnpacked+1)))},
	} {
		if _, err := Read([]byte(c.data), Options{}, nameAndClub); !errors.Is(err, message.New(c.key)) {
			t.Errorf("got %v, want %s", err, c.key)
		}
	}
}

func TestWrittenTextStaysText(t *testing.T) {
	sheet := Sheet{Name: "List", Headings: []string{"Name", "Points"}, Rows: [][]any{{"=1+1", -2}, {"Süß; \"A\"", 3}}}
	var csv bytes.Buffer
	if err := WriteCSV(&csv, sheet, Semicolon); err != nil {
		t.Fatal(err)
	}
	if want := "\ufeffName;Points\r\n'=1+1;-2\r\n\"Süß; \"\"A\"\"\";3\r\n"; csv.String() != want {
		t.Errorf("wrote %q, want %q", csv.String(), want)
	}
	book, err := excelize.OpenReader(bytes.NewReader(workbookOf(t, sheet)))
	if err != nil {
		t.Fatal(err)
	}
	formula, _ := book.GetCellFormula("List", "A2")
	if value, _ := book.GetCellValue("List", "A2"); formula != "" || value != "=1+1" {
		t.Errorf("A2 has the formula %q and the value %q", formula, value)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("sep=;\nName;Club\n\"a\"\"\n\";b\r"))
	f.Add([]byte("\xff\xfeN\x00\t\x00"))
	f.Add(zipOf(f, "a.csv", "Name,Club"))
	f.Add(workbookOf(f, Sheet{Name: "List", Headings: []string{"Name"}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, err := Read(data, Options{}, nameAndClub)
		if err == nil && (len(got.Rows) == 0 || len(got.Rows) > MaxRows || got.Heading >= len(got.Rows)) {
			t.Errorf("%d rows with the headings at %d", len(got.Rows), got.Heading)
		}
	})
}
