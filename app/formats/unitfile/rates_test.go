package unitfile_test

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"encoding/csv"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

var (
	corpusOnce sync.Once
	corpusRead map[string]unitfile.Result
)

// corpus returns what each reference file reads as, by names such as "mtf/Atlas_AS7-D.mtf".
func corpus(t testing.TB) map[string]unitfile.Result {
	t.Helper()
	root := sharedtest.Path(t, "units")
	corpusOnce.Do(func() {
		corpusRead = map[string]unitfile.Result{}
		paths, _ := filepath.Glob(filepath.Join(root, "*", "*"))
		for _, path := range paths {
			corpusRead[filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path)] = readPaths(path)
		}
	})
	return corpusRead
}

func corpusUnit(t *testing.T, file string) unit.Unit {
	t.Helper()
	units := corpus(t)[file].Units()
	if len(units) == 0 {
		t.Fatalf("%s: %v", file, corpus(t)[file].Skipped)
	}
	return units[0]
}

func referenceRows(t *testing.T, name string) []map[string]string {
	t.Helper()
	return csvRows(t, sharedtest.Read(t, "units", name))
}

func csvRows(t *testing.T, data []byte) []map[string]string {
	t.Helper()
	lines, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, column := range lines[0] {
			row[column] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// TestBattleValueRates holds the rates in docs/units.md. Run it with -v to see each difference.
func TestBattleValueRates(t *testing.T) {
	type rate struct{ equal, all int }
	rates, seen := map[string]rate{}, map[string]int{}
	for _, row := range referenceRows(t, "reference-bv.csv") {
		file := row["file"]
		result, nth := corpus(t)[file], seen[file]
		seen[file]++
		if row["bv"] == "" || len(result.Skipped) > 0 && result.Skipped[0].IsUnsupported() {
			continue
		}
		if nth >= len(result.Found) {
			t.Fatalf("%s has no unit %d: %v", file, nth+1, result.Skipped)
		}
		u := result.Found[nth].Entry.Unit
		class, _, _ := strings.Cut(file, "/")
		if level := row["rules_level"]; level != "Introductory" && level != "Standard" {
			class += " advanced"
		}
		r := rates[class]
		r.all++
		if published := []string{row["bv"], row["second_bv"], row["third_bv"]}; slices.Contains(published, strconv.Itoa(u.BV.Computed)) {
			r.equal++
		} else {
			t.Logf("%s, %s: %d, published %v %v", class, u.Name(), u.BV.Computed, published, u.Warnings)
		}
		rates[class] = r
	}
	for class, least := range map[string]rate{
		"mtf": {719, 720}, "mtf-old": {39, 39}, "ssw": {138, 138}, "blk": {217, 226},
		"mtf advanced": {21, 21}, "blk advanced": {6, 8},
	} {
		got := rates[class]
		t.Logf("%s: %d of %d (%.1f%%)", class, got.equal, got.all, 100*float64(got.equal)/float64(got.all))
		if got.equal < least.equal || got.all < least.all {
			t.Errorf("%s: %d of %d, down from %d of %d", class, got.equal, got.all, least.equal, least.all)
		}
	}
}

// secondBV has further published values for units that differ from wide-bv.csv; docs/units.md names the sources.
//
//go:embed testdata/second-bv.csv
var secondBV []byte

// TestWideRates holds the rates of 'Mechs and vehicles in the wide sample. Run it with -v to see each difference.
func TestWideRates(t *testing.T) {
	archive, err := zip.OpenReader(sharedtest.Path(t, "units", "wide.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	seconds := map[string][]string{}
	for _, row := range csvRows(t, secondBV) {
		seconds[row["name"]] = append(seconds[row["name"]], row["bv"])
	}
	type rate struct{ equal, equalToAny, all, unmarked int }
	rates := map[string]rate{}
	for _, row := range referenceRows(t, "wide-bv.csv") {
		if !slices.Contains([]string{"mech", "vehicle", "naval", "support-vehicle"}, row["type"]) {
			continue
		}
		data, err := fs.ReadFile(archive, row["path"])
		if err != nil {
			t.Fatal(err)
		}
		units := unitfile.Parse(row["path"], data).Units()
		if len(units) == 0 {
			continue // the totals below notice one too many
		}
		u, classes := units[0], []string{row["type"]}
		if level := row["rules_level"]; level != "Introductory" && level != "Standard" && (row["type"] == "mech" || row["type"] == "vehicle") {
			classes[0] += " advanced"
		}
		if row["source"] == "MUL+MegaMek" {
			classes = append(classes, classes[0]+", confirmed")
		}
		equal := row["bv"] == strconv.Itoa(u.BV.Computed)
		others := seconds[row["name"]]
		delete(seconds, row["name"])
		if !u.BV.Known() {
			t.Errorf("%s has no BV: %v", u.Name(), u.Warnings)
		} else if !equal {
			t.Logf("%s, %s: %d, published %s by %s, elsewhere %v, warned %v", classes[0], u.Name(), u.BV.Computed, row["bv"], row["source"], others, isUncertain(u))
		}
		for _, class := range classes {
			r := rates[class]
			if r.all++; equal {
				r.equal++
			} else if !isUncertain(u) {
				r.unmarked++
			}
			if equal || slices.Contains(others, strconv.Itoa(u.BV.Computed)) {
				r.equalToAny++
			}
			rates[class] = r
		}
	}
	if len(seconds) > 0 {
		t.Errorf("second values for no unit of the sample: %v", seconds)
	}
	for class, want := range map[string]rate{
		"mech": {1590, 1626, 1626, 12}, "mech advanced": {582, 626, 639, 8},
		"mech, confirmed": {1557, 1558, 1558, 1}, "mech advanced, confirmed": {555, 555, 556, 1},
		"vehicle": {398, 419, 430, 20}, "vehicle advanced": {196, 219, 230, 8}, "naval": {11, 11, 16, 0}, "support-vehicle": {27, 27, 55, 0},
	} {
		got := rates[class]
		t.Logf("%s: %+v", class, got)
		if got.equal < want.equal || got.equalToAny < want.equalToAny || got.all != want.all || got.unmarked > want.unmarked {
			t.Errorf("%s: %+v, want %+v", class, got, want)
		}
	}
}

func TestRareEquipmentGivesThePublishedBV(t *testing.T) {
	archive, err := zip.OpenReader(sharedtest.Path(t, "units", "wide.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for rule, c := range map[string]struct {
		path string
		want int
	}{
		"a probe gains on a mast":            {"vehicles/3060u/Donar Assault Helicopter (Close Support).blk", 582},
		"an empty mast adds nothing":         {"vehicles/3060u/Hawk Moth Gunship (Thunderbolt).blk", 745},
		"a drone's capacitor counts 80% too": {"vehicles/XTRs/Republic I/Zephyr Hovertank (Omnidrone) Prime.blk", 676},
	} {
		data, err := fs.ReadFile(archive, c.path)
		if err != nil {
			t.Fatal(err)
		}
		if got := unitfile.Parse(c.path, data).Units()[0].BV.Computed; got != c.want {
			t.Errorf("%s: %d, want %d", rule, got, c.want)
		}
	}
}

func TestEveryVehicleOfTheWideSampleIsReadButAirships(t *testing.T) {
	read := readPaths(sharedtest.Path(t, "units", "wide.zip"))
	for _, skipped := range read.Skipped {
		if text := english.Say(skipped); strings.Contains(text, ".blk") && !strings.Contains(text, "airships") {
			t.Error(text)
		}
	}
	train, _ := xslices.Find(read.Units(), func(u unit.Unit) bool { return strings.HasPrefix(u.Chassis, "Adelante") })
	// (200 × 2.5 × 0.7 + 360 × 1.5) × 0.6 × 1.5, and 300 × 1.89 for its 12 cruising MP.
	if train.Type != unit.Rail || len(train.Sections) != 6 || train.BV.Computed != 1368 {
		t.Errorf("the train is %q with %d locations and %v", train.Type, len(train.Sections), train.BV)
	}
}
