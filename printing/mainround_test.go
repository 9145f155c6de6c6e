package printing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

// playedKnockOut has long names, a bye, and a result for every bout.
func playedKnockOut(t *testing.T, cut int) *tournament.Event {
	t.Helper()
	e := tournament.New("Deutsche BattleTech-Meisterschaft", 7)
	e.Settings.Cut, e.Settings.ThirdPlaceBout = cut, true
	names := []string{"Jan Möllenkrüger", "Ada Li", "Maximiliane Freifrau von Hohenzollern-Sigmaringen", "Björn Kowalski"}
	for i := range max(cut-1, 2) {
		id := roster.ID(i + 1)
		e.Players, e.Seeds = append(e.Players, roster.Player{ID: id, Person: roster.Person{LastName: names[i%len(names)]}}), append(e.Seeds, id)
	}
	for i := range e.Bracket().Bouts {
		if bout := e.Bracket().Bouts[i]; bout.Playable() {
			if err := e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) {
				return b.Record(knockout.Result{Bout: bout.ID, Report: knockout.Report{Surrendered: knockout.Sides()[i%2]}})
			}); err != nil {
				t.Fatal(err)
			}
		}
	}
	return e
}

func TestBracketFitsOnePageForEveryCut(t *testing.T) {
	var samples []page.Page
	for _, cut := range rules.Cuts() {
		e := playedKnockOut(t, cut)
		for _, paper := range []tournament.Paper{tournament.A4, tournament.Letter, A3} {
			for _, blank := range []bool{false, true} {
				pages, err := bracketPages(newJob(Source{Event: e}, Selection{Language: locale.German, Paper: paper, Blank: blank}))
				if err != nil || len(pages) != 1 || pages[0].Size.W < pages[0].Size.H {
					t.Fatalf("cut %d on %s: %d pages, %v", cut, paper, len(pages), err)
				}
				papertest.CheckLayout(t, pages)
				if named := strings.Contains(page.Trace(pages[0]).Text(), "Ada Li"); named == blank {
					t.Errorf("cut %d on %s: blank is %t, and so is having names", cut, paper, blank)
				}
				if paper == tournament.A4 {
					samples = append(samples, pages...)
				}
			}
		}
	}
	papertest.Write(t, samples).CheckMargins(len(samples))
}

func TestMainFolderFormsFitAnyPool(t *testing.T) {
	e := playedKnockOut(t, 8)
	for _, size := range []int{1, 16, knockout.MaxPool} {
		var plan knockout.Plan
		for i := range size {
			plan.Pool = append(plan.Pool, unit.NewEntry(unit.Unit{Chassis: fmt.Sprint("Mad Cat (Timber Wolf) Mk II Enhanced ", i), Tons: 75, BV: unit.BattleValue{Entered: 2737}}))
		}
		for _, language := range locale.Languages() {
			f := mainFolder{newJob(Source{Event: e}, Selection{Language: language, Paper: tournament.Letter}), e.Bracket().Folders(knockout.SemiFinal)[0], plan, plan.Units()}
			papertest.CheckLayout(t, slices.Concat([]page.Page{f.cover()}, f.tournamentSheet(), f.lineUpLog()))
			f.plan.Specs.MaxUnits = 6
			if pages := len(f.tournamentSheet()); size <= 16 && pages != 1 {
				t.Errorf("a pool of %d takes %d pages", size, pages)
			}
		}
	}
}
