package event

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/icon"
	"boutdesk/assets/locale"
	"boutdesk/model/rules"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
)

func TestDetailsAndSettingsAreSavedOnLeavingTheirField(t *testing.T) {
	desk := apptest.NewDesk(t, tournament.New("Cup", 1))
	d := uitest.Open(t, desk, locale.English, New)
	d.Type("Spring Cup\n31.2.2027\n")
	d.Expect("Write the date like")
	d.Press(fyne.KeyEscape)
	d.Type("14 March 2027\tBonn\tl\t\t0\n")
	d.Expect("from 1 to 600")
	d.Press(fyne.KeyBackspace)
	d.Type("50\n\t\t\ts\t5\n")
	d.Tap("Bout for third place")

	e := desk.Event()
	if want := (tournament.Details{Code: 1, Name: "Spring Cup", Date: time.Date(2027, 3, 14, 0, 0, 0, 0, time.UTC), Place: "Bonn", Paper: tournament.Letter}); e.Details != want {
		t.Errorf("got %+v", e.Details)
	}
	if s := e.Settings; s.Minutes.Bout != 50 || s.Pairing != rules.Swiss || s.Bouts != 5 || !s.ThirdPlaceBout {
		t.Errorf("got %+v", s)
	}
	d.Expect("Differs from the championship")
}

func TestLocksAreExplained(t *testing.T) {
	e, err := demo.New(demo.Options{Stage: tournament.Finished})
	if err != nil {
		t.Fatal(err)
	}
	desk := apptest.NewDesk(t, e)
	d := uitest.Open(t, desk, locale.German, New)
	d.Expect("seit dem ersten Ergebnis", "seit dem Abschluss der Vorrunde")
	d.Tap("Gefecht um Platz 3")
	d.Tap("Initiativebonus")
	d.Capture("event-locked")
	d.ExpectFits()
	if s := desk.Event().Settings; s.ThirdPlaceBout != e.Settings.ThirdPlaceBout || s.Uses(rules.InitiativeBonus) {
		t.Errorf("got %+v", s)
	}
}

func TestOnlyAPictureBecomesTheLogo(t *testing.T) {
	desk := apptest.NewDesk(t, tournament.New("Cup", 1))
	d := uitest.Open(t, desk, locale.English, New)
	picture, text := filepath.Join(t.TempDir(), "club.png"), filepath.Join(t.TempDir(), "notes.png")
	for path, data := range map[string][]byte{picture: icon.PNG, text: []byte("no picture")} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d.Tap("Choose…")
	d.Type(text + "\n")
	if d.Expect("notes.png: "); desk.Event().Details.Logo != "" {
		t.Error("a text became the logo")
	}
	d.Press(fyne.KeyEscape)
	d.Screen.(ui.Dropper).Drop([]string{picture})
	d.Settle()
	if data, _ := desk.Attachment(desk.Event().Details.Logo); len(data) != len(icon.PNG) {
		t.Errorf("the logo has %d bytes", len(data))
	}
	d.ExpectFits()
	d.Tap("Remove")
	if desk.Event().Details.Logo != "" {
		t.Error("the logo stayed")
	}
}

func FuzzParseDate(f *testing.F) {
	for _, text := range []string{"", "14.03.2027", "14. 3. 27", "2027-03-14", "14/3/2027", "14 Mar 2027", "soon"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		day, ok := parseDate(text)
		for _, language := range locale.Languages() {
			if again, _ := parseDate(locale.For(language).Date(day)); ok && !again.Equal(day) {
				t.Errorf("%q is %v, but reads back as %v", text, day, again)
			}
		}
	})
}
