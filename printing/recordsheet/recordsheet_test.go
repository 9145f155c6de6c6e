package recordsheet

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

var (
	laser    = unit.Mount{Name: "Medium Laser", Kind: unit.Weapon, Attack: unit.Attack{Heat: 3, Damage: "5", Codes: "DE", Short: 3, Medium: 6, Long: 9}}
	launcher = unit.Mount{Name: "LRM 15", Kind: unit.Weapon, Attack: unit.Attack{
		Heat: 5, Damage: "1", PerMissile: true, Cluster: []int{15}, Codes: "M,C,S", Min: 6, Short: 7, Medium: 14, Long: 21,
	}}
	missiles = unit.Mount{Name: "LRM 15", Kind: unit.Ammo, Shots: 8}
)

func armed(u unit.Unit, at unit.Location) unit.Unit {
	u.Chassis, u.Tons, u.Build.Engine, u.Movement = "Sample "+string(u.Type), 100, "Fusion", unit.Movement{Walk: 3, Run: 5}
	u.Equipment = []unit.Mount{laser, laser, launcher, missiles, missiles}
	for i := range u.Equipment {
		u.Equipment[i].Location = at
	}
	return u
}

// fullestMech has all the armour that 100 tons allow, with a share of the torsos' on the rear.
func fullestMech(kind unit.Type, rearShare float64) unit.Unit {
	u := armed(unit.Unit{Type: kind, HeatSinks: unit.HeatSinks{Count: 42}}, unit.LeftTorso)
	for _, at := range kind.Descriptor().Locations {
		s := unit.Section{Location: at, Structure: 21, Slots: make([]unit.Slot, at.SlotCount())}
		if at == unit.CentreTorso {
			s.Structure = 31
		} else if at.IsArm() {
			s.Structure = 17
		}
		if at.IsTorso() {
			s.RearArmour = int(rearShare * 2 * float64(s.Structure))
		}
		if s.Armour = 2*s.Structure - s.RearArmour; at == unit.Head {
			s.Armour, s.Structure = 9, 3
		}
		u.Sections = append(u.Sections, s)
	}
	return u
}

func vehicle(kind unit.Type, frame int, points map[unit.Location]int) unit.Unit {
	u := armed(unit.Unit{Type: kind}, unit.Front)
	for _, at := range append(kind.Descriptor().Locations, unit.Turret, unit.FrontTurret) {
		if points[at] > 0 {
			u.Sections = append(u.Sections, unit.Section{Location: at, Armour: points[at], Structure: frame})
		}
	}
	return u
}

type points = map[unit.Location]int

var sampleTank = vehicle(unit.Tracked, 10, points{"FR": 112, "LS": 75, "RS": 75, "RR": 70, "TU": 75})

func TestTheFullestUnitsKeepTheirPipsLargeAndApart(t *testing.T) {
	var pages []page.Page
	for _, u := range []unit.Unit{
		fullestMech(unit.Biped, 0), fullestMech(unit.Biped, 0.25), fullestMech(unit.Biped, 1),
		fullestMech(unit.Quad, 0), fullestMech(unit.Quad, 1), sampleTank,
		vehicle(unit.Wheeled, 20, points{"FR": 160, "LS": 100, "RS": 100, "RR": 160}),
		vehicle(unit.Hover, 20, points{"FR": 40, "LS": 30, "RS": 30, "RR": 20, "TU": 130}),
		vehicle(unit.WiGE, 20, points{"FR": 40, "LS": 30, "RS": 30, "RR": 20, "TU": 90, "FT": 90}),
		vehicle(unit.Submarine, 30, points{"FR": 100, "LS": 70, "RS": 70, "RR": 100, "TU": 100}),
		vehicle(unit.VTOL, 6, points{"FR": 60, "LS": 60, "RS": 60, "RR": 60, "RO": 2, "TU": 30}),
		vehicle(unit.VTOL, 3, points{"FR": 20, "LS": 15, "RS": 15, "RR": 10, "RO": 2}),
	} {
		pages = append(pages, checkSheet(t, u, options(page.A4, locale.English))...)
		checkSheet(t, u, options(page.Letter, locale.German))
	}
	pdf := papertest.Write(t, pages)
	pdf.CheckMargins(1)
	pdf.Want(1, "Sample biped", "Player 07 · bout 2", "2 Medium Laser LT 3 5 DE – 3 6 9", "Cluster hits, size 15 5 5 6 9 9 9 9 12 12 15 15", "of 459")
	if codes := pdf.Barcodes(1); !slices.Equal(codes, []string{sampleHead.Code}) {
		t.Errorf("scanned %v", codes)
	}
}

func TestIllegalArmourShrinksPipsRatherThanDroppingThem(t *testing.T) {
	u := fullestMech(unit.Biped, 0)
	u.Sections[0].Armour = 60
	marks := page.Trace(pagesOf(t, unit.NewEntry(u), options(page.A4, locale.English))[0])
	if pips := len(marks.Tagged("armour/HD").Of(page.CircleMark)); pips != 60 {
		t.Errorf("the head has %d pips", pips)
	}
}

func TestALongListGoesOnToFurtherPages(t *testing.T) {
	for _, u := range []unit.Unit{fullestMech(unit.Biped, 0), sampleTank} {
		u.Equipment = slices.Clone(u.Equipment)
		for i := range 100 {
			u.Equipment = append(u.Equipment, unit.Mount{Name: fmt.Sprintf("Gadget <%d>", i), Kind: unit.Unknown, Location: u.Equipment[0].Location})
		}
		if pages := checkSheet(t, u, options(page.Letter, locale.German)); len(pages) != 3 {
			t.Errorf("%s has %d pages", u.Name(), len(pages))
		}
	}
}

