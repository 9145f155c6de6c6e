package forces_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/forces"
	"boutdesk/app/forces/listtest"
	"boutdesk/app/formats/unitfile"
	"boutdesk/app/home"
	"boutdesk/app/sharedtest"
	"boutdesk/app/store/patch"
	"boutdesk/app/unitlib"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/force"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
)

var english = locale.For(locale.English)

// desk has the sixteen players of package listtest.
type desk struct {
	*app.Desk
	t     *testing.T
	known *forces.Catalogue
}

func newDesk(t *testing.T, change func(*rules.Settings)) desk {
	t.Helper()
	d := desk{Desk: listtest.Desk(t, listtest.Event(t, change)), t: t}
	var err error
	d.known, err = forces.NewCatalogue(nil, d.Home().Library())
	d.must(err)
	return d
}

func (d desk) must(errs ...error) {
	d.t.Helper()
	if err := errors.Join(errs...); err != nil {
		d.t.Fatal(err)
	}
}

func (d desk) id(firstName string) roster.ID {
	p, _ := xslices.Find(d.Event().Players, func(p roster.Player) bool { return p.FirstName == firstName })
	return p.ID
}

func (d desk) editor(firstName string) forces.Editor {
	return forces.Editor{Desk: d.Desk, Player: d.id(firstName)}
}

func (d desk) verdict(firstName string) forcerule.Verdict {
	return playerforce.Judge(d.Event(), d.id(firstName), armoury.Table())
}

func (d desk) wantState(firstName string, want forcerule.State) {
	d.t.Helper()
	if v := d.verdict(firstName); v.State() != want {
		d.t.Errorf("%s is %s, want %s: %s", firstName, v.State(), want, english.T("plain", "Text", v.Findings()))
	}
}

func (d desk) collect(paths ...string) []forces.Arrival {
	d.t.Helper()
	arrivals, err := forces.Collect(d.t.Context(), d.Event(), paths, d.known, nil)
	d.must(err)
	return arrivals
}

func (d desk) paste(firstName, text string) {
	d.t.Helper()
	a := forces.Pasted(d.Event(), text, d.known)
	a.Player = d.id(firstName)
	d.must(a.Err, forces.Take(d.Desk, []forces.Arrival{a}, ""))
}

func (d desk) wantLogged(want string) {
	d.t.Helper()
	if got := english.Say(d.Log().Last().What); !strings.Contains(got, want) {
		d.t.Errorf("the log says %q, want %q in it", got, want)
	}
}

func TestListsInEveryFormFindTheirPlayersAndUnits(t *testing.T) {
	d, folder := newDesk(t, nil), t.TempDir()
	listtest.Write(t, folder)
	want := []string{
		" none 5110 legal", "Anna Berg file-name 5995 legal", "Ben Okafor file-name 3228 unresolved", "Clara Weiß file-name 2373 unresolved",
		"David Roth file-name 5301 legal", "Elif Kaya file-name 5559 legal", "Finn Larsen file-name 6012 illegal", "Greta Lind file-name 4547 legal",
		"Hugo Marchand file-name 4573 legal", "Ida Novak file-name 4413 legal", "Jonas Peters file-name 3692 legal", "Kira Sommer file-name 3798 legal",
		"Lars Thiel content 3862 legal", "Mia Ulrich file-name 3862 unresolved", "Olga Winter file-name 4326 legal", "Paul Zander guessed 5276 legal",
	}
	for _, path := range []string{folder, listtest.WriteZip(t, filepath.Join(t.TempDir(), "lists.zip"))} {
		got := xslices.Map(d.collect(path), func(a forces.Arrival) string {
			p, _ := d.Event().Player(a.Player)
			v := d.Event().Settings.Own.Force.Judge(a.List, armoury.Table())
			return fmt.Sprintf("%s %s %d %s", p.Name(), a.Match, v.BV(), v.State())
		})
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s gives\n%s", path, strings.Join(got, "\n"))
		}
	}
}

