package forces

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"boutdesk/app/formats/forcelist"
	"boutdesk/app/store/library"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/spelling"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
)

// Candidates lists the keys of the units that an open line may mean, the likeliest first.
func (c *Catalogue) Candidates(line force.OpenLine) []string {
	fits, _ := c.find(forcelist.Line{Names: []string{line.Name}})
	slips, variants := c.near(line.Name)
	var keys []string
	for _, at := range slices.Concat(fits, slips, variants) {
		if key := library.Key(c.units[at]); !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// ofChassis lists the units whose chassis the words begin with, in the singular or the plural.
func (c *Catalogue) ofChassis(words []string) (units []int) {
	const longest = 4
	for n := range min(longest, len(words)) {
		chassis := strings.Join(words[:n+1], "")
		units = slices.Concat(units, c.byChassis[chassis], c.byChassis[strings.TrimSuffix(chassis, "s")])
	}
	return units
}

// mentioned lists the units whose chassis stands anywhere in a name.
func (c *Catalogue) mentioned(name string) (units []int) {
	all := words(name)
	for from := range all {
		units = append(units, c.ofChassis(all[from:])...)
	}
	return units
}

// namesChassis reports whether a short line has a chassis in it, and so is meant as a unit.
func (c *Catalogue) namesChassis(name string) bool {
	const prose = 8
	return len(words(name)) < prose && len(c.mentioned(name)) > 0
}

// namesSeveral reports whether the commas in a line separate units, and not a unit from its variant or pilot.
func (c *Catalogue) namesSeveral(line forcelist.Line) bool {
	if len(line.Parts) < 2 {
		return false
	}
	fits, _ := c.find(forcelist.Line{Names: line.Names[:1]})
	return len(fits) == 0 && xslices.Count(line.Parts, func(part forcelist.Line) bool {
		return part.HasModel || len(c.ofChassis(words(part.Names[0]))) > 0
	}) > 1
}

// stems are a name's runs of letters and digits without a plural's ending, so that "6R" is a part of "WHM-6R".
func stems(name string) []string {
	runs := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return xslices.Map(runs, func(run string) string {
		if len(run) > len("4s") && unicode.IsLetter(rune(run[0])) {
			return strings.TrimSuffix(run, "s")
		}
		return run
	})
}

// near lists the units that a name may be a slip of the pen for, the nearest first, or else the variants of its chassis.
func (c *Catalogue) near(name string) (slips, variants []int) {
	key, parts := joined(name), words(name)
	if key == "" {
		return nil, nil
	}
	chassis := strings.Join(parts[:max(1, len(parts)-1)], "")
	distances, most := map[int]int{}, min(len(key)/5, 2)
	if len(c.byChassis[key]) > 0 { // so "Marauder II" is no slip for the Marauder IIC
		most = 0
	}
	for other, units := range c.byName {
		distance := most + 1
		if max(len(other)-len(key), len(key)-len(other)) <= most {
			distance = spelling.Distance(key, other)
		}
		for _, at := range units {
			if former, seen := distances[at]; distance <= most && (!seen || distance < former) {
				distances[at] = distance
			} else if strings.HasPrefix(other, chassis) {
				variants = append(variants, at)
			}
		}
	}
	variants = slices.Compact(slices.Sorted(slices.Values(append(variants, c.mentioned(name)...))))
	// The most words in common come first, and "Marauder" means that chassis sooner than the Marauder II.
	wanted, rank := stems(name), make(map[int][]int, len(variants))
	for _, at := range variants {
		has := stems(c.units[at].Name())
		shared := xslices.Count(wanted, func(stem string) bool { return slices.Contains(has, stem) })
		exact := slices.Min(xslices.Map(chassisNames(c.units[at]), func(name string) int {
			return map[string]int{chassis: -1, key: -2}[joined(name)]
		}))
		rank[at] = []int{-shared, exact, len(has), at}
	}
	slices.SortFunc(variants, func(a, b int) int { return slices.Compare(rank[a], rank[b]) })
	return slices.SortedFunc(maps.Keys(distances), func(a, b int) int { return cmp.Or(distances[a]-distances[b], a-b) }), variants
}

// whyNot explains a line that fits several units or none, and reports whether it is meant as a unit at all.
func (c *Catalogue) whyNot(line forcelist.Line, fits []int) (why message.Message, isUnit bool) {
	const few = 6
	names := func(units []int) message.Message {
		return tournament.FirstFew(xslices.Map(units, func(at int) string { return c.units[at].Name() }), few)
	}
	if len(fits) > 0 {
		return message.New("forces.several", "Units", names(fits)), true
	}
	name := nameIn(line)
	switch slips, variants := c.near(name); {
	case len(slips) > 0:
		return message.New("forces.near", "Units", names(slips)), true
	case !line.IsUnit && len(line.StatedBVs) == 0 && !c.namesChassis(name):
		return why, false
	case len(variants) > 0:
		return message.New("forces.near", "Units", names(variants)), true
	}
	return errUnknown, true
}

var errUnknown = message.New("forces.unknown")

// nameIn is the reading of a line that is most likely its unit's name alone.
func nameIn(line forcelist.Line) string {
	if strings.Contains(line.Text, line.Names[0]) {
		return strings.TrimSpace(line.Names[0])
	}
	return strings.TrimSpace(line.Names[len(line.Names)-1])
}
