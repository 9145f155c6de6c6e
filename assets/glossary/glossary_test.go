package glossary

import (
	"testing"

	"boutdesk/assets/locale"
)

func TestNamesAreTranslatedWholeOrNotAtAll(t *testing.T) {
	for english, want := range map[string]string{
		"Medium Laser": "Mittelschwerer Laser", "LRM 20": "LSR 20", "LB 10-X AC": "LB-10-X-AK", "Ultra AC/5": "Ultra-AK/5",
		"SRM 2 (OS)": "KSR 2 (OS)", "ER PPC (Clan)": "ER-PPK (Clan)", "Heavy Rifle (T)": "Heavy Rifle (T)",
		"Bombast Large Laser": "Bombast Large Laser", "": "",
	} {
		if got := For(locale.German).Name(english); got != want {
			t.Errorf("%q is %q, want %q", english, got, want)
		}
		if got := For(locale.English).Name(english); got != english {
			t.Errorf("%q is %q in English", english, got)
		}
	}
}

func TestAmmunition(t *testing.T) {
	for english, want := range map[string]string{
		"SRM 6 Inferno": "KSR 6 Inferno", "LB 5-X AC Cluster": "LB-5-X-AK Bündel", "MML 5 LRM Artemis": "MML 5 LSR Artemis",
		"Gauss Rifle": "Gaussgeschütz", "Light Rifle": "Light Rifle", "Heavy Rifle": "Heavy Rifle", "ATM 6 ER": "ATM 6 ER",
	} {
		if got := For(locale.German).Ammunition(english); got != want {
			t.Errorf("%q is %q, want %q", english, got, want)
		}
	}
}
