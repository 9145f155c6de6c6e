package design

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/unit"
)

// loadVehicle mounts a vehicle's equipment, of which each name is one piece.
func (b *builder) loadVehicle() {
	order := []unit.Location{
		unit.Turret, unit.FrontTurret, unit.Front, unit.LeftSide, unit.RightSide,
		unit.FrontLeftSide, unit.FrontRightSide, unit.RearLeftSide, unit.RearRightSide, unit.Rear, unit.Rotor, unit.Body,
	}
	for _, at := range order {
		for _, text := range b.design.Equipment[at] {
			l := parseLabel(text)
			l.rear = false // a vehicle's weapon faces the way of its location
			item := b.table.Find(l.name)
			if arm := b.table.FindIn(equipment.SmallArms, l.name); item == nil && b.IsSupport() && arm != nil && arm.Role == equipment.Weapon {
				item, l.size = arm, 0 // its size counts clips
			}
			if item == nil && !isMaterial(l.name) || item != nil && item.Role != equipment.Filler {
				b.mount(l, item, at)
			}
		}
	}
}

func (b *builder) mountSlotless() {
	for _, name := range b.design.Slotless {
		if item := b.table.Find(name); !isMaterial(name) && !item.Has(equipment.HeatSink) && !item.Has(equipment.CASE) {
			b.mount(label{name: name}, item, unit.CentreTorso)
		}
	}
}

// mount adds a piece of equipment. The pointer holds until the next one is added.
func (b *builder) mount(l label, item *equipment.Item, at unit.Location) *unit.Mount {
	m := unit.Mount{Kind: kindOf(item), Location: at, Rear: l.rear, Turret: l.turret, Size: l.size}
	switch m.Kind {
	case unit.Unknown:
		m.Name = cleanText(l.name)
		b.warnUnknown(m.Name)
	case unit.Ammo:
		m.Item, m.Name, m.Shots, m.Rear = item.ID, item.Name, cmp.Or(l.shots, item.Shots), false
	case unit.Fitting:
		m.Item, m.Name = item.ID, item.Name
	case unit.Weapon, unit.Gear:
		m.Item, m.Name, m.Attack = item.ID, item.Name, item.AttackOn(b.Tons)
	}
	// A weapon of the other origin is told from its namesake of the chassis's own.
	if m.Kind == unit.Weapon && b.Tech.Mixed() && (item.Origin == equipment.Clan) != b.Tech.ClanChassis() {
		m.Name += originSuffixes[item.Origin]
	}
	b.Equipment, b.items = append(b.Equipment, m), append(b.items, item)
	return &b.Equipment[len(b.Equipment)-1]
}

var originSuffixes = map[equipment.Origin]string{equipment.Clan: " (Clan)", equipment.InnerSphere: " (IS)"}

func kindOf(item *equipment.Item) unit.MountKind {
	switch {
	case item == nil:
		return unit.Unknown
	case item.IsAmmo():
		return unit.Ammo
	case item.Role == equipment.Weapon, item.Has(equipment.Melee):
		return unit.Weapon
	case item.LinksToWeapon(), item.Has(equipment.HeatSink), item.Has(equipment.JumpJet), item.Has(equipment.UMU),
		item.Has(equipment.TSM), item.Has(equipment.IndustrialTSM): // the myomer is named in the Build
		return unit.Fitting
	}
	return unit.Gear
}

// linkDevices gives each Artemis, Apollo, capacitor and insulator its weapon, and each array its guns.
func (b *builder) linkDevices() {
	inArray := make([]bool, len(b.items))
	for i, device := range b.items {
		switch {
		case device.LinksToWeapon():
			// Without slots, the fire control may be anywhere, such as in a vehicle's body.
			linked := b.link(i, b.Equipment[i].Location) || !b.kind.CriticalSlots && b.link(i, "")
			if !linked {
				b.Equipment[i].Kind = unit.Gear
			}
		case device.Has(equipment.GunArray):
			b.formArray(i, inArray)
		}
	}
}

// link joins a device to the first free weapon that accepts it, at a location or anywhere.
func (b *builder) link(device int, at unit.Location) bool {
	for i, weapon := range b.items {
		m := &b.Equipment[i]
		if m.Linked == "" && weapon.Accepts(b.items[device]) && (at == "" || m.Location == at) {
			m.Linked = b.items[device].Name
			return true
		}
	}
	return false
}

