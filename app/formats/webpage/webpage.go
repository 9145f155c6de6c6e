// Package webpage writes an event's results as one HTML page that needs no
// other file, no script and no network. html/template keeps all text as text.
package webpage

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"boutdesk/app/formats/table"
)

// Page is everything on the page, already in the reader's language.
type Page struct {
	Language, Title, Subtitle, Footer string
	// Podium holds the first places once they are settled.
	Podium []Medal
	// Bracket is nil before the main round.
	Bracket *Bracket
	Tables  []Table
}

// Medal is one place on the podium.
type Medal struct{ Place, Name, Club string }

// Bracket is the knock-out as a tree.
type Bracket struct {
	Title  string
	Rounds []Round
}

// Round is one column of the tree.
type Round struct {
	Title string
	Bouts [][2]Corner
}

// Corner is one side of a knock-out bout.
type Corner struct {
	Seed, Name, Score string
	Won               bool
}

// Table is a section of the page.
type Table struct {
	table.Sheet
	Note string
	// CutAfter is the number of rows above the cut line, or zero.
	CutAfter int
	// Folded tables open on a click.
	Folded bool
}

// IsFigure reports whether a column holds numbers, and so is set to the right.
func (t Table) IsFigure(column int) bool {
	return slices.ContainsFunc(t.Rows, func(row []any) bool {
		_, ok := row[column].(int)
		return ok
	})
}

// IsFirstBelowCut reports whether the cut line runs above a row.
func (t Table) IsFirstBelowCut(row int) bool { return t.CutAfter > 0 && row == t.CutAfter }

//go:embed page.html
var layout string

// Write writes the page.
func Write(w io.Writer, p Page) error {
	page, err := template.New("page").Parse(layout)
	if err != nil {
		return err
	}
	return page.Execute(w, p)
}
