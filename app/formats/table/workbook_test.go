package table

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"boutdesk/model/xslices"
)

// odsOf wraps tables in an OpenDocument spreadsheet. The reader goes by local names.
func odsOf(t testing.TB, tables string) []byte {
	t.Helper()
	return zipOf(t, "mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml",
		`<document-content><style name="off"><table-properties display="false"/></style><spreadsheet>`+tables+`</spreadsheet></document-content>`)
}

const odsList = `<table name="Secret" style-name="off"><table-row><table-cell><p>Name</p></table-cell></table-row></table>
<table name="List">
<table-row><table-cell><p>Name</p></table-cell><table-cell><p>Club</p></table-cell><table-cell number-columns-repeated="16000"/></table-row>
<table-row><table-cell><annotation><p>paid</p></annotation><p>Jan<s/><span>Aue</span></p></table-cell><table-cell number-rows-spanned="2"><p>Nord</p></table-cell></table-row>
<table-row visibility="collapse"><table-cell><p>Eva</p></table-cell><covered-table-cell/></table-row>
<table-row number-rows-repeated="2"><table-cell/></table-row>
<table-row><table-cell number-columns-repeated="2"><p>Kim</p></table-cell></table-row>
<table-row number-rows-repeated="1048570"><table-cell number-columns-repeated="16384"/></table-row>
</table>`

func TestOpenDocument(t *testing.T) {
	got, err := Read(odsOf(t, odsList), Options{}, nameAndClub)
	if err != nil || body(got) != "1:Name/Club 2:Jan Aue/Nord 3:Eva/Nord 6:Kim/Kim" {
		t.Fatalf("read %s, %v", body(got), err)
	}
	if !got.Rows[2].Hidden || got.Rows[1].Hidden || !got.Rows[3].AfterGap || !strings.Contains(fmt.Sprint(got.Notes), `sheet_hidden Sheet="Secret"`) {
		t.Errorf("rows %v with the notes %v", got.Rows, got.Notes)
	}
}

func TestTheSheetThatIsMeant(t *testing.T) {
	for _, c := range []struct {
		names []string
		open  int
		want  string
	}{
		{[]string{"A", "B"}, 1, "B"},
		{[]string{"Cup 2025", "Cup 2026"}, 0, "Cup 2026"},
		{[]string{"Nachrücker", "Spieler"}, 0, "Spieler"},
	} {
		sheets := xslices.Map(c.names, func(name string) Sheet { return Sheet{Name: name, Headings: []string{"Name", "Club"}} })
		book, err := excelize.OpenReader(bytes.NewReader(workbookOf(t, sheets...)))
		if err != nil {
			t.Fatal(err)
		}
		book.SetActiveSheet(c.open)
		file, _ := book.WriteToBuffer()
		if got, err := Read(file.Bytes(), Options{}, nameAndClub); err != nil || got.Sheet != c.want || len(got.Notes) != 1 {
			t.Errorf("of %v read %q with the notes %v, %v", c.names, got.Sheet, got.Notes, err)
		}
	}
}

func deepWorkbook(t testing.TB, part string) []byte {
	t.Helper()
	return zipOf(t, "xl/workbook.xml", "<workbook/>", part, strings.Repeat("<a>", 100_000))
}

func TestSmallWorkbooksThatWouldTakeMuch(t *testing.T) {
	repeated := `<table><table-row number-rows-repeated="9000"><table-cell number-columns-repeated="250"><p>text</p></table-cell></table-row></table>`
	for _, c := range []struct {
		data []byte
		want error
	}{
		{deepWorkbook(t, "xl/worksheets/sheet1.xml"), errTooDeep},
		{deepWorkbook(t, "xl/styles.xml"), errTooDeep},
		{odsOf(t, strings.Repeat("<a>", 100_000)), errTooDeep},
		{odsOf(t, repeated), errTooLargeUnpacked},
		{odsOf(t, "<table><table-row>"), errDamaged},
	} {
		if _, err := Read(c.data, Options{}, nameAndClub); !errors.Is(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func BenchmarkRefusalOfADeepWorkbook(b *testing.B) {
	data := deepWorkbook(b, "xl/worksheets/sheet1.xml")
	for b.Loop() {
		if _, err := Read(data, Options{}, nameAndClub); err == nil {
			b.Fatal("it was read")
		}
	}
}

func FuzzOpenDocument(f *testing.F) {
	f.Add(odsList)
	f.Fuzz(func(t *testing.T, tables string) {
		got, err := Read(odsOf(t, tables), Options{}, nameAndClub)
		if err == nil && (len(got.Rows) == 0 || Width(got.Rows) > MaxColumns || slices.ContainsFunc(got.Rows, func(r Row) bool { return len(r.Filled()) == 0 })) {
			t.Errorf("read %d rows, %d wide", len(got.Rows), Width(got.Rows))
		}
	})
}
