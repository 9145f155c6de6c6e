package knockout_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/forcerule"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

var english = locale.For(locale.English)

func TestBreachesAreNamedWithTheirFigures(t *testing.T) {
	pool := knockout.Force{
		{Number: 1, BV: 3000, Tons: 100, Mech: true}, {Number: 2, BV: 3003, Tons: 50, Vehicle: true}, {Number: 3, BV: 3000, Tons: 45, Mech: true},
	}
	pool = xslices.Map(pool, withEntry)
	specs := knockout.Specs{MaxBV: 6000, MaxTons: 145, MinUnits: 2, MaxUnits: 2, MinMechs: 2, MaxVehicles: new(0)}
	for typed, want := range map[string]string{
		"1 3":     "",
		"1,2":     "6,003 BV, 3 over the limit; 150 t, 5 over the limit; 1 'Mech, 1 too few; 1 vehicle, 1 too many",
		"3+1+1+1": "no. 1 is picked more than once",
		"1 3 4 0": "no. 4 is not in the pool; no. 0 is not in the pool",
		"":        "0 units, 2 too few; 0 'Mechs, 2 too few",
	} {
		lineUp, err := knockout.ParseLineUp(typed)
		_, breaches := specs.Check(pool, lineUp)
		if got := english.Say(breaches); got != want || err != nil {
			t.Errorf("%q: %q, %v; want %q", typed, got, err, want)
		}
	}
}

func randomPool(rng *rand.Rand, size int) knockout.Force {
	pool := make(knockout.Force, size)
	for i := range pool {
		mech := rng.IntN(3) > 0
		pool[i] = knockout.Unit{Number: i + 1, BV: 300 + rng.IntN(2200), Tons: 20 + 5*rng.IntN(17), Mech: mech, Vehicle: !mech && rng.IntN(5) > 0}
		pool[i] = withEntry(pool[i])
	}
	return pool
}

func TestCountAgreesWithCheckingEveryLineUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		pool := randomPool(rng, rng.IntN(10))
		maybe := func(limit int) int { return rng.IntN(2) * rng.IntN(limit) }
		specs := knockout.Specs{MaxBV: maybe(8000), MaxTons: maybe(350), MinUnits: maybe(6), MaxUnits: maybe(7), MinMechs: maybe(5)}
		if rng.IntN(2) == 0 {
			specs.MaxVehicles = new(rng.IntN(3))
		}
		want, largest := 0, 0
		for set := range 1 << len(pool) {
			var lineUp []int
			for i := range pool {
				if set>>i&1 == 1 {
					lineUp = append(lineUp, i+1)
				}
			}
			if _, breaches := specs.Check(pool, lineUp); len(breaches) == 0 {
				want, largest = want+1, max(largest, len(lineUp))
			}
		}
		if got := specs.CountLineUps(pool); int(got) != want || specs.AllowsAny(pool) != (want > 0) || specs.MostUnitsFrom(pool) < largest {
			t.Fatalf("%s from %v: %d line-ups, want %d", english.Say(specs), pool, got, want)
		}
	}
}

func TestCountOfALargePoolStopsEarly(t *testing.T) {
	count := knockout.Specs{MaxBV: 9000}.CountLineUps(randomPool(rand.New(rand.NewPCG(2, 2)), knockout.MaxPool))
	if got := english.Say(count); got != "More than 100,000 legal line-ups" {
		t.Error(got)
	}
}

func TestSpecsThatAllowNothingAreRefused(t *testing.T) {
	pool := knockout.Force{{Number: 1, BV: 1000, Mech: true}}
	for key, specs := range map[string]knockout.Specs{
		"knockout.error.no-line-up":     {MaxBV: 999},
		"knockout.error.contradiction":  {MinMechs: 3, MaxUnits: 2},
		"knockout.error.negative-limit": {MaxVehicles: new(-1)},
	} {
		if err := specs.Validate(pool); !errors.Is(err, message.New(key)) {
			t.Errorf("got %v, want %s", err, key)
		}
	}
}

func BenchmarkCountLineUps(b *testing.B) {
	pool := randomPool(rand.New(rand.NewPCG(3, 3)), knockout.MaxPool)
	specs := knockout.Specs{MaxBV: 6000, MaxTons: 250, MinUnits: 5, MaxUnits: 8, MinMechs: 3, MaxVehicles: new(2)}
	for b.Loop() {
		specs.CountLineUps(pool)
	}
}

func FuzzParseLineUp(f *testing.F) {
	for _, seed := range []string{"3 7 12", "03,7;12", "", "x1", "99999999999", "²"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		numbers, err := knockout.ParseLineUp(text)
		if again, _ := knockout.ParseLineUp(knockout.FormatLineUp(numbers)); err == nil && !slices.Equal(numbers, again) {
			t.Errorf("%q reads as %v, then as %v", text, numbers, again)
		}
	})
}

func TestFurtherRulesHoldForALineUp(t *testing.T) {
	entry := func(chassis, model string) unit.Entry {
		return unit.NewEntry(unit.Unit{Chassis: chassis, Model: model, Type: unit.Biped, Tons: 50, BV: unit.BattleValue{Computed: 1000}})
	}
	pool := knockout.Plan{Pool: []unit.Entry{entry("Dunlin", "A"), entry("Dunlin", "B"), entry("Siskin", "A")}}.Units()
	specs := knockout.Specs{MaxBV: 2000, More: []forcerule.Rule{{ID: "one", Kind: forcerule.Per, Key: forcerule.Chassis, Range: forcerule.Range{Max: new(1)}}}}
	for lineUp, want := range map[string]string{
		"1 3":   "",
		"1 2":   "2 units, 1 over the limit of 1 (Dunlin A; Dunlin B)",
		"1 2 3": "3,000 BV, 1,000 over the limit; 2 units, 1 over the limit of 1 (Dunlin A; Dunlin B)",
	} {
		numbers, _ := knockout.ParseLineUp(lineUp)
		if _, breaches := specs.Check(pool, numbers); locale.For(locale.English).Say(breaches) != want {
			t.Errorf("%s: %q, want %q", lineUp, locale.For(locale.English).Say(breaches), want)
		}
	}
	if count, exact := specs.CountWithFurther(pool); count != 5 || !exact {
		t.Errorf("%d line-ups of the 6 keep the rule", count)
	}
	if specs.MinUnits = 2; !errors.Is(specs.Validate(pool[:2]), message.New("knockout.error.no-line-up")) {
		t.Errorf("two of a chassis are the only line-up, yet: %v", specs.Validate(pool[:2]))
	}
	specs.More[0] = forcerule.Rule{ID: "paint", Kind: forcerule.ByHand, Text: message.Text{EN: "Painted"}}
	if err := specs.Validate(pool); !errors.Is(err, message.New("forcerule.not-computed")) {
		t.Errorf("a rule to check by hand: %v", err)
	}
}

// withEntry gives a unit of a pool a design with its figures.
func withEntry(u knockout.Unit) knockout.Unit {
	u.Entry = &unit.Entry{Unit: unit.Unit{Type: unit.BattleArmour, Tons: u.Tons}}
	if u.Mech {
		u.Entry.Unit.Type = unit.Biped
	} else if u.Vehicle {
		u.Entry.Unit.Type = unit.Tracked
	}
	return u
}
