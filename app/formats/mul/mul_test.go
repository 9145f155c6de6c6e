package mul_test

import (
	"reflect"
	"strings"
	"testing"

	"boutdesk/app/formats/mul"
	"boutdesk/assets/locale"
	"boutdesk/model/message"
	"boutdesk/model/unit"
)

func say(err error) string {
	if err == nil {
		return "no error"
	}
	return locale.For(locale.English).Say(message.Of(err))
}

func TestMembersAreReadWhereverTheyStand(t *testing.T) {
	members, err := mul.Parse(`<record>
<entity chassis=" Heron " model="A" type="Biped"><pilot name="Ada" gunnery="3" piloting="4"/>
<location><slot isHit="true"/></location></entity>
<survivors><entity chassis="Barrow" type="Tracked"><location><slot shots="3"/></location></entity>
<entity chassis="Kite" type="Aerodyne"><crew><crewMember name="Bo" gunnery="2"/><crewMember name="Cy"/></crew></entity></survivors></record>`)
	want := []mul.Member{
		{Chassis: "Heron", Model: "A", Type: unit.Biped, Crew: unit.Crew{Name: "Ada", Gunnery: 3, Piloting: 4}, Line: 2, Damaged: true},
		{Chassis: "Barrow", Type: unit.Tracked, Crew: unit.RegularCrew(), Line: 4},
		{Chassis: "Kite", Type: unit.Other, Crew: unit.Crew{Name: "Bo", Gunnery: 2, Piloting: 5}, Line: 5},
	}
	if !reflect.DeepEqual(members, want) {
		t.Errorf("%+v, %v", members, err)
	}
}

func TestMembersAreFoundAlthoughNamesDrift(t *testing.T) {
	index := mul.NewIndex([]unit.Unit{
		{Chassis: "Grey Heron", ClanName: "Stilt", Model: "A", Type: unit.Biped},
		{Chassis: "Barrow II Heavy Tank", Type: unit.Tracked},
		{Chassis: "Barrow Light Tank", Type: unit.Tracked},
		{Chassis: "Skiff Scout", Type: unit.Hover},
		{Chassis: "Skiff Carrier", Type: unit.Hover},
		{Chassis: "Viper", Type: unit.Biped, Tons: 40, Tech: unit.Clan},
		{Chassis: "Viper", Type: unit.Biped, Tons: 75, Tech: unit.Clan},
		{Chassis: "Galahad", Type: unit.Biped, Tons: 60, Tech: unit.InnerSphere},
	})
	const none = -1
	for m, want := range map[*mul.Member]int{
		{Chassis: "Stilt", Model: "A"}:              0,
		{Chassis: "Stilt (Grey Heron)", Model: "A"}: 0,
		{Chassis: "Grey", Model: "A"}:               none,
		{Chassis: "Barrow", Model: "(Standard)"}:    2,
		{Chassis: "Barrow", Type: unit.Hover}:       none,
		{Chassis: "Dragonfly"}:                      5,
		{Chassis: "Viper (Black Python)"}:           6,
		{Chassis: "Glass Spider"}:                   none,
		{Chassis: "Skiff"}:                          none,
	} {
		if got, err := index.Find(*m); (err != nil) != (want == none) || err == nil && got != want {
			t.Errorf("%s is %d (%v), want %d", m.Name(), got, err, want)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, text := range map[string]string{
		`line 2: "9" is not a valid value`: "<entity>\n<pilot gunnery='9'/></entity>",
		"not a unit file":                  "<unit/>",
		"2,000":                            "<unit>" + strings.Repeat("<entity/>", mul.MaxMembers+1) + "</unit>",
	} {
		if _, err := mul.Parse(text); !strings.Contains(say(err), want) {
			t.Errorf("want %q, got %q", want, say(err))
		}
	}
}
