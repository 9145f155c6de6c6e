// Package t3 reads the player file (.gip) and writes the result file (.gep) of
// the tournament site T3. Both are ISO-8859-1 with "||" between the fields.
package t3

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

// Fields are the details that begin a player's line, in both kinds of file.
func Fields() []roster.Field {
	return []roster.Field{roster.T3Number, roster.FirstName, roster.LastName, roster.Nickname, roster.Faction, roster.City, roster.Club}
}

const (
	lineEnd       = "x"
	resultsHeader = "#GoePP"
	eventPrefix   = "#TID-"
)

var version = regexp.MustCompile(`^v\d+(\.\d+)+$`)

// File is a player file or a result file.
type File struct {
	// EventNumber is empty for a result file, which is about a past event.
	EventNumber string
	// Players has one row for each player, with a cell for each of Fields.
	Players  []table.Row
	Warnings []message.Message
}

// Recognise reports whether a table is a T3 file.
func Recognise(t table.Table) bool {
	first, last := t.Rows[0], t.Rows[len(t.Rows)-1]
	return version.MatchString(first.Cell(0)) && len(first.Cells) == 1 && (t.Separator == table.DoubleBar || t.Heading < 0) ||
		t.Separator == table.DoubleBar && (strings.HasPrefix(first.Cell(0), resultsHeader) || isClosed(last))
}

func isClosed(row table.Row) bool {
	return len(row.Cells) > len(Fields()) && strings.EqualFold(row.Cell(len(row.Cells)-1), lineEnd)
}

// Read takes the players from a table that was split at table.DoubleBar.
func Read(t table.Table) (File, error) {
	var f File
	var head []string
	for _, row := range t.Rows {
		switch {
		case strings.HasPrefix(row.Cell(0), resultsHeader):
			f.Warnings = append(f.Warnings, message.New("t3.is_results"))
		case strings.HasPrefix(row.Cell(0), eventPrefix), row.Cell(0) == lineEnd:
		case len(row.Cells) > len(Fields()):
			f.Players = append(f.Players, table.Row{Line: row.Line, Cells: row.Cells[:len(Fields())]})
		case len(f.Players) == 0 && len(row.Cells) == 1:
			head = append(head, row.Cell(0))
		default:
			return File{}, table.AtLine(row.Line, message.New("t3.short_line"))
		}
	}
	// The head ends with the event's number and the count; its name may be missing.
	if len(head) < 3 {
		return f, nil
	}
	if _, err := strconv.Atoi(head[len(head)-2]); err == nil {
		f.EventNumber = head[len(head)-2]
	}
	if stated, err := strconv.Atoi(head[len(head)-1]); err == nil && stated != len(f.Players) {
		f.Warnings = append(f.Warnings, message.New("t3.wrong_count", "Stated", stated, "Found", len(f.Players)))
	}
	return f, nil
}

// Result is how one player finished.
type Result struct {
	Person roster.Person
	Place  int
	Points int
	// Difference is kills less losses.
	Difference int
}

// WriteResults writes the result file for an event's number in T3.
func WriteResults(w io.Writer, eventNumber string, day time.Time, results []Result) error {
	var b bytes.Buffer
	line := func(fields ...any) {
		for _, field := range fields {
			b.Write(latin1(fmt.Sprint(field)))
			b.WriteString("||")
		}
		b.WriteString(lineEnd + "\r\n")
	}
	line(resultsHeader + "-Exportdatei, v1.3.3 Export vom " + day.Format("02.01.2006"))
	line(eventPrefix + cmp.Or(eventNumber, "0"))
	for _, r := range results {
		r.Person.T3Number = cmp.Or(r.Person.T3Number, "0")
		fields := xslices.Map(Fields(), func(f roster.Field) any { return r.Person.Get(f) })
		// The zeros are the points for army list, painting, quiz, fair play and other.
		line(append(fields, r.Place, r.Points, r.Points, r.Difference, 0, 0, 0, 0, 0)...)
	}
	_, err := b.WriteTo(w)
	return err
}

// lookalikes has the broken bar stand in for "|", since the format cannot escape its separator.
var lookalikes = strings.NewReplacer(
	"|", "¦", "Ł", "L", "ł", "l", "Đ", "D", "đ", "d", "ı", "i", "Œ", "Oe", "œ", "oe", "ẞ", "SS", "€", "EUR",
	"’", "'", "‘", "'", "„", `"`, "“", `"`, "”", `"`, "–", "-", "—", "-",
)

// Garbled lists, as the result file gives them, those of a person's details in which a letter becomes "?".
func Garbled(p roster.Person) (written []string) {
	for _, f := range Fields() {
		text := string(xslices.Map(latin1(p.Get(f)), func(b byte) rune { return rune(b) }))
		if strings.Count(text, "?") > strings.Count(p.Get(f), "?") {
			written = append(written, text)
		}
	}
	return written
}

// latin1 encodes a field. A letter that ISO-8859-1 lacks loses its accent, or else becomes "?".
func latin1(field string) []byte {
	var encoded []byte
	for _, r := range lookalikes.Replace(roster.CleanText(field)) {
		if r > unicode.MaxLatin1 {
			r = []rune(norm.NFD.String(string(r)))[0]
		}
		switch {
		case r <= unicode.MaxLatin1:
			encoded = append(encoded, byte(r))
		case !unicode.Is(unicode.Mn, r):
			encoded = append(encoded, '?')
		}
	}
	return encoded
}
