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
