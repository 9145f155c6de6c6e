package recordsheet

import (
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/locale"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

func TestASheetRemindsOfPhysicalDamageAndSpecialEquipment(t *testing.T) {
	units := unitfile.BuiltIn()
	u := units[slices.IndexFunc(units, func(u unit.Unit) bool { return u.Type == unit.Biped && u.Tons == 75 })]
	u.Equipment = append(slices.Clone(u.Equipment), unit.Mount{Item: "ISUltraAC5", Name: "Ultra AC/5", Kind: unit.Weapon})
	sheet, err := New(unit.NewEntry(u), options(page.A4, locale.English))
	if err != nil {
		t.Fatal(err)
	}
	text := page.Trace(sheet.Pages(page.Head{})[0]).Text()
	for _, want := range []string{"Punch", "Kick 15", "Ultra:"} {
		if !strings.Contains(text, want) {
			t.Errorf("the sheet lacks %q", want)
		}
	}
}

func TestSpecialPartsHaveTheirBoxesAndReminders(t *testing.T) {
	u := fullestMech(unit.Biped, 0.25)
	u.Build = unit.Build{Engine: unit.XXLEngine, Armour: unit.HardenedArmour, Structure: unit.ReinforcedStructure, Gyro: unit.HeavyDutyGyro, Cockpit: unit.SmallCockpit}
	u.Equipment = append(u.Equipment,
		unit.Mount{Item: "Small Shield", Name: "Small Shield", Kind: unit.Gear, Location: unit.LeftArm},
		unit.Mount{Name: "Rocket Launcher 10", Kind: unit.Weapon, Location: unit.Head, Attack: unit.Attack{Codes: "M,C,OS"}})
	marks := page.Trace(checkSheet(t, u, options(page.A4, locale.English))[0])
	for _, want := range []string{
		"Small Shield, stops 3 a hit (11) LA", "Rocket Launcher 10 (1) HD", "3 gyro hits", "head lost",
		"Hardened armour:", "Reinforced structure:", "XXL engine: heat 2", "Small cockpit:", "see the rules: Small Shield",
	} {
		if !strings.Contains(squeeze(marks.Text()), squeeze(want)) {
			t.Errorf("the sheet lacks %q in %s", want, marks.Tagged("equipment").Text())
		}
	}
	// A line halves each pip, beside the plate's outline.
	for tag, want := range map[string]int{"armour/HD": 9 + 1, "structure/HD": 3 + 1} {
		if lines := len(marks.Tagged(tag).Of(page.ShapeMark)); lines != want {
			t.Errorf("%s has %d shapes, want %d", tag, lines, want)
		}
	}
	u.Build = unit.Build{Cockpit: unit.TorsoCockpit}
	if text := sheetText(t, u); strings.Contains(text, "headlost") || !strings.Contains(text, "2gyrohits") {
		t.Errorf("a torso cockpit gives %s", text)
	}
}
