package recordsheet

import (
	"strings"
	"testing"

	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/battlevalue"
	"boutdesk/model/design"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
)

// A new type fails here until its descriptor, its layout and its names are complete.
func TestEveryTypeThatIsReadFromFilesIsComplete(t *testing.T) {
	for _, kind := range unit.TypesWhere(func(d *unit.Descriptor) bool { return d.Construction != "" }) {
		descriptor := kind.Descriptor()
		d := design.New()
		d.Header = unit.Unit{Chassis: "Bare", Type: kind, Tons: descriptor.MinTons}
		switch descriptor.Construction {
		case unit.SuitConstruction:
			d.Header.Suit, d.Armour[unit.Trooper(1)] = unit.LightSuit, design.Plating{Front: 2}
		case unit.PlatoonConstruction:
			d.Header.Platoon = &unit.Platoon{Squads: 1, SquadSize: 1, Motion: unit.OnFoot, Divisor: 1, Primary: unit.SmallArm{Name: "Auto-Rifle"}}
		default:
		}
		for _, at := range descriptor.Locations {
			d.Armour[at] = design.Plating{Front: 2}
			if descriptor.CriticalSlots {
				d.Equipment[at] = make([]string, at.SlotCount())
			}
		}
		u, err := d.Build(armoury.Table())
		if err != nil || layouts[kind] == nil {
			t.Fatalf("%s: error %v, layout %v", kind, err, layouts[kind])
		}
		u.Warnings = nil // a bare frame has no cockpit
		if working, ok := battlevalue.Compute(u, armoury.Table()); !ok || working.BV == 0 {
			t.Errorf("%s has no Battle Value", kind)
		}
		for _, language := range locale.Languages() {
			o := options(page.A4, language)
			checkSheet(t, u, o)
			for _, key := range []string{kind.Message().Key, "units.type." + string(kind)} {
				if strings.Contains(o.Locale.T(key), key) {
					t.Errorf("%s is missing in %s", key, language)
				}
			}
		}
	}
}
