package printing_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boutdesk/app/formats/packfile"
	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/locale"
	"boutdesk/model/award"
	"boutdesk/model/folder"
	"boutdesk/model/knockout"
	"boutdesk/model/message"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/timetable"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/printing"
	"boutdesk/printing/page"
	"boutdesk/printing/papertest"
)

func builtInPack(t *testing.T, name string) rules.Settings {
	t.Helper()
	pack, found := xslices.Find(packfile.BuiltIns(), func(b packfile.BuiltIn) bool { return b.Name == name })
	if found {
		return pack.Settings
	}
	data, err := os.ReadFile(filepath.Join("testdata", name+".toml"))
	succeed(t, err)
	s, err := packfile.Read(name, data)
	succeed(t, err)
	return s
}

// longText has so many letters, and begins with its name.
func longText(name string, letters int) message.Text {
	words := []rune(name + strings.Repeat(" Gefechtsstände im Hügelland und Nachschub", letters))
	return message.Text{EN: strings.TrimSpace(string(words[:letters]))}
}

// extremePack has the most of everything, and the longest texts.
func extremePack(t *testing.T) rules.Settings {
	t.Helper()
	s := builtInPack(t, "swiss")
	s.Bouts, s.Cut, s.MechsPerBout, s.Edge, s.RulesOff, s.ThirdPlaceBout = rules.MaxBouts, 16, 4, rules.EdgePerBout, nil, true
	s.Texts = rules.Texts{Handout: longText("Handout", rules.MaxProse), Certificate: longText("Thanks", 300)}
	p := rules.Pack{Name: longText("Pack", rules.MaxName), Outcome: rules.Outcome{Bye: rules.MaxPoints, DrawWithin: 100}}
	p.Ranking.Keys = []rules.KeyID{rules.ByPoints.Key(), rules.ByWins.Key(), rules.BySchedule.Key()}
	for i := range rules.MaxScenarios {
		p.Scenarios = append(p.Scenarios, rules.Scenario{
			Name: longText(fmt.Sprint("Scenario ", i+1), rules.MaxName), Map: longText("Map", rules.MaxName),
			Briefing: longText("Briefing", rules.MaxProse), Turns: rules.MaxTurns, Minutes: rules.MaxMinutes,
		})
	}
	for i := range rules.MaxScores {
		id := rules.ScoreID(fmt.Sprint("s", i))
		p.Scores = append(p.Scores, rules.Score{ID: id, Against: id + "_against", Label: longText(fmt.Sprint(i, "."), rules.MaxLabel), Max: rules.MaxScore, Bye: rules.MaxScore})
		p.Outcome.By, p.Ranking.Keys = append(p.Outcome.By, id), append(p.Ranking.Keys, rules.ByRatio.Of(id))
	}
	for i := range rules.MaxSteps {
		p.Outcome.Steps = append(p.Outcome.Steps, rules.Step{Lead: 3000 * i, Leader: 500 + 15*i, Other: 500 - 15*i})
	}
	for i := range rules.MaxAwards {
		p.Awards = append(p.Awards, rules.Award{ID: rules.AwardID(fmt.Sprint("a", i)), Label: longText(fmt.Sprint("Award", i), rules.MaxLabel), Max: rules.MaxPoints, Counts: true})
	}
	p.Ranking.Keys = append(p.Ranking.Keys, rules.BySwordFight.Key())
	s.Own = p
	return s
}

// packEvent is a drawn event of two days with fees, a timetable and two prizes.
func packEvent(t *testing.T, s rules.Settings, players int) *tournament.Event {
	t.Helper()
	sample := sampleEvent(t, players, tournament.Registration)
	e := tournament.New("Lance Day 2026", 123)
	e.Players, e.LastID = sample.Players, sample.LastID
	e.Details.Date, e.Details.LastDay, e.Details.Place, e.Details.Fee = sampleDay, sampleDay.AddDate(0, 0, 1), "Neustadt", 12_50
	e.Players[0].Account, e.Players[1].Account = roster.Account{Paid: true, Note: "Brings two maps"}, roster.Account{OwnFee: true, Fee: 5_00}
	if s.Texts.Certificate.IsZero() {
		s.Texts.Certificate = message.Text{EN: "Thank you for two days of fair games.", DE: "Danke für zwei Tage faire Spiele."}
		s.Texts.Handout = message.Text{EN: "Drinks are at the bar.\nPlease keep the fire exits clear."}
	}
	succeed(t, e.ChangeSettings(s))
	if s.HasPools() {
		succeed(t, e.DealUnits(tournament.EvenDeal(s, builtInMechs())))
		e.Main.Plans = sample.Main.Plans
	}
	succeed(t, e.DrawNumbers(tournament.Draw{Method: tournament.InOrder}))
	e.Timetable = timetable.Suggest(e.Settings, 2, 9*60, locale.Text)
	e.Prizes = []tournament.Prize{{Name: message.Text{EN: "Fairest opponent", DE: "Fairster Gegner"}, Winner: e.Players[1].ID}, {Name: message.Text{EN: "Longest journey"}}}
	return e
}

