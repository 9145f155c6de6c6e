package design

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boutdesk/model/equipment"
	"boutdesk/model/unit"
)

// partNames map the significant words of a part's spelling to its name. A standard part has none.
type partNames map[string]string

// The names of parts that only this package asks for.
const (
	xlEngine              = "XL"
	lightEngine           = "Light"
	primitiveEngine       = "Primitive Fusion"
	noPart                = "None"
	compactEngine         = "Compact"
	fissionEngine         = "Fission"
	impactResistantArmour = "Impact-Resistant"
)

var (
	engines = partNames{
		"": unit.FusionEngine, "xl": xlEngine, "extralight": xlEngine, "xxl": unit.XXLEngine, "light": lightEngine, "compact": compactEngine,
		"ice": unit.CombustionEngine, "ic": unit.CombustionEngine, "fuelcell": unit.FuelCellEngine,
		"fission": fissionEngine, "primitive": primitiveEngine, "primitiveice": unit.CombustionEngine,
		"primitiveic": unit.CombustionEngine, "primitivefuelcell": unit.FuelCellEngine, "primitivefission": fissionEngine, "none": noPart,
		"steam": "Steam", "battery": "Battery", "solar": "Solar", "external": "External",
	}
	structures = partNames{
		"": "", "primitive": "", "endosteel": "Endo Steel",
		"endosteelprototype": "Prototype Endo Steel", "prototypeendosteel": "Prototype Endo Steel",
		"endocomposite": "Endo-Composite",
		"industrial":    unit.IndustrialStructure, "primitiveindustrial": unit.IndustrialStructure,
		"composite": unit.CompositeStructure, "reinforced": unit.ReinforcedStructure,
	}
	armours = partNames{
		"": "", "ferrofibrous": "Ferro-Fibrous", "lightferrofibrous": "Light Ferro-Fibrous", "heavyferrofibrous": "Heavy Ferro-Fibrous",
		"ferrofibrousprototype": "Prototype Ferro-Fibrous", "prototypeferrofibrous": "Prototype Ferro-Fibrous",
		"industrial": "Industrial", "heavyindustrial": "Heavy Industrial",
		"primitive": "Primitive", "impactresistant": impactResistantArmour,
		"commercial": unit.CommercialArmour, "primitivecommercial": unit.CommercialArmour,
		"stealth": unit.StealthArmour, "vehicularstealth": unit.StealthArmour, "hardened": unit.HardenedArmour,
		"reactive": unit.ReactiveArmour, "reflective": unit.ReflectiveArmour, "laserreflective": unit.ReflectiveArmour,
		"ballisticreinforced": unit.BallisticReinforcedArmour, "ferrolamellor": unit.FerroLamellorArmour,
		"antipenetrativeablation": unit.AblativeArmour, "ablation": unit.AblativeArmour,
		"heatdissipating": unit.HeatDissipatingArmour, "patchwork": unit.PatchworkArmour,
	}
	gyros = partNames{
		"": "", "xl": "XL", "extralight": "XL", "compact": "Compact", "heavyduty": unit.HeavyDutyGyro, "none": noPart, "no": noPart,
	}
	cockpits = partNames{
		"": "", "small": unit.SmallCockpit, "torsomounted": unit.TorsoCockpit, "interface": unit.InterfaceCockpit,
		"commandconsole": "Command Console", "smallcommandconsole": unit.SmallCommandCockpit, "dual": "Dual", "primitive": "Primitive",
		"industrial": unit.IndustrialCockpit, "primitiveindustrial": unit.PrimitiveIndustrialCockpit,
		"industrialadvfcs": "Industrial (Adv. FCS)", "industrialwadvfc": "Industrial (Adv. FCS)", "industrialafc": "Industrial (Adv. FCS)",
		"primitiveindustrialwadvfc": "Primitive Industrial (Adv. FCS)", "primitiveindustrialafc": "Primitive Industrial (Adv. FCS)",
	}
)

// noiseWords say nothing about which part is meant.
var noiseWords = map[string]bool{
	"is": true, "cl": true, "clan": true, "inner": true, "sphere": true, "unknown": true, "technology": true, "base": true,
	"standard": true, "fusion": true, "engine": true, "large": true, "structure": true, "armor": true, "armour": true,
	"gyro": true, "cockpit": true, "mixed": true, "all": true,
}

func partKey(spelling string) string {
	var key strings.Builder
	for word := range strings.FieldsFuncSeq(spelling, func(r rune) bool { return strings.ContainsRune(" \t()/_", r) }) {
		if word = equipment.Normalize(word); !noiseWords[word] {
			key.WriteString(word)
		}
	}
	return key.String()
}

// isMaterial recognises structure and armour, which some files list as equipment too.
func isMaterial(name string) bool {
	_, isStructure := structures[partKey(name)]
	_, isArmour := armours[partKey(name)]
	return isStructure || isArmour
}

// part returns a part's name. An unknown one keeps the file's, with a warning.
func (b *builder) part(names partNames, spelling string) string {
	name, ok := names[partKey(spelling)]
	if !ok {
		name = cleanText(spelling)
		b.warnUnknown(name)
	}
	return name
}

