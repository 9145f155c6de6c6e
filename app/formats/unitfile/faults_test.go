package unitfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
)

// edited is a built-in unit's file with pairs of old and new texts replaced throughout.
func edited(t *testing.T, file string, pairs ...string) string {
	t.Helper()
	text := builtInText(t, file)
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("%s has no %q", file, pair[0])
		}
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

// earlierTank ends with its equipment, as the files of earlier releases do.
func earlierTank() string {
	var text strings.Builder
	for block := range slices.Chunk([]string{
		"BlockVersion", "1", "UnitType", "Tank", "Name", "Barrow", "type", "IS Level 1", "tonnage", "30.0", "motion_type", "Wheeled",
		"cruiseMP", "4", "armor", "20\n16\n16\n12\n16", "Body Equipment", "IS Ammo SRM-4", "Front Equipment", "SRM 4",
		"Right Equipment", "", "Left Equipment", "", "Rear Equipment", "", "Turret Equipment", "Medium Laser",
	}, 2) {
		fmt.Fprintf(&text, "<%[1]s>\n%[2]s\n</%[1]s>\n\n", block[0], block[1])
	}
	return text.String()
}

func TestACutOffFileNeverGivesAnotherBV(t *testing.T) {
	texts := map[string]string{"earlier tank": earlierTank()}
	for _, file := range []string{
		"mtf/Barghest_BGS-3T.mtf", "mtf/Argus_AGS-5D.mtf", "mtf-old/Atlas_AS7-D.mtf",
		"blk/Manticore_Heavy_Tank.blk", "blk/Bellona_Hover_Tank.blk", "blk/Yasha_VTOL.blk",
	} {
		texts[file] = string(sharedtest.Read(t, "units", file))
	}
	for name, text := range texts {
		whole := parseOne(t, text).BV.Computed
		for end := range min(len(text), 3000) {
			for _, u := range unitfile.Parse(name, []byte(text[:end])).Units() {
				if whole == 0 || u.BV.Known() && u.BV.Computed != whole {
					t.Fatalf("%s has BV %d instead of %d if it ends in %q", name, u.BV.Computed, whole, text[max(0, end-40):end])
				}
			}
		}
	}
}

func TestHarmlessSlipsKeepTheBV(t *testing.T) {
	for _, c := range []struct {
		file, old, replacement string
		warnings               int
	}{
		{"dunlin.mtf", "walk mp:", "walk mp:1", 1},
		{"dunlin.mtf", "jump mp:", "jump mp:1", 0},
		{"dunlin.mtf", "chassis:", "uuid:0-1\nfluffdate:2026-02-28 17:47:08\nchassis:", 0},
		{"dunlin.mtf", "Right Leg:", "Center Leg:\n" + strings.Repeat("-Empty-\n", 12) + "\nRight Leg:", 0},
		{"hedgerow.blk", "<Body Equipment>\n", "<Body Equipment>\nIS Standard\nIS Ferro-Fibrous\n", 0},
	} {
		want, got := parseOne(t, builtInText(t, c.file)), parseOne(t, edited(t, c.file, c.old, c.replacement))
		if got.BV != want.BV || got.Movement != want.Movement || len(got.Warnings) != c.warnings {
			t.Errorf("%q: BV %v, %v, %v", c.replacement, got.BV, got.Movement, got.Warnings)
		}
	}
}

func TestNoReferenceUnitContradictsItself(t *testing.T) {
	for file, result := range corpus(t) {
		for _, u := range result.Units() {
			if len(u.Warnings) > 0 && u.Warnings[0].Key != "design.unknown" && u.Warnings[0].Key != "design.uncertain" && !isUncertain(u) {
				t.Errorf("%s, %s: %s", file, u.Name(), english.Say(u.Warnings[0]))
			}
		}
	}
}
