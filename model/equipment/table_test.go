package equipment_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boutdesk/assets/armoury"
	"boutdesk/model/equipment"
)

func TestEveryItemIsFoundByItsID(t *testing.T) {
	table := armoury.Table()
	for _, item := range table.Items() {
		if found := table.Find(item.ID); found != item {
			t.Errorf("%q finds %+v", item.ID, found)
		}
		if item.Family == "" {
			continue
		}
		if bin := table.Find(item.ID + " Ammo"); bin == nil || bin.Family != item.Family || bin.Shots == 0 {
			t.Errorf("the ammunition of %q is %+v", item.ID, bin)
		}
	}
}

func TestNamesAreReadByRule(t *testing.T) {
	for spelling, want := range map[string]string{
		"(IS) @ MML-7 (SRM Artemis IV Capable)":    "IS MML 7 Ammo SRM Artemis, 14 shots, BV 8",
		"IS Ammo AC/10 - Precision":                "IS AC/10 Ammo Precision, 5 shots, BV 15",
		"Armor-Piercing AC/5 Ammo":                 "IS AC/5 Ammo Armor-Piercing, 10 shots, BV 9",
		"IS Caseless Ammo AC/20":                   "IS AC/20 Ammo Caseless, 10 shots, BV 44",
		"Clan Ammo SRM-6 (Clan) Inferno":           "CL SRM 6 Ammo Inferno, 15 shots, BV 7",
		"IS Ammo LRM-20 Swarm-I":                   "IS LRM 20 Ammo Swarm-I, 6 shots, BV 27.6",
		"IS Ammo LRM-10 Thunder":                   "IS LRM 10 Ammo Thunder, 12 shots, BV 96",
		"iNarc Haywire Pods":                       "IS iNarc Ammo Haywire, 4 shots, BV 0",
		"@ Heavy Machine Gun (1/2)":                "IS Heavy Machine Gun Ammo Half, 50 shots, BV 0.5",
		"@ Remote Sensors (1/2)":                   "Remote Sensor Dispenser Ammo Half, 30 shots, BV 0",
		"(CL) @ 'Mech Mortar 8 (Anti-Personnel)":   "CL Mech Mortar 8 Ammo Anti-Personnel, 4 shots, BV 7.2",
		"Clan OS LRTorpedo-15":                     "CL LRT 15 (OS), 0 shots, BV 33",
		"ISImprovedNarc (OS)":                      "IS iNarc (OS), 0 shots, BV 15",
		"(IS) Hyper-Velocity Autocannon/10":        "IS HVAC/10, 8 shots, BV 158",
		"is  er large-laser":                       "IS ER Large Laser, 0 shots, BV 163",
		"CLAntiPersonnelPod":                       "A-Pod, 0 shots, BV 1",
		"Clan Ammo 20-X (CL)":                      "CL LB 20-X AC Ammo Cluster, 5 shots, BV 30",
		"IS Ammo Streak-4":                         "IS Streak SRM 4 Ammo, 25 shots, BV 7",
		"IS Machine Gun Ammo (1/2 ton)":            "IS Machine Gun Ammo Half, 100 shots, BV 0.5",
		"IS Ammo LRM-15 Thunder-Inferno":           "IS LRM 15 Ammo Thunder-Inferno, 4 shots, BV 60",
		"IS C3 Computer":                           "IS C3 Master, 0 shots, BV 0",
		"Active Probe [Clan]":                      "CL Active Probe, 0 shots, BV 12",
		"Combat Vehicle Chassis Mod [Dune Buggy]":  "Dune Buggy, 0 shots, BV 0",
		"DuneBuggyChassisMod":                      "Dune Buggy, 0 shots, BV 0",
		"IS Ammo MML-5 SRM Torpedo":                "IS MML 5 Ammo SRM Torpedo, 20 shots, BV 6",
		"IS Ammo LRM-25":                           "",
		"IS Ammo AC/10 Inferno":                    "",
		"IS Ammo SRM-6 Custard":                    "",
		"ISHeavyLargeLaser":                        "",
		"Medium Laser (OS)":                        "",
		"Clan Ammo LRM-20 (Clan) Artemis-capable2": "",
	} {
		got := ""
		if item := armoury.Table().Find(spelling); item != nil {
			got = item.ID + ", " + strconv.Itoa(item.Shots) + " shots, BV " + item.BV.String()
			if again := armoury.Table().Find(item.ID); again == nil || !again.BV.Equal(item.BV) || again.Shots != item.Shots {
				t.Errorf("%q is not found again by its ID %q", spelling, item.ID)
			}
		}
		if got != want {
			t.Errorf("%q is %q, want %q", spelling, got, want)
		}
	}
}

func TestABrokenTableNamesItsFault(t *testing.T) {
	const head = "name,spellings,feeds,plain,shots,bv,bv_per_missile\n"
	for want, munitions := range map[string]string{
		`"many"`:                 head + "Inferno,,srm,,many,1,\n",
		"wrong number of fields": head + "Inferno\n",
	} {
		if _, err := equipment.NewTable(nil, []byte(munitions)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAmmunitionAddsLinesToItsWeapon(t *testing.T) {
	for _, c := range []struct {
		weapon  string
		carried []string
		want    string
	}{
		{"IS LB 10-X AC", nil, ""},
		{"IS LB 10-X AC", []string{"Cluster"}, "Cluster 1 18;"},
		{"IS MML 5", nil, "LRM 1 21;SRM 2 9;"},
		{"CL ATM 6", nil, "ER 1 27;HE 3 9;"},
	} {
		got := ""
		_, modes := armoury.Table().Find(c.weapon).Lines(50, c.carried)
		for _, m := range modes {
			got += fmt.Sprintf("%s %s %d;", m.Name, m.Attack.Damage, m.Attack.Long)
		}
		if got != c.want {
			t.Errorf("%s with %v has %q, want %q", c.weapon, c.carried, got, c.want)
		}
	}
}

func TestClusterColumnsFollowTheWeapon(t *testing.T) {
	for weapon, want := range map[string][]int{
		"LRM 15": {15}, "Ultra AC/5": {2}, "Rotary AC/5": {2, 3, 4, 5, 6}, "Streak SRM 2": nil, "Medium Laser": nil,
	} {
		if got := armoury.Table().Find(weapon).Attack.Cluster; !slices.Equal(got, want) {
			t.Errorf("%s uses %v, want %v", weapon, got, want)
		}
	}
}
