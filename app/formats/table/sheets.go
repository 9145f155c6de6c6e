package table

import (
	"errors"
	"regexp"
	"slices"
	"strconv"

	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

var (
	// sideSheet matches the folded name of a sheet that people keep beside the one that counts.
	sideSheet = regexp.MustCompile(`\b(alte?|old|vorjahr|last year|archive?|kopie|copy|backup|vorlage|template|beispiel|example)\b|` +
		`wait|warteliste|nachruck|absage|abgesagt|storn|cancel`)
	year = regexp.MustCompile(`(?:^|\D)((?:19|20)\d\d)(?:\D|$)`)
)

// Meant picks the sheets that are meant to be read: the chosen one, if any. Otherwise it
// leaves out those that are hidden, are named as old or as a waiting list, lack known
// headings, or bear an earlier year than another, as long as any remain.
func Meant(tables []Table, chosen string) ([]Table, error) {
	if chosen != "" {
		t, found := xslices.Find(tables, func(t Table) bool { return t.Sheet == chosen })
		if !found && tables[0].Sheet == "" {
			return nil, message.New("table.has_no_sheets")
		} else if !found {
			return nil, message.New("table.no_such_sheet", "Sheet", chosen, "Sheets", xslices.Map(sheetNames(tables), Quote))
		}
		return []Table{t}, t.Fault
	}
	narrow := func(drop func(Table) bool) {
		if rest := slices.DeleteFunc(slices.Clone(tables), drop); len(rest) > 0 {
			tables = rest
		}
	}
	narrow(func(t Table) bool { return t.Fault != nil })
	narrow(func(t Table) bool { return t.Hidden })
	narrow(func(t Table) bool { return t.Heading < 0 })
	narrow(func(t Table) bool { return sideSheet.MatchString(roster.Fold(t.Sheet)) })
	latest := 0
	for _, t := range tables {
		latest = max(latest, t.year())
	}
	narrow(func(t Table) bool { return t.year() != 0 && t.year() < latest })
	return tables, nil
}

// sheetNames lists the sheets that hold anything.
func sheetNames(tables []Table) []string {
	sound := xslices.Filter(tables, func(t Table) bool { return t.Fault == nil })
	return xslices.Map(sound, func(t Table) string { return t.Sheet })
}

// year is the one in the sheet's name, or zero.
func (t Table) year() int {
	match := year.FindStringSubmatch(t.Sheet)
	if match == nil {
		return 0
	}
	number, _ := strconv.Atoi(match[1])
	return number
}

// bestSheet is the first with the most known headings. The one that was open
// when the file was saved needs just over half as many.
func bestSheet(tables []Table, known Headings) Table {
	best, most := Table{}, -1
	for _, t := range tables {
		_, count := findHeading(t.Rows, known)
		if t.open && count > 0 {
			count = 2*count - 1
		}
		if count > most || count == most && t.open {
			best, most = t, count
		}
	}
	return best
}

// LeftOut names each of a file's sheets that holds something and is not among those read.
func LeftOut(all []Table, read ...Table) (notes []message.Message) {
	var names []message.Message
	for _, t := range all {
		switch {
		case errors.Is(t.Fault, errEmpty), slices.ContainsFunc(read, func(r Table) bool { return r.Sheet == t.Sheet }):
		case t.Fault != nil:
			notes = append(notes, message.New("table.sheet_unread", "Sheet", Excerpt(t.Sheet), "Cause", t.Fault))
		case t.Hidden:
			names = append(names, message.New("table.sheet_hidden", "Sheet", Excerpt(t.Sheet)))
		default:
			names = append(names, Quote(t.Sheet))
		}
	}
	if len(names) == 0 {
		return notes
	}
	var readNames []message.Message
	for _, t := range read {
		readNames = append(readNames, Quote(t.Sheet))
	}
	return append(notes, message.New("table.sheets_left_out", "Count", len(names), "Sheets", names, "Read", readNames))
}
