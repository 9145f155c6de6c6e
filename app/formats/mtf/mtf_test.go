package mtf_test

import (
	"errors"
	"strings"
	"testing"

	"boutdesk/app/formats/mtf"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func say(err error) string {
	if err == nil {
		return "no error"
	}
	return locale.For(locale.English).Say(message.Of(err))
}

// edited is a built-in unit's file with pairs of old and new texts replaced.
func edited(t *testing.T, pairs ...string) string {
	t.Helper()
	data, err := armoury.Designs.ReadFile("designs/dunlin.mtf")
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(pairs...).Replace(string(data))
}

func TestOldAndNewLayoutsReadAlike(t *testing.T) {
	for _, folder := range []string{"mtf", "mtf-old"} {
		text := strings.ReplaceAll(string(sharedtest.Read(t, "units", folder, "Atlas_AS7-D.mtf")), "\r", "")
		d, err := mtf.Parse(text)
		if err != nil {
			t.Fatal(say(err))
		}
		if u := d.Header; u.Name() != "Atlas AS7-D" || u.Type != unit.Biped || u.Tons != 100 || u.Build.EngineRating != 300 ||
			d.Armour[unit.CentreTorso] != (design.Plating{Front: 47, Rear: 14}) || d.Equipment[unit.Head][2] != "Cockpit" {
			t.Errorf("%s: %+v", folder, d)
		}
	}
}

func TestAQuadsArmsAreItsFrontLegs(t *testing.T) {
	d, err := mtf.Parse(edited(t, "Biped", "Quad"))
	if err != nil {
		t.Fatal(say(err))
	}
	if d.Armour[unit.FrontLeftLeg].Front == 0 || len(d.Equipment[unit.FrontLeftLeg]) == 0 || d.Equipment[unit.LeftArm] != nil {
		t.Errorf("%+v", d)
	}
}

func TestOtherKindsOfMechAreUnsupported(t *testing.T) {
	for _, config := range []string{"LAM", "QuadVee", "Tripod", "Biped FrankenMech"} {
		if _, err := mtf.Parse(edited(t, "Biped", config)); !errors.Is(err, design.ErrUnsupported) {
			t.Errorf("%s: %v", config, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, text := range map[string]string{
		`"TechBase" is missing`:                 edited(t, "techbase:Inner Sphere\n", ""),
		`"Calm" is not a valid value`:           edited(t, "techbase:Inner Sphere", "techbase:Calm"),
		`"10 Dubble" is not a valid value`:      edited(t, "10 Single", "10 Dubble"),
		`line 10: "heavy" is not a valid value`: edited(t, "mass:30", "mass:heavy"),
		`"HD Armor" is missing`:                 edited(t, "HD armor:9\n", ""),
		"Use its .blk file":                     edited(t, "Biped", "Hovercraft"),
	} {
		if _, err := mtf.Parse(text); !strings.Contains(say(err), want) {
			t.Errorf("want %q, got %q", want, say(err))
		}
	}
}
