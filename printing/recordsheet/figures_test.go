package recordsheet

import (
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/locale"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// sheetText is all that a unit's sheet says, without spaces.
func sheetText(t *testing.T, u unit.Unit) string {
	t.Helper()
	var text strings.Builder
	for _, p := range pagesOf(t, unit.NewEntry(u), options(page.A4, locale.English)) {
		text.WriteString(squeeze(page.Trace(p).Text()))
	}
	return text.String()
}

func TestSheetsStateWhatSpecialEquipmentChanges(t *testing.T) {
	units := readUnits(t, "wide.zip", "mtf/Atlas_AS7-D.mtf")
	for name, wants := range map[string][]string{
		"Eyrie":                         {"Dissipation −23", "Talons: their line"},
		"Marauder MAD-4X":               {"Dissipation −24"},
		"Uller (Kit Fox) I":             {"Walk 5 Run 8 [10]", "Modular armour:"},
		"Daishi (Dire Wolf) W":          {"Punch 5 (+2 to hit)", "Kick 20"},
		"Atlas AS7-D":                   {"Punch 10 ·"},
		"Centurion CN9-A":               {"Punch left 5, right 5 (+1 to hit)"},
		"Soarece Superheavy MBT":        {"FLS 92/18", "3 Front right * Rear left * Front *", "5 Front * Rear * Side 6"},
		"Barouche Military Transport":   {"BAR 8: a hit of more than 8", "fire control: +2 to hit", "· uncertain"},
		"Minigun Cycle":                 {"Tons 0.35", "Support Machine Gun Front 1 – 2 4 6"},
		"Challenger MBT XVc":            {"1/pellet"},
		"Mad Cat Mk IV (Savage Wolf) A": {"Not included in these figures", "Ferro-Lamellor armour", "XXL engine"},
	} {
		u, ok := xslices.Find(units, func(u unit.Unit) bool { return u.Name() == name })
		if !ok {
			t.Errorf("%s is missing", name)
			continue
		}
		checkSheet(t, u, options(page.Letter, locale.German))
		text := sheetText(t, u)
		for _, want := range wants {
			if !strings.Contains(text, squeeze(want)) {
				t.Errorf("the sheet of %s lacks %q", name, want)
			}
		}
	}
}

func TestOnlyAVehicleWithoutAReactorHasAFuelTank(t *testing.T) {
	u, _ := xslices.Find(unitfile.BuiltIn(), func(u unit.Unit) bool { return u.Type == unit.Tracked })
	for engine, want := range map[string]bool{"ICE": true, "Fuel Cell": true, "Fusion": false, "XL": false} {
		if u.Build.Engine = engine; strings.Contains(sheetText(t, u), "Fueltank") != want {
			t.Errorf("%s: a fuel tank should be %v", engine, want)
		}
	}
}
