package unit_test

import (
	"testing"

	"boutdesk/model/unit"
)

func TestBVIsAdjustedForTheCrew(t *testing.T) {
	for _, c := range []struct {
		bv   unit.BattleValue
		crew unit.Crew
		want int
	}{
		{unit.BattleValue{Computed: 1897}, unit.RegularCrew(), 1897},
		{unit.BattleValue{Computed: 1897}, unit.Crew{Gunnery: 3, Piloting: 4}, 2504},
		{unit.BattleValue{Computed: 1005}, unit.Crew{Gunnery: 4, Piloting: 4}, 1106}, // 1105.5 goes up
		{unit.BattleValue{Computed: 1000}, unit.Crew{Gunnery: 0, Piloting: 8}, 1500},
		{unit.BattleValue{Computed: 1000}, unit.Crew{Gunnery: 8, Piloting: 0}, 1100},
		{unit.BattleValue{Computed: 1000}, unit.Crew{BlankSkills: true}, 1000},
		{unit.BattleValue{Computed: 1000, Entered: 900}, unit.Crew{Gunnery: 5, Piloting: 5}, 810},
		{unit.BattleValue{}, unit.Crew{}, 0},
	} {
		if got := (unit.Entry{Unit: unit.Unit{BV: c.bv}, Crew: c.crew}).BV(); got != c.want {
			t.Errorf("%+v with %s is %d, want %d", c.bv, c.crew.Skills(), got, c.want)
		}
	}
}

func TestStructureTotals(t *testing.T) {
	for i, want := range []int{19, 26, 33, 43, 51, 58, 67, 75, 83, 91, 99, 104, 107, 114, 122, 130, 138, 145, 152} {
		tons, total := 10+5*i, 0
		for _, at := range unit.Biped.Descriptor().Locations {
			total += unit.Biped.Descriptor().Structure(at, tons)
		}
		if total != want {
			t.Errorf("%d tons have %d points, want %d", tons, total, want)
		}
	}
}
