package design

import (
	"cmp"
	"slices"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// suitArmours has each kind of a suit's armour, with the feature that it gives.
var suitArmours = map[string]unit.Feature{
	"": "", "Prototype": "", "Advanced": "", unit.FireResistantArmour: "", unit.ReflectiveArmour: "", unit.ReactiveArmour: "",
	"Basic Stealth": unit.LightStealth, "Prototype Stealth": unit.LightStealth, "Standard Stealth": unit.StandardStealth,
	"Improved Stealth": unit.ImprovedStealth, "Mimetic": unit.Mimetic,
}

// buildSquad builds battle armour. The design has armour for each unit.Trooper,
// and lists what every suit carries under unit.Body.
func (b *builder) buildSquad() error {
	b.Tons = len(b.design.Armour) // a trooper takes up one ton in a transport
	b.mountOnSuits(b.design.Equipment[unit.Body], 0)
	for n := 1; n <= b.Tons; n++ {
		if err := b.addSmallSection(unit.Trooper(n), 1); err != nil {
			return err
		}
		b.mountOnSuits(b.design.Equipment[unit.Trooper(n)], n)
	}
	if found, most := b.design.Armour[unit.Trooper(1)].Front, 4*int(b.Suit)-2; found > most {
		b.warn(message.New("design.vehicle-armour", "Found", found, "Max", most))
	}
	feature, known := suitArmours[b.Build.Armour]
	if !known {
		b.warnUnknown(b.Build.Armour)
	}
	b.addFeature(feature, feature != "")
	b.addFeature(unit.CamoSystem, b.carries(equipment.Camouflage))
	b.boostSuits()
	b.addSuitAbilities()
	return nil
}

// mountOnSuits reads lines such as "BA-SRM2 Ammo:Body:Shots2#". Trooper 0 is every trooper.
func (b *builder) mountOnSuits(lines []string, trooper int) {
	places := map[string]unit.Location{"la": unit.LeftArm, "ra": unit.RightArm, "body": unit.Body, "tu": unit.Turret}
	carriers := map[string]unit.Carrier{"dwp": unit.DetachablePack, "sswm": unit.SquadWeapon}
	for _, line := range lines {
		name, marks, _ := strings.Cut(line, ":")
		var at unit.Location
		var carrier unit.Carrier
		shots := ""
		for mark := range strings.SplitSeq(strings.ToLower(marks), ":") {
			at, carrier = cmp.Or(at, places[mark]), max(carrier, carriers[mark])
			if count, ok := strings.CutPrefix(mark, "shots"); ok {
				shots = strings.TrimSuffix(count, "#")
			}
		}
		item := b.table.FindIn(equipment.Suits, name)
		switch smallArm := b.table.FindIn(equipment.SmallArms, name); {
		case item == nil && smallArm != nil:
			// A hand weapon has no figures of its own on a suit.
			b.Equipment = append(b.Equipment, unit.Mount{Item: smallArm.ID, Name: smallArm.Name, Kind: unit.Gear, Location: at, Trooper: trooper})
			b.items = append(b.items, nil)
		case item.Has(equipment.Marker):
		case item != nil && item.Role == equipment.Filler:
			b.Build.Armour = cmp.Or(b.Build.Armour, item.Name)
		default:
			m := b.mountSmall(name, shots, item, at)
			m.Carrier, m.Trooper = carrier, trooper
		}
	}
}

// boostSuits adds what boosters and wings give to the file's MP.
func (b *builder) boostSuits() {
	m := &b.Movement
	switch {
	case b.carries(equipment.MyomerBooster):
		m.Walk += 1 + oneIf(b.Suit <= unit.MediumSuit)
	case b.carries(equipment.MechanicalBooster):
		m.Walk++
	}
	if m.Jump = max(m.Jump, oneIf(b.carries(equipment.MechanicalBooster))); m.Jump > 0 {
		m.Jump += oneIf(b.carries(equipment.PartialWing)) + oneIf(b.carries(equipment.SuitJumpBooster))
	}
	m.Run = m.Walk
}

// addSuitAbilities goes by the suit's hands, since a file's markers for anti-'Mech attacks are often wrong.
func (b *builder) addSuitAbilities() {
	biped, clamps := !b.Has(unit.FourLegged), b.carries(equipment.MagneticClamps)
	hands := b.carries(equipment.Grip) || b.items.Count(equipment.Glove) > 1 && b.Suit <= unit.LightSuit
	b.addFeature(unit.AntiMech, biped && (hands || clamps) && b.Suit <= unit.MediumSuit && b.Movement.Underwater == 0)
	b.addFeature(unit.RidesOmniMech, biped && (clamps || hands && b.Suit <= unit.HeavySuit))
	b.addFeature(unit.SlowedByPack, slices.ContainsFunc(b.Equipment, func(m unit.Mount) bool { return m.Carrier == unit.DetachablePack }))
	launcherOnBody := slices.ContainsFunc(b.Equipment, func(m unit.Mount) bool { return m.IsLauncher() && m.Location == unit.Body })
	b.addFeature(unit.DropsMissiles, launcherOnBody && !b.Tech.ClanChassis() && (b.Movement.Jump > 0 || b.Has(unit.AntiMech)))
}
