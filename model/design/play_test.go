package design_test

import (
	"fmt"
	"reflect"
	"testing"

	"boutdesk/assets/armoury"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func TestStoredUnitsAreShownWithTheTablesFigures(t *testing.T) {
	stale := unit.Attack{Heat: 6, Damage: "15", ToHit: "+1", Min: 3}
	for _, c := range []struct {
		mount unit.Mount
		want  string
	}{
		{unit.Mount{Item: "Thumper", Kind: unit.Weapon}, "heat 5, damage 15, to hit , range 0 to 21"},
		{unit.Mount{Item: "IS MRM 20", Kind: unit.Weapon}, "heat 6, damage 1, to hit +1, range 0 to 15"},
		{unit.Mount{Item: "IS MRM 20", Kind: unit.Weapon, Linked: "Apollo"}, "heat 6, damage 1, to hit , range 0 to 15"},
		{unit.Mount{Item: "IS HVAC/5", Kind: unit.Weapon}, "heat 3, damage 5, to hit , range 0 to 28"},
		{unit.Mount{Item: "IS Silver Bullet Gauss Rifle", Kind: unit.Weapon}, "heat 1, damage 1, to hit -1, range 2 to 22"},
		{unit.Mount{Item: "IS Bombast Laser", Kind: unit.Weapon}, "heat 12, damage 12, to hit +3, range 0 to 15"},
		{unit.Mount{Item: "CL Talons", Kind: unit.Weapon}, "heat 0, damage 11, to hit -2, range 0 to 0"},
		{unit.Mount{Item: "IS C3 Boosted Master", Kind: unit.Gear}, "heat 0, damage , to hit , range 0 to 15"},
		{unit.Mount{Item: "Teleporter", Kind: unit.Weapon}, "heat 6, damage 15, to hit +1, range 3 to 0"},
	} {
		c.mount.Attack = stale
		stored := unit.Unit{Type: unit.Biped, Tons: 35, Equipment: []unit.Mount{c.mount}}
		a := design.InPlay(stored, armoury.Table()).Equipment[0].Attack
		if got := fmt.Sprintf("heat %d, damage %s, to hit %s, range %d to %d", a.Heat, a.Damage, a.ToHit, a.Min, a.Long); got != c.want {
			t.Errorf("%s: %s, want %s", c.mount.Item, got, c.want)
		}
		if !reflect.DeepEqual(stored.Equipment[0].Attack, stale) {
			t.Errorf("%s: the stored unit changed, and with it the digest of its sheet", c.mount.Item)
		}
	}
}

func TestEquipmentIsUnexplainedUnlessItsReminderIsPrinted(t *testing.T) {
	u := unit.Unit{Type: unit.Biped, Tons: 35}
	for _, item := range []string{"IS Medium Laser", "IS Ultra AC/5", "IS TSEMP Cannon", "IS SRM 6 Ammo Inferno", "IS LB 10-X AC Ammo Cluster"} {
		u.Equipment = append(u.Equipment, unit.Mount{Item: item})
	}
	for reminded, want := range map[bool]string{true: "TSEMP Cannon, Inferno ammunition", false: "Ultra AC/5, TSEMP Cannon, Inferno ammunition"} {
		names := design.Unexplained(u, armoury.Table(), reminded, func(name string) string { return name })
		if got := english.Say(message.New("plain", "Text", names)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
