package t3

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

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
