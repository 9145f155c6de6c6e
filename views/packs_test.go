package views

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/rules/rulestest"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
)

// TestAClubDayFromItsRulesToItsCertificates is an 11-player Swiss event with victory points, a withdrawal and no knock-out.
func TestAClubDayFromItsRulesToItsCertificates(t *testing.T) {
	for _, language := range locale.Languages() {
		t.Run(string(language), func(t *testing.T) {
			s := start(t, newWorld(t, language))
			shot := func(name string) { s.Capture("club-" + name + "-" + string(language)) }
			s.Ctrl(fyne.KeyN)
			s.Type("Club day")
			s.Press(fyne.KeyDown)
			shot("new")
			s.Type("\n\n")
			if got := s.event().Settings; got.Pairing != rules.Swiss || got.HasKnockOut() {
				t.Fatalf("the event has %+v", got)
			}
			s.ExpectNo(s.window.ctx.Title(ui.UnitsScreen) + "\n3")
			for i := range 11 {
				_, err := s.window.desk.AddPlayer(roster.Person{FirstName: "Player", LastName: string(rune('A' + i))}, true)
				must(t, err)
			}
			s.Ctrl(fyne.KeyG)
			s.wantScreen(t, ui.DrawScreen)
			s.Type("\n")

			for bout := 1; bout <= 3; bout++ {
				enterSlips(t, s, bout)
				shot("slips")
				s.Ctrl(fyne.Key4)
				if bout == 1 {
					s.Press(fyne.KeyF7)
					s.Type("\n")
				}
				if bout < 3 {
					s.Ctrl(fyne.KeyD)
				}
			}
			shot("draw")
			if len(s.event().Bout(3)) != 5 {
				t.Errorf("ten players are paired as %v", s.event().Bout(3))
			}

			s.Ctrl(fyne.KeyG)
			s.wantScreen(t, ui.StandingsScreen)
			s.Type("\n")
			s.Expect(") ÷ 3 = ")
			shot("working")
			s.Press(fyne.KeyEscape, fyne.KeyF4)
			s.Type("\n")
			if !s.event().ClosedWithoutCut {
				t.Fatalf("the event is not over:\n%s", s.Text())
			}
			shot("final")
			s.Press(fyne.KeyF10)
			s.Type("\n")
			if len(s.Viewed) != 1 {
				t.Errorf("the certificates were not saved:\n%s", s.Text())
			}
		})
	}
}

// enterSlips goes from the last table to the first. It scans every other slip, and types the table of the rest.
func enterSlips(t *testing.T, s session, bout int) {
	t.Helper()
	s.Ctrl(fyne.Key6)
	for _, p := range slices.Backward(s.event().Bout(bout)) {
		if p.IsBye() {
			continue
		}
		opening := strconv.Itoa(p.Table)
		if p.Table%2 == 0 {
			opening = sheetcode.Code{Event: s.event().Details.Code, Round: sheetcode.Slips, Folder: p.Table, Sheet: bout}.String()
		}
		want := rules.NewTally(10+p.Table, 3*p.Table+bout)
		s.Type(fmt.Sprintf("%s\n%d\t%d\n\n", opening, want.Made, want.Conceded))
		r, _ := xslices.Find(s.event().Results(), func(r tournament.Result) bool { return r.Pairing == p })
		if r.State != tournament.Confirmed || r.ScoreA.Tally != want {
			t.Fatalf("%+v became %+v:\n%s", want, r, s.Text())
		}
	}
}

func TestTheRailShowsOnlyWhatThePackUses(t *testing.T) {
	for _, cut := range []int{0, 4} {
		world := newWorld(t, locale.English)
		desk := world.NewDesk(t, apptest.PackEvent(t, "swiss", 8, func(s *rules.Settings) { s.Cut = cut }))
		must(t, desk.Close())
		rail := start(t, world, desk.Path()).window.rail
		for id, want := range map[ui.ScreenID]bool{ui.UnitsScreen: false, ui.MainRoundScreen: cut > 0, ui.BoutsScreen: true} {
			if rail.rows[indexOf(id)].Visible() != want {
				t.Errorf("with a cut of %d, %s is in the rail: %v", cut, id, !want)
			}
		}
	}
}

