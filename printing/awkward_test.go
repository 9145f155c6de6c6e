package printing_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/printing"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

// awkwardEvent is an event at the edges of the settings, with long texts wherever the desk can type one.
type awkwardEvent struct {
	name     string
	players  int
	language locale.Language
	paper    tournament.Paper
	settings func(*rules.Settings)
}

var awkwardEvents = []awkwardEvent{
	{"smallest", 2, locale.English, tournament.A4, func(s *rules.Settings) {
		s.Bouts, s.MechsPerBout, s.Cut, s.Edge, s.RulesOff = 1, 1, 2, rules.NoEdge, rules.HouseRules()
	}},
	{"three", 3, locale.German, tournament.A4, func(s *rules.Settings) { s.ThirdPlaceBout, s.Edge = true, rules.EdgePerRound }},
	{"fullest", 33, locale.German, tournament.Letter, func(s *rules.Settings) {
		s.Bouts, s.MechsPerBout, s.Cut, s.ThirdPlaceBout, s.WipedOutLoses = 6, 4, 32, true, true
	}},
	{"swiss", 33, locale.English, tournament.Letter, func(s *rules.Settings) {
		s.Pairing, s.Bouts, s.MechsPerBout, s.Cut, s.CarryLineUps = rules.Swiss, 5, 3, 16, true
	}},
	{"largest", tournament.MaxPlayers, locale.German, tournament.A4, func(*rules.Settings) {}},
}

func TestEveryDocumentOfAnAwkwardEventIsLegible(t *testing.T) {
	for _, awkward := range awkwardEvents {
		t.Run(awkward.name, func(t *testing.T) {
			e, rng := awkward.drawn(t), rand.New(rand.NewPCG(1, 2))
			t.Run("drawn", func(t *testing.T) { awkward.checkDocuments(t, e) })
			playPreliminaryRound(t, e, rng)
			playMainRound(t, e, rng)
			t.Run("finished", func(t *testing.T) { awkward.checkDocuments(t, e) })
		})
	}
}

func (a awkwardEvent) checkDocuments(t *testing.T, e *tournament.Event) {
	const mostPages = 3
	for _, document := range printing.DocumentsOf(e) {
		s := printing.Selection{Language: a.language, Paper: a.paper, Round: 1}
		if document.Offers.Has(printing.ChoosePlayers) {
			s.Players = printing.Numbers{1, 2}
		}
		plan, err := tryPlan(e, document.ID, s)
		if err != nil {
			// Before the end, some documents are not due yet. Nothing was printed, so nothing is outdated.
			if e.Closed() && document.ID != "outdated-sheets" {
				t.Errorf("%s: %v", document.ID, err)
			}
			continue
		}
		t.Run(document.ID, func(t *testing.T) {
			pages := slices.Clone(plan.PageList())
			if len(pages) > mostPages {
				pages = slices.Delete(pages, mostPages, len(pages)-1)
			}
			papertest.CheckLayout(t, pages)
			checkTypeSize(t, pages)
			if os.Getenv("BOUTDESK_PAPER") != "" {
				papertest.Write(t, pages)
			}
		})
	}
}

func checkTypeSize(t *testing.T, pages []page.Page) {
	t.Helper()
	for i, p := range pages {
		for _, text := range page.Trace(p).Of(page.TextMark) {
			if text.Size < page.FloorSize-0.05 {
				t.Errorf("page %d: %q is set in %.1f pt", i+1, text.Text, text.Size)
			}
		}
	}
}