func randomTally(pack rules.Pack, rng *rand.Rand) rules.Tally {
	return rules.NewTally(xslices.Map(pack.Columns(), func(c rules.Column) int { return rng.IntN(c.Score.Max + 1) })...)
}

func playBout(t *testing.T, e *tournament.Event, bout int, rng *rand.Rand) {
	t.Helper()
	for _, p := range xslices.Filter(e.Bout(bout), e.IsPlayed) {
		line := tournament.SheetLine{Bout: bout, Player: p.A, Tally: randomTally(e.Settings.Pack(), rng)}
		succeed(t, e.Record(line), e.Record(line.Mirror(p.B)))
	}
	if bout == e.PairedBouts() && bout < e.Settings.Bouts {
		succeed(t, e.PairNext())
	}
}

// playOn plays from bout 2 to the end. The fifth player withdraws before bout 3.
func playOn(t *testing.T, e *tournament.Event, rng *rand.Rand) {
	t.Helper()
	succeed(t, e.ChangeField(tournament.FieldChange{Kind: tournament.Withdrawal, Player: e.Players[4].ID, Bout: 3, Reason: "Last train"}))
	for bout := 2; bout <= e.Settings.Bouts; bout++ {
		playBout(t, e, bout, rng)
	}
	for _, a := range e.Settings.Own.Awards {
		for _, p := range e.Players {
			succeed(t, award.SetMark(e, tournament.Mark{Award: a.ID, Player: p.ID, Value: rng.IntN(a.Max + 1)}))
		}
	}
	succeed(t, e.Close())
	for i := 0; e.Settings.HasKnockOut() && i < len(e.Bracket().Bouts); i++ {
		if bout := e.Bracket().Bouts[i]; bout.Playable() {
			result := knockout.Result{Bout: bout.ID, Report: knockout.Report{Scores: new(randomTally(e.Settings.Own, rng))}}
			succeed(t, e.ChangeMainRound(func(b *knockout.Bracket) (knockout.Facts, error) { return b.Record(result) }))
		}
	}
}

func TestEveryDocumentOfAPackIsLegible(t *testing.T) {
	for name, players := range map[string]int{"swiss": 11, "twenty-points": 12, "round-robin": 7, "objectives": 11, "shared-points": 40, "extreme": 33} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, paper := extremePack(t), tournament.Letter
			if name != "extreme" {
				s, paper = builtInPack(t, name), tournament.A4
			}
			e, rng := packEvent(t, s, players), rand.New(rand.NewPCG(1, 2))
			if name == "extreme" {
				makeAwkward(t, e)
			}
			playBout(t, e, 1, rng)
			t.Run("begun", func(t *testing.T) { awkwardEvent{language: locale.German, paper: paper}.checkDocuments(t, e) })
			playOn(t, e, rng)
			for _, language := range locale.Languages() {
				t.Run(string(language), func(t *testing.T) { awkwardEvent{language: language, paper: paper}.checkDocuments(t, e) })
			}
		})
	}
}

func idsOf(e *tournament.Event) []string {
	return xslices.Map(printing.DocumentsOf(e), func(d printing.Document) string { return d.ID })
}

func TestAnEventHasOnlyTheDocumentsOfItsRules(t *testing.T) {
	championship, swiss := sampleEvent(t, 4, tournament.Preliminary), sampleEvent(t, 4, tournament.Preliminary)
	swiss.Settings.Pairing = rules.Swiss
	for e, want := range map[*tournament.Event]string{
		championship:                             "force-summaries pairings result-slips line-up-logs award-rankings award-certificates briefings",
		swiss:                                    "force-summaries line-up-logs award-rankings award-certificates briefings",
		packEvent(t, builtInPack(t, "swiss"), 4): "folders record-sheets force-summaries covers line-up-logs sword-fight-slips main-folders bout-sheets bracket",
		packEvent(t, builtInPack(t, "objectives"), 4):    "folders record-sheets force-summaries covers line-up-logs sword-fight-slips main-folders",
		packEvent(t, builtInPack(t, "shared-points"), 4): "folders record-sheets force-summaries covers line-up-logs sword-fight-slips main-folders bout-sheets bracket briefings tables reference",
	} {
		unused := xslices.Filter(printing.IDs(), func(id string) bool { return !slices.Contains(idsOf(e), id) })
		if got := strings.Join(unused, " "); got != want {
			t.Errorf("%v does without %s, want %s", e.Settings.PackName(), got, want)
		}
		for _, id := range unused {
			if _, err := tryPlan(e, id, printing.Selection{}); !errors.Is(err, message.New("printing.unused")) || locale.For(locale.German).Error(err) == "" {
				t.Errorf("%s: got %v", id, err)
			}
		}
	}
}