func (b *builder) nameParts() {
	parts := &b.Build
	parts.Engine = b.part(engines, parts.Engine)
	parts.Structure = b.part(structures, parts.Structure)
	parts.Armour = b.part(armours, parts.Armour)
	parts.Gyro = b.part(gyros, parts.Gyro)
	parts.Cockpit = b.part(cockpits, parts.Cockpit)
	b.Industrial = parts.Structure == unit.IndustrialStructure
}

// systems are found by their normalized names.
var systems = map[string]unit.Slot{
	"engine": {Name: "Engine", System: unit.Engine}, "fusionengine": {Name: "Engine", System: unit.Engine},
	"gyro": {Name: "Gyro", System: unit.Gyro}, "cockpit": {Name: "Cockpit", System: unit.Cockpit},
	"commandconsole": {Name: "Command Console", System: unit.Cockpit},
	"sensors":        {Name: "Sensors", System: unit.Sensors}, "lifesupport": {Name: "Life Support", System: unit.LifeSupport},
	"shoulder": {Name: "Shoulder", System: unit.Shoulder}, "hip": {Name: "Hip", System: unit.Hip},
	"upperarmactuator": {Name: "Upper Arm Actuator", System: unit.UpperArm},
	"lowerarmactuator": {Name: "Lower Arm Actuator", System: unit.LowerArm},
	"handactuator":     {Name: "Hand Actuator", System: unit.Hand},
	"upperlegactuator": {Name: "Upper Leg Actuator", System: unit.UpperLeg},
	"lowerlegactuator": {Name: "Lower Leg Actuator", System: unit.LowerLeg},
	"footactuator":     {Name: "Foot Actuator", System: unit.Foot},
}

// systemSlot recognises a part of the 'Mech itself, also as "XL Engine" or "Small Cockpit".
func systemSlot(name string) (unit.Slot, bool) {
	key := equipment.Normalize(name)
	if slot, ok := systems[key]; ok {
		return slot, true
	}
	for word, names := range map[string]partNames{"engine": engines, "gyro": gyros, "cockpit": cockpits} {
		if strings.HasSuffix(key, word) {
			_, ok := names[partKey(name)]
			return systems[word], ok
		}
	}
	return unit.Slot{}, false
}

// ParseTechBase reads a tech base such as "Clan", "IS Level 2" or "Mixed (IS Chassis)". Anything else gives "".
func ParseTechBase(text string) unit.TechBase {
	key := equipment.Normalize(text)
	mixed, clan := strings.Contains(key, "mixed"), strings.Contains(key, "clan")
	switch {
	case mixed && clan:
		return unit.MixedClan
	case mixed:
		return unit.MixedInnerSphere
	case clan:
		return unit.Clan
	case strings.HasPrefix(key, "is"), strings.HasPrefix(key, "inner"):
		return unit.InnerSphere
	}
	return ""
}

// HeatSinks reads the kind of a 'Mech's sinks, such as "Clan Double", and reports whether it is known.
// Prototypes count as singles here, since their slots say how many there are.
func HeatSinks(count int, kind string) (sinks unit.HeatSinks, ok bool) {
	key := partKey(kind)
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) })
	}
	sinks = unit.HeatSinks{Count: count, Double: has("double", "laser") && !has("proto", "freezer")}
	return sinks, key == "" || has("single", "double", "laser", "compact", "freezer")
}

// Level returns the rules level with this number, or 0 if there is none.
func Level(number int) unit.RulesLevel {
	if level := unit.RulesLevel(number); level >= unit.Introductory && level <= unit.Unofficial {
		return level
	}
	return 0
}

// MULID reads a number of the Master Unit List. Files write -1 for none.
func MULID(text string) int {
	id, _ := ParseInt(text)
	return max(0, id)
}

// label is a slot's or a piece's name, with the marks at its end taken off.
type label struct {
	name                   string
	rear, turret, armoured bool
	size                   float64
	// shots replaces a full bin's, if it is above 0.
	shots int
}

const (
	maxSize  = 1000
	maxShots = 2000
)

// mark matches one mark at a name's end. Its groups are a word, a number of shots, and a size in either form.
var mark = regexp.MustCompile(`(?i)(?:\((r|t|st|pt|armored|omnipod|split|fl|fr|rl|rr)\)|:omni|:shots(\d+)#?|(?::size)?:(\d+\.?\d*)|\((\d*\.?\d+) tons?\))$`)

func parseLabel(text string) label {
	const longestMark = 24 // keeps the search short however long the name is
	l := label{name: strings.TrimSpace(text)}
	for strings.LastIndexAny(l.name, "(:") > 0 {
		m := mark.FindStringSubmatch(l.name[max(0, len(l.name)-longestMark):])
		if m == nil {
			break
		}
		l.name = strings.TrimSpace(strings.TrimSuffix(l.name, m[0]))
		shots, _ := strconv.Atoi(m[2]) // too long a number gives the highest int
		size, _ := strconv.ParseFloat(m[3]+m[4], 64)
		l.shots, l.size = min(cmp.Or(shots, l.shots), maxShots), min(cmp.Or(size, l.size), maxSize)
		switch strings.ToLower(m[1]) {
		case "r":
			l.rear = true
		case "t", "st", "pt":
			l.turret = true
		case "armored":
			l.armoured = true
		}
	}
	return l
}
