package mainround_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/app/formats/unitfile"
	"boutdesk/assets/locale"
	"boutdesk/model/knockout"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/unit"
	"boutdesk/model/xslices"
	"boutdesk/views/mainround"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

type desk struct {
	*uitest.Driver
	t     *testing.T
	world *apptest.World
	desk  *app.Desk
}

func open(t *testing.T, stage tournament.Stage, language locale.Language, prepare func(*tournament.Event)) desk {
	t.Helper()
	world := apptest.NewWorld(t)
	e, err := demo.New(demo.Options{Stage: stage, Seed: 1, Day: world.Now()})
	if err != nil {
		t.Fatal(err)
	}
	if prepare != nil {
		prepare(e)
	}
	d := world.NewDesk(t, e)
	return desk{uitest.Open(t, d, language, mainround.New), t, world, d}
}

func (d desk) bout(round knockout.Round, index int) knockout.Bout {
	bout, _ := d.desk.Event().Bracket().Bout(knockout.BoutID{Round: round, Index: index})
	return bout
}

func (d desk) expectVerdict(index int, basis knockout.Basis, winner knockout.Side) {
	d.t.Helper()
	if v := d.bout(knockout.QuarterFinal, index).Verdict; v.Basis != basis || v.Winner != winner || d.HasDialog() {
		d.t.Fatalf("quarter-final %d: %+v, want %s for %q\n%s", index+1, v, basis, winner, d.Text())
	}
}

// lineUps gives the quarter-finals' A and B sides their forces.
func lineUps(a, b []int) func(*tournament.Event) {
	return func(e *tournament.Event) {
		for _, bout := range e.Bracket().BoutsOf(knockout.QuarterFinal) {
			for i, lineUp := range [][]int{a, b} {
				e.Main.Logs = append(e.Main.Logs, knockout.Log{Round: knockout.QuarterFinal, Player: bout.Corners[i].ID, Typed: true, LineUp: lineUp})
			}
		}
	}
}

func withoutPools(e *tournament.Event) { e.Main.Plans = nil }

func TestWinnersAloneLeadToAChampion(t *testing.T) {
	d := open(t, tournament.Main, locale.English, withoutPools)
	d.Type("121")
	d.Type("\n2")
	d.Capture("winner")
	d.Type("\n112")
	champion, _ := d.desk.Event().Bracket().Champion()
	if champion.Seed != 2 {
		t.Fatalf("the champion is %+v, want seed 2", champion)
	}
	d.Press(fyne.KeyF5)
	d.Expect(champion.Name + " is the champion, from seed 2.")

	d.Press(fyne.KeyF4, fyne.KeyHome)
	d.Type("\n2\n")
	d.Expect("Semi-final 1: this result is discarded", "Final: this result is discarded")
	d.Capture("consequences")
	d.Press(fyne.KeyEscape)
	if !d.desk.Event().Bracket().Finished() {
		t.Fatal("Escape did not keep the results")
	}
	d.Type("\n\n")
	d.expectVerdict(0, knockout.Entered, knockout.B)
}

func TestSelectionWithALateLogAndAnIllegalLineUp(t *testing.T) {
	d := open(t, tournament.Main, locale.English, nil)
	d.Capture("selection-before")
	d.Press(fyne.KeyF6)
	d.world.Advance(9 * time.Minute)
	d.Type("234567")
	d.Type("\n1 2")
	d.Type(sheetcode.Code{Event: d.desk.Event().Details.Code, Round: 1, Folder: 1, Sheet: sheetcode.LineUpLog}.String() + "\n")
	d.Expect("The line-up is legal.")
	d.Type("\n\n1 5 6 7 8")
	d.Expect("5 units, 1 too many", "over the limit")
	d.Capture("line-up")
	d.Type("\n")
	d.world.Advance(72 * time.Second)
	d.Screen.(ui.Ticker).Tick()
	d.Expect("+00:12", "time is up and the log is not in")
	d.Capture("selection")
	if !d.bout(knockout.QuarterFinal, 0).Corners[0].Log.IsIn() {
		t.Error("the scan in the dialog stamped nothing")
	}

	d.Type("e")
	d.Capture("exclusion")
	d.Type("\n")
	d.expectVerdict(3, knockout.Walkover, knockout.B)
	if corner := d.bout(knockout.QuarterFinal, 3).Corners[0]; corner.Exit.Ground != knockout.IllegalLineUp || len(corner.Log.LineUp) != 5 {
		t.Errorf("excluded as %+v with %v", corner.Exit, corner.Log.LineUp)
	}
	d.Type("e\n")
	d.expectVerdict(3, "", knockout.Nobody)

	d.Type("8")
	d.Expect("log handed in 0 min 12 s late")
	d.Type("t9.09.58\n\n")
	d.Expect("Give a reason")
	d.Type("was in the queue\nr")
	if corner := d.bout(knockout.QuarterFinal, 0).Corners[1]; corner.Late != 0 || !corner.Log.Ready {
		t.Errorf("seed 8 is late by %v, ready: %t", corner.Late, corner.Log.Ready)
	}
}

