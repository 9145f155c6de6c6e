package resultimport

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"boutdesk/app/apptest"
	"boutdesk/app/demo"
	"boutdesk/assets/locale"
	"boutdesk/views/ui"
	"boutdesk/views/uitest"
	"boutdesk/views/widgets"
)

type blank struct{}

func (blank) Content() fyne.CanvasObject { return widgets.Column() }
func (blank) Refresh()                   {}
func (blank) Help() ui.Help              { return ui.Help{} }

func TestAFaultKeepsThePickerOpenAndADisagreementIsTold(t *testing.T) {
	e, err := demo.New(demo.Options{Players: 2, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	d := uitest.Open(t, apptest.NewDesk(t, e), locale.English, func(*ui.Context) ui.Screen { return blank{} })
	path := filepath.Join(t.TempDir(), "results.csv")
	save := func(rows string) {
		if err := os.WriteFile(path, []byte("bout,player,kills,losses\n"+rows), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("1,1,9,0")
	Show(d.Context)
	d.Type(path + "\n")
	d.Expect("results.csv: Line 2")
	save("1,1,2,0\n1,2,2,0")
	d.Type("\n")
	d.Expect("2 lines entered. 1 disagreement")
}
