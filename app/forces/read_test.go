package forces_test

import (
	"strings"
	"testing"

	"boutdesk/app/forces"
	"boutdesk/model/force"
	"boutdesk/model/playerforce"
	"boutdesk/model/xslices"
)

func TestCommasSeparateUnitsButNotAUnitFromItsCrew(t *testing.T) {
	d := newDesk(t, nil)
	for text, want := range map[string]string{
		"Warhammer WHM-6R (4/5), Griffin GRF-1N (3/4), Locust LCT-1V":    "Warhammer WHM-6R 4/5, Griffin GRF-1N 3/4, Locust LCT-1V 4/5",
		"Atlas AS7-D, gunnery 3, piloting 4, 2,504 BV and Mad Cat Prime": "Atlas AS7-D 3/4, Mad Cat (Timber Wolf) Prime 4/5",
		"Timber Wolf H 3/4, Locust IIC":                                  "Mad Cat (Timber Wolf) H 3/4, Locust IIC 4/5",
		"Atlas, AS7-D, 3/4":                                              "Atlas AS7-D 3/4",
		"Atlas AS7-D 3/4, Tim Archer":                                    "Atlas AS7-D 3/4",
		"Akuma AKU-1XJ 3/4, Amarok AMK-2":                                "? 3/4, ? 4/5",
		"Atlas AS7-D 3/4 Locust LCT-1V 4/5":                              "? 3/4",
	} {
		list := forces.Pasted(d.Event(), text, d.known).List
		got := xslices.Map(list.Members, func(m force.Member) string { return m.Unit.Name() + " " + m.Crew.Skills() })
		got = append(got, xslices.Map(list.Open, func(l force.OpenLine) string { return "? " + l.Crew.Skills() })...)
		if strings.Join(got, ", ") != want {
			t.Errorf("%q reads as %q, want %s", text, got, want)
		}
	}
}

func TestALooseNameOffersTheUnitThatIsMeantFirst(t *testing.T) {
	d := newDesk(t, nil)
	for text, want := range map[string]string{
		"1) Warhammer 6R - gunnery 3, piloting 4 (1715 BV)": "Warhammer WHM-6R",
		"hunchback 4P, regular pilot":                       "Hunchback HBK-4P",
		"my trusty Marauder 3R":                             "Marauder MAD-3R",
		"a point of Elementals w/ lasers, Sqd5":             "Elemental Battle Armor [Laser](Sqd5)",
	} {
		open := forces.Pasted(d.Event(), text, d.known).List.Open
		if len(open) != 1 || len(d.known.Candidates(open[0])) == 0 {
			t.Fatalf("%q leaves open: %v", text, open)
		}
		if first, _ := d.known.Unit(d.known.Candidates(open[0])[0]); first.Name() != want {
			t.Errorf("the first candidate for %q is %s", text, first.Name())
		}
	}
}

func TestAReplyNeitherMissesUnclearUnitsNorQuotesGreetings(t *testing.T) {
	d := newDesk(t, nil)
	d.paste("Anna", "Hi Tom,\nWolverine\nMarauder\nLocust LCT-1V\nSent from my phone")
	anna, _ := d.Event().Player(d.id("Anna"))
	reply := english.T("plain", "Text", playerforce.Reply(d.Event(), playerforce.Status{Player: anna, Verdict: d.verdict("Anna")}))
	if !strings.Contains(reply, "“Wolverine”") || strings.Contains(reply, "short of") || strings.Contains(reply, "my phone") {
		t.Errorf("the reply is %s", reply)
	}
}