// textOf is a document's text without its spaces, which lines break at.
func textOf(t *testing.T, e *tournament.Event, id string, s printing.Selection) documentText {
	t.Helper()
	texts := xslices.Map(planOf(t, e, id, s).PageList(), func(p page.Page) string { return page.Trace(p).Text() })
	return documentText{t, id, strings.Join(texts, " ")}
}

type documentText struct {
	t        *testing.T
	id, text string
}

func (d documentText) has(texts ...string) documentText {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(d.text, text) {
			d.t.Errorf("%s lacks %q in: %s", d.id, text, d.text)
		}
	}
	return d
}

func (d documentText) lacks(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if strings.Contains(d.text, text) {
			d.t.Errorf("%s has %q in: %s", d.id, text, d.text)
		}
	}
}

func TestDocumentsFollowAPackWithoutACut(t *testing.T) {
	e, rng, all := packEvent(t, builtInPack(t, "swiss"), 11), rand.New(rand.NewPCG(1, 2)), printing.Selection{}
	e.Settings.Texts = e.Settings.Texts.WithReading("pack.slips", message.Text{EN: "Slips go into the red box."})
	textOf(t, e, "tournament-sheets", all).has("Victory points 0–20", "Supply drop · 10 turns", "red box", "14 Mar 2026 – 15 Mar 2026").lacks("Kills", "Edge", "Sheet 2")
	textOf(t, e, "check-in-list", all).has("Brings two maps", "5.00", "12.50 of 130.00 paid, 117.50 open (10 players)")
	textOf(t, e, "briefings", printing.Selection{Bouts: printing.Numbers{2}}).has("Supply drop", "10 turns", "150 minutes", "four crates").lacks("Relay")
	textOf(t, e, "rules", all).has("Drinks are at the bar.", "09:00–11:30", "red box", "Fairest opponent").lacks("Edge", "Sword", "°")
	textOf(t, e, "paper-kit", all).has("Result slip", "Opp. avg", "Relay masts").lacks("Not included", "kills", "bracket")
	textOf(t, e, "checklist", all).has("pair the next bout").lacks("bracket", "sword")
	playBout(t, e, 1, rng)
	textOf(t, e, "pairings", all).has("Pairings for bout 2", "Supply drop", "By table", "By name", "Bye").lacks("bout 1")
	playOn(t, e, rng)
	first := e.FinalStandings()[0]
	score := locale.For(locale.English).Say(first.Tally.Pair(e.Settings.Own.Main()))
	for _, id := range []string{"standings", "final-standings", "report", "certificates"} {
		textOf(t, e, id, all).has(first.Player.Name(), score).lacks("reliminary", "ain round", "Seed", "Provisional", "kills")
	}
	textOf(t, e, "certificates", all).has("Thank you for two days")
}

func TestAwardsAndPrizesHaveRankingsAndCertificates(t *testing.T) {
	e := packEvent(t, builtInPack(t, "twenty-points"), 6)
	for i, value := range []int{4, 9, 9, 7, 0} {
		succeed(t, award.SetMark(e, tournament.Mark{Award: "painting", Player: e.Players[i].ID, Value: value}))
	}
	textOf(t, e, "award-rankings", printing.Selection{}).has("1 03 "+e.Players[2].Name(), "3 04 "+e.Players[3].Name(), "Longest journey not given yet").lacks(e.Players[5].Name())
	textOf(t, e, "award-rankings", printing.Selection{Blank: true}).has(e.Players[5].Name(), "Painting 0–10")
	textOf(t, e, "award-certificates", printing.Selection{}).has("Painting: place 1", "Painting: place 3", "Judged 7 out of 10", "Fairest opponent").lacks(e.Players[0].Name(), "Longest journey")
	e.Marks, e.Prizes = nil, nil
	if _, err := tryPlan(e, "award-certificates", printing.Selection{}); !errors.Is(err, message.New("awardpaper.no-winners")) {
		t.Errorf("got %v", err)
	}
}

