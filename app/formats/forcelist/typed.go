package forcelist

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"boutdesk/app/formats/table"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/xslices"
)

const (
	figure = `(\d{1,3}(?:[.,]\d{3})+|\d+)`
	// longestLine is far more than a unit's line needs, and keeps the patterns quick.
	longestLine = 300
)

var (
	bullet = regexp.MustCompile(`^(?:[>\s]*)(?:(?:[-–—*•·]|\d{1,2}[.)])\s+)?`)
	counts = regexp.MustCompile(`^(\d{1,2})\s*[x×]\s+|\s\(?[x×]\s?(\d{1,2})\)?(?:\s|$)`)
	skills = regexp.MustCompile(`(?:^|[\s(\[,:])(\d)\s*/\s*(\d)(?:$|[\s)\],.])|(?i)\bG(?:unnery)?:?\s*(\d)[\s,/]*P(?:iloting)?:?\s*(\d)\b`)
	// bvFirst is tried before bvLast, which would take the 6 of "Locust IIC 6 BV 1100".
	bvFirst = regexp.MustCompile(`(?i)\bBV2?(?::\s*|\s+)` + figure + `\b`)
	bvLast  = regexp.MustCompile(`(?i)(?:^|[\s(\[])` + figure + `(?:\s*/\s*` + figure + `)?\s*BV2?\b`)
	tonnage = regexp.MustCompile(`(?i)[\s(]\d{1,3}\s?(?:tons?|tonnen)\b`)
	total   = regexp.MustCompile(`(?i)^\W*(?:total|sum|summe|gesamt\w*|bv[ -]?(?:total|gesamt)|force bv)\b`)
	figures = regexp.MustCompile(figure)
	heading = regexp.MustCompile(`(?i):$|^[#=]|\b(?:lance|lanze|company|kompanie|binary|trinary)\b`)
	// model is a word such as LCT-1V or AS7-D.
	model = regexp.MustCompile(`\b[A-Z]{2,4}\d?-[A-Z\d]{1,5}\b`)
)

func parseText(text string) (list List, err error) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	if len(lines)+strings.Count(text, ";") > MaxLines {
		return List{}, message.New("forcelist.too-long", "Max", MaxLines)
	}
	for i, whole := range lines {
		linked, err := parseLink(whole)
		if list.Lines = append(list.Lines, linked...); err == nil && linked == nil {
			for _, part := range parts(roster.CleanText(whole), ";") {
				err = cmp.Or(err, list.add(strings.Trim(part, `"`)))
			}
		}
		if err != nil {
			return List{}, table.AtLine(i+1, err)
		}
	}
	return list, nil
}

// marker stands where skills or a BV were taken out of a line.
const marker = " \x00 "

func (l *List) add(text string) error {
	rest := bullet.ReplaceAllString(fmt.Sprintf("%.*s", longestLine, text), "")
	take := func(pattern *regexp.Regexp, with string) (found []string) {
		if at := pattern.FindStringIndex(rest); at != nil {
			found = slices.DeleteFunc(pattern.FindStringSubmatch(rest)[1:], func(group string) bool { return group == "" })
			rest = rest[:at[0]] + with + rest[at[1]:]
		}
		return found
	}
	if total.MatchString(rest) {
		// Of "5,990 / 6,000", the second is the limit. Tons and units are smaller than any BV.
		const leastBV = 500
		bv, _ := xslices.Find(xslices.Map(figures.FindAllString(rest, -1), number), func(n int) bool { return n >= leastBV })
		l.StatedBV, l.PassedOver = cmp.Or(bv, l.StatedBV), append(l.PassedOver, text)
		return nil
	}
	line := newLine(text)
	count, crew := take(counts, " "), take(skills, marker)
	take(tonnage, marker)
	stated := take(bvFirst, marker)
	if stated == nil {
		stated = take(bvLast, marker)
	}
	line.StatedBVs = xslices.Map(stated, number)
	if count != nil {
		line.Count = max(1, number(count[0]))
	}
	if crew != nil {
		if err := line.readSkills(crew[0], crew[1]); err != nil {
			return err
		}
	}
	line.IsUnit = count != nil || crew != nil || model.MatchString(rest)
	if first, _, _ := strings.Cut(rest, marker); !line.IsUnit && heading.MatchString(rest) || equipment.Normalize(rest) == "" {
		l.PassedOver = append(l.PassedOver, text)
	} else {
		line.Names = slices.Compact([]string{strings.ReplaceAll(rest, marker, " "), first})
		l.Lines = append(l.Lines, line)
	}
	return nil
}