func TestScreensFollowAChangeOfRulesAndItsUndo(t *testing.T) {
	s := startDemo(t, locale.English, demo.Options{Players: 8, Stage: tournament.Registration})
	path := filepath.Join(t.TempDir(), "Our rules.toml")
	must(t, os.WriteFile(path, []byte("format = 1\nname = 'Ours'\n[rounds]\ncut = 0\n[[score]]\nid = 'flags'\nlabel = 'Flags'\nmax = 5\n"), 0o600))
	s.Ctrl(fyne.Key7)
	s.window.drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	s.Expect("From Our rules.toml")
	s.Type("\n")
	s.Expect("The rules in brief", "Flags: from 0 to 5")
	must(t, s.window.desk.Draw(tournament.Draw{Method: tournament.InOrder}))
	s.Ctrl(fyne.Key7)
	s.Expect("Flags")
	s.ExpectNo("Main round")

	s.Ctrl(fyne.KeyZ)
	s.Ctrl(fyne.KeyZ)
	must(t, s.window.desk.Draw(tournament.Draw{Method: tournament.InOrder}))
	s.Settle()
	s.Expect("Kills", "Main round")

	must(t, os.WriteFile(path, []byte("format = 1\nname = 'Ours'\n[rounds]\ncutt = 0\n"), 0o600))
	s.window.drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	s.Expect("line 4", "Did you mean “cut”?")
}

// BenchmarkSlipToStandings corrects one slip of 512 players' fifteenth Swiss bout, under every kind of ranking key.
func BenchmarkSlipToStandings(b *testing.B) {
	world := newWorld(b, locale.English)
	e := apptest.Swiss(b, rulestest.WithEveryKey(), tournament.MaxPlayers, rules.MaxBouts)
	e.Lines = e.Lines[:len(e.Lines)-2] // one table is still out
	desk := world.NewDesk(b, e)
	must(b, desk.Close())
	s := start(b, world, desk.Path())
	s.Ctrl(fyne.Key6)
	for i := 0; b.Loop(); i++ {
		b.StopTimer()
		s.Type(fmt.Sprintf("7\n%d\n100\n5\n200", i%20))
		logged := len(s.window.desk.Log())
		b.StartTimer()
		s.Press(fyne.KeyReturn)
		if len(s.window.desk.Log()) == logged {
			b.Fatalf("nothing was saved:\n%s", s.Text())
		}
	}
}

// TestEveryScreenOpensUnderRandomPacks goes through each tab, before the draw and after a bout, and then undoes it all from each screen in turn.
func TestEveryScreenOpensUnderRandomPacks(t *testing.T) {
	for seed := range uint64(len(entries)) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 7))
			s := startDemo(t, locale.Languages()[seed%2], demo.Options{Players: 7, Stage: tournament.Registration})
			desk, settings := s.window.desk, rulestest.Random(rng)
			visit := func() {
				for _, entry := range entries {
					s.window.goTo(entry.id, ui.Target{})
					if entry.usedIn(s.event().Settings) && entry.id != ui.PrintScreen {
						s.wantScreen(t, entry.id)
						for range 5 {
							s.window.shell.TurnTab(1)
						}
					}
					s.Settle()
				}
			}
			must(t, desk.ChangeSettings(settings))
			visit()
			must(t, desk.Draw(tournament.Draw{Method: tournament.InOrder}))
			for _, p := range xslices.Filter(s.event().Bout(1), s.event().IsPlayed) {
				must(t, desk.RecordLines(tournament.SheetLine{Bout: 1, Player: p.A, Tally: rulestest.Tally(rng, settings.Own)}))
			}
			visit()
			s.window.goTo(entries[seed].id, ui.Target{})
			for !s.event().Settings.IsChampionship() {
				must(t, desk.Undo())
				s.Settle()
			}
			visit()
		})
	}
}
