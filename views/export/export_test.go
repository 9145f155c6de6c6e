package export

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/model/tournament"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

type host struct{ ctx *ui.Context }

func (h host) Content() fyne.CanvasObject { return widgets.Column(Button(h.ctx)) }
func (host) Refresh()                     {}
func (host) Help() ui.Help                { return ui.Help{} }

func TestExportByKeyboard(t *testing.T) {
	e, err := demo.New(demo.Options{Stage: tournament.Main, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	d := uitest.Open(t, apptest.NewDesk(t, e), locale.German, func(ctx *ui.Context) ui.Screen { return host{ctx} })
	d.Press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
	d.Expect("Bitte zuerst die Hauptrunde beenden")
	d.Press(fyne.KeyUp)
	d.Capture("export")
	d.Press(fyne.KeyReturn, fyne.KeyReturn)
	files, _ := filepath.Glob(filepath.Join(d.Context.Files.Folder, "*-Ergebnisse.html"))
	if len(files) != 1 {
		t.Fatalf("no page was written:\n%s", d.Text())
	}
	if page, _ := os.ReadFile(files[0]); !strings.Contains(string(page), "Viertelfinale") {
		t.Errorf("the page has no bracket:\n%s", page)
	}
}

func TestTheSeparatorFollowsTheLanguage(t *testing.T) {
	e, err := demo.New(demo.Options{Players: 2, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	for language, separator := range map[locale.Language]string{locale.German: ";", locale.English: ","} {
		d := uitest.Open(t, apptest.NewDesk(t, e), language, func(ctx *ui.Context) ui.Screen { return host{ctx} })
		d.Press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyReturn, fyne.KeyReturn)
		files, _ := filepath.Glob(filepath.Join(d.Context.Files.Folder, "*.csv"))
		if len(files) != 1 {
			t.Fatalf("no table was written:\n%s", d.Text())
		}
		if text, _ := os.ReadFile(files[0]); !strings.Contains(string(text), e.Players[0].FirstName+separator) {
			t.Errorf("%s:\n%s", language, text)
		}
	}
}