func TestANewerListReplacesTheOlderAndAnOlderOneDoesNot(t *testing.T) {
	d, folder := newDesk(t, nil), t.TempDir()
	write := func(name, text string, age time.Duration) {
		path := filepath.Join(folder, name)
		d.must(os.WriteFile(path, []byte(text), 0o600), os.Chtimes(path, d.Now(), d.Now().Add(-age)))
	}
	wantEffects := func(path string, want ...forces.Effect) {
		t.Helper()
		if got := forces.Effects(d.Event(), d.collect(path)); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	first := filepath.Join(folder, "Anna Berg.txt")
	write("Anna Berg.txt", "Atlas AS7-D 4/5\nLocust LCT-1V 4/5", time.Hour)
	wantEffects(folder, forces.Adds)
	d.must(forces.Take(d.Desk, d.collect(folder), ""))
	wantEffects(folder, forces.Unchanged)

	write("Anna Berg (2).txt", "Atlas AS7-D 3/4\nJenner JR7-D 4/5", 0)
	write("Ben Okafor.txt", "Will send it tomorrow", 0)
	wantEffects(folder, forces.Replaces, forces.Superseded, forces.Unreadable)
	d.must(forces.Take(d.Desk, d.collect(folder)[:1], ""))
	for _, change := range []string{"Jenner JR7-D 4/5", "Locust LCT-1V 4/5", "3/4", "2,329", "3,379"} {
		d.wantLogged(change)
	}
	wantEffects(first, forces.Earlier)
	d.must(d.Undo())
	if d.verdict("Anna").BV() != 2329 {
		t.Errorf("undo leaves %d BV", d.verdict("Anna").BV())
	}
}

func TestAChoiceHoldsForOtherListsNowAndLater(t *testing.T) {
	d := newDesk(t, nil)
	const rest = "\nArcher ARC-2R 4/5\nLocust LCT-1V 4/5"
	d.paste("Ben", "Hunchbak HBK-4G 3/4"+rest)
	d.paste("Mia", "hunchbak hbk4g 4/5"+rest)
	for name, want := range map[string]string{"Marauder": "Marauder", "Marauder II": "Marauder II", "Marauder MAD-99": "Marauder"} {
		if first, _ := d.known.Unit(d.known.Candidates(force.OpenLine{Name: name})[0]); first.Chassis != want {
			t.Errorf("the first candidate for %q is %s", name, first.Name())
		}
	}
	line := d.verdict("Ben").List.Open[0]
	u, err := d.known.Unit(d.known.Candidates(line)[0])
	d.must(err, d.editor("Ben").Choose(line, u))
	d.paste("Olga", "2x Hunchbak HBK-4G 4/5"+rest)
	for name, want := range map[string]int{"Ben": 1374 + 1909, "Mia": 1041 + 1909, "Olga": 2*1041 + 1909} {
		if d.wantState(name, forcerule.Legal); d.verdict(name).BV() != want {
			t.Errorf("%s has %d BV, want %d", name, d.verdict(name).BV(), want)
		}
	}
}

func TestLinesAreLookedUpAgainWhenTheLibraryHasGrown(t *testing.T) {
	d := newDesk(t, nil)
	d.paste("Anna", "Akuma AKU-1XJ 3/4\n2x Locust LCT-1V 4/5")
	d.wantState("Anna", forcerule.Unresolved)
	_, err := unitlib.Import(t.Context(), d.Home(), []string{sharedtest.Path(t, "units", "mtf", "Akuma_AKU-1XJ.mtf")}, nil)
	known, knownErr := forces.NewCatalogue(nil, d.Home().Library())
	d.must(err, knownErr, forces.LookUpAgain(d.Desk, known))
	if d.wantState("Anna", forcerule.Legal); d.verdict("Anna").Units[2].Skills() != "3/4" {
		t.Errorf("the line has lost its crew: %+v", d.verdict("Anna").Units[2].Crew)
	}
}

func TestAForceIsLegalOnlyOnceTheDeskHasSettledEverything(t *testing.T) {
	painted := forcerule.Rule{ID: "painted", Kind: forcerule.ByHand, Text: message.Text{EN: "All units are painted."}}
	d := newDesk(t, func(s *rules.Settings) { s.Own.Force.Rules = append(s.Own.Force.Rules, painted) })
	d.paste("Anna", "2x Locust LCT-1V 4/5")
	anna := d.editor("Anna")
	doubtful := unitfile.Parse("Rhino.mtf", bytes.ReplaceAll(sharedtest.Read(t, "units", "mtf", "Rhino.mtf"), []byte("Ram Plate"), []byte("Ram Plate II"))).Units()[0]
	d.must(anna.Add(doubtful), anna.Tick(painted, true))
	d.wantState("Anna", forcerule.Unresolved)
	apptest.WantRefusal(t, anna.AcceptBV(doubtful), "forces.no-bv-to-accept")
	d.must(d.EnterBV(doubtful, 2124))
	d.wantState("Anna", forcerule.Legal)
	apptest.WantRefusal(t, anna.Accept(), "forces.accept.legal")

	d.must(anna.Remove(0))
	d.wantState("Anna", forcerule.Illegal)
	apptest.WantRefusal(t, anna.Accept(), "rulings.needs_reason")
	anna.Reason = "Lost a miniature on the train"
	d.must(anna.Accept())
	d.wantState("Anna", forcerule.Accepted)
	d.must(anna.SetCrew(0, unit.Crew{Gunnery: 2, Piloting: 3}))
	d.wantState("Anna", forcerule.Illegal)
}

func TestAPlayersOwnDesignIsComparedWithTheLibrarys(t *testing.T) {
	d, path := newDesk(t, nil), filepath.Join(t.TempDir(), "Anna Berg.mtf")
	d.must(os.WriteFile(path, bytes.ReplaceAll(sharedtest.Read(t, "units", "mtf", "Locust_LCT-1V.mtf"), []byte("Medium Laser"), []byte("Small Laser")), 0o600))
	if list := d.collect(path)[0].List; len(list.Members[0].Notes) != 1 || list.Members[0].Notes[0].Key != "forces.own-design" {
		t.Errorf("the notes are %v", list.Members[0].Notes)
	}
}

func TestChangesAfterTheDrawAreLoggedAndLineUpsFollowTheirUnits(t *testing.T) {
	d := newDesk(t, func(s *rules.Settings) {
		apptest.FieldAtMost(2)(s)
		s.Own.Scores[0].From, s.Own.Scores[0].Crippled, s.Own.Scores[0].Max = rules.EnemyBV, 50, 6000
	})
	d.paste("Anna", "Locust LCT-1V 4/5\nAtlas AS7-D 4/5\nArcher ARC-2R 4/5\nJenner JR7-D 4/5")
	at := tournament.Appearance{Game: tournament.Game{Bout: 1}, Player: d.id("Anna")}
	d.must(d.Draw(tournament.Draw{Method: tournament.InOrder}), forces.SetLineUp(d.Desk, at, []int{1, 2, 4}))
	d.wantLogged("3 units, 1 over the limit of 2")
	apptest.WantRefusal(t, forces.SetLineUp(d.Desk, at, []int{5}), "lineup.no-such-unit")
	apptest.WantRefusal(t, forces.SetCasualties(d.Desk, tournament.Casualties{Appearance: at, Destroyed: []int{2}, Crippled: []int{2}}), "lineup.twice")
	d.must(forces.SetCasualties(d.Desk, tournament.Casualties{Appearance: at, Destroyed: []int{3, 4}, Crippled: []int{2}}))

	anna := d.editor("Anna")
	anna.Reason = "Wrong list"
	d.must(anna.Remove(0))
	if last := d.Log().Last(); last.What.Key != "forces.log.after-lock" || last.Reason != "Wrong list" {
		t.Errorf("logged: %+v", last)
	}
	lineUp := playerforce.Fielded(d.Event(), at, armoury.Table())
	lost, _ := playerforce.CasualtiesOf(d.Event(), at)
	// The Archer was not fielded, so it gives nothing.
	if got := playerforce.EnemyBV(d.Event().Settings.Own.Scores[0], lineUp.Units, lost); !slices.Equal(lineUp.Numbers(), []int{1, 3}) || got != 1897/2+875 {
		t.Errorf("the line-up is %v, and gives %d BV", lineUp.Numbers(), got)
	}
}

func TestTheReplySaysWhatToChange(t *testing.T) {
	d := newDesk(t, nil)
	d.paste("Finn", "Archer ARC-2R 4/5\nCatapult CPLT-K2 4/5\nGrand Dragon DRG-1G 4/5\nHunchback HBK-4G 4/5\nJenner JR7-D 4/5")
	finn, _ := d.Event().Player(d.id("Finn"))
	reply := english.T("plain", "Text", playerforce.Reply(d.Event(), playerforce.Status{Player: finn, Verdict: d.verdict("Finn")}))
	for _, want := range []string{"Finn", "6,012 BV, 12 over the limit of 6,000", "With skills 4/6 in place of 4/5 for Jenner JR7-D"} {
		if !strings.Contains(reply, want) {
			t.Errorf("%q is not in %s", want, reply)
		}
	}
}

func TestACollectionOfUnitFilesIsNoList(t *testing.T) {
	d := newDesk(t, nil)
	if _, err := forces.Collect(t.Context(), d.Event(), []string{sharedtest.Path(t, "units", "wide.zip")}, d.known, nil); !errors.Is(err, forces.ErrCollection) {
		t.Errorf("got %v", err)
	}
}

// FuzzCollect checks that whatever is read as a list can be stored and worded.
func FuzzCollect(f *testing.F) {
	f.Add("Player Aa.txt", "Lance:\n2x Siskin SSK-1A 3/4 824 BV\nDunlni DNL-2C\nTotal 1,900")
	f.Add("x.mul", `<unit><entity chassis="Siskin" model="SSK-1A" c3UUID="a" c3MasterIs="b"><pilot name="Player Aa" gunnery="3"/></entity><entity chassis="Q" c3UUID="b"/></unit>`)
	f.Add("1.csv", "chassis;model;gunnery\nDunlin;DNL-2C;2")
	f.Add("a.url", "URL=https://example.org/?gs=cbt&units=A~BMSiskin_SSK1A:3:4")
	known, err := forces.NewCatalogue(nil, home.In(f.TempDir()).Library())
	if err != nil {
		f.Fatal(err)
	}
	start := apptest.PackEvent(f, "swiss", 2, nil)
	f.Fuzz(func(t *testing.T, name, content string) {
		e, path := patch.Clone(start), filepath.Join(t.TempDir(), filepath.Base(name))
		if os.WriteFile(path, []byte(content), 0o600) != nil {
			return
		}
		arrivals, _ := forces.Collect(t.Context(), e, []string{path}, known, nil)
		for _, a := range xslices.Filter(append(arrivals, forces.Pasted(e, content, known)), func(a forces.Arrival) bool { return a.Err == nil }) {
			a.Player = e.Players[0].ID
			if _, err := a.Apply(e); err != nil || e.CheckConsistency() != nil {
				t.Fatalf("the list cannot be stored: %v, %v", err, e.CheckConsistency())
			}
			english.T("plain", "Text", playerforce.Judge(e, a.Player, armoury.Table()).Findings())
		}
	})
}