func TestACrowdedListMergesLocationsBeforeItTakesAPage(t *testing.T) {
	u := fullestMech(unit.Biped, 0)
	for _, at := range u.Type.Descriptor().Locations {
		for i := range 5 {
			u.Equipment = append(u.Equipment, unit.Mount{Name: fmt.Sprintf("Gun <%d>", i), Kind: unit.Weapon, Location: at})
		}
	}
	pages := checkSheet(t, u, options(page.A4, locale.English))
	if want := "1+1+1+1+1+1+1+1Gun<4>HD+CT+LT+RT+LA+RA+LL+RL"; len(pages) != 1 || !strings.Contains(squeeze(page.Trace(pages[0]).Text()), want) {
		t.Errorf("want one page with %s, got %d", want, len(pages))
	}
}

func TestHouseRulesShowOnlyWhenOn(t *testing.T) {
	for _, c := range []struct {
		u       unit.Unit
		rule    rules.HouseRule
		on, off string
	}{
		{fullestMech(unit.Biped, 0), rules.ShotDownConditions, "3 engine hits", "Shot down"},
		{fullestMech(unit.Biped, 0), rules.FloatingCritical, "Floating critical", "Also roll for critical hits"},
		{sampleTank, rules.VehicleEffectiveness, "8 Front Rear Side †", "8 Front Rear Side, critical"},
	} {
		o := options(page.A4, locale.English)
		if text := page.Trace(pagesOf(t, unit.NewEntry(c.u), o)[0]).Text(); !strings.Contains(text, c.on) {
			t.Errorf("with %s on, %q is missing in %s", c.rule, c.on, text)
		}
		o.Settings.RulesOff = []rules.HouseRule{c.rule}
		if text := page.Trace(pagesOf(t, unit.NewEntry(c.u), o)[0]).Text(); strings.Contains(text, c.on) || !strings.Contains(text, c.off) {
			t.Errorf("with %s off, want %q and not %q in %s", c.rule, c.off, c.on, text)
		}
	}
}

func TestCrewIsFilledInOrLeftForTheBiro(t *testing.T) {
	u := fullestMech(unit.Biped, 0)
	u.BV = unit.BattleValue{Entered: 1000}
	for want, crew := range map[string]unit.Crew{
		"Piloting 4 Gunnery 3 Name Иван":  {Name: "Иван", Gunnery: 3, Piloting: 4},
		"BV 1,320 (base 1,000) · entered": {Gunnery: 3, Piloting: 4},
		"Piloting Gunnery Name Hits":      {BlankSkills: true},
	} {
		if text := page.Trace(pagesOf(t, unit.Entry{Unit: u, Crew: crew}, options(page.A4, locale.English))[0]).Text(); !strings.Contains(text, want) {
			t.Errorf("%q is missing in %s", want, text)
		}
	}
}

func TestGermanSheetsNameKnownEquipmentInGerman(t *testing.T) {
	u := fullestMech(unit.Biped, 0)
	u.Equipment = append(u.Equipment, unit.Mount{Name: "Sword", Kind: unit.Unknown, Location: unit.Head})
	copy(u.Sections[0].Slots, []unit.Slot{{Name: "Endo Steel"}, {Name: "LRM 15", Mount: 4}, {Name: "Sword", Mount: 6}})
	text := page.Trace(pagesOf(t, unit.NewEntry(u), options(page.A4, locale.German))[0]).Text()
	for _, want := range []string{"2 Mittelschwerer Laser", "1 Endostahl 2 Mun. A: LSR 15 (8) 3 Sword"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing in %s", want, text)
		}
	}
	if u.Equipment[0].Name != laser.Name || u.Sections[0].Slots[0].Name != "Endo Steel" {
		t.Error("the unit itself was changed")
	}
}

func TestAttachedSheet(t *testing.T) {
	entry := unit.NewEntry(unit.Unit{
		Chassis: "Foot Platoon", Type: unit.Other, Tons: 3, BV: unit.BattleValue{Entered: 87},
		Sheet: &unit.AttachedSheet{Pages: []string{"upright", "wide"}},
	})
	o := options(page.A4, locale.English)
	o.Attachment = func(name string) ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, image.NewGray(map[string]image.Rectangle{"upright": image.Rect(0, 0, 21, 30), "wide": image.Rect(0, 0, 30, 21)}[name]))
		return file.Bytes(), err
	}
	pages := pagesOf(t, entry, o)
	papertest.CheckLayout(t, pages)
	for i, p := range pages {
		if pictures := page.Trace(p).Of(page.PictureMark); len(pictures) != 1 || pictures[0].Box.H < 240 {
			t.Errorf("page %d is not filled by one picture: %v", i+1, pictures)
		}
	}
	pdf := papertest.Write(t, pages)
	pdf.Want(1, "Foot Platoon (1/2)", "Battle Value 87")
	pdf.CheckMargins(2)

	o.Attachment = func(string) ([]byte, error) { return nil, errors.New("gone") }
	if _, err := New(entry, o); !errors.Is(err, message.New("recordsheet.attachment-unreadable")) {
		t.Errorf("a lost picture gave %v", err)
	}
}
