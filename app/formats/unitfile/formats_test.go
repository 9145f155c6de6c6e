package unitfile_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/unit"
)

var english = locale.For(locale.English)

func builtInText(t testing.TB, name string) string {
	t.Helper()
	data, err := armoury.Designs.ReadFile("designs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parseOne(t *testing.T, text string) unit.Unit {
	t.Helper()
	r := unitfile.Parse("test", []byte(text))
	if len(r.Found) == 0 {
		t.Fatal(english.Say(r.Skipped[0]))
	}
	return r.Found[0].Entry.Unit
}

func weaponLines(u unit.Unit) []string {
	var lines []string
	for _, m := range u.Mounts(unit.Weapon) {
		lines = append(lines, fmt.Sprint(m.Name, " ", m.Location, map[bool]string{true: " rear"}[m.Rear]))
	}
	slices.Sort(lines)
	return lines
}

func TestAtlas(t *testing.T) {
	want := []string{"AC/20 RT", "LRM 20 LT", "Medium Laser CT rear", "Medium Laser CT rear", "Medium Laser LA", "Medium Laser RA", "SRM 6 LT"}
	for _, file := range []string{"mtf/Atlas_AS7-D.mtf", "mtf-old/Atlas_AS7-D.mtf", "ssw/Atlas_AS7-D.ssw"} {
		u := corpusUnit(t, file)
		centre, _ := u.Section(unit.CentreTorso)
		if u.Name() != "Atlas AS7-D" || u.Movement != (unit.Movement{Walk: 3, Run: 5}) || u.ArmourPoints() != 304 || u.Points() != 456 ||
			centre.RearArmour != 14 || u.HeatSinks.Dissipation() != 20 || u.BV.Computed != 1897 || !slices.Equal(weaponLines(u), want) {
			t.Errorf("%s: %+v", file, u)
		}
	}
}

func TestSplitWeaponIsOnePiece(t *testing.T) {
	for _, file := range []string{"mtf/Barghest_BGS-3T.mtf", "mtf/Caesar_CES-4S.mtf", "ssw/Caesar_CES-4S.ssw"} {
		rifles := slices.DeleteFunc(corpusUnit(t, file).Mounts(unit.Weapon), func(m unit.Mount) bool { return m.Name != "Heavy Gauss Rifle" })
		if len(rifles) != 1 || rifles[0].Location != unit.CentreTorso || rifles[0].SplitWith != unit.RightTorso {
			t.Errorf("%s: %+v", file, rifles)
		}
	}
}

// A .ssw file gives only first slots, so its layout is compared with MegaMek's.
func TestSSWFillsTheSameSlotsAsMTF(t *testing.T) {
	filled := func(u unit.Unit) map[string]int {
		count := map[string]int{}
		for _, s := range u.Sections {
			for _, slot := range s.Slots {
				if !slot.Empty() && (slot.Mount == 0 || u.Equipment[slot.Mount-1].Kind != unit.Ammo) {
					count[slot.Name]++
				}
			}
		}
		delete(count, "Hand Actuator") // the two collections disagree on some arms
		delete(count, "Lower Arm Actuator")
		return count
	}
	twins, compared := map[string]unit.Unit{}, 0
	for file := range corpus(t) {
		if units := corpus(t)[file].Units(); strings.HasPrefix(file, "mtf/") && units != nil {
			twins[units[0].Name()] = units[0]
		}
	}
	for file, result := range corpus(t) {
		for _, u := range result.Units() {
			if twin, ok := twins[u.Name()]; ok && strings.HasPrefix(file, "ssw/") {
				compared++
				if !maps.Equal(filled(u), filled(twin)) || u.Movement != twin.Movement || u.Points() != twin.Points() {
					t.Errorf("%s:\n%v %v\n%v %v", u.Name(), filled(u), u.Movement, filled(twin), twin.Movement)
				}
			}
		}
	}
	if compared < 30 {
		t.Errorf("only %d units were compared", compared)
	}
}

func TestOnlyOtherTypesAndOneBrokenFileAreSkipped(t *testing.T) {
	for file, result := range corpus(t) {
		for _, s := range result.Skipped {
			if !s.IsUnsupported() && file != "ssw/Puma_Adder.ssw" {
				t.Errorf("%s", english.Say(s))
			}
		}
	}
	for file, want := range map[string]string{
		"blk/Rapier_RPR-200.blk": "fighters are not supported", "mtf/Cyllaros.mtf": "QuadVees are not supported",
		"ssw/Puma_Adder.ssw": "line 2: the XML is damaged",
	} {
		if got := english.Say(corpus(t)[file].Skipped[0]); !strings.Contains(got, want) {
			t.Errorf("%s: %s", file, got)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	encode := func(text string, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for _, file := range []string{"mtf/Gotterdammerung_GTD-30S.mtf", "mtf-old/Atlas_AS7-D.mtf", "blk/Manticore_Heavy_Tank.blk", "ssw/Atlas_AS7-D.ssw"} {
		text := string(sharedtest.Read(t, "units", file))
		for name, saved := range map[string]string{
			"CRLF":         strings.ReplaceAll(text, "\n", "\r\n"),
			"CR":           strings.ReplaceAll(text, "\n", "\r"),
			"CR CR LF":     strings.ReplaceAll(text, "\n", "\r\r\n"),
			"BOM":          "\ufeff" + text,
			"padded":       "\n\n" + strings.ReplaceAll(text, "\n", " \t\n  ") + "\x1a",
			"no blanks":    strings.ReplaceAll(strings.ReplaceAll(text, "\n\n", "\n"), "\n\n", "\n"),
			"Windows-1252": encode(charmap.Windows1252.NewEncoder().String(text)),
			"UTF-16 LE":    encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
			"UTF-16 BE":    encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)),
		} {
			if got := parseOne(t, saved); !reflect.DeepEqual(got, corpusUnit(t, file)) {
				t.Errorf("%s as %s reads differently: %q, BV %d, %v", file, name, got.Name(), got.BV.Computed, got.Warnings)
			}
		}
	}
}

func TestUnknownEquipmentIsKeptAndRulesOutABV(t *testing.T) {
	for _, c := range []struct{ file, old, replacement, name string }{
		{"dunlin.mtf", "Large Laser\nLarge Laser", "Death Ray\nDeath Ray", "Death Ray"},
		{"dunlin.mtf", "walk mp", "nocrit:Standard:None\nnocrit:Robot Brain:None\nwalk mp", "Robot Brain"},
		{"hedgerow.blk", "SRM 6\n", "Death Ray:OMNI\n", "Death Ray"},
	} {
		u := parseOne(t, strings.Replace(builtInText(t, c.file), c.old, c.replacement, 1))
		unknown := u.Mounts(unit.Unknown)
		if len(unknown) != 1 || unknown[0].Name != c.name || u.BV.Known() || len(u.Warnings) != 1 || !strings.Contains(english.Say(u.Warnings[0]), c.name) {
			t.Errorf("%s: %+v, BV %v, %v", c.file, unknown, u.BV, u.Warnings)
		}
	}
	if u := parseOne(t, strings.Replace(builtInText(t, "dunlin.mtf"), "armor:Standard", "armor:Cardboard", 1)); u.BV.Known() {
		t.Errorf("unknown armour has BV %d", u.BV.Computed)
	}
}

func TestForceListsAreResolved(t *testing.T) {
	root := sharedtest.Path(t, "units")
	r := readPaths(root + "/mul")
	var known []unit.Unit
	for _, file := range slices.Sorted(maps.Keys(corpus(t))) {
		known = append(known, corpus(t)[file].Units()...)
	}
	r.Resolve(known, func(i int) (unit.Unit, error) { return known[i], nil })
	var found []string
	for _, e := range r.Entries() {
		found = append(found, e.Name()+" "+english.Say(e.Crew))
	}
	all := strings.Join(found, "\n")
	for _, want := range []string{"Orion ON1-VA Kayla Postogova 3/4", "Vulture (Mad Dog) Prime", "Burke Defense Tank", "Rhino Fire Support Tank", "Centipede Scout Car"} {
		if !strings.Contains(all, want) {
			t.Errorf("%q is not among\n%s", want, all)
		}
	}
	if len(found) != 38 || len(r.Skipped) != 3 {
		t.Errorf("%d found, skipped %v", len(found), r.Skipped)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(builtInText(f, "woodreeve.mtf"))
	f.Add(builtInText(f, "damselfly.blk"))
	f.Add(`<unit><entity chassis="A" model="" type="Biped"><pilot name="B" gunnery="3" piloting="4"/></entity></unit>`)
	f.Add(`<mech name="A" tons="20"><motive_type>Quad</motive_type><engine rating="100" lsstart="0">XL Engine</engine>
<armor><hd>1</hd><ct>1</ct><ctr>1</ctr><lt>1</lt><ltr>1</ltr><rt>1</rt><rtr>1</rtr><la>1</la><ra>1</ra><ll>1</ll><rl>1</rl></armor>
<baseloadout fcsa4="TRUE"><heatsinks number="10"/><partialwing tech="1"/><multislot name="Tracks"><location index="4">FLL</location></multislot>
<equipment><name>(R) (CL) MG Array (3 Machine Gun)</name><location index="7">RT</location></equipment></baseloadout><loadout name="B"/></mech>`)
	f.Fuzz(func(t *testing.T, text string) {
		r := unitfile.Parse("f", []byte(text))
		if len(r.Found)+len(r.Skipped) == 0 {
			t.Fatal("neither read nor skipped")
		}
		for _, u := range r.Units() {
			if u.Name() == "" || u.StructurePoints() == 0 || u.BV.Computed < 0 {
				t.Fatalf("%+v", u)
			}
		}
	})
}

func TestFilesWithoutAUsableUnitAreNamed(t *testing.T) {
	for want, text := range map[string]string{
		"the file is empty":    " \n",
		"not a unit file":      "Name;Club\nAda;None\n",
		"cannot weigh 33 tons": edited(t, "dunlin.mtf", "mass:30", "mass:33"),
	} {
		if r := unitfile.Parse("f", []byte(text)); len(r.Skipped) != 1 || !strings.Contains(english.Say(r.Skipped[0]), want) {
			t.Errorf("want %q, got %v", want, r.Skipped)
		}
	}
}

func TestAFileThatContradictsItselfGivesNoBV(t *testing.T) {
	if u := parseOne(t, edited(t, "dunlin.mtf", "HD armor:9", "HD armor:12")); u.BV.Known() {
		t.Errorf("BV %d", u.BV.Computed)
	}
}