func TestEachSlipOnAPageIsScannedAndRemembered(t *testing.T) {
	e := packEvent(t, builtInPack(t, "swiss"), 11)
	playBout(t, e, 1, rand.New(rand.NewPCG(1, 2)))
	plan := planOf(t, e, "result-slips", printing.Selection{})
	want := []string{"X123900102", "X123900202", "X123900302", "X123900402", "X123900502"}
	if got := xslices.Map(plan.Sheets(), sheetcode.Code.String); !slices.Equal(got, want) || plan.Pages() != 2 {
		t.Fatalf("%v on %d pages", got, plan.Pages())
	}
	pdf, table := papertest.Write(t, plan.PageList()), e.Bout(2)[2]
	pdf.Want(1, "Bout 2 · Table 3", "Supply drop · 10 turns", e.Label(table.A), e.Label(table.B), "Signature")
	if scanned := slices.Sorted(slices.Values(pdf.Barcodes(1))); !slices.Equal(scanned, want[:4]) {
		t.Errorf("scanned %v", scanned)
	}
	if rest, err := plan.After(want[3]); err != nil || rest.Pages() != 1 {
		t.Errorf("after a jam: %v", err)
	}
	if got := sheetsOf(planOf(t, e, "result-slips", printing.Selection{TwoSided: true})); !slices.Equal(got, []string{"01/2", "-", "05/2", "-"}) {
		t.Errorf("two-sided: %v", got)
	}
	folder.MarkPrinted(e, plan.Sheets(), e)
	e.Players[slices.IndexFunc(e.Players, func(p roster.Player) bool { return p.ID == table.B })].LastName = "Renamed"
	if got := planOf(t, e, "outdated-sheets", printing.Selection{}).Sheets(); len(got) != 1 || got[0].String() != want[2] {
		t.Errorf("outdated: %v", got)
	}
}

func TestSpareSheetsNeverTakeTheCodeOfANotice(t *testing.T) {
	e := packEvent(t, extremePack(t), 4)
	sheets := planOf(t, e, "spare-sheets", printing.Selection{}).Sheets()
	if last := sheets[len(sheets)-1].Sheet; last != folder.SeededListSheet-1 {
		t.Errorf("the last code is that of sheet %d", last)
	}
	textOf(t, e, "tournament-sheets", printing.Selection{Players: printing.Numbers{1}}).has("BOUT 1 Scenario 1 ", "BOUT 15 Scenario 15 ")
}

func TestAnotherBookGetsNoTablesOnItsRecordSheets(t *testing.T) {
	s := builtInPack(t, "swiss")
	s.MechsPerBout, s.Own.Force.From = 1, ""
	e, first := packEvent(t, s, 4), printing.Selection{Players: printing.Numbers{1}}
	tank, _ := xslices.Find(unitfile.BuiltIn(), func(u unit.Unit) bool { return u.Type == unit.Tracked })
	e.Pools[0].A = []unit.Entry{unit.NewEntry(tank)}
	l := locale.For(locale.English)
	ours := []string{strings.ToUpper(l.T("tables.title.motive")), l.T("recordsheet.hit-from.front"), l.T("recordsheet.target-moved"), "Punch"}
	textOf(t, e, "record-sheets", first).has(ours...)
	e.Settings.Own.Book = "Core Rules"
	textOf(t, e, "record-sheets", first).lacks(ours...)
	printed(t, e, "record-sheets", first)
}

func TestLettersThatTheFontLacksAreFoundInAPack(t *testing.T) {
	e := packEvent(t, builtInPack(t, "swiss"), 4)
	e.Settings.Own.Scenarios[0].Briefing.DE = "Haltet die Burg 城 bis zuletzt."
	if notes := planOf(t, e, "briefings", printing.Selection{}).Notes; len(notes) > 0 {
		t.Errorf("in English: %v", notes)
	}
	if notes := planOf(t, e, "briefings", printing.Selection{Language: locale.German}).Notes; len(notes) != 1 || !strings.Contains(notes[0].Error(), "城") {
		t.Errorf("in German: %v", notes)
	}
}

func TestHandoutsComeInAsManyCopiesAsAsked(t *testing.T) {
	e := packEvent(t, builtInPack(t, "swiss"), 4)
	for id, want := range map[string]int{"briefings": 9, "tables": 6} {
		if got := planOf(t, e, id, printing.Selection{Copies: 3}).Pages(); got != want {
			t.Errorf("%s: %d pages, want %d", id, got, want)
		}
	}
}

func TestTheReportShowsADoubleForfeitAsItCounts(t *testing.T) {
	e := sampleEvent(t, 4, tournament.Preliminary)
	if err := e.Rule(tournament.Ruling{Kind: tournament.BothForfeit, Bout: 1, Player: e.Bout(1)[0].A, Reason: "both late"}); err != nil {
		t.Fatal(err)
	}
	textOf(t, e, "report", printing.Selection{Language: locale.English}).has("0:1 each")
}
