package forcerule_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func lance() []force.Unit {
	design := func(chassis, model string, kind unit.Type, tons, bv, jump int, crew unit.Crew, gear ...unit.Mount) force.Member {
		return force.Member{Entry: unit.Entry{Crew: crew, Unit: unit.Unit{
			Chassis: chassis, Model: model, Type: kind, Tons: tons, Tech: unit.Clan, Rules: unit.Standard, Year: 2990 + tons, MULID: tons,
			BV: unit.BattleValue{Computed: bv}, Movement: unit.Movement{Walk: 5, Jump: jump}, Equipment: gear,
		}}}
	}
	pulse := unit.Mount{Name: "Large Pulse Laser", Kind: unit.Weapon, Attack: unit.Attack{Damage: "10", Codes: "P"}}
	return force.Price([]force.Member{
		design("Mad Cat", "A", unit.Biped, 75, 2000, 0, unit.Crew{Gunnery: 3, Piloting: 4}, pulse, pulse),
		design("Timber Wolf", "B", unit.Biped, 75, 2000, 7, unit.RegularCrew(), unit.Mount{Name: "LRM 15 Inferno", Kind: unit.Ammo}),
		design("Skiff", "", unit.Hover, 20, 1372, 0, unit.RegularCrew()),
	}, armoury.Table())
}

func rulesOf(t *testing.T, rule string) (forcerule.Rules, error) {
	t.Helper()
	var rules forcerule.Rules
	if _, err := toml.Decode("rule = [{ id = 'r', "+rule+" }]", &rules); err != nil {
		t.Fatal(err)
	}
	var c message.Checker
	rules.Check(&c)
	return rules, c.Err
}

func TestABreachNamesItsUnitsAndItsAmount(t *testing.T) {
	english, german := locale.For(locale.English), locale.For(locale.German)
	for rule, want := range map[string]string{
		"kind = 'sum', of = 'bv', max = 6000":                                                             "6,012 BV, 12 over the limit of 6,000 (Mad Cat A: 2,640;",
		"kind = 'sum', of = 'bv', max = 6012":                                                             "",
		"kind = 'sum', of = 'bv', max = 1, on = 'fielded'":                                                "",
		"kind = 'sum', of = 'tons', min = 200, max = 300":                                                 "170 tons, 30 short of the minimum of 200",
		"kind = 'sum', of = 'pulse_damage', max = 15":                                                     "20 pulse damage, 5 over the limit of 15 (Mad Cat A: 20)",
		"kind = 'count', min = 3, max = 3":                                                                "",
		"kind = 'count', max = 0, where = { type = ['vehicle'] }":                                         "1 unit, 1 over the limit of 0 (Skiff)",
		"kind = 'count', max = 0, where = { jump = { min = 7 } }":                                         "(Timber Wolf B)",
		"kind = 'count', min = 1, where = { type = ['Battle Armor'] }":                                    "0 units, 1 short",
		"kind = 'per', key = 'chassis', max = 1":                                                          "2 units, 1 over the limit of 1 (Mad Cat A; Timber Wolf B)",
		"kind = 'per', key = 'variant', max = 1":                                                          "",
		"kind = 'per', key = 'weight_class', max = 1":                                                     "(Mad Cat A; Timber Wolf B)",
		"kind = 'every', must = { year = { max = 3061 } }":                                                "Mad Cat A does not meet “year of introduction at most 3061”, as it has 3065",
		"kind = 'every', must = { skills = ['4/5', '4 / 4'] }":                                            "as it has 3/4",
		"kind = 'every', must = { lacks = ['Arrow IV', 'inferno'] }":                                      "Timber Wolf B does not meet “without inferno”",
		"kind = 'every', must = { lacks = ['LRM 5'] }":                                                    "",
		"kind = 'every', must = { has = ['CLLargePulseLaser'] }":                                          "Broken: Timber Wolf B does not meet",
		"kind = 'every', must = { among = ['Timber Wolf', 20] }":                                          "",
		"kind = 'every', must = { not_among = ['Timber Wolf A'] }":                                        "Broken: Mad Cat A does not meet",
		"kind = 'every', must = { weight_class = ['heavy'] }":                                             "Broken: Skiff does not meet “weight class heavy”",
		"kind = 'every', must = { tech_base = ['Inner Sphere', 'mixed'], rules_level = [1, 'standard'] }": "Skiff does not meet “tech base",
		"kind = 'every', must = { tons = { min = 20 }, bv = { max = 2640 }, walk = { min = 5 }, gunnery = { min = 3 }, piloting = { max = 5 } }": "",
		"kind = 'every', must = { skill_gap = { max = 0 } }": "as it has 1",
		"kind = 'by-hand', text = 'One faction.'":            "",
	} {
		rules, err := rulesOf(t, rule)
		if err != nil || german.Say(rules.Rules[0]) == "" {
			t.Fatalf("%s: %v", rule, err)
		}
		got := ""
		for _, breach := range rules.Breaches(forcerule.Roster, lance()) {
			if got = english.Say(breach); german.Say(breach) == got {
				t.Errorf("%s is not translated", got)
			}
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: %q, want %q", rule, got, want)
		}
	}
}

