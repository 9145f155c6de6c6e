package standings_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/printjob"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/printing"
	"boutdesk/views/correction"
	"boutdesk/views/standings"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func demoDesk(t testing.TB, players int, stage tournament.Stage) *tournament.Event {
	t.Helper()
	e, err := demo.New(demo.Options{Players: players, Stage: stage, Seed: 1})
	must(t, err)
	return e
}

// oneBout has six players, of whom two go through, and a bout that side A won at each table with these losses.
func oneBout(t *testing.T, language locale.Language, losses ...int) (*app.Desk, *uitest.Driver) {
	t.Helper()
	e := demoDesk(t, 6, tournament.Preliminary)
	settings := e.Settings
	settings.Bouts, settings.Cut = 1, 2
	must(t, e.ChangeSettings(settings))
	for table, lost := range losses {
		must(t, e.Record(win(e, table, 2, lost)))
	}
	desk := apptest.NewDesk(t, e)
	return desk, uitest.Open(t, desk, language, standings.New)
}

func win(e *tournament.Event, table, kills, losses int) tournament.SheetLine {
	return tournament.SheetLine{Bout: 1, Player: e.Pairings[table].A, Tally: rules.NewTally(kills, losses)}
}

func correct(t *testing.T, d *uitest.Driver, line tournament.SheetLine) {
	t.Helper()
	must(t, correction.Apply(d.Context, correction.Change{
		Try:  func(e *tournament.Event) error { return e.Record(line) },
		Save: func() error { return d.Context.Desk.RecordLines(line) },
	}))
	d.Settle()
}

func TestBeforeTheDrawTheScreenLeadsThere(t *testing.T) {
	d := uitest.Open(t, apptest.NewDesk(t, demoDesk(t, 8, tournament.Registration)), locale.English, standings.New)
	d.Press(fyne.KeyF2, fyne.KeyF4, fyne.KeyF5)
	d.Tap("Go to Draw")
	if d.WentTo != ui.DrawScreen || d.HasDialog() {
		t.Errorf("went to %q", d.WentTo)
	}
}

func TestClosingListsWhatIsOpen(t *testing.T) {
	desk, d := oneBout(t, locale.English, 0, 1)
	d.Expect("Provisional: 2 of 3 results are in", "A result comes from only one player's sheet")
	d.Press(fyne.KeyF4)
	d.Expect("cannot be closed yet", "bout 1 table 3")
	d.Capture("standings-open")
	d.Type("\n")
	if desk.Event().Closed() || d.WentTo != ui.BoutsScreen {
		t.Errorf("closed: %v, went to %q", desk.Event().Closed(), d.WentTo)
	}
}

func TestThreeLevelPlayersFightItOut(t *testing.T) {
	desk, d := oneBout(t, locale.English, 0, 0, 0)
	d.Expect("3 sword fights are needed", "Provisional")
	d.Capture("standings-owed")
	d.Press(fyne.KeyF2)
	d.Expect("Sword fight for places 1–3")
	d.Type("662311\n")
	for range 10 { // the lower number wins, so that the three cannot beat each other in a circle for ever
		if owed := desk.Event().Standings().Owed; len(owed) > 0 {
			d.Press(fyne.KeyF2)
			d.Type(map[bool]string{true: "a\n", false: "b\n"}[owed[0].A < owed[0].B])
		}
	}
	d.Expect("no sword fight is needed")
	d.Ctrl(fyne.KeyTab)
	d.Capture("standings-fights")
	d.Type("\n")
	d.Expect("strikes with 6 and 6", "wins the sword fight")
	d.Press(fyne.KeyEscape, fyne.KeyF4)
	d.Capture("standings-close")
	d.Type("\n")
	if e := desk.Event(); !slices.Equal(e.Seeds, e.Standings().Qualifiers()) || len(e.Seeds) != 2 {
		t.Errorf("the seeds are %v", e.Seeds)
	}
}

func TestACorrectionSaysWhichFightsLapse(t *testing.T) {
	desk, d := oneBout(t, locale.English, 0, 0, 1)
	d.Press(fyne.KeyF2)
	d.Type("a\n")
	correct(t, d, win(desk.Event(), 2, 2, 0))
	d.Expect("Sword fights now needed", "Sword fights that no longer count")
	d.Type("\n")
	d.Ctrl(fyne.KeyTab)
	d.Expect("no longer counts", "3 to go")
	d.Press(fyne.KeyEnd, fyne.KeyDelete)
	if fights := desk.Event().SwordFights; len(fights) != 0 {
		t.Errorf("%d fights are still stored", len(fights))
	}
}

