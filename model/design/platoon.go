package design

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// transport is what carries a platoon.
type transport struct {
	unit.Movement
	flies, mechanised bool
	// kilograms is the weight for each trooper. A squad adds one beast of beastKilograms.
	kilograms, beastKilograms int
	// toughness multiplies the damage divisor, if it is set.
	toughness float64
}

var transports = map[unit.Motion]transport{
	unit.OnFoot:         {Movement: unit.Movement{Walk: 1}, kilograms: 85},
	unit.JumpPacks:      {Movement: unit.Movement{Walk: 1, Jump: 3}, kilograms: 165},
	unit.Motorised:      {Movement: unit.Movement{Walk: 3}, kilograms: 195},
	unit.MotorisedScuba: {Movement: unit.Movement{Walk: 1, Underwater: 2}, kilograms: 295},
	unit.OnTracks:       {Movement: unit.Movement{Walk: 3}, kilograms: 1000, mechanised: true},
	unit.OnWheels:       {Movement: unit.Movement{Walk: 4}, kilograms: 1000, mechanised: true},
	unit.InHovercraft:   {Movement: unit.Movement{Walk: 5}, kilograms: 1000, mechanised: true},
	unit.InVTOLs:        {Movement: unit.Movement{Walk: 1, Jump: 5}, kilograms: 1900, mechanised: true, flies: true},
	unit.InSubmarines:   {Movement: unit.Movement{Underwater: 3}, kilograms: 900, mechanised: true},
}

// beasts are found by their normalized names.
var beasts = map[string]transport{
	"donkey":           {Movement: unit.Movement{Walk: 2}, kilograms: 350},
	"camel":            {Movement: unit.Movement{Walk: 2}, kilograms: 850},
	"odessanraxx":      {Movement: unit.Movement{Walk: 2}, kilograms: 2600},
	"tabiranth":        {Movement: unit.Movement{Walk: 2}, kilograms: 450},
	"horse":            {Movement: unit.Movement{Walk: 3}, kilograms: 700},
	"coventrykangaroo": {Movement: unit.Movement{Walk: 3}, kilograms: 310},
	"tariq":            {Movement: unit.Movement{Walk: 5}, kilograms: 710},
	"branth":           {Movement: unit.Movement{Jump: 6}, kilograms: 920, flies: true},
	"elephant":         {Movement: unit.Movement{Walk: 2}, kilograms: 200, beastKilograms: 6000, toughness: 2},
	"orca":             {Movement: unit.Movement{Underwater: 5}, kilograms: 200, beastKilograms: 7200, toughness: 2},
	"hipposaur":        {Movement: unit.Movement{Walk: 1, Underwater: 2}, kilograms: 200, beastKilograms: 35500, toughness: 4},
}

// The implants that change a platoon's figures.
const (
	myomerImplant = "TSM implant"
	dermalImplant = "Dermal armour"
)

// A kit gives these features, and small arms those, by traits of the same names.
var (
	kitFeatures    = []unit.Feature{unit.Encumbered, unit.DESTSuit, unit.SneakCamo, unit.SneakIR, unit.SneakECM, unit.SpaceSuit}
	weaponFeatures = []unit.Feature{unit.Burst, unit.Flame, unit.AntiAircraft, unit.NonPenetrating}
)

// buildPlatoon builds conventional infantry. The design lists the troopers'
// equipment under unit.Soldiers, and field guns under unit.Body.
func (b *builder) buildPlatoon() error {
	b.Platoon = new(*b.Platoon)
	p := b.Platoon
	if !p.IsSound() || p.Secondary.PerSquad < 0 || p.Secondary.PerSquad > p.SquadSize {
		return message.New("design.small.platoon", "Max", unit.MaxSoldiers)
	}
	carried, known := transports[p.Motion]
	if p.Beast = cleanText(p.Beast); p.Motion == unit.OnBeasts {
		carried, known = beasts[equipment.Normalize(p.Beast)]
		b.doubt(message.New("design.doubt.beasts"))
	}
	if !known {
		b.warnUnknown(p.Beast)
	}
	b.Sections = []unit.Section{{Location: unit.Soldiers, Structure: p.Troopers()}}
	b.equipTroopers()
	b.addImplants()
	p.Divisor *= cmp.Or(carried.toughness, 1)
	secondary := b.armTroopers()
	guns := b.mountFieldGuns()
	b.movePlatoon(carried, secondary)
	b.Tons = max(1, (p.Troopers()*carried.kilograms+p.Squads*carried.beastKilograms+guns+999)/1000)

	b.addFeature(unit.AntiMech, !carried.mechanised && !b.Has(unit.Encumbered) && len(b.Mounts(unit.Weapon)) == 0)
	if !b.Has(unit.AntiMech) || b.carries(equipment.AntiMechGear) {
		b.dropFeatures(unit.Untrained)
	}
	if b.Has(unit.HostileEnvironment) {
		b.doubt(message.New("design.doubt.hostile-environment"))
	}
	// The files of Clan Points with basic gear give the Inner Sphere as their tech base.
	if b.Tech.ClanChassis() || strings.HasPrefix(b.Chassis, "Clan ") {
		b.doubt(message.New("design.doubt.clan-infantry"))
	}
	return nil
}

func (b *builder) dropFeatures(features ...unit.Feature) {
	b.Features = slices.DeleteFunc(b.Features, func(f unit.Feature) bool { return slices.Contains(features, f) })
}