func TestResultsAskOnlyWhatTheVerdictNeeds(t *testing.T) {
	d := open(t, tournament.Main, locale.English, lineUps([]int{1, 2}, []int{1, 3}))
	d.Type("\n\t \t\t ")
	d.Expect("wins on BV shot down")
	d.ExpectNo("Armour and structure lost")
	d.Type("\n")
	if basis := d.bout(knockout.QuarterFinal, 0).Verdict.Basis; basis != knockout.MoreBV {
		t.Fatalf("decided by %s", basis)
	}

	d.Type("\n \t\t \n999\n")
	d.Expect("cannot lose 999")
	d.Capture("result-points")
	d.Press(fyne.KeyBackspace, fyne.KeyBackspace, fyne.KeyBackspace)
	d.Type("41\n40\n")
	d.expectVerdict(1, knockout.LessDamage, knockout.B)

	d.Type("\n \t \t \t \n1\n2\n4\n")
	d.Expect("A sword fight decides")
	d.Capture("result-fight")
	d.Type("\t1\n")
	d.expectVerdict(2, knockout.MutualSwordFight, knockout.A)
	if hits := d.bout(knockout.QuarterFinal, 2).Result.Report.Fight.StartingHits; hits != [2]int{2, 4} {
		t.Errorf("the fight began from %v", hits)
	}

	d.Type("\n ")
	d.Tap("Overrule the verdict")
	d.Type("\n1\n\n")
	d.Expect("Give a reason")
	d.Capture("result-overrule")
	d.Type("sheet illegible\n")
	d.expectVerdict(3, knockout.Overruled, knockout.A)
}

func TestAWipedOutWinnerIsConfirmedFirst(t *testing.T) {
	d := open(t, tournament.Main, locale.English, lineUps([]int{1}, []int{1, 2, 3}))
	d.Type("\n \t \t \n")
	d.Expect("The wiped-out side wins")
	if d.bout(knockout.QuarterFinal, 0).HasResult {
		t.Fatal("saved before the warning")
	}
	d.Type("\n")
	d.expectVerdict(0, knockout.MoreKills, knockout.A)
}

func TestTheNinthMovesUp(t *testing.T) {
	d := open(t, tournament.Main, locale.German, withoutPools)
	seeds, next := d.desk.Event().Seeds, d.desk.Event().Successors()
	d.Tap("Nachrücken…")
	d.Type("\tZug verpasst\t\t")
	d.Press(fyne.KeyHome)
	d.Capture("leave")
	d.Tap("Weiter")
	d.Expect("verlässt die Hauptrunde", "Viertelfinale 1: jetzt")
	d.Tap("Ausführen")
	if now := d.desk.Event().Seeds; now[0] != seeds[1] || now[7] != next[0].ID || d.HasDialog() {
		t.Errorf("the seeds went from %v to %v", seeds, now)
	}
}