func (a awkwardEvent) drawn(t *testing.T) *tournament.Event {
	t.Helper()
	e := sampleEvent(t, a.players, tournament.Registration)
	settings := e.Settings
	a.settings(&settings)
	succeed(t, e.ChangeSettings(settings))
	succeed(t, e.DealUnits(tournament.EvenDeal(settings, builtInMechs())), e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
	makeAwkward(t, e)
	return e
}

func makeAwkward(t *testing.T, e *tournament.Event) {
	t.Helper()
	e.Details.Name, e.Details.Place, e.Details.Logo = "27. Offene Deutsche BattleTech-Meisterschaft 2026", "Bürgerhaus Neustadt an der Weinstraße", "logo"
	e.Players[0].Person = roster.Person{
		FirstName: "Maximiliane Freifrau", LastName: "von Hohenzollern-Sigmaringen", Nickname: "Donnerfaust",
		Club: "Mechkrieger Oberpfalz-Niederbayern 1987 e. V.", City: "Garmisch-Partenkirchen",
	}
	e.Players[1].Person = roster.Person{FirstName: "Дмитрий", LastName: "Παπαδόπουλος-O'Brien", Club: "=1+1 <b>"}
	succeed(t, e.SetTable(tournament.Table{Number: 1, Name: "Bühne am Haupteingang", Map: "Rolling Hills 2 und River Valley"}))
}

func builtInMechs() []unit.Entry {
	var mechs []unit.Entry
	for _, design := range unitfile.BuiltIn() {
		if design.Type == unit.Biped {
			mechs = append(mechs, unit.NewEntry(design))
		}
	}
	return mechs
}

func playPreliminaryRound(t *testing.T, e *tournament.Event, rng *rand.Rand) {
	t.Helper()
	const reason = "Nach Rücksprache mit beiden Spielern und der Spielleitung am Tisch so entschieden"
	for bout := 1; bout <= e.Settings.Bouts; bout++ {
		if bout == 2 && len(e.Players) > 8 {
			succeed(t,
				e.ChangeField(tournament.FieldChange{Kind: tournament.Withdrawal, Player: e.Players[4].ID, Bout: bout, Reason: reason}),
				e.ChangeField(tournament.FieldChange{Kind: tournament.Exclusion, Player: e.Players[6].ID, Bout: bout, Reason: reason}),
				e.Rule(tournament.Ruling{Kind: tournament.AdjustPoints, Player: e.Players[0].ID, Points: 9, Reason: reason}))
		}
		if bout > e.PairedBouts() {
			succeed(t, e.PairNext())
		}
		for _, p := range e.Bout(bout) {
			a, _ := e.Player(p.A)
			if b, _ := e.Player(p.B); a.Attends(bout) && b.Attends(bout) {
				scores := e.Settings.MechsPerBout + 1
				succeed(t, e.Record(tournament.SheetLine{Bout: bout, Player: p.A, Tally: rules.NewTally(rng.IntN(scores), rng.IntN(scores))}))
			}
		}
	}
	for owed := e.Standings().Owed; len(owed) > 0; owed = e.Standings().Owed {
		owed[0].Winner = min(owed[0].A, owed[0].B)
		succeed(t, e.RecordSwordFight(owed[0]))
	}
	succeed(t, e.Close())
}

// playMainRound lets the upper player win each bout, by one step of the verdict table after the other.
func playMainRound(t *testing.T, e *tournament.Event, rng *rand.Rand) {
	t.Helper()
	change := func(change func(*knockout.Bracket) (knockout.Facts, error)) { succeed(t, e.ChangeMainRound(change)) }
	for i := range e.Bracket().Bouts {
		bout := e.Bracket().Bouts[i]
		if !bout.Playable() {
			continue
		}
		for _, corner := range slices.DeleteFunc(bout.Corners[:], func(c knockout.Corner) bool { return c.Carried }) {
			change(func(b *knockout.Bracket) (knockout.Facts, error) {
				return b.SetLineUp(bout.ID.Round, corner.ID, []int{1, 2, 9})
			})
		}
		bout = e.Bracket().Bouts[i]
		result := knockout.Result{Bout: bout.ID, Report: bout.BlankReport()}
		for side, fates := range result.Report.Fates {
			for n := range fates {
				fates[n].PointsLost = new(20*side + rng.IntN(10))
			}
		}
		switch i % 4 {
		case 1:
			result.Report.Fates[1][0].ShotDown = true
		case 2:
			result.Winner, result.Reason = knockout.A, fmt.Sprint("Falscher Datenbogen benutzt, Tisch ", bout.Table)
		case 3:
			change(func(b *knockout.Bracket) (knockout.Facts, error) {
				return b.PutOut(knockout.Exit{Round: bout.ID.Round, Player: bout.Corners[1].ID, Ground: knockout.IllegalLineUp, Reason: "3 BV zu viel"})
			})
			continue
		}
		change(func(b *knockout.Bracket) (knockout.Facts, error) { return b.Record(result) })
	}
}
