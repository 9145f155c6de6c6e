package printing_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/printing/page"
)

func TestSeededListByTable(t *testing.T) {
	e := sampleEvent(t, 33, tournament.Preliminary)
	e.Tables = nil
	pdf := printed(t, e, "seeded-list", printing.Selection{})
	if pdf.Pages() != 1 {
		t.Errorf("%d pages", pdf.Pages())
	}
	for _, p := range e.Pairings {
		if p.IsBye() {
			pdf.Want(1, e.Label(p.A)+" Bye")
		} else {
			pdf.Want(1, fmt.Sprint(p.Table, e.Label(p.A), e.Label(p.B)))
		}
	}
}

func TestSeededListNamesTablesAndMaps(t *testing.T) {
	e := sampleEvent(t, 32, tournament.Preliminary)
	succeed(t, e.SetTable(tournament.Table{Number: 2, Name: "Am Fenster", Map: "Wüste"}))
	printed(t, e, "seeded-list", printing.Selection{Language: locale.German}).Want(1, "Setzliste", "Gefecht 1", "Am Fenster · Wüste")
}

func TestSeededListByName(t *testing.T) {
	e := sampleEvent(t, 32, tournament.Preliminary)
	pdf := printed(t, e, "seeded-list-by-name", printing.Selection{})
	wantInOrder(t, pdf.AllText(), roster.SortedByName(e.Players))
	p := e.Bout(1)[4]
	a, _ := e.Player(p.A)
	b, _ := e.Player(p.B)
	pdf.Want(1, fmt.Sprintf("%s %s %s Table 5 (%s)", a.ListName(), a.Number, a.Club, b.Number))
}

func wantInOrder(t *testing.T, text string, players []roster.Player) {
	t.Helper()
	for _, p := range players {
		var found bool
		if _, text, found = strings.Cut(text, p.ListName()); !found {
			t.Fatalf("%s is missing or out of order", p.ListName())
		}
	}
}

func TestCheckInList(t *testing.T) {
	e := sampleEvent(t, 32, tournament.Registration)
	for i := range e.Players {
		e.Players[i].CheckedIn = i < 3
	}
	pdf := printed(t, e, "check-in-list", printing.Selection{})
	pdf.Want(1, "32 registered · 3 checked in")
	wantInOrder(t, pdf.AllText(), roster.SortedByName(e.Players))
}

func TestCheckInRowsAreHighEnoughForABiro(t *testing.T) {
	for _, players := range []int{8, 28, 32, 60} {
		rows := 0
		for _, p := range planOf(t, sampleEvent(t, players, tournament.Registration), "check-in-list", printing.Selection{}).PageList() {
			boxes := xslices.Filter(page.Trace(p), func(m page.Mark) bool {
				return m.Kind == page.ShapeMark && math.Abs(m.Box.H-page.TickSize) < 0.5 && math.Abs(m.Box.W-page.TickSize) < 0.5
			})
			for i := 1; i < len(boxes); i++ {
				if height := boxes[i].Box.Y - boxes[i-1].Box.Y; height < 7.99 {
					t.Fatalf("with %d players a row is %.1f mm high", players, height)
				}
			}
			rows += len(boxes)
		}
		if rows != players+5 {
			t.Errorf("%d players have %d rows, want five more for walk-ins", players, rows)
		}
	}
}

func TestStandingsGiveReasonsAndTheCut(t *testing.T) {
	e := sampleEvent(t, 32, tournament.Main)
	pdf, german := printed(t, e, "standings", printing.Selection{Language: locale.German}), locale.For(locale.German)
	for i, row := range e.Standings().Rows {
		line := fmt.Sprint(row.Place, row.Player.Number, row.Player.Name(), row.Points, row.Tally.Made, row.Tally.Conceded, german.Say(row.Reason))
		if i == 7 {
			line += "Die 8 Spieler"
		}
		pdf.Want(1, line)
	}
	if strings.Contains(pdf.AllText(), "vorläufig") {
		t.Error("final standings are marked as provisional")
	}
}

// allLevel is an event in which every bout was drawn, on the word of one sheet each.
func allLevel(t *testing.T) *tournament.Event {
	t.Helper()
	e := sampleEvent(t, 4, tournament.Preliminary)
	for _, p := range e.Pairings {
		succeed(t, e.Record(tournament.SheetLine{Bout: p.Bout, Player: p.A, Tally: rules.NewTally(1, 1)}))
	}
	return e
}

func TestStandingsSayThatTheyAreProvisional(t *testing.T) {
	printed(t, sampleEvent(t, 4, tournament.Preliminary), "standings", printing.Selection{}).Want(1, "Standings (provisional)", "8 results are still to come")
	printed(t, allLevel(t), "standings", printing.Selection{}).Want(1, "Standings (provisional)", "6 sword fights are still to come", "only one of the two sheets")
}

func TestSwordFightSlips(t *testing.T) {
	e := allLevel(t)
	printed(t, e, "sword-fight-slips", printing.Selection{Blank: true}).Want(1, "Every 6 strikes", "Hit 4 10+")
	pdf := printed(t, e, "sword-fight-slips", printing.Selection{})
	for i, fight := range e.Standings().Owed {
		pdf.Want(i/2+1, fmt.Sprintf("SWORD FIGHT %d OF 6", i+1), "For places 1 to 4", e.Label(fight.A), e.Label(fight.B))
	}
}

func TestTableCards(t *testing.T) {
	e := sampleEvent(t, 7, tournament.Preliminary)
	e.Tables, e.Details.Logo = []tournament.Table{{Number: 2, Name: "Window", Map: "Desert Hills"}}, "logo"
	pdf := printed(t, e, "table-cards", printing.Selection{})
	if pdf.Pages() != 3 {
		t.Errorf("%d cards for 3 tables", pdf.Pages())
	}
	pdf.Want(2, "Window", "Map: Desert Hills")
}

func TestTheSeededListOfASmallFieldFillsThePagesWidth(t *testing.T) {
	e := sampleEvent(t, 13, tournament.Preliminary)
	e.Tables = nil
	pages := planOf(t, e, "seeded-list", printing.Selection{}).PageList()
	opponent := e.Label(e.Bout(1)[0].B)
	onTheRight := func(m page.Mark) bool { return m.Text == opponent && m.Box.X > page.A4.W/2 }
	if len(pages) != 1 || !slices.ContainsFunc(page.Trace(pages[0]), onTheRight) {
		t.Errorf("%d pages, want one with %s in its right half", len(pages), opponent)
	}
}
