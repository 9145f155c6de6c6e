package ssw

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/app/formats/xmltree"
	"boutdesk/model/design"
	"boutdesk/model/equipment"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

// placeAll places everything that the root or a loadout lists. An element that
// takes slots but is not known goes in under its own name, so it is never dropped.
func (r *reader) placeAll(holder *xmltree.Element) {
	if holder == nil {
		return
	}
	if len(holder.Children) > design.MaxPieces+MaxLoadouts {
		r.fail(message.New("design.too-many-pieces", "Max", design.MaxPieces))
	}
	for _, e := range holder.Children {
		if r.err != nil {
			return
		}
		switch e.Name {
		case "engine", "cockpit", "gyro", "armored_locations", "baseloadout", "loadout":
		case "equipment":
			r.placeEquipment(e)
		case "partialwing":
			name := r.nameIn(e, "Partial Wing")
			r.putInSides(e, repeat(name, r.table.Find(name).Slots/2))
		case "arm_aes", "leg_aes":
			r.placePart(e, "AES")
		case "jumpbooster":
			r.Slotless = append(r.Slotless, "Jump Booster")
		case "turret":
			r.placePart(e, turretName(e.Attr("type")))
		default:
			r.placePart(e, cmp.Or(e.Child("type").Text(), e.Attr("name"), e.Name))
		}
	}
}

func turretName(kind string) string {
	if kind == "head" {
		return "Head Turret"
	}
	return "Shoulder Turret"
}

// nameIn marks a name with the origin that its element gives, if such an item exists.
func (r *reader) nameIn(e *xmltree.Element, name string) string {
	origin := originOf(e)
	if origin == equipment.Either && r.Header.Tech.ClanChassis() {
		origin = equipment.Clan
	}
	if item := r.table.Find(string(origin) + " " + name); item != nil {
		return item.ID
	}
	return name
}

// placePart places heat sinks, jets, structure and the like: one at each location.
func (r *reader) placePart(e *xmltree.Element, name string) {
	var spots []spot
	for _, location := range e.All("location") {
		spots = append(spots, r.spotOf(location, location.Text()))
	}
	if e.Attr("index") != "" {
		spots = append(spots, r.spotOf(e, cmp.Or(e.Attr("location"), turretLocations[e.Attr("type")], string(unit.CentreTorso))))
	}
	if spots == nil {
		return
	}
	name = r.nameIn(e, name)
	item := r.table.Find(name)
	for _, s := range spots {
		if item == nil || item.Role == equipment.Filler || item.Has(equipment.SpreadOverUnit) {
			r.put(s, name)
		} else if !item.Has(equipment.MASC) || !slices.Contains(r.Equipment[s.at], name) {
			r.put(s, repeat(name, r.slotsOf(item))...)
		}
	}
}

var turretLocations = map[string]string{"left torso": "LT", "right torso": "RT"}

// listed is an equipment element's name, taken apart.
type listed struct {
	name string
	// marks follow the name in each slot.
	marks string
	// extras take the slots that follow the item's own.
	extras []string
}

var gunArray = regexp.MustCompile(`^(\(\w\w\) )?MG Array \((\d) (.*)Machine Guns?\)$`)

func parseListed(text string) listed {
	l := listed{name: text}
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

func (r *reader) placeEquipment(e *xmltree.Element) {
	l := parseListed(e.Child("name").Text())
	item := r.table.Find(l.name)
	slots := r.slotsOf(item)
	if tons, err := strconv.ParseFloat(e.Child("tons").Text(), 64); err == nil && tons > 0 && tons <= float64(r.Header.Descriptor().MaxTons) && item != nil && item.Slots == 0 {
		l.marks, slots = fmt.Sprintf("%s:SIZE:%g", l.marks, tons), int(math.Ceil(tons))
	}
	if lot := e.Child("lot"); lot != nil {
		l.marks += fmt.Sprintf(":Shots%d#", r.number(lot, "<lot>", lot.Text()))
	}
	name := l.name + l.marks
	location := e.Child("location")
	switch {
	case e.Child("splitlocation") != nil:
		for _, part := range e.All("splitlocation") {
			r.put(r.spotOf(part, part.Text()), repeat(name, r.number(part, "<splitlocation>", part.Attr("number")))...)
		}
	case location == nil:
		r.fail(design.AtLine(e.Line, design.Missing("<location>")))
	case r.holds(r.spotOf(location, location.Text()), name): // each loadout repeats the base's CASE and the like
	case item.Has(equipment.SpreadOverUnit) && r.spotOf(location, location.Text()).at.IsLeg():
		r.putInEveryLeg(r.spotOf(location, location.Text()), repeat(name, slots))
	default:
		r.put(r.spotOf(location, location.Text()), slices.Concat(repeat(name, slots), l.extras, r.fireControl(item))...)
	}
}

// putInEveryLeg places talons and tracks, which the file lists for one leg.
func (r *reader) putInEveryLeg(s spot, names []string) {
	for _, s.at = range r.Header.Descriptor().Locations {
		if s.at.IsLeg() && !slices.Contains(r.Equipment[s.at], names[0]) {
			r.put(s, names...)
		}
	}
}

// fireControl returns the slots of the system that a loadout's flags give each launcher.
func (r *reader) fireControl(launcher *equipment.Item) []string {
	flags := cmp.Or(r.loadout, r.base)
	for _, system := range [...][2]string{{"fcsa4", "Artemis IV"}, {"fcsa5", "Artemis V"}, {"fcsapollo", "Apollo"}} {
		if device := r.table.Find(system[1]); isTrue(flags.Attr(system[0])) && launcher.Accepts(device) {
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
	for _, e := range slices.Concat(r.base.All("equipment"), r.loadout.All("equipment")) {
		l := parseListed(e.Child("name").Text())
		if item := r.table.Find(l.name); item.Has(equipment.DirectFire) {
			tons += item.Tons
			if item.ChargedBV > 0 && l.extras != nil {
				tons++ // its capacitor
			}
		}
	}
	return tons
}
