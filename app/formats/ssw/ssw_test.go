package ssw_test

import (
	"strings"
	"testing"

	"boutdesk/app/formats/ssw"
	"boutdesk/assets/armoury"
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

const omni = `<mech name="Heron" tons="20" omnimech="TRUE"><techbase>Inner Sphere</techbase>
<motive_type>Biped</motive_type>
<engine rating="100" lsstart="0" rsstart="0" techbase="0">XL Engine</engine>
<armor><hd>9</hd><ct>8</ct><ctr>2</ctr><lt>6</lt><ltr>2</ltr><rt>6</rt><rtr>2</rtr><la>4</la><ra>4</ra><ll>5</ll><rl>5</rl></armor>
<baseloadout><actuators lla="TRUE" lh="TRUE"/>
<heatsinks number="10"><type>Single Heat Sink</type></heatsinks></baseloadout>
<loadout name="A"><equipment><name>(IS) PPC</name>
<location index="2">RA</location></equipment></loadout>
<loadout name="B" fcsa4="TRUE"><actuators rla="TRUE"/><heatsinks number="11"/>
<gadget name="Teleporter"><location index="3">HD</location></gadget>
<equipment><name>(IS) LRM-5</name><location index="3">RA</location></equipment></loadout></mech>`

func TestEachLoadoutIsADesign(t *testing.T) {
	designs, err := ssw.Parse(omni, armoury.Table())
	if err != nil || len(designs) != 2 {
		t.Fatal(len(designs), say(err))
	}
	for _, c := range []struct {
		loadout int
		at      unit.Location
		want    string
	}{
		{0, unit.RightArm, "Shoulder,Upper Arm Actuator,(IS) PPC,(IS) PPC,(IS) PPC"},
		{0, unit.LeftArm, "Shoulder,Upper Arm Actuator,Lower Arm Actuator,Hand Actuator"},
		{0, unit.LeftTorso, "Engine,Engine,Engine"},
		{1, unit.LeftArm, "Shoulder,Upper Arm Actuator"},
		{1, unit.RightArm, "Shoulder,Upper Arm Actuator,Lower Arm Actuator,(IS) LRM-5," + armoury.Table().Find("Artemis IV").ID},
		{1, unit.Head, "Life Support,Sensors,Cockpit,Teleporter,Sensors,Life Support"},
	} {
		if got := strings.TrimRight(strings.Join(designs[c.loadout].Equipment[c.at], ","), ","); got != c.want {
			t.Errorf("loadout %d has in %s: %s", c.loadout, c.at, got)
		}
	}
	if a, b := designs[0].Header, designs[1].Header; a.HeatSinks.Count != 10 || b.HeatSinks.Count != 11 || a.Movement.Walk != 5 || !a.Omni {
		t.Errorf("%+v\n%+v", a, b)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for want, text := range map[string]string{
		`line 2: "Snail" is not a valid value`: strings.Replace(omni, "Biped", "Snail", 1),
		`line 4: "nine" is not a valid value`:  strings.Replace(omni, "<hd>9", "<hd>nine", 1),
		`line 8: "XX" is not a valid value`:    strings.Replace(omni, ">RA<", ">XX<", 1),
		`"<ctr>" is missing`:                   strings.Replace(omni, "<ctr>2</ctr>", "", 1),
		"line 11: the XML is damaged":          strings.TrimSuffix(omni, "</mech>"),
		"not supported":                        strings.Replace(omni, `tons="20"`, `tons="150"`, 1),
	} {
		if _, err := ssw.Parse(text, armoury.Table()); !strings.Contains(say(err), want) {
			t.Errorf("want %q, got %q", want, say(err))
		}
	}
}