func TestSpecificationsAreCountedAndRefused(t *testing.T) {
	d := open(t, tournament.Registration, locale.English, nil)
	plan := func() knockout.Plan { return d.desk.Event().Bracket().Plan(knockout.QuarterFinal) }
	d.Context.Focus.Set(uitest.All[*widgets.NumberEntry](d.Driver)[0])
	d.Type("300\n")
	d.Expect("Not saved. No line-up from this pool")
	if d.Screen.(ui.Drafter).Unsaved() == "" {
		t.Error("quitting would drop the figure unasked")
	}
	if plan().Specs.MaxBV == 300 {
		t.Error("stored specifications that allow nothing")
	}
	d.Context.Focus.Set(uitest.All[*widgets.NumberEntry](d.Driver)[0])
	d.Type("3000\n")
	d.Expect(d.Context.Translate(plan().Specs.CountLineUps(plan().Units())))
	if plan().Specs.MaxBV != 3000 {
		t.Errorf("stored %+v", plan().Specs)
	}
}

func TestAPoolUnitGetsItsAmmunition(t *testing.T) {
	gunner, _ := xslices.Find(unitfile.BuiltIn(), func(u unit.Unit) bool {
		return strings.HasPrefix(append(u.Mounts(unit.Ammo), unit.Mount{})[0].Name, "AC/")
	})
	d := open(t, tournament.Main, locale.English, func(e *tournament.Event) { e.Bracket().Plan(knockout.QuarterFinal).Pool[0] = unit.NewEntry(gunner) })
	d.Press(fyne.KeyF2, fyne.KeyHome)
	d.Capture("pool")
	d.Tap("Ammunition…")
	d.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	bin := d.desk.Event().Bracket().Plan(knockout.QuarterFinal).Pool[0].Unit.Mounts(unit.Ammo)[0]
	if !strings.Contains(bin.Name, "Caseless") || bin.Shots != 2*gunner.Mounts(unit.Ammo)[0].Shots {
		t.Errorf("the bin holds %d of %s", bin.Shots, bin.Name)
	}
}

func TestEveryTabFitsInGerman(t *testing.T) {
	for name, prepare := range map[string]func(*tournament.Event){
		"finished": nil,
		"cut-32":   func(e *tournament.Event) { e.Main, e.Seeds, e.Settings.Cut = tournament.MainRound{}, nil, 32 },
	} {
		d := open(t, tournament.Finished, locale.German, prepare)
		for _, key := range []fyne.KeyName{fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5} {
			d.Press(key)
			d.ExpectFits()
			d.Capture(name + "-" + string(key))
		}
	}
}

func TestTheNextStepLeadsToTheTabThatIsDue(t *testing.T) {
	d := open(t, tournament.Main, locale.English, nil)
	d.Press(fyne.KeyF5)
	d.Screen.(ui.Targeter).Open(ui.Target{Item: "due"})
	d.Expect("Hand out the sealed folders")
}

func TestADigitMeantForAStampRecordsNoWinner(t *testing.T) {
	d := open(t, tournament.Main, locale.English, nil)
	d.Press(fyne.KeyF6, fyne.KeyF4)
	d.Type("1")
	bout := d.bout(knockout.QuarterFinal, 0)
	if bout.HasResult {
		t.Errorf("recorded %+v", bout.Result)
	}
	d.Expect("No line-up is typed for " + bout.Corners[0].Name)
}

func TestEveryTabIsNarrowEnoughForAScaleOf150(t *testing.T) {
	const room = 911 - 170 // without the rail
	d := open(t, tournament.Finished, locale.German, nil)
	for _, key := range []fyne.KeyName{fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5} {
		if d.Press(key); d.Shell.MinSize().Width > room {
			t.Errorf("the tab on %s needs %v", key, d.Shell.MinSize())
		}
	}
}

func TestAnExclusionNeedsItsGroundChosen(t *testing.T) {
	d := open(t, tournament.Main, locale.English, withoutPools)
	d.Type("e\t\tloaded dice\n")
	d.Expect("Choose the ground")
	d.Type("o\n")
	if exits := d.desk.Event().Main.Exits; len(exits) != 1 || exits[0].Ground != knockout.OtherDice {
		t.Errorf("the exits are %+v\n%s", exits, d.Text())
	}
}

