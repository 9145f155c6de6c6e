package equipment

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Catalogue is the equipment of one kind of small unit. Its items share their
// names with a 'Mech's but not their figures, so their ids start with its name.
type Catalogue string

// The catalogues. Their ammunition is valued by the shot.
const (
	Suits      Catalogue = "suit"
	SmallArms  Catalogue = "infantry"
	ProtoMechs Catalogue = "protomech"
)

// What the equipment of battle armour and ProtoMechs is or does.
const (
	// A Grip holds on to a 'Mech by itself. A Glove needs a second one.
	Grip              Trait = "grip"
	Glove             Trait = "glove"
	MagneticClamps    Trait = "clamps"
	Camouflage        Trait = "camouflage"
	SuitJumpBooster   Trait = "jump-booster"
	MechanicalBooster Trait = "mechanical-booster"
	MyomerBooster     Trait = "myomer-booster"
	QuadMelee         Trait = "quad-melee"
	TwoShots          Trait = "two-shots"
	// A Marker is a line in a file that stands for no equipment.
	Marker Trait = "marker"
	// Disputed items have a value that published Battle Values often contradict, or that none confirms.
	Disputed Trait = "disputed"
)

// What the equipment of a platoon is or does. Its other traits are named like a unit.Feature.
const (
	SupportWeapon Trait = "support"
	Archaic       Trait = "archaic"
	PointBlank    Trait = "point-blank"
	PortableTAG   Trait = "tag"
	ArmourKit     Trait = "kit"
	HalvesDamage  Trait = "halves-damage"
	AntiMechGear  Trait = "anti-mech-gear"
)

// AddCatalogue reads a CSV text with some of the columns of the equipment table.
func (t *Table) AddCatalogue(c Catalogue, items []byte) error {
	own, err := NewTable(items, nil)
	for _, item := range slices.Concat(slices.Collect(maps.Values(own.byKey))...) {
		item.ID = c.id(strings.TrimPrefix(item.ID, c.id(""))) // an item comes once for each spelling
	}
	if t.catalogues == nil {
		t.catalogues = map[Catalogue]*Table{}
	}
	t.catalogues[c] = own
	return err
}

func (c Catalogue) id(name string) string { return string(c) + ":" + name }

// IsIn reports whether the item is from a catalogue.
func (i *Item) IsIn(c Catalogue) bool { return strings.HasPrefix(i.ID, c.id("")) }

// FindIn returns the item of a catalogue with this name, or nil.
func (t *Table) FindIn(c Catalogue, name string) *Item { return t.Find(c.id(name)) }

func (t *Table) searchCatalogue(name string) *Item {
	key := lookupKey(name)
	if !IsAmmoName(name) {
		return t.searchUnmarked(key, Either)
	}
	weapon := t.searchUnmarked(strings.TrimSuffix(strings.Replace(key, "ammo", "", 1), "proto"), Either)
	if weapon == nil || weapon.Family == "" {
		return nil
	}
	return &Item{ID: weapon.ID + " Ammo", Name: weapon.Name, Role: Ammo, Family: weapon.Family, BV: weapon.AmmoBV, Shots: 1}
}

// catalogueMarks start a name in any order, as in "BACL Ammo LRM-3" and "Clan BA Machine Gun".
var catalogueMarks = []struct {
	prefix string
	origin Origin
}{{"clan", Clan}, {"cl", Clan}, {"is", InnerSphere}, {"ba", Either}, {"infantry", Either}, {"protomech", Either}}

// searchUnmarked takes one mark after the other off a name until it is found.
func (t *Table) searchUnmarked(key string, origin Origin) *Item {
	const longestKey = 100 // bounds the recursion
	item := cmp.Or(t.row(key, origin), t.oneShot(key, origin))
	for _, mark := range catalogueMarks {
		if rest, marked := strings.CutPrefix(key, mark.prefix); marked && item == nil && len(key) < longestKey {
			item = t.searchUnmarked(rest, cmp.Or(mark.origin, origin))
		}
	}
	return item
}
