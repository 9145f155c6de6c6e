package equipment

import (
	"cmp"
	"errors"
	"strings"
	"sync"

	"github.com/jszwec/csvutil"

	"boutdesk/model/xslices"
)

// Table holds every known item. It is safe for concurrent use.
type Table struct {
	byKey      map[string][]*Item
	munitions  []munition
	catalogues map[Catalogue]*Table
	// found remembers the item for each spelling that was recognised.
	found sync.Map
}

// NewTable reads the two CSV texts that docs/units.md describes.
func NewTable(items, munitions []byte) (*Table, error) {
	t := &Table{byKey: map[string][]*Item{}}
	var rows []itemRow
	err := errors.Join(csvutil.Unmarshal(items, &rows), csvutil.Unmarshal(munitions, &t.munitions))
	for _, row := range rows {
		err = errors.Join(err, t.addItem(row))
	}
	return t, err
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
	if c, own, _ := strings.Cut(name, ":"); t.catalogues[Catalogue(c)] != nil {
		return t.catalogues[Catalogue(c)].searchCatalogue(own)
	}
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

// itemRow is a line of the equipment table. Its own fields are the cells that are not yet in an Item's form.
type itemRow struct {
	Item
	Size      Scale  `csv:"slots,omitempty"`
	Traits    string `csv:"traits"`
	Spellings string `csv:"spellings"`
}

func (t *Table) addItem(r itemRow) error {
	item, attack := &r.Item, &r.Attack
	item.ID = strings.TrimSpace(string(item.Origin) + " " + item.Name)
	if item.SlotsByTons = r.Size; !r.Size.IsSet() {
		item.Slots = r.Size.Plus
	}
	item.Traits = xslices.Map(strings.Fields(r.Traits), func(trait string) Trait { return Trait(trait) })
	attack.Damage, attack.PerMissile = strings.CutSuffix(attack.Damage, " each")
	attack.Codes, attack.Mapsheets = strings.ReplaceAll(attack.Codes, " ", ","), item.Has(Artillery)
	attack.Cluster = item.clusterColumns()
	for _, key := range lookupKeys(item.Name, r.Spellings) {
		t.byKey[key] = append(t.byKey[key], item)
	}
	if strings.HasPrefix(attack.Damage, "T/") {
		return item.DamageByTons.UnmarshalText([]byte(attack.Damage))
	}
	return nil
}

// synonyms bring the long and short forms of a word to one. Longer ones come first.
var synonyms = strings.NewReplacer(
	"hyperassaultgaussrifle", "hag", "hyperassaultgauss", "hag", "gaussrifle", "gauss",
	"hypervelocityautocannon", "hvac", "hypervelocityac", "hvac",
	"lightautocannon", "lac", "lightac", "lac", "autocannon", "ac",
	"lbxac20", "lb20x", "lbxac10", "lb10x", "lbxac5", "lb5x", "lbxac2", "lb2x", "xac", "x",
	"machinegun", "mg", "rocketlauncher", "rl", "antimissilesystem", "ams", "antimissilesys", "ams",
	"lrtorpedo", "lrt", "srtorpedo", "srt", "enhancedlrm", "nlrm", "extendedlrm", "elrm",
	"variablespeedpulse", "vsp", "variablespeed", "vsp", "chemical", "chem",
	"combatvehiclechassismod", "", "chassismod", "chassis", "streaksrm", "streak", "ferrofibre", "ferrofibrous",
	"c3sensors", "c3remotesensorlauncherammo", "battlemech", "mech", "mek", "mech", "armour", "armor",
)

// Normalize keeps a name's letters and digits, in lower case. Files differ in all the rest.
func Normalize(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'A' && r <= 'Z':
			return r - 'A' + 'a'
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9', r >= 0x80:
			return r
		}
		return -1
	}, name)
}

// lookupKey is the form in which names are compared.
func lookupKey(name string) string { return synonyms.Replace(Normalize(name)) }

// lookupKeys returns a row's name and its other spellings, as they are compared.
func lookupKeys(name, spellings string) []string {
	return xslices.Map(strings.Split(strings.TrimSuffix(name+";"+spellings, ";"), ";"), lookupKey)
}

// originMarks are tried in turn, since "CLAntiPersonnelPod" and "Claw" only seem to start with one.
var originMarks = [...]struct {
	prefix string
	origin Origin
}{{"clan", Clan}, {"cl", Clan}, {"is", InnerSphere}, {"", Either}}

// IsAmmoName reports whether a name is that of an ammunition bin, known or not.
func IsAmmoName(name string) bool {
	key := lookupKey(name)
	return strings.Contains(key, "ammo") || strings.Contains(name, "@") ||
		strings.Contains(key, "narc") && strings.HasSuffix(key, "pods")
}

// Names lists the names of all items and munitions, in no order.
func (t *Table) Names() []string {
	names := xslices.Map(t.munitions, func(m munition) string { return m.Name })
	for _, items := range t.byKey {
		names = append(names, xslices.Map(items, func(item *Item) string { return item.Name })...)
	}
	for _, catalogue := range t.catalogues {
		names = append(names, catalogue.Names()...)
	}
	return names
}
