package recordsheet

import (
	"os"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/locale"
	"boutdesk/printing/page"
)

// Every unit is checked on both papers and in both languages; a soak run takes all four pairs.
func TestEveryUnitOfTheCorpus(t *testing.T) {
	read, err := unitfile.ReadContext(t.Context(), []string{sharedtest.Path(t, "units")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	units := append(unitfile.BuiltIn(), read.Units()...)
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