// formArray shares a location's machine guns evenly among its arrays of their size.
func (b *builder) formArray(array int, taken []bool) {
	const mostGuns = 4
	m := &b.Equipment[array]
	gun := b.table.ArrayGun(b.items[array])
	var guns []int
	arrays := 0
	for i, item := range b.items {
		switch {
		case item == nil || b.Equipment[i].Location != m.Location:
		case item.Has(equipment.MachineGun) && item.Name == gun.Name && !taken[i]:
			guns = append(guns, i)
		case item.Name == b.items[array].Name && i >= array:
			arrays++
		}
	}
	m.Guns = min(mostGuns, (len(guns)+arrays-1)/arrays)
	m.Attack = gun.Attack
	m.Attack.Codes = "T"
	for n, i := range guns[:m.Guns] {
		taken[i] = true
		m.Rear = b.Equipment[i].Rear
		if n > 0 {
			m.Attack.Cluster = append(m.Attack.Cluster, n+1)
		}
	}
}

// addWeaponLines adds the lines for ammunition, capacitors and myomer that change a weapon's figures.
func (b *builder) addWeaponLines() {
	for i, weapon := range b.items {
		m := &b.Equipment[i]
		if m.Kind != unit.Weapon || weapon == nil || weapon.Has(equipment.GunArray) {
			continue
		}
		var carried []string
		for _, bin := range b.items {
			if bin != nil && bin.Family == weapon.Family {
				carried = append(carried, bin.Munitions...)
			}
		}
		m.Attack, m.Modes = weapon.Lines(b.Tons, carried)
		if weapon.IsIn(equipment.SmallArms) {
			m.Attack = mountedSmallArm(m.Attack)
		}
		if m.Linked != "" && weapon.ChargedBV > 0 {
			m.Modes = append(m.Modes, unit.Mode{Name: "Charged", Attack: charged(m.Attack)})
		}
		if b.table.Find(m.Linked).Has(equipment.Apollo) {
			m.Attack.ToHit = ""
		}
		if damage, ok := ParseInt(m.Attack.Damage); ok && weapon.Has(equipment.DoubledByTSM) && b.items.Count(equipment.TSM) > 0 {
			hot := m.Attack
			hot.Damage = strconv.Itoa(2 * damage)
			m.Modes = append(m.Modes, unit.Mode{Name: "TSM", Attack: hot})
		}
	}
}

// mountedSmallArm is an infantry weapon's attack from a vehicle: its damage is rounded, and its base range is the short one.
func mountedSmallArm(a unit.Attack) unit.Attack {
	damage, _ := strconv.ParseFloat(a.Damage, 64) // the table's figures are numbers
	a.Damage, a.Medium, a.Long = strconv.Itoa(int(math.Round(damage))), 2*a.Short, 3*a.Short
	return a
}

// charged is a PPC's attack with a full capacitor.
func charged(a unit.Attack) unit.Attack {
	const bonus = 5
	figures := strings.Split(a.Damage, "/")
	for i, figure := range figures {
		damage, _ := strconv.Atoi(figure) // a PPC's figures are numbers
		figures[i] = strconv.Itoa(damage + bonus)
	}
	a.Damage, a.Heat = strings.Join(figures, "/"), a.Heat+bonus
	return a
}

// addVehicleCASE lists the built-in CASE, if something can explode.
func (b *builder) addVehicleCASE() {
	explosive := slices.ContainsFunc(b.items, func(item *equipment.Item) bool { return item != nil && item.Explosive > 0 })
	if b.design.BuiltInCASE && explosive && b.items.Count(equipment.CASE) == 0 {
		b.mount(label{}, b.table.Find("Clan CASE"), unit.Body)
	}
}

// addMechCASE notes each location's CASE. The built-in kind is shown only where something can explode.
func (b *builder) addMechCASE() {
	for s := range b.Sections {
		section := &b.Sections[s]
		builtIn := b.design.BuiltInCASE && !slices.Contains(b.design.WithoutCASE, section.Location)
		for i, item := range b.items {
			switch m := b.Equipment[i]; {
			case item == nil || m.Location != section.Location && m.SplitWith != section.Location:
			case item.Has(equipment.CASEII):
				section.CASE = unit.CASEII
			case item.Has(equipment.CASE), builtIn && item.Explosive > 0:
				section.CASE = cmp.Or(section.CASE, unit.CASE)
			}
		}
	}
	for i, item := range b.items {
		if item.Has(equipment.CASE) || item.Has(equipment.CASEII) {
			b.Equipment[i].Kind = unit.Fitting
		}
	}
}
