package forces

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/forces/listtest"
	"boutdesk/app/sharedtest"
	"boutdesk/assets/armoury"
	"boutdesk/assets/locale"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/playerforce"
	"boutdesk/model/roster"
	"boutdesk/model/rules"
	"boutdesk/model/sheetcode"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

type desk struct {
	*uitest.Driver
	t    *testing.T
	desk *app.Desk
}

func open(t *testing.T, d *app.Desk, language locale.Language) desk {
	t.Helper()
	return desk{uitest.Open(t, d, language, New), t, d}
}

func (d desk) drop(paths ...string) {
	d.Screen.(ui.Dropper).Drop(paths)
	d.Settle()
}

func (d desk) verdict(firstName string) forcerule.Verdict {
	e := d.desk.Event()
	p, _ := xslices.Find(e.Players, func(p roster.Player) bool { return p.FirstName == firstName })
	return playerforce.Judge(e, p.ID, armoury.Table())
}

func (d desk) want(firstName string, state forcerule.State, bv int) {
	d.t.Helper()
	if v := d.verdict(firstName); v.State() != state || v.BV() != bv {
		d.t.Fatalf("%s is %s with %d BV, want %s with %d:\n%s", firstName, v.State(), v.BV(), state, bv, d.Text())
	}
}

func TestSixteenListsAreBroughtToLegalByKeyboard(t *testing.T) {
	for _, language := range locale.Languages() {
		t.Run(string(language), func(t *testing.T) {
			d, folder := open(t, listtest.Desk(t, listtest.Event(t, nil)), language), t.TempDir()
			shot := func(name string) { d.Capture("forces-" + name + "-" + string(language)) }
			shot("none")
			listtest.Write(t, folder)
			d.drop(folder)
			d.Type("\nvogel\n")
			shot("arrivals")
			d.Type("\n")
			d.ExpectFits()
			shot("open-line")
			for range 3 {
				if selected, _ := d.Screen.(*screen).players.Selected(); selected.State() == forcerule.Illegal {
					shot("illegal")
					d.Press(fyne.KeyF5)
				} else {
					d.Type("\n")
					shot("choose")
					d.Type("\n")
				}
				d.Press(fyne.KeyF2)
			}
			d.want("Finn", forcerule.Legal, 5968)
			d.want("Mia", forcerule.Legal, 4903)
			d.want("Noah", forcerule.Legal, 5110)
			if open := xslices.Filter(d.Screen.(*screen).all, func(s playerforce.Status) bool { return s.State() != forcerule.Legal }); len(open) > 0 {
				t.Fatalf("%s is still %s", open[0].Player.Name(), open[0].State())
			}

			d.Ctrl(fyne.KeyF)
			d.Type("roth\n")
			shot("c3")
			d.Press(fyne.KeyF4, fyne.KeyTab, fyne.KeyTab, fyne.KeyLeft)
			shot("networks")
			d.Type("\n")
			if v := d.verdict("David"); v.Units[2].Network != 0 || v.Units[1].NetworkBonus != (2036+1322+10)/20 {
				t.Errorf("the Hitman is in network %d, and the Dragon pays %d", v.Units[2].Network, v.Units[1].NetworkBonus)
			}
		})
	}
}

