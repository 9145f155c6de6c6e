package standings

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/assets/locale"
	"boutdesk/model/award"
	"boutdesk/model/message"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/model/xslices"
	"boutdesk/views/uitest"
)

func TestMarksAreEnteredDownTheListAndPrizesAreGiven(t *testing.T) {
	desk := apptest.NewDesk(t, apptest.PackEvent(t, "swiss", 4, func(s *rules.Settings) {
		s.Own.Awards = []rules.Award{{ID: "painting", Label: message.Text{EN: "Painting"}, Max: 20, Counts: true}}
	}))
	d := uitest.Open(t, desk, locale.English, New)
	d.Ctrl(fyne.KeyTab)
	d.Type("12\n\n25\n")
	d.Expect("from 0 to 20")
	d.Type("18\n7\n")
	d.Expect("3 of 4 judged")
	d.Capture("marks")
	d.Press(fyne.KeyBackspace, fyne.KeyReturn)
	marks := xslices.Map(award.Ranking(desk.Event(), "painting"), func(r award.Row) [2]int { return [2]int{int(r.Player.Number), r.Mark} })
	if want := [][2]int{{3, 18}, {1, 12}}; !slices.Equal(marks, want) {
		t.Errorf("the marks are %v, want %v", marks, want)
	}

	d.Ctrl(fyne.KeyTab)
	d.Type("\nFairest opponent\t\t")
	d.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	d.Capture("prizes")
	if want := []tournament.Prize{{Name: message.Text{EN: "Fairest opponent"}, Winner: 2}}; !slices.Equal(desk.Event().Prizes, want) {
		t.Errorf("the prizes are %v", desk.Event().Prizes)
	}
}
