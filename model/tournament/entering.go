package tournament

import (
	"slices"

	"boutdesk/model/roster"
)

// Disagreements lists the results that wait for the desk: their two lines disagree, or neither can be read.
func Disagreements(results []Result) []Result { return InState(results, Disputed, Unreadable) }

// RecordAll records a sheet's lines in turn, and stops at the first that is refused.
func (e *Event) RecordAll(lines []SheetLine) error {
	for _, line := range lines {
		if err := e.Record(line); err != nil {
			return err
		}
	}
	return nil
}

// FoldersOut lists the numbers of the folders that lack a line for a bout that was to be played.
func (e *Event) FoldersOut(results []Result) []roster.Number {
	var out []roster.Number
	for _, r := range InState(results, Open, Unconfirmed) {
		for _, id := range [...]roster.ID{r.A, r.B} {
			if p, _ := e.Player(id); r.LineOf(id) == nil {
				out = append(out, p.Number)
			}
		}
	}
	slices.Sort(out)
	return slices.Compact(out)
}
