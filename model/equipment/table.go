package equipment

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"boutdesk/model/unit"
)

// Table holds every known item. It is safe for concurrent use.
type Table struct {
	byKey     map[string][]*Item
	munitions []munition
	// found remembers the item for each spelling that was recognised.
	found sync.Map
}

// NewTable reads the two CSV texts that docs/units.md describes.
func NewTable(items, munitions string) (*Table, error) {
	t := &Table{byKey: map[string][]*Item{}}
	if err := eachRow(items, t.addItem); err != nil {
		return nil, fmt.Errorf("equipment: %w", err)
	}
	if err := eachRow(munitions, t.addMunition); err != nil {
		return nil, fmt.Errorf("munitions: %w", err)
	}
	return t, nil
}

// Find returns the item with this name, or nil. A name with no mark of origin
// means the Inner Sphere's item if there is one.
func (t *Table) Find(name string) *Item {
	if item, ok := t.found.Load(name); ok {
		return item.(*Item)
	}
	item := t.search(name)
	if item != nil {
		t.found.Store(strings.Clone(name), item)
	}
	return item
}

// ArrayGun returns the machine gun that an array links.
func (t *Table) ArrayGun(array *Item) *Item { return t.Find(strings.TrimSuffix(array.ID, " Array")) }

// bracketReplacer spells out or drops what would be misread once the brackets are gone.
var bracketReplacer = strings.NewReplacer("(clan)", "", "[clan]", "", "[is]", "", "(1/2)", "half", "(1/2 ton)", "half")

func (t *Table) search(name string) *Item {
	name = strings.ToLower(name)
	key, isAmmo := lookupKey(bracketReplacer.Replace(name)), IsAmmoName(name)
	for _, mark := range originMarks {
		rest, marked := strings.CutPrefix(key, mark.prefix)
		if !marked {
			continue
		}
		if mark.origin == Either && (strings.Contains(name, "(clan)") || strings.Contains(name, "[clan]")) {
			mark.origin = Clan
		}
		if isAmmo {
			return t.ammo(rest, mark.origin)
		}
		if item := cmp.Or(t.row(rest, mark.origin), t.oneShot(rest, mark.origin)); item != nil {
			return item
		}
	}
	return nil
}

func (t *Table) row(key string, origin Origin) *Item {
	var fallback *Item
	for _, item := range t.byKey[key] {
		switch {
		case item.Origin == origin, origin == Either && item.Origin == InnerSphere:
			return item
		case item.Origin == Either, origin == Either, item.Role == Filler:
			fallback = item
		}
	}
	return fallback
}

func (t *Table) oneShot(key string, origin Origin) *Item {
	for _, mark := range []string{"ios", "os"} {
		rest, ok := strings.CutSuffix(key, mark)
		if !ok {
			rest, ok = strings.CutPrefix(key, mark) // as in "OS SRM-4"
		}
		if launcher := t.row(rest, origin); ok && launcher != nil && strings.HasPrefix(launcher.Attack.Codes, "M,") && launcher.Family != "" {
			return launcher.oneShot(mark == "ios")
		}
	}
	return nil
}

func (t *Table) addItem(r *row) {
	item := &Item{
		Name: r.text("name"), Origin: Origin(r.text("origin")), Role: Role(r.text("role")),
		Attack: r.attack(), Rack: r.integer("rack"), Tons: r.number("tons"),
		BV: r.thousandths("bv"), ChargedBV: r.thousandths("charged_bv"), Explosive: r.integer("explosive"),
		Family: r.text("family"), Shots: r.integer("shots"), ammoBV: r.thousandths("ammo_bv"), feed: r.text("feed"),
		SlotsByTons: r.scale("slots"), DamageByTons: r.scale("damage"),
	}
	item.ID = strings.TrimSpace(string(item.Origin) + " " + item.Name)
	if !item.SlotsByTons.IsSet() {
		item.Slots = r.integer("slots")
	}
	for trait := range strings.FieldsSeq(r.text("traits")) {
		item.Traits = append(item.Traits, Trait(trait))
	}
	item.Attack.Mapsheets = item.Has(Artillery)
	item.Attack.Cluster = item.clusterColumns()
	for _, key := range r.keys() {
		t.byKey[key] = append(t.byKey[key], item)
	}
}

// row is one line of a table. It keeps the first error in reading its cells.
type row struct {
	columns map[string]int
	cells   []string
	err     error
}

func eachRow(text string, add func(*row)) error {
	lines, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(lines) == 0 {
		return err
	}
	r := row{columns: map[string]int{}}
	for i, name := range lines[0] {
		r.columns[name] = i
	}
	for _, r.cells = range lines[1:] {
		if add(&r); r.err != nil {
			return fmt.Errorf("%s: %w", r.cells[0], r.err)
		}
	}
	return nil
}

func (r *row) text(column string) string {
	i, ok := r.columns[column]
	if !ok {
		r.err = fmt.Errorf("no column %q", column)
		return ""
	}
	return r.cells[i]
}

func (r *row) number(column string) float64 {
	text := r.text(column)
	if text == "" {
		return 0
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		r.err = err
	}
	return n
}

func (r *row) integer(column string) int { return int(r.number(column)) }

func (r *row) thousandths(column string) Thousandths {
	return Thousandths(math.Round(r.number(column) * 1000))
}

// scale reads a cell such as "T/10+1". Any other cell gives the zero Scale.
func (r *row) scale(column string) Scale {
	var s Scale
	if formula, ok := strings.CutPrefix(r.text(column), "T/"); ok {
		per, plus, _ := strings.Cut(formula, "+")
		s.Per, r.err = strconv.Atoi(per)
		s.Plus, _ = strconv.Atoi(plus) // absent means 0
	}
	return s
}

func (r *row) attack() unit.Attack {
	damage, perMissile := strings.CutSuffix(r.text("damage"), " each")
	return unit.Attack{
		Heat: r.integer("heat"), Damage: damage, PerMissile: perMissile,
		Codes: strings.ReplaceAll(r.text("codes"), " ", ","), ToHit: r.text("to_hit"),
		Min: r.integer("min"), Short: r.integer("short"), Medium: r.integer("medium"), Long: r.integer("long"),
	}
}

// keys returns the row's name and its other spellings, as they are compared.
func (r *row) keys() []string {
	keys := []string{lookupKey(r.text("name"))}
	for spelling := range strings.SplitSeq(r.text("spellings"), ";") {
		if spelling != "" {
			keys = append(keys, lookupKey(spelling))
		}
	}
	return keys
}
