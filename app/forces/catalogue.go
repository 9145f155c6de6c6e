// Package forces takes in the lists of players who bring their own units, and has the desk's actions on them.
package forces

import (
	"slices"
	"strings"
	"unicode"

	"boutdesk/app/formats/forcelist"
	"boutdesk/app/formats/mul"
	"boutdesk/app/store/library"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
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
	byChassis                map[string][]int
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
		byKey: map[string]int{}, byChassis: map[string][]int{}, byID: map[int][]int{},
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
		index(c.byChassis, strings.TrimSuffix(joined(chassis), "battlearmor"))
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
