// Package resultlist reads a table of tournament sheet lines: one row for each
// bout of each player, with the columns bout and player, and those of the scores.
package resultlist

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/xslices"
)

// Result is one line of one player's tournament sheet.
type Result struct {
	Place
	Bout   int
	Player roster.Number
	Tally  rules.Tally
	// Unfilled is set for a row that has no score yet, as in a table prepared ahead.
	Unfilled bool
	// Bye is set for a row that says so in the place of a score.
	Bye bool
	// Name is what the row calls the player beside their number, if anything.
	Name string
}

// Place is where a row stands in the file. Sheet is empty unless the file has several.
type Place struct {
	Sheet string
	Line  int
}

// Say puts the place before what is to be said about it.
func (p Place) Say(what error) message.Message {
	if p.Sheet == "" {
		return table.AtLine(p.Line, what)
	}
	return message.New("table.on_sheet", "Sheet", table.Excerpt(p.Sheet), "Cause", table.AtLine(p.Line, what))
}

// List is the results of a file. Notes names whatever was passed over or is doubtful.
type List struct {
	Results []Result
	Notes   []message.Message
}

// The columns. Those of the scores follow in the pack's order.
const (
	bout = iota
	player
	firstScore
)

// columns holds the headings of each column, the surest first. The first is its name in messages.
type columns [][]string

// synonyms are the other headings that people give a score.
var synonyms = map[string][]string{
	"kills":  {"abschüsse", "kill", "abschuss"},
	"losses": {"verluste", "loss", "verlust"},
}

func columnsOf(pack rules.Pack) columns {
	c := columns{
		bout:   {"bout", "gefecht", "bout no", "bout number", "gefecht nr", "round", "runde"},
		player: {"player", "spielernummer", "player number", "player no", "spieler nr", "spielernr", "spieler", "startnummer", "startnr", "number", "nummer", "nr", "no"},
	}
	for _, score := range pack.Columns() {
		c = append(c, append([]string{score.Name()}, synonyms[score.Name()]...))
	}
	return c
}

// positions finds each of columns in a row of headings, or gives -1 for it.
func (c columns) positions(cells []string) []int {
	found := make([]int, len(c))
	folded := xslices.Map(cells, foldHeading)
	for i, headings := range c {
		for _, heading := range headings {
			if found[i] = slices.Index(folded, roster.Fold(heading)); found[i] >= 0 {
				break
			}
		}
	}
	return found
}

func foldHeading(cell string) string {
	heading, _, _ := strings.Cut(cell, "(")
	return roster.Fold(heading)
}

func (c columns) countHeadings(cells []string) int {
	return xslices.Count(c.positions(cells), func(position int) bool { return position >= 0 })
}

// Read reads the results on every sheet that has some, or refuses the file at its first fault.
func Read(data []byte, pack rules.Pack, o table.Options) (List, error) {
	columns := columnsOf(pack)
	all, err := table.ReadAll(data, o, columns.countHeadings)
	if err != nil {
		return List{}, err
	}
	meant, err := table.Meant(slices.Clone(all), o.Sheet)
	if err != nil {
		return List{}, err
	}
	var list List
	var read []table.Table
	var unfit error
	for _, t := range meant {
		s, err := newSheet(t, columns, &list)
		if err != nil {
			// It may hold the standings, or a bout under a misspelt heading.
			unfit = cmp.Or(unfit, err)
			all[slices.IndexFunc(all, func(other table.Table) bool { return other.Sheet == t.Sheet })].Fault = err
			continue
		}
		if len(all) > 1 {
			s.name = t.Sheet
		}
		if err := s.read(); err != nil {
			return List{}, err
		}
		read = append(read, t)
	}
	switch {
	case len(read) == 0:
		return List{}, unfit
	case !slices.ContainsFunc(list.Results, func(r Result) bool { return !r.Unfilled }):
		return List{}, message.New("resultlist.no_results")
	}
	list.Notes = append(table.LeftOut(all, read...), list.Notes...)
	return list, nil
}
