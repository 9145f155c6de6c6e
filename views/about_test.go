package views

import (
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/assets/locale"
)

func TestAboutShowsTheSelectedLicence(t *testing.T) {
	s := start(t, newWorld(t, locale.English))
	s.window.showAbout()
	s.Tap("Licences")
	s.Expect("Font: DejaVu Sans Mono", "Bitstream")
	s.Press(fyne.KeyDown)
	s.Expect("Emoji art supplied by EmojiOne")
	s.ExpectNo("Bitstream")
	s.Press(fyne.KeyEnd)
	s.Expect("The Go Authors")
	if s.Press(fyne.KeyEscape, fyne.KeyEscape); s.HasDialog() {
		t.Error("Escape has left a dialog open")
	}
}
