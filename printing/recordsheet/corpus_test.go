package recordsheet

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/locale"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing/page"
)

// Every unit is checked on both papers and in both languages; a soak run takes all four pairs, and all of the wide sample.
func TestEveryUnitOfTheCorpus(t *testing.T) {
	units := slices.Concat(unitfile.BuiltIn(), readUnits(t, "mtf", "mtf-old", "blk", "ssw", "mul"))
	wide := readUnits(t, "wide.zip")
	if os.Getenv("BOUTDESK_SOAK") == "" {
		rand.New(rand.NewPCG(1, 2)).Shuffle(len(wide), func(i, j int) { wide[i], wide[j] = wide[j], wide[i] })
		wide = wide[:300]
	}
	units = append(units, wide...)
	if len(units) < 1000 {
		t.Fatalf("only %d units were read", len(units))
	}
	cases := []Options{options(page.A4, locale.English), options(page.Letter, locale.German)}
	if os.Getenv("BOUTDESK_SOAK") != "" {
		cases = append(cases, options(page.A4, locale.German), options(page.Letter, locale.English))
	}
	for _, o := range cases {
		t.Run(string(o.Locale.Language()), func(t *testing.T) {
			t.Parallel()
			var long []string
			for _, u := range units {
				if len(checkSheet(t, u, o)) > 1 {
					long = append(long, u.Name())
				}
			}
			t.Logf("on %v, %d of %d units take a second page: %q", o.Paper, len(long), len(units), long)
			if len(long) > len(units)/500 {
				t.Error("too many units take a second page")
			}
		})
	}
}

func readUnits(t *testing.T, names ...string) []unit.Unit {
	t.Helper()
	paths := xslices.Map(names, func(name string) string { return sharedtest.Path(t, "units", name) })
	read, err := unitfile.ReadContext(t.Context(), paths, nil)
	if err != nil {
		t.Fatal(err)
	}
	return read.Units()
}

func TestTheFullestListsGiveWayStepByStep(t *testing.T) {
	units := readUnits(t, "wide.zip")
	for name, c := range map[string]struct {
		pages int
		first string
	}{
		"Akuma AKU-2XK":                    {1, "Streuung 2 1 1 1 1 1 1 2 2 2 2 2 Streuung 5 1 2"},
		"Diomede D-M3D-3 ConstructionMech": {2, "Die Munition steht auf der nächsten Seite"},
		"Debbie 'The Warcrime Wagon'":      {2, "Raketentreffer, Größe 2"},
		"Celerity CLR-03-OE":               {1, "Schwerl. (Clan)"},
	} {
		pages := checkSheet(t, unitNamed(t, units, name), options(page.Letter, locale.German))
		if text := page.Trace(pages[0]).Text(); len(pages) != c.pages || !strings.Contains(squeeze(text), squeeze(c.first)) {
			t.Errorf("%s has %d pages, and the first should have %q: %s", name, len(pages), c.first, text)
		}
	}
}