// equipTroopers lets a kit take the place of the file's custom armour.
func (b *builder) equipTroopers() {
	for _, name := range b.design.Equipment[unit.Soldiers] {
		item := b.table.FindIn(equipment.SmallArms, name)
		if !item.Has(equipment.ArmourKit) {
			if m := b.mountSmall(name, "", item, ""); m.Kind == unit.Weapon {
				m.Kind, m.Attack = unit.Gear, unit.Attack{} // only the primary and secondary weapons are fired
			}
			continue
		}
		b.Build.Armour, b.Platoon.Divisor = item.Name, float64(1+oneIf(item.Has(equipment.HalvesDamage)))
		b.dropFeatures(kitFeatures...)
		for _, f := range kitFeatures {
			b.addFeature(f, item.Has(equipment.Trait(f)))
		}
	}
}

func (b *builder) addImplants() {
	p, named := b.Platoon, map[string]string{"tsm_implant": myomerImplant, "dermal_armor": dermalImplant}
	p.Implants = slices.Clone(p.Implants[:min(len(p.Implants), unit.MaxSoldiers)])
	for i, name := range p.Implants {
		p.Implants[i] = cmp.Or(named[name], cleanText(strings.ReplaceAll(name, "_", " ")))
		b.doubt(message.New("design.doubt.implants"))
	}
	if slices.Contains(p.Implants, myomerImplant) && b.Build.Armour == "" && p.Divisor == 1 {
		p.Divisor = 0.5
	}
	p.Divisor += float64(oneIf(slices.Contains(p.Implants, dermalImplant)))
}

// armTroopers gives the small arms their figures, and returns the secondary weapon, if it is known.
func (b *builder) armTroopers() *equipment.Item {
	const mostPrimaryDamage = 60
	p := b.Platoon
	if p.Secondary.Name == "" && p.Secondary.PerSquad > 0 {
		b.doubt(message.New("design.doubt.no-secondary"))
	}
	if p.Secondary.Name == "" || p.Secondary.PerSquad == 0 {
		p.Secondary = unit.SmallArm{}
	}
	p.Primary.PerSquad = p.SquadSize - p.Secondary.PerSquad
	primary, secondary := b.findSmallArm(&p.Primary), b.findSmallArm(&p.Secondary)
	b.addFeature(unit.Burst, p.Primary.Damage > mostPrimaryDamage)
	p.Primary.Damage = min(p.Primary.Damage, mostPrimaryDamage)

	ranged := primary
	if p.Secondary.PerSquad > 1 && !secondary.Has(equipment.PortableTAG) {
		ranged = secondary
	}
	if ranged != nil {
		p.Range = ranged.Attack.Short
	}
	p.PointBlank = oneIf(ranged.Has(equipment.PointBlank)) + oneIf(ranged.Has(equipment.Trait(unit.Encumbered))) - oneIf(ranged.Has(equipment.Trait(unit.Burst)))
	for _, f := range weaponFeatures {
		b.addFeature(f, ranged.Has(equipment.Trait(f)))
	}
	return secondary
}

func (b *builder) findSmallArm(arm *unit.SmallArm) *equipment.Item {
	if arm.PerSquad == 0 {
		return nil
	}
	item := b.table.FindIn(equipment.SmallArms, arm.Name)
	if item == nil || item.Role != equipment.Weapon {
		arm.Name = cleanText(arm.Name)
		b.warnUnknown(arm.Name)
		return nil
	}
	b.doubtItem(item)
	damage, _ := strconv.ParseFloat(item.Attack.Damage, 64) // a test reads the table
	arm.Item, arm.Name, arm.Damage = item.ID, item.Name, int(math.Round(100*damage))
	return item
}

// mountFieldGuns returns the weight of the guns and their ammunition in kilograms.
func (b *builder) mountFieldGuns() int {
	tons := 0.0
	for _, name := range b.design.Equipment[unit.Body] {
		item := b.table.Find(name)
		if m := b.mount(label{name: name}, item, ""); item != nil {
			tons += item.Tons
			m.Crew = int(math.Ceil(item.Tons)) * oneIf(m.Kind == unit.Weapon)
		}
	}
	b.addWeaponLines()
	return int(1000 * tons)
}

// movePlatoon takes off the MP that heavy kits and weapons cost troops who carry them themselves.
func (b *builder) movePlatoon(carried transport, secondary *equipment.Item) {
	p, m := b.Platoon, carried.Movement
	strong := slices.Contains(p.Implants, myomerImplant) || slices.Contains(p.Implants, dermalImplant)
	laden := p.Secondary.PerSquad > 1 && secondary.Has(equipment.SupportWeapon) && !strong
	if b.Has(unit.Encumbered) && m.Walk > 1 && p.Motion != unit.OnBeasts {
		m.Walk--
	}
	switch p.Motion {
	case unit.OnBeasts, unit.OnTracks:
	case unit.InVTOLs:
		m.Jump -= oneIf(p.Secondary.PerSquad > 0)
	case unit.JumpPacks:
		m.Jump -= oneIf(laden)
	default:
		m.Walk = max(0, m.Walk-oneIf(laden))
	}
	if b.carries(equipment.Artillery) {
		m.Walk = min(m.Walk, 1)
	}
	m.Run = m.Walk
	b.Movement = m
	b.addFeature(unit.Flies, carried.flies)
	b.addFeature(unit.Divers, m.Underwater > 0 && p.Motion != unit.OnBeasts)
}
