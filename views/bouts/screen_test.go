package bouts

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

// fixture is the Bouts screen of a drawn event without results.
type fixture struct {
	*uitest.Driver
	t     testing.TB
	desk  *app.Desk
	world *apptest.World
}

func open(tb testing.TB, players int, language locale.Language) fixture {
	tb.Helper()
	e, err := demo.New(demo.Options{Players: players, Seed: 1})
	if err != nil {
		tb.Fatal(err)
	}
	world := apptest.NewWorld(tb)
	desk := world.NewDesk(tb, e)
	return fixture{uitest.Open(tb, desk, language, New), tb, desk, world}
}

func (f fixture) id(number roster.Number) roster.ID {
	player, _ := f.desk.Event().PlayerByNumber(number)
	return player.ID
}

func (f fixture) result(number roster.Number, bout int) tournament.Result {
	return tournament.ResultsOf(f.desk.Event().Results(), f.id(number))[bout-1]
}

func (f fixture) opponent(number roster.Number, bout int) roster.Number {
	player, _ := f.desk.Event().Player(f.result(number, bout).Opponent(f.id(number)))
	return player.Number
}

// wantSheet compares a folder's stored lines; "" is no line.
func (f fixture) wantSheet(number roster.Number, lines ...string) {
	f.t.Helper()
	for i, want := range lines {
		got := ""
		if line, ok := f.desk.Event().Line(i+1, f.id(number)); ok {
			got = locale.For(locale.English).Say(line.Describe(f.desk.Event().Settings.Pack()))
		}
		if got != want {
			f.t.Errorf("folder %v, bout %d: got %q, want %q", number, i+1, got, want)
		}
	}
}

func (f fixture) wantState(number roster.Number, bout int, want tournament.ResultState) {
	f.t.Helper()
	if got := f.result(number, bout).State; got != want {
		f.t.Errorf("folder %v, bout %d is %s, want %s", number, bout, got, want)
	}
}

func TestAFolderTakesItsNumberAndEightDigitsAsOneAction(t *testing.T) {
	f := open(t, 32, locale.German)
	f.Capture("bouts-idle")
	f.Type("7\n21021")
	f.Capture("bouts-typing")
	f.Type("120")
	f.Press(fyne.KeyEnter) // the keypad's
	f.wantSheet(7, "2:1", "0:2", "1:1", "2:0")
	f.wantState(7, 1, tournament.Unconfirmed)
	f.Expect("4 Zeilen für 07", "4 unbestätigt")
	f.ExpectFits()
	f.Type("8\n00000000\n")
	f.wantSheet(8, "0:0", "0:0", "0:0", "0:0")

	if err := f.desk.Undo(); err != nil {
		t.Fatal(err)
	}
	f.Settle()
	f.wantSheet(8, "", "", "", "")
	f.wantSheet(7, "2:1", "0:2", "1:1", "2:0")
	f.ExpectNo("nicht gespeichert")
}

func TestMarksAndEdgeHaveOneKeyInEitherLanguageAndOnTheKeypad(t *testing.T) {
	f := open(t, 32, locale.English)
	for number, keys := range map[roster.Number]string{1: "21ebif", 2: "21ELUK", 3: "21+-/*"} {
		f.Type(fmt.Sprintf("%d\n%s\n", number, keys))
		f.wantSheet(number, "2:1 with Edge", "blank", "illegible", "forfeited")
	}
}

func TestAByeIsSkipped(t *testing.T) {
	f := open(t, 33, locale.German)
	bye := f.desk.Event().Bout(2)[16]
	player, _ := f.desk.Event().Player(bye.A)
	f.Type(fmt.Sprintf("%d\n21e-10", player.Number))
	f.Capture("bouts-bye")
	f.Type("\n")
	f.wantSheet(player.Number, "2:1 with Edge", "", "blank", "1:0")

	f.Type(fmt.Sprintf("%d\n21100212\n", player.Number))
	f.Expect("mehr Ziffern getippt")
	f.wantSheet(player.Number, "2:1 with Edge", "", "blank", "1:0")
}

