package ssw

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// placeAll places everything that a loadout lists. An element that takes
// slots but is not known goes in under its own name, so it is never dropped.
func (r *reader) placeAll(l loadout) {
	if len(l.Others)+len(l.Equipment) > maxElements {
		r.Fail(message.New("design.too-many-pieces", "Max", design.MaxPieces))
		return
	}
	if l.HeatSinks != nil {
		r.placePart(*l.HeatSinks, cmp.Or(l.HeatSinks.Type, "heatsinks"))
	}
	for _, e := range l.Others {
		switch tag := e.XMLName.Local; tag {
		case "partialwing":
			name := r.qualifiedName(e.part, "Partial Wing")
			r.putInSides(e.part, repeat(name, r.table.Find(name).Slots/2))
		case "arm_aes", "leg_aes":
			r.placePart(e.part, "AES")
		case "jumpbooster":
			r.Slotless = append(r.Slotless, "Jump Booster")
		case "turret":
			r.placePart(e.part, cmp.Or(turretNames[e.Kind], "Shoulder Turret"))
		default:
			r.placePart(e.part, cmp.Or(e.Type, e.Name, tag))
		}
	}
	for _, e := range l.Equipment {
		r.placeEquipment(e)
	}
}

// maxElements leaves a loadout room for elements that are not equipment.
const maxElements = 2 * design.MaxPieces

// originOf is the origin that a part states, or else the Clans on a Clan chassis.
func (r *reader) originOf(e part) equipment.Origin {
	if e.origin() == equipment.Either && r.Header.Tech.ClanChassis() {
		return equipment.Clan
	}
	return e.origin()
}

// qualifiedName marks a name with the origin that its element gives, if such an item exists.
func (r *reader) qualifiedName(e part, name string) string {
	if item := r.table.Find(string(r.originOf(e)) + " " + name); item != nil {
		return item.ID
	}
	return name
}

// placePart places heat sinks, jets, structure and the like: one at each location.
func (r *reader) placePart(e part, name string) {
	locations := e.Locations
	if e.Index != "" { // the element is its own location
		e.Text = cmp.Or(e.Location, turretLocations[e.Kind], string(unit.CentreTorso))
		locations = append(slices.Clip(locations), e.value)
	}
	if locations == nil {
		return
	}
	name = r.qualifiedName(e, name)
	item := r.table.Find(name)
	for _, location := range locations {
		if s := r.positionOf(location); item == nil || item.Role == equipment.Filler || item.Has(equipment.SpreadOverUnit) {
			r.put(s, name)
		} else if !item.Has(equipment.MASC) || !slices.Contains(r.Equipment[s.at], name) {
			r.put(s, repeat(name, r.slotsOf(item))...)
		}
	}
}

var (
	turretLocations = map[string]string{"left torso": "LT", "right torso": "RT"}
	turretNames     = map[string]string{"head": "Head Turret"}
)

// itemName is an equipment element's name, taken apart.
type itemName struct {
	name string
	// marks follow the name in each slot.
	marks string
	// extras take the slots that follow the item's own.
	extras []string
}

var gunArray = regexp.MustCompile(`^(\(\w\w\) )?MG Array \((\d) (.*)Machine Guns?\)$`)

func parseItemName(text string) itemName {
	l := itemName{name: text}
	for _, mark := range []string{"(T)", "(R)"} {
		if rest, found := strings.CutPrefix(l.name, mark); found {
			l.name, l.marks = strings.TrimSpace(rest), l.marks+" "+mark
		}
	}
	if m := gunArray.FindStringSubmatch(l.name); m != nil {
		guns, _ := strconv.Atoi(m[2]) // one digit
		l.name, l.extras = m[1]+m[3]+"MG Array", repeat(m[1]+m[3]+"Machine Gun"+l.marks, guns)
	} else if weapon, device, found := strings.Cut(l.name, " + "); found {
		l.name, l.extras = weapon, []string{device}
	} else if laser, found := strings.CutSuffix(l.name, " (Insulated)"); found {
		l.name, l.extras = laser, []string{"Laser Insulator"}
	}
	return l
}

