package blk_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/blk"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func say(err error) string {
	if err == nil {
		return "no error"
	}
	return locale.For(locale.English).Say(message.Of(err))
}

// edited is a built-in unit's file with pairs of old and new texts replaced.
func edited(t *testing.T, pairs ...string) string {
	t.Helper()
	data, err := armoury.Designs.ReadFile("designs/hedgerow.blk")
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(pairs...).Replace(string(data))
}

func TestTypesAndLocations(t *testing.T) {
	for file, want := range map[string]string{
		"Manticore_Heavy_Tank": "tracked [FR LS RR RS TU]", "AC2_Carrier": "tracked [FR LS RR RS]",
		"Striker_Light_Tank_Wet":        "wheeled [FR FT LS RR RS TU]",
		"Cavalry_Attack_Helicopter_SRM": "vtol [FR LS RO RR RS]", "Hawk_Moth_II_Gunship": "vtol [FR LS RO RR RS TU]",
	} {
		d, err := blk.Parse(string(sharedtest.Read(t, "units", "blk", file+".blk")))
		if err != nil {
			t.Fatal(say(err))
		}
		if got := fmt.Sprint(d.Header.Type, " ", slices.Sorted(maps.Keys(d.Armour))); got != want {
			t.Errorf("%s is %s", file, got)
		}
	}
}

func TestArmourListsTheRightSideFirst(t *testing.T) {
	d, err := blk.Parse("<UnitType>\nTank\n</UnitType>\n<motion_type>\nHover\n</motion_type>\n<armor>\n4\n3\n2\n1\n</armor>\n" +
		"<cruiseMP>\n8\n</cruiseMP>\n<type>\nClan Level 3\n</type>\n<tonnage>\n20.0\n</tonnage>\n")
	if err != nil {
		t.Fatal(say(err))
	}
	if u := d.Header; u.Type != unit.Hover || u.Tons != 20 || u.Tech != unit.Clan || u.Rules != unit.Advanced ||
		d.Armour[unit.RightSide].Front != 3 || d.Armour[unit.LeftSide].Front != 2 {
		t.Errorf("%+v", d)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, text := range map[string]string{
		"<tonnage> is never closed":                 edited(t, "</tonnage>\n", ""),
		"<Turret Equipment> lists equipment for a ": strings.Replace(edited(t), "28\n", "", 1),
		`the unit type "Zeppelin" is not supported`: edited(t, "Tank\n", "Zeppelin\n"),
		`"<weightclass>" is missing`:                edited(t, "Tank\n", "BattleArmor\n"),
	} {
		if _, err := blk.Parse(text); !strings.Contains(say(err), want) {
			t.Errorf("want %q, got %q", want, say(err))
		}
	}
}

func TestASupportVehicleNeedsARating(t *testing.T) {
	for rating, want := range map[string]int{
		"<barrating>\n7\n</barrating>": 7, "<armor_type>\n45\n</armor_type>": 4,
		"<barrating>\n0\n</barrating>": 0, "<barrating>\n11\n</barrating>": 0, "": 0,
	} {
		d, err := blk.Parse(rating + "\n" + edited(t, "Tank\n", "SupportTank\n"))
		if want == 0 && (err == nil || !strings.Contains(err.Error(), "barrating")) || want > 0 && (err != nil || d.Header.BAR != want) {
			t.Errorf("%q: %v", rating, err)
		}
	}
}
