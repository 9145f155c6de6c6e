package forcelist

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/message"
	"boutdesk/model/xslices"
)

var (
	linkQuery = regexp.MustCompile(`[?&](?:units|s|instance)=[^<>"]*`)
	// typePrefix begins MekBay's name of a unit, as in BMMadCat_H.
	typePrefix = regexp.MustCompile(`^[A-Z]{2}`)
)

// parseLink reads the units out of a link, which is never followed. A line without one gives none.
func parseLink(text string) ([]Line, error) {
	start := linkQuery.FindString(text)
	if start == "" {
		return nil, nil
	}
	values := map[string]string{}
	for pair := range strings.SplitSeq(start[1:], "&") {
		key, value, _ := strings.Cut(pair, "=")
		plain, err := url.QueryUnescape(strings.TrimSpace(value))
		if err != nil {
			return nil, message.New("forcelist.broken-link")
		}
		values[key] = plain
	}
	switch {
	case strings.Contains(text, "gs=as"):
		return nil, message.New("forcelist.alpha-strike")
	case values["units"] != "":
		return mekBayUnits(values["units"])
	case values["s"] != "":
		return xslices.Map(parts(values["s"], ","), func(name string) Line { return newLine(name, name) }), nil
	}
	return nil, message.New("forcelist.empty-link")
}

// mekBayUnits reads groups such as "Alpha~BMMadCat_H:3:4,BMGrizzly", which a bar separates.
func mekBayUnits(groups string) (lines []Line, err error) {
	for _, group := range parts(groups, "|") {
		for _, text := range parts(group[strings.LastIndex(group, "~")+1:], ",") {
			fields := append(strings.Split(text, ":"), "", "")
			line := newLine(text, typePrefix.ReplaceAllString(fields[0], ""), fields[0])
			if err := line.readSkills(fields[1], fields[2]); err != nil {
				return nil, message.New("forcelist.in-unit", "Text", table.Excerpt(text), "Cause", err)
			}
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// parts splits a text, and leaves out what is empty.
func parts(text, separator string) []string {
	return slices.DeleteFunc(xslices.Map(strings.Split(text, separator), strings.TrimSpace), func(part string) bool { return part == "" })
}
