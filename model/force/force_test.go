package force_test

import (
	"slices"
	"testing"

	"boutdesk/assets/armoury"
	"boutdesk/model/force"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

func member(t *testing.T, bv, network int, equipment ...string) force.Member {
	t.Helper()
	u := unit.Unit{Type: unit.Biped, BV: unit.BattleValue{Computed: bv}}
	for _, name := range equipment {
		item := armoury.Table().Find(name)
		if item == nil {
			t.Fatalf("no equipment is called %q", name)
		}
		u.Equipment = append(u.Equipment, unit.Mount{Item: item.ID})
	}
	return force.Member{Entry: unit.NewEntry(u), Listing: force.Listing{Network: network}}
}

func veteran(m force.Member) force.Member {
	m.Crew = unit.Crew{Gunnery: 3, Piloting: 4}
	return m
}

func TestUnitsCostMoreInCompany(t *testing.T) {
	const guided = "IS Ammo LRM-20 Semi-guided"
	for name, c := range map[string]struct {
		members []force.Member
		want    []int
	}{
		"TAG": {[]force.Member{member(t, 925, 0, "TAG"), veteran(member(t, 925, 0, "TAG")), member(t, 1477, 0, guided, guided)}, []int{971, 1282, 1477}},
		"C3": {
			[]force.Member{veteran(member(t, 2036, 1, "C3 Master")), member(t, 1702, 1, "C3 Slave"), member(t, 1322, 1, "C3 Slave"), member(t, 1533, 1, "C3 Slave"), member(t, 1000, 0, "C3 Slave")},
			[]int{3123, 2032, 1652, 1863, 1000},
		},
		"boosted":      {[]force.Member{member(t, 1000, 2, "C3 Boosted Master"), member(t, 1000, 2, "C3 Slave")}, []int{1140, 1100}},
		"linked alone": {[]force.Member{member(t, 1000, 1, "C3i"), member(t, 1000, 1)}, []int{1000, 1000}},
		"Nova": {
			[]force.Member{member(t, 2000, 0, "Nova CEWS"), member(t, 2000, 0, "Nova CEWS"), member(t, 2000, 0, "Nova CEWS"), member(t, 2000, 0)},
			[]int{2400, 2400, 2400, 2000},
		},
	} {
		if got := xslices.Map(force.Price(c.members, armoury.Table()), func(u force.Unit) int { return u.Adjusted }); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
