package equipment

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"boutdesk/model/unit"
)

// The feeds whose ammunition changes a weapon's figures.
const (
	feedMML  = "mml"
	feedATM  = "atm"
	feedIATM = "iatm"
	feedLBX  = "lbx"
)

// The munitions that the rules name.
const (
	longRangeMissiles  = "LRM"
	shortRangeMissiles = "SRM"
	clusterRounds      = "Cluster"
	halfTon            = "Half"
)

// ShownInLines reports whether a weapon's lines and reminders say all that a munition changes.
func ShownInLines(munition string) bool {
	return slices.Contains([]string{longRangeMissiles, shortRangeMissiles, clusterRounds, halfTon, "ER", "HE", "Artemis", "Artemis V"}, munition)
}

// An MML's bin holds this many short-range missiles.
const shortRangeMissilesPerTon = 100

// munition is a special kind of ammunition.
type munition struct {
	Name      string `csv:"name"`
	Spellings string `csv:"spellings"`
	Feeds     string `csv:"feeds"`
	// Plain munitions are the ordinary round under another name.
	Plain bool `csv:"plain,omitempty"`
	// Shots and BV multiply the ordinary round's.
	Shots float64         `csv:"shots"`
	BV    decimal.Decimal `csv:"bv"`
	// BVPerMissile replaces the ordinary BV for missiles that lay mines.
	BVPerMissile decimal.Decimal `csv:"bv_per_missile,omitempty"`
}

// ammo finds the weapon within a bin's name, and reads what stands around it as munitions.
func (t *Table) ammo(key string, origin Origin) *Item {
	const longestName = 120
	if len(key) > longestName {
		return nil
	}
	key = strings.TrimSuffix(strings.Replace(key, "ammo", "", 1), "pods")
	for start := range len(key) {
		for end := len(key); end > start; end-- {
			weapon := t.row(key[start:end], origin)
			if weapon == nil || weapon.Family == "" {
				continue
			}
			if bin := t.bin(weapon, key[:start]+key[end:]); bin != nil {
				return bin
			}
		}
	}
	return nil
}

// bin returns the weapon's ammunition with these qualifiers, or nil if one is unknown.
func (t *Table) bin(weapon *Item, qualifiers string) *Item {
	bin := &Item{
		ID: weapon.ID + " Ammo", Name: weapon.Name, Origin: weapon.Origin, Role: Ammo, Tons: 1, Slots: 1,
		BV: weapon.AmmoBV, Family: weapon.Family, Shots: weapon.Shots, Rack: weapon.Rack, Explosive: 15,
	}
	if weapon.Role == Defensive {
		bin.Role = DefensiveAmmo
	}
	if weapon.Has(AmmoIsInert) {
		bin.Explosive = 0
	}
	switch qualifiers {
	case strconv.Itoa(weapon.Shots):
		qualifiers = ""
	case strconv.Itoa(weapon.Shots / 2):
		qualifiers = lookupKey(halfTon)
	}
	for qualifiers != "" {
		m, rest, ok := t.cutMunition(qualifiers, weapon.Feed)
		if !ok || slices.Contains(bin.Munitions, m.Name) {
			return nil
		}
		m.applyTo(bin)
		qualifiers = rest
	}
	return bin
}

// Alternatives lists what a bin could hold, its present ammunition included.
func (t *Table) Alternatives(bin *Item) []*Item {
	weaponID, _, _ := strings.Cut(bin.ID, " Ammo")
	weapon := t.Find(weaponID)
	if weapon == nil {
		return []*Item{bin}
	}
	// An MML's bin first has to be for one kind of missile, which then takes that kind's munitions.
	kinds := [][2]string{{"", weapon.Feed}}
	if weapon.Feed == feedMML {
		kinds = [][2]string{{longRangeMissiles, "lrm"}, {shortRangeMissiles, "srm"}}
	}
	var all []*Item
	for _, kind := range kinds {
		names := []string{kind[0]}
		for _, m := range t.munitions {
			if !m.Plain && slices.Contains(strings.Fields(m.Feeds), kind[1]) {
				names = append(names, kind[0]+" "+m.Name)
			}
		}
		for _, name := range names {
			if item := t.Find(strings.TrimSpace(weaponID + " Ammo " + strings.TrimSpace(name))); item != nil && item.IsAmmo() && item.Tons == bin.Tons {
				all = append(all, item)
			}
		}
	}
	if !slices.ContainsFunc(all, func(item *Item) bool { return item.Name == bin.Name }) {
		all = append(all, bin)
	}
	return all
}

// cutMunition takes the longest munition's name that fits from the start of the text.
func (t *Table) cutMunition(text, feed string) (found munition, rest string, ok bool) {
	rest = text
	for _, m := range t.munitions {
		if m.Feeds != "" && !slices.Contains(strings.Fields(m.Feeds), feed) {
			continue
		}
		for _, key := range lookupKeys(m.Name, m.Spellings) {
			if after, has := strings.CutPrefix(text, key); has && len(after) < len(rest) {
				found, rest, ok = m, after, true
			}
		}
	}
	return found, rest, ok
}

func (m munition) applyTo(bin *Item) {
	if m.Plain {
		return
	}
	bin.Munitions = append(bin.Munitions, m.Name)
	bin.ID += " " + m.Name
	if m.Name == halfTon {
		bin.Tons = 0.5 // its shots say so on a sheet
	} else {
		bin.Name += " " + m.Name
	}
	if m.Name == shortRangeMissiles {
		bin.Shots = shortRangeMissilesPerTon / bin.Rack
	}
	bin.Shots = max(1, int(float64(bin.Shots)*m.Shots))
	bin.BV = bin.BV.Mul(m.BV).Add(m.BVPerMissile.Mul(decimal.NewFromInt(int64(bin.Rack * bin.Shots))))
}

// Lines returns a weapon's own line and those for ammunition that changes its
// figures. carried lists the munitions that the unit has for it.
func (i *Item) Lines(tons int, carried []string) (unit.Attack, []unit.Mode) {
	own := i.AttackOn(tons)
	missiles := func(name, damage string, least, short, medium, long int) unit.Mode {
		a := own
		a.Damage, a.Min, a.Short, a.Medium, a.Long = damage, least, short, medium, long
		return unit.Mode{Name: name, Attack: a}
	}
	switch i.Feed {
	case feedMML:
		launcher := unit.Attack{Heat: own.Heat, Codes: own.Codes, Cluster: own.Cluster}
		return launcher, []unit.Mode{{Name: longRangeMissiles, Attack: own}, missiles(shortRangeMissiles, "2", 0, 3, 6, 9)}
	case feedATM, feedIATM:
		return own, []unit.Mode{missiles("ER", "1", 4, 9, 18, 27), missiles("HE", "3", 0, 3, 6, 9)}
	case feedLBX:
		if slices.Contains(carried, clusterRounds) {
			pellets := own
			pellets.Damage, pellets.PerMissile, pellets.ToHit = "1", true, "-1"
			return own, []unit.Mode{{Name: clusterRounds, Attack: pellets}}
		}
	}
	return own, nil
}