func TestUnequalForcesArePointedOutBeforeSaving(t *testing.T) {
	d := open(t, tournament.Main, locale.English, lineUps([]int{1, 2, 3}, []int{4, 5}))
	d.Press(fyne.KeyF4, fyne.KeyReturn)
	d.Type(" \t\t\t \n")
	names := d.bout(knockout.QuarterFinal, 0).Names()
	d.Expect("The forces are of unequal size", names[0]+" 2, "+names[1]+" 1.")
	d.Capture("unequal")
	if d.bout(knockout.QuarterFinal, 0).HasResult {
		t.Fatal("saved before the desk was told")
	}
	d.Type("\n")
	if v := d.bout(knockout.QuarterFinal, 0).Verdict; v.Basis != knockout.MoreBV {
		t.Errorf("verdict: %+v", v)
	}
}

func longNamesakes(e *tournament.Event) {
	for i := range e.Players {
		e.Players[i].FirstName, e.Players[i].LastName = "Maximiliane Theodora", "Freifrau von Hohenzollern-Sigmaringen zu Wolkenstein"
	}
}

func TestNamesakesWithLongNamesAreToldApartAndFit(t *testing.T) {
	d := open(t, tournament.Main, locale.German, func(e *tournament.Event) {
		longNamesakes(e)
		lineUps([]int{1, 2}, []int{1, 2})(e)
	})
	for _, corner := range d.bout(knockout.QuarterFinal, 0).Corners {
		if want := d.desk.Event().Label(corner.ID); corner.Name != want {
			t.Errorf("a namesake is called %q, want %q", corner.Name, want)
		}
	}
	look := func(name string) {
		t.Helper()
		d.Capture("long-" + name)
		for _, choice := range uitest.All[*widgets.Choice](d.Driver) {
			if width := choice.MinSize().Width; width > 520 {
				t.Errorf("%s: %q needs a width of %v", name, choice.Options, width)
			}
		}
		d.ExpectFits()
	}
	d.Press(fyne.KeyF3)
	look("selection")
	d.Type("\n")
	look("lineup")
	d.Press(fyne.KeyEscape, fyne.KeyF4)
	look("bracket")
	d.Type("e")
	look("exclusion")
	d.Press(fyne.KeyEscape, fyne.KeyReturn)
	d.Type("\n0\n0\n0\n0\n")
	d.Tap(d.Context.T("mainround.result.overrule"))
	look("result")
}

func TestAFurtherRuleMakesALineUpIllegal(t *testing.T) {
	d := open(t, tournament.Main, locale.English, lineUps([]int{1, 2}, []int{1, 3}))
	d.Press(fyne.KeyF2)
	d.Tap("Further rules (0)…")
	d.Type("\n\t\t\t2300")
	d.Expect("The total BV must be at most 2,300.")
	d.Type("\n")
	d.Tap("Save")
	d.Expect("illegal")
	d.Type("\n")
	d.Expect("Further rules (1)…", "1 legal line-up")
	d.Capture("further-rules")
	if corner := d.bout(knockout.QuarterFinal, 0).Corners[1]; corner.Legal() || corner.Breaches[0].Further == nil {
		t.Errorf("the breaches are %v", corner.Breaches)
	}
}

func TestAPoolWithoutSpecificationsIsPointedOut(t *testing.T) {
	d := open(t, tournament.Registration, locale.English, func(e *tournament.Event) { e.Main.Plans[0].Specs = knockout.Specs{} })
	d.Expect("may field the whole pool")
	d.Context.Focus.Set(uitest.All[*widgets.NumberEntry](d.Driver)[0])
	d.Type("3000\n")
	d.ExpectNo("may field the whole pool")
}

func TestSavingBoutSheetsSaysWhichTableIsLeftOut(t *testing.T) {
	d := open(t, tournament.Main, locale.English, nil)
	d.Press(fyne.KeyF6)
	d.Type("12345678\n1 2\n1\n1 2\n")
	d.Ctrl(fyne.KeyS)
	d.Capture("left-out")
	d.Expect("Table 2 is left out", "Table 4 is left out")
	d.ExpectNo("Table 1 is left out")
}