func TestWhatCannotBeSavedStaysInTheBoxes(t *testing.T) {
	f := open(t, 32, locale.English)
	f.Type("99\n")
	f.Expect("Nobody has the number 99")

	f.Type("7\n21301120\n")
	f.Expect("3:0 is not possible")
	f.Capture("bouts-impossible")
	f.wantSheet(7, "", "", "", "")
	f.Type("2\n") // the cursor is on the wrong digit
	f.wantSheet(7, "2:1", "2:0", "1:1", "2:0")

	f.Type("9\n210\n")
	f.Expect("needs both kills and losses")
	f.world.SetDiskFull(true)
	f.Type("01\n")
	f.wantSheet(9, "", "")
	f.world.SetDiskFull(false)
	f.Type("\n")
	f.wantSheet(9, "2:1", "0:1", "", "")
}

func TestLinesAreCorrectedClearedAndDiscarded(t *testing.T) {
	f := open(t, 32, locale.English)
	f.Type("7\n21021122")
	f.Press(fyne.KeyBackspace)
	f.Type("0\n7\n")
	f.Press(fyne.KeyDown)
	f.Type("12\n7\n")
	f.Press(fyne.KeyDelete)
	f.wantSheet(7, "", "1:2", "1:1", "2:0")
	f.Type("0000")
	f.Press(fyne.KeyEscape)
	f.Type("7\n\n")
	f.wantSheet(7, "", "1:2", "1:1", "2:0")
}

func TestAScanNeverLandsInAScoreAndSavesTheFolderInHand(t *testing.T) {
	f := open(t, 32, locale.English)
	f.Type("7\n2102X123000901\n1120")
	if len(f.Scanned) != 1 || f.Scanned[0] != "X123000901" {
		t.Errorf("the window got %v", f.Scanned)
	}
	f.Screen.(ui.Targeter).Open(ui.Target{Player: f.id(9)})
	f.wantSheet(7, "2:1", "0:2", "1:1", "2:0")
	f.Type("10\n")
	f.wantSheet(9, "1:0")
}

func TestADisagreementWaitsUntilItIsSettled(t *testing.T) {
	f := open(t, 32, locale.German)
	other := f.opponent(7, 1)
	f.Type(fmt.Sprintf("7\n21\n%d\n20", other))
	f.Expect("Widerspruch", "Gegner: 2:1 gewonnen")
	f.Type("\n")
	f.wantState(7, 1, tournament.Disputed)
	f.Expect("Zu klären (1)", f.desk.Event().Label(f.id(7))+" steht „2:1 gewonnen“", f.desk.Event().Label(f.id(other))+" „2:0 gewonnen“")
	f.Capture("bouts-dispute")
	f.ExpectFits()

	f.Press(fyne.KeyF4, fyne.KeyReturn)
	f.Capture("bouts-settle")
	f.Press(fyne.KeyReturn)
	f.Capture("bouts-ruling")
	f.Type("Beide befragt\n")
	r := f.result(7, 1)
	if r.State != tournament.Ruled || r.Ruling.Reason != "Beide befragt" || r.ScoreA.Tally.Made != r.LineA.Made || r.ScoreA.Tally.Conceded != r.LineA.Conceded {
		t.Errorf("got %+v", r)
	}
	f.Expect("Nichts zu klären")

	f.Press(fyne.KeyF5)
	f.Capture("bouts-rulings")
	f.Press(fyne.KeyDelete)
	f.wantState(7, 1, tournament.Disputed)
}

func TestBoutByBoutGoesDownTheTables(t *testing.T) {
	f := open(t, 7, locale.German)
	f.Press(fyne.KeyF3)
	f.Type("21\n20=\n11")
	f.Capture("bouts-by-bout")
	f.ExpectFits()
	f.Type("12\n0220\n")
	want := []tournament.ResultState{
		tournament.Unconfirmed, tournament.Confirmed, tournament.Disputed, tournament.ByBye, tournament.Confirmed, tournament.Open,
	}
	for i, r := range f.desk.Event().Results()[:len(want)] {
		if r.State != want[i] {
			t.Errorf("bout %d, table %d is %s, want %s", r.Bout, r.Table, r.State, want[i])
		}
	}
}

func TestDigitsFindTheFormWhereverTheFocusIs(t *testing.T) {
	f := open(t, 8, locale.English)
	f.Window.Canvas().Unfocus()
	f.Type("7\n21\n")
	f.wantSheet(7, "2:1")
	f.Ctrl(fyne.KeyTab)
	f.Type("02=\n")
	if r := f.desk.Event().Results()[0]; r.State != tournament.Confirmed || r.ScoreB.Tally.Made != 2 {
		t.Errorf("table 1 is %+v", r)
	}
}

