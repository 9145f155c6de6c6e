package armoury_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/sharedtest"
	"boutdesk/assets/armoury"
	"boutdesk/model/equipment"
)

// corrections are where MegaMek or the Master Unit List contradicts the reference table; see "Sources" in docs/units.md.
var corrections = map[string][]string{
	"is-inarc-launcher-os":         {"slots 2 instead of 3"},
	"prototype-rocket-launcher-10": {"bv 17 instead of 15"},
	"prototype-rocket-launcher-15": {"bv 21 instead of 18"},
	"prototype-rocket-launcher-20": {"bv 22 instead of 19"},
	"thumper":                      {"heat 5 instead of 6"},
	"is-hvac-5":                    {"min 0 instead of 3"},
	"is-bombast-laser":             {"to_hit 3 instead of 0"},
	"cl-talons":                    {"to_hit -2 instead of 0"},
	"is-silver-bullet-gauss-rifle": {"damage 1 instead of 15", "to_hit -1 instead of 0"},
}

// Every spelling of the reference table must lead to its figures, although ours lists few of them.
func TestReferenceSpellingsGiveTheReferenceFigures(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(sharedtest.Read(t, "units", "equipment.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		cell := func(column string) string { return row[slices.Index(rows[0], column)] }
		if cell("kind") == "system" {
			continue
		}
		own := map[string]string{"IS": "IS ", "Clan": "Clan "}[cell("tech")] + cell("name")
		for _, spelling := range append(strings.Split(cell("aliases"), ";"), own) {
			if spelling == "" || strings.Contains(spelling, " ton") || strings.Contains(spelling, ":") {
				continue // a size is cut off before the look-up
			}
			item := armoury.Table().Find(spelling)
			if item == nil {
				t.Errorf("%q is unknown", spelling)
			} else if wrong := differences(item, cell); !slices.Equal(wrong, corrections[cell("id")]) {
				t.Errorf("%q is %q with %v", spelling, item.ID, wrong)
			}
		}
	}
}

func differences(item *equipment.Item, cell func(string) string) (wrong []string) {
	figures := map[string]any{"bv": item.BV, "explosive": item.Explosive}
	if item.IsAmmo() {
		figures["shots"] = item.Shots
	} else if a := item.Attack; item.Role != equipment.Filler {
		figures["slots"], figures["tons"], figures["heat"], figures["damage"] = item.Slots, item.Tons, a.Heat, a.Damage
		figures["min"], figures["short"], figures["medium"], figures["long"] = a.Min, a.Short, a.Medium, a.Long
		figures["to_hit"] = strings.TrimPrefix(a.ToHit, "+")
	}
	for column, figure := range figures {
		if got, want := fmt.Sprint(figure), cell(column); want != "" && got != want && (got != "" || want != "0") {
			wrong = append(wrong, column+" "+got+" instead of "+want)
		}
	}
	slices.Sort(wrong)
	return wrong
}
