package draw

import (
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app"
	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/roster"
	"boutdesk/model/tournament"
	"boutdesk/views/uitest"
)

func open(t *testing.T, options demo.Options, language locale.Language) (*app.Desk, *uitest.Driver) {
	t.Helper()
	e, err := demo.New(options)
	if err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewDesk(t, e)
	return desk, uitest.Open(t, desk, language, New)
}

func TestEnterDrawsTheNumbers(t *testing.T) {
	desk, d := open(t, demo.Options{Players: 9, Stage: tournament.Registration}, locale.German)
	d.ExpectFits()
	d.Capture("draw-before")
	d.Press(fyne.KeyReturn)
	if e := desk.Event(); len(e.Field()) != 9 || e.Draw.Method != tournament.ByLot {
		t.Fatalf("field %v, draw %v", e.Field(), e.Draw)
	}
	d.Expect("Gefecht 4", "Freilos", "Doppelte Paarungen: 0")
	d.ExpectFits()
	d.Capture("draw-after")
}

func TestNoShowAndWalkInByKeyboard(t *testing.T) {
	desk, d := open(t, demo.Options{}, locale.German)
	d.Type("7")
	d.Press(fyne.KeyF3)
	d.Expect("8 Ansetzungen ändern sich.", "Freilos")
	d.Capture("draw-no-show")
	d.Press(fyne.KeyReturn)
	if p, _ := desk.Event().PlayerByNumber(7); p.Left.Cause != roster.NoShow {
		t.Fatalf("number 7 is %+v", p)
	}

	d.Press(fyne.KeyF4)
	d.Type("\tWanda\tWalkin\t")
	d.Press(fyne.KeyRight)
	d.Capture("draw-latecomer")
	d.Press(fyne.KeyReturn)
	if p, _ := desk.Event().PlayerByNumber(33); p.Name() != "Wanda Walkin" || p.JoinsAt != 2 {
		t.Fatalf("number 33 is %+v\n%s", p, d.Text())
	}
	d.Expect("Wanda Walkin")
	if err := desk.Undo(); err != nil || len(desk.Event().Players) != 32 {
		t.Errorf("one undo leaves %d players: %v", len(desk.Event().Players), err)
	}
}

func TestRefusedChangeKeepsTheFormAndAddsNobody(t *testing.T) {
	desk, d := open(t, demo.Options{Players: 8}, locale.English)
	first := desk.Event().Field()[0]
	if err := desk.RecordLines(tournament.SheetLine{Bout: 4, Player: first.ID}); err != nil {
		t.Fatal(err)
	}
	d.Settle()
	d.Press(fyne.KeyF5)
	d.Type("Sam\tSubstitute\n")
	d.Expect("There is a result for bout 4")
	if !d.HasDialog() || len(desk.Event().Players) != 8 {
		t.Errorf("dialog open: %v, players: %d", d.HasDialog(), len(desk.Event().Players))
	}
}

func TestWithdrawalCanBeTakenBack(t *testing.T) {
	desk, d := open(t, demo.Options{Players: 8}, locale.English)
	d.Press(fyne.KeyF7, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	if left := desk.Event().Field()[0].Left; left.Cause != roster.Withdrawn || left.FromBout != 3 {
		t.Fatalf("left: %+v", left)
	}
	d.Expect("Reinstate")
	d.Press(fyne.KeyF7, fyne.KeyReturn)
	if desk.Event().Field()[0].HasLeft() {
		t.Error("still withdrawn")
	}
}

func TestNamingATable(t *testing.T) {
	desk, d := open(t, demo.Options{Players: 8}, locale.English)
	d.Shell.TurnTab(1)
	d.Type("\nWindow\tDesert Hills\n")
	if got := desk.Event().Table(1); got.Name != "Window" || got.Map != "Desert Hills" {
		t.Errorf("table 1 is %+v", got)
	}
}
