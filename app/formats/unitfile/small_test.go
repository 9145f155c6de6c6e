package unitfile_test

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

// smallUnits reads the battle armour, infantry and ProtoMechs of the wide sample, by their paths. All must be read.
func smallUnits(t *testing.T) map[string]unit.Unit {
	t.Helper()
	archive, err := zip.OpenReader(sharedtest.Path(t, "units", "wide.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	types := map[string]unit.Type{"battlearmor": unit.BattleArmour, "infantry": unit.Infantry, "protomeks": unit.ProtoMech}
	units := map[string]unit.Unit{}
	for _, file := range archive.File {
		folder, _, _ := strings.Cut(file.Name, "/")
		if types[folder] == "" || file.FileInfo().IsDir() {
			continue
		}
		data, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		read := unitfile.Parse(file.Name, data)
		if len(read.Found) != 1 || read.Units()[0].Type != types[folder] || !read.Units()[0].BV.Known() {
			t.Errorf("%s gives %v %v", file.Name, read.Skipped, read.Units())
			continue
		}
		units[file.Name] = read.Units()[0]
	}
	return units
}

func isUncertain(u unit.Unit) bool {
	return slices.ContainsFunc(u.Warnings, func(w message.Message) bool { return w.Key == "design.uncertain" })
}

// TestSmallUnitRates holds the rates in docs/units.md. Run it with -v to see each difference.
func TestSmallUnitRates(t *testing.T) {
	type rate struct{ equal, all, unmarked, marked int }
	units, rates := smallUnits(t), map[string]rate{}
	for _, row := range referenceRows(t, "wide-bv.csv") {
		u, small := units[row["path"]]
		if !small {
			continue
		}
		class := string(u.Type)
		if row["rules_level"] != "Standard" {
			class += " advanced"
		}
		r := rates[class]
		r.all++
		if isUncertain(u) {
			r.marked++
		}
		if row["bv"] == strconv.Itoa(u.BV.Computed) {
			r.equal++
		} else if t.Logf("%s, %s: %d, published %s %v", class, u.Name(), u.BV.Computed, row["bv"], u.Warnings); !isUncertain(u) {
			r.unmarked++
		}
		rates[class] = r
	}
	for class, want := range map[string]rate{
		"battle-armour": {495, 560, 30, 0}, "battle-armour advanced": {133, 158, 7, 0},
		"infantry": {69, 86, 0, 0}, "infantry advanced": {65, 77, 2, 0},
		"protomech": {38, 41, 2, 0}, "protomech advanced": {5, 9, 1, 0},
	} {
		got := rates[class]
		t.Logf("%s: %+v", class, got)
		if got.equal < want.equal || got.all != want.all || got.unmarked > want.unmarked {
			t.Errorf("%s: %+v, want %+v", class, got, want)
		}
	}
}

func TestAForceListFindsSmallUnitsByName(t *testing.T) {
	known := slices.Collect(maps.Values(smallUnits(t)))
	list := unitfile.Parse("star.mul", []byte(`<unit>
<entity chassis="Elemental Battle Armor" model="[ER Laser](Sqd5)" type="Jump"><pilot gunnery="3" piloting="4"/></entity>
<entity chassis="Procyon" model="(Quad)" type="Quad"><pilot gunnery="3" piloting="4"/></entity>
<entity chassis="Nobody" model="" type="Leg"/></unit>`))
	list.Resolve(known, func(i int) (unit.Unit, error) { return known[i], nil })
	// A ProtoMech has no piloting skill, so it is priced at 3/5.
	if got := xslices.Map(list.Entries(), unit.Entry.BV); !slices.Equal(got, []int{562, 284}) {
		t.Errorf("the values are %v", got)
	}
	if len(list.Skipped) != 1 || !strings.Contains(english.Say(list.Skipped[0]), "Nobody") || strings.Contains(english.Say(list.Skipped[0]), "not supported") {
		t.Errorf("skipped %v", list.Skipped)
	}
}

func TestFaultsInSmallUnitsAreNamed(t *testing.T) {
	for _, c := range []struct{ file, tag, value, want string }{
		{"Wraith_BA_AI_Sqd4", "Trooper Count", "7", "Trooper Count"},
		{"Wraith_BA_AI_Sqd4", "armor", "-1", "armour"},
		{"Wraith_BA_AI_Sqd4", "cruiseMP", "9999", "ovement"},
		{"Clan_Foot_Point_AMT_SRM", "squadn", "0", "a platoon has 1 to 30 troopers"},
		{"Clan_Foot_Point_AMT_SRM", "squad_size", "99999", "a platoon has 1 to 30 troopers"},
		{"Clan_Foot_Point_AMT_SRM", "motion_type", "Pogo", "Pogo"},
		{"Sprite_3", "tonnage", "16", "2 to 15 tons"},
	} {
		data, err := os.ReadFile(sharedtest.Path(t, "units", "blk", c.file+".blk"))
		if err != nil {
			t.Fatal(err)
		}
		data = regexp.MustCompile(`(?i)(<`+c.tag+`>\s+)\S+`).ReplaceAll(data, []byte("${1}"+c.value))
		if read := unitfile.Parse("unit.blk", data); len(read.Skipped) != 1 || !strings.Contains(english.Say(read.Skipped[0]), c.want) {
			t.Errorf("%s %s gives %v", c.tag, c.value, xslices.Map(read.Skipped, func(s unitfile.Skipped) string { return english.Say(s) }))
		}
	}
}
