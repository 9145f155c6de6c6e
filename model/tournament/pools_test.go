package tournament_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"boutdesk/model/message"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
)

func entriesWorth(values ...int) []unit.Entry {
	var entries []unit.Entry
	for _, bv := range values {
		entries = append(entries, unit.NewEntry(unit.Unit{Chassis: fmt.Sprint(bv), BV: unit.BattleValue{Computed: bv}}))
	}
	return entries
}

func TestSidesMoreThanFivePercentApartAreUneven(t *testing.T) {
	for _, c := range []struct {
		a, b   []int
		uneven bool
	}{
		{[]int{1000, 1000}, []int{1100, 1000}, false},
		{[]int{1000, 1000}, []int{1101, 1000}, true},
		{[]int{1101, 1000}, []int{1000, 1000}, true},
		{[]int{1000, 0}, []int{1000, 1000}, false}, // one BV is unknown
	} {
		pool := tournament.BoutPool{A: entriesWorth(c.a...), B: entriesWorth(c.b...), Split: true}
		if b := pool.Balance(); b.Uneven() != c.uneven {
			t.Errorf("%v against %v: %+v", c.a, c.b, b)
		}
	}
}

func TestUnitsFillTheFreePlacesInTurn(t *testing.T) {
	e := tournament.New("Cup", 1)
	if err := e.SplitPool(3, true); err != nil {
		t.Fatal(err)
	}
	bouts, err := e.FillBouts(2, tournament.SideA, entriesWorth(1, 2, 3, 4, 5))
	if err != nil || !slices.Equal(bouts, []int{2, 3}) || e.BoutEntries(3, tournament.SideB)[0].BV() != 5 || e.BoutEntries(2, tournament.SideB)[1].BV() != 2 {
		t.Fatalf("%v, %v: %+v", bouts, err, e.Pools)
	}
	if lacking := e.BoutsWithoutUnits(); !slices.Equal(lacking, []int{1, 3, 4}) {
		t.Errorf("bouts %v lack units", lacking)
	}
	if _, err := e.FillBouts(4, tournament.SideA, entriesWorth(1, 2, 3)); !errors.Is(err, message.New("pool.too-few-places")) {
		t.Errorf("three units in the last bout: %v", err)
	}
	if err := e.DealUnits(entriesWorth(1, 2, 3)); !errors.Is(err, message.New("pool.wrong-count")) {
		t.Errorf("three units for four bouts: %v", err)
	}
}

func TestEvenDealSuitsAnySettings(t *testing.T) {
	stock := entriesWorth(624, 823, 830, 1080, 1117, 1122, 1145, 1216, 1397, 1410, 1412, 1525)
	for bouts := 1; bouts <= 6; bouts++ {
		for each := 1; each <= 4; each++ {
			e := tournament.New("Cup", 1)
			e.Settings.Bouts, e.Settings.MechsPerBout = bouts, each
			if err := e.DealUnits(tournament.EvenDeal(e.Settings, stock)); err != nil {
				t.Fatal(err)
			}
			var totals []int
			for _, pool := range e.Pools {
				totals = append(totals, pool.Balance().A)
			}
			hasChoice := each > 2 || each == 2 && bouts < 6 // six pairs need the whole stock
			if spread := (tournament.Balance{A: slices.Min(totals), B: slices.Max(totals), Complete: true}); hasChoice && spread.Uneven() {
				t.Errorf("%d bouts of %d: %v", bouts, each, totals)
			}
		}
	}
}
