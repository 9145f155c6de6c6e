package forcerule

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"boutdesk/model/equipment"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// Word is an item of a filter's list. A file may give an id or a rules level as a number.
type Word string

// UnmarshalTOML reads a string or a whole number.
func (w *Word) UnmarshalTOML(value any) error {
	switch value.(type) {
	case string, int64:
		*w = Word(strings.TrimSpace(fmt.Sprint(value)))
		return nil
	}
	return message.New("packfile.wants.word")
}

func (w Word) plain() string { return equipment.Normalize(string(w)) }

func (w Word) skills() string { return strings.ReplaceAll(string(w), " ", "") }

// classes are the broad types. Any type of a unit is a narrower one.
var classes = map[string]unit.Class{"mech": unit.Mechs, "vehicle": unit.Vehicles}

func (w Word) unitType() (unit.Type, bool) {
	plain := strings.Replace(w.plain(), "armor", "armour", 1)
	return xslices.Find(unit.Types(), func(t unit.Type) bool { return Word(t).plain() == plain })
}

func isType(u force.Unit, w Word) bool {
	if class, broad := classes[w.plain()]; broad {
		return u.Unit.Descriptor().Class == class
	}
	t, _ := w.unitType()
	return u.Unit.Type == t
}

// techBases says which of the units' own a word stands for.
var techBases = map[string][]unit.TechBase{
	"innersphere": {unit.InnerSphere}, "is": {unit.InnerSphere}, "clan": {unit.Clan}, "mixed": {unit.MixedInnerSphere, unit.MixedClan},
	"mixedinnersphere": {unit.MixedInnerSphere}, "mixedclan": {unit.MixedClan},
}

func hasTechBase(u force.Unit, w Word) bool {
	return slices.Contains(techBases[w.plain()], u.Unit.Tech)
}

// rulesLevels are in the order of their numbers, from 1.
var rulesLevels = []string{"introductory", "standard", "advanced", "experimental", "unofficial"}

// rulesLevel is 0 for a word that names none.
func (w Word) rulesLevel() unit.RulesLevel {
	for i, name := range rulesLevels {
		if w.plain() == name || w.plain() == strconv.Itoa(i+1) {
			return unit.RulesLevel(i + 1)
		}
	}
	return 0
}

// Class is a unit's weight class.
type Class string

// Classes lists the weight classes, the lightest first.
func Classes() []Class { return []Class{"light", "medium", "heavy", "assault", "superheavy"} }

// Message names the class.
func (c Class) Message() message.Message { return message.New("forcerule.class." + string(c)) }

// ClassOf goes by the tons, and for battle armour by the suit, where power armour counts as light.
func ClassOf(u unit.Unit) Class {
	if u.Suit != 0 {
		return Classes()[min(max(int(u.Suit-unit.PowerArmour)-1, 0), 3)]
	}
	return Classes()[xslices.Count([]int{40, 60, 80, 101}, func(from int) bool { return u.Tons >= from })]
}

var runs = regexp.MustCompile(`\pL+|\d+`)

// spaced makes " ac 20 " of "AC/20" and of "AC20", so that one name can be looked for within another.
func spaced(name string) string {
	return " " + strings.Join(runs.FindAllString(strings.ToLower(name), -1), " ") + " "
}

// UnknownEquipment lists the words of "has" and "lacks" that name nothing a unit can carry, and so are probably misspelt.
func (r Rules) UnknownEquipment(table *equipment.Table) (unknown []Word) {
	names := sync.OnceValue(func() []string { return xslices.Map(table.Names(), spaced) })
	for _, rule := range r.Rules {
		for _, w := range slices.Concat(rule.Where.Has, rule.Where.Lacks, rule.Must.Has, rule.Must.Lacks) {
			words := spaced(string(w))
			isBuild := strings.HasSuffix(words, " engine ") || strings.HasSuffix(words, " armour ")
			if !isBuild && table.Find(string(w)) == nil && !slices.ContainsFunc(names(), func(name string) bool { return strings.Contains(name, words) }) {
				unknown = append(unknown, w)
			}
		}
	}
	return unknown
}

// InTable names the rule's equipment as the tables do, for checking it where they are not at hand.
func (r Rule) InTable(table *equipment.Table) Rule {
	for _, words := range []*[]Word{&r.Where.Has, &r.Where.Lacks, &r.Must.Has, &r.Must.Lacks} {
		if len(*words) > 0 {
			*words = xslices.Map(*words, func(w Word) Word { return w.inTable(table) })
		}
	}
	return r
}

// inTable is a piece of equipment under its name in the tables, or else the word itself.
func (w Word) inTable(table *equipment.Table) Word {
	if item := table.Find(string(w)); item != nil {
		return Word(item.Name)
	}
	return w
}

// carries takes a whole name in any of its spellings, or some words of one, such as "Inferno".
func carries(u force.Unit, w Word) bool {
	build := u.Unit.Build
	names := []string{build.Engine + " engine", build.Armour + " armour", build.Structure, build.Myomer}
	for _, m := range u.Unit.Equipment {
		names = append(names, m.Name)
	}
	wanted := []string{spaced(string(w))}
	if u.Table != nil {
		wanted = append(wanted, spaced(string(w.inTable(u.Table))))
	}
	return slices.ContainsFunc(names, func(name string) bool {
		return slices.ContainsFunc(wanted, func(words string) bool { return strings.Contains(spaced(name), words) })
	})
}

func isNamed(u force.Unit, w Word) bool {
	chassis, second, model := u.Unit.Chassis, u.Unit.SecondName(), u.Unit.Model
	names := []string{chassis, chassis + model, chassis + second + model, u.Unit.Name()}
	if second != "" {
		names = append(names, second, second+model, second+chassis+model)
	}
	if u.Unit.MULID > 0 {
		names = append(names, strconv.Itoa(u.Unit.MULID))
	}
	return slices.ContainsFunc(names, func(name string) bool { return Word(name).plain() == w.plain() })
}

// wordedAs translates a word of one of the filter's fixed lists. Any other stays the organiser's own.
func (w Word) wordedAs(key string) message.Message {
	switch _, broad := classes[w.plain()]; {
	case key == "type" && broad:
		return message.New("forcerule.type." + w.plain())
	case key == "type":
		t, _ := w.unitType()
		if t == unit.Biped { // which is elsewhere called just a 'Mech
			return message.New("forcerule.type.biped")
		}
		return t.Message()
	case key == "tech_base":
		return message.New("plain", "Text", techBases[w.plain()])
	case key == "rules_level":
		return w.rulesLevel().Message()
	case key == "weight_class":
		return Class(w.plain()).Message()
	}
	return message.Plain(string(w))
}
