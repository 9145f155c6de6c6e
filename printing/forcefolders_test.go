package printing_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/apptest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/folder"
	"boutdesk/model/force"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
)

// forcesEvent is an event of five players with so many units each, who are not drawn yet.
func forcesEvent(t *testing.T, units int, change func(*rules.Settings)) *tournament.Event {
	t.Helper()
	e := apptest.PackEvent(t, "twenty-points", 0, change)
	e.Details.Date = sampleDay
	for _, name := range []string{"Vogt", "Arndt", "Lenz", "Böhm", "Kranz"} {
		_, err := e.AddPlayer(roster.Person{FirstName: "Kim", LastName: name, Club: "Neustadt Lancers"})
		succeed(t, err)
	}
	apptest.GiveForces(t, e, units)
	return e
}

func markPrinted(t *testing.T, e *tournament.Event, id string) {
	t.Helper()
	folder.MarkPrinted(e, planOf(t, e, id, printing.Selection{}).Sheets(), e)
}

func wantOutdated(t *testing.T, e *tournament.Event, want string) {
	t.Helper()
	got := xslices.Map(folder.OutdatedSheets(e), func(c sheetcode.Code) string { return fmt.Sprintf("%d/%d/%d", c.Round, c.Folder, c.Sheet) })
	if strings.Join(got, " ") != want {
		t.Errorf("outdated: %v, want %s", got, want)
	}
	if want != "" && len(planOf(t, e, "outdated-sheets", printing.Selection{}).Sheets()) != len(got) {
		t.Errorf("not just %v would be printed again", got)
	}
}

func TestAFolderHoldsThePlayersOwnForce(t *testing.T) {
	e := forcesEvent(t, 3, nil)
	drawInOrder(t, e)
	units := force.Price(e.Forces.Of(e.Players[0].ID).Members, armoury.Table())
	one := printing.Selection{Players: printing.Numbers{1}}
	if got := planOf(t, e, "folders", one).Sheets(); len(got) != 5 || got[4].Sheet != 5 {
		t.Errorf("sheets: %v", got)
	}
	english := locale.For(locale.English)
	textOf(t, e, "force-summaries", one).has("Kim Vogt", "Captain Vogt", units[2].Name(), english.Number(force.Total(units)), english.Say(units[0].Working()))
	textOf(t, e, "record-sheets", one).has("No. 3 · "+units[2].Name(), "Kim Vogt · sheet 5")
	textOf(t, e, "covers", one).has("Sheets 3–5")

	e.Settings.Own.Force.FreshSheets = true
	if got := planOf(t, e, "folders", one).Sheets(); len(got) != 2+3*3 {
		t.Errorf("with a set for each bout: %v", got)
	}
	one.Bouts = printing.Numbers{3}
	textOf(t, e, "record-sheets", one).has("Kim Vogt · Bout 3 · sheet 11").lacks("Bout 2")
}

func TestSheetsPrintedByNameCountOnceNumbersAreDrawn(t *testing.T) {
	e := forcesEvent(t, 3, nil)
	if first := planOf(t, e, "record-sheets", printing.Selection{}).PageList()[0]; first.Bookmark != "Kim Arndt" {
		t.Errorf("the first folder is %q", first.Bookmark)
	}
	markPrinted(t, e, "record-sheets")
	e.Forces.Edit(e.Players[1].ID).Members[2].Crew.Gunnery = 2
	wantOutdated(t, e, "7/2/2 7/2/5")

	e.Players[0], e.Players[1] = e.Players[1], e.Players[0]
	drawInOrder(t, e)
	wantOutdated(t, e, "0/1/2 0/1/5")
	if due := folder.UnprintedSheets(e, folder.Statuses(e)); len(due) != 5 || due[0].Sheet != sheetcode.TournamentSheet {
		t.Errorf("more than the tournament sheets are left to print: %v", due)
	}
	markPrinted(t, e, "outdated-sheets")
	wantOutdated(t, e, "")
}

func TestAChangedForceOutdatesItsSlipAndItsLog(t *testing.T) {
	e := forcesEvent(t, 4, apptest.FieldAtMost(2))
	drawInOrder(t, e)
	table := e.Bout(1)[0]
	enemy := force.Price(e.Forces.Of(table.B).Members, armoury.Table())[3]
	textOf(t, e, "result-slips", printing.Selection{}).has(fmt.Sprintf("%s · %d", enemy.Name(), enemy.Adjusted))
	textOf(t, e, "line-up-logs", printing.Selection{Bouts: printing.Numbers{2}}).has("Bout 2", "must be at most 2.", enemy.Name())
	markPrinted(t, e, "result-slips")
	markPrinted(t, e, "line-up-logs")

	succeed(t, playerforce.SetLineUp(e, tournament.Appearance{Game: tournament.Game{Bout: 1}, Player: table.A}, []int{1, 2}))
	wantOutdated(t, e, "")
	e.Forces.Edit(table.B).Members[0].Crew.Gunnery = 5
	other, _ := e.Player(table.B)
	wantOutdated(t, e, fmt.Sprintf("8/%d/1 9/1/1", other.Number))
}

func TestFoldersSayWhichForcesAreNotReady(t *testing.T) {
	e := forcesEvent(t, 40, func(s *rules.Settings) { s.Own.Force.FreshSheets = true })
	drawInOrder(t, e)
	e.Forces.Edit(e.Players[1].ID).Members = nil
	plan := planOf(t, e, "folders", printing.Selection{Players: printing.Numbers{1, 2}})
	if got := xslices.Map(plan.Notes, func(m message.Message) string { return m.Key }); !slices.Equal(got, []string{"forcepaper.missing", "forcepaper.not-legal", "forcepaper.too-many-sheets"}) {
		t.Errorf("notes: %v", got)
	}
	if summary := planOf(t, e, "force-summaries", printing.Selection{Players: printing.Numbers{1}}); summary.Pages() != 1 {
		t.Errorf("the summary of 40 units has %d pages", summary.Pages())
	}
}

func TestEveryDocumentWithPlayersForcesIsLegible(t *testing.T) {
	for language, size := range map[locale.Language]int{locale.English: 5, locale.German: 12} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			e, rng := forcesEvent(t, size, func(s *rules.Settings) { apptest.FieldAtMost(4)(s); s.Cut = 4 }), rand.New(rand.NewPCG(1, 2))
			drawInOrder(t, e)
			for _, p := range e.Players {
				succeed(t, playerforce.SetLineUp(e, tournament.Appearance{Game: tournament.Game{Bout: 1}, Player: p.ID}, []int{1, 2, 3}))
			}
			playBout(t, e, 1, rng)
			t.Run("begun", func(t *testing.T) { awkwardEvent{language: language}.checkDocuments(t, e) })
			playOn(t, e, rng)
			t.Run("finished", func(t *testing.T) { awkwardEvent{language: language}.checkDocuments(t, e) })
		})
	}
}
