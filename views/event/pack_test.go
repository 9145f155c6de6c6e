package event

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/exchange"
	"boutdesk/assets/locale"
	"boutdesk/model/forcerule"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/timetable"
	"boutdesk/model/tournament"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

func openPack(t *testing.T, e *tournament.Event, language locale.Language) (*uitest.Driver, func() rules.Settings) {
	t.Helper()
	desk := apptest.NewDesk(t, e)
	return uitest.Open(t, desk, language, New), func() rules.Settings { return desk.Event().Settings }
}

func TestAPackIsEditedByKeyboardAndSavedAsAFile(t *testing.T) {
	d, settings := openPack(t, apptest.PackEvent(t, "swiss", 0, nil), locale.English)
	d.Ctrl(fyne.KeyTab)
	d.Type("\t4\n90\n")
	d.Expect("4 bouts of 90 minutes")

	d.Ctrl(fyne.KeyTab)
	d.Press(fyne.KeyEnd, fyne.KeyReturn)
	d.Type("Last stand\tLetztes Gefecht\tHills\t\t12\t\tHold the hill.\nOr die trying.")
	d.Tap("Save")
	want := rules.Scenario{Name: message.Text{EN: "Last stand", DE: "Letztes Gefecht"}, Map: message.Text{EN: "Hills"}, Turns: 12, Briefing: message.Text{EN: "Hold the hill.\nOr die trying."}}
	if got := settings().Own.Scenario(4); got != want {
		t.Errorf("the fourth scenario is %+v", got)
	}

	d.Ctrl(fyne.KeyTab)
	d.Press(fyne.KeyInsert)
	d.Type("\n")
	d.Expect("This is missing")
	d.Type("Tons destroyed\t\t400\t500\n")
	d.Expect("from 0 to 400")
	d.Press(fyne.KeyBackspace)
	d.Type("\n")
	d.Expect("Tons destroyed: from 0 to 400", "tons_destroyed")

	d.Ctrl(fyne.KeyTab)
	d.Type("\n\n")
	d.Tap("Points by the size of the lead")
	d.Expect("the player who is ahead in “Tons destroyed” wins", "1+ gives 3:0")

	d.Ctrl(fyne.KeyTab)
	d.Type("\n\n+++")
	d.Expect("2. Wins")

	d.Press(fyne.KeyF5)
	d.Type("\n")
	saved, err := exchange.LoadPack(filepath.Join(d.Context.Files.Folder, "Swiss with scenarios.toml"))
	if err != nil || len(saved.Changes(settings())) > 0 {
		t.Errorf("the file differs in %v: %v", saved.Changes(settings()), err)
	}
}

func TestAChangeUnderResultsShowsWhoWouldMove(t *testing.T) {
	e := apptest.PackEvent(t, "swiss", 6, nil)
	apptest.PlayBout(t, e, 1)
	d, settings := openPack(t, e, locale.English)
	d.Tap("Tie-breaks")
	d.Context.Focus.Reset()
	d.Press(fyne.KeyDelete)
	d.Expect("Who moves in the standings", "moves from place")
	d.Press(fyne.KeyEscape)
	if keys := settings().Own.Ranking.Keys; keys[0] != rules.ByPoints.Key() {
		t.Errorf("a change that was cancelled left %v", keys)
	}

	d.Tap("Scores")
	d.Context.Focus.Reset()
	d.Press(fyne.KeyDelete)
	d.Expect("at least one score")
}

func TestEveryTabAndFormOfEveryPackFits(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, pack := range []string{"swiss", "twenty-points", "round-robin"} {
			d, _ := openPack(t, apptest.PackEvent(t, pack, 0, func(s *rules.Settings) { s.Cut = len(pack) / 12 * 4 }), language)
			for tab := range 6 {
				d.ExpectFits()
				d.Capture(fmt.Sprintf("pack-%s-%d-%s", pack, tab, language))
				if tab >= 2 && pack == "twenty-points" {
					d.Type("\n")
					d.Capture(fmt.Sprintf("pack-form-%d-%s", tab, language))
					d.Press(fyne.KeyEscape)
				}
				d.Ctrl(fyne.KeyTab)
			}
		}
	}
}

func TestAChampionshipGetsATimetableAndItsOwnTexts(t *testing.T) {
	d, settings := openPack(t, tournament.New("Cup", 1), locale.English)
	d.Type("\t14.3.2027")
	d.Press(fyne.KeyF2)
	d.Context.Focus.Set(uitest.All[*widgets.Entry](d)[0])
	d.Type("15.3.2027\n")
	d.Tap("Suggest a timetable…")
	d.Type("9:30\n")
	d.Expect("Day 2 (15/03/2027)", "09:30–10:15", "Bout 1")
	d.Press(fyne.KeyInsert)
	d.Type("20:00\t1\t\tDinner\n")
	d.Capture("timetable")
	d.Press(fyne.KeyEscape)
	if !slices.ContainsFunc(d.Context.Event().Timetable, func(s timetable.Slot) bool { return s.Day == 1 && s.Title.EN == "Dinner" }) {
		t.Errorf("the timetable is %v", d.Context.Event().Timetable)
	}

	d.Press(fyne.KeyF3)
	d.Type("Welcome!\t\tWell fought\t\t\n")
	d.Type("Our way.")
	d.Tap("Save")
	d.Expect("Your wording: Our way.")
	d.Capture("texts")
	d.Tap("Save")
	if texts := settings().Texts; texts.Handout.EN != "Welcome!" || texts.Certificate.EN != "Well fought" || len(texts.Readings) != 1 {
		t.Errorf("the texts are %+v", texts)
	}
}

func TestForceRulesAreEditedByKeyboard(t *testing.T) {
	for _, language := range locale.Languages() {
		d, settings := openPack(t, apptest.PackEvent(t, "swiss", 0, nil), language)
		shot := func(name string) { d.Capture("force-rules-" + name + "-" + string(language)) }
		for range 6 {
			d.Ctrl(fyne.KeyTab)
		}
		d.Press(fyne.KeyInsert, fyne.KeyRight)
		d.Type("\t\t0\t ")
		d.Type("\t\t ")
		d.Tap(locale.For(language).T("forms.save"))
		d.Type(" ")
		d.Press(fyne.KeyEnd, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft)
		d.Type("\t7\n")
		shot("rule")
		d.Tap(locale.For(language).T("forms.save"))

		d.Press(fyne.KeyInsert, fyne.KeyEnd, fyne.KeyLeft)
		d.Type("\t ")
		shot("ticks")
		d.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
		d.Type("\tArrow IV\nNark\t\n")
		d.Tap(locale.For(language).T("forms.save"))
		d.Expect("Nark")
		d.ExpectFits()
		shot("list")
		want := []forcerule.Rule{
			{ID: "count", Kind: forcerule.Count, Range: forcerule.Range{Max: new(0)}, Where: forcerule.Filter{Type: []forcerule.Word{"vehicle"}, Jump: forcerule.Range{Min: new(7)}}},
			{ID: "every", Kind: forcerule.Every, Must: forcerule.Filter{Lacks: []forcerule.Word{"Arrow IV", "Nark"}}},
		}
		if got := settings().Own.Force.Rules[2:]; !reflect.DeepEqual(got, want) {
			t.Errorf("the rules are %+v", got)
		}
	}
}