func (r *reader) placeEquipment(e mount) {
	l := parseItemName(e.Name)
	item := r.table.Find(l.name)
	slots := r.slotsOf(item)
	if tons, err := strconv.ParseFloat(e.Tons, 64); err == nil && tons > 0 && tons <= float64(r.Header.Descriptor().MaxTons) && item != nil && item.Slots == 0 {
		l.marks, slots = fmt.Sprintf("%s:SIZE:%g", l.marks, tons), int(math.Ceil(tons))
	}
	if e.Shots.Line > 0 {
		l.marks += fmt.Sprintf(":Shots%d#", r.Number(e.Shots.Line, "<lot>", e.Shots.Text))
	}
	name := l.name + l.marks
	switch start := r.positionOf(cmp.Or(e.Locations...)); {
	case e.Split != nil:
		for _, part := range e.Split {
			r.put(r.positionOf(part), repeat(name, r.Number(part.Line, "<splitlocation>", part.Number))...)
		}
	case e.Locations == nil:
		r.Fail(design.AtLine(e.Line, design.Missing("<location>")))
	case r.nameAt(start) == name: // each loadout repeats the base's CASE and the like
	case item.Has(equipment.SpreadOverUnit) && start.at.IsLeg():
		r.putInEveryLeg(start, repeat(name, slots))
	default:
		r.put(start, slices.Concat(repeat(name, slots), l.extras, r.fireControl(item))...)
	}
}

// putInEveryLeg places talons and tracks, which the file lists for one leg.
func (r *reader) putInEveryLeg(s position, names []string) {
	for _, s.at = range r.Header.Descriptor().Locations {
		if s.at.IsLeg() && !slices.Contains(r.Equipment[s.at], names[0]) {
			r.put(s, names...)
		}
	}
}

// fireControl returns the slots of the system that a loadout's flags give each launcher.
func (r *reader) fireControl(launcher *equipment.Item) []string {
	flags := &r.loadout
	if flags.Line == 0 {
		flags = &r.root.Base
	}
	for _, system := range [...][2]string{{flags.ArtemisIV, "Artemis IV"}, {flags.ArtemisV, "Artemis V"}, {flags.Apollo, "Apollo"}} {
		if device := r.table.Find(system[1]); isTrue(system[0]) && launcher.Accepts(device) {
			return repeat(device.ID, device.Slots)
		}
	}
	return nil
}

// slotsOf works out the size of an item, which for some depends on the 'Mech.
func (r *reader) slotsOf(item *equipment.Item) int {
	if item == nil {
		return 1
	}
	tons := r.Header.Tons
	per := func(innerSphere, clan float64) float64 {
		if item.Origin == equipment.Clan {
			return clan
		}
		return innerSphere
	}
	switch {
	case item.SlotsByTons.IsSet():
		return item.SlotsByTons.At(tons)
	case item.Has(equipment.MASC):
		return max(1, int(math.Round(float64(tons)/per(20, 25))))
	case item.Has(equipment.TargetingComputer):
		return max(1, int(math.Ceil(r.directFireTons/per(4, 5))))
	case item.Has(equipment.AES):
		return min(4, max(1, tons/20)) // one for each weight class
	}
	return max(1, item.Slots)
}

func (r *reader) weighDirectFire() float64 {
	tons := 0.0
	for _, e := range slices.Concat(r.root.Base.Equipment, r.loadout.Equipment) {
		l := parseItemName(e.Name)
		if item := r.table.Find(l.name); item.Has(equipment.DirectFire) {
			tons += item.Tons
			if item.ChargedBV > 0 && l.extras != nil {
				tons++ // its capacitor
			}
		}
	}
	return tons
}
