package recordsheet

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

func unitNamed(t *testing.T, units []unit.Unit, name string) unit.Unit {
	t.Helper()
	u, ok := xslices.Find(units, func(u unit.Unit) bool { return u.Name() == name })
	if !ok {
		t.Fatalf("no unit is named %q", name)
	}
	return u
}

func TestSmallUnitsSharePagesInTheirOrder(t *testing.T) {
	units := xslices.Filter(readUnits(t, "wide.zip"), func(u unit.Unit) bool { return u.Descriptor().Class == "" })
	rand.New(rand.NewPCG(3, 4)).Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
	units = slices.Insert(units[:60], 30, sampleTank)
	for _, o := range []Options{options(page.A4, locale.English), options(page.Letter, locale.German)} {
		var stack Stack
		var pages []page.Page
		for _, u := range units {
			sheet, err := New(unit.NewEntry(u), o)
			if err != nil {
				t.Fatal(err)
			}
			pages = append(pages, stack.Add(sheet, page.Head{})...)
		}
		pages = append(pages, stack.Flush(page.Head{})...)
		papertest.CheckLayout(t, pages)
		marked := xslices.Map(pages, func(p page.Page) string { return p.Bookmark })
		if page.Dotted(marked...) != page.Dotted(xslices.Map(units, unit.Unit.Name)...) || !slices.Contains(marked, sampleTank.Name()) || len(pages) > 22 {
			t.Errorf("%d pages hold %q", len(pages), marked)
		}
	}
}

func TestASmallUnitsSheetHasItsFigures(t *testing.T) {
	units := readUnits(t, "wide.zip")
	for name, wants := range map[string][]string{
		"Elemental Battle Armor [ER Laser](Sqd5)": {"Anti-'Mech 4", "BV 562 (base 426)", "SRM 2 (2)", "leg attack 4+:\u00a0+0, 3:\u00a0+2", "of 55"},
		// It makes no anti-'Mech attacks, so it is priced at 3/5.
		"Field Gun Infantry (Motorized Batteries)": {"BV 372 (base 310)", "Light AC/5 (crew 5)", "30 22 29 21", "0 1–3 4–6 7–9 To-hit modifier −2 +0 +2 +4"},
		"Procyon (Quad)": {"BV 284 (base 237)", "4, 5, 9, 10 Legs", "2, 6–8 Torso −1 jump MP *", "of 46"},
	} {
		entry := unit.Entry{Unit: unitNamed(t, units, name), Crew: unit.Crew{Gunnery: 3, Piloting: 4}}
		text := page.Trace(pagesOf(t, entry, options(page.A4, locale.English))[0]).Text()
		for _, want := range wants {
			if !strings.Contains(squeeze(text), squeeze(want)) {
				t.Errorf("%s lacks %q in %s", name, want, text)
			}
		}
	}
}

func TestALongListOfASmallUnitGoesOnToFurtherPages(t *testing.T) {
	u := unit.Unit{Chassis: "Pedlar", Type: unit.BattleArmour, Suit: unit.LightSuit, Sections: []unit.Section{{Location: unit.Trooper(1), Armour: 18, Structure: 1}}}
	for i := range 100 {
		u.Equipment = append(u.Equipment, unit.Mount{Name: fmt.Sprintf("Gadget <%d>", i), Kind: unit.Unknown})
	}
	if pages := checkSheet(t, u, options(page.Letter, locale.German)); len(pages) < 2 {
		t.Errorf("%d pages", len(pages))
	}
}

func TestAPlatoonWithoutItsFiguresIsRefused(t *testing.T) {
	_, err := New(unit.NewEntry(unit.Unit{Chassis: "Lost", Type: unit.Infantry}), options(page.A4, locale.English))
	if !errors.Is(err, message.New("recordsheet.small.damaged")) {
		t.Errorf("got %v", err)
	}
}

func TestASheetWordsItsRemarksForTheReader(t *testing.T) {
	units := readUnits(t, "wide.zip")
	for name, c := range map[string]struct{ want, unwanted string }{
		"Trike":               {"Fracht, 0,06 t", "weichen oft ab"},
		"Ryu Heavy Transport": {"BV 700 · unsicher", "None"},
		"Chrysaor 2":          {"Springen 5", "Jump Jet"},
		"Thor (Summoner) A":   {"Ziel bewegt", "unsicher"},
	} {
		text := squeeze(page.Trace(pagesOf(t, unit.NewEntry(unitNamed(t, units, name)), options(page.A4, locale.German))[0]).Text())
		if !strings.Contains(text, squeeze(c.want)) || strings.Contains(text, squeeze(c.unwanted)) {
			t.Errorf("%s should have %q and not %q: %s", name, c.want, c.unwanted, text)
		}
	}
}