func TestTheSmallestChangeOfSkillIsFound(t *testing.T) {
	rules, _ := rulesOf(t, "kind = 'sum', of = 'bv', max = 6000")
	change, found := rules.MendingSkill(lance())
	if !found || change.Unit.Name() != "Skiff" || change.Crew.Skills() != "4/6" || change.BV != 5943 {
		t.Errorf("got %s at %s for %d BV", change.Unit.Name(), change.Crew.Skills(), change.BV)
	}
	rules, _ = rulesOf(t, "kind = 'count', max = 2")
	if _, found := rules.MendingSkill(lance()); found {
		t.Error("a skill mends a count")
	}
}

func TestARuleThatCouldNotWorkIsRefusedAtItsKey(t *testing.T) {
	for rule, key := range map[string]string{
		"kind = 'sum', max = 1":                                "of",
		"kind = 'count'":                                       "max",
		"kind = 'count', min = 4, max = 3":                     "max",
		"kind = 'count', max = 3, of = 'bv'":                   "of",
		"kind = 'per', key = 'colour', max = 1":                "key",
		"kind = 'every'":                                       "must",
		"kind = 'by-hand'":                                     "text",
		"kind = 'every', must = { type = ['tank'] }":           "must.type",
		"kind = 'every', must = { skills = ['3-4'] }":          "must.skills",
		"kind = 'count', max = 1, where = { tons.min = -1 }":   "where.tons.min",
		"kind = 'every', must = { tech_base = ['periphery'] }": "must.tech_base",
	} {
		_, err := rulesOf(t, rule)
		if fault, _ := errors.AsType[message.FieldError](err); fault.Path != "force.rule.0."+key {
			t.Errorf("%s: got %v, want a fault at %s", rule, err, key)
		}
	}
}

func TestEveryKeyOfAFilterCanBeEdited(t *testing.T) {
	var criteria []forcerule.Criterion
	for _, key := range forcerule.Keys() {
		c := forcerule.Criterion{Key: key, Words: append(key.Choices(), "4/5")[:1]}
		if key.IsRange() {
			c = forcerule.Criterion{Key: key, Range: forcerule.Range{Max: new(3)}}
		}
		if criteria = append(criteria, c); c.Check() != nil || locale.For(locale.German).Say(key) == "" {
			t.Errorf("%s: %v", key, c.Check())
		}
	}
	if filter := forcerule.FilterOf(criteria); !reflect.DeepEqual(filter.Criteria(), criteria) || len(criteria) != reflect.TypeOf(filter).NumField() {
		t.Errorf("%+v comes back as %+v", criteria, filter.Criteria())
	}
}
