package players

import (
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/assets/locale"
	"boutdesk/views/uitest"
)

func TestFeesAreNotedAndAddedUp(t *testing.T) {
	desk := apptest.NewDesk(t, apptest.PackEvent(t, "swiss", 3, nil))
	d := uitest.Open(t, desk, locale.German, New)
	d.Press(fyne.KeyF3)
	d.Type("Schüler\t\tfünf\t12,50 €\n")
	d.Expect("Bitte den Betrag wie 12,50 schreiben")
	d.Type("5\n")
	d.Expect("Notiz: Schüler", "0,00 von 30,00 bezahlt")
	d.Press(fyne.KeyDown, fyne.KeyF5)
	d.Expect("12,50 von 30,00 bezahlt, 17,50 offen (2 Spieler)")
	d.ExpectFits()
	d.Capture("fees")
}
