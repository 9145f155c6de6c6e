package recordsheet

import (
	"testing"

	"boutdesk/assets/glossary"
	"boutdesk/assets/locale"
	"boutdesk/model/unit"
)

func TestCommonEquipmentIsInTheGermanGlossary(t *testing.T) {
	units, carriers := 0, map[string]int{}
	for _, u := range readUnits(t, "wide.zip") {
		if u.Rules != unit.Introductory && u.Rules != unit.Standard {
			continue
		}
		units++
		names := map[string]bool{u.Build.Engine: true, u.Build.Armour: true, u.Build.Structure: true}
		for _, m := range u.Equipment {
			if m.Kind != unit.Ammo {
				names[m.Name], names[m.Linked] = true, true
			}
		}
		if u.Platoon != nil {
			names[u.Platoon.Primary.Name], names[u.Platoon.Secondary.Name] = true, true
		}
		delete(names, "")
		for name := range names {
			carriers[name]++
		}
	}
	if units < 1000 {
		t.Fatalf("only %d units were read", units)
	}
	for name, count := range carriers {
		if _, listed := glossary.For(locale.German).LookUp(name); !listed && count*200 >= units {
			t.Errorf("%d of %d units have %q, which the glossary lacks", count, units, name)
		}
	}
}
