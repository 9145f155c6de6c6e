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
	// mostAlike is the highest count of one unit, which is more than a force may have.
	mostAlike = 99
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
	// separator may stand between two units. A comma within a figure has no space after it.
	separator = regexp.MustCompile(`,\s+(?:and\s+|und\s+)?|\s+(?:and|und|&|\+)\s+`)
	oneSkill  = regexp.MustCompile(`(?i)^(?:[GP]|gunnery|piloting):?\s*\d\b`)
	// model is a word such as LCT-1V or AS7-D.
	model = regexp.MustCompile(`\b[A-Z]{2,4}\d?-[A-Z\d]{1,5}\b`)
)

// typewritten undoes what a phone or a word processor makes of hyphens and quotes.
var typewritten = strings.NewReplacer("–", "-", "—", "-", "‑", "-", "’", "'", "‘", "'", "“", `"`, "”", `"`, "„", `"`)

var countWords = map[string]int{"one": 1, "two": 2, "three": 3, "four": 4, "zwei": 2, "drei": 3, "vier": 4}

func parseText(text string) (list List, err error) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	if len(lines)+strings.Count(text, ";") > MaxLines {
		return List{}, message.New("forcelist.too-long", "Max", MaxLines)
	}
	for i, whole := range lines {
		linked, err := parseLink(whole)
		if list.Lines = append(list.Lines, linked...); err == nil && linked == nil {
			for _, part := range parts(roster.CleanText(whole), ";") {
				if part = strings.Trim(part, `"`); strings.HasPrefix(whole, ">") && !strings.HasPrefix(part, ">") {
					part = "> " + part
				}
				err = cmp.Or(err, list.add(part))
			}
		}
		if err != nil {
			return List{}, table.AtLine(i+1, err)
		}
	}
	list.passOverQuotes()
	return list, nil
}

// passOverQuotes leaves out the earlier mail that a reply quotes, if the reply has units of its own.
func (l *List) passOverQuotes() {
	isQuoted := func(line Line) bool { return strings.HasPrefix(line.Text, ">") }
	if slices.ContainsFunc(l.Lines, func(line Line) bool { return line.IsUnit && !isQuoted(line) }) {
		for _, line := range xslices.Filter(l.Lines, isQuoted) {
			l.PassedOver = append(l.PassedOver, line.Text)
		}
		l.Lines = slices.DeleteFunc(l.Lines, isQuoted)
	}
}

// marker stands where skills or a BV were taken out of a line.
const marker = " \x00 "

// groupsOf gives the groups of a pattern's first match that are not empty.
func groupsOf(pattern *regexp.Regexp, text string) []string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return slices.DeleteFunc(match[1:], func(group string) bool { return group == "" })
	}
	return nil
}

func unbulleted(text string) string {
	return bullet.ReplaceAllString(fmt.Sprintf("%.*s", longestLine, text), "")
}

func (l *List) add(text string) error {
	if rest := unbulleted(text); total.MatchString(rest) {
		// Of "5,990 / 6,000", the second is the limit. Tons and units are smaller than any BV.
		const leastBV = 500
		bv, _ := xslices.Find(xslices.Map(figures.FindAllString(rest, -1), number), func(n int) bool { return n >= leastBV })
		l.StatedBV, l.PassedOver = cmp.Or(bv, l.StatedBV), append(l.PassedOver, text)
		return nil
	}
	line, err := parseLine(text)
	if err == nil {
		line.Parts, err = parseParts(text)
	}
	if line.Names == nil {
		l.PassedOver = append(l.PassedOver, text)
	} else {
		l.Lines = append(l.Lines, line)
	}
	return err
}

// parseParts splits a line where one unit may end. Skills and figures stay with the name before them.
func parseParts(text string) (lines []Line, err error) {
	const mostParts = 30
	pieces := separator.Split(text, mostParts)
	if len(pieces) == 1 {
		return nil, nil
	}
	for _, piece := range pieces {
		line, fault := parseLine(piece)
		if last := len(lines) - 1; last >= 0 && (line.Names == nil || oneSkill.MatchString(piece)) {
			lines[last], fault = parseLine(lines[last].Text + ", " + piece)
		} else {
			lines = append(lines, line)
		}
		err = cmp.Or(err, fault)
	}
	return slices.DeleteFunc(lines, func(line Line) bool { return line.Names == nil }), err
}

// parseLine gives no names to a heading, or to a line with nothing but figures.
func parseLine(text string) (Line, error) {
	line, rest := newLine(text), typewritten.Replace(unbulleted(text))
	take := func(pattern *regexp.Regexp, with string) (found []string) {
		if at := pattern.FindStringIndex(rest); at != nil {
			found, rest = groupsOf(pattern, rest), rest[:at[0]]+with+rest[at[1]:]
		}
		return found
	}
	if word, after, _ := strings.Cut(rest, " "); countWords[strings.ToLower(word)] > 0 {
		line.Count, rest = countWords[strings.ToLower(word)], after
	}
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
			return line, err
		}
	}
	line.HasModel = model.MatchString(rest)
	line.IsUnit = count != nil || crew != nil || line.HasModel
	if !line.IsUnit && heading.MatchString(rest) || equipment.Normalize(rest) == "" {
		return line, nil
	}
	line.Names = []string{strings.ReplaceAll(rest, marker, " ")}
	// What follows the skills may be a pilot's name, but a second unit must not get lost.
	if first, after, cut := strings.Cut(rest, marker); cut && !model.MatchString(after) && !skills.MatchString(after) {
		line.Names = append(line.Names, first)
	}
	return line, nil
}
