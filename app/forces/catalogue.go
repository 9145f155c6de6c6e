// Package forces takes in the lists of players who bring their own units, and has the desk's actions on them.
package forces

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"boutdesk/app/formats/forcelist"
	"boutdesk/app/formats/mul"
	"boutdesk/app/store/library"
	"boutdesk/model/equipment"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/spelling"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Catalogue finds the units that a list names. It never guesses between several.
type Catalogue struct {
	// units may be mere cards, whose whole designs the loaders fetch.
	units   []unit.Unit
	loaders []func() (unit.Unit, error)
	byKey   map[string]int
	// The indexes, in the order in which they are asked.
	byName, byWords, byModel map[string][]int
	byID                     map[int][]int
	chassis                  map[string]bool
	members                  *mul.Index
	// Cards are the library's, for choosing a unit by hand.
	Cards []library.Card
}

// NewCatalogue holds the given units, and then those of the library that have other names.
func NewCatalogue(units []unit.Unit, lib library.Library) (*Catalogue, error) {
	cards, err := lib.Cards()
	c := catalogueOf(units)
	for i := range cards {
		c.add(cards[i].Unit, cards[i].Key(), func() (unit.Unit, error) { return lib.Unit(cards[i].Key()) })
	}
	c.Cards, c.members = cards, mul.NewIndex(c.units)
	return c, err
}

func catalogueOf(units []unit.Unit) *Catalogue {
	c := &Catalogue{
		byKey: map[string]int{}, chassis: map[string]bool{}, byID: map[int][]int{},
		byName: map[string][]int{}, byWords: map[string][]int{}, byModel: map[string][]int{},
	}
	for _, u := range units {
		c.add(u, library.Key(u), func() (unit.Unit, error) { return u, nil })
	}
	c.members = mul.NewIndex(c.units)
	return c
}

// Unit loads the unit with a library key.
func (c *Catalogue) Unit(key string) (unit.Unit, error) {
	at, known := c.byKey[key]
	if !known {
		return unit.Unit{}, message.New("library.gone")
	}
	return c.loaders[at]()
}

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

func (c *Catalogue) add(u unit.Unit, key string, load func() (unit.Unit, error)) {
	if _, known := c.byKey[key]; known {
		return
	}
	at := len(c.units)
	c.units, c.loaders, c.byKey[key] = append(c.units, u), append(c.loaders, load), at
	index := func(in map[string][]int, key string) {
		if key != "" && !slices.Contains(in[key], at) {
			in[key] = append(in[key], at)
		}
	}
	for _, chassis := range chassisNames(u) {
		c.chassis[joined(chassis)] = true
		index(c.byName, joined(chassis+" "+u.Model))
		index(c.byWords, sorted(chassis+" "+u.Model))
	}
	if strings.ContainsAny(u.Model, "-") { // such a model names its chassis too
		index(c.byModel, joined(u.Model))
	}
	if u.MULID > 0 {
		c.byID[u.MULID] = append(c.byID[u.MULID], at)
	}
}

func chassisNames(u unit.Unit) []string {
	if second := u.SecondName(); second != "" {
		return []string{u.Chassis, second, u.Chassis + " " + second, second + " " + u.Chassis}
	}
	return []string{u.Chassis}
}

// words keeps the plus sign, which tells some variants apart, and each model in one piece.
func words(name string) []string {
	apart := strings.FieldsFunc(strings.ReplaceAll(name, "+", "plus"), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("_,()[]", r) })
	return slices.DeleteFunc(xslices.Map(apart, equipment.Normalize), func(word string) bool { return word == "" })
}

func joined(name string) string { return strings.Join(words(name), "") }

func sorted(name string) string { return strings.Join(slices.Sorted(slices.Values(words(name))), " ") }

// find lists the units that fit a line best, and the reading of its name that they fit.
func (c *Catalogue) find(line forcelist.Line) (fits []int, name string) {
	for _, name = range line.Names {
		for _, fits = range [][]int{c.byName[joined(name)], c.byWords[sorted(name)], c.byModel[joined(name)]} {
			if len(fits) == 1 || len(fits) > 1 && len(c.byID[line.MULID]) != 1 {
				return fits, name
			}
		}
		if fits = c.byID[line.MULID]; len(fits) == 1 {
			return fits, name
		}
		if at, found := c.byShortName(name); found {
			return []int{at}, name
		}
	}
	return nil, line.Names[0]
}

// byShortName finds a vehicle without its purpose, as "Burke" is the Burke Defense Tank.
func (c *Catalogue) byShortName(name string) (at int, found bool) {
	parts := strings.Fields(strings.ReplaceAll(name, "_", " "))
	for cut := len(parts); cut > 0; cut-- {
		if at, err := c.members.Find(mul.Member{Chassis: strings.Join(parts[:cut], " "), Model: strings.Join(parts[cut:], " ")}); err == nil {
			return at, true
		}
	}
	return 0, false
}

// namesChassis reports whether some words in a row are a chassis, so that the line is meant as a unit.
func (c *Catalogue) namesChassis(name string) bool {
	const longest, prose = 4, 8
	all := words(name)
	for from := range all {
		for to := from + 1; to <= min(from+longest, len(all)) && len(all) < prose; to++ {
			if c.chassis[strings.Join(all[from:to], "")] {
				return true
			}
		}
	}
	return false
}

// near lists the units that a name may be a slip of the pen for, the nearest first, or else the variants of its chassis.
func (c *Catalogue) near(name string) (slips, variants []int) {
	key, parts := joined(name), words(name)
	if key == "" {
		return nil, nil
	}
	chassis := strings.Join(parts[:max(1, len(parts)-1)], "")
	distances, most := map[int]int{}, min(len(key)/5, 2)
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
	// "Marauder" means that chassis sooner than the Marauder II.
	rank := make(map[int]int, len(variants))
	for _, at := range variants {
		rank[at] = slices.Min(xslices.Map(chassisNames(c.units[at]), func(name string) int {
			return map[string]int{chassis: -1, key: -2}[joined(name)]
		}))
	}
	slices.SortFunc(variants, func(a, b int) int { return cmp.Or(rank[a]-rank[b], a-b) })
	return slices.SortedFunc(maps.Keys(distances), func(a, b int) int { return cmp.Or(distances[a]-distances[b], a-b) }), slices.Compact(variants)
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
