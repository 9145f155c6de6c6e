package rules_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/assets/locale"
	"boutdesk/model/rulebook"
	"boutdesk/model/tournament"
	rulesview "boutdesk/views/rules"
	"boutdesk/views/uitest"
)

func open(t testing.TB, language locale.Language) *uitest.Driver {
	t.Helper()
	return uitest.Open(t, apptest.NewDesk(t, tournament.New("Test", 1)), language, rulesview.New)
}

func TestSearchInTheOtherLanguage(t *testing.T) {
	d := open(t, locale.English)
	d.Type("Wald")
	d.Expect("Light woods, each hex")
	d.Capture("rules-woods")
	d.Press(fyne.KeyEscape)
	d.Type("edge")
	d.Expect("one Edge point in every bout")
	d.Type("qq")
	d.Expect("No rule has these words")
	d.ExpectNo("one Edge point")
}

func TestEveryTopicAndAidFitsInGerman(t *testing.T) {
	d := open(t, locale.German)
	for _, chapter := range rulebook.All(tournament.New("Test", 1)) {
		for _, topic := range chapter.Topics {
			for _, passage := range topic.Passages {
				d.Expect(d.Context.Translate(passage.Text))
			}
			if topic.ID == "verdict" || topic.ID == "tables.title.ground-hits" {
				d.Capture("rules-" + topic.ID)
			}
			d.Press(fyne.KeyDown)
		}
	}
	for _, key := range []fyne.KeyName{fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6} {
		d.Press(key)
		d.ExpectFits()
		d.Capture("rules-" + string(key))
	}
}

func TestTheRulesFollowTheSettings(t *testing.T) {
	d := open(t, locale.English)
	d.Type("bouts")
	d.Expect("4 bouts of 45 minutes")
	settings := d.Context.Event().Settings
	settings.Minutes.Bout = 50
	if err := d.Context.Desk.ChangeSettings(settings); err != nil {
		t.Fatal(err)
	}
	d.Settle()
	d.Expect("4 bouts of 50 minutes")
}

func TestRollToHit(t *testing.T) {
	d := open(t, locale.English)
	d.Press(fyne.KeyF3)
	d.Type("\t3\tm\t5\t6")
	d.Tap("Partial cover")
	d.Expect("Hits on 8 or more", "41.7% (15 in 36)", "Range 5 with minimum range 6", "Terrain · Partial cover")
	d.Capture("rules-to-hit")
	d.Tap("Physical attack")
	d.Expect("Hits on 6 or more")
	d.Capture("rules-physical")
	d.Press(fyne.KeyF3, fyne.KeyEscape)
	d.Expect("Hits on 4 or more")
	d.Type("\t9")
	d.Expect("Correct the marked field")
}

func TestAFloatingCritical(t *testing.T) {
	d := open(t, locale.English)
	d.Press(fyne.KeyF4)
	d.Tap("Partial cover")
	d.Press(fyne.KeyF4)
	d.Type("2\n5\n13\n")
	d.Expect("roll once more", "2 dice show 2 to 12")
	d.Type("12\n12\n")
	d.Expect("Head blown off", "nothing more to roll")
	d.Capture("rules-floating")
	d.Press(fyne.KeyBackspace)
	d.Type("8\n")
	d.Expect("1 critical hit")
	d.Type("9\n")
	d.Expect("strikes the cover")
}

func TestQuickAnswers(t *testing.T) {
	d := open(t, locale.English)
	d.Press(fyne.KeyF5)
	d.Expect("Not shot down")
	d.Type("15\t9\t4\t\t2")
	d.Expect("12 of 15 hit", "+3 on the next initiative roll", "Shot down: 2 gyro hits")
}

func TestResolverFor40k(t *testing.T) {
	d := open(t, locale.English)
	d.Press(fyne.KeyF6)
	d.Tap("Ordnance")
	d.Expect("1/4", "7/36", "5/9")
	d.Type("\t\t\t\t\t2\n4\n")
	d.Expect("Strength 8 + 4 = 12 against armour 12: Glancing hit")
	d.Capture("rules-40k")
}

func BenchmarkOpen(b *testing.B) {
	d := open(b, locale.German)
	for b.Loop() {
		screen := rulesview.New(d.Context)
		d.Shell.ShowScreen(screen, screen.Content())
	}
}
