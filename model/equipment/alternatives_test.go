package equipment_test

import (
	"fmt"
	"slices"
	"testing"

	"boutdesk/assets/armoury"
)

func TestABinOffersWhatItsWeaponFires(t *testing.T) {
	table := armoury.Table()
	for name, want := range map[string][]string{
		"IS LB 10-X AC Ammo":         {"LB 10-X AC 10", "LB 10-X AC Cluster 10"},
		"IS Ammo AC/20":              {"AC/20 5", "AC/20 Precision 2"},
		"IS Ammo MML-5 LRM":          {"MML 5 LRM 24", "MML 5 SRM 20", "MML 5 SRM Inferno 20"},
		"Clan Ammo ATM-9":            {"ATM 9 7", "ATM 9 HE 7"},
		"IS Machine Gun Ammo - Half": {"Machine Gun 100"},
	} {
		bin := table.Find(name)
		var got []string
		for _, item := range table.Alternatives(bin) {
			got = append(got, fmt.Sprint(item.Name, " ", item.Shots))
			if again := table.Find(item.ID); again.Name != item.Name || item.Family != bin.Family || item.Tons != bin.Tons {
				t.Errorf("%s offers %+v", name, item)
			}
		}
		for _, choice := range want {
			if !slices.Contains(got, choice) {
				t.Errorf("%s lacks %q among %q", name, choice, got)
			}
		}
		if slices.Contains(got, "MML 5 SRM Swarm 20") {
			t.Errorf("%s offers long-range munitions for short-range missiles", name)
		}
	}
}
