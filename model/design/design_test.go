package design_test

import (
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/blk"
	"boutdesk/app/formats/mtf"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/design"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

var english = locale.For(locale.English)

// build builds a built-in unit after a change to its design.
func build(t *testing.T, file string, change func(*design.Design)) (unit.Unit, error) {
	t.Helper()
	data, err := armoury.Designs.ReadFile("designs/" + file)
	if err != nil {
		t.Fatal(err)
	}
	parse := mtf.Parse
	if strings.HasSuffix(file, ".blk") {
		parse = blk.Parse
	}
	d, err := parse(string(data))
	if err != nil {
		t.Fatal(err)
	}
	change(d)
	return d.Build(armoury.Table())
}

func reference(t *testing.T, name string) unit.Unit {
	t.Helper()
	d, err := mtf.Parse(string(sharedtest.Read(t, "units", "mtf", name+".mtf")))
	if err != nil {
		t.Fatal(err)
	}
	u, err := d.Build(armoury.Table())
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func TestImpossibleDesignsAreRefused(t *testing.T) {
	for want, change := range map[string]func(*design.Design){
		"cannot weigh 33 tons":             func(d *design.Design) { d.Header.Tons = 33 },
		"cannot weigh 5 tons":              func(d *design.Design) { d.Header.Tons = 5 },
		"not supported":                    func(d *design.Design) { d.Header.Tons = 105 },
		"Head: armour must be from 0":      func(d *design.Design) { d.Armour[unit.Head] = design.Plating{Front: 90000} },
		"Right leg: 1 of 6 critical slots": func(d *design.Design) { d.Equipment[unit.RightLeg] = []string{"Hip"} },
	} {
		if _, err := build(t, "dunlin.mtf", change); err == nil || !strings.Contains(english.Say(message.Of(err)), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestADesignThatContradictsItselfIsUnreliable(t *testing.T) {
	const mech, tank = "dunlin.mtf", "hedgerow.blk"
	for _, c := range []struct {
		file, want string
		change     func(*design.Design)
	}{
		{mech, "Head: 12 armour points are more than the 9", func(d *design.Design) { d.Armour[unit.Head] = design.Plating{Front: 12} }},
		{mech, "does not give 35 tons", func(d *design.Design) { d.Header.Tons = 35 }},
		{mech, `Head: no slot holds "Cockpit"`, func(d *design.Design) { d.Equipment[unit.Head][2] = "" }},
		{mech, `Left torso: no slot holds "Engine"`, func(d *design.Design) { d.Header.Build.Engine = "XL Engine" }},
		{mech, "but the total is 0", func(d *design.Design) { d.Header.HeatSinks.Count = 0 }},
		{mech, "Large Laser fills only 1 of its 2", func(d *design.Design) { d.Equipment[unit.Head][3] = "Large Laser" }},
		{tank, "armour points are more than the", func(d *design.Design) { d.Armour[unit.Front] = design.Plating{Front: 280} }},
		{tank, "The equipment weighs", func(d *design.Design) { d.Equipment[unit.Front] = slices.Repeat([]string{"ISGaussRifle"}, 9) }},
	} {
		if u, err := build(t, c.file, c.change); err != nil || design.IsReliable(u) || !strings.Contains(english.Say(u.Warnings[0]), c.want) {
			t.Errorf("want %q, got %v and %v", c.want, u.Warnings, err)
		}
	}
}

func TestHardenedArmourSlowsOnlyLegs(t *testing.T) {
	for file, want := range map[string]int{"dunlin.mtf": 1, "hedgerow.blk": 0} {
		plain, _ := build(t, file, func(*design.Design) {})
		hard, _ := build(t, file, func(d *design.Design) { d.Header.Build.Armour = "Hardened" })
		if plain.Movement.Run == 0 || plain.Movement.Run-hard.Movement.Run != want {
			t.Errorf("%s runs %d instead of %d", file, hard.Movement.Run, plain.Movement.Run)
		}
	}
}

func TestTSMDoublesAHatchet(t *testing.T) {
	weapons := reference(t, "Hatchetman_HCT-5DT").Mounts(unit.Weapon)
	hatchet := weapons[slices.IndexFunc(weapons, func(m unit.Mount) bool { return m.Name == "Hatchet" })]
	if hatchet.Attack.Damage != "9" || len(hatchet.Modes) != 1 || hatchet.Modes[0].Attack.Damage != "18" {
		t.Errorf("%+v", hatchet)
	}
}

func TestRemindersFollowTheEquipment(t *testing.T) {
	for file, want := range map[string][]string{
		"Atlas_AS7-D": nil, "Bowman_3": {"ATM", "HAG", "Targeting computer"}, "Centurion_CN9-D3": {"Artemis IV", "TSM"},
		"Seraph_C-SRP-O_Invictus": {"Small cockpit", "Streak", "TSM", "Ultra"}, "Albatross_ALB-5U": {"Heavy-duty gyro", "Rotary"},
	} {
		var got []string
		for _, reminder := range design.Reminders(reference(t, file), armoury.Table()) {
			subject, _, _ := strings.Cut(english.Say(reminder), ":")
			got = append(got, subject)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s: %v", file, got)
		}
	}
}