func TestACorrectionAfterClosing(t *testing.T) {
	desk, d := oneBout(t, locale.English, 0, 1)
	must(t, desk.RecordLines(win(desk.Event(), 2, 1, 0)))
	must(t, desk.CloseRound())
	bracket, err := printjob.Plan(desk, "bracket", printing.Selection{})
	must(t, err)
	must(t, printjob.SavePDF(t.Context(), desk, bracket, filepath.Join(t.TempDir(), "bracket.pdf"), nil))
	announced, upset := desk.Event().Seeds, win(desk.Event(), 1, 0, 0)

	correct(t, d, upset)
	d.Expect("qualifies", "To be printed again", "Save and re-seed")
	d.Press(fyne.KeyEscape)
	if line, _ := desk.Event().Line(1, upset.Player); line == upset {
		t.Fatal("Escape saved the correction")
	}

	correct(t, d, upset)
	d.Tap("Save, but keep the bracket")
	d.Expect("no longer match the standings")
	if !slices.Equal(desk.Event().Seeds, announced) {
		t.Fatal("the bracket was not kept")
	}

	d.Press(fyne.KeyF5)
	d.Type("\n")
	if e := desk.Event(); e.Seeds[1] != e.Pairings[2].A || e.SeedsOutdated() {
		t.Errorf("after re-seeding the seeds are %v", e.Seeds)
	}
}

func TestEnterAloneNeverDiscardsAPlayedBout(t *testing.T) {
	desk := apptest.NewDesk(t, demoDesk(t, 32, tournament.Finished))
	d := uitest.Open(t, desk, locale.German, standings.New)
	played := func() []knockout.Result { return desk.Event().Main.Results }
	before := len(played())
	ruling := tournament.Ruling{Kind: tournament.AdjustPoints, Player: desk.Event().Seeds[0], Points: -9, Reason: "Würfelbecher"}
	must(t, correction.Apply(d.Context, correction.Change{
		Try: func(e *tournament.Event) error { return e.Rule(ruling) }, Save: func() error { return desk.Rule(ruling) },
	}))
	d.Expect("Die Hauptrunde hat begonnen")
	d.Capture("standings-correction")
	d.Type("\n")
	d.Press(fyne.KeyF4)
	d.Type("\n")
	if len(played()) != before || before == 0 {
		t.Errorf("%d of %d results are left", len(played()), before)
	}
}

func TestEveryRowHasItsReasonAndItsBouts(t *testing.T) {
	desk := apptest.NewDesk(t, demoDesk(t, 33, tournament.Main))
	d := uitest.Open(t, desk, locale.German, standings.New)
	d.ExpectFits()
	d.Capture("standings")
	e := desk.Event()
	for _, row := range e.Standings().Rows[:10] {
		d.Expect(row.Player.Label(), d.Context.Translate(row.Reason))
	}
	ninth := e.Standings().Rows[8].Player
	d.Type(ninth.Number.String() + "\n")
	d.Capture("standings-player")
	for _, result := range tournament.ResultsOf(e.Results(), ninth.ID) {
		if !result.IsBye() {
			d.Expect(e.Label(result.Opponent(ninth.ID)))
		}
	}
	d.Tap("Ergebnisse der Mappe öffnen")
	if d.WentTo != ui.BoutsScreen || d.Target.Player != ninth.ID {
		t.Errorf("went to %q at %+v", d.WentTo, d.Target)
	}
}

func TestReasonsStayWholeInANarrowWindow(t *testing.T) {
	d := uitest.Open(t, apptest.NewDesk(t, demoDesk(t, 33, tournament.Main)), locale.German, standings.New)
	for _, size := range []fyne.Size{uitest.ViewportSize, fyne.NewSize(740, 630)} {
		d.Window.Resize(size)
		d.Capture("standings-narrow")
		for _, label := range uitest.All[*widgets.Label](d) {
			if label.IsCut() && strings.Contains(label.Text, "Punkte") {
				t.Errorf("at %v, %q is cut off", size, label.Text)
			}
		}
	}
}

func TestSlipsAndStandingsOpenInTheViewer(t *testing.T) {
	_, d := oneBout(t, locale.English, 0, 0, 0)
	d.Press(fyne.KeyF3)
	d.Type("\n")
	d.Ctrl(fyne.KeyP)
	d.Type("\n")
	if len(d.Viewed) != 2 || !strings.Contains(d.Viewed[0], "slip") || !strings.Contains(d.Viewed[1], "Standings") {
		t.Errorf("opened %v", d.Viewed)
	}
}

func BenchmarkOpenWith512Players(b *testing.B) {
	d := uitest.Open(b, apptest.NewDesk(b, demoDesk(b, 512, tournament.Main)), locale.German, standings.New)
	for b.Loop() {
		screen := standings.New(d.Context)
		d.Shell.ShowScreen(screen, screen.Content())
	}
}

func TestMissingResultsLeadToTheBoutsEvenWithoutUnits(t *testing.T) {
	e, err := demo.New(demo.Options{Players: 4})
	if err != nil {
		t.Fatal(err)
	}
	e.Pools = nil
	d := uitest.Open(t, apptest.NewDesk(t, e), locale.English, standings.New)
	if d.Press(fyne.KeyF4, fyne.KeyReturn); d.WentTo != ui.BoutsScreen {
		t.Errorf("went to %q", d.WentTo)
	}
}
