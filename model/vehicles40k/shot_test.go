package vehicles40k

import (
	"errors"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/message"
)

func TestOdds(t *testing.T) {
	for shot, want := range map[Shot]string{
		{Strength: 8, Armour: 12}:                                "1/2 1/6 1/3",
		{Strength: 8, Armour: 12, AP: AP1}:                       "1/2 0 1/2",
		{Strength: 8, Armour: 12, AP: APNone}:                    "1/2 1/2 0",
		{Strength: 8, Armour: 12, Cover: true}:                   "1/2 1/3 1/6",
		{Strength: 8, Armour: 12, AP: AP1, Cover: true}:          "1/2 1/4 1/4",
		{Strength: 8, Armour: 12, Ordnance: true}:                "1/4 7/36 5/9",
		{Strength: 9, Armour: 10, Smoke: true}:                   "0 1 0",
		{Strength: 4, Armour: 11}:                                "1 0 0",
		{Strength: 8, Armour: 12, AP: AP1, FastSkimmer: true}:    "1/2 1/2 0",
		{Strength: 8, Armour: 12, Ordnance: true, Cover: true}:   "1/4 17/36 5/18",
		{Strength: 8, Armour: 12, Smoke: true, OpenTopped: true}: "1/2 1/2 0",
	} {
		odds := shot.Odds()
		if got := odds[Nothing].RatString() + " " + odds[Glancing].RatString() + " " + odds[Penetrating].RatString(); got != want {
			t.Errorf("%+v: %s, want %s", shot, got, want)
		}
	}
}

func TestResolveTellsEachStep(t *testing.T) {
	shot := Shot{Strength: 8, Armour: 12, AP: AP1, Ordnance: true, Cover: true, OpenTopped: true}
	if r, _ := shot.Resolve([]int{2, 4}); r.Next.Key != "vehicles40k.call.cover" {
		t.Errorf("asks for %v, want the cover roll", r.Next)
	}
	r, err := shot.Resolve([]int{2, 4, 4})
	if err != nil || r.Result != Glancing || !r.Next.IsZero() {
		t.Fatalf("%+v, %v", r, err)
	}
	text := locale.For(locale.English).T("plain", "Text", r.Steps)
	for _, want := range []string{"8 + 4 = 12", "AP 1 makes it", "Cover roll 4", "As we read", "+1 on the damage roll"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q lacks %q", text, want)
		}
	}
}

func TestResolveRefusesBadDice(t *testing.T) {
	shot := Shot{Strength: 8, Armour: 12, Cover: true}
	if _, err := shot.Resolve([]int{7}); !errors.Is(err, message.New("vehicles40k.bad-die")) {
		t.Errorf("a 7: %v", err)
	}
	if _, err := shot.Resolve([]int{4, 6}); !errors.Is(err, message.New("vehicles40k.resolved")) {
		t.Errorf("a cover roll for a glancing hit: %v", err)
	}
}