func TestSwissGoesOnWithTheNewBout(t *testing.T) {
	f := open(t, 4, locale.English)
	settings := f.desk.Event().Settings
	settings.Pairing = rules.Swiss
	if err := f.desk.ChangeSettings(settings); err != nil {
		t.Fatal(err)
	}
	f.Settle()
	f.Press(fyne.KeyF3)
	f.Type("21=\n10=\n")
	if err := f.desk.PairNext(); err != nil {
		t.Fatal(err)
	}
	f.Settle()
	f.Type("22")
	f.Press(fyne.KeyF2)
	f.Expect("not saved yet")
	f.Type("1\n11\n")
	if line, _ := f.desk.Event().Line(2, f.id(1)); line.Made != 1 || line.Conceded != 1 {
		t.Errorf("bout 2 of player 1 is %+v", line)
	}
	f.Press(fyne.KeyF3)
	f.Expect("Bout 2, table 1")
}

func TestRulingsNeedAReasonAndChangeTheStandings(t *testing.T) {
	f := open(t, 8, locale.English)
	f.Press(fyne.KeyF6)
	f.Type("3\ta\t-2\n")
	f.Expect("Give a reason")
	f.Type("Late\n")
	if row, _ := f.desk.Event().Standings().Row(f.id(3)); row.Points != -2 {
		t.Errorf("player 3 has %d points", row.Points)
	}

	f.Press(fyne.KeyF6)
	f.Type("4\tf\t2\tAbsent\n")
	if r := f.result(4, 2); r.State != tournament.Ruled || r.ScoreOf(f.id(4)) != (rules.Result{Tally: rules.NewTally(0, 1)}) {
		t.Errorf("got %+v", r)
	}

	f.Press(fyne.KeyF6)
	f.Type("5\tee\n")
	if p, _ := f.desk.Event().PlayerByNumber(5); p.Left.Cause != roster.Excluded || p.Left.Reason != "Used dice other than the organisers'" {
		t.Errorf("got %+v", p.Left)
	}
	f.Press(fyne.KeyF5, fyne.KeyEnd, fyne.KeyDelete)
	if p, _ := f.desk.Event().PlayerByNumber(5); p.HasLeft() {
		t.Errorf("still out: %+v\n%s", p.Left, f.Text())
	}
}

func TestBeforeTheDrawItLeadsThere(t *testing.T) {
	d := uitest.Open(t, apptest.NewDesk(t, tournament.New("Cup", 1)), locale.English, New)
	d.Press(fyne.KeyF3, fyne.KeyF6, fyne.KeyReturn)
	if d.WentTo != ui.DrawScreen {
		t.Errorf("went to %q", d.WentTo)
	}
}

func TestASheetIsWorkedByMouse(t *testing.T) {
	f := open(t, 8, locale.English)
	f.Type("7")
	test.Tap(uitest.All[*box](f.Driver)[3]) // the kills of bout 2
	f.Type("21")
	test.Tap(uitest.All[*legendEntry](f.Driver)[1])
	f.Tap("Save (Enter)")
	f.wantSheet(7, "", "2:1", "illegible", "")

	f.Type("8\n10")
	f.Window.Canvas().Unfocus() // a click beside the sheet
	f.Type("\n")
	f.wantSheet(8, "1:0")
}

func TestANumberThatNobodyHasShowsNobodysSheet(t *testing.T) {
	f := open(t, 32, locale.English)
	f.Type("9")
	f.ExpectNo("Take a folder")
	f.Type("9")
	f.Expect("Take a folder")
}

func TestADroppedTableIsImported(t *testing.T) {
	f := open(t, 8, locale.English)
	path := filepath.Join(t.TempDir(), "results.csv")
	if err := os.WriteFile(path, []byte("bout,number,kills,losses\n1,7,2,1\nTotal,,2,1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	f.Screen.(ui.Dropper).Drop([]string{path})
	f.Settle()
	f.Expect("Line 3: “Total, 2, 1” is a row of sums")
	f.wantSheet(7, "2:1")
}