func TestAForceIsBuiltAndAcceptedByKeyboard(t *testing.T) {
	painted := forcerule.Rule{ID: "painted", Kind: forcerule.ByHand, Text: message.Text{EN: "All units are painted."}}
	d := open(t, apptest.NewDesk(t, listtest.Event(t, func(s *rules.Settings) { s.Own.Force.Rules = append(s.Own.Force.Rules, painted) })), locale.English)
	d.Expect("unit_files.zip", "16 missing")
	d.Type("okafor\n\nsisk\nburg\n")
	d.Expect("2,149 BV: Siskin SSK-1A, Burgrave BGV-9A")
	d.Capture("forces-add")
	d.Press(fyne.KeyEscape)
	d.Type("\nAda\t3\t4")
	d.Expect("824, and 2,349 for the force")
	d.Type("\n")
	d.want("Ben", forcerule.Illegal, 2349)
	d.Expect("2 units, 1 short of the minimum of 3", "All units are painted.")

	d.Press(fyne.KeyF7, fyne.KeyRight)
	d.Capture("forces-reply")
	d.Type("\n")
	if reply := fyne.CurrentApp().Clipboard().Content(); !strings.HasPrefix(reply, "Hallo Ben,\n") || !strings.Contains(reply, "1 unter dem Minimum von 3") {
		t.Errorf("the reply is %q", reply)
	}
	d.Press(fyne.KeyF7)
	d.Expect("Hallo Ben,")
	d.Press(fyne.KeyEscape, fyne.KeyF8)
	d.Type("\n")
	d.want("Ben", forcerule.Illegal, 2349)
	d.Type("First event\n")
	d.want("Ben", forcerule.Accepted, 2349)
	d.Capture("forces-accepted")
	d.Press(fyne.KeyDelete)
	d.want("Ben", forcerule.Illegal, 1525)
}

func TestPlayersAreListedByNameAndSpaceTicksARule(t *testing.T) {
	painted := forcerule.Rule{ID: "painted", Kind: forcerule.ByHand, Text: message.Text{EN: "All units are painted."}}
	e := listtest.Event(t, func(s *rules.Settings) { s.Own.Force.Rules = append(s.Own.Force.Rules, painted) })
	d := open(t, apptest.NewDesk(t, e), locale.English)
	fyne.CurrentApp().Clipboard().SetContent("2x Siskin SSK-1A, Burgrave BGV-9A")
	d.Press(fyne.KeyDown, fyne.KeyF6)
	d.Type("\n")
	d.want("Elif", forcerule.Unresolved, 2773)
	d.Type(" ")
	d.want("Elif", forcerule.Legal, 2773)
	d.Ctrl(fyne.KeyS)
	d.Expect("These players have no list yet")
}

func TestAPastedListWaitsForTheLibrary(t *testing.T) {
	d := open(t, apptest.NewDesk(t, listtest.Event(t, nil)), locale.English)
	fyne.CurrentApp().Clipboard().SetContent("Atlas AS7-D 3/4\n2x Locust LCT-1V 4/5")
	d.Type("kaya")
	d.Press(fyne.KeyF6)
	d.Type("\n")
	d.want("Elif", forcerule.Unresolved, 0)
	d.drop(sharedtest.Path(t, "units", "mtf"))
	d.Expect("units read")
	d.Type("\n")
	d.want("Elif", forcerule.Legal, 3368)
	d.ExpectNo("unit_files.zip")
}

func TestLineUpsAreCheckedAndALockedListAsksWhy(t *testing.T) {
	e := apptest.PackEvent(t, "swiss", 4, apptest.FieldAtMost(2))
	apptest.GiveForces(t, e, 4)
	d := open(t, apptest.NewDesk(t, e), locale.English)
	d.Type("\n")
	d.Press(fyne.KeyDelete)
	d.Expect("locked since the draw")
	d.Type("Wrong variant\n")
	if last := d.desk.Log().Last(); last.Reason != "Wrong variant" || len(d.desk.Event().Forces.Of(1).Members) != 3 {
		t.Errorf("logged: %+v", last)
	}

	d.Type(sheetcode.Code{Event: e.Details.Code, Round: sheetcode.RosterLogs, Folder: 2, Sheet: 2}.String() + "\n12 4")
	d.Expect("Bout 2: line-up of 02", "3 units, 1 over the limit of 2")
	d.Capture("forces-line-up")
	d.Type(" 7\n")
	d.Expect("has no unit 7")
	d.Press(fyne.KeyBackspace, fyne.KeyBackspace, fyne.KeyBackspace, fyne.KeyReturn)
	if got := playerforce.Fielded(d.desk.Event(), tournament.Appearance{Game: tournament.Game{Bout: 2}, Player: 2}, armoury.Table()); !slices.Equal(got.Numbers(), []int{1, 2}) {
		t.Errorf("the line-up is %v", got.Numbers())
	}
	d.Expect("1 of 4 entered")
	d.ExpectFits()
	d.Capture("forces-line-ups")
}
